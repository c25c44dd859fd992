"""The registry of kinds, by the name that packs use. Built-in kinds have their folders here.

A kind can be replaced while the program runs, so keep what depends on one by its `Puzzle`, and
never by its name.
"""

from collections.abc import Mapping
from pathlib import Path

from solvers.base.messages import InputError, Message
from solvers.kinds.marble.kind import Marble
from solvers.kinds.shark.kind import Hunt, Shark
from solvers.kit import loading
from solvers.puzzle.judge import Judge
from solvers.puzzle.puzzle import AnyPuzzle

_SOKOBAN = Path(__file__).parent / "sokoban" / "sokoban.py"

BUILT_IN: tuple[AnyPuzzle, ...] = (Marble(), Shark(), Hunt(), loading.run(loading.read(_SOKOBAN)))

_registered = {puzzle.kind: puzzle for puzzle in BUILT_IN}
KINDS: Mapping[str, AnyPuzzle] = _registered


def register(puzzle: AnyPuzzle) -> None:
    """Add a kind, or put it in the place of one with its name. Work under way keeps the old one."""
    if any(puzzle.kind == ours.kind and puzzle is not ours for ours in BUILT_IN):
        raise InputError(Message("the built-in kind {kind} cannot be replaced", kind=puzzle.kind))
    _registered[puzzle.kind] = puzzle


def unregister(kind: str) -> None:
    if all(kind != ours.kind for ours in BUILT_IN):
        _registered.pop(kind, None)


def judges() -> dict[str, tuple[AnyPuzzle, Judge]]:
    """Every problem of the judge, by its number."""
    return {judge.problem: (puzzle, judge) for puzzle in KINDS.values() for judge in puzzle.judges}


def puzzle_for(kind: str) -> AnyPuzzle:
    if kind not in KINDS:
        raise InputError(
            Message(
                "unknown kind {kind!r}; the kinds are {kinds}", kind=kind, kinds=", ".join(KINDS)
            )
        )
    return KINDS[kind]
