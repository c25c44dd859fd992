"""An export repeats no search, and does not spend the whole budget on every unproved level."""

import io

import pytest

from editor.export import answers
from editor.export.cards import write_pdf
from editor.export.web.page import make_page
from levels import Level, Pack
from solvers import Board, Control
from solvers.base.results import Result, Status
from solvers.kinds import KINDS

CORNER = Board(["#####", "#R.B#", "#.###", "#O###", "#####"])


@pytest.fixture
def searches(monkeypatch):
    """The budget of each search. None proves anything, and one of under 20 finds no solution."""
    budgets = []

    def search(puzzle, board, control, *_):
        budgets.append(control.max_positions)
        return Result(Status.GAVE_UP, "D" if budgets[-1] >= 20 else None, ruled_out=0)

    monkeypatch.setattr(type(KINDS["marble"]), "solve_board", search)
    return budgets


def export_page(pack, control):
    assert not make_page(pack, "", control).left_out


def export_cards(pack, control):
    assert all(result.moves for _, result in write_pdf(pack, "", io.BytesIO(), control))


@pytest.mark.parametrize("export", [export_page, export_cards])
@pytest.mark.parametrize(("reduced", "later"), [(50, [50, 50]), (10, [10, 900, 10, 900])])
def test_later_levels_get_the_whole_budget_only_if_they_have_no_solution(
    qapp, searches, monkeypatch, export, reduced, later
):
    monkeypatch.setattr(answers, "REDUCED_BUDGET", reduced)
    export(Pack([Level("", "marble", CORNER) for _ in range(7)]), Control(max_positions=900))
    assert searches == [900] * 5 + later


@pytest.mark.parametrize(("command", "name"), [("web_page", "p.html"), ("cards", "p.pdf")])
def test_the_window_exports_with_the_answers_that_it_has(
    open_pack, request, choose_file, tmp_path, command, name
):
    editor = open_pack(f"grid: {list(CORNER.rows)}")
    searches, path = request.getfixturevalue("searches"), choose_file(tmp_path / name)
    editor.menu(command)
    editor.until(path.exists)
    assert searches == []
