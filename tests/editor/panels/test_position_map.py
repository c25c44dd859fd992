"""The map of positions, the traps and the needless pieces, in the window."""

import pytest
from PySide6.QtCore import QPoint
from PySide6.QtGui import QColor
from PySide6.QtTest import QTest
from PySide6.QtWidgets import QScrollArea

from editor.drawing.marks import TONE_COLOURS
from editor.model.modes import Mode
from editor.panels.insight_card import InsightCard
from editor.panels.play_panel import PlayPanel
from editor.panels.position_map.picture import RISKY_COLOUR
from editor.panels.side_panel import SidePanel
from solvers import Control, api
from solvers.analysis import position_map_builder
from solvers.puzzle.insight import Tone
from tests.support.driver import LEFT, NO_KEYS, push, texts
from tests.support.packs import CROWD, PITFALL, SEA, entry, pack


@pytest.fixture
def editor(open_pack):
    editor = open_pack(pack(entry("Pitfall", PITFALL), entry("Crowd", CROWD), entry("Sea", SEA)))
    editor.keys("G")
    return editor


def view_of(editor):
    return editor.find(PlayPanel if editor.workspace.modes.playing else InsightCard).map.view


def spot(view, position):
    return view.map_geometry.point(position).toPoint()


def moves_on_board(editor):
    scene = editor.canvas.scene
    return scene.layout.trace.moves[: int(scene.position)]


def has_colour(widget, colour, area=None):
    image = widget.grab(area or widget.rect()).toImage()
    wanted = QColor(colour).rgb()
    return any(
        image.pixel(x, y) == wanted for x in range(image.width()) for y in range(image.height())
    )


@pytest.mark.parametrize("most_drawn", [0, 3000])
def test_pointing_shows_a_position_and_a_click_plays_from_it(editor, monkeypatch, most_drawn):
    monkeypatch.setattr(position_map_builder, "MAX_DRAWN_POSITIONS", most_drawn)
    editor.keys("PgDown")
    view = view_of(editor)
    position = int(view.map.rows[2].positions[0])
    moves = view.map.moves_to(position)
    QTest.mouseMove(view, spot(view, position))
    editor.rest()
    assert (view.map.is_summarised, moves_on_board(editor)) == (not most_drawn, moves)
    assert f"{len(moves)} from the start, 3 to go." in texts(editor.find(InsightCard))
    QTest.mouseMove(view, QPoint(1, view.height() - 1))
    editor.rest()
    assert moves_on_board(editor) == ""
    QTest.mouseClick(view, LEFT, NO_KEYS, spot(view, position))
    editor.finish_motion()
    assert (editor.workspace.modes.mode, editor.workspace.attempt.moves) == (Mode.PLAY, moves)
    assert view_of(editor).isVisible()
    assert view_of(editor).visited[-1] == position


def test_the_keys_walk_the_map_and_enter_plays(editor):
    view = view_of(editor)
    view.setFocus()
    editor.keys("Down")
    first = editor.workspace.live.answer.result.moves[0]
    assert moves_on_board(editor) == first
    editor.keys("Return")
    assert (editor.workspace.attempt.moves, editor.canvas.hasFocus()) == (first, True)
    view_of(editor).setFocus()
    editor.keys(*["Up"] * 20)
    assert editor.workspace.attempt.moves == first
    assert "The nearest dead end, 1 move from the start." in texts(editor.find(PlayPanel))


def test_the_marker_follows_the_replay_and_a_play_test_into_a_dead_end(editor):
    view = view_of(editor)
    assert has_colour(view, RISKY_COLOUR)
    at_start = view.grab().toImage()
    editor.keys(".")
    editor.finish_motion()
    assert view.grab().toImage() != at_start
    editor.keys("Home", "P", "Down")
    editor.finish_motion()
    view = view_of(editor)
    assert view.map_geometry.dead_end_band.contains(view.map_geometry.point(view.visited[-1]))
    assert not any(editor.canvas.scene.traps)
    editor.keys("Z", "Left", "G")
    assert not view.isVisible()


@pytest.mark.parametrize(("key", "moves"), [("Right", "R"), ("H", "")])
def test_a_pointer_that_rests_on_the_map_hides_no_move_and_no_hint(editor, key, moves):
    editor.keys("P")
    view = view_of(editor)
    QTest.mouseMove(view, QPoint(0, 0))
    QTest.mouseMove(view, spot(view, view.map.solution[3]))
    editor.rest()
    assert len(moves_on_board(editor)) == 3
    editor.keys(key)
    editor.finish_motion()
    assert moves_on_board(editor) == moves


def test_a_worker_draws_the_same_picture(editor, monkeypatch):
    view = view_of(editor)
    at_once = view.grab().toImage()
    monkeypatch.setattr("editor.panels.position_map.view._MAX_ITEMS_WITHOUT_WORKER", 0)
    editor.keys("PgDown", "PgUp")
    view.repaint()
    editor.rest()
    assert view.grab().toImage() == at_once


def test_a_friend_never_sees_the_map(editor):
    editor.workspace.modes.switch(Mode.GUEST)
    editor.rest()
    assert not view_of(editor).isVisible()


def test_the_map_follows_edits_and_leaves_kinds_without_one(editor):
    editor.keys("PgDown")
    view = view_of(editor)
    editor.click((4, 1))
    (found,) = api.metrics_for_all([("marble", editor.document.level.board)], Control())
    assert len(view.map.moves_to_win) == found.positions
    editor.keys("PgDown")
    assert not view.isVisible()


def test_traps_stand_at_the_sides_of_the_board_and_follow_the_replay(editor):
    card = editor.find(InsightCard)
    push(card, "Details")
    assert "A dead end can be entered on move 1." in texts(card)
    assert "Leads to a dead end: ↓" in texts(card) and "Loses at once: ←" in texts(card)
    assert has_colour(editor.canvas, TONE_COLOURS[Tone.WARNING])
    editor.keys("End")
    editor.finish_motion()
    assert "Leads to a dead end: –" in texts(card)
    assert not has_colour(editor.canvas, TONE_COLOURS[Tone.WARNING])


def test_one_click_removes_a_needless_piece_after_saying_what_that_spoils(open_pack):
    editor = open_pack(pack(entry("Spare", ["R.O#B", ".####", "..O#."], intended="DR")))
    editor.menu("what_matters")
    card = editor.find(InsightCard)
    assert [mark.cell for mark in editor.canvas.scene.marks if mark.label == "="] == [
        (0, 4),
        (2, 2),
    ]
    assert "! The intended solution would no longer win." in texts(card)
    push(card, "Remove the blue marble at row 1, column 5")
    editor.rest()
    assert editor.rows[0] == "R.O#."
    editor.keys("Ctrl+Z")
    assert editor.rows[0] == "R.O#B"


@pytest.mark.parametrize("width", [255, 300])
@pytest.mark.parametrize("key", [None, "positions", "what_matters", "reach"])
def test_nothing_scrolls_in_a_small_window(open_pack, key, width):
    rows = ["R....", "..O..", "....."] if key == "reach" else [*PITFALL, "#####", "BBBBB"]
    editor = open_pack(pack(entry("Spares", rows, move_limit=10)))
    editor.window.resize(1280, 660)
    side, card = editor.find(SidePanel), editor.find(InsightCard)
    side.setFixedWidth(width)
    side.tabs.setCurrentIndex(1)
    editor.workspace.insights.show(key)
    editor.rest()
    (area,) = (each for each in side.findChildren(QScrollArea) if each.widget() is card)
    assert (card.isVisible(), area.verticalScrollBar().maximum()) == (True, 0)


def test_f6_goes_round_the_panes_by_way_of_the_map(editor):
    for control in (view_of(editor), editor.window.shell.level_list, editor.canvas):
        editor.keys("F6")
        assert control.hasFocus()
    editor.keys("Shift+F6", "Shift+F6", "Down", "Return", "F6")
    assert (len(editor.workspace.attempt.moves), view_of(editor).hasFocus()) == (1, True)


def test_f6_takes_the_first_control_where_there_is_no_map(editor):
    editor.keys("G", "F6")
    assert editor.find(SidePanel).tabs.tabBar().hasFocus()
