"""Step 3: which rows make a board, and which are answers, rules or tables of the code."""

from collections.abc import Iterator
from itertools import pairwise
from math import isqrt

from levels.base.errors import LevelError
from levels.formats.grids import wrong_width_message
from levels.formats.judge_text.boards import FoundBoards, wrong_size
from levels.formats.judge_text.classify import ClassifiedLine
from levels.formats.judge_text.extent import continues, rows_from
from levels.formats.judge_text.line_queue import END, LineQueue
from levels.formats.judge_text.rows import (
    Rows,
    are_named_values,
    count_wrong_cells,
    has_pieces,
    is_damaged_pair,
    is_letters,
    is_like_a_board,
    is_playable,
    is_scrap,
    is_whole,
    kind_of,
    square_on_one_line,
)
from levels.formats.judge_text.size_lines import first_row_below, promised_rows, size_at, unmarked
from solvers.base.board import MAX_SIDE
from solvers.base.messages import Message

_ANSWERS_OR_BOARD = Message(
    "these numbers are either answers or a board; "
    "label the answers, or set the board's cells apart with spaces"
)


class RowGrouper:
    """Goes through the lines once. Each `_take_` method returns how many it has dealt with."""

    def __init__(
        self, lines: Iterator[ClassifiedLine], found: FoundBoards, *, is_program: bool
    ) -> None:
        self._lines, self._found, self._is_program = LineQueue(lines), found, is_program
        self._has_other_text = self._is_below_answer = False

    def run(self) -> None:
        while (line := self._lines[0]) is not END:
            size, before = size_at(self._lines, 0), self._found.count
            count = (size and self._take_sized(line, size)) or self._take_unsized(line)
            if self._found.count == before and self._is_damaged_pair_in_code():
                self._found.doubt(line)
            last = self._lines.drop(count)
            self._has_other_text |= bool(line.cells) and self._found.count == before
            if line.cells and not (line.numbers and count == 1):
                self._is_below_answer = last.is_answer

    @property
    def _is_first(self) -> bool:
        return not (self._has_other_text or self._found.count)

    def _is_damaged_pair_in_code(self) -> bool:
        """Whether the next lines may be what is left of a 2×2 sea, which fits no other rule."""
        top, bottom = self._lines[0], self._lines[1]
        is_in_code = top.source.is_literal and (top.source.fault or bottom.source.is_literal)
        return bool(is_in_code) and is_damaged_pair([top, bottom])

    def _take_sized(self, header: ClassifiedLine, size: tuple[int, int]) -> int:
        """Takes the board below a size line, or nothing if the numbers turn out to be none."""
        lines = self._lines
        start, rows = first_row_below(lines, 0), promised_rows(lines, 0)
        if rows and size[0] == 1 and promised_rows(lines, start):
            return 1  # a count of cases
        if rows and not self._has_row_too_many(header, rows, start + len(rows)):
            return start + self._take_board(rows, header)
        rows = [unmarked(row, header) for row in rows_from(lines, start, size[0])]
        if len(header.numbers) == 1:
            return self._take_lone_number(header, rows, size[0])
        return self._take_two_numbers(header, rows, start, size)

    def _has_row_too_many(self, header: ClassifiedLine, rows: Rows, end: int) -> bool:
        after = unmarked(self._lines[end], header)
        is_alike = (after.kind, after.width) == (rows[0].kind, rows[0].width)
        return is_alike and not after.may_be_answer and continues(self._lines, rows, end, len(rows))

    def _take_two_numbers(
        self, header: ClassifiedLine, rows: Rows, start: int, size: tuple[int, int]
    ) -> int:
        """They do not fit as a size, so they are a wrong size, a row, answers or a part of code."""
        is_in_code = self._is_program or any(row.source.is_literal for row in (header, *rows))
        if not rows:
            is_other = is_in_code or header.is_labelled or header.source.margin
            if is_other or max(size) > MAX_SIDE or self._are_closing_answers(2, 1):
                return 1
            return self._report(wrong_size(size, rows), header)
        is_apart = start > 1 or rows[0].source.blanks or header.is_labelled
        if header.source.hashes > rows[0].source.hashes and (is_apart or is_whole(rows)):
            return 1  # a numbered answer, as #1 14
        if is_apart and (is_in_code or max(size) > MAX_SIDE):
            return 1
        if is_in_code and not is_like_a_board(rows) and not rows[0].width == size[1] > 2:
            return 0
        if start > 1 or (rows[0].kind, rows[0].width) != (header.kind, header.width):
            return start + self._take_board(rows, header)
        if size[1] == 2 and len(rows) > 1 and is_playable(rows):
            either = Message(
                "this is either a row, or a size line that promises {height} rows where {n} "
                "follow; put the right size line above the board",
                height=size[0],
                n=len(rows),
            )
            return len(rows) + self._report(either, header)
        return 0

    def _take_lone_number(self, header: ClassifiedLine, rows: Rows, number: int) -> int:
        """It does not fit as a size, so it is a wrong size, an answer, a count or a packed row."""
        first, count = self._lines[1], self._found.count
        if header.is_labelled or (first.source.blanks and not header.source.blanks and count):
            return 0
        if self._is_cut_first_row(first, number):
            short = wrong_width_message(first.width, number)
            if count or self._is_program or not promised_rows(self._lines, 1):
                return number + self._report(short, first)
            self._found.expect(number, LevelError(short, first.source.number))
            return 1
        if not rows or kind_of(rows).wall:
            return 0
        widths = [row.width for row in rows]
        if all(row.is_digits for row in rows):
            if number not in widths or number == 1 or self._are_answers([header, *rows]):
                return 0
            if (number == 2 or len(rows) < number) and not self._is_program:
                return len(rows) + self._report(_ANSWERS_OR_BOARD, header)
        elif number == 1 or number not in (*widths, len(rows)):
            is_count = not (count or first.source.blanks or header.source.is_comment)
            if (
                is_count
                and number <= MAX_SIDE
                and not (self._is_program or self._is_damaged_pair_in_code())
            ):
                wrong = wrong_size((number, number), rows)
                self._found.expect(number, LevelError(wrong, header.source.number))
            return 0
        return 1 + self._take_board(rows, header)

    def _is_cut_first_row(self, first: ClassifiedLine, side: int) -> bool:
        """Whether one or two numbers below a size line stand in for the first row of its square."""
        if not first.numbers or first.source.blanks or side <= max(first.width, 2):
            return False
        return [row.width for row in rows_from(self._lines, 2)] == [side] * min(side - 1, MAX_SIDE)

    def _take_unsized(self, line: ClassifiedLine) -> int:
        """Takes the rows that start at a line, or else that line."""
        is_blank_comment = line.cells == "#" and self._lines[1].source.hashes
        if is_blank_comment or (line.is_digits and not self._may_start_board(line)):
            return 1
        rows = rows_from(self._lines, 0)
        if len(rows) < 2:
            return self._take_single_row(line) if rows and line.kind else 1
        if all(row.is_digits for row in rows) and self._are_answers(rows):
            return len(rows)
        if not (self._is_first or line.source.is_literal) and all(r.may_be_answer for r in rows):
            return len(rows) - 1 + self._report(_ANSWERS_OR_BOARD, line)
        if are_named_values(rows) and not is_damaged_pair(rows):
            if is_playable(rows) and not (kind_of(rows).wall or count_wrong_cells(rows)):
                self._found.doubt(line)
            return len(rows)
        return len(rows) if is_scrap(rows) else self._take_board(rows)

    def _may_start_board(self, digits: ClassifiedLine) -> bool:
        """Whether digits alone are a packed row, or the first row of a square cut short."""
        below = self._lines[1]
        if below.is_digits or digits.width > 1:
            is_as_wide = below.is_digits and digits.width >= min(below.width, 3) > 1
            return is_as_wide or (digits.width > 1 and digits.cells[0] == "0")
        if below.source.blanks or below.source.is_comment != digits.source.is_comment:
            return False
        return below.kind is digits.kind and len(rows_from(self._lines, 1)) + 1 == below.width > 2

    def _are_answers(self, numbers: Rows) -> bool:
        """Whether a column of numbers is answers, rather than packed rows."""
        if any(row.width > 1 and row.cells[0] == "0" for row in numbers):
            return False
        values = [sum(row.numbers) for row in numbers]
        if len(values) > 2 and all(one + 1 == other for one, other in pairwise(values)):
            return True  # the line numbers of a listing
        if min(numbers[0].width, numbers[-1].width, len(numbers)) > 2:
            return count_wrong_cells(numbers) >= len(numbers)
        if self._is_below_answer or self._are_closing_answers(len(numbers), len(numbers)):
            return True
        if numbers[0].width == 1:  # a size line, if the rest may be a board
            return count_wrong_cells(numbers[1:]) > 0 and not has_pieces(numbers)
        is_below_board = self._found.count and not numbers[0].source.blanks
        return bool(is_below_board or count_wrong_cells(numbers)) or not is_playable(numbers)

    def _are_closing_answers(self, count: int, lines: int) -> bool:
        """Whether the text ends with so many lines, which hold a number for each board."""
        is_last = not self._lines[lines].kind and self._lines[lines + 1] is END
        return count == self._found.count and is_last

    def _take_single_row(self, line: ClassifiedLine) -> int:
        """A row by itself is seldom a board, but may be one that has lost its line breaks."""
        side, source, has_walls = isqrt(line.width), line.source, kind_of([line]).wall
        is_alone = self._is_first and self._lines[1] is END and not source.is_literal
        is_sound = not count_wrong_cells([line]) and is_playable([line])
        if is_sound and line.width == 2 and source.is_array and not has_walls:
            self._found.doubt(line)  # it may be what is left of a 2×2 sea
        elif not (is_alone or (is_sound and line.width > 2)):
            pass
        elif source.is_array and source.fault:
            self._report(source.fault, line)
        elif source.is_array and side * side == line.width > 4:
            flat = Message(
                "this list is either one row or a board of {n}×{n}; put each row on its own line",
                n=side,
            )
            self._report(flat, line)
        elif (square := square_on_one_line(line)) and (is_alone or side > 2):
            self._found.add(square)
        elif line.may_be_prose or self._are_closing_answers(line.width, 1):
            pass
        elif is_alone or (has_walls and not self._is_program and not is_letters([line])):
            self._found.add([line])
        elif not line.is_digits and (self._is_program or not has_walls):
            self._found.doubt(line)
        return 1

    def _take_board(self, rows: Rows, header: ClassifiedLine | None = None) -> int:
        """Adds the rows as a board or as a broken one, unless they are a table of the code."""
        is_grid = len({row.width for row in rows}) == 1 and (rows[0].width > 2 or header)
        is_sound = not count_wrong_cells(rows) or (header and has_pieces(rows))
        if self._is_board(rows, header):
            self._found.add(rows, header, is_program=self._is_program)
        elif is_damaged_pair(rows) or (is_grid and is_sound):
            self._found.doubt(rows[0])
        return len(rows)

    def _is_board(self, rows: Rows, header: ClassifiedLine | None) -> bool:
        """In a program a draft is none, since its tables look the same. A damaged board is one."""
        widths = {row.width for row in rows}
        is_wide, wrong_rows = max(widths) > 2, sum(count_wrong_cells([row]) > 0 for row in rows)
        is_torn = len(widths) < len(rows) and any(row.source.fault and row.cells for row in rows)
        if (is_torn and is_wide and wrong_rows < 2) or is_like_a_board(rows):
            return True
        if self._is_program:
            if not header or wrong_rows > 1 or header.numbers[-1] not in widths - {1}:
                return False
            is_draft = header.numbers[0] == len(rows) and len(widths) == 1
            return is_playable(rows) or (is_wide and not is_draft)
        if any(row.source.is_literal for row in rows):
            return bool(header) or (is_wide and not wrong_rows and not self._has_other_text)
        is_ornament = len({cell for row in rows for cell in row.cells}) == 1
        return bool(header) or not (is_ornament and self._has_other_text)

    def _report(self, message: Message, line: ClassifiedLine) -> int:
        self._found.report(LevelError(message, line.source.number))
        return 1
