"""What a designer's kind, and an error that repeats, can do to the window."""

import csv
import io
import sys
import time
from unittest.mock import Mock, patch

import pytest
from PySide6.QtCore import SIGNAL, SLOT, QEventLoop, QTimer
from PySide6.QtGui import QTextDocument
from PySide6.QtWidgets import QApplication, QMessageBox

import levels
from editor.app.crash_reporter import CrashReporter
from editor.drawing.renderer import SceneRenderer
from editor.panels.palette import Palette
from editor.storage import kind_files
from editor.workspace.scores import score_of
from solvers.base.results import Result, Status
from solvers.kinds import KINDS
from solvers.teaching.tutor import tutor_of
from tests.support.designs import PACK, design, in_step, line_of
from tests.support.driver import Driver, push, texts

NO_ICE = "is ICE", "is None"


@pytest.fixture
def save_kind(application):
    def save_kind(*changes):
        file = design(application.kind_files.folder, *changes)
        application.kind_files.wait_until_loaded(60)
        return file

    return save_kind


def open_boxes():
    windows = QApplication.topLevelWidgets()
    return [each for each in windows if isinstance(each, QMessageBox) and each.isVisible()]


def spin(milliseconds=30):
    """Run the event loop as the program does. `qWait` would raise a painting's error here."""
    loop = QEventLoop()
    QTimer.singleShot(milliseconds, loop, SLOT("quit()"))
    loop.exec()


def fail_to_paint(*_):
    raise ValueError(f"at {time.time()} \ud83d")


def test_an_error_that_repeats_is_shown_once_and_never_keeps_the_user_from_saving(
    editor, application, pack_file, monkeypatch
):
    editor.click((2, 2))
    monkeypatch.setattr(sys, "excepthook", CrashReporter(application).report)
    with patch.object(SceneRenderer, "draw", fail_to_paint):
        editor.canvas.update()
        while not open_boxes():
            spin()
        (box,) = open_boxes()
        assert "ValueError: at " in texts(box) and QApplication.activeModalWidget() is None
        push(box, "OK")
        editor.canvas.update()
        spin()
        editor.window.menus["save"].trigger()
        spin()
    assert levels.load(pack_file).levels[0].board[2, 2] == "#"
    assert not (open_boxes() or editor.document.modified)
    assert "ValueError" in editor.window.statusBar().currentMessage()
    assert (application.settings.folder / "tiltfin.log").read_text().count("ValueError:") == 1


def test_an_error_in_painting_behind_the_file_dialog_does_not_undo_save_as(
    editor, tmp_path, monkeypatch
):
    def answer():
        editor.canvas.update()
        QTimer.singleShot(50, QApplication.activeModalWidget(), SLOT("accept()"))

    editor.shell.files.set_pack(editor.document.pack, path := tmp_path / "new.yaml")
    editor.rest()
    monkeypatch.setattr(sys, "excepthook", errors := Mock())
    with patch.object(SceneRenderer, "draw", fail_to_paint):
        QTimer.singleShot(0, answer)
        editor.shell.files.save_as()
    assert {call.args[0] for call in errors.call_args_list} == {ValueError}
    assert levels.load(path) == editor.document.pack


@pytest.mark.parametrize("asked", ["file", "folder", "budget"])
def test_an_error_in_painting_behind_a_dialog_does_not_lose_its_answer(
    editor, pack_file, monkeypatch, asked
):
    def answer():
        dialog = QApplication.activeModalWidget()
        dialog.connect(dialog, SIGNAL("accepted()"), editor.canvas, SLOT("repaint()"))
        if asked == "budget":
            dialog.setIntValue(1234)
        QTimer.singleShot(50, dialog, SLOT("accept()"))

    prompts = editor.shell.prompts
    editor.rest()
    monkeypatch.setattr(sys, "excepthook", errors := Mock())
    with patch.object(SceneRenderer, "draw", fail_to_paint):
        QTimer.singleShot(0, answer)
        if asked == "file":
            assert prompts.file_to_open("Open", pack_file) == pack_file
        elif asked == "folder":
            assert prompts.choose_folder("Frames", pack_file.parent) == pack_file.parent
        else:
            editor.window.menus["budget"].trigger()
            assert editor.workspace.settings.budget == 1234
    assert {call.args[0] for call in errors.call_args_list} == {ValueError}


def test_a_notice_is_tall_enough_wherever_its_text_wraps(editor):
    notices = editor.shell.notices
    for n in range(60, 160):
        notices.post("i " * n + "\nThe end", {"Edit Puzzle Type": None, "OK": None}, "topic")
        notices.layout().activate()
        assert notices.text.height() >= notices.text.heightForWidth(notices.text.width())


def test_a_name_that_cannot_be_shown_is_refused_until_it_is_mended(save_kind, open_pack):
    save_kind()
    editor = open_pack(PACK)
    file = save_kind('"Star"', r'"Star \ud83d\udd11"')
    assert editor.notice.startswith(f"stars.py, line {line_of(file, 'STAR = ')}: \\ud83d is only")
    save_kind('"Star"', '"Star 🔑"')
    assert editor.notice == "Loaded: My Game"


def win(editor, moves):
    editor.menu("toggle_play")
    editor.keys(*["Right"] * moves)
    assert editor.workspace.attempt.won
    editor.menu("toggle_play")


def score(editor):
    editor.rest()
    found = score_of(editor.workspace, editor.document.levels[0])
    return found.description, found.medal


def test_a_record_that_new_rules_make_impossible_does_not_count_and_the_next_win_replaces_it(
    save_kind, open_pack
):
    save_kind()
    editor = open_pack(PACK)
    win(editor, 2)
    for changes in (in_step("return None"), NO_ICE):
        save_kind(*changes)
        assert score(editor) == ("", None)
    save_kind()
    assert score(editor) == ("Won in 2 moves", "gold")
    save_kind(*NO_ICE)
    editor.rest()
    win(editor, 4)
    assert score(editor) == ("Won in 4 moves", "gold")
    save_kind()
    assert score(editor) == ("Won in 4 moves", "silver")


def test_a_win_made_before_the_answer_is_known_replaces_an_impossible_record(save_kind, open_pack):
    save_kind()
    editor = open_pack(PACK)
    win(editor, 2)
    save_kind(*NO_ICE)
    editor.workspace.pack_solver.reset()
    editor.workspace.records.record_win(editor.document.level, 6)
    editor.workspace.update()
    assert score(editor) == ("Won in 6 moves", "silver")


def test_a_guest_resumes_at_a_level_whose_record_is_impossible(
    application, save_kind, pack_file, qtbot
):
    save_kind()
    pack_file.write_text(PACK)
    Driver(qtbot, application.play(pack_file)).keys("Right", "Right")
    assert Driver(qtbot, application.play(pack_file)).document.row == 1
    save_kind(*NO_ICE)
    assert Driver(qtbot, application.play(pack_file)).document.row == 0


@pytest.mark.parametrize(
    ("kind", "answer", "least"),
    [
        ("marble", Result(Status.OVER_LIMIT, "UDLR"), 4),
        ("sokoban", Result(Status.GAVE_UP, ruled_out=5), 6),
        ("hunt", Result(Status.GAVE_UP, "UDLRUDLR", ruled_out=2), 3),
        ("shark", Result(Status.SOLVED, "UDLR"), 1),
    ],
)
def test_only_a_proof_rules_a_record_out(kind, answer, least):
    allowed = [n for n in range(1, 9) if not tutor_of(KINDS[kind]).rules_out(n, answer)]
    assert allowed == [*range(least, 9)]


@pytest.mark.parametrize(
    ("rule", "shown"), [("It shines.", "Star: It shines."), ("Stars shine.", "Stars shine.")]
)
def test_play_says_which_tile_a_rule_is_about(save_kind, open_pack, rule, shown):
    save_kind('"Star", "item"', f'"Star", "item", rule="{rule}"')
    editor = open_pack(PACK)
    editor.keys("P")
    assert f"\n\n{shown}" in texts(editor.window)


def as_shown(rich_text):
    document = QTextDocument()
    document.setHtml(rich_text)
    return document.toPlainText()


def test_a_tiles_name_is_plain_text_in_tool_tips_and_menus(save_kind, open_pack):
    name = "<b>Salt</b> &amp; <img src=x>"
    save_kind('"Star"', repr(name))
    editor = open_pack(PACK)
    action = editor.window.menus["tile_4"]
    for tip in (editor.find(Palette).buttons[4].toolTip(), action.toolTip()):
        assert as_shown(tip) == f"{name} (4)"
    assert action.iconText() == name


@pytest.mark.parametrize(
    ("name", "header"),
    [("=1+1", "'=1+1"), (" @A1", "' @A1"), ('"=1', '"=1'), ("A\t=1", "A =1"), ("A=B", "A=B")],
)
def test_a_tiles_name_is_no_formula_in_a_copied_table(save_kind, open_pack, name, header):
    save_kind('"Player"', repr(name))
    editor = open_pack(PACK)
    with editor.answering(lambda dialog: (push(dialog, "Copy"), dialog.reject())):
        editor.menu("table")
    rows = [*csv.reader(io.StringIO(QApplication.clipboard().text()), csv.excel_tab)]
    assert rows[:2] == [["Move", "Direction", header], ["1", "R", "(2, 5)"]]


def test_the_first_file_in_an_empty_folder_is_not_loaded_half_written(
    application, monkeypatch, tmp_path
):
    watcher, whole = application.kind_files, design(tmp_path).read_bytes()
    find, loaded, load = kind_files.find_kind_files, [], kind_files.api.load_kind
    stages = iter([whole[:300], whole])

    def find_while_it_is_saved(folder):
        if stage := next(stages, None):
            folder.mkdir(parents=True, exist_ok=True)
            (folder / "stars.py").write_bytes(stage)
        return find(folder)

    def record(path, control):
        loaded.append(path.read_bytes())
        return load(path, control)

    monkeypatch.setattr(kind_files.api, "load_kind", record)
    monkeypatch.setattr(kind_files, "find_kind_files", find_while_it_is_saved)
    watcher.wait_until_loaded(60)
    assert loaded == [whole]
