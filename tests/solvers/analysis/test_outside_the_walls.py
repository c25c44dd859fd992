"""Sokoban levels are seldom rectangles. No analysis marks or opens what is outside their walls."""

import pytest

from solvers import Board, Control, api
from solvers.kinds import KINDS
from solvers.puzzle.insight import WHAT_MATTERS, InsightInput, Report
from solvers.puzzle.what_if_subject import with_untried

SOKOBAN = KINDS["sokoban"]
LEVEL = Board(
    [
        "--#####-",
        "--#-#-#-",
        "###---##",
        "#@-$--.#",
        "########",
    ]
)
OUTSIDE = {(0, 0), (0, 1), (0, 7), (1, 0), (1, 1), (1, 7)}


@pytest.mark.parametrize("subject", ["$", (3, 3)])
def test_what_if_marks_only_the_inside(subject):
    blank = with_untried(SOKOBAN, LEVEL, subject, Report())
    final = api.what_if_report("sokoban", InsightInput(LEVEL), subject, Control())
    for report in (blank, final):
        marked = {mark.cell for mark in report.all_marks}
        assert (2, 3) in marked
        assert not marked & OUTSIDE


def test_removing_idle_walls_leaves_the_level_closed():
    (edit,) = api.insight("sokoban", WHAT_MATTERS, InsightInput(LEVEL), Control()).edits
    assert edit.board == LEVEL.with_cell((1, 4), "-")


def test_no_repair_opens_the_level():
    stuck = Board(
        [
            "####--",
            "#@-#--",
            "###$#-",
            "--#.#-",
            "--###-",
        ]
    )
    opened = stuck.with_cell((1, 3), "-")
    assert api.solve("sokoban", opened).length
    assert not api.insight("sokoban", "reach", InsightInput(stuck), Control()).edits
