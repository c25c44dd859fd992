"""What a level's `expect` says of a result."""

from solvers.base.results import Result, Status

EXPECTED_STATUSES = (Status.UNSOLVABLE.value, Status.OVER_LIMIT.value)


def expectation(result: Result) -> int | str | None:
    """The `expect` that would hold for a result. None if none can."""
    if result.status is Status.SOLVED:
        return result.length
    return result.status.value if result.status.value in EXPECTED_STATUSES else None


def meets(expect: int | str | None, result: Result) -> bool:
    """Whether a result is as expected. With no `expect`, any solution within the limit will do."""
    if expect is None:
        return result.status is Status.SOLVED
    return expect == expectation(result)


def refutes(expect: int | str, result: Result) -> bool:
    """Whether a result shows that an `expect` is wrong. One that gave up may show nothing."""
    if result.status is not Status.GAVE_UP:
        return not meets(expect, result)
    if result.length is None:
        return False
    if isinstance(expect, int):
        return not (result.ruled_out or 0) < expect <= result.length
    return expect == Status.UNSOLVABLE
