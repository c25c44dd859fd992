import pytest

from solvers.base.results import Result, Status
from solvers.teaching.medals import medal_for


@pytest.mark.parametrize(
    ("best", "length", "medal"),
    [
        (3, 2, "gold"),
        (3, 3, "gold"),
        (3, 4, "silver"),
        (3, 5, "silver"),
        (3, 6, "bronze"),
        (21, 27, "silver"),
        (21, 28, "bronze"),
    ],
)
def test_a_medal_tells_how_near_the_best_a_win_is(best, length, medal):
    assert medal_for(length, Result(Status.SOLVED, "U" * best)) == medal


def test_after_a_search_gave_up_only_a_win_that_is_provably_best_gets_gold():
    answer = Result(Status.GAVE_UP, ruled_out=7)
    assert [medal_for(n, answer) for n in (8, 9, 30)] == ["gold", "silver", "bronze"]
