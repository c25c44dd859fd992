"""A placeholder for a designer's kind that is missing, or that lacks some of a level's symbols.

Such a level can then be listed, drawn and saved like any draft. It is never solved or played.
"""

from functools import lru_cache
from pathlib import Path
from typing import NoReturn

from solvers import kit
from solvers.base.board import Board
from solvers.base.messages import Message
from solvers.base.moves import ACTION_LETTER, DIRECTIONS, ActionMove, Move
from solvers.base.results import Problem
from solvers.kinds import BUILT_IN, KINDS
from solvers.kit.pictures import picture_of
from solvers.puzzle.puzzle import AnyPuzzle, Puzzle
from solvers.puzzle.tiles import Tile

BUILT_IN_NAMES = frozenset(puzzle.kind for puzzle in BUILT_IN)
"""Compare kinds with these names, since the window may replace a built-in kind's object."""

_NO_KEY = -1
_GREYS = ("#e9ebef", "#dde1e8", "#d0d6df", "#c3cad6")


class MissingKind(Puzzle[None]):
    """A kind with no rules. It has the real kind's tiles, if any, and grey ones for the rest."""

    alphabet = DIRECTIONS | {ACTION_LETTER: ActionMove(Message.verbatim(ACTION_LETTER))}
    """The real kind may have a fifth move, and its levels an intended solution with it."""

    def __init__(
        self, kind: str, title: Message, own_tiles: tuple[Tile, ...], unknown_symbols: str
    ) -> None:
        self.kind, self.title, self._unknown_symbols = kind, title, unknown_symbols
        self.is_missing = not own_tiles
        self.tiles = (*own_tiles, *map(_grey_tile, unknown_symbols))
        self.palette = {key: tile for key, tile in self.palette.items() if key != _NO_KEY}

    def problems(self, board: Board) -> tuple[Problem, ...]:
        if self.is_missing:
            needs = Message(
                "This level needs the puzzle type “{kind}”. Put its file, {kind}.py, in the folder "
                "“kinds” of Tiltfin's data folder. Meanwhile the level is kept as it is.",
                kind=self.kind,
            )
            return (Problem("missing_kind", needs),)
        unknown = Message(
            "{kind} has no tile for {symbols}. Paint over these cells, or add the tiles to "
            "its file.",
            kind=self.title,
            symbols=" ".join(f"“{symbol}”" for symbol in self._unknown_symbols),
        )
        return (Problem("unknown_symbol", unknown, board.find(self._unknown_symbols)),)

    def start(self, board: Board) -> NoReturn:
        raise NotImplementedError("a board with problems is not played")

    def step(self, board: Board, state: None, move: Move) -> NoReturn:
        self.start(board)

    def ending(self, board: Board, state: None) -> NoReturn:
        self.start(board)


def puzzle_or_placeholder(kind: str, board: Board) -> AnyPuzzle:
    """The kind of that name, or a `MissingKind` if it is absent or lacks symbols of `board`.

    The same placeholder is returned for as long as the kind and the unknown symbols stay the same.
    """
    puzzle = KINDS.get(kind)
    if puzzle is None:
        return _cached_placeholder(kind, Message.verbatim(kind), (), _symbols(board))
    if kind in BUILT_IN_NAMES:
        return puzzle
    unknown = "".join(symbol for symbol in _symbols(board) if symbol not in puzzle.tile)
    return _cached_placeholder(kind, puzzle.title, puzzle.tiles, unknown) if unknown else puzzle


_cached_placeholder = lru_cache(maxsize=1024)(MissingKind)


@lru_cache(maxsize=64)
def _symbols(board: Board) -> str:
    return "".join(sorted(set().union(*board.rows)))


@lru_cache(maxsize=256)
def _grey_tile(symbol: str) -> Tile:
    grey = "#8f99a8" if symbol == "#" else _GREYS[ord(symbol) % len(_GREYS)]
    svg = picture_of(kit.Tile(symbol, symbol, colour=grey, letter=symbol), Path())
    return Tile(symbol, Message.verbatim(symbol), f"unknown-{ord(symbol)}", _NO_KEY, svg=svg)
