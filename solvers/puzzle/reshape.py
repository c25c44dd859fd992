"""Changes to a board's shape: resizing, cropping, pasting, and adding or deleting rows."""

from collections import defaultdict
from typing import NamedTuple

from solvers.base.board import Board, Cell
from solvers.puzzle.puzzle import AnyPuzzle
from solvers.puzzle.symmetry import transpose
from solvers.puzzle.tileset import Tileset

Anchor = tuple[int, int]
"""What stays put in a resize, down and across: 0 the start, 1 the middle, 2 the end."""


class Region(NamedTuple):
    """A rectangle of cells, which may reach past the board."""

    top: int
    left: int
    height: int
    width: int

    @classmethod
    def spanning(cls, one: Cell, other: Cell) -> "Region":
        """The smallest region that contains two cells."""
        (top, bottom), (left, right) = sorted((one[0], other[0])), sorted((one[1], other[1]))
        return cls(top, left, bottom - top + 1, right - left + 1)

    @classmethod
    def of(cls, board: Board, corner: Cell = (0, 0)) -> "Region":
        """The region that a board covers when its top left cell is at `corner`."""
        return cls(*corner, board.height, board.width)

    @property
    def corner(self) -> Cell:
        return self.top, self.left

    def contains(self, cell: Cell) -> bool:
        return 0 <= cell[0] - self.top < self.height and 0 <= cell[1] - self.left < self.width

    def cells(self) -> list[Cell]:
        columns = range(self.left, self.left + self.width)
        return [
            (row, column) for row in range(self.top, self.top + self.height) for column in columns
        ]

    def clipped_to(self, board: Board) -> "Region | None":
        """The part that lies on the board."""
        top, left = max(self.top, 0), max(self.left, 0)
        height = min(self.top + self.height, board.height) - top
        width = min(self.left + self.width, board.width) - left
        return Region(top, left, height, width) if height > 0 and width > 0 else None


class Resized(NamedTuple):
    """A resized board. `kept` is the part of the old one in it, and `lost` the pieces cut off."""

    board: Board
    kept: Region
    lost: tuple[Cell, ...]


def crop(board: Board, region: Region) -> Board:
    rows = board.rows[region.top : region.top + region.height]
    return Board(row[region.left : region.left + region.width] for row in rows)


def crop_to_content(tileset: Tileset, board: Board) -> Board:
    """Cut off the outer rows and columns that hold nothing.

    Floor that is connected to a piece or a special tile is kept, with the walls around it. In a
    kind that has no walls, only the cells that are not empty count.
    """
    content = board.find(tileset.special_symbols)
    if not content:
        return board
    margin = int(tileset.wall is not None)
    rows, columns = zip(*(tileset.open_area(board, content) if margin else content), strict=True)
    first = max(min(rows) - margin, 0), max(min(columns) - margin, 0)
    return crop(board, Region.spanning(first, (max(rows) + margin, max(columns) + margin)))


def stamp(tileset: Tileset, board: Board, fragment: Board, corner: Cell) -> Board:
    """Copy a fragment onto the board, cell for cell. What hangs over the edge is left out."""
    cells = defaultdict(list)
    for row, column in fragment.cells():
        if (cell := (corner[0] + row, corner[1] + column)) in board:
            cells[fragment[row, column]].append(cell)
    for symbol, places in cells.items():
        board = tileset.put(board, places, symbol)
    return board


def has_wall_ring(tileset: Tileset, board: Board) -> bool:
    """Whether every border cell is a wall, with at least one cell inside."""
    has_inside = min(board.height, board.width) > 2
    return has_inside and all(board[cell] == tileset.wall for cell in board.border())


def wall_ring(tileset: Tileset, board: Board) -> set[Cell]:
    """The cells of the wall ring, if the board has a whole one."""
    return set(board.border()) if has_wall_ring(tileset, board) else set()


def outer_walls(puzzle: AnyPuzzle, board: Board) -> set[Cell]:
    """The walls that close a level in: its ring, or those between it and the floor outside."""
    if not (outside := puzzle.outside(board)):
        return wall_ring(puzzle, board)
    around = (Region(row - 1, column - 1, 3, 3) for row, column in outside)
    cells = {cell for square in around for cell in square.cells()}.union(board.border())
    return {cell for cell in cells if cell in board and puzzle.tile[board[cell]].wall}


def add_wall_ring(symbol: str, board: Board) -> Board:
    wall_row = symbol * (board.width + 2)
    return Board([wall_row, *(symbol + row + symbol for row in board.rows), wall_row])


def resize(tileset: Tileset, board: Board, height: int, width: int, anchor: Anchor) -> Resized:
    """Crop or pad a board. A wall ring stays a ring if there is space: its inside is resized."""
    inset = int(has_wall_ring(tileset, board) and min(height, width) > 2)
    inside = Region(inset, inset, board.height - 2 * inset, board.width - 2 * inset)
    kept = Region(
        inset + int((board.height - height) * anchor[0] / 2),
        inset + int((board.width - width) * anchor[1] / 2),
        height - 2 * inset,
        width - 2 * inset,
    )
    symbols = "".join(
        board[cell] if inside.contains(cell) else tileset.empty for cell in kept.cells()
    )
    resized = Board(symbols[at : at + kept.width] for at in range(0, len(symbols), kept.width))
    if inset and tileset.wall:
        resized = add_wall_ring(tileset.wall, resized)
    pieces = board.find("".join(tile.symbol for tile in tileset.tiles if tile.piece))
    return Resized(resized, kept, tuple(cell for cell in pieces if not kept.contains(cell)))


def insert_row(tileset: Tileset, board: Board, index: int) -> Board:
    """Insert an empty row before row `index`, or as near to it as keeps a wall ring unbroken."""
    row = tileset.empty * board.width
    if has_wall_ring(tileset, board):
        index = min(max(index, 1), board.height - 1)
        row = f"{tileset.wall}{row[2:]}{tileset.wall}"
    return Board([*board.rows[:index], row, *board.rows[index:]])


def insert_column(tileset: Tileset, board: Board, index: int) -> Board:
    return transpose(insert_row(tileset, transpose(board), index))


def delete_row(board: Board, index: int) -> Board:
    return Board(board.rows[:index] + board.rows[index + 1 :])


def delete_column(board: Board, index: int) -> Board:
    return transpose(delete_row(transpose(board), index))
