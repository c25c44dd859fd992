"""The tiles of a kind, and the editing rules that follow from them."""

from collections import Counter
from collections.abc import Iterable, Iterator, Sequence
from functools import cached_property

from solvers.base.board import Board, Cell
from solvers.base.messages import Message, counted, one_of
from solvers.base.moves import Direction
from solvers.base.results import Problem
from solvers.puzzle.tiles import Tile


class Tileset:
    """Looks up tiles, paints and drags them on boards, and checks that a level has its pieces."""

    tiles: tuple[Tile, ...]

    @cached_property
    def tile(self) -> dict[str, Tile]:
        """The tiles by symbol."""
        return {tile.symbol: tile for tile in self.tiles}

    @cached_property
    def palette(self) -> dict[int, Tile]:
        """The entries of the palette by key. Of tiles that share a key, it has the first."""
        keys = dict.fromkeys(tile.key for tile in self.tiles)
        return {key: next(tile for tile in self.tiles if tile.key == key) for key in keys}

    def rotations(self, symbol: str) -> tuple[Tile, ...]:
        """The tiles that share this one's entry in the palette, itself included."""
        return tuple(tile for tile in self.tiles if tile.key == self.tile[symbol].key)

    def pointing(self, symbol: str, direction: Direction) -> str:
        """The symbol of this tile turned to point in a direction, or the same if it cannot turn."""
        variants = self.rotations(symbol)
        return next((tile.symbol for tile in variants if tile.points is direction), symbol)

    @cached_property
    def empty(self) -> str:
        """What the eraser paints, and what lies under a piece: the first plain floor."""
        return next(tile.symbol for tile in self.tiles if not (tile.wall or tile.piece))

    @cached_property
    def wall(self) -> str | None:
        """The symbol of a wall, if the kind has one."""
        return next((tile.symbol for tile in self.tiles if tile.wall), None)

    @cached_property
    def default_brush(self) -> str:
        return self.wall or next(symbol for symbol in self.tile if symbol != self.empty)

    @cached_property
    def pieces(self) -> tuple[Tile, ...]:
        """The tiles that are pieces, leaving out stacked ones such as a box on a goal."""
        return tuple(tile for tile in self.tiles if tile.piece and not tile.under)

    @cached_property
    def primary_symbols(self) -> str:
        """The symbols of the primary pieces, whose paths are numbered."""
        return "".join(tile.symbol for tile in self.tiles if tile.mover and tile.mover.is_primary)

    @cached_property
    def special_symbols(self) -> str:
        """The symbols of the pieces and special tiles: all but the plain wall and floor."""
        return "".join(symbol for symbol in self.tile if symbol not in (self.wall, self.empty))

    def beneath(self, symbol: str) -> str:
        """What a cell holds once its top tile is gone."""
        return self.tile[symbol].under or self.empty

    def min_count(self, piece: Tile) -> int:
        """How many of a piece the smallest level has. Every level has a primary piece."""
        least = max(tile.least for tile in self.same_count_group(piece))
        return max(least, int(piece.symbol == self.primary_symbols[:1]))

    def same_count_group(self, piece: Tile) -> list[Tile]:
        """The pieces that a level must have in the same number as this one, itself included."""
        group = [piece]
        for tile in group:
            group += (
                other
                for other in self.pieces
                if other not in group
                and (tile.as_many_as == other.symbol or other.as_many_as == tile.symbol)
            )
        return group

    def find(self, board: Board, piece: str) -> tuple[Cell, ...]:
        """The cells that hold a piece: alone, on another tile or under one."""
        return board.find("".join(tile.symbol for tile in self.tiles if piece in tile.layers))

    def find_any_rotation(self, board: Board, entry: Tile) -> tuple[Cell, ...]:
        """The cells that hold a tile of the palette, however it is turned."""
        return board.find("".join(tile.symbol for tile in self.rotations(entry.symbol)))

    def open_area(self, board: Board, starts: Iterable[Cell]) -> set[Cell]:
        """The cells that no wall separates from any of `starts`, by flood fill."""
        queue = list(starts)
        area = set(queue)
        for cell in queue:
            for near in board.neighbours(cell):
                if near not in area and not self.tile[board[near]].wall:
                    area.add(near)
                    queue.append(near)
        return area

    def count_contents(self, board: Board) -> Counter[str]:
        """Count the pieces and the optional tiles. All rotations of a tile count as one."""
        extras = (tile for tile in self.palette.values() if tile.extra and not tile.piece)
        counts = self.count_pieces(board)
        counts.update({tile.symbol: len(self.find_any_rotation(board, tile)) for tile in extras})
        return counts

    def count_pieces(self, board: Board) -> Counter[str]:
        return Counter({tile.symbol: len(self.find(board, tile.symbol)) for tile in self.pieces})

    def paint(self, board: Board, cells: Sequence[Cell], symbol: str) -> Board:
        """Paint `cells` as a brush does: like `put`, but tiles that can share a cell are merged."""
        return self.put(board, cells, symbol, merge=symbol != self.empty)

    def put(
        self, board: Board, cells: Sequence[Cell], symbol: str, *, merge: bool = False
    ) -> Board:
        """Set `cells` to a symbol. A piece that a level has only one of moves to the last."""
        top = self.tile[symbol].layers[0]
        if self.tile[top].most == 1 and cells:
            left = {
                cell: self.tile[board[cell]].layers.replace(top, "") or self.empty
                for cell in self.find(board, top)
            }
            board, cells = board.with_cells(left), cells[-1:]
        if merge and symbol == top and self._stacks:
            return board.with_cells({c: self.stacked_symbol(symbol, board[c]) for c in cells})
        return board.with_cells(dict.fromkeys(cells, symbol))

    def move_piece(self, board: Board, start: Cell, end: Cell) -> Board:
        """Move the top piece of one cell to another, as a drag does."""
        return self.paint(self.remove_top(board, start), [end], self.tile[board[start]].layers[0])

    def remove_top(self, board: Board, cell: Cell) -> Board:
        return board.with_cells({cell: self.beneath(board[cell])})

    def stacked_symbol(self, dragged: str, there: str) -> str:
        """The symbol of a cell that holds `there`, once a tile is dragged or painted onto it.

        The two share the cell if some tile stands for both. Otherwise the new tile replaces it.
        """
        piece, layers = self.tile[dragged].layers[0], self.tile[there].layers
        return self._stacks.get(piece + layers[-1]) or self._stacks.get(layers[0] + piece) or piece

    @cached_property
    def _stacks(self) -> dict[str, str]:
        """The symbols of the tiles that stand for two, by their layers."""
        return {tile.layers: tile.symbol for tile in self.tiles if tile.under}

    def blank_board(self, height: int, width: int) -> Board:
        """The board of a new level: a wall ring if there is space, and its pieces in a row."""
        board = Board([self.empty * width] * height)
        needed = "".join(tile.symbol * self.min_count(tile) for tile in self.pieces)
        inside = sorted(set(board.cells()).difference(board.border()))
        if self.wall and len(inside) >= max(len(needed), 1):
            walls = dict.fromkeys(board.border(), self.wall)
            return board.with_cells(walls | dict(zip(inside, needed, strict=False)))
        return board.with_cells(dict(zip(board.cells(), needed, strict=False)))

    def problems(self, board: Board) -> tuple[Problem, ...]:
        """The reasons why a board is not playable. Rules and searches need a board with none."""
        found = tuple(self._count_problems(board))
        if not found and self.primary_symbols and not board.find(self.primary_symbols):
            name = self.tile[self.primary_symbols[0]].name
            return (Problem("too_few", Message("There is no {tile:lower}.", tile=name)),)
        return found

    def _count_problems(self, board: Board) -> Iterator[Problem]:
        for tile in self.pieces:
            cells = self.find(board, tile.symbol)
            arguments = {"tile": tile.name, "n": len(cells)}
            if tile.least and not cells:
                yield Problem("too_few", Message("There is no {tile:lower}.", tile=tile.name))
            elif len(cells) < tile.least:
                few = Message(
                    "{tile}: {n}, and a level needs {least}.", least=tile.least, **arguments
                )
                yield Problem("too_few", few, cells)
            elif tile.most is not None and len(cells) > tile.most:
                many = Message("{tile}: {n}, and the limit is {most}.", most=tile.most, **arguments)
                yield Problem("too_many", many, cells)
            elif tile.as_many_as and len(cells) != (m := len(self.find(board, tile.as_many_as))):
                unmatched = _unmatched(tile, len(cells), self.tile[tile.as_many_as], m)
                yield Problem("unmatched", unmatched, cells)


def _unmatched(tile: Tile, count: int, other: Tile, other_count: int) -> Message:
    """Say how to make two counts equal, as in "2 boxes, 1 goal: add a goal"."""
    fewer, more = (tile, other) if count < other_count else (other, tile)
    can_add = fewer.most is None or max(count, other_count) <= fewer.most
    difference, name = abs(count - other_count), (fewer if can_add else more).name
    words = {
        "first": counted(count, tile.name),
        "second": counted(other_count, other.name),
        "some": counted(difference, name) if difference > 1 else one_of(name),
    }
    if can_add:
        return Message("{first}, {second}: add {some}.", **words)
    return Message("{first}, {second}: remove {some}.", **words)
