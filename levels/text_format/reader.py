"""Finding the boards in a text. What looks like a board is read whole or reported."""

import re

from levels import limits
from levels.errors import LevelError, LimitError
from levels.grids import JUDGE_ALPHABET, Row, alphabet_of, make_board, split_cells, tidy
from levels.model import Level, default_name
from levels.pace import Pace
from levels.text_format.lines import Line, Lookahead, read_lines
from levels.text_format.passages import Passage, Passages, may_be_answer, rows_of
from solvers.base.board import MAX_SIDE, Board
from solvers.base.messages import Message
from solvers.puzzle.puzzle import AnyPuzzle


def read_boards(text: str, pace: Pace) -> tuple[list[Level], list[LevelError]]:
    """The good boards, named by their place among all, and an error for each broken one."""
    found = _Finder(text, pace).find()
    levels = [item for item in found if isinstance(item, Level)]
    return levels, [item for item in found if isinstance(item, LevelError)]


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
        self._found: list[Level | LevelError] = []
        self._passed = 0
        self._opening_number: tuple[int, LevelError] | None = None
        """A number above the first board that is not its size. It must count the boards."""

    def find(self) -> list[Level | LevelError]:
        while line := self._lines.peek(0):
            taken = self._with_size_line(line) or self._without_size_line(line)
            self._lines.drop(taken)
        if self._opening_number and self._found and self._opening_number[0] != len(self._found):
            self._found[0] = self._opening_number[1]
        return self._found

    def _add(self, passage: Passage, header: Line | None = None) -> None:
        size = header.content.size if header else None
        try:
            puzzle, board = make_board(rows_of(passage, header), self._alphabet, size and size[1])
        except LimitError:
            raise
        except LevelError as error:
            self._report(error.with_traceback(None))
            return
        limit = puzzle.usual_move_limit if header else None
        name = default_name(len(self._found) + 1)
        self._found.append(Level(name, puzzle.kind, board, move_limit=limit))
        limits.check_level_count(len(self._found), passage[0].number)

    def _report(self, error: LevelError) -> None:
        self._found.append(error)
        limits.check_level_count(len(self._found), error.line)

    def _pass(self, line: Line, count: int = 1) -> int:
        self._passed += count
        limits.check_other_lines(self._passed, line.number)
        return count

    # Each method below returns how many lines it has dealt with; 0 leaves them to the next.

    def _with_size_line(self, header: Line) -> int:
        if (size := header.content.size) is None:
            return 0
        start = self._passages.first_row(0)
        if passage := self._passages.fitting(0):
            self._add(passage, header)
            return start + len(passage)
        passage = self._passages.promised(start, size)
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
        if len(widths) > 1 or not all(line.content.is_clean for line in passage):
            self._add(passage, header)
            if isinstance(self._found[-1], LevelError):
                return
            self._found.pop()
        self._report(_wrong_size(header, passage, size))

    def _without_size_line(self, line: Line) -> int:
        if line.content.is_lone_number and not self._may_start_packed_rows(line):
            return self._pass(line)
        if self._is_word(line):
            return self._pass(line)
        passage = self._passages.from_row(0) or self._from_faulty_row(line)
        if not passage or self._is_noise(passage):
            return self._pass(line, len(passage) or 1)
        more = self._rest_after_gap(passage)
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
        """The rows below a blank line, if they seem to be the other half of this board."""
        passages, below = self._passages, self._lines.peek(len(passage))
        if (
            not below
            or not below.blanks
            or below.width != passage[0].width
            or passages.is_whole(passage)
        ):
            return []
        more = passages.from_row(len(passage))
        if (
            not more
            or passages.is_whole(more)
            or (passages.is_playable(passage) and passages.is_playable(more))
        ):
            return []
        return (
            more
            if passages.is_whole(passage + more) or passages.is_playable(passage + more)
            else []
        )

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
        has_piece = any(cell in puzzle.tile and puzzle.tile[cell].piece for cell in cells)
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
