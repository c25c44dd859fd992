import pytest
from PySide6.QtTest import QTest

from editor.base import i18n
from editor.storage import starter
from editor.widgets import text_editor
from levels import load
from solvers import api
from solvers.base.control import Control
from solvers.kinds import KINDS
from solvers.kit import client, protocol
from tests.support.designs import PACK, design, in_step, line_of
from tests.support.driver import push, retype, texts

SQUARE = '<svg viewBox="0 0 1 1"><path d="M0 0h1v1H0z" fill="{}"/></svg>'


@pytest.fixture
def opened(monkeypatch):
    """The files that were given to the user's editor."""
    files = []
    monkeypatch.setattr(text_editor, "_starts_editor", lambda file: files.append(file) or True)
    return files


@pytest.fixture
def folder(application):
    return application.kind_files.folder


@pytest.fixture
def stars(application, folder, open_pack):
    design(folder)
    application.kind_files.wait_until_loaded(60)
    return open_pack(PACK)


def saving(editor, qtbot, save):
    with qtbot.waitSignal(editor.shell.kind_files.changed, timeout=60_000):
        result = save()
    editor.rest()
    return result


def named(title):
    def answer(dialog):
        retype(dialog.title, title)
        push(dialog, "Create")

    return answer


def test_new_kind_writes_a_game_opens_it_and_starts_a_pack(editor, folder, opened):
    with editor.answering(named('Ice "Run" 2')):
        editor.menu("new_kind")
    assert opened == [folder / "ice_run_2.py"]
    assert str(editor.document.level.puzzle.title) == 'Ice "Run" 2'
    assert "Solved in" in editor.verdict
    assert (editor.document.metadata.title, editor.names) == ('Ice "Run" 2', ["Level 1"])
    assert str(opened[0]) in editor.notice
    editor.menu("edit_kind")
    assert opened == [folder / "ice_run_2.py"] * 2


def test_new_kind_asks_about_unsaved_work_first(editor, folder, opened):
    editor.keys("Ctrl+D")
    names = editor.names
    with editor.answering(named("Maze"), "Cancel"):
        editor.menu("new_kind")
    assert (editor.names, opened, folder.exists()) == (names, [], False)


@pytest.mark.parametrize(
    ("title", "cause"),
    [("Sokoban", "already a puzzle type"), ("?!", "no name"), ("CON", "no name")],
)
def test_new_kind_refuses_a_name_that_cannot_be(editor, folder, title, cause):
    def answer(dialog):
        retype(dialog.title, title)
        assert cause in texts(dialog)
        QTest.keyClick(dialog.title, "\r")
        assert dialog.isVisible()
        dialog.reject()

    with editor.answering(answer):
        editor.menu("new_kind")
    assert not folder.exists()


def test_with_no_editor_the_path_is_shown(editor, folder, monkeypatch):
    monkeypatch.setattr(text_editor, "_starts_editor", lambda _: False)
    with editor.answering(named("Maze")):
        editor.menu("new_kind")
    assert str(folder / "maze.py") in editor.notice


def test_the_starter_is_written_in_korean(qapp, application, folder):
    translators = i18n.install(qapp, "ko")
    try:
        file = starter.write_starter("별 모으기", folder)
    finally:
        for each in translators:
            qapp.removeTranslator(each)
    assert file.name == "별_모으기.py"
    assert not starter.TRANSLATABLE_TEXT.findall(file.read_text(encoding="utf-8"))
    assert str(api.load_kind(file, Control()).tile["*"].name) == "별"


def test_saving_the_file_solves_the_open_pack_again(stars, folder, qtbot):
    assert "Solved in 2 moves" in stars.verdict
    stars.document.go_to(1)
    design(folder, "is ICE", "is None")
    stars.until(lambda: stars.notice == "Loaded: My Game")  # which may fade before the solve ends
    stars.rest()
    assert stars.workspace.pack_solver.result(stars.document.levels[0]).moves == "RRRR"
    assert not stars.document.modified


def test_saving_a_picture_draws_it(stars, folder, qtbot):
    (folder / "pit.svg").write_text(SQUARE.format("blue"))
    saving(stars, qtbot, lambda: design(folder, 'letter="!"', 'picture="pit.svg"'))
    stars.until(lambda: stars.colours((2, 2))[0].name() == "#0000ff")
    saving(stars, qtbot, lambda: (folder / "pit.svg").write_text(SQUARE.format("red")))
    stars.until(lambda: stars.shows_red((2, 2)))


def test_a_file_that_does_not_load_is_shown_by_line_and_the_last_good_one_stays(
    stars, folder, qtbot, opened
):
    file = saving(stars, qtbot, lambda: design(folder, "def start(self) -> State:", "def start"))
    assert stars.notice.startswith(f"stars.py, line {line_of(file, 'def start')}: SyntaxError")
    assert "stays in use" in stars.notice
    stars.click((1, 4))
    assert "Solved in" in stars.verdict
    push(stars.shell.notices, "Edit Puzzle Type")
    assert opened == [file]
    saving(stars, qtbot, lambda: design(folder, "import Cell", "import Sell"))
    assert "ImportError" in stars.notice
    saving(stars, qtbot, lambda: design(folder))
    assert stars.notice == "Loaded: My Game"


def test_a_file_that_was_broken_at_the_start_is_told_of(application, folder, open_pack):
    design(folder, "import Cell", "import Sell")
    application.kind_files.wait_until_loaded(60)
    assert "ImportError" in open_pack().notice


@pytest.mark.parametrize("line", ["1 / 0", "while True: pass", "import os; os._exit(1)"])
def test_a_bad_step_costs_neither_the_window_nor_the_work(
    stars, folder, qtbot, monkeypatch, pack_file, opened, line
):
    stars.click((2, 5))
    monkeypatch.setattr(protocol, "CALL_TIMEOUT_SECONDS", 1)
    file = saving(stars, qtbot, lambda: design(folder, *in_step(line)))
    assert "A mistake in the rules" in stars.verdict
    assert "_exit" in line or f"stars.py, line {line_of(file, line)}: " in stars.verdict
    push(stars.window, "Edit Puzzle Type")
    assert opened == [file]
    stars.keys("Ctrl+S")
    assert load(pack_file).levels[0].board[2, 5] == "#"
    monkeypatch.setattr(protocol, "CALL_TIMEOUT_SECONDS", 60)
    saving(stars, qtbot, lambda: design(folder))
    assert "Solved in 2 moves" in stars.verdict


def test_a_mistake_in_play_is_told_and_play_goes_on(stars, folder, qtbot):
    saving(stars, qtbot, lambda: design(folder, *in_step("if player == (2, 1): 1 / 0")))
    stars.menu("toggle_play")
    stars.keys("Down", "Up")
    assert "ZeroDivisionError" in stars.notice
    stars.workspace.attempt.undo()
    stars.keys("Right", "Right")
    assert stars.workspace.attempt.won


def test_a_kind_goes_with_its_file(stars, folder, qtbot):
    saving(stars, qtbot, (folder / "stars.py").unlink)
    assert "stars" not in KINDS and "stars" in stars.verdict
    saving(stars, qtbot, lambda: design(folder))
    assert "Solved in 2 moves" in stars.verdict


def test_with_a_window_sokoban_is_searched_in_a_child_too(application):
    assert client.needs_child(KINDS["sokoban"])
