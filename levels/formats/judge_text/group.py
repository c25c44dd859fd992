"""Step 3: which lines belong together as the rows of one board.

1. A board starts at a size line or a row, and takes the row-like lines that touch it. An answer is
   none, and a size line that fits the rows below it always starts the next board.
2. It is *complete* once it has the promised rows or, with no size line, the judge's outline: a ring
   of walls or a square.
3. Until then it also goes on across blank lines or a remark, if more rows like its own follow.
4. Once complete, it takes only what can be nothing but a row too many.

So no row is left out of a board. If too much is in it, `boards` reports the line.
"""

from collections import deque
from collections.abc import Iterator
from itertools import takewhile
from typing import NamedTuple

from levels.formats.judge_text.classify import ClassifiedLine
from levels.formats.judge_text.lines import BareLine
from levels.formats.judge_text.rows import (
    Rows,
    is_alike,
    is_numbered,
    is_playable,
    is_row_like,
    is_wall,
    is_whole,
    kind_of,
)
from solvers.base.board import MAX_SIDE

_END = ClassifiedLine(BareLine(0, "end", blanks=1))


class RowGroup(NamedTuple):
    """Lines that may be a board, be it sound or not."""

    size_line: ClassifiedLine | None
    rows: Rows
    is_alone: bool
    """The text has nothing else."""

    @property
    def lines(self) -> Rows:
        return [self.size_line, *self.rows] if self.size_line else self.rows

    @property
    def size(self) -> tuple[int, int]:
        """The height and width that the size line promises, or zeros."""
        return (self.size_line and self.size_line.size) or (0, 0)


class RowGrouper:
    """Goes through the lines once. A line is known by its offset from the first that is left."""

    def __init__(self, lines: Iterator[ClassifiedLine]) -> None:
        self._lines = lines
        self._ahead: deque[ClassifiedLine] = deque()
        self._is_after_board = False

    def __iter__(self) -> Iterator[RowGroup]:
        is_first = True
        while (line := self._line(0)) is not _END:
            if (rows := self._rows_of_size_line()) is not None:
                size_line, count = line, self._first_row_below(0) + len(rows) if rows else 1
            else:
                rows = self._rows_from(0) if self._starts_with_row() else []
                size_line, count = None, max(len(rows), 1)
            if size_line or rows:
                is_last = self._line(count + self._line(count).source.is_gap) is _END
                yield RowGroup(size_line, rows, is_alone=is_first and is_last)
            self._is_after_board |= len(rows) > 1
            is_first &= line.source.is_gap
            for _ in range(count):
                self._ahead.popleft()

    def _line(self, offset: int) -> ClassifiedLine:
        """Reads ahead as far as it must. Gaps that follow each other count as one."""
        while len(self._ahead) <= offset:
            line = next(self._lines, _END)
            if not (line.source.is_gap and self._ahead and self._ahead[-1].source.is_gap):
                self._ahead.append(line)
        return self._ahead[offset]

    # Size lines

    def _size_at(self, offset: int) -> tuple[int, int] | None:
        """The size that a line promises, unless its numbers are the first row of a table."""
        if not (line := self._line(offset)).size:
            return None
        source, below = line.source, self._line(offset + 1)
        is_in_array = source.is_array and (below.source.is_literal or not below.kind)
        is_written_alike = below.kind is line.kind and not below.is_number
        lacks_last_cell = source.is_literal and line.numbers == (2, 3) and is_written_alike
        lacks_first_cell = source.text.startswith(",") and not below.source.text.startswith(",")
        return None if is_in_array or lacks_last_cell or lacks_first_cell else line.size

    def _first_row_below(self, offset: int) -> int:
        """Where the rows of a size line start. A label may stand between two numbers and them."""
        line, below = self._line(offset), self._line(offset + 1)
        may_have_label = len(line.numbers) == 2 and not line.source.is_literal
        is_row = below.kind or below.numbers or is_row_like(below, self._line(offset + 2))
        return offset + (2 if may_have_label and not is_row else 1)

    def _promised_rows(self, offset: int) -> Rows:
        """The rows below a size line, if there are at least as many as it says, and as wide."""
        size_line, size = self._line(offset), self._size_at(offset)
        if not size or max(size) > MAX_SIDE:
            return []
        (height, width), start = size, self._first_row_below(offset)
        below = (_unmarked(self._line(start + y), size_line) for y in range(height))
        rows = list(takewhile(lambda row: row.kind and row.width == width, below))
        if len(rows) < height:
            return []
        if kind_of(rows).wall:  # only a sea has one number for its size
            return rows if len(size_line.numbers) == 2 and not all(map(_is_heading, rows)) else []
        if is_numbered(size_line, rows[0]):
            return []
        if any(row.may_be_answer for row in rows) and (width == 2 or height == 1):
            return rows if all(row.is_number for row in rows) and is_playable(rows) else []
        return rows

    def _rows_of_size_line(self) -> Rows | None:
        """The rows of the first line, whether or not they fit it. None if it is no size line."""
        line, size = self._line(0), self._size_at(0)
        if not size:
            return None
        height, start = size[0], self._first_row_below(0)
        if rows := self._promised_rows(0):
            if height == 1 and self._promised_rows(start):
                return None  # a count of cases
            after = _unmarked(self._line(start + height), line)
            if not (is_alike(after, rows[0]) and self._belongs(start + height, rows, height)):
                return rows
        if len(line.numbers) == 2 and self._promised_rows(start):
            return []
        rows = self._rows_from(start, height)
        return [_unmarked(row, line) for row in rows] if self._is_wrong_size(rows, *size) else None

    def _is_wrong_size(self, rows: Rows, height: int, width: int) -> bool:
        """Whether the first line, which does not fit these rows, is meant as their size."""
        line = self._line(0)
        if not rows:
            return len(line.numbers) == 2
        below = self._line(1)
        is_apart = rows[0] is not below or below.source.blanks > self._line(2).source.blanks
        if line.source.is_comment and is_apart and is_whole(rows):
            return False  # a remark
        if is_numbered(line, rows[0]):  # a label, unless its # marks the rows too
            return rows[0].source.text.startswith("#") and rows[0].width == width + 1 > 3
        if line.width > 1 and is_alike(line, rows[0]) and not is_apart:
            return width == 2 and len(rows) > 1  # or else it is just the first row
        if len(line.numbers) == 2:
            return True
        # One number is more often an answer or a count, so it needs a sea that nearly fits.
        if kind_of(rows).wall or line.is_labelled or height == 1:
            return False
        fits_width, fits_height = any(row.width == width for row in rows), len(rows) == height > 2
        if is_apart or self._promised_rows(1):
            return fits_width and fits_height
        is_opening = not self._is_after_board and height <= MAX_SIDE and rows[0].width > 2
        return fits_width or fits_height or is_opening

    # Rows

    def _starts_with_row(self) -> bool:
        """Whether the first line is a row. A doubtful one is, if the rows below it need one."""
        line, below = self._line(0), self._line(1)
        if is_numbered(line, below) and not line.source.is_literal:
            return False
        is_doubtful = not line.kind or line.may_be_answer or line.may_be_prose or line.width == 1
        if line.source.fault or not (is_doubtful or line.is_number):
            return True
        spacing = third.source.blanks if is_alike(third := self._line(2), below) else 0
        if not below.kind or below.source.blanks > spacing or self._promised_rows(1):
            return line.kind is not None and line.width > 1
        is_full = line.kind and line.width - below.width in (0, 1) and not _is_heading(line)
        is_spare = is_doubtful and not is_full and self._starts_board(1)
        return is_row_like(line, below) and not is_spare

    def _rows_from(self, start: int, height: int = 0) -> Rows:
        """The rows of the board that starts at a line. `height` is what a size line promised."""
        rows = [first := self._line(start)]
        if not (first.kind or first.source.fault or is_row_like(first, self._line(start + 1))):
            return []
        while len(rows) <= MAX_SIDE and self._belongs(start + len(rows), rows, height):
            rows.append(self._line(start + len(rows)))
        return rows

    def _belongs(self, offset: int, rows: Rows, height: int) -> bool:
        """Whether the line below some rows is part of their board, if only as its fault."""
        line, above, model = self._line(offset), rows[-1].source, _model(rows)
        is_complete = len(rows) >= height if height else is_whole(rows)
        is_in_statement = line.source.is_statement or above.is_statement
        if is_in_statement and line.source.is_literal != above.is_literal and line.kind:
            return False
        below = self._line(offset + 1)
        sets_spacing = is_alike(below, line) and (is_alike(line, model) or not model.kind)
        spaced = rows[1:4] or ([below] if sets_spacing else [])
        if line.source.blanks > min((row.source.blanks for row in spaced), default=0):
            return not is_complete and self._goes_on_at(offset, rows)
        if line.source.fault or not model.kind:
            return bool(line.kind or line.source.fault)
        if sized := self._promised_rows(offset):  # two numbers may also be a narrow sea's row
            is_row = line.width == 2 and model.width < 4 and is_alike(sized[0], model)
            return is_row and not is_complete and line.kind is model.kind
        if is_row_like(line, model):
            return not is_complete or self._is_row_too_many(offset, model)
        is_remark = bool(line.cells) and is_alike(below, model) and not below.source.blanks
        return is_remark and not is_complete and self._goes_on_at(offset + 1, rows)

    def _goes_on_at(self, offset: int, rows: Rows) -> bool:
        """Whether the rest of an incomplete board may start here, rather than another board."""
        line, model = self._line(offset), _model(rows)
        is_row = is_alike(line, model) or (line.kind is model.kind and line.width > 2)
        if not (is_row and is_row_like(line, model)) or _is_heading(line) or model.may_be_answer:
            return False
        are_two_levels = is_playable(rows) and is_playable(self._alike_rows(offset))
        return not (are_two_levels or self._starts_board(offset))

    def _is_row_too_many(self, offset: int, model: ClassifiedLine) -> bool:
        """Whether a row-like line below a complete board is no answer, words, rule or new board."""
        line = self._line(offset)
        if line.kind is not model.kind or line.may_be_answer or _is_heading(line):
            return False
        if is_alike(line, model) and not line.is_labelled:
            return True
        is_rule = len(set(line.cells)) == 1 and abs(line.width - model.width) > 1
        is_words = line.may_be_prose and (line.is_number or line.width != model.width + 1)
        return not (line.width < 3 or is_rule or is_words or self._starts_board(offset))

    def _starts_board(self, offset: int) -> bool:
        """Whether a size line that fits, or a board with the judge's outline, starts here."""
        rows = self._alike_rows(offset)
        ends = [y + 1 for y, row in enumerate(rows) if is_wall(row)] or [rows[0].width]
        return bool(self._promised_rows(offset)) or any(is_whole(rows[:end]) for end in ends)

    def _alike_rows(self, offset: int) -> Rows:
        """The rows from one on that are like it, and no further apart than the first two."""
        first, below = self._line(offset), (self._line(offset + y) for y in range(1, MAX_SIDE))
        blanks = self._line(offset + 1).source.blanks
        rest = takewhile(lambda row: is_alike(row, first) and row.source.blanks <= blanks, below)
        return [first, *rest]


def _model(rows: Rows) -> ClassifiedLine:
    """The row that the next is compared with: a wide one, since another may be cut short."""
    return max([*rows[:2], rows[-1]], key=lambda row: row.width if row.kind else 0)


def _is_heading(line: ClassifiedLine) -> bool:
    """Whether a row of walls is Markdown's `#### Input`."""
    return line.may_be_prose and is_wall(line)


def _unmarked(row: ClassifiedLine, size_line: ClassifiedLine) -> ClassifiedLine:
    """A row less its first #, if its size line shows that to be a comment's mark and no wall."""
    if "#" not in size_line.source.margin or "#" in row.source.margin or "#" not in row.cells[:1]:
        return row
    is_marked = row.width > size_line.numbers[-1] or row.source.text.startswith("# ")
    return row._replace(cells=row.cells[1:]) if is_marked and len(size_line.numbers) == 2 else row
