"""The steps of Watch the Search."""

from functools import cache
from itertools import islice
from random import Random

import pytest

from solvers import Board, Control, api
from solvers.base.messages import InputError
from solvers.kinds import judge_problems
from solvers.puzzle.search_log import MAX_STEPS, NEW
from solvers.puzzle.stress_suite import NamedMistake
from tests.support.packs import CORNER, PITFALL, TIE


def log_of(kind, rows, limit=None, mistake=None):
    return api.search_log(kind, Board(rows), limit, mistake, Control())


def outcomes(step):
    return [f"{branch.sign} {branch.outcome.meaning}".strip() for branch in step.branches]


def said(step):
    return " ".join(map(str, step.summary))


@cache
def suite_and_boards(problem):
    puzzle, judged = judge_problems()[problem]
    suite = puzzle.judge.stress_suite(judged)
    return suite, list(islice(suite.boards(Random(1)), 150))


def test_each_move_is_tried_in_turn_and_marked():
    log = log_of("marble", ["######", "#O.BR#", "#.##.#", "######"])
    assert outcomes(log.steps[1]) == ["↑ Blocked", *(f"{sign} Not tried yet" for sign in "↓←→")]
    assert outcomes(log.steps[4]) == ["↑ Blocked", "↓ Newly found", "← Lost", "→ Blocked"]
    assert outcomes(log.steps[5])[0] == "↑ Seen before"
    assert (log.steps[4].queue, log.steps[4].visited) == (range(1, 2), range(2))
    assert said(log.steps[-1]).startswith("The queue is empty")


@pytest.mark.parametrize(
    ("kind", "rows"),
    [
        ("marble", CORNER),
        ("marble", PITFALL),
        ("sokoban", ["######", "#@-$.#", "#----#", "######"]),
        ("hunt", ["0101", "0090", "2000"]),
    ],
)
def test_the_search_ends_where_the_solver_does(kind, rows):
    log, result = log_of(kind, rows), api.solve(kind, Board(rows))
    (win,) = log.steps[-1].drawn
    assert (str(win.outcome.meaning), win.node.depth) == ("Won", result.length)
    assert [log.nodes[log.steps[n].current].depth for n in log.waypoints] == [*range(result.length)]
    queued = [step.drawn[0].node for step in log.steps[1:-1] if step.drawn[0].outcome == NEW]
    assert queued == list(log.nodes[1:])


def test_the_search_stops_at_the_move_limit():
    log = log_of("marble", CORNER, limit=1)
    assert len(log.steps) == 1 + 4 + 1
    assert "reached the limit of 1 move" in said(log.steps[-1])


def test_a_huge_search_is_cut_and_says_so():
    rows = ["#########", "#@------#", "#-$-$-$-#", "#-------#", "#-$---..#", "#-----..#", "#" * 9]
    log = log_of("sokoban", rows)
    assert log.is_cut
    assert len(log.steps) == 1 + MAX_STEPS + 1
    assert said(log.steps[-1]).startswith("Only the first 20,000 steps are shown")


def test_a_draft_is_refused_with_its_problem():
    with pytest.raises(InputError, match="no hole"):
        log_of("marble", ["R.."])


def test_the_shark_spreads_in_the_order_of_the_queue_and_shows_both_fish():
    log = log_of("shark", TIE)
    cells = [log.nodes[step.current].cell for step in log.steps[1:6]]
    assert cells == [(1, 2), (0, 2), (1, 1), (1, 3), (2, 2)]
    assert outcomes(log.steps[3]) == ["↑ Seen before", "← Newly found", "→ Seen before", "↓ Prey"]
    choice = log.steps[log.difference]
    assert outcomes(choice) == ["★ Met first", "✓ The rule takes"]
    assert [branch.node.lines[0][-1] for branch in choice.branches] == [(2, 1), (1, 4)]


def test_the_meals_of_the_log_add_up_to_the_answer():
    for board in suite_and_boards("16236")[1][:12]:
        log = log_of("shark", board.rows)
        meals = [log.steps[n].branches[-1].node for n in log.waypoints[1:] if log.steps[n].branches]
        assert log.is_cut or sum(meal.depth for meal in meals) == api.solve("shark", board).length


def test_a_long_hunt_is_cut():
    corners = "1" + "0" * 98 + "1"
    log = log_of("shark", [corners, *["0" * 100] * 97, "9" + "0" * 99, corners])
    assert log.is_cut
    assert len(log.steps) == 1 + MAX_STEPS + 1
    assert log.waypoints[-1] < len(log.steps)


@pytest.mark.parametrize(
    ("code", "rows", "right", "faulty"),
    [
        ("visited_by_red_alone", ["#####", "#RB.#", "#.#O#", "#####"], "queues a new", "visited"),
        ("red_must_move", ["#####", "#R.B#", "##..#", "##O##", "#####"], "down", "passes this"),
        ("both_drop_wins", ["#####", "#BRO#", "#####"], "blue drops", "counts it as a win"),
        ("marbles_overlap", ["######", "#.RB.#", "#O####", "######"], "left", "elsewhere"),
        ("silent_without_win", ["#####", "#BRO#", "#####"], "output is -1", "prints nothing"),
    ],
)
def test_the_difference_says_what_each_search_does(code, rows, right, faulty):
    log = log_of("marble", rows, mistake=NamedMistake("13460", code, 0))
    *_, right_deed, faulty_deed = map(str, log.steps[log.difference].summary)
    assert right in right_deed
    assert faulty in faulty_deed


@pytest.mark.parametrize("problem", ["15644", "15653", "16236"])
def test_every_known_mistake_has_a_difference(problem):
    (suite, boards), kind = suite_and_boards(problem), judge_problems()[problem][0].kind
    in_the_output = {"silent_without_win", "wrong_word_without_win", "count_off_by_one"}
    in_the_output |= {"moves_backwards", "moves_misnamed", "no_limit", "limit_11"}
    for code, _, _, (*others, program) in suite.mistakes:
        board = next(b for b in boards if not suite.reference.could_output(b, program.output(b)))
        log = log_of(kind, board.rows, mistake=NamedMistake(problem, code, len(others)))
        step = log.steps[log.difference]
        if code in in_the_output:
            assert step is log.steps[-1], code
        else:
            assert [str(side.outcome.meaning) for side in step.branches] == [
                "The right search",
                "Your program",
            ], code


@pytest.mark.parametrize(
    "stored", [("1", "limit_11", 0), ("13460", "gone", 0), ("13460", "limit_11", 9)]
)
def test_an_unknown_stored_mistake_gives_the_plain_search(stored):
    log = log_of("marble", ["#####", "#BRO#", "#####"], mistake=NamedMistake(*stored))
    assert log.difference is None
