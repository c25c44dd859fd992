"""Checks each group of rows, and collects the levels, errors and doubts of a text."""

from operator import itemgetter

from levels.base import limits
from levels.base.errors import LevelError, LimitError
from levels.formats.grids import JUDGE_SYMBOLS, GridRow, make_board
from levels.formats.judge_text.classify import ClassifiedLine
from levels.formats.judge_text.lines import is_mostly_symbols
from levels.formats.judge_text.rows import (
    Rows,
    count_wrong_cells,
    has_pieces,
    has_side_walls,
    is_playable,
    is_wall,
    is_whole,
    kind_of,
    resembles,
)
from levels.model.pack import Level, default_name
from solvers.base.board import Board
from solvers.base.messages import Message
from solvers.puzzle.puzzle import AnyPuzzle

_BETWEEN_ROWS = Message("this line stands between the rows of a board; move it above or below them")
_ANSWER_OR_ROW = Message(
    "this digit is either an answer or a row cut short; give the board a size line, or mend the row"
)
_ROW_OR_PROSE = Message(
    "this line may or may not be a row; put // before its remark, or give the board a size line"
)
_BLANK_LINE = Message(
    "a blank line above this row may part two boards or lie inside one; "
    "remove it, or give each board a size line"
)
_SECOND_BOARD = Message("a second board may start at this row; give each board a size line")
_PARTLY_COMMENTED = Message("only some rows of this board are commented out")
_OPEN_RING = Message(
    "the ring of walls lacks its top or bottom row; add it, or give the board a size line"
)
_NOT_SQUARE = Message(
    "these rows in a program are no square, so one may be missing; "
    "give them a size line, or copy them out by themselves"
)
_PAIRS_OR_SEA = Message(
    "this array in a program was read as a 2×2 sea, but may be just two pairs of numbers"
)
_WALL_OR_COMMENT = Message(
    "the first # of each row is either a wall or a comment's mark; give the board a size line"
)


class FoundBoards:
    """The boards of a text so far, good or broken."""

    def __init__(self) -> None:
        self._found: list[tuple[int, tuple[AnyPuzzle, Board, int | None] | LevelError]] = []
        self._opening_number: tuple[int, LevelError] | None = None
        self.count = self.good_count = self._pairs_count = 0
        self.doubts: list[LevelError] = []

    def add(
        self, rows: Rows, header: ClassifiedLine | None = None, *, is_program: bool = False
    ) -> None:
        try:
            puzzle, board = _board(rows, header)
            if not header:
                _check_extent(rows, is_program=is_program)
        except LimitError:
            raise
        except LevelError as error:
            self.report(error.with_traceback(None))
        else:
            self.good_count += 1
            self._pairs_count += is_program and rows[0].source.is_array and board.width == 2
            limit = puzzle.default_move_limit if header else None
            self._keep(rows[0].source.number, (puzzle, board, limit))

    def report(self, error: LevelError) -> None:
        self._keep(error.line or 0, error)

    def doubt(self, first_row: ClassifiedLine) -> None:
        """Rows that would do as a draft are not passed over without a word."""
        table = Message(
            "these rows were taken for a part of the code; "
            "if they are a board, copy them out by themselves"
        )
        if not self.doubts or self.doubts[-1].line != first_row.source.number:
            self.doubts.append(LevelError(table, first_row.source.number))

    def expect(self, count: int, otherwise: LevelError) -> None:
        """A number above the first board is not its size, so it must count the boards."""
        self._opening_number = count, otherwise

    def close(self) -> tuple[list[Level], list[LevelError]]:
        """The good boards, named by their place among all, and an error for each broken one."""
        if self._pairs_count == self.count > 0:  # nothing else shows that the program has seas
            self.doubts += (LevelError(_PAIRS_OR_SEA, line) for line, _ in self._found)
        if self._opening_number and self._found and self._opening_number[0] != self.count:
            self._found[0] = self._found[0][0], self._opening_number[1]
        levels, errors = [], []
        for number, (_, found) in enumerate(sorted(self._found, key=itemgetter(0)), 1):
            if isinstance(found, LevelError):
                errors.append(found)
            else:
                puzzle, board, limit = found
                levels.append(Level(default_name(number), puzzle.kind, board, move_limit=limit))
        return levels, errors

    def _keep(self, line: int, found: tuple[AnyPuzzle, Board, int | None] | LevelError) -> None:
        self._found.append((line, found))
        self.count += 1
        limits.check_level_count(self.count, line)


def wrong_size(size: tuple[int, int], rows: Rows) -> Message:
    height, width = size
    if not rows or rows[0].width == width:
        return Message(
            "the size line promises {height} {height:row|rows}, but there {n:is|are} {n}",
            height=height,
            n=len(rows),
        )
    return Message(
        "the size line promises {height} {height:row|rows} of {width} {width:cell|cells}, "
        "but there {n:is|are} {n} of {found}",
        height=height,
        width=width,
        n=len(rows),
        found=rows[0].width,
    )


def _board(rows: Rows, header: ClassifiedLine | None) -> tuple[AnyPuzzle, Board]:
    """Raises at the first row at fault, which is a nearer cause than the wrong size it makes."""
    size = (header.numbers[0], header.numbers[-1]) if header else None
    if header and not count_wrong_cells(rows):
        limits.check_side(max(header.numbers), header.source.number)
    for row in rows:
        _refuse_if(row.source.fault is not None, row.source.fault, row)
    model = next((row for row in rows if row.kind), rows[0])
    for row in rows[1:-1] if not size or len(rows) != size[0] else ():
        is_remark = row.kind is not model.kind or row.is_prose_beside(model)
        is_remark &= not is_mostly_symbols(row.source.text)
        _refuse_if(is_remark and not resembles(row, model, missing=1), _BETWEEN_ROWS, row)
    for row in (rows[0], rows[-1]) if not size and len(rows) > 2 else ():
        _refuse_if(row.is_digits and row.width == 1 < rows[1].width, _ANSWER_OR_ROW, row)
    width = size[1] if size and any(row.width == size[1] for row in rows) else None
    grid = [GridRow(row.source.number, row.cells) for row in rows]
    puzzle, board = make_board(grid, JUDGE_SYMBOLS, width)
    if header and size and size != (board.height, board.width):
        raise LevelError(wrong_size(size, rows), header.source.number)
    return puzzle, board


def _check_extent(rows: Rows, *, is_program: bool) -> None:
    """Raises unless it is plain where a board with no size line starts and ends."""
    first, wall, has_outline = rows[0], kind_of(rows).wall, is_whole(rows)
    is_evenly_spaced = len({row.source.blanks for row in rows[1:]}) < 2
    for y, row in enumerate(rows):
        is_commented_alike = row.source.is_comment == first.source.is_comment
        _refuse_if(row.source.is_literal and not is_commented_alike, _PARTLY_COMMENTED, row)
        if y == first.width or (wall and y > 2 and is_wall(rows[y - 1]) and is_wall(row)):
            is_two = is_whole(rows[:y]) and is_playable(rows[:y]) and has_pieces(rows[y:])
            _refuse_if(is_two and (not wall or is_whole(rows[y:])), _SECOND_BOARD, row)
        if not has_outline:
            _refuse_if(row.may_be_prose and y in (0, len(rows) - 1), _ROW_OR_PROSE, row)
            _refuse_if(y > 0 and row.source.blanks > 0 and not is_evenly_spaced, _BLANK_LINE, row)
    _refuse_if(has_side_walls(rows) and is_wall(first) != is_wall(rows[-1]), _OPEN_RING, first)
    _refuse_if(is_program and not wall and not has_outline, _NOT_SQUARE, first)
    is_literal = any(row.source.is_literal for row in rows)
    if first.width > 3 and not is_literal and all(row.source.text[:2] == "# " for row in rows):
        inner = [row._replace(cells=row.cells[1:]) for row in rows]
        _refuse_if(is_whole(inner) or not has_outline, _WALL_OR_COMMENT, first)


def _refuse_if(is_faulty: bool, cause: Message | None, row: ClassifiedLine) -> None:
    if is_faulty and cause:
        raise LevelError(cause, row.source.number)
