"""Finds the level in which players first meet each tile."""

from collections import defaultdict
from collections.abc import Iterable

from levels import Level
from solvers.puzzle.tiles import Tile


def first_appearances(levels: Iterable[Level]) -> dict[int, list[Tile]]:
    """The tiles of the palette that are new in a level, by its id.

    Plain floor and wall are never new, and spares do not count.
    """
    symbols: defaultdict[str, set[str]] = defaultdict(set)
    met: set[tuple[str, int]] = set()
    found = {}
    for level in levels:
        new_symbols = set("".join(level.board.rows)) - symbols[level.kind]
        if level.spare or not new_symbols or not level.has_rules:
            continue
        symbols[level.kind] |= new_symbols
        puzzle = level.puzzle
        layers = {layer for symbol in new_symbols for layer in puzzle.tile[symbol].layers}
        keys = {puzzle.tile[layer].key for layer in layers if layer in puzzle.special_symbols}
        found[level.id] = [puzzle.palette[k] for k in sorted(keys) if (level.kind, k) not in met]
        met.update((level.kind, key) for key in keys)
    return found
