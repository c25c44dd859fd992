"""Finding the boards in a text. What looks like a board is read whole or reported."""

import re
from math import isqrt
from operator import itemgetter

from levels import limits
from levels.errors import LevelError, LimitError
from levels.grids import JUDGE_ALPHABET, Row, alphabet_of, make_board, ragged_row, split_cells, tidy
from levels.model import Level, default_name
from levels.pace import Pace
from levels.text_format import gaps
from levels.text_format.likeness import is_like_a_board
from levels.text_format.lines import Content, Line, Lookahead, read_lines
from levels.text_format.passages import Passage, Passages, may_be_answer, rows_of
from levels.text_format.source_code.mixture import is_program
from levels.text_format.unfolding import as_square, unsquashed
from solvers.base.board import MAX_SIDE, Board
from solvers.base.messages import Message
from solvers.puzzle.puzzle import AnyPuzzle

_Found = tuple[int, tuple[AnyPuzzle, Board, int | None] | LevelError]
"""A line, and the board with its move limit that starts there, or why there is none."""


def read_boards(text: str, pace: Pace) -> tuple[list[Level], list[LevelError]]:
    """The good boards, named by their place among all, and an error for each broken one."""
    finder, levels, errors = _Finder(text, pace), [], []
    for number, (_, item) in enumerate(sorted(finder.find(), key=itemgetter(0)), 1):
        if isinstance(item, LevelError):
            errors.append(item)
        else:
            puzzle, board, limit = item
            levels.append(Level(default_name(number), puzzle.kind, board, move_limit=limit))
    if not levels and not errors:
        in_code = Message("there is no board in this code's strings, arrays or comments")
        nothing = Message("there is no board in the text")
        errors.append(LevelError(in_code if finder.is_program else nothing))
    return levels, errors


def read_fragment(text: str, puzzle: AnyPuzzle) -> Board:
    alphabet, rows = alphabet_of(puzzle), []
    for written in re.finditer(r"\S[^\r\n]*", text):
        line = text.count("\n", 0, written.start()) + 1
        limits.check_line_length(len(written[0]), line)
        rows.append(Row(line, split_cells(tidy(written[0]), alphabet)))
        limits.check_side(len(rows), line)
    if not (rows := [row for row in rows if row.cells]):
        raise LevelError(Message("there is no board: the text is empty"))
    return make_board(rows, alphabet)[1]


class _Finder:
    def __init__(self, text: str, pace: Pace) -> None:
        self._alphabet = JUDGE_ALPHABET
        self._lines = Lookahead(read_lines(text, self._alphabet, pace))
        self._passages = Passages(self._lines, self._alphabet)
        self.is_program = is_program(text)
        self._found: list[_Found] = []
        self._passed = 0
        self._opening_number: tuple[int, LevelError] | None = None
        """A number above the first board that is not its size. It must count the boards."""

    def find(self) -> list[_Found]:
        while line := self._lines.peek(0):
            taken = (
                self._closing_answers(line)
                or self._with_size_line(line)
                or self._without_size_line(line)
            )
            self._lines.drop(taken)
        if self._opening_number and self._found and self._opening_number[0] != len(self._found):
            self._found[0] = self._found[0][0], self._opening_number[1]
        return self._found

    def _add(self, passage: Passage, header: Line | None = None) -> None:
        size = header.content.size if header else None
        if fault := _fault_in(passage):
            self._report(fault)
            return
        try:
            puzzle, board = make_board(rows_of(passage, header), self._alphabet, size and size[1])
        except LimitError:
            raise
        except LevelError as error:
            self._report(error.with_traceback(None))
            return
        limit = puzzle.usual_move_limit if header else None
        self._found.append((passage[0].number, (puzzle, board, limit)))
        limits.check_level_count(len(self._found), passage[0].number)

    def _report(self, error: LevelError) -> None:
        self._found.append((error.line or 0, error))
        limits.check_level_count(len(self._found), error.line)

    def _pass(self, line: Line, count: int = 1) -> int:
        self._passed += count
        limits.check_other_lines(self._passed, line.number)
        return count

    # Each method below returns how many lines it has dealt with; 0 leaves them to the next.

    def _closing_answers(self, line: Line) -> int:
        """A last line with a number for each board."""
        cells = line.content.cells
        if isinstance(cells, str) or not 1 < len(cells) == len(self._found):
            return 0
        below = self._lines.peek(1)
        is_last = not below or not (below.content.cells or self._lines.peek(2))
        return int(is_last and all(cell.lstrip("-").isdigit() for cell in cells))

    def _with_size_line(self, header: Line) -> int:
        if (size := header.content.size) is None or self._passages.opens_array(0):
            return 0
        start = self._passages.first_row(0)
        if passage := self._passages.fitting(0):
            if self.is_program and min(size) < 3 and not self._passages.is_playable(passage):
                return self._pass(header, start + len(passage))
            self._add(passage, header)
            return start + len(passage)
        passage = self._passages.promised(start, size)
        if header.content.is_lone_number and self._short_first_row(header, size[0]):
            return 1
        if self._is_stray(header, passage, size):
            return (
                0
                if header.content.is_row and not header.content.is_labelled
                else self._pass(header)
            )
        if header.content.is_lone_number:
            return self._lone_number(header, passage, size[0])
        if not passage and (
            header.content.is_labelled or header.content.is_hashed or max(size) > MAX_SIDE
        ):
            return self._pass(header)
        if passage and self._may_be_first_row(header, passage):
            return self._two_cells_or_size(header, passage, size)
        self._misfit(header, passage, size)
        return start + len(passage) if passage else 1

    def _is_stray(self, header: Line, passage: Passage, size: tuple[int, int]) -> bool:
        """Whether numbers that do not fit as a size are a case's number, or some of the code."""
        content = header.content
        if passage and content.is_lone_number and content.is_hashed:
            cells = passage[0].content.cells
            if not passage[0].content.is_hashed and cells[0] != "#":
                return True
        if passage and passage[0].is_literal and not header.is_literal:
            is_apart = passage[0].blanks or self._passages.first_row(0) > 1
            if is_apart or content.is_labelled:
                return True
        is_as_wide = bool(passage) and passage[0].width == size[1] > 2
        is_coded = self.is_program or header.is_literal
        return is_coded and not is_as_wide and not is_like_a_board(rows_of(passage, header))

    def _short_first_row(self, header: Line, side: int) -> bool:
        """Below `3`, the row `2 3` has lost a cell, though it would fit as a size line too."""
        first, passages = self._lines.peek(1), self._passages
        if not first or not first.content.numbers or first.width >= side or side == 2:
            return False
        rest = passages.from_row(2)
        if len(rest) != side - 1 or any(line.width != side for line in rest):
            return False
        if first.blanks > rest[0].blanks or header.content.is_labelled:
            return False
        if not passages.takes_one_number(rest):
            return False
        short = LevelError(ragged_row(first.width, side), first.number)
        if not self._found and passages.fitting(1):
            self._opening_number = side, short
        else:
            self._report(short)
            self._lines.drop(1 + len(rest))
        return True

    def _lone_number(self, header: Line, passage: Passage, number: int) -> int:
        """It does not fit as a size, so it is a wrong size, an answer, a count or a packed row."""
        content = header.content
        would_be_passed = not content.is_labelled and (not passage or self._is_noise(passage))
        if would_be_passed and (count := self._passages.packed_remains(number)):
            ambiguous = Message(
                "these numbers are either answers or a damaged board; "
                "label the answers, or mend the board"
            )
            self._report(LevelError(ambiguous, header.number))
            return 1 + count
        if not passage or content.is_labelled or not self._passages.takes_one_number(passage):
            return 0
        is_size = number in (passage[0].width, len(passage)) and number > 1
        if (
            not is_size
            and passage[0].content.is_packed_digits
            and header.width >= min(passage[0].width, 3)
        ):
            return 0
        if self._is_noise(passage) and (
            not is_size or all(line.content.is_lone_number for line in passage)
        ):
            return 0
        if is_size and not (self._found and passage[0].blanks and not header.blanks):
            self._misfit(header, passage, (number, number))
            return 1 + len(passage)
        if not self._found and not passage[0].blanks and number <= MAX_SIDE:
            self._opening_number = number, _wrong_size(header, passage, (number, number))
        return self._pass(header)

    def _may_be_first_row(self, header: Line, passage: Passage) -> bool:
        return (
            header.content.is_clean
            and passage[0].width == 2
            and self._passages.first_row(0) == 1
            and (self._passages.kind([header]) is self._passages.kind(passage))
        )

    def _two_cells_or_size(self, header: Line, passage: Passage, size: tuple[int, int]) -> int:
        if size[1] != 2 or len(passage) == 1 or not self._passages.is_playable(passage):
            return 0
        ambiguous = Message(
            "this is either a row, or a size line that promises {height} rows where {n} follow; "
            "put the right size line above the board",
            height=size[0],
            n=len(passage),
        )
        self._report(LevelError(ambiguous, header.number))
        return 1 + len(passage)

    def _misfit(self, header: Line, passage: Passage, size: tuple[int, int]) -> None:
        limits.check_side(max(*size, len(passage)), header.number)
        widths = {len(row.cells) for row in rows_of(passage, header)}
        if (
            len(widths) > 1
            or _fault_in(passage)
            or not all(line.content.is_clean for line in passage)
        ):
            self._add(passage, header)
            if isinstance(self._found[-1][1], LevelError) or len(passage) == size[0]:
                return
            self._found.pop()
        self._report(_wrong_size(header, passage, size))

    def _without_size_line(self, line: Line) -> int:
        if line.content.is_lone_number and not self._may_start_packed_rows(line):
            return self._pass(line)
        if self._is_word(line):
            return self._pass(line)
        passage = self._passages.from_row(0) or self._from_faulty_row(line)
        if len(passage) == 1 and self._on_one_line(line):
            return 1
        if passage and (count := self._parted_by_remark(passage)):
            return count
        if not passage or self._is_noise(passage):
            return self._pass(line, len(passage) or 1)
        more = self._rest_after_gap(passage)
        if self._is_table(passage + more):
            return self._pass(line, len(passage))
        if more and not self._passages.is_whole(passage + more):
            ambiguous = Message(
                "a blank line above this row may part two boards or lie inside one; "
                "remove it, or give each board a size line"
            )
            self._report(LevelError(ambiguous, more[0].number))
        elif self._found and all(map(may_be_answer, passage)):
            ambiguous = Message(
                "these numbers are either answers or a board; label them, or give them a size line"
            )
            self._report(LevelError(ambiguous, line.number))
        else:
            self._add(passage + more)
        return len(passage + more)

    def _on_one_line(self, line: Line) -> int:
        """N and then N×N digits may as well be a row, unless it is a whole text or string."""
        row = rows_of([line])[0]
        if line.content.is_listed:
            side = isqrt(line.width)
            if side < 3 or not is_like_a_board(as_square(row, side)):
                return 0
            flat = Message(
                "this list is either one row or a board of {n}×{n}; put each row on its own line",
                n=side,
            )
            self._report(LevelError(flat, line.number))
            return 1
        is_alone = not (self._found or self._passed or self._lines.peek(1))
        rows = unsquashed(row)
        if not rows or not (is_alone or (line.is_literal and is_like_a_board(rows))):
            return 0
        self._add([line._replace(content=Content(row.cells)) for row in rows])
        return 1

    def _parted_by_remark(self, passage: Passage) -> int:
        more = gaps.rest_after_remark(passage, self._lines, self._passages)
        if not more or self._is_table(passage + more):
            return 0
        amid = Message("this line stands between the rows of a board; move it above or below them")
        self._report(LevelError(amid, passage[-1].number + 1))
        return len(passage) + 1 + len(more)

    def _is_table(self, passage: Passage) -> bool:
        """Whether rows in code are something else than a board. Outside a program drafts count."""
        if not (self.is_program or passage[0].is_literal) or is_like_a_board(rows_of(passage)):
            return False
        if self.is_program or not self._passages.board(rows_of(passage)):
            return True
        if len(passage) == 1:
            return bool(self._found) or self._passed > 1 or self._lines.peek(2) is not None
        return passage[0].width < 3 and not self._passages.is_playable(passage)

    def _is_word(self, line: Line) -> bool:
        """`Bob` and `or` are spelt in marbles and holes."""
        cells, below = line.content.cells, self._lines.peek(1)
        is_word = isinstance(cells, str) and cells.isalpha() and not cells.isupper()
        return is_word and not (below and below.content.is_row and below.width == line.width)

    def _may_start_packed_rows(self, line: Line) -> bool:
        below = self._lines.peek(1)
        if line.width < 2:
            return False
        if line.content.has_leading_zero:
            return True
        is_packed = below is not None and below.content.is_packed_digits
        return is_packed and below is not None and line.width >= min(below.width, 3) > 1

    def _from_faulty_row(self, line: Line) -> Passage:
        below = self._lines.peek(1)
        passage = self._passages.from_row(1) if below and not below.blanks else []
        is_faulty = (
            passage and not self._is_noise(passage) and self._passages.is_faulty_row(line, passage)
        )
        return [line, *passage] if is_faulty else []

    def _rest_after_gap(self, passage: Passage) -> Passage:
        return gaps.rest_after_blank(passage, self._lines, self._passages)

    def _is_noise(self, passage: Passage) -> bool:
        """Whether lines made of symbols are rather answers, a rule, a word or a bit of code."""
        contents = [line.content for line in passage]
        cells = [cell for content in contents for cell in content.cells]
        if all(content.is_lone_number for content in contents):
            return self._are_answers(passage)
        if all(cell.isalpha() and cell.islower() for cell in cells):
            return True
        if len(passage) == 1 and not self._found and not self._passed and not self._lines.peek(1):
            return False
        puzzle = self._passages.kind(passage)
        has_piece = any(puzzle.tile[each].piece for each in set(puzzle.judge_symbols) & set(cells))
        if len(passage) > 1:
            return not has_piece and (passage[0].width < 3 or not any(c.is_clean for c in contents))
        if not has_piece or len(cells) < 3 or all(map(str.isalpha, cells)):
            return not self._rest_after_gap(passage)
        if all(map(str.isdigit, cells)):
            return not self._passages.is_playable(passage) and not self._rest_after_gap(passage)
        return False

    def _are_answers(self, passage: Passage) -> bool:
        if len(passage) == 1:
            return not (passage[0].content.has_leading_zero and self._passages.is_playable(passage))
        if (
            any(line.content.has_leading_zero for line in passage)
            or min(passage[-1].width, len(passage)) > 2
        ):
            return False
        return not self._passages.is_playable(passage) or bool(
            self._found and not passage[0].blanks
        )


def _fault_in(passage: Passage) -> LevelError | None:
    return next((LevelError(line.fault, line.number) for line in passage if line.fault), None)


def _wrong_size(header: Line, passage: Passage, size: tuple[int, int]) -> LevelError:
    height, width = size
    found = len(rows_of(passage, header)[0].cells) if passage else width
    if found == width:
        message = Message(
            "the size line promises {height} {height:row|rows}, but there {n:is|are} {n}",
            height=height,
            n=len(passage),
        )
    else:
        message = Message(
            "the size line promises {height} {height:row|rows} of {width} {width:cell|cells}, "
            "but there {n:is|are} {n} of {found}",
            height=height,
            width=width,
            n=len(passage),
            found=found,
        )
    return LevelError(message, header.number)
