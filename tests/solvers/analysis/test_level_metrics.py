"""Difficulty, needless pieces and the other figures of a report."""

import importlib.util
import math

import numpy as np
import pytest

from solvers import Board, Control, api
from solvers.analysis import difficulty
from solvers.generation.request import GeneratorRequest
from solvers.puzzle.insight import InsightInput
from solvers.puzzle.metrics import LevelMetrics
from tests.support import brute
from tests.support.boards import scattered
from tests.support.kinds import Porter, Walker
from tests.support.packs import ENDLESS, SEA

BOARDS = [scattered(seed, 5, 5, "..#", "RRBO") for seed in range(60)]


def assess(rows, kind="marble", **budget):
    return api.metrics_for_all([(kind, Board(rows))], Control(**budget))[0]


def expected_moves(rows):
    """The player's equations, restarts included, solved as they stand."""
    graph = brute.marble_graph(rows)
    left = brute.tilts_to_win(graph)
    live = [position for position in graph if left[position] < math.inf]
    equations = np.eye(len(live))
    for row, position in enumerate(live):
        ends, d = [end for end in graph[position].values() if end != position], left[position]
        weights = [d + 25 * (left.get(end, 0) < d) for end in ends]
        for end, weight in zip(ends, weights, strict=True):
            if end in graph:
                equations[row, live.index(end) if end in live else 0] -= weight / sum(weights)
    return np.linalg.solve(equations, np.ones(len(live)))[0] if live else None


@pytest.fixture(params=["elimination", "iteration"])
def method(request, monkeypatch):
    if request.param == "iteration":
        monkeypatch.setattr(difficulty, "_MAX_WITHOUT_ITERATION", 0)
        monkeypatch.setattr(difficulty, "_MAX_FOR_ELIMINATION", 0)


def test_difficulty_solves_the_equations_of_the_player(method):
    found = [assess(board.rows).difficulty for board in BOARDS]
    expected = [expected_moves(board.rows) for board in BOARDS]
    assert found == [each and pytest.approx(each, rel=0.005) for each in expected]
    assert 0 < found.count(None) < len(found) - 10


def test_difficulty_is_that_of_the_reference(shared):
    spec = importlib.util.spec_from_file_location("reference", shared / "tools" / "reference.py")
    spec.loader.exec_module(reference := importlib.util.module_from_spec(spec))
    for board in BOARDS[:20]:
        if found := assess(board.rows).difficulty:
            assert found == pytest.approx(reference.marble_difficulty(list(board.rows)), rel=0.001)


def test_a_long_corridor_is_walked_as_its_recurrence_says(register, method):
    register(Walker())
    total = step = 1
    for d in range(119, 0, -1):
        step = (2 * d + 25 + d * step) / (d + 25)  # the moves from d to d - 1
        total += step
    assert assess(["@" + "_" * 119 + "*"], "walker").difficulty == pytest.approx(total, rel=0.005)


def test_both_methods_agree_where_most_tries_end_in_a_dead_end(register, monkeypatch):
    register(Porter())
    rows = ["P" + ":" * 13, ":c" + ":" * 12, ":" * 12 + "=:", "W" * 11 + ":::"]
    exact = assess(rows, "porter").difficulty
    monkeypatch.setattr(difficulty, "_MAX_FOR_ELIMINATION", 0)
    monkeypatch.setattr(difficulty, "_MAX_WITHOUT_ITERATION", 0)
    assert exact == pytest.approx(assess(rows, "porter").difficulty, rel=0.005)


def test_a_difficulty_that_does_not_settle_is_absent_and_says_why(monkeypatch):
    for name in ("_MAX_WITHOUT_ITERATION", "_MAX_FOR_ELIMINATION", "_ROUNDS"):
        monkeypatch.setattr(difficulty, name, 0)
    found = assess(["R..", "B#O"])
    assert (found.difficulty, found.solutions, found.incomplete) == (None, 1, True)


def test_needless_cells_are_those_whose_removal_keeps_the_length():
    count = 0
    for seed in range(40):
        board = scattered(seed, 5, 6, "....#", "RRBOO*X~>")
        length, found = api.solve("marble", board).length, assess(board.rows)
        without = {cell: board.with_cells({cell: "."}) for cell in board.find("RBO*X~>")}
        idle = tuple(
            cell for cell in without if api.solve("marble", without[cell]).length == length
        )
        assert found.needless == (idle if length else None)
        count += len(found.needless or ())
    assert count > 20


def test_the_only_red_and_the_only_hole_are_needed():
    assert assess(["R.O"]) == LevelMetrics(1, 0, 1, 1.0, ())


def test_a_piece_is_lifted_off_the_tile_that_it_lies_on(register):
    register(Porter())
    report = api.insight("porter", "what_matters", InsightInput(Board(["Pc=", "WWd"])), Control())
    assert [edit.board.rows for edit in report.edits if "crate" in str(edit.title)] == [
        ("Pc=", "WW=")
    ]


def test_the_generator_leaves_no_extra_that_is_needless():
    order = GeneratorRequest(6, 6, (6, 9), seed=1, options={"sand": 1, "gems": 1})
    board = api.generate("marble", order, Control()).candidates[0].board
    assert not set(assess(board.rows).needless) & set(board.find("~*"))


def test_a_removal_says_what_it_would_spoil():
    case = InsightInput(Board(["R.~.O", "####."]), intended="RR")
    assert not any(
        "sand" in str(edit.title)
        for edit in api.insight("marble", "what_matters", case, Control()).edits
    )
    case = InsightInput(Board(["R.O", ".##", "..O"]), intended="DR")
    edit = api.insight("marble", "what_matters", case, Control()).edits[-1]
    assert str(edit.title) == "Remove the hole at row 3, column 3"
    assert list(map(str, edit.warnings)) == ["The intended solution would no longer win."]


@pytest.mark.parametrize(
    ("kind", "rows", "figures", "why"),
    [
        ("marble", ["R.#O"], (2, 2, 0), "no way to win"),
        ("marble", ["R.."], (), "not playable"),
        ("marble", ENDLESS, (), "budget ran out"),
        ("shark", SEA, (), "no map of positions"),
        ("hunt", SEA, (), "no map of positions"),
    ],
)
def test_what_is_absent_says_why(kind, rows, figures, why):
    found = assess(rows, kind, max_positions=100)
    assert found == LevelMetrics(*figures, why_missing=found.why_missing)
    assert why in str(found.why_missing)
