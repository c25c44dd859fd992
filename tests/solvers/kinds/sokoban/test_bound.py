"""Sokoban's bound, deadlocks, dead cells and outside floor."""

import json
from itertools import permutations
from math import inf
from random import Random

import pytest

import levels
from editor.cli import main
from solvers import Board, Control, Status, api, solve
from solvers.analysis.solutions import is_unique
from solvers.kinds import KINDS
from solvers.kinds.sokoban.sokoban import cheapest_matching
from solvers.kit import adapter
from solvers.puzzle import graph
from tests.benchmarks.rooms import pulled_room

SOKOBAN = KINDS["sokoban"]


def board(text):
    return Board(text.split())


def test_the_matching_is_the_cheapest():
    random = Random(0)
    for size in [1, 3, 5, 5, 6] * 40:
        costs = [[random.choice([inf, *range(4)]) for _ in range(size)] for _ in range(size)]
        totals = (sum(map(list.__getitem__, costs, order)) for order in permutations(range(size)))
        assert cheapest_matching(costs) == min(totals)


def test_random_boards_get_the_answers_of_the_plain_search():
    random, statuses = Random(0), set()
    for _ in range(80):
        cells = random.sample([*"@$$..", *random.choices("------#*", k=11)], 16)
        scattered = Board("".join(cells[n : n + 4]) for n in range(0, 16, 4))
        plain = graph.search(SOKOBAN, scattered, SOKOBAN.start(scattered), 10**6, Control())
        assert solve("sokoban", scattered) == plain
        statuses.add(plain.status)
    assert statuses == {Status.SOLVED, Status.UNSOLVABLE}


@pytest.mark.parametrize(
    "rows",
    [
        "------ -$$-.. -$$-.. @-----",  # a square of boxes
        "-$$-.. ------ @-----",  # two side by side at the edge
        "-$-$-. ------ @--.--",  # two that can reach only the same goal
    ],
)
def test_a_deadlock_is_seen_with_no_search(rows):
    result = solve("sokoban", board(rows), control=Control(max_positions=1))
    assert result.status is Status.UNSOLVABLE


@pytest.mark.parametrize(
    ("rows", "reason"),
    [
        ("@$-.#. -$---# ------", "Row 1, column 6: No box can reach this goal."),
        ("$--.. -$--- @-$-.", "Row 1, column 1: This box can reach no goal."),
    ],
)
def test_a_goal_or_a_box_that_is_out_of_reach_is_named(rows, reason):
    result = solve("sokoban", board(rows))
    assert (result.status, str(result.reason), result.positions) == (Status.UNSOLVABLE, reason, 0)


def test_dead_cells_follow_the_goals_of_a_draft():
    assert api.dead_cells("sokoban", board("-.-- ####"), Control()) == {(0, 0), (0, 3)}
    assert not api.dead_cells("sokoban", board("---- ####"), Control())


def test_only_floor_that_walls_part_from_the_level_is_outside():
    walled = board("-#####- ##@$.#- #-####- ###----")
    assert SOKOBAN.outside(walled) == set(walled.find("-")) - {(2, 1)}
    assert SOKOBAN.outside(walled.with_cell((1, 5), "-")) == {(0, 0)}
    assert not SOKOBAN.outside(board("--- -#- ---"))
    assert not KINDS["marble"].outside(board(".#### .#RO# .####"))


@pytest.mark.parametrize(
    ("rows", "message"),
    [
        ("@$$.", "2 boxes, 1 goal: add a goal."),
        ("@$..", "1 box, 2 goals: add a box."),
        ("@$...", "1 box, 3 goals: add 2 boxes."),
    ],
)
def test_unmatched_counts_say_what_to_add(rows, message):
    assert [str(problem.message) for problem in SOKOBAN.problems(board(rows))] == [message]


def test_a_unique_solution_is_known_although_the_search_skipped_positions():
    room = board("------- ------- -@$--.- -------")
    assert is_unique(SOKOBAN, room, solve("sokoban", room), Control())


def test_a_search_that_moves_to_a_child_tells_each_solution_once(monkeypatch):
    here, moved, control = [], [], Control(max_positions=12_000)
    result = solve("sokoban", pulled_room(6), control=control, on_partial=here.append)
    monkeypatch.setattr(adapter, "_MAX_UNCAPPED_SEARCH_BYTES", 8000 * adapter._position_bytes(7))
    assert solve("sokoban", pulled_room(6), control=control, on_partial=moved.append) == result
    assert moved == here != []


def test_the_commands_take_the_best_so_far_or_a_shorter_intended(tmp_path, capsys):
    room, file = pulled_room(4), tmp_path / "rooms.yaml"
    best = solve("sokoban", room).moves
    found = solve("sokoban", room, control=Control(max_positions=2000)).moves
    assert len(found) > len(best)
    made = [levels.Level("Room", "sokoban", room, intended=run) for run in (None, best, best[1:])]
    levels.save(levels.Pack(made), file)
    assert main(["solve", str(file), "--json", "--max-positions", "2000"]) == 1
    records = json.loads(capsys.readouterr().out)
    assert [(each["status"], each["moves"], each["length"]) for each in records] == [
        ("gave_up", moves, len(moves)) for moves in (found, best, found)
    ]
