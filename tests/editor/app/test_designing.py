"""Variants, Must use, the history, the overview and Present, as a designer uses them together."""

import pytest
from PySide6.QtGui import QPainter

from editor.dialogs.presentation import Presentation
from editor.panels.pack_panel import PackPanel
from editor.panels.position_map.view import MapView
from editor.panels.verdict_card import VerdictCard
from tests.support.designs import VAULT, example
from tests.support.driver import push
from tests.support.packs import CORNER, SEA, entry, pack

SAND_NOT_NEEDED = pack(entry("Sand", ["R.~#.", "..O..", "....."], must_use="[sand]"))


@pytest.mark.parametrize("keys", [["Ctrl+D"], ["Ctrl+C", "Ctrl+V"]])
def test_a_new_level_does_not_part_a_level_from_its_variants(open_pack, keys):
    attic = entry("Attic", ["R.O"], spare="true", chapter="Unused")
    editor = open_pack(pack(entry("Corner", CORNER), attic))
    editor.shell.level_list.setFocus()
    editor.keys("Ctrl+Shift+D", "Ctrl+Shift+D", *keys)
    assert [level.spare for level in editor.document.levels] == [False, True, True, False, True]
    assert editor.document.row == 3
    assert editor.document.chapter_of(editor.document.level) == ""


def test_a_level_that_is_cut_and_pasted_keeps_its_history(open_pack):
    editor = open_pack(pack(entry("Corner", CORNER), entry("Sea", SEA)))
    versions = editor.workspace.versions
    editor.click((2, 2))
    editor.click((2, 3))
    editor.keys("Ctrl+Z", "O", "Ctrl+X", "Ctrl+V", "O")
    assert editor.names == ["Sea", "Corner"]
    assert (len(versions.of(editor.document.level)), versions.displayed.number) == (3, 2)
    editor.click((2, 4))
    editor.keys("Ctrl+Z", "Ctrl+Z", "Ctrl+Z")
    assert len(versions.of(editor.document.levels[0])) == 3


def test_escape_goes_back_from_the_way_round_must_use(open_pack):
    editor = open_pack(SAND_NOT_NEEDED)
    push(editor.find(VerdictCard), "Show")
    editor.rest()
    assert editor.canvas.scene.layout.trace.board.rows[0] == "R..#."
    editor.canvas.setFocus()
    editor.keys("Esc")
    assert editor.canvas.scene.layout.trace.board.rows[0] == "R.~#."


def test_the_keyboard_enters_the_right_column_at_the_verdicts_button(open_pack):
    editor = open_pack(SAND_NOT_NEEDED)
    editor.keys("F6", "Space")
    assert editor.canvas.scene.layout.trace.board.rows[0] == "R..#."


def test_a_door_has_a_role_and_pointing_at_it_shows_the_way_without(open_pack, register):
    register(example("dungeon"))
    editor = open_pack(pack(entry("Vault", VAULT.rows, kind="dungeon")))
    editor.menu("what_matters")
    assert (3, 4) in [mark.cell for mark in editor.canvas.scene.marks]
    editor.move((3, 4))
    editor.rest()
    assert editor.canvas.scene.layout.trace.board[3, 4] == "."


def test_any_card_in_a_chapters_first_line_is_shown_with_the_heading(open_pack):
    others = (entry(f"L{n}", ["R.O"]) for n in range(60))
    editor = open_pack(pack(entry("First", ["R.O"], chapter="One"), *others))
    editor.keys("O")
    for row in (60, 1):
        editor.document.go_to(row)
    assert editor.shell.level_list.verticalOffset() == 0


@pytest.mark.parametrize(("count", "written"), [(150, ["Longest: 2"]), (600, [])])
def test_the_chart_names_no_longest_that_is_not(open_pack, monkeypatch, count, written):
    rows = [["R.", ".O"] if n == count - 1 else ["R.O"] for n in range(count)]
    editor = open_pack(pack(*(entry(f"L{n}", each) for n, each in enumerate(rows))))
    drawn = []
    monkeypatch.setattr(QPainter, "drawText", lambda *arguments: drawn.append(arguments[-1]))
    editor.find(PackPanel).chart.grab()
    assert drawn == written


def test_present_has_the_map_while_the_window_has(editor):
    editor.keys("G", "F5")
    view = editor.find(Presentation).findChild(MapView)
    editor.rest()
    assert view.isVisible()
    assert view.map is editor.workspace.insights.report.position_map
    editor.document.go_to(1)  # a sea has no map
    editor.rest()
    assert not view.isVisible()
    editor.find(Presentation).close()
