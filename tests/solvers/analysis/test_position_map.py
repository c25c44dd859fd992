"""The map of positions and the traps, against a graph that is worked out by brute force."""

import math
from functools import reduce

import pytest

from solvers import Board, Control, api
from solvers.analysis import graph_analysis, passes, position_map_builder
from solvers.puzzle.insight import InsightInput
from solvers.puzzle.position_map import LOSS, WIN, Trap
from tests.support import brute
from tests.support.boards import scattered
from tests.support.kinds import Walker
from tests.support.packs import ENDLESS, PITFALL

BOARDS = [
    board
    for seed in range(60)
    if brute.shortest_solutions((board := scattered(seed, 4, 5, "..#", "RRBO")).rows)
]


def ask(rows, key="positions", kind="marble", **budget):
    return api.insight(kind, key, InsightInput(Board(rows)), Control(**budget))


def can_win_without(graph, start, barred):
    seen = [start]
    for position in seen:
        seen += {after for after in graph.get(position, {}).values() if after != barred} - {*seen}
    return any(map(brute.is_won, seen))


@pytest.fixture(params=["each", "in bulk", "plainly"])
def way(request, monkeypatch):
    if request.param == "in bulk":
        monkeypatch.setattr(position_map_builder, "MAX_DRAWN_POSITIONS", 0)
    if request.param == "plainly":
        monkeypatch.setattr(graph_analysis, "select_passes", lambda: (passes, 3))


def test_rows_brinks_narrows_and_traps_are_those_of_the_rules(way):
    narrows = brinks = 0
    for board in BOARDS:
        found, graph = ask(board.rows).position_map, brute.marble_graph(board.rows)
        left = brute.tilts_to_win(graph)
        shown = [
            reduce(brute.tilt, found.moves_to(n), board.rows)
            for n in range(len(found.moves_to_win))
        ]
        assert sorted(shown) == sorted(graph)
        assert found.hopeless_count == list(left.values()).count(math.inf)
        for to_go, row in enumerate(found.rows, 1):
            assert row.risky_count == found.is_risky[row.positions].sum()
            for column, position in enumerate(row.positions.tolist()):
                moves = graph[shown[position]]
                traps = {m: Trap.LOSES for m in "UDLR" if m not in moves}
                traps |= {m: Trap.DEAD_END for m in moves if left.get(moves[m]) == math.inf}
                assert (left[shown[position]], found.columns[position]) == (to_go, column)
                assert found.traps(position) == traps
                assert found.is_risky[position] == (Trap.DEAD_END in traps.values())
        assert found.visited(api.solve("marble", board).moves) == [*found.solution, WIN]
        for position, row in zip(reversed(found.solution), found.rows, strict=False):
            assert found.columns[position] == row.middle
        assert found.bottlenecks == {
            n for n in found.solution[1:] if not can_win_without(graph, shown[0], shown[n])
        }
        narrows, brinks = narrows + len(found.bottlenecks), brinks + found.risky_count
    assert min(narrows, brinks) > 10


def test_no_two_branches_cross():
    for board in BOARDS:
        found = ask(board.rows).position_map
        for row in found.rows[1:]:
            below = [found.columns[found.best_successors[position]] for position in row.positions]
            assert below == sorted(below)


def test_a_longer_way_round_is_enough_to_make_a_place_no_narrow(register):
    register(Walker())
    found = ask(["@__X_", "_X___", "___X*"], kind="walker").position_map
    assert sorted(map(found.moves_to, found.bottlenecks)) == ["RRD", "RRDR", "RRDRR"]


def test_traps_are_counted_along_the_solution():
    report = ask(PITFALL, "positions")
    assert report.position_map.traps(0) == {"D": Trap.DEAD_END, "L": Trap.LOSES}
    assert report.position_map.visited("LR") == [0, LOSS]
    assert "A dead end can be entered on move 1." in map(str, report.summary)


def test_without_a_whole_graph_or_a_win_there_is_no_map_but_a_reason():
    short, lost = ask(ENDLESS, "positions", max_positions=500), ask(["R#O"], "positions")
    assert (short.position_map, short.incomplete, lost.position_map) == (None, True, None)
    assert str(short.summary[0]) == "More than 500 positions can be reached."
    assert str(lost.summary[-1]) == "There is no way to win from any position."
