"""Makes a board or an error of a group of rows."""

from math import isqrt

from levels.base import limits
from levels.base.errors import LevelError
from levels.formats.grids import JUDGE_SYMBOLS, GridRow, make_board
from levels.formats.judge_text.classify import ClassifiedLine
from levels.formats.judge_text.group import RowGroup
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
)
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
_WALL_OR_COMMENT = Message(
    "the first # of each row is either a wall or a comment's mark; give the board a size line"
)


def unsquash(group: RowGroup) -> RowGroup:
    """Splits a sea whose size and cells have come to stand on one line, as they do in a chat."""
    line = group.lines[0]
    side = isqrt(line.width)
    is_squashed = side > 2 and line.width == side * side + 1 and line.cells[0] == str(side)
    if not is_squashed or len(group.lines) > 1 or line.is_number or line.source.is_array:
        return group
    rows = [line._replace(cells=line.cells[x : x + side]) for x in range(1, line.width, side)]
    return group._replace(rows=rows)


def make_judge_board(group: RowGroup, *, is_program: bool) -> tuple[AnyPuzzle, Board]:
    """Raises at the first row at fault, which is a nearer cause than the wrong size it makes."""
    size_line, rows, _ = group
    height, width = group.size
    if size_line and not count_wrong_cells(rows):
        limits.check_side(max(height, width), size_line.source.number)
    _check_lines(group)
    if rows:
        grid = [GridRow(row.source.number, row.cells) for row in rows]
        is_stated = any(row.width == width > 0 for row in rows)
        puzzle, board = make_board(grid, JUDGE_SYMBOLS, width if is_stated else None)
    if not size_line:
        _check_extent(rows)
        _check_outline(group, is_program=is_program)
    elif len(rows) != height or rows[0].width != width:
        raise LevelError(_wrong_size(height, width, rows), size_line.source.number)
    return puzzle, board


def _check_lines(group: RowGroup) -> None:
    """Raises at a line that is torn, or that was taken in although it is no row."""
    rows, (height, width) = group.rows, group.size
    for row in rows:
        _refuse_if(row.source.fault is not None, row.source.fault, row)
    for row in rows[1:-1] if len(rows) != height else ():
        _refuse_if(not (row.kind or is_mostly_symbols(row.source.text)), _BETWEEN_ROWS, row)
    for row in (rows[0], rows[-1]) if not all(row.is_number for row in rows) else ():
        is_short_number = row.is_number and row.width < 3
        _refuse_if(is_short_number and width in (0, row.width), _ANSWER_OR_ROW, row)


def _check_extent(rows: Rows) -> None:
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


def _check_outline(group: RowGroup, *, is_program: bool) -> None:
    """Raises if a board with no size line may have lost a row, or gained a column."""
    rows, first, has_outline = group.rows, group.rows[0], is_whole(group.rows)
    is_open = is_wall(first) != is_wall(rows[-1]) or not (has_outline or group.is_alone)
    _refuse_if(has_side_walls(rows) and len(rows) > 1 and is_open, _OPEN_RING, first)
    is_in_code = is_program or (first.source.is_literal and not group.is_alone)
    _refuse_if(is_in_code and not kind_of(rows).wall and not has_outline, _NOT_SQUARE, first)
    may_be_comment = all(row.source.text[:2] == "# " and not row.source.is_literal for row in rows)
    if may_be_comment and first.width > 3:
        inner = [row._replace(cells=row.cells[1:]) for row in rows]
        _refuse_if(is_whole(inner) or not has_outline, _WALL_OR_COMMENT, first)


def _wrong_size(height: int, width: int, rows: Rows) -> Message:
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


def _refuse_if(is_faulty: bool, cause: Message | None, row: ClassifiedLine) -> None:
    if is_faulty and cause:
        raise LevelError(cause, row.source.number)
