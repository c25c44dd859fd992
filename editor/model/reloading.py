"""Recognises the levels of an open pack in a new reading of its file."""

from collections.abc import Callable, Sequence
from dataclasses import replace

from levels import Level

_KEYS: tuple[Callable[[Level], object], ...] = (
    lambda level: (level.name, level.board),
    lambda level: level.board,
    lambda level: level.name,
)


def with_old_ids(old: Sequence[Level], new: Sequence[Level]) -> list[Level]:
    """`new`, each with the id of an old level that has its name and board, or else either."""
    old_ids: dict[int, int] = {}
    """By the id of the new level."""
    for key in _KEYS:
        taken, candidates = set(old_ids.values()), dict[object, list[int]]()
        for level in reversed(old):
            if level.id not in taken:
                candidates.setdefault(key(level), []).append(level.id)
        for level in new:
            if level.id not in old_ids and (matches := candidates.get(key(level))):
                old_ids[level.id] = matches.pop()
    return [replace(level, id=old_ids.get(level.id, level.id)) for level in new]
