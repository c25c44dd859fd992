"""The kinds of puzzle, by the name that packs use."""

from solvers.base.messages import InputError, Message
from solvers.kinds.marble.kind import Marble
from solvers.kinds.shark.kind import Shark
from solvers.puzzle.puzzle import AnyPuzzle

KINDS: dict[str, AnyPuzzle] = {puzzle.kind: puzzle for puzzle in (Marble(), Shark())}


def puzzle_for(kind: str) -> AnyPuzzle:
    if kind not in KINDS:
        raise InputError(
            Message(
                "unknown kind {kind!r}; the kinds are {kinds}", kind=kind, kinds=", ".join(KINDS)
            )
        )
    return KINDS[kind]
