"""What the rules make of players' logs."""

import pytest

from solvers import Board, Control, api
from solvers.teaching.play_review import RunEnd
from tests.support import packs
from tests.support.kinds import Waiter

CORNER, PITFALL, SEA = map(Board, (packs.CORNER, packs.PITFALL, packs.SEA))


def review(kind, board, log, limit=None):
    return api.review_logs(kind, board, [(log, limit)], Control())[0]


def wrong_move(kind, board, log, control=None):
    report = api.find_wrong_moves(kind, board, review(kind, board, log), control or Control())
    return " ".join(map(str, report.summary))


def test_each_attempt_has_its_runs_hints_and_cells():
    first, second = review("marble", CORNER, "D?!RL<D")
    assert (first.runs, first.hints, first.is_won) == ((("D", RunEnd.STOPPED),), 1, False)
    assert (first.cells, first.last_cells) == ({(1, 1), (2, 1), (3, 1)}, ((3, 1),))
    assert second.runs == (("RL", RunEnd.STOPPED), ("RD", RunEnd.WON))
    assert (second.take_backs, second.is_won, second.last_cells) == (1, True, ((4, 5),))


@pytest.mark.parametrize(
    ("kind", "board", "log", "limit", "end"),
    [
        ("marble", CORNER, "LRD", None, RunEnd.ILLEGAL),
        ("marble", CORNER, "RDU", None, RunEnd.ILLEGAL),
        ("marble", CORNER, "<RD", None, RunEnd.ILLEGAL),
        ("marble", CORNER, "ARD", None, RunEnd.ILLEGAL),
        ("marble", CORNER, "RLRD", 3, RunEnd.TOO_SLOW),
        ("marble", PITFALL, "L", None, RunEnd.LOST),
        ("shark", SEA, "DUULRRDDLLL", None, RunEnd.TOO_SLOW),
    ],
)
def test_only_the_rules_give_a_win(kind, board, log, limit, end):
    (attempt,) = review(kind, board, log, limit)
    assert (attempt.runs[-1].end, attempt.is_won) == (end, False)


def test_a_fifth_move_is_played_where_the_kind_has_one(register):
    register(Waiter())
    (attempt,) = review("waiter", Waiter.examples[0], "AA<")
    assert attempt.runs[-1] == ("A", RunEnd.STOPPED)


def test_the_commonest_first_wrong_move_counts_those_taken_back():
    text = wrong_move("marble", PITFALL, "L!D!D<RULURDL!RU!RULURDL")
    assert (
        "2 of 5 attempts first went wrong here: After move 1 (Down) the level cannot be won."
        in text
    )
    assert wrong_move("marble", PITFALL, "RU!RULURDL") == "No attempt made a wrong move."


def test_a_sea_names_the_wrong_meal():
    text = wrong_move("shark", Board(packs.TIE), "LD!DL!R!RR")
    assert "2 of 4 attempts first went wrong here: The run leaves the rule at meal 1" in text


def test_a_level_with_no_map_still_has_its_wrong_move():
    def within(budget, log):
        return wrong_move("marble", PITFALL, log, Control(max_positions=budget))

    assert "Move 1 (Left) loses" in within(60, "L")
    assert "Move 2 (Left) leaves the best known solution" in within(2, "RL!RULURDL")
    assert "No solution is known" in within(2, "RL")
