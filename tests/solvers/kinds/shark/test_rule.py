"""The hunt against brute force, and the compiled one against the plain one."""

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from solvers import Board, Control, api, solve
from solvers.kinds import KINDS
from solvers.kinds.shark import rules
from solvers.puzzle.insight import InsightInput, Tone
from solvers.puzzle.trace import trace_moves
from tests.support import brute
from tests.support.boards import scattered, shark_boards

SHARK = KINDS["shark"]


@settings(max_examples=200)
@given(shark_boards())
def test_the_swim_is_that_of_brute_force(board):
    swim, _, _ = brute.shark_hunt(board.rows)
    assert solve("shark", board).moves == swim
    assert rules.greedy_hunt(board, rules.start(board), Control()).moves == swim


@settings(max_examples=200)
@given(shark_boards(side=14), st.integers(0, 60), st.text("UDLR", max_size=5))
def test_the_kernel_matches_the_plain_hunt_from_any_state(board, seconds, detour):
    moves = solve("shark", board).moves[:seconds] + detour
    state = trace_moves(SHARK, board, moves).frames[-1].state
    compiled, plain = (
        SHARK.solve(board, state, Control()),
        rules.greedy_hunt(board, state, Control()),
    )
    assert (compiled, compiled.positions) == (plain, plain.positions)


@pytest.mark.parametrize("size", [(128, 128), (1, 128), (128, 1), (9, 100)])
def test_a_shark_grows_past_nine_on_big_boards(size):
    board = scattered(2, *size, "0011111112" + "3456" * (min(size) > 1), "9")
    moves = solve("shark", board).moves
    assert moves == rules.greedy_hunt(board, rules.start(board), Control()).moves
    assert trace_moves(SHARK, board, moves).frames[-1].state.size > 9


def test_a_shark_grows_past_what_a_byte_holds():
    board = Board(["916"])
    assert SHARK.solve(board, rules.SharkState((0, 0), size=300), Control()).moves == "RR"


def test_a_tie_goes_to_the_topmost_fish_whatever_the_first_move():
    assert solve("shark", Board(["00901", "01000"])).moves.startswith("RR")


@given(shark_boards())
def test_leftovers_are_the_fish_that_the_hunt_leaves(board):
    _, size, left = brute.shark_hunt(board.rows)
    report = api.insight("shark", "leftovers", InsightInput(board), Control())
    expected = {cell: Tone.BAD if fish >= size else Tone.WARNING for cell, fish in left.items()}
    assert {mark.cell: mark.tone for mark in report.marks} == expected
    assert str(report.summary[0]) == f"The shark ends at size {size}."


def test_leftovers_say_why():
    assert list(
        map(
            str,
            api.insight("shark", "leftovers", InsightInput(Board(["19231"])), Control()).summary,
        )
    ) == [
        "The shark ends at size 2.",
        "2 fish are too big to eat.",
        "1 fish is walled in by bigger ones.",
    ]


@settings(max_examples=300)
@given(shark_boards(), st.integers(0, 40))
def test_the_quick_test_for_prey_agrees_with_the_search(board, seconds):
    state = trace_moves(SHARK, board, solve("shark", board).moves[:seconds]).frames[-1].state
    assert rules.can_reach_edible(board, state) == bool(rules.nearest_edible(board, state))
