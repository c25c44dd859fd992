"""The default name, move limit and board of a new level."""

import itertools
from collections.abc import Iterator, Sequence
from dataclasses import replace

from editor.base.i18n import tr
from levels import Level
from solvers.kinds import KINDS
from solvers.puzzle.puzzle import AnyPuzzle


def unused_names(levels: Sequence[Level]) -> Iterator[str]:
    """Numbered names for new levels, skipping any that `levels` already have."""
    taken = {level.name for level in levels}
    last_number = sum(not level.spare for level in levels)
    names = (tr("Level {n}", n=n) for n in itertools.count(last_number + 1))
    return (name for name in names if name not in taken)


def unused_name(name: str, levels: Sequence[Level]) -> str:
    """`name`, with the lowest number after it that sets it apart from `levels`, if it needs one."""
    return _first_unused(name, {level.name for level in levels})


def copies_of(originals: Sequence[Level], levels: Sequence[Level]) -> list[Level]:
    """Duplicates that start no chapter, with names that differ from those of `levels`."""
    taken, copies = {level.name for level in levels}, []
    for level in originals:
        taken.add(name := _first_unused(tr("{name} copy", name=level.name), taken))
        copies.append(replace(level.duplicate(), name=name, chapter=""))
    return copies


def _first_unused(name: str, taken: set[str]) -> str:
    names = itertools.chain([name], (f"{name} ({n})" for n in itertools.count(2)))
    return next(each for each in names if each not in taken)


def last_level_of_kind(puzzle: AnyPuzzle, earlier: Sequence[Level]) -> Level | None:
    return next((level for level in reversed(earlier) if level.kind == puzzle.kind), None)


def initial_move_limit(puzzle: AnyPuzzle, earlier: Sequence[Level]) -> int | None:
    """The move limit of the last earlier level of this kind, or else the kind's default."""
    previous = last_level_of_kind(puzzle, earlier)
    return previous.move_limit if previous else puzzle.default_move_limit


def blank_level(like: Level | None) -> Level:
    """The first level of a new pack. It has the kind of `like`, if that is available."""
    puzzle = (like and KINDS.get(like.kind)) or next(iter(KINDS.values()))
    board = puzzle.blank_board(*puzzle.default_size)
    return Level(
        next(unused_names([])), puzzle.kind, board, move_limit=initial_move_limit(puzzle, [])
    )
