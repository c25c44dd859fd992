"""The models of a window, with no window."""

import pytest
from PySide6.QtCore import QEvent
from PySide6.QtWidgets import QApplication

from editor.base.settings import Settings
from editor.model import edits
from editor.model.modes import Mode
from editor.panels.level_model import LevelModel
from editor.workspace import scene_controller
from editor.workspace.workspace import Workspace
from levels import Level, Pack
from solvers import Board, api
from solvers.puzzle.rules import Ending
from tests.support.kinds import Walker
from tests.support.packs import CORNER, ENDLESS


@pytest.fixture
def workspace(qapp, kernels, register, tmp_path):
    workspace = Workspace(Settings(tmp_path), Mode.EDIT)
    yield workspace
    workspace.close()
    workspace.deleteLater()  # or a worker's garbage collection may destroy it, timers and all
    qapp.sendPostedEvents(None, QEvent.Type.DeferredDelete)


@pytest.fixture
def rest(workspace, qtbot):
    return lambda: qtbot.waitUntil(
        lambda: workspace.jobs.idle and not workspace.display.pending, timeout=60_000
    )


def load(workspace, kind, *boards):
    levels = [Level("A", kind, Board(rows)) for rows in boards]
    workspace.document.load(Pack(tuple(levels)), None, None)
    return levels


def test_a_stroke_is_solved_and_staged_with_no_widget(workspace, rest):
    widgets = QApplication.allWidgets()
    load(workspace, "marble", CORNER)
    workspace.toolbox.press((1, 2))
    rest()
    assert workspace.display.scene.layout.trace.moves == "DRD"
    assert set(QApplication.allWidgets()) <= set(widgets)


def test_a_kind_that_is_replaced_is_solved_again_everywhere(workspace, rest, register):
    class Nearly(Walker):
        kind = "walker"

        def ending(self, board, state):
            return Ending.WON if "*" in board.rows[0][state[1] : state[1] + 2] else None

    register(Walker())
    _, other = load(workspace, "walker", ["@__*"], ["@____*"])
    workspace.insights.toggle("positions")
    rest()
    assert (workspace.display.scene.layout.length, workspace.pack_solver.result(other).length) == (
        3,
        5,
    )
    register(Nearly())
    workspace.update()
    rest()
    assert (workspace.display.scene.layout.length, workspace.pack_solver.result(other).length) == (
        2,
        4,
    )
    assert list(workspace.insights.report.runs) == ["RR"]


def test_with_live_solving_off_an_edit_starts_no_full_search(workspace, rest, monkeypatch):
    budgets, solve = [], api.solve

    def spy(*task, control):
        budgets.append(control.max_positions)
        return solve(*task, control=control)

    monkeypatch.setattr(api, "solve", spy)
    workspace.settings.live, workspace.settings.budget = False, 50_000
    load(workspace, "marble", ENDLESS)
    rest()
    edits.change_board(workspace.document, "", lambda board: board.with_cells({(0, 2): "#"}))
    rest()
    assert sorted(budgets) == [2000, 2000, 20_000]  # the last is for the history
    workspace.live.solve_now()
    rest()
    assert workspace.pack_solver.result(workspace.document.level).positions == 50_000


@pytest.mark.parametrize("rows", [["*@"], ["@" + "_" * 59] + ["_" * 60] * 58 + ["_" * 59 + "*"]])
def test_a_level_that_raises_costs_no_other_its_answer(workspace, rest, register, qtbot, rows):
    """The second fails only in the full search, after the quick one."""

    class Faulty(Walker):
        def ending(self, board, state):
            if board == Board(rows) and board[state] == "*":
                raise ZeroDivisionError
            return super().ending(board, state)

    register(Faulty())
    with qtbot.captureExceptions() as raised:
        _, broken, last = load(workspace, "faulty", ["@_*"], rows, ["@__*"])
        rest()
        edits.change_level(workspace.document, "", board=Board(["_@*"]))
        rest()
    assert [kind for kind, *_ in raised] == [ZeroDivisionError]
    assert (workspace.pack_solver.result(last).length, workspace.pack_solver.pending) == (3, 0)
    assert LevelModel(workspace).card_lines(broken).text == "! Solving failed"


def test_the_list_never_speaks_of_a_row_that_is_gone(workspace, rest):
    model, rows = LevelModel(workspace), []
    model.dataChanged.connect(
        lambda _, last: rows.append(len(workspace.document.levels) - last.row())
    )
    load(workspace, "marble", ["R.O"], ["RO."], ["O.R"])
    rest()
    edits.delete_selected(workspace.document)
    rest()
    assert set(rows) == {1}


@pytest.fixture
def searches(monkeypatch):
    """The board and the budget of every search, live or in the background."""
    made, solve = [], api._solve

    def spy(puzzle, board, move_limit, control, on_partial):
        made.append((board, control.max_positions))
        return solve(puzzle, board, move_limit, control, on_partial)

    monkeypatch.setattr(api, "_solve", spy)
    return made


@pytest.mark.parametrize("released_at_once", [False, True])
def test_a_stroke_is_solved_once(workspace, rest, searches, released_at_once):
    load(workspace, "marble", CORNER)
    rest()
    workspace.toolbox.press((1, 2))
    if not released_at_once:
        rest()
    workspace.toolbox.release()
    rest()
    painted = workspace.document.level
    assert workspace.pack_solver.result(painted).moves == "DRD"
    workspace.document.undo()
    rest()
    assert [board for board, _ in searches] == [Board(CORNER), painted.board]
    assert workspace.live.answer.result == workspace.pack_solver.result(workspace.document.level)


def test_a_search_that_gave_up_is_not_repeated_until_it_is_asked_for(workspace, rest, searches):
    workspace.settings.budget = 50_000
    load(workspace, "marble", ENDLESS, [row[::-1] for row in ENDLESS])
    rest()
    assert [budget for _, budget in searches].count(50_000) == 2
    searches.clear()
    for row in (1, 0, 1):
        workspace.document.go_to(row)
        rest()
        assert (workspace.live.answer.result.positions, searches) == (50_000, [])
    workspace.live.search_further()
    rest()
    for row in (0, 1):
        workspace.document.go_to(row)
        rest()
    assert workspace.live.answer.result.positions == 200_000
    workspace.settings.budget = 60_000
    rest()
    assert [budget for _, budget in searches if budget > 2000] == [200_000, 60_000, 60_000]


def test_a_level_whose_live_search_is_stopped_still_gets_its_quick_pass(workspace, rest):
    (level,) = load(workspace, "marble", CORNER)
    workspace.live.stop()
    rest()
    assert workspace.pack_solver.result(level).moves and not workspace.pack_solver.pending


def test_a_press_makes_one_new_scene(workspace, rest, monkeypatch):
    monkeypatch.setattr(scene_controller, "_GRACE_MS", 60_000)
    load(workspace, "marble", CORNER)
    rest()
    scenes = []
    workspace.display.scene_changed.connect(lambda: scenes.append(workspace.display.scene))
    workspace.toolbox.press((1, 2))
    rest()
    assert [scene.layout.trace.moves for scene in scenes] == ["DRD"]
