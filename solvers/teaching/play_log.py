"""The log of how a player went through one level. `resources/player/play_log.js` writes it too.

A log is a string with a character for each event: the letter of a move, or one of the three below.
It only grows, so of two logs of one player the longer is the later.
"""

from enum import Enum, auto

TAKE_BACK, HINT, NEW_ATTEMPT = "<", "?", "!"
MAX_LOG = 20_000
"""The events that are recorded for one level. Later ones are not."""


class PlayerAction(Enum):
    MOVE = auto()
    UNDO = auto()
    REDO = auto()
    RESTART = auto()
    HINT = auto()


def extend_log(log: str, action: PlayerAction, before: str, after: str) -> str:
    """The log once an action has changed the moves on the board from `before` to `after`."""
    if len(log) >= MAX_LOG or (before == after and action is not PlayerAction.HINT):
        return log
    if action is PlayerAction.UNDO and not before and _moves_on_board(log[:-1]) == after:
        log, before = log.removesuffix(NEW_ATTEMPT), after  # the restart is taken back
    if _moves_on_board(log) != before:  # the level was opened afresh, or played before any log
        log = _with_new_attempt(log) + before
    if action is PlayerAction.HINT:
        log = log.removesuffix(HINT) + HINT
    elif action in (PlayerAction.RESTART, PlayerAction.REDO) and not after:
        log = _with_new_attempt(log)
    else:
        kept = shared_length(before, after)
        log += TAKE_BACK * (len(before) - kept) + after[kept:]
    return log[:MAX_LOG]


def split_attempts(log: str) -> list[str]:
    """The events of each attempt."""
    return [events for events in log.split(NEW_ATTEMPT) if events]


def log_age(log: str) -> tuple[int, int]:
    """A key that sorts one player's logs of a level from the earliest to the latest."""
    return len(log.rstrip(NEW_ATTEMPT)), len(log)


def shared_length(first: str, second: str) -> int:
    """For how many moves two runs agree."""
    differences = (n for n, (a, b) in enumerate(zip(first, second, strict=False)) if a != b)
    return next(differences, min(len(first), len(second)))


def _with_new_attempt(log: str) -> str:
    return log and log.removesuffix(NEW_ATTEMPT) + NEW_ATTEMPT


def _moves_on_board(log: str) -> str:
    """The moves that are on the board at the end of a log."""
    moves: list[str] = []
    for event in log.rpartition(NEW_ATTEMPT)[2].replace(HINT, ""):
        if event == TAKE_BACK:
            del moves[-1:]
        else:
            moves.append(event)
    return "".join(moves)
