"""The Study menu: Watch the Search, the judge's test files, and the first launch."""

import pytest
from PIL import Image
from PySide6.QtCore import Qt
from PySide6.QtTest import QTest
from PySide6.QtWidgets import QApplication

from editor.base.settings import Settings
from editor.dialogs.presentation import Presentation
from editor.dialogs.watch_search import WatchSearchDialog
from editor.model import edits
from editor.model.modes import Mode
from levels import Level
from solvers import Board, Control, api
from tests.support.designs import design
from tests.support.driver import push
from tests.support.packs import TIE
from tests.support.programs.known import known


def press(dialog, *keys):
    for key in keys:
        QTest.keyClick(dialog, key)


def once_ready(editor, work):
    def answer(dialog):
        dialog.activateWindow()
        editor.until(lambda: dialog.replay.log and dialog.isActiveWindow())
        work(dialog)
        dialog.reject()

    return answer


@pytest.fixture
def watch(editor):
    def watch(work, level=None):
        if level:
            edits.add_levels(editor.document, "Add", [level])
            editor.rest()
        with editor.answering(once_ready(editor, work)):
            editor.keys("F7", rest=False)

    return watch


def test_the_keys_of_the_replay_step_through_the_search(watch):
    def work(dialog):
        view = dialog.view
        assert view.counter.text() == "Depth 0 · Queue 1 · Visited 1"
        press(dialog, ".", Qt.Key.Key_Right)
        assert view.summary.toPlainText() == "Down leads to a new position, which joins the queue."
        assert view.counter.text() == "Depth 0 · Queue 2 · Visited 3"
        assert view.board.scene.routes
        press(dialog, "]")
        assert view.counter.text().startswith("Depth 1")
        assert [piece.cell for piece in view.board.scene.frame.pieces] == [(1, 1), (2, 1)]
        press(dialog, " ")
        dialog.replay.advance(3600)
        assert "this is a shortest one" in view.summary.toPlainText()

    watch(work)


def test_playing_stops_at_the_fish_that_is_met_first(watch):
    def work(dialog):
        press(dialog, " ")
        dialog.replay.advance(3600)
        assert "met the fish at row 3, column 2 first" in dialog.view.summary.toPlainText()
        labels = {mark.cell: mark.label for mark in dialog.view.board.scene.marks}
        assert (labels[2, 1], labels[1, 4]) == ("★", "✓")
        press(dialog, " ")
        dialog.replay.advance(3600)
        assert "the hunt is over" in dialog.view.summary.toPlainText()

    watch(work, Level("Tie", "shark", Board(TIE)))


def test_the_search_of_a_designers_kind_is_drawn(watch, register, tmp_path):
    register(puzzle := api.load_kind(design(tmp_path), Control()))

    def work(dialog):
        before = dialog.view.queue.grab().toImage()
        press(dialog, Qt.Key.Key_End)
        assert dialog.view.queue.grab().toImage() != before
        assert "a win" in dialog.view.summary.toPlainText()

    watch(work, Level("Own", puzzle.kind, puzzle.blank_board(5, 5)))


def test_the_search_is_exported_as_a_gif(watch, choose_file, tmp_path, monkeypatch):
    monkeypatch.setattr("editor.dialogs.watch_search.run_dialog", lambda _: True)
    path, lengths = choose_file(tmp_path / "search.gif"), []

    def export(dialog):
        lengths.append(dialog.replay.length)
        push(dialog, "Export as GIF")

    watch(export)
    with Image.open(path) as gif:
        assert gif.n_frames == lengths[0] + 1


def test_present_shows_the_search_on_the_whole_screen(editor):
    editor.keys("F5")
    presentation, states = editor.window.findChild(Presentation), []
    editor.until(presentation.isActiveWindow)
    presentation.setProperty("answered", True)
    editor.activate = lambda: None

    def look(dialog):
        states.append(dialog.isFullScreen())
        assert dialog.step_counter.palette().windowText() == dialog.palette().windowText()

    with editor.answering(once_ready(editor, look)):
        press(presentation, Qt.Key.Key_F7)
    assert states == [True]
    presentation.close()


@pytest.mark.usefixtures("few_boards")
def test_a_counterexample_opens_where_the_searches_part(editor, watch, monkeypatch):
    opened = []
    monkeypatch.setattr("editor.dialogs.stress.run_dialog", opened.append)

    def work(dialog):
        dialog.form.text.setPlainText(known("13460", "marble.py", "eleven tilts").text)
        push(dialog, "Test")
        editor.until(lambda: dialog.start_button.text() == "Test")
        push(dialog, "Watch the Search")
        (search,) = opened
        assert isinstance(search, WatchSearchDialog)
        editor.until(lambda: search.replay.log)
        assert "goes on past the limit, and prints 11" in search.view.summary.toPlainText()
        dialog.reject()

    with editor.answering(work):
        editor.keys("Ctrl+Shift+T", rest=False)
    said = []
    watch(lambda dialog: said.append(dialog.view.summary.toPlainText()))  # on the added level
    assert "prints 11" in said[0]
    next_launch = Settings(editor.workspace.settings.folder)
    assert next_launch.named_mistake(editor.document.level.fingerprint).code == "limit_11"


def test_test_files_are_exported_once_the_refused_level_is_a_spare(editor, choose_file, tmp_path):
    folder = choose_file(tmp_path / "tests")
    with editor.answering("OK", "OK") as said:
        editor.menu("judge_files")
    assert "it is a Baby Shark level" in said[1]
    editor.document.go_to(1)
    edits.change_level(editor.document, "Spare", spare=True)
    editor.document.go_to(0)
    with editor.answering("OK"):
        editor.menu("judge_files")
    assert sorted(path.name for path in folder.iterdir()) == ["1.in", "1.out"]
    with editor.answering("OK", "Replace") as said:
        editor.menu("judge_files")
    assert "already has 1.in, 1.out" in said[1]


def test_only_the_first_launch_points_to_study(application, editor):
    application.point_out_study(editor.window)
    assert "The Study menu" in editor.notice
    push(editor.shell.notices, "Open Study")
    menu = QApplication.activePopupWidget()
    assert [action.text() for action in menu.actions() if action.text()] == [
        "Test My Program…",
        "Watch the Search…",
        "Compare My Run…",
        "Table of Moves…",
        "Copy as Judge Input",
        "Export Test Files (1.in, 1.out)…",
    ]
    menu.close()
    application.point_out_study(editor.window)
    assert not editor.notice


def test_the_pointer_to_study_does_not_cover_a_warning(application, editor):
    editor.shell.notices.post("Line 4 may be a title.")
    application.point_out_study(editor.window)
    assert (editor.notice, application.settings.study_pointed_out) == (
        "Line 4 may be a title.",
        False,
    )


def test_the_pointer_to_study_makes_way_for_the_first_stroke(application, editor):
    application.point_out_study(editor.window)
    editor.drag((2, 2))
    assert not editor.notice


def test_the_pointer_to_study_does_not_follow_into_play(application, editor):
    application.point_out_study(editor.window)
    editor.workspace.modes.switch(Mode.PLAY)
    assert not editor.notice
