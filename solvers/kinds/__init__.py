"""The registry of kinds, by the name that packs use. Built-in kinds have their folders here.

A kind can be replaced while the program runs, so key any cache by the `Puzzle` object, and never by
its name.
"""

from collections.abc import Mapping
from pathlib import Path

from solvers.base.messages import InputError, Message
from solvers.kinds.marble.kind import Marble
from solvers.kinds.shark.kind import Hunt, Shark
from solvers.kit import kind_loader
from solvers.puzzle.judge import JudgeProblem
from solvers.puzzle.puzzle import AnyPuzzle

_SOKOBAN = Path(__file__).parent / "sokoban" / "sokoban.py"

BUILT_IN: tuple[AnyPuzzle, ...] = (
    Marble(),
    Shark(),
    Hunt(),
    kind_loader.load_in_process(kind_loader.read_source(_SOKOBAN)),
)

_registered = {puzzle.kind: puzzle for puzzle in BUILT_IN}
KINDS: Mapping[str, AnyPuzzle] = _registered


def register(puzzle: AnyPuzzle) -> None:
    """Add a kind, or replace the one that has its name. Work under way keeps the old one."""
    if any(puzzle.kind == built_in.kind and puzzle is not built_in for built_in in BUILT_IN):
        raise InputError(
            Message("the built-in puzzle type {kind} cannot be replaced", kind=puzzle.kind)
        )
    _registered[puzzle.kind] = puzzle


def unregister(kind: str) -> None:
    if all(kind != built_in.kind for built_in in BUILT_IN):
        _registered.pop(kind, None)


def judge_problems() -> dict[str, tuple[AnyPuzzle, JudgeProblem]]:
    """Every problem of the judge, by its number."""
    return {
        problem.number: (puzzle, problem)
        for puzzle in KINDS.values()
        for problem in puzzle.judge.problems
    }


def puzzle_for(kind: str) -> AnyPuzzle:
    if kind not in KINDS:
        raise InputError(
            Message(
                "unknown kind {kind!r}; the kinds are {kinds}", kind=kind, kinds=", ".join(KINDS)
            )
        )
    return KINDS[kind]
