"""A key acts on what has the focus and is in sight, and the focus is never left nowhere."""

import pytest
from PySide6.QtWidgets import QApplication, QPushButton

from editor.panels.insight_card import InsightCard
from editor.panels.properties import LevelForm
from editor.panels.side_panel import SidePanel
from editor.panels.version_strip import VersionStrip
from tests.support.packs import entry, pack

ROWS = ["R...#", ".....", "....O"]


@pytest.fixture
def editor(open_pack):
    """The cell cursor is in the middle of the board."""
    editor = open_pack(pack(entry("Lane", ROWS, spare="true")))
    editor.keys("Down")
    return editor


@pytest.mark.parametrize("key", ["Return", "Space"])
def test_a_notices_button_is_pressed_and_the_board_under_it_is_left_alone(editor, key):
    pressed = []
    editor.shell.notices.post("Well?", {"Yes": lambda: pressed.append(key)})
    editor.shell.notices.findChild(QPushButton).setFocus()
    editor.keys(key)
    assert pressed == [key] and not editor.document.modified
    assert editor.canvas.hasFocus()


def test_the_board_gets_the_focus_of_a_button_that_disappears(editor):
    editor.find(SidePanel).tabs.setCurrentIndex(1)
    buttons = editor.find(InsightCard).findChildren(QPushButton)
    next(each for each in buttons if each.text() == "What If").setFocus()
    editor.keys("Space")
    assert editor.workspace.insights.key and editor.canvas.hasFocus()


def test_delete_leaves_the_present_board_alone_while_a_version_is_shown(editor):
    editor.keys("Return")
    painted = editor.rows
    editor.find(VersionStrip).setFocus()
    editor.keys("Down", "Del")
    assert editor.rows == painted and list(editor.canvas.scene.board.rows) == ROWS


def test_alt_down_opens_a_drop_down_list(editor):
    expect = editor.find(LevelForm).expect
    expect.setFocus()
    editor.keys("Alt+Down", rest=False)
    assert expect.view().isVisible() and not editor.document.modified
    expect.hidePopup()


def test_no_row_is_deleted_at_a_cursor_that_the_overview_hides(editor):
    editor.keys("O", "Ctrl+K")
    assert not editor.document.modified


@pytest.mark.parametrize("key", ["O", "Shift+O"])
def test_a_new_level_opens_from_the_overview(editor, key):
    editor.keys(key)
    with editor.answering("Add Level"):
        editor.keys("Ctrl+Shift+N")
    assert editor.canvas.isVisible() and editor.canvas.hasFocus()


def test_escape_cancels_a_rename(editor):
    editor.keys("F2", "A")
    assert editor.names != ["Lane"] and QApplication.focusWidget().accessibleName() == "Name"
    editor.keys("Esc")
    assert editor.names == ["Lane"] and not editor.document.modified


def test_an_emptied_pack_shows_nothing_of_its_last_level(editor):
    editor.keys("Ctrl+Del")
    assert not editor.find(LevelForm).spare.isChecked()
    editor.keys("P")
    assert editor.canvas.empty_text == "This pack has no levels to play."
