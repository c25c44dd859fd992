"""The moves that a click, a swipe or a drag stands for."""

from pathlib import Path

import pytest

import resources
from solvers import Board, Control, api
from solvers.teaching.gestures import PointerGesture, direction_of
from tests.support.gestures import CASES, SHED

KINDS = Path(__file__).parents[2] / "fixtures" / "kinds"


def moves_for(kind, rows, start, end, after=""):
    swipe = direction_of(end[0] - start[0], end[1] - start[1])
    board = Board(rows)
    moves = api.gesture_moves(kind, board, after, PointerGesture(start, end, swipe), Control())
    return api.trace(kind, board, after + moves).moves[len(after) :]


@pytest.mark.parametrize("case", CASES.values(), ids=CASES)
def test_a_gesture_makes_the_moves_that_a_player_expects(case):
    assert moves_for(*case[:-1]) == case[-1]


@pytest.mark.parametrize(
    ("start", "end", "length", "boxes"),
    [((1, 4), (1, 4), 5, {(1, 3), (3, 3)}), ((3, 3), (2, 5), 10, {(1, 3), (2, 5)})],
)
def test_a_route_is_the_shortest_that_leaves_other_boxes_alone(start, end, length, boxes):
    moves = moves_for("sokoban", SHED, start, end)
    pieces = api.trace("sokoban", Board(SHED), moves).frames[-1].pieces
    assert {piece.cell for piece in pieces if piece.symbol == "$"} == boxes
    assert len(moves) == length


@pytest.mark.parametrize(
    ("path", "clicks"),
    [
        (
            resources.path("starter.py"),
            [
                (["P.O.", "....", "###*"], (0, 3), "DRRRU"),
                (["P~~.", "###.", "*..."], (2, 0), ""),
                (["P~~.", "###.", "*..."], (0, 2), "R"),
            ],
        ),
        (KINDS / "dungeon.py", [(["@...E", "#####", "....M"], (0, 3), "RRR")]),
        (KINDS / "merge.py", [(["2...", "....", "2..."], (0, 3), "R")]),
    ],
    ids=["ice and pits", "a chaser", "no player"],
)
def test_a_designers_kind_needs_nothing_but_its_step(register, path, clicks):
    puzzle = api.load_kind(path, Control())
    register(puzzle)
    for rows, cell, expected in clicks:
        assert moves_for(puzzle.kind, rows, cell, cell) == expected
