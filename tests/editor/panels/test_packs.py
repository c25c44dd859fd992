import pytest
from PySide6.QtCore import QMimeData, QPoint, Qt, QUrl
from PySide6.QtGui import QDragEnterEvent, QDropEvent
from PySide6.QtTest import QTest
from PySide6.QtWidgets import QApplication

import levels
from editor.panels.pack_panel import PackForm, PackPanel
from editor.panels.properties import LevelForm
from tests.support.driver import LEFT, NO_KEYS, Driver, push, retype
from tests.support.packs import CORNER, SEA, entry, pack

CONTROL = Qt.KeyboardModifier.ControlModifier
FOUR = pack(
    entry("Sea", SEA), entry("Stuck", ["R#O"]), entry("Corner", CORNER), entry("One", ["RO"])
)


def standings(editor):
    model = editor.shell.level_list.levels
    role = Qt.ItemDataRole.AccessibleDescriptionRole
    return [model.index(row).data(role) for row in range(model.rowCount())]


def drop(editor, data):
    for kind in (QDragEnterEvent, QDropEvent):
        QApplication.sendEvent(
            editor.window, kind(QPoint(5, 5), Qt.DropAction.CopyAction, data, LEFT, NO_KEYS)
        )
    editor.rest()


def files(*paths):
    data = QMimeData()
    data.setUrls([QUrl.fromLocalFile(path) for path in paths])
    return data


def test_a_new_level_starts_with_limit_ten_and_then_with_the_one_before(open_pack):
    editor = open_pack(pack(entry("Sea", SEA)))

    def make(dialog):
        dialog.kind.setCurrentIndex(0)
        assert dialog.limit.value() == 10
        dialog.size_fields.show_size(3, 5)
        dialog.limit.setValue(7)
        push(dialog, "Add Level")

    with editor.answering(make, "Add Level"):
        editor.keys("Ctrl+Shift+N")
        editor.menu("new_level")
    assert [level.move_limit for level in editor.document.levels] == [None, 7, 7]
    assert editor.rows == ["#####", "#R.O#", "#####"]
    assert editor.names == ["Sea", "Level 2", "Level 3"]


def test_the_list_shows_each_status_and_flags_mirrored_duplicates(open_pack):
    editor = open_pack(FOUR + entry("Mirror", ["OR"]) + entry("Other sea", SEA[::-1]))
    assert standings(editor)[:5] == [
        "✓ 9 seconds",
        "✕ Unsolvable",
        "✓ 2 moves",
        "✓ 1 move Duplicate board",
        "✓ 1 move Duplicate board",
    ]
    editor.click_row(editor.shell.level_list, 4)
    editor.keys("Del")
    assert standings(editor)[3] == "✓ 1 move"


def test_several_levels_are_duplicated_moved_and_deleted_together(open_pack):
    editor = open_pack(FOUR)
    editor.click_row(editor.shell.level_list, 2, CONTROL)
    assert editor.document.level.name == "Corner"
    editor.keys("Ctrl+D")
    assert editor.names == ["Sea", "Stuck", "Corner", "Sea copy", "Corner copy", "One"]
    editor.keys("Ctrl+PgDown")
    assert editor.names[3:] == ["One", "Sea copy", "Corner copy"]
    editor.keys("Del")
    assert editor.names == ["Sea", "Stuck", "Corner", "One"]
    editor.keys("Ctrl+Z", "Ctrl+Z", "Ctrl+Z")
    assert not editor.document.modified


def test_dragging_reorders_here_and_copies_into_another_window(open_pack, application, qtbot):
    editor = open_pack(FOUR)
    model = editor.shell.level_list.levels
    dragged = model.mimeData([model.index(0)])
    model.drop(dragged, 3, after=False)
    assert editor.names == ["Stuck", "Corner", "Sea", "One"]
    other = Driver(qtbot, application.new_window())
    other.shell.level_list.levels.drop(dragged, 0, after=False)
    assert (other.names, other.rows) == (["Sea", "Level 1"], SEA)


def test_levels_are_copied_between_windows_with_their_comments(
    open_pack, application, qtbot, choose_file, tmp_path
):
    editor = open_pack(pack("  # my best\n" + entry("Corner", CORNER, colour="teal")))
    editor.keys("Ctrl+C")
    other = Driver(qtbot, application.new_window())
    saved = choose_file(tmp_path / "other.yaml")
    other.keys("Ctrl+V", "Ctrl+S")
    assert other.names == ["Level 1", "Corner"]
    assert "# my best" in saved.read_text()
    assert "colour: teal" in saved.read_text()


def test_filtering_and_sorting(open_pack):
    editor = open_pack(FOUR)
    retype(editor.find(PackPanel).filter, "unsolv")
    editor.until(lambda: standings(editor) == ["✕ Unsolvable"])
    editor.click_row(editor.shell.level_list, 0)
    assert editor.document.level.name == "Stuck"
    with editor.answering("Add Level"):
        editor.menu("new_level")
    assert len(standings(editor)) == 5
    editor.menu("undo")
    editor.menu("sort")
    assert editor.names == ["One", "Corner", "Sea", "Stuck"]


def test_a_click_on_the_chart_goes_to_that_level(open_pack):
    editor = open_pack(pack(*(entry(f"L{n}", ["R" + "." * (n % 9) + "O"]) for n in range(600))))
    chart = editor.find(PackPanel).chart
    QTest.mouseClick(chart, LEFT, NO_KEYS, chart.rect().center())
    assert 285 < editor.document.row < 315
    assert editor.shell.level_list.currentIndex().row() == editor.document.row


def test_the_last_level_can_be_deleted_saved_and_brought_back(open_pack, pack_file):
    editor = open_pack(pack(entry("Corner", CORNER)))
    editor.keys("Ctrl+Del", "Ctrl+S", "Space", "W", "1", "P", "Up", "P")
    editor.click((0, 0))
    assert "No level" in editor.verdict
    assert levels.load(pack_file).levels == ()
    editor.keys("Ctrl+Z")
    assert editor.rows == CORNER


def test_a_half_typed_name_is_saved_and_stays_with_its_level(editor, pack_file):
    retype(editor.find(LevelForm).name, "Half")
    editor.keys("Ctrl+S")
    assert levels.load(pack_file).levels[0].name == "Half"
    editor.canvas.setFocus()
    editor.keys("F2")
    QTest.keyClicks(editor.window.focusWidget(), "Whole")
    editor.keys("PgDown")
    assert editor.names == ["Whole", "Sea"]
    assert editor.find(LevelForm).name.text() == "Sea"
    editor.canvas.setFocus()
    editor.keys("Ctrl+Z")
    assert editor.names == ["Half", "Sea"]


def test_every_field_is_edited_beside_the_board(editor, pack_file):
    form = editor.find(LevelForm)
    retype(form.notes, "<b>Right</b> first")
    retype(form.limit, "12")
    retype(form.intended, "rxd")
    editor.menu("overview")
    retype(editor.find(PackForm).title, "Bends & <i>ends")
    retype(editor.find(PackForm).author, "no")
    editor.keys("Ctrl+S", "Esc")
    saved = levels.load(pack_file)
    level = saved.levels[0]
    assert (level.notes, level.move_limit, level.intended) == ("<b>Right</b> first", 12, "RD")
    assert (saved.title, saved.author) == ("Bends & <i>ends", "no")
    assert editor.find(PackPanel).title_field.text() == "Bends & <i>ends"


def test_a_stale_expect_is_flagged_and_one_click_updates_it(open_pack):
    editor = open_pack(pack(entry("Corner", CORNER, expect=2)))
    editor.click((1, 2))
    assert standings(editor) == ["✓ 3 moves Expected: 2"]
    assert "! The length is locked at 2." in editor.verdict
    push(editor.window, "Update")
    editor.rest()
    assert standings(editor) == ["✓ 3 moves"]
    assert editor.document.level.expect == 3


def test_a_limit_and_expected_answers_are_set_for_many_levels(open_pack):
    editor = open_pack(FOUR)
    editor.shell.level_list.setFocus()
    editor.keys("Ctrl+A")
    with editor.answering(lambda dialog: (dialog.limit.setValue(1), push(dialog, "Set"))):
        editor.menu("set_limit")
    editor.menu("expect_answers")
    assert [(level.move_limit, level.expect) for level in editor.document.levels] == [
        (None, 9),
        (1, "unsolvable"),
        (1, "over_limit"),
        (1, 1),
    ]


def test_judge_text_is_pasted_as_a_level_and_copied_back(editor):
    judge_text = "6 7\n" + "\n".join(CORNER) + "\n"
    QApplication.clipboard().setText(judge_text)
    editor.keys("Ctrl+V", "Ctrl+Shift+C")
    assert editor.names == ["Corner", "Level 3", "Sea"]
    assert QApplication.clipboard().text() == judge_text
    assert editor.notice == "Copied as judge input."
    editor.keys("PgDown", "Ctrl+Shift+C")
    assert "would not accept" in editor.notice
    assert "square" in editor.notice


def test_a_paste_that_is_no_board_says_why(editor):
    QApplication.clipboard().setText("3 4\n####\n#RO\n####\n")
    editor.keys("Ctrl+V")
    assert "Line 3" in editor.notice
    assert not editor.document.modified


@pytest.mark.filterwarnings("ignore:.*QDrag")  # only the newest Qt has another constructor
def test_a_dropped_board_is_added_and_a_dropped_pack_is_opened(editor, tmp_path):
    (tmp_path / "board.txt").write_text("2\n9 1\n0 0\n")
    (tmp_path / "four.yaml").write_text(FOUR)
    drop(editor, files(tmp_path / "board.txt"))
    assert editor.rows == ["91", "00"]
    with editor.answering("Discard"):
        drop(editor, files(tmp_path / "four.yaml"))
    assert editor.names == ["Sea", "Stuck", "Corner", "One"]


def test_renaming_edits_the_level_that_the_editor_sits_on(open_pack):
    editor = open_pack(FOUR)
    editor.click_row(editor.shell.level_list, 0)
    editor.keys("Ctrl+Down", "F2", "F2")
    field = editor.window.focusWidget()
    row = editor.shell.level_list.indexAt(field.geometry().center()).row()
    QTest.keyClicks(field, "New")
    assert editor.names.index("New") == row


def test_levels_that_the_filter_hides_are_not_deleted(open_pack):
    editor = open_pack(FOUR)
    editor.shell.level_list.setFocus()
    editor.keys("Ctrl+A")
    retype(editor.find(PackPanel).filter, "stuck")
    editor.until(lambda: len(standings(editor)) == 1)
    editor.menu("delete_levels")
    assert editor.names == ["Sea", "Corner", "One"]


def test_undo_in_the_notes_does_not_bring_another_levels_text(editor):
    notes = editor.find(LevelForm).notes
    retype(notes, "x")
    editor.keys("Backspace")
    editor.menu("next_level")
    editor.keys("Ctrl+Z")
    assert editor.document.levels[1].notes == ""
