"""Play-test results in the window: sending, adding, seeing, replaying and removing them."""

from dataclasses import replace

import pytest
from PySide6.QtCore import QMimeData, Qt, QTimer, QUrl
from PySide6.QtGui import QGuiApplication
from PySide6.QtTest import QTest

from editor.model import edits
from editor.model.results_line import read_lines
from editor.panels.insight_card import InsightCard
from editor.panels.players_tab import PlayersTab
from editor.panels.side_panel import SidePanel
from levels import Level
from solvers import Board
from tests.editor.panels.test_packs import drop
from tests.support import packs
from tests.support.driver import Driver, push, texts
from tests.support.play_tests import line
from tests.support.players_tab import naming, open_players_tab, paste, players_column

PACK = packs.pack(
    packs.entry("Pitfall", packs.PITFALL, move_limit=10), packs.entry("Sea", packs.SEA)
)
WIN = "RULURDL"


@pytest.fixture
def editor(open_pack):
    return open_pack(PACK)


def test_results_count_once_and_a_later_line_updates_them(editor):
    pitfall, sea = editor.document.levels
    paste(editor, line((pitfall, "L!D")), "<b>Mina</b>")
    assert editor.notice == "Added the results of <b>Mina</b>: 1 level of this pack."
    paste(editor, line((pitfall, "L!D")))
    assert "were added before" in editor.notice
    paste(editor, line((pitfall, "L!D"), player=2), "Joe")
    paste(editor, line((pitfall, f"L!D!{WIN}"), (sea, "")))
    paste(editor, line((pitfall, "L!D")))
    assert players_column(editor) == [
        "Won by 1 of 2: <b>Mina</b> ✓ 3 tries, Joe ✕ 2 tries",
        "Stopped here: <b>Mina</b>",
    ]
    assert not editor.document.modified


def test_a_bad_line_is_refused_and_a_pack_that_quotes_one_is_a_pack(editor):
    text = line((editor.document.level, WIN))
    paste(editor, text[:-15])
    assert "cut short" in editor.notice
    paste(editor, packs.pack(packs.entry("Quoting", packs.CORNER, private=text)))
    assert "Quoting" in editor.names
    assert not editor.workspace.play_tests.testers


@pytest.mark.filterwarnings("ignore:.*QDragEnterEvent:DeprecationWarning")
@pytest.mark.parametrize("encoding", ["utf-8-sig", "utf-16", "cp949"])
def test_a_dropped_file_reads_as_notepad_saves_it(editor, tmp_path, encoding):
    path, data = tmp_path / "results.txt", QMimeData()
    path.write_text(f"결과입니다\r\n{line((editor.document.level, WIN))}\r\n", encoding)
    data.setUrls([QUrl.fromLocalFile(path)])
    with editor.answering("OK"):
        drop(editor, data)
    assert players_column(editor) == ["Won by 1 of 1: Player 1 ✓ 1 try", ""]


def test_results_follow_the_board_and_a_change_is_said(editor, application, qtbot, pack_file):
    document = editor.document
    paste(editor, line((document.level, WIN)), "Mina")
    edits.change_level(document, "", name="Renamed")
    editor.menu("duplicate_levels")
    edits.change_level(document, "", move_limit=6)
    assert players_column(editor) == [
        "Won by 1 of 1: Mina ✓ 1 try",
        "Won by 0 of 1: Mina ✕ 1 try",
        "",
    ]
    edits.change_level(document, "", board=document.level.board.with_cell((0, 0), "#"))
    editor.keys("Ctrl+S")
    again = Driver(qtbot, application.edit(pack_file))
    assert players_column(again) == ["Won by 1 of 1: Mina ✓ 1 try", "Board changed: Mina", ""]


def test_results_for_an_earlier_board_and_for_another_pack(editor):
    earlier = replace(editor.document.level, board=Board(packs.CORNER))
    paste(editor, line((earlier, "RD"), title="Trial"), "Mina")
    assert "1 whose board has changed since" in editor.notice
    other = Level("Sea", "marble", Board(packs.CROWD))
    paste(editor, line((other, "R"), player=2, title="Another"), "Joe")
    assert "1 board that this pack does not have" in editor.notice
    assert "changed since it was played by Mina." in texts(open_players_tab(editor))
    edits.add_levels(editor.document, "", [other])
    assert players_column(editor) == ["Board changed: Mina", "Won by 0 of 1: Joe ✕ 1 try", ""]


def test_the_tab_shows_the_map_the_wrong_move_and_replays_by_keys(editor):
    pitfall = editor.document.level
    assert not editor.find(SidePanel).tabs.isTabVisible(2)
    paste(editor, line((pitfall, f"D!{WIN}")) + line((pitfall, "L!DR"), player=2))
    tab = open_players_tab(editor)
    assert (
        "2 of 4 attempts first went wrong here: After move 1 (Down) the level cannot be won."
        in texts(tab)
    )
    dead_end = tab.map.map.first_dead_end
    assert tab.map.trails.stops == [(dead_end, 1)]
    assert dict(tab.map.trails.steps)[0, dead_end] == 2
    assert any(mark.label == "✕1" for mark in editor.workspace.display.scene.marks)
    push(tab, "Replay")
    editor.finish_motion()
    assert editor.workspace.replay.moves_made == "D"
    tab.attempts.setFocus()
    editor.keys("End", "Return")
    assert editor.workspace.replay.layout.trace.moves == "DR"
    assert editor.workspace.replay.playing
    assert "attempt 2 by Player 2" in editor.verdict
    editor.canvas.setFocus()
    editor.keys("G")
    assert editor.find(InsightCard).map.view.trails.stops == [(dead_end, 1)]
    assert not editor.find(PlayersTab).isVisible()


def test_a_sea_has_its_cells_on_the_board(editor):
    editor.document.go_to(1)
    paste(editor, line((editor.document.level, "UR!UL")), "Mina")
    assert not open_players_tab(editor).map.isVisible()
    marks = {mark.cell: (mark.label, mark.heat) for mark in editor.workspace.display.scene.marks}
    assert marks == {(1, 2): ("", 1), (0, 2): ("", 1), (0, 3): ("", 0.5), (0, 1): ("✕1", 1)}


def test_results_are_renamed_and_removed_by_keys(editor, tmp_path):
    paste(editor, line((editor.document.level, WIN)), "Mina")

    def by_key(key, answer):
        def press(dialog):
            dialog.activateWindow()
            editor.until(dialog.isActiveWindow)
            QTimer.singleShot(0, lambda: (QTest.keyClick(dialog.list, key), dialog.reject()))

        with editor.answering(press, answer):
            editor.menu("play_test_results")

    by_key(Qt.Key.Key_F2, naming("Joe"))
    assert players_column(editor)[0] == "Won by 1 of 1: Joe ✓ 1 try"
    by_key(Qt.Key.Key_Delete, "Remove")
    assert players_column(editor) == ["", ""]
    assert not list((tmp_path / "data/play-tests").glob("*.txt"))


def test_a_guest_is_recorded_and_the_designer_is_not(
    editor, application, qtbot, pack_file, choose_file, tmp_path
):
    editor.keys("P", "Up", "R")
    guest = Driver(qtbot, application.play(pack_file))
    guest.keys("Left", "R", "Down", "H", "Z", "Right")
    guest.window.close()
    guest = Driver(qtbot, application.play(pack_file))
    guest.keys("Right", "Up", "Left", "Up", "Right", "Down", "Left", rest=False)
    guest.rest()
    path = choose_file(tmp_path / "mine.txt")

    def send(dialog):
        for text in ("Copy", "Save as a File", "Close"):
            push(dialog, text)

    with guest.answering(send) as seen:
        guest.menu("send_results")
    assert "3 attempts at 1 level" in seen[0]
    assert path.read_text().strip() == QGuiApplication.clipboard().text()
    (results,) = read_lines(path.read_text())
    assert [log for _, log in results.logs] == [f"L!D?<R!{WIN}"]
