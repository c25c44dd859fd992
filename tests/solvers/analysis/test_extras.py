"""The insights and suggested edits on boards with gems, blocks, sand and one-ways."""

import pytest

from solvers import Board, Control, api, solve
from solvers.puzzle.insight import InsightInput
from solvers.teaching.intended import review


def insight(key, rows):
    return api.insight("marble", key, InsightInput(Board(rows.split())), Control())


def titles(report):
    return [str(edit.title) for edit in report.edits]


@pytest.mark.parametrize(
    ("rows", "words"),
    [
        ("R.O#*", "No red can collect the gem at row 1, column 5"),
        ("*<R>* ##.## ##O##", "Each gem can be collected, but no run takes them all"),
        ("R*<O", "No red can get to a hole."),
        ("R*O#R", "no run collects every gem and drops every red"),
    ],
)
def test_reach_says_why_there_is_no_solution(rows, words):
    assert words in " ".join(map(str, insight("reach", rows).summary))


def test_a_repair_may_turn_or_remove_a_one_way_but_brings_in_no_extra():
    report = insight("reach", "R.<O")
    assert {edit.board.rows[0] for edit in report.edits} == {"R..O", "R.>O", "R.^O", "R.vO"}
    assert "Remove the one-way at row 1, column 3 (1 move)" in titles(report)
    assert "Point the one-way at row 1, column 3 right (1 move)" in titles(report)


def test_a_repair_puts_no_wall_on_an_extra():
    plain, lane = insight("reach", "R... .... .#O# ..#."), insight("reach", "R..^ .... .#O# ..#.")
    wall = "Put a wall at row 1, column 4"
    assert any(title.startswith(wall) for title in titles(plain))
    assert not any(title.startswith(wall) for title in titles(lane))


def test_a_wall_that_only_a_gem_needs_is_not_idle():
    rows = "R..#. ..*.. ....O"
    assert (0, 3) in {mark.cell for mark in insight("what_matters", rows.replace("*", ".")).marks}
    assert (0, 3) not in {mark.cell for mark in insight("what_matters", rows).marks}


def test_make_harder_covers_an_extra_last_and_then_says_so():
    def harder(row):
        (edit,) = api.what_if_report("marble", InsightInput(Board([row])), "~", Control()).edits
        return edit.board.rows[0], [str(warning) for warning in edit.warnings]

    assert harder("R>.O") == ("R>~O", [])
    assert harder("R>O") == ("R~O", ["It takes away a tile: one-way."])


def test_compare_and_intended_say_that_a_gem_was_left():
    board = Board(["*R.O"])
    _, comparison = api.compare("marble", board, "R", None, Control())
    intended = review(api.trace("marble", board, "R"), solve("marble", board), None)
    for message in (comparison.report.summary[0], intended.message):
        assert "red drops with 1 gem left" in str(message)
