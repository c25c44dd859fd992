"""The kinds of puzzle, by the name that packs use."""

from solvers.marble.kind import Marble
from solvers.messages import InputError, Message
from solvers.puzzle import AnyPuzzle
from solvers.shark.kind import Shark

KINDS: dict[str, AnyPuzzle] = {puzzle.kind: puzzle for puzzle in (Marble(), Shark())}


def puzzle_for(kind: str) -> AnyPuzzle:
    if kind not in KINDS:
        raise InputError(
            Message(
                "unknown kind {kind!r}; the kinds are {kinds}", kind=kind, kinds=", ".join(KINDS)
            )
        )
    return KINDS[kind]
