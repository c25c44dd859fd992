"""The immutable board, and its cells."""

from collections.abc import Iterable, Iterator, Mapping
from dataclasses import dataclass

from solvers.base.messages import InputError, Message

MAX_SIDE = 128

Cell = tuple[int, int]
"""(row, column), from 0."""


@dataclass(frozen=True, init=False, slots=True)
class Board:
    """A rectangle of symbols. A row is a string, one character a cell."""

    rows: tuple[str, ...]

    def __init__(self, rows: Iterable[str]) -> None:
        if isinstance(rows, str):
            raise TypeError("a board is a list of rows, not one string")
        object.__setattr__(self, "rows", tuple(rows))
        _check_shape(self.rows)

    @property
    def height(self) -> int:
        return len(self.rows)

    @property
    def width(self) -> int:
        return len(self.rows[0])

    def __getitem__(self, cell: Cell) -> str:
        return self.rows[cell[0]][cell[1]]

    def __contains__(self, cell: Cell) -> bool:
        return 0 <= cell[0] < len(self.rows) and 0 <= cell[1] < len(self.rows[0])

    def __str__(self) -> str:
        return "\n".join(self.rows)

    def cells(self) -> Iterator[Cell]:
        """Every cell, in reading order."""
        return ((row, column) for row in range(self.height) for column in range(self.width))

    def border(self) -> list[Cell]:
        """The outermost cells, in reading order."""
        across = {(row, column) for row in (0, self.height - 1) for column in range(self.width)}
        down = {(row, column) for row in range(self.height) for column in (0, self.width - 1)}
        return sorted(across | down)

    def neighbours(self, cell: Cell) -> list[Cell]:
        """The cells of the board that share a side with one: up, down, left and right."""
        row, column = cell
        sides = (row - 1, column), (row + 1, column), (row, column - 1), (row, column + 1)
        return [near for near in sides if near in self]

    def find(self, symbols: str) -> tuple[Cell, ...]:
        """The cells that hold any of `symbols`, in reading order."""
        text, width, found = "".join(self.rows), self.width, []
        for symbol in symbols:
            index = -1
            while (index := text.find(symbol, index + 1)) >= 0:
                found.append(divmod(index, width))
        return tuple(sorted(found))

    def with_cells(self, changes: Mapping[Cell, str]) -> "Board":
        """A copy with other symbols in some cells. It shares the unchanged rows."""
        rows = list(self.rows)
        for (row, column), symbol in changes.items():
            if not (0 <= row < len(rows) and 0 <= column < len(rows[0]) and len(symbol) == 1):
                raise ValueError(f"cannot put {symbol!r} at {(row, column)}")
            rows[row] = rows[row][:column] + symbol + rows[row][column + 1 :]
        return _unchecked_board(tuple(rows))

    def with_cell(self, cell: Cell, symbol: str) -> "Board":
        """A faster `with_cells` for one cell, which must be on the board."""
        rows, (row, column) = list(self.rows), cell
        rows[row] = f"{rows[row][:column]}{symbol}{rows[row][column + 1 :]}"
        return _unchecked_board(tuple(rows))


def cells_between(one: Cell, other: Cell) -> int:
    """The number of steps from one cell to another, along rows and columns."""
    return abs(other[0] - one[0]) + abs(other[1] - one[1])


def _unchecked_board(rows: tuple[str, ...]) -> Board:
    """A board whose shape is known to be good. A long replay makes thousands of these."""
    board = object.__new__(Board)
    object.__setattr__(board, "rows", rows)
    return board


def _check_shape(rows: tuple[str, ...]) -> None:
    if not rows or not rows[0]:
        raise InputError(Message("a board needs at least one cell"))
    width = len(rows[0])
    if len(rows) > MAX_SIDE or width > MAX_SIDE:
        raise InputError(
            Message(
                "the board is {height}×{width}, and the limit is {limit}×{limit}",
                height=len(rows),
                width=width,
                limit=MAX_SIDE,
            )
        )
    for number, row in enumerate(rows, 1):
        if not isinstance(row, str):
            raise TypeError("a row is a string, one character a cell")
        if len(row) != width:
            raise InputError(
                Message(
                    "row {row} has {n} {n:cell|cells}, not {width}",
                    row=number,
                    n=len(row),
                    width=width,
                )
            )
