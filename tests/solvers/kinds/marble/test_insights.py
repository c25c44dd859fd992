"""The marble insights against brute force."""

import math

import numpy as np
import pytest
from hypothesis import given, settings

from solvers import Board, Control, Status, solve
from solvers.kinds import KINDS
from tests.support import brute
from tests.support.boards import endless, marble_boards, scattered

INSIGHTS = {insight.key: insight for insight in KINDS["marble"].insights}


def run(key, board, limit=None, budget=None):
    return INSIGHTS[key].run(board, limit, Control(max_positions=budget))


def census_of(board, budget=None):
    from solvers.kinds.marble.compiled.graph import take_census

    return take_census(board, Control(max_positions=budget))


def marked(report, labels):
    return {mark.cell for mark in report.marks if mark.label in labels}


def assert_census_is_right(board):
    census, left = census_of(board), brute.tilts_to_win(brute.marble_graph(board.rows))
    solutions = brute.shortest_solutions(board.rows)
    assert (census.solutions, list(census.runs)) == (len(solutions), solutions)
    assert (census.positions, census.hopeless) == (len(left), list(left.values()).count(math.inf))


@settings(max_examples=200)
@given(marble_boards())
def test_counts_and_shares_match_brute_force(board):
    assert_census_is_right(board)


def test_counts_hold_across_many_slices(monkeypatch):
    from solvers.kinds.marble.compiled import graph, search

    monkeypatch.setattr(search, "_FIRST_CAPACITY", 2)
    monkeypatch.setattr(search, "_LOOKUPS_PER_SLICE", 6)
    monkeypatch.setattr(search, "_KEYS_PER_SLICE", 7)
    monkeypatch.setattr(graph, "_SCATTERED_PER_SLICE", 9)
    for seed in range(6):
        assert_census_is_right(scattered(seed, 6, 7, "....#", "RRBO"))


def test_the_figures_of_a_small_level():
    report = run("solutions", Board(["R..", "...", "..O"]), limit=1)
    assert list(map(str, report.figures)) == [
        "There are 2 shortest solutions, of 2 moves.",
        "That is over the move limit of 1.",
        "3 positions can be reached.",
        "Winning stays possible from every position.",
    ]
    assert (report.runs[-1], report.runs[:1]) == ("RD", ["DR"])
    with pytest.raises(IndexError):
        report.runs[2]


def test_a_count_that_outgrows_a_word_is_capped():
    from solvers.kinds.marble.compiled.graph_kernel import MOST_WAYS, NOWHERE, WINS, count_ways

    length = 70
    edges = np.array([[n + 1, n + 1, n + 1, n + 1] for n in range(length)], np.int32)
    edges[-1] = WINS, NOWHERE, NOWHERE, NOWHERE
    ways = np.zeros(length, np.int64)
    count_ways(edges.ravel(), np.arange(length, dtype=np.uint32), ways, length, 0, length)
    assert ways.tolist() == [min(4**n, MOST_WAYS) for n in reversed(range(length))]


def test_only_so_many_runs_are_offered(monkeypatch):
    monkeypatch.setattr("solvers.kinds.marble.compiled.graph.MOST_RUNS", 1)
    report = run("solutions", Board(["R..", "...", "..O"]))
    assert list(report.runs) == ["DR"]
    assert str(report.figures[1]) == "You can step through the first 1."


def test_solutions_are_counted_even_when_the_positions_outrun_the_budget():
    board = scattered(5, 10, 10, "...#", "RBO")
    budget = solve("marble", board).positions
    assert budget < census_of(board).positions
    report = run("solutions", board, budget=budget)
    assert report.cut_short
    assert list(report.runs) == brute.shortest_solutions(board.rows) != []


@pytest.mark.parametrize("key", INSIGHTS)
def test_an_insight_says_when_the_budget_cut_it_short(key):
    report = run(key, endless(12, 2, 2), budget=50)
    assert report.cut_short
    assert report.figures and not report.edits


@given(marble_boards())
def test_idle_walls_keep_the_length_alone_and_trimmed(board):
    length, report = solve("marble", board).length, run("idle_walls", board)
    has_ring = all(board[cell] == "#" for cell in board.edge())
    walls = set(board.find("#")).difference(board.edge() if has_ring else ())
    idle = {w for w in walls if solve("marble", board.with_cells({w: "."})).length == length}
    assert marked(report, "−~") == (idle if length else set())
    for edit in report.edits:
        assert edit.board == board.with_cells(dict.fromkeys(marked(report, "−"), "."))
        assert solve("marble", edit.board).length == length


def test_trimming_keeps_the_ring_and_walls_that_matter_together():
    board = Board(["######", "#R##O#", "#....#", "######"])
    (edit,) = run("idle_walls", board).edits
    assert edit.board == Board(["######", "#R.#O#", "#....#", "######"])
    assert str(edit.title) == "Trim 1 wall"


@given(marble_boards(reds=1, blues=2))
def test_the_reach_of_a_red_is_every_cell_that_it_rolls_over(board):
    from solvers.kinds.marble.compiled.graph import reds_reach

    expected = set(board.find("R"))
    for position, moves in brute.marble_graph(board.rows).items():
        for letter, after in moves.items():
            (cell,), ends = Board(position).find("R"), Board(after).find("R")
            down, right = {"U": (-1, 0), "D": (1, 0), "L": (0, -1), "R": (0, 1)}[letter]
            while cell not in ends and board[cell] != "O":
                cell = cell[0] + down, cell[1] + right
                expected.add(cell)
    assert reds_reach(board, Control()) == (expected, True)


@given(marble_boards(side=5))
def test_repairs_are_the_edits_that_make_an_unsolvable_level_solvable(board):
    report, expected = run("reach", board), set()
    if solve("marble", board).status is Status.UNSOLVABLE:
        has_ring = all(board[cell] == "#" for cell in board.edge())
        cells = set(board.cells()).difference(board.edge() if has_ring else ())
        for symbols in (".#", "O"):
            edited = {board.with_cells({cell: symbol}) for cell in cells for symbol in symbols}
            expected = expected or {one for one in edited if solve("marble", one).length}
    assert {edit.board for edit in report.edits} <= expected
    assert len(report.edits) == min(len(expected), 24)


def test_an_unsolvable_level_is_explained():
    assert [key for key, insight in INSIGHTS.items() if insight.explains_unsolvable] == ["reach"]
    report = run("reach", Board(["R.#O"]))
    assert list(map(str, report.figures)) == [
        "The reds can get to 2 cells.",
        "No red can get to a hole.",
        "1 one-cell repair makes it solvable.",
    ]
    assert [str(edit.title) for edit in report.edits] == [
        "Remove the wall at row 1, column 3 (1 move)"
    ]
