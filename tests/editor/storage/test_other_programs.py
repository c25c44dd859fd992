"""A pack that other programs hold, change, or move with its folder."""

import errno
from pathlib import Path

import pytest
from PySide6.QtTest import QTest

import levels
from editor.base import file_watcher
from editor.panels.properties import LevelForm
from editor.storage.watcher import DocumentWatcher
from levels.base.files import write_file
from tests.support.driver import Driver
from tests.support.packs import SEA, TWO_LEVELS, entry, pack
from tests.support.systems import held, windows_only

IN_USE = "in use by another program"


@pytest.fixture
def polling(monkeypatch):
    monkeypatch.setattr(file_watcher, "USE_POLLING", True)


def test_polling_notices_a_change_a_loss_and_a_return(polling, editor, pack_file):
    write_file(pack_file, pack(entry("Swapped", SEA)).encode())
    editor.until(lambda: editor.names == ["Swapped"])
    pack_file.write_bytes(pack(entry("Rewritten", SEA)).encode())
    editor.until(lambda: editor.names == ["Rewritten"])
    away = pack_file.rename(pack_file.with_name("away"))
    editor.until(lambda: "gone" in editor.notice)
    away.rename(pack_file)
    editor.until(lambda: not editor.document.modified)


def test_a_file_that_is_away_only_between_two_polls_is_seen_to_return(
    polling, editor, pack_file, qtbot
):
    qtbot.wait(400)  # for the first poll, and the check that it asks for
    away = pack_file.rename(pack_file.with_name("away"))
    editor.find(DocumentWatcher)._check()
    away.rename(pack_file)
    assert "gone" in editor.notice
    editor.until(lambda: not editor.document.modified)


def test_typing_goes_on_in_the_same_level_after_a_reload(open_pack, pack_file):
    mine = entry("Mine", ["R.O"], private="one")
    editor = open_pack(pack(mine))
    field = editor.find(LevelForm).private
    field.setFocus()
    editor.keys("End")
    pack_file.write_text(pack(entry("Theirs", SEA), mine))
    editor.until(lambda: editor.names == ["Theirs", "Mine"])
    QTest.keyClicks(field, " two")
    assert [level.private for level in editor.document.levels] == ["", "one two"]


def test_a_reload_keeps_a_game_unless_its_board_has_changed(open_pack, pack_file):
    editor = open_pack(pack(entry("Old", ["R..", "..O"])))
    editor.keys("P", "Right")

    def moves_after_reload(rows):
        pack_file.write_text(pack(entry("New", rows)))
        editor.until(lambda: (editor.names, list(editor.rows)) == (["New"], rows))
        editor.rest()
        return editor.workspace.attempt.moves

    assert moves_after_reload(["R..", "..O"]) == "R"
    assert moves_after_reload(["R.#", "..O"]) == ""


def test_a_reloaded_level_gets_the_answer_of_its_new_board(open_pack, pack_file):
    editor = open_pack(pack(entry("A", SEA), entry("B", ["R.O"])))
    pack_file.write_text(pack(entry("C", SEA), entry("B", ["R..", "..O"])))
    editor.until(lambda: editor.names == ["C", "B"])
    editor.rest()
    assert editor.workspace.pack_solver.result(editor.document.levels[1]).length == 2


@pytest.mark.parametrize("above", [0, 1])
def test_the_folders_of_an_open_pack_can_be_renamed(polling, application, qtbot, tmp_path, above):
    path = tmp_path / "term" / "week" / "pack.yaml"
    path.parent.mkdir(parents=True)
    path.write_text(TWO_LEVELS)
    editor = Driver(qtbot, application.edit(path))
    path.parents[above].rename(tmp_path / "renamed")
    editor.until(lambda: "gone" in editor.notice)


def test_a_change_is_read_once_its_writer_lets_go(editor, pack_file, monkeypatch):
    refused = []

    def busy(path, *_):
        refused.append(path)
        raise OSError(errno.EBUSY, "Device or resource busy")

    pack_file.write_text(pack(entry("Theirs", SEA)))
    with monkeypatch.context() as patch:
        patch.setattr(Path, "open", busy)
        editor.until(lambda: len(refused) > 1)
        assert not editor.notice
    editor.until(lambda: editor.names == ["Theirs"])


@windows_only
def test_opening_a_held_file(editor, choose_file, tmp_path):
    other = choose_file(tmp_path / "other.yaml")
    other.write_text(TWO_LEVELS)
    with held(other), editor.answering("OK") as told:
        editor.keys("Ctrl+O")
    assert IN_USE in told[0]


@windows_only
@pytest.mark.parametrize("readable", [False, True])
def test_saving_over_a_held_file(editor, pack_file, readable):
    editor.click((1, 2))
    with held(pack_file, readable=readable), editor.answering("OK") as told:
        editor.keys("Ctrl+S")
    assert IN_USE in told[0]
    assert editor.document.modified
    editor.keys("Ctrl+S")
    assert levels.load(pack_file) == editor.document.pack
