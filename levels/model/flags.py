"""The flags and numbers that lists of levels show, in the window and on the command line."""

from collections.abc import Iterator, Sequence

from levels.model.checking import refutes_expect
from levels.model.pack import Level
from solvers.base.messages import Message
from solvers.base.results import Result, Status
from solvers.puzzle.metrics import LevelMetrics
from solvers.puzzle.must_use import Breach

ABSENT = "-"
_STATUSES = {
    Status.OVER_LIMIT: Message("Over the limit"),
    Status.UNSOLVABLE: Message("Unsolvable"),
    Status.GAVE_UP: Message("Search gave up"),
    Status.INVALID: Message("Draft"),
}
_LARGE_UNITS = {"T": 1e12, "B": 1e9, "M": 1e6}


def fault_flags(
    level: Level,
    result: Result | None,
    breaches: Sequence[Breach],
    *,
    intended_fails: bool,
    is_duplicate: bool,
) -> Iterator[Message]:
    """The flags for what is wrong with a level. They need its result, and no metrics."""
    if level.expect is not None and result and refutes_expect(level.expect, result):
        answer = level.expect if isinstance(level.expect, int) else _STATUSES[Status(level.expect)]
        yield Message("Expected: {answer}", answer=answer)
    if intended_fails:
        yield Message("Intended fails")
    yield from (breach.title for breach in breaches)
    if is_duplicate:
        yield Message("Duplicate board")


def table_flags(result: Result | None, metrics: LevelMetrics | None) -> Iterator[Message]:
    """The further flags that a table shows: a status other than solved, and needless pieces."""
    if result and result.status in _STATUSES:
        yield Message("Not proved") if result.is_unproved else _STATUSES[result.status]
    if metrics and metrics.needless:
        yield Message("{n} needless {n:tile|tiles}", n=len(metrics.needless))


def count_text(count: float | None) -> str:
    """A count for a table's cell. Millions, billions and trillions are written like 7.1M."""
    if count is None:
        return ABSENT
    rounded = float(f"{count:.2g}")
    if rounded >= 1000 * _LARGE_UNITS["T"]:
        return "999T+"
    large = (f"{rounded / size:g}{unit}" for unit, size in _LARGE_UNITS.items() if rounded >= size)
    return next(large, f"{count:,.0f}")


def solutions_message(count: float | None) -> Message:
    """How many shortest solutions a level has."""
    if count == 1:
        return Message("Unique solution")
    return (
        Message("{n} solutions", n=count_text(count)) if count else Message("Solutions not counted")
    )


def difficulty_text(difficulty: float | None) -> str:
    is_small = difficulty is not None and difficulty < 100
    return f"{difficulty:.1f}" if is_small else count_text(difficulty)


def share_text(share: float | None) -> str:
    """A fraction as a percentage. It is never rounded to 0% or 100%."""
    if share is None:
        return ABSENT
    return f"{share if share in (0, 1) else min(max(share, 0.01), 0.99):.0%}"
