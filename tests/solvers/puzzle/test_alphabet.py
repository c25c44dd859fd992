"""A kind with a fifth move, through everything that reads a list of moves or a graph."""

import pytest

import levels
from levels.api.reading import read_text
from solvers import Board, Control, api
from solvers.puzzle.insight import InsightInput
from solvers.puzzle.symmetry import ROTATE_RIGHT
from tests.support.kinds import Waiter

GATE = Board(["@_G*"])


@pytest.fixture(autouse=True)
def _waiter(register):
    register(Waiter())


def test_the_fifth_move_comes_last_in_breaking_ties():
    assert api.solve("waiter", GATE).moves == "RARR"
    report = api.insight("waiter", "positions", InsightInput(GATE), Control())
    assert list(report.runs) == ["RARR", "ARRR"]
    assert ROTATE_RIGHT.apply_to_moves("RARR") == "DADD"


def test_the_map_and_the_metrics_use_five_edges_a_position():
    found = api.insight("waiter", "positions", InsightInput(GATE), Control()).position_map
    assert len(found.edges) == 5 * len(found.moves_to_win) == 5 * 6
    assert [found.moves_to(each) for each in found.solution] == ["", "R", "RA", "RAR"]
    assert found.visited("RAR") == list(found.solution)
    (metrics,) = api.metrics_for_all([("waiter", GATE)], Control())
    assert (metrics.positions, metrics.solutions) == (6, 2) and metrics.difficulty > 4


def test_hints_and_pasted_runs_know_the_move():
    assert api.hint("waiter", GATE, "R", Control()).result.moves == "ARR"
    run, comparison = api.compare("waiter", GATE, "wait, right r R", None, Control())
    assert (run.moves, comparison.diverge_at) == ("ARRR", None)
    with pytest.raises(ValueError, match="use U, D, L, R and A"):
        api.compare("waiter", GATE, "RZ", None, Control())


def test_intended_takes_the_letters_of_its_own_kind():
    (level,) = read_text("kind: waiter\nintended: rarr\ngrid: '@_G*'").pack.levels
    assert level.intended == "RARR"
    with pytest.raises(levels.LevelError, match="the letters U, D, L and R, not 'RA'"):
        read_text("intended: RA\ngrid: R.O")
