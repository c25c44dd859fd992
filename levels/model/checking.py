"""Checks a level's `expect`, `intended` and `must_use` fields."""

from levels.model.pack import Level
from solvers import api
from solvers.base.control import Control
from solvers.base.messages import Message
from solvers.base.results import Result, Status
from solvers.kit.errors import DraftError
from solvers.puzzle.must_use import Breach
from solvers.puzzle.trace import Trace
from solvers.teaching.intended import review

EXPECTED_STATUSES = (Status.UNSOLVABLE.value, Status.OVER_LIMIT.value)
MAX_UNPROVED, REDUCED_BUDGET = 5, 100_000
"""Once this many of a pack's levels are unproved, others with a solution get a small budget."""


def solve_level(level: Level, control: Control) -> Result:
    """Solve a level within its move limit. One whose kind or symbols are unknown is invalid."""
    if not level.has_rules:
        return level.puzzle.solve_board(level.board, control)
    result = api.solve(level.kind, level.board, level.move_limit, control=control)
    return with_intended(level, result, control)


def with_intended(level: Level, result: Result, control: Control) -> Result:
    """The result, with a winning intended solution as the best so far unless it has a better."""
    if result.status is not Status.GAVE_UP:
        return result
    return result.with_known(winning_intended(level, control))


def winning_intended(level: Level, control: Control) -> str | None:
    """The intended solution, if the level has one that wins within the limit."""
    trace = _intended_trace(level, control)
    return trace.moves if trace and trace.wins(level.move_limit) else None


def expect_value_of(result: Result) -> int | str | None:
    """The value of `expect` that a result would meet, or None if there is none."""
    if result.status is Status.SOLVED:
        return result.length
    return result.status.value if result.status.value in EXPECTED_STATUSES else None


def meets_expect(expect: int | str | None, result: Result) -> bool:
    """Whether a result is as expected. With no `expect`, it must be proved and within the limit."""
    if expect is None:
        return result.status is Status.SOLVED
    return expect == expect_value_of(result)


def refutes_expect(expect: int | str, result: Result) -> bool:
    """Whether a result proves an `expect` wrong. A search that gave up may prove nothing."""
    if result.status is not Status.GAVE_UP:
        return not meets_expect(expect, result)
    if result.length is None:
        return False
    if isinstance(expect, int):
        return not (result.ruled_out or 0) < expect <= result.length
    return expect == Status.UNSOLVABLE


def failing_intended(level: Level, control: Control | None = None) -> Trace | None:
    """The trace of a playable level's intended solution, if that does not win within the limit."""
    trace = _intended_trace(level, control)
    return None if trace and trace.wins(level.move_limit) else trace


def _intended_trace(level: Level, control: Control | None) -> Trace | None:
    if level.intended is None or level.puzzle.problems(level.board):
        return None
    try:
        return api.trace(level.kind, level.board, level.intended, control)
    except DraftError:
        return None


def must_use_breaches(level: Level, control: Control) -> tuple[Breach, ...]:
    """The names in a level's `must_use` that do not hold. None is checked without its rules."""
    if not (level.must_use and level.has_rules):
        return ()
    return api.must_use_breaches(level.kind, level.board, level.must_use, control)


def intended_fault(level: Level, result: Result) -> Message | None:
    """Why the level's intended solution does not win within its limit. A shortcut is no fault."""
    trace = failing_intended(level)
    return review(trace, result, level.move_limit).message if trace else None
