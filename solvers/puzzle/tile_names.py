"""The names by which packs and the command line refer to tiles, such as `blue` and `one-way`."""

import re
import unicodedata

from solvers.base.messages import InputError, Message
from solvers.puzzle.puzzle import AnyPuzzle
from solvers.puzzle.tiles import Tile


def name_of(tile: Tile) -> str:
    """A tile's short name, or else its name in the palette, in lower case with hyphens."""
    return tile.short_name or _normalise(str(tile.name))


def tiles_named(puzzle: AnyPuzzle, name: str) -> tuple[Tile, ...]:
    """The tiles that a name stands for, however it is spelled. Rotations share their name."""
    wanted = _normalise(name)
    return tuple(t for t in puzzle.tiles if wanted in (name_of(t), _normalise(str(t.name))))


def require_tiles(puzzle: AnyPuzzle, name: str) -> tuple[Tile, ...]:
    """Like `tiles_named`, but raise InputError if the kind has no such tile."""
    if tiles := tiles_named(puzzle, name):
        return tiles
    names = ", ".join(dict.fromkeys(map(name_of, puzzle.tiles)))
    raise InputError(
        Message(
            "there is no tile “{name}” in {kind}, which has: {names}",
            name=name,
            kind=puzzle.title,
            names=names,
        )
    )


def _normalise(name: str) -> str:
    text = unicodedata.normalize("NFKC", name).lower().strip()
    return "-".join(re.findall(r"[^\W_]+", text)) or text
