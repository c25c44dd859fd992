"""A large Sokoban level in the window: known solutions, dead cells, and the floor outside."""

import threading
from dataclasses import replace

import pytest
from PySide6.QtCore import Qt

import levels
import solvers
from editor.base.wording import describe
from editor.drawing.renderer import SceneRenderer
from editor.drawing.scene import Scene
from editor.export.web.page import make_page
from editor.workspace.play_status import play_status
from levels.api.writing import encode
from solvers import Board, Control, Status, api
from solvers.analysis import what_if_insight
from solvers.base.moves import DIRECTIONS
from solvers.base.results import Result
from solvers.kinds import KINDS
from solvers.teaching.medals import Medal

ROOM = Board(["-########", "-#------#", "-#@$---.#", "-#-$---.#", "-#------#", "-########"])
INTENDED = "RRRRLLLLDRRRR"


def level_of(board=ROOM, **fields):
    return levels.Level("Room", "sokoban", board, **fields)


def text_of(*made):
    return encode(levels.Pack(made)).decode()


@pytest.fixture
def gives_up(open_pack, application, monkeypatch):
    """An editor with two levels that have an Intended, and too small a budget to find a win."""
    monkeypatch.setattr(type(application.settings), "max_positions", 5)
    return open_pack(text_of(level_of(intended=INTENDED), level_of(intended="UD" + INTENDED)))


def test_a_winning_intended_is_drawn_and_listed_as_the_best_so_far(gives_up):
    editor = gives_up
    assert "Best so far: 13 moves" in editor.verdict and "may be solvable" not in editor.verdict
    assert editor.workspace.display.scene.layout.trace.moves == INTENDED
    results = map(editor.workspace.pack_solver.result, editor.workspace.document.levels)
    assert [(each.is_unproved, each.length) for each in results] == [(True, 13), (True, 15)]
    editor.drag((2, 5))  # a wall in its way
    assert editor.workspace.live.answer.result.moves is None


def test_a_winning_intended_gives_the_hints_and_the_medals(gives_up):
    editor, attempt = gives_up, gives_up.workspace.attempt
    editor.keys(Qt.Key.Key_P)
    for done, letter in enumerate(INTENDED):
        assert attempt.result_from_here.length == len(INTENDED) - done
        attempt.move(DIRECTIONS[letter])
        editor.rest()
    assert play_status(editor.workspace).medal is Medal.GOLD


def test_a_winning_intended_lets_a_level_export(qapp):
    pack = levels.Pack([level_of(intended=INTENDED), level_of(intended=INTENDED[1:])])
    page = make_page(pack, "Rooms", Control(max_positions=5))
    assert [level.intended for level, _ in page.left_out] == [INTENDED[1:]]


def endless_search(moves):
    def search(*_, control, on_partial):
        on_partial(Result(Status.GAVE_UP, moves, ruled_out=7))
        while not threading.Event().wait(0.002):
            control.check()

    return search


def test_the_best_so_far_outlives_an_undone_edit_and_a_new_intended(open_pack, monkeypatch):
    editor = open_pack(text_of(level_of()))
    document, live = editor.workspace.document, editor.workspace.live
    monkeypatch.setattr(solvers, "solve", endless_search(INTENDED))
    monkeypatch.setattr(live._cache, "get", lambda _: None)
    live.solve_now()
    editor.until(lambda: "Best so far: 13 moves" in editor.verdict)
    monkeypatch.setattr(solvers, "solve", endless_search("UDUD" + INTENDED))
    for change, words in (
        ({"board": ROOM.with_cell((4, 7), "#")}, "Best so far: 17 moves"),
        ({"board": ROOM}, "Best so far: 13 moves"),
        ({"intended": "UD" + INTENDED}, "There is a shortcut: 13 moves"),
    ):
        monkeypatch.setattr(type(document), "displayed_level", replace(document.level, **change))
        live.update()
        editor.until(lambda words=words: words in editor.verdict)
    live.stop()


def test_what_if_estimates_every_cell_first_and_ends_with_the_same_map(monkeypatch):
    room = Board(["-------", "-.-$-$-", "-$-@-.-", "-.-$-.-", "-------"])
    level, partials = level_of(room).insight_input, []
    direct = api.what_if_report("sokoban", level, "#", Control(max_positions=900))
    monkeypatch.setattr(what_if_insight, "_QUICK_PASS_BUDGET", 800)
    final = api.what_if_report("sokoban", level, "#", Control(max_positions=900), partials.append)
    estimate = next(each for each in partials if not each.untried)
    assert any(mark.label.startswith("≤") for mark in estimate.marks)
    assert final == direct


def test_intended_is_on_the_board_during_the_search_and_after_stop(open_pack, monkeypatch):
    editor = open_pack(text_of(level_of(intended=INTENDED)))
    monkeypatch.setattr(solvers, "solve", endless_search("UD" + INTENDED))
    editor.workspace.live.solve_now()
    editor.until(lambda: "Best so far: 13 moves" in editor.verdict)
    editor.workspace.live.stop()
    editor.rest()
    assert editor.workspace.display.scene.layout.trace.moves == INTENDED


@pytest.mark.parametrize(
    ("limit", "ruled_out", "words"),
    [
        (13, 7, "as low as 8 moves. The limit is 13."),
        (8, 7, "None has been found within the limit of 8."),
        (7, 7, "No solution is within the limit of 7."),
        (None, 12, "None is shorter"),
    ],
)
def test_the_best_so_far_is_set_against_the_limit(limit, ruled_out, words):
    result = Result(Status.GAVE_UP, INTENDED, ruled_out=ruled_out)
    assert words in describe(level_of(move_limit=limit), result).detail


def test_dead_cells_are_shaded_only_while_editing_and_follow_each_stroke(open_pack):
    editor = open_pack(text_of(level_of()))
    display, shaded = editor.workspace.display, editor.colours((1, 4))
    assert (1, 4) in display.scene.dead_cells and (3, 4) not in display.scene.dead_cells
    editor.keys(Qt.Key.Key_P)
    assert not display.scene.dead_cells and editor.colours((1, 4)) != shaded
    editor.keys(Qt.Key.Key_P, Qt.Key.Key_5)
    editor.drag((1, 7))
    assert "2 boxes, 3 goals: add a box" in editor.verdict
    assert (1, 4) not in display.scene.dead_cells and (4, 4) in display.scene.dead_cells


def test_a_goal_that_no_box_can_reach_is_named_and_marked(open_pack):
    editor = open_pack(text_of(level_of(ROOM.with_cells({(3, 6): "#", (1, 7): "#"}))))
    assert "Row 4, column 8: No box can reach this goal." in editor.verdict
    assert [mark.cell for mark in editor.workspace.display.scene.marks] == [(3, 7)]


def test_a_player_who_asked_hears_of_a_deadlock_whatever_the_budget(gives_up):
    editor, workspace = gives_up, gives_up.workspace
    editor.keys(Qt.Key.Key_P, *[Qt.Key.Key_Down] * 2, Qt.Key.Key_Right, Qt.Key.Key_Right)
    editor.keys(Qt.Key.Key_Up, Qt.Key.Key_Up, Qt.Key.Key_Left)
    assert play_status(workspace).headline == "Your move"
    workspace.settings.tell_hopeless = True
    assert play_status(workspace).headline == "No way to win"


def test_the_floor_outside_the_walls_is_not_drawn(qapp):
    image = SceneRenderer().image(Scene(KINDS["sokoban"], ROOM), 10)
    assert [image.pixelColor(x, 15).alpha() for x in (5, 15, 25)] == [0, 255, 255]
