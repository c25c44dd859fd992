"""Where a lone marble's roll ends, from every cell and in every direction.

A `grid` is the board's symbols as bytes, row after row, and a cell is an index into it. Marbles on
the grid count as floor. A move is 0 to 3 for U, D, L, R. `rolls[cell * MOVES + move]` is the cell
where the roll ends, with the bit DROPS set if that is a hole.
"""

from solvers.base.board import MOVES
from solvers.kinds.marble import rules
from solvers.runtime.arrays import U8, U16
from solvers.runtime.jit import inline, kernel, offset

FLOOR, WALL, HOLE, RED, BLUE = map(
    ord, (rules.FLOOR, rules.WALL, rules.HOLE, rules.RED, rules.BLUE)
)
UP, DOWN, LEFT, RIGHT = range(4)
DROPS = 1 << 15


@inline
def is_forward(move: int) -> bool:
    """Whether a move goes towards higher cells."""
    return move & 1 == 1


@inline
def stride(move: int, width: int) -> int:
    """What one cell's travel adds to a cell."""
    length = width if move < LEFT else 1
    return length if is_forward(move) else -length


@inline
def _lay_line(grid: U8, rolls: U16, move: int, front: int, step: int, length: int) -> None:
    """Work back from `front`, the cell of a row or column that `move` heads for."""
    cell = stop = front
    for _ in range(length):
        symbol = grid[offset(cell)]
        stop = cell | DROPS if symbol == HOLE else stop
        rolls[offset(cell * MOVES + move)] = stop
        stop = cell - step if symbol == WALL else stop
        cell -= step


@inline
def _lay_row(grid: U8, width: int, rolls: U16, row: int) -> None:
    _lay_line(grid, rolls, LEFT, row * width, -1, width)
    _lay_line(grid, rolls, RIGHT, row * width + width - 1, 1, width)


@inline
def _lay_column(grid: U8, width: int, rolls: U16, column: int) -> None:
    height = len(grid) // width
    _lay_line(grid, rolls, UP, column, -width, height)
    _lay_line(grid, rolls, DOWN, len(grid) - width + column, width, height)


@inline
def repaint(grid: U8, width: int, rolls: U16, cell: int, symbol: int) -> None:
    """Change one cell, and the rolls of its row and its column."""
    grid[cell] = symbol
    _lay_row(grid, width, rolls, cell // width)
    _lay_column(grid, width, rolls, cell % width)


@kernel
def lay_rolls(grid: U8, width: int, rolls: U16) -> None:
    for row in range(len(grid) // width):
        _lay_row(grid, width, rolls, row)
    for column in range(width):
        _lay_column(grid, width, rolls, column)
