"""A designer's `at_least`, `flaws` and `dead_cells`, and What If in several child processes."""

import threading

import pytest

from solvers import Board, Control, Status, api, solve, what_if
from solvers.analysis import what_if_insight
from solvers.kit import client
from solvers.kit.errors import KindError
from solvers.puzzle.insight import InsightInput
from tests.benchmarks.own_what_if import BOARD, in_one_child
from tests.support.designs import in_step, line_of

ENDING = "    # Won, lost, or None while the game goes on.\n"
SMALL = Board(["P..*", ".#..", "*..*"])


def member(signature, value):
    """The change that gives the starter one more method."""
    return ENDING, f"    def {signature}:\n        return {value}\n\n{ENDING}"


def bound(value):
    return member("at_least(self, state)", value)


def test_a_bound_gives_a_solution_first_and_then_the_same_answer(host):
    host()
    plain, small_budget = solve("stars", BOARD), Control(max_positions=1500)
    assert solve("stars", BOARD, control=small_budget).moves is None
    host(*bound("len(state[1])"))
    found = []
    early = solve("stars", BOARD, 5, control=small_budget, on_partial=found.append)
    assert early.is_unproved and early.moves == found[-1].moves
    assert early.ruled_out < plain.length <= early.length
    assert api.trace("stars", BOARD, early.moves).wins()
    assert solve("stars", BOARD) == plain


@pytest.mark.parametrize(
    ("change", "method", "words"),
    [
        (bound("3 * len(state[1])"), "at_least", "never too high"),
        (bound("float('inf')"), "at_least", "gives inf"),
        (bound("float('nan')"), "at_least", "at_least returned nan"),
        (bound("None"), "at_least", "at_least returned None"),
        (member("flaws(self)", "{(0, 0): 'No.'}"), "flaws", "can be won"),
        (member("flaws(self)", "'No.'"), "flaws", "flaws returned"),
        (member("dead_cells(self)", "[(99, 0)]"), "dead_cells", "no cell of the board"),
        (member("dead_cells(self)", "None"), "dead_cells", "dead_cells returned None"),
    ],
)
def test_the_check_points_at_an_aid_that_is_wrong(host, change, method, words):
    file = host(*change)
    ((error, _, _),) = api.check_kind("stars", [], Control()).violations
    assert error.line == line_of(file, f"def {method}")
    assert words in str(error.message)


def test_the_check_accepts_a_true_bound(host):
    host(*bound("len(state[1])"))
    assert not api.check_kind("stars", [BOARD], Control()).violations


def test_a_search_explains_a_bound_that_is_no_number(host):
    host(*bound("'far'"))
    with pytest.raises(KindError, match="at_least returned 'far'"):
        solve("stars", SMALL)


def test_a_flaw_is_told_with_its_place_and_no_search(host):
    host(*member("flaws(self)", "{(2, 3): 'Too {far}.'}"), *in_step("1 / 0"))
    result = solve("stars", SMALL)
    assert (result.status, result.problems) == (Status.UNSOLVABLE, ())
    assert str(result.reason) == "Row 3, column 4: Too {far}."


def test_dead_cells_are_asked_of_a_draft(host):
    host(*member("dead_cells(self)", "self.find(PIT)"))
    assert api.dead_cells("stars", Board(["..O"]), Control()) == {(0, 2)}


def test_what_if_in_several_children_equals_that_in_one(host, monkeypatch):
    host()
    monkeypatch.setattr("solvers.runtime.pool._free_cores", threading.Semaphore(2))
    threads, call = set(), client.call

    def counted(*arguments, **callbacks):
        threads.add(threading.get_ident())
        return call(*arguments, **callbacks)

    monkeypatch.setattr(client, "call", counted)
    assert dict(what_if("stars", SMALL, "#")) == dict(in_one_child("stars", SMALL, "#"))
    assert len(threads) > 1
    level, work = InsightInput(SMALL), what_if_insight.build_report
    for subject in ("#", (0, 3)):
        report = api.what_if_report("stars", level, subject, Control())
        assert report.edits
        assert report == api._dispatch("stars", work, level, subject, control=Control())


def test_a_mistake_in_one_cell_ends_what_if_with_its_line(host):
    file = host(*in_step("1 / (self.at((2, 2)) is not WALL)"))
    with pytest.raises(KindError) as caught:
        what_if("stars", SMALL, "#")
    assert caught.value.line == line_of(file, "1 / (")
