"""How far a board's rows go. Looks ahead in the lines, and takes none.

`height` is the number of rows that a size line promised, or 0. A board is *done* when it has that
many, or else the judge's outline. Until then, a doubtful line is taken in, so that it is reported.
"""

from itertools import takewhile

from levels.formats.judge_text.classify import ClassifiedLine
from levels.formats.judge_text.line_queue import LineQueue
from levels.formats.judge_text.rows import (
    Rows,
    count_wrong_cells,
    is_playable,
    is_wall,
    is_whole,
    kind_of,
    resembles,
)
from levels.formats.judge_text.size_lines import promised_rows, size_at
from solvers.base.board import MAX_SIDE


def rows_from(lines: LineQueue, offset: int, height: int = 0) -> Rows:
    """The rows of the board that starts at a line, be they sound or not."""
    rows = _opening_rows(lines, offset, height)
    while 0 < len(rows) <= MAX_SIDE and continues(lines, rows, offset + len(rows), height):
        rows.append(lines[offset + len(rows)])
    return rows


def _opening_rows(lines: LineQueue, offset: int, height: int) -> list[ClassifiedLine]:
    """A line if it is a row, both it and the next if it is a damaged one, and else nothing."""
    first, second = lines[offset], lines[offset + 1]
    if offset and promised_rows(lines, offset):
        return []
    touches_row = second.kind and second.width > 1 and not second.source.blanks
    if touches_row and _is_unlike(first, second):
        is_done = bool(not height or first.source.blanks) and _starts_board(lines, offset + 1)
        is_size = first.is_digits or size_at(lines, offset) or promised_rows(lines, offset + 1)
        if not is_size and _is_damaged_row(first, second, is_done=is_done):
            return [first._replace(kind=None), second]
        if first.may_be_prose:
            return []
    if _is_heading(first) and not height and _starts_board(lines, offset + 1):
        return []
    return [first] if first.kind or first.source.fault else []


def continues(lines: LineQueue, rows: Rows, offset: int, height: int) -> bool:
    """Whether the line below some rows belongs to their board, if only as its fault."""
    line, model = lines[offset], next((row for row in rows if row.kind), None)
    if line.source.fault or model is None:
        return bool(line.kind or line.source.fault) and not (line.source.blanks and is_whole(rows))
    is_done = len(rows) >= height if height else is_whole(rows)
    if line.source.blanks and _is_wider_gap(line, rows):
        return not is_done and _has_rest(lines, rows, offset)
    if _is_unlike(line, model):
        is_amid_rows = not is_done and _is_amid_rows(lines, rows, offset, model)
        is_row = is_amid_rows or _is_damaged_row(line, model, is_done=is_done)
        return is_row and not promised_rows(lines, offset)
    if line.source.is_array and model.source.is_array:
        return True
    if is_done:
        return _is_row_too_many(lines, offset, model)
    return _is_next_row(lines, rows, offset, model, height or model.width)


def _is_row_too_many(lines: LineQueue, offset: int, model: ClassifiedLine) -> bool:
    """Whether a row below a board that is done is no label, answer, rule or other board."""
    line = lines[offset]
    if _is_numbered(line, model) or _is_heading(line) or promised_rows(lines, offset):
        return False
    if _is_as_wide(line, model):
        return not line.may_be_answer
    if line.numbers:
        return False
    is_rule = len(set(line.cells)) == 1 and (not is_wall(line) or line.width == 1)
    return not kind_of([model]).wall or not (is_rule or _starts_board(lines, offset))


def _is_next_row(
    lines: LineQueue, rows: Rows, offset: int, model: ClassifiedLine, height: int
) -> bool:
    """Whether a row below an unfinished board is no answer, and no size line of another board."""
    line = lines[offset]
    may_be_row = line.width == 2 and model.width < 4 and not (line.is_digits or model.is_digits)
    if (sized := promised_rows(lines, offset)) and (not may_be_row or kind_of(sized).wall):
        return False
    if _is_as_wide(line, model) or not line.numbers:
        return True
    if _is_numbered(line, model):
        return False
    if len(line.numbers) == 2 or _is_amid_rows(lines, rows, offset, model):
        return True
    if line.width == 1 and len(rows) + 1 == height and not count_wrong_cells([line]):
        return True  # the last row, cut to one cell
    is_packed = isinstance(model.cells, str)
    return is_packed and (not line.may_be_answer or abs(line.width - model.width) == 1)


def _is_amid_rows(lines: LineQueue, rows: Rows, offset: int, model: ClassifiedLine) -> bool:
    """Whether an unfinished board goes on right below a line."""
    if lines[offset].is_answer or lines[offset + 1].source.blanks or model.width < 3:
        return False
    return _has_rest(lines, rows, offset + 1)


def _has_rest(lines: LineQueue, rows: Rows, offset: int) -> bool:
    """Whether the rest of an unfinished board may start here, after a gap."""
    line = lines[offset]
    if line.kind is not kind_of(rows) or all(line.width != row.width for row in rows):
        return False
    if line.may_be_answer or line.may_be_prose or _starts_board(lines, offset):
        return False
    return not (is_playable(rows) and is_playable(_alike_rows(lines, offset)))


def _starts_board(lines: LineQueue, offset: int) -> bool:
    """Whether a size line that fits, or a board with the judge's outline, starts here."""
    rows = _alike_rows(lines, offset)
    ends = [y + 1 for y, row in enumerate(rows) if is_wall(row)] or [lines[offset].width]
    return bool(promised_rows(lines, offset)) or any(is_whole(rows[:end]) for end in ends)


def _alike_rows(lines: LineQueue, offset: int) -> Rows:
    """The rows from one on that are of its kind and width, up to a blank line."""
    first = lines[offset]
    below = (lines[offset + y] for y in range(1, MAX_SIDE))
    shape = first.kind, first.width, 0
    rest = takewhile(lambda row: (row.kind, row.width, row.source.blanks) == shape, below)
    return [first, *rest] if first.kind else []


def _is_damaged_row(line: ClassifiedLine, model: ClassifiedLine, *, is_done: bool) -> bool:
    """Whether a line that is no row holds most of one. Beside a done board, it needs all."""
    if is_done and (line.is_answer or kind_of([model]).wall):
        return False
    has_letters = any(map(str.isalpha, line.source.text))
    return resembles(line, model, missing=0 if is_done and has_letters else 1)


def _is_wider_gap(line: ClassifiedLine, rows: Rows) -> bool:
    """Whether more blank lines are above a line than between rows, which may be double spaced."""
    return line.source.blanks > min((row.source.blanks for row in rows[1:]), default=0)


def _is_unlike(line: ClassifiedLine, model: ClassifiedLine) -> bool:
    return line.kind is not model.kind or line.is_prose_beside(model)


def _is_as_wide(line: ClassifiedLine, model: ClassifiedLine) -> bool:
    return line.width == model.width and line.is_digits == model.is_digits


def _is_heading(line: ClassifiedLine) -> bool:
    """Whether a row of walls is Markdown's `#### Input`."""
    return line.may_be_prose and is_wall(line)


def _is_numbered(line: ClassifiedLine, model: ClassifiedLine) -> bool:
    """Whether a line is an answer with its number, as in `#1 14`."""
    return line.source.hashes > model.source.hashes and line.width < 3
