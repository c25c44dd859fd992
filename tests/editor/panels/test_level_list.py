"""What the list hides, flags and keeps in sight."""

import pytest
from PySide6.QtCore import QPoint, Qt
from PySide6.QtGui import QDragEnterEvent, QDragMoveEvent, QDropEvent
from PySide6.QtTest import QTest
from PySide6.QtWidgets import QApplication

from editor.panels.level_card import drag_icon
from editor.panels.pack_panel import PackPanel
from editor.panels.properties import LevelForm
from editor.widgets.theme import colours
from tests.support.driver import LEFT, NO_KEYS, Driver, push, retype
from tests.support.packs import CORNER, entry, pack

MIXED = pack(
    entry("Keep long", CORNER),
    entry("Other long", [*CORNER, CORNER[-1]]),
    entry("Keep short", ["R.O"]),
    entry("Other short", ["RO"]),
)
MANY = pack(*(entry(f"L{n}", ["R" + "." * (n % 9) + "O"]) for n in range(60)))


def filter_by(editor, text, rows):
    retype(editor.find(PackPanel).filter, text)
    editor.until(lambda: editor.shell.level_list.levels.rowCount() == rows)
    editor.shell.level_list.setFocus()
    editor.rest()


def in_sight(editor):
    view = editor.shell.level_list
    card = view.visualRect(view.currentIndex())
    return view.currentIndex().row() == editor.document.row and view.viewport().rect().contains(
        card
    )


def flags(editor):
    return [editor.shell.level_list.levels.card_lines(x).flags for x in editor.document.levels]


def test_undo_does_not_select_what_the_filter_hides(open_pack):
    editor = open_pack(MIXED)
    editor.shell.level_list.setFocus()
    editor.keys("Ctrl+A")
    editor.menu("sort")
    filter_by(editor, "other", 2)
    editor.keys("Ctrl+Z", "Ctrl+Del")
    assert editor.names == ["Keep long", "Keep short"]


def test_with_every_level_hidden_no_command_on_levels_works(open_pack):
    editor = open_pack(MIXED)
    filter_by(editor, "nothing", 0)
    editor.keys("Ctrl+Del", "Del", "Ctrl+X", "Ctrl+D", "Ctrl+PgDown", "PgDown")
    assert (editor.document.history.count(), editor.document.row) == (0, 0)
    assert not editor.window.menus["delete_levels"].isEnabled()


def test_stepping_moving_and_deleting_pass_over_hidden_levels(open_pack):
    editor = open_pack(MIXED)
    filter_by(editor, "keep", 2)
    editor.keys("PgDown")
    assert editor.document.level.name == "Keep short"
    editor.keys("Ctrl+PgUp")
    assert editor.names[:2] == ["Keep short", "Keep long"]
    editor.keys("PgDown", "Ctrl+Del")
    assert editor.document.level.name == "Keep short"
    assert editor.shell.level_list.levels.rowCount() == 1


def test_sorting_and_setting_every_limit_leave_hidden_levels_alone(open_pack):
    editor = open_pack(MIXED)
    filter_by(editor, "keep", 2)
    editor.menu("sort")
    assert editor.names == ["Keep short", "Other long", "Keep long", "Other short"]

    def for_all(dialog):
        dialog.limit.setValue(7)
        assert dialog.whole_pack.text() == "All that the filter shows (2)"
        dialog.whole_pack.click()
        push(dialog, "Set")

    with editor.answering(for_all):
        editor.menu("set_limit")
    assert [level.move_limit for level in editor.document.levels] == [7, None, 7, None]


def test_going_to_a_hidden_level_drops_the_filter(open_pack):
    editor = open_pack(MIXED)
    editor.click((2, 2))
    filter_by(editor, "short", 2)
    editor.keys("Ctrl+Z")
    assert (editor.document.row, editor.find(PackPanel).filter.text()) == (0, "")
    assert in_sight(editor)


def test_the_list_scrolls_to_a_new_level_and_to_one_chosen_in_the_chart(open_pack):
    editor = open_pack(MANY)
    editor.document.go_to(59)
    with editor.answering("Add Level"):
        editor.menu("new_level")
    assert in_sight(editor)
    chart = editor.find(PackPanel).chart
    for _ in range(2):  # the second time it is in hand already
        editor.shell.level_list.scrollToTop()
        QTest.mouseClick(chart, LEFT, NO_KEYS, chart.rect().center())
        editor.rest()
        assert editor.document.row > 20
        assert in_sight(editor)


def test_the_list_opens_at_the_level_that_was_in_hand(open_pack, application, qtbot):
    editor = open_pack(MANY)
    editor.document.go_to(45)
    editor.window.close()
    editor = Driver(qtbot, application.edit(None))
    assert editor.document.row == 45
    assert in_sight(editor)


def test_an_intended_solution_that_check_would_fail_is_flagged(open_pack):
    cases = [{"intended": "RD"}, {"intended": "RDL"}, {"intended": "R"}, {"intended": "RLRD"}]
    cases.append({"intended": "RLRD", "move_limit": 3})
    editor = open_pack(pack(*(entry("A", CORNER, **fields) for fields in cases)))
    assert ["Intended fails" in each for each in flags(editor)] == [False, True, True, False, True]
    editor.keys("PgDown")
    assert "too long: the game is over after move 2 of its 3" in editor.verdict
    assert "no longer wins" not in editor.verdict
    retype(editor.find(LevelForm).intended, "RD")
    editor.rest()
    assert flags(editor)[1] == "Duplicate board"
    editor.menu("undo")
    assert "Intended fails" in flags(editor)[1]


@pytest.mark.filterwarnings("ignore:.*QDrag")  # only the newest Qt has another constructor
@pytest.mark.parametrize("gap", [2, 3])
def test_a_dragged_level_lands_at_the_line_that_is_shown(open_pack, gap):
    editor = open_pack(MIXED)
    view = editor.shell.level_list
    data = view.levels.mimeData([])
    bottom = view.rect_of(gap - 1).bottom()
    drag = QPoint(60, bottom - 10), Qt.DropAction.MoveAction, data, LEFT, NO_KEYS
    for kind in (QDragEnterEvent, QDragMoveEvent):
        QApplication.sendEvent(view.viewport(), kind(*drag))
    line = view.viewport().grab().toImage().pixelColor(150, bottom)
    assert line.name() == colours().accent
    assert drag_icon(editor.document.selection, view).width() < view.width() / 4
    QApplication.sendEvent(view.viewport(), QDropEvent(*drag))
    assert editor.names[gap - 1] == "Keep long"


def test_the_current_level_is_selected_again_after_a_filter_that_hid_every_level(editor):
    view = editor.shell.level_list
    view.levels.set_filter("no such level")
    view.levels.set_filter("")
    assert [index.row() for index in view.selectedIndexes()] == [editor.document.row]
