"""Checks that the designer's intended solution still wins, and has no shortcut."""

from typing import NamedTuple

from solvers.base.messages import Message
from solvers.base.results import Result
from solvers.puzzle.rules import Ending
from solvers.puzzle.trace import Trace
from solvers.teaching.tutor import why_not_won


class Review(NamedTuple):
    """Whether the intended solution is still valid, and a sentence that says why."""

    holds: bool
    message: Message
    has_shortcut: bool = False


def review(intended: Trace, best: Result, move_limit: int | None) -> Review:
    """Check the trace of the intended solution against `best`, the result for the same board."""
    puzzle, length = intended.puzzle, len(intended.moves)
    if intended.ending is Ending.LOST:
        reason = _describe_loss(intended)
    elif intended.ending is Ending.WON and intended.unplayed:
        too_long = Message(
            "The intended solution is too long: the game is over after move {n} of its {total}.",
            n=length,
            total=length + len(intended.unplayed),
        )
        return Review(False, too_long)
    elif not intended.wins():
        reason = why_not_won(intended, Message("It ends at move {n} with no win.", n=length))
    elif not intended.wins(move_limit):
        reason = Message("Move {n} is past the limit.", n=(move_limit or 0) + 1)
    elif best.length is not None and best.length < length:
        shortcut = Message(
            "There is a shortcut: {best}, drawn here, against the intended {intended}.",
            best=puzzle.wording.length(best.length),
            intended=puzzle.wording.length(length),
        )
        return Review(False, shortcut, has_shortcut=True)
    else:
        wins = Message(
            "The intended solution wins in {length}.", length=puzzle.wording.length(length)
        )
        return Review(True, wins)
    return Review(False, Message("The intended solution no longer wins. {fault}", fault=reason))


def _describe_loss(trace: Trace) -> Message:
    loss, frames = Message("It loses at move {n}.", n=len(trace.moves)), trace.frames[-2:]
    if event := trace.puzzle.wording.event(trace.board, frames[0].state, frames[-1].state):
        why = Message("On the last move {event}.", event=event)
        return Message("{loss} {why}", loss=loss, why=why)
    return loss
