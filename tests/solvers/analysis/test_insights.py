"""The insights that every kind with a graph has: on marbles against brute force, and on others."""

import math
from types import SimpleNamespace

import numpy as np
import pytest
from hypothesis import given, settings

from solvers import Board, Control, Status, api, solve
from solvers.analysis import graph_analysis
from solvers.kinds import KINDS
from solvers.puzzle.graph import WIN, Graph
from solvers.puzzle.insight import InsightInput
from solvers.puzzle.symmetry import SYMMETRIES
from tests.support import brute
from tests.support.boards import endless, marble_boards, scattered
from tests.support.kinds import Porter, Walker

MARBLE = KINDS["marble"]
INSIGHTS = api.insights_of("marble")


def run(key, board, limit=None, budget=None, kind="marble"):
    return api.insight(kind, key, InsightInput(board, limit), Control(max_positions=budget))


def marked(report, labels):
    return {mark.cell for mark in report.marks if mark.label in labels}


def trims(board, kind="marble"):
    edits = run("what_matters", board, kind=kind).edits
    return [edit for edit in edits if str(edit.title) == "Remove Idle Walls"]


def assert_census_is_right(board):
    graph, left = (
        MARBLE.explore(board, Control()),
        brute.tilts_to_win(brute.marble_graph(board.rows)),
    )
    best, solutions = (
        graph_analysis.find_shortest(graph, Control()),
        brute.shortest_solutions(board.rows),
    )
    assert ((best.count, list(best.runs)) if best else (0, [])) == (len(solutions), solutions)
    assert sorted(
        n or math.inf for n in graph_analysis.compute_moves_to_win(graph, Control())
    ) == sorted(left.values())


@settings(max_examples=200)
@given(marble_boards())
def test_counts_and_shares_match_brute_force(board):
    assert_census_is_right(board)


@pytest.mark.parametrize("compiled", [True, False])
def test_counts_hold_across_many_slices_with_and_without_the_kernels(monkeypatch, compiled):
    from solvers.kinds.marble.compiled import search

    monkeypatch.setattr(search, "_FIRST_CAPACITY", 2)
    monkeypatch.setattr(search, "_LOOKUPS_PER_SLICE", 6)
    monkeypatch.setattr(search, "_KEYS_PER_SLICE", 7)
    monkeypatch.setattr(graph_analysis, "_COMPILED_SLICE", 9)
    monkeypatch.setattr(graph_analysis, "_PYTHON_SLICE", 9)
    monkeypatch.setattr(graph_analysis, "loader", SimpleNamespace(ready=lambda: compiled))
    for seed in range(6):
        assert_census_is_right(scattered(seed, 6, 7, "....#", "RRBO"))


def test_the_figures_of_a_small_level():
    report = run("positions", Board(["R..", "...", "..O"]), limit=1)
    assert list(map(str, report.summary)) == [
        "There are 2 shortest solutions, of 2 moves.",
        "That is over the move limit of 1.",
        "3 positions can be reached.",
        "Winning stays possible from every position.",
        "There is no trap along the solution.",
    ]
    assert (report.runs[-1], report.runs[:1]) == ("RD", ["DR"])
    with pytest.raises(IndexError):
        report.runs[2]


def test_a_count_that_outgrows_a_word_is_capped():
    edges = np.repeat(np.arange(1, 71, dtype=np.int32), 4)
    edges[-4:] = WIN
    best = graph_analysis.find_shortest(Graph("UDLR", edges.data, complete=True), Control())
    assert (best.length, best.count, best.capped) == (70, 10**18, True)
    assert best.runs[5] == "U" * 68 + "DD"


def test_only_so_many_runs_are_offered(monkeypatch):
    monkeypatch.setattr(graph_analysis, "MAX_RUNS", 1)
    report = run("positions", Board(["R..", "...", "..O"]))
    assert list(report.runs) == ["DR"]
    assert str(report.summary[1]) == "You can step through the first 1."


def test_solutions_are_counted_even_when_the_positions_outrun_the_budget():
    board = scattered(5, 10, 10, "...#", "RBO")
    budget = solve("marble", board).positions
    assert budget < MARBLE.explore(board, Control()).positions
    report = run("positions", board, budget=budget)
    assert report.incomplete
    assert list(report.runs) == brute.shortest_solutions(board.rows) != []


@pytest.mark.parametrize("key", INSIGHTS)
def test_an_insight_says_when_the_budget_cut_it_short(key):
    report = run(key, endless(12, 2, 2), budget=50)
    assert report.incomplete
    assert report.summary and not report.edits


def reached_by_walking(board):
    cells = set(board.find("R"))
    for _ in board.cells():
        near = {(r + a, c + b) for r, c in cells for a, b in ((0, 1), (1, 0), (0, -1), (-1, 0))}
        cells |= {cell for cell in near if cell in board and board[cell] != "#"}
    return cells


@pytest.mark.parametrize("symmetry", SYMMETRIES)
def test_one_trim_finishes_and_carves_no_sealed_room(symmetry):
    rows = ["#######", "##O..##", "#R....#", "###X#.#", *["#######"] * 3]
    (edit,) = trims(symmetry.apply_to_board(KINDS["marble"], Board(rows)))
    assert reached_by_walking(edit.board) == set(edit.board.find(".ROX"))
    assert not trims(edit.board)


@given(marble_boards())
def test_idle_walls_keep_the_length_alone_and_trimmed(board):
    length, report = solve("marble", board).length, run("what_matters", board)
    has_ring = all(board[cell] == "#" for cell in board.border())
    walls = set(board.find("#")).difference(board.border() if has_ring else ())
    idle = {w for w in walls if solve("marble", board.with_cells({w: "."})).length == length}
    assert marked(report, "~") == (idle - marked(report, "✕") if length else set())
    for edit in trims(board):
        assert edit.board == board.with_cells(dict.fromkeys(marked(report, "✕"), "."))
        assert solve("marble", edit.board).length == length
        assert not trims(edit.board)
        assert marked(report, "✕") <= reached_by_walking(edit.board)
        if len(brute.shortest_solutions(board.rows)) == 1:
            assert len(brute.shortest_solutions(edit.board.rows)) == 1


def test_trimming_keeps_a_wall_that_the_intended_solution_needs():
    board = Board(["R.O.", "...#", "#..."])
    free, held = (
        api.insight("marble", "what_matters", InsightInput(board, None, intended), Control())
        for intended in (None, "DRU")
    )
    assert (marked(free, "✕"), marked(held, "✕")) == ({(1, 3), (2, 0)}, set())


def test_trimming_keeps_the_ring_and_walls_that_matter_together():
    board = Board(["######", "#R##O#", "#....#", "######"])
    (edit,) = run("what_matters", board).edits
    assert edit.board == Board(["######", "#R.#O#", "#....#", "######"])
    assert str(edit.title) == "Remove Idle Walls"


@given(marble_boards(reds=1, blues=2))
def test_the_reach_of_a_red_is_every_cell_that_it_rolls_over(board):
    expected = set(board.find("R"))
    for position, moves in brute.marble_graph(board.rows).items():
        for letter, after in moves.items():
            (cell,), ends = Board(position).find("R"), Board(after).find("R")
            down, right = {"U": (-1, 0), "D": (1, 0), "L": (0, -1), "R": (0, 1)}[letter]
            while cell not in ends and board[cell] != "O":
                cell = cell[0] + down, cell[1] + right
                expected.add(cell)
    assert MARBLE.reach(board, Control()) == (expected, True)


@given(marble_boards(side=5))
def test_repairs_are_the_edits_that_make_an_unsolvable_level_solvable(board):
    report, expected = run("reach", board), set()
    if solve("marble", board).status is Status.UNSOLVABLE:
        has_ring = all(board[cell] == "#" for cell in board.border())
        cells = set(board.cells()).difference(board.border() if has_ring else ())
        for symbols in (".#", "O"):
            edited = {
                board.with_cells({cell: symbol})
                for cell in cells
                for symbol in symbols
                if symbol == "." or board[cell] in ".#"
            }
            expected = expected or {one for one in edited if solve("marble", one).length}
    assert {edit.board for edit in report.edits} <= expected
    assert len(report.edits) == min(len(expected), 24)


def test_an_unsolvable_level_is_explained():
    assert [key for key, insight in INSIGHTS.items() if insight.explains_unsolvable] == ["reach"]
    report = run("reach", Board(["R.#O"]))
    assert list(map(str, report.summary)) == [
        "The reds can get to 2 cells.",
        "No red can get to a hole.",
        "1 one-cell repair makes it solvable.",
    ]
    assert [str(edit.title) for edit in report.edits] == [
        "Remove the wall at row 1, column 3 (1 move)"
    ]


def test_a_kind_with_only_rules_has_them_all(register):
    register(Porter())
    register(Walker())
    assert list(map(str, run("positions", Board(["Pc:=:"]), kind="porter").summary)) == [
        "There is 1 shortest solution, of 2 moves.",
        "3 positions can be reached.",
        "Winning stays possible from every position.",
        "There is no trap along the solution.",
    ]
    (trim,) = trims(Board(["@_*X"]), kind="walker")
    assert trim.board == Board(["@_*_"])
    report = run("reach", Board(["@_X*"]), kind="walker")
    assert str(report.summary[0]) == "The leading pieces can get to 2 cells."
    assert [str(edit.title) for edit in report.edits] == [
        "Remove the rock at row 1, column 3 (3 moves)"
    ]


def test_a_level_that_is_won_at_its_start_says_so(register):
    register(Porter())
    assert solve("porter", Board(["Pd"])).moves == ""
    assert "over before" in str(run("positions", Board(["Pd"]), kind="porter").summary[0])
