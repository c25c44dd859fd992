"""Checks a level's `must_use`: it must not be winnable once every tile of a name is taken off."""

from collections.abc import Sequence
from typing import NamedTuple

from solvers.base.board import Board
from solvers.base.control import Control
from solvers.base.messages import InputError, Message
from solvers.base.results import Status
from solvers.puzzle.puzzle import AnyPuzzle
from solvers.puzzle.tile_names import name_of, require_tiles
from solvers.puzzle.tiles import Tile


class Breach(NamedTuple):
    """A name in `must_use` that does not hold, or is not known to. `cause` is a clause."""

    name: str
    cause: Message
    is_proved: bool = True
    """False if the search gave up."""
    tile: Message | None = None
    """The tile's name in the palette, if the kind has it."""
    board: Board | None = None
    moves: str | None = None
    """A solution of `board`, which is the level without the tile."""

    @property
    def message(self) -> Message:
        return Message("{cause:capital}.", cause=self.cause)

    @property
    def title(self) -> Message:
        """The breach in a few words, for a list."""
        if self.tile is None:
            return Message("No tile “{name}”", name=self.name)
        if self.is_proved:
            return Message("{tile} not needed", tile=self.tile)
        return Message("{tile} may not be needed", tile=self.tile)


def find_breaches(
    puzzle: AnyPuzzle, board: Board, names: Sequence[str], control: Control
) -> tuple[Breach, ...]:
    """One breach for each tile that the level is not proved to need, the proved ones first.

    Move limits play no part. A draft is checked only for names that its kind lacks.
    """
    breaches, checked = [], set()
    for name in dict.fromkeys(names):
        try:
            tiles = require_tiles(puzzle, name)
        except InputError as error:
            breaches.append(Breach(name, error.message))
            continue
        if tiles not in checked and not puzzle.problems(board):
            checked.add(tiles)
            if breach := _check_tiles(puzzle, board, tiles, control):
                breaches.append(breach)
    return tuple(sorted(breaches, key=lambda breach: not breach.is_proved))


def without_tiles(puzzle: AnyPuzzle, board: Board, tiles: Sequence[Tile]) -> Board:
    """The board with all of these tiles taken off. What lay on or under one stays."""
    removed = {tile.symbol for tile in tiles}
    left = {
        tile.symbol: "".join(layer for layer in tile.layers if layer not in removed)
        for tile in puzzle.tiles
        if not removed.isdisjoint(tile.layers)
    }
    table = {ord(symbol): left.get(symbol) or puzzle.empty for symbol in removed.union(left)}
    return Board(row.translate(table) for row in board.rows)


def tiles_to_offer(puzzle: AnyPuzzle) -> list[Tile]:
    """The tiles of the palette that some levels need and others do not."""
    offered = {
        name_of(tile): tile
        for tile in puzzle.palette.values()
        if tile.symbol in puzzle.special_symbols
        and not (tile.under or tile.never_needed or puzzle.min_count(tile))
    }
    return list(offered.values())


def _check_tiles(
    puzzle: AnyPuzzle, board: Board, tiles: Sequence[Tile], control: Control
) -> Breach | None:
    """Solve the level without the tiles. If that leaves a draft, there is no win and no breach."""
    name, tile, without = name_of(tiles[0]), tiles[0].name, without_tiles(puzzle, board, tiles)
    result = puzzle.solve_board(without, control)
    if result.moves is None:
        if result.status is not Status.GAVE_UP:
            return None
        cause = Message("the search for a win without the {tile:lower} gave up", tile=tile)
        return Breach(name, cause, is_proved=False, tile=tile)
    if without == board and tiles[0].symbol != puzzle.empty:
        return Breach(name, Message("the level has no {tile:lower}", tile=tile), tile=tile)
    cause = Message(
        "it can be won without the {tile:lower}, in {length}",
        tile=tile,
        length=puzzle.wording.length(len(result.moves)),
    )
    return Breach(name, cause, tile=tile, board=without, moves=result.moves)
