import threading

import pytest
from PySide6.QtCore import QPoint, Qt
from PySide6.QtTest import QTest
from PySide6.QtWidgets import QApplication, QMenu, QToolButton

from editor.dialogs.presentation import Presentation
from editor.drawing.scene import PathMode
from editor.panels.insight_card import InsightCard
from editor.panels.play_panel import PlayPanel
from editor.panels.properties import LevelForm
from solvers import api
from tests.support.driver import push, texts
from tests.support.packs import CORNER, ENDLESS, TIE, entry, pack


def labels(editor):
    return {mark.cell: mark.label for mark in editor.canvas.scene.marks}


def show_view(editor, title):
    (insight,) = (i for i in api.insights_of("marble").values() if title in str(i.title).lower())
    editor.menu(insight.key)
    return editor.find(InsightCard)


def test_the_what_if_map_follows_edits_and_the_tile_in_hand(editor):
    editor.keys("W")
    assert (labels(editor)[1, 2].lstrip("★"), labels(editor).get((2, 2))) == ("+1", None)
    assert not editor.shows_red((1, 3))
    assert "Longer by n" in texts(editor.find(InsightCard))
    editor.click((1, 2))
    editor.keys("2")
    assert labels(editor)[1, 2] == "−1"
    editor.keys("W")
    assert not labels(editor)


def test_hovering_on_the_map_previews_that_solution(editor):
    editor.keys("W")
    editor.move((1, 2))
    editor.rest()
    assert editor.canvas.scene.preview.trace.moves == "DRD"
    assert "Painted here: ✓ 3 moves" in texts(editor.find(InsightCard))
    assert editor.rows == CORNER


def test_make_harder_is_one_undoable_edit(editor):
    editor.keys("M")
    assert editor.workspace.live.answer.result.length > 2
    assert "".join(editor.rows).count("#") == "".join(CORNER).count("#") + 1
    editor.keys("Ctrl+Z")
    assert editor.rows == CORNER


def test_make_harder_says_what_it_would_spoil_before_it_does(open_pack):
    editor = open_pack(pack(entry("A", CORNER, intended="RD")))
    with editor.answering("Cancel") as asked:
        editor.keys("M")
    assert "The intended solution would no longer win." in asked[0]
    assert editor.rows == CORNER
    with editor.answering("Make Harder Anyway"):
        editor.keys("M")
    (cell,) = editor.canvas.scene.highlighted
    assert (CORNER[cell[0]][cell[1]], editor.document.level.board[cell]) == (".", "#")
    assert f"row {cell[0] + 1}, column {cell[1] + 1}" in editor.notice


def test_the_map_keeps_the_pieces_in_sight_even_under_the_pointer(editor):
    before = editor.colours((1, 1))[12:-12]
    editor.keys("W")
    editor.move((1, 1))
    editor.rest()
    assert editor.colours((1, 1))[12:-12] == before


@pytest.mark.parametrize("how", ["point", "drag"])
def test_with_a_piece_in_hand_the_map_is_about_moving_it(open_pack, how):
    editor = open_pack(pack(entry("A", ["R..O", "#..."])))
    editor.keys("W", "4" if how == "point" else "1")
    editor.move((0, 0))
    if how == "drag":
        editor.press((0, 0))
        editor.move((0, 2))
    editor.rest()
    assert labels(editor) == {(1, 1): "★+1", (1, 2): "+1"}
    assert "moving this piece" in texts(editor.find(InsightCard))
    editor.keys("Esc")


def test_an_insight_brings_its_tab_to_the_front_and_can_be_chosen_there(editor):
    card, form = editor.find(InsightCard), editor.find(LevelForm)
    editor.keys("W")
    assert (card.isVisible(), form.isVisible()) == (True, False)
    QTest.keyClick(card.choice, Qt.Key.Key_Down)
    editor.rest()
    assert "Shortest solution" in texts(card)
    editor.menu("positions")
    assert (card.isVisible(), form.isVisible()) == (False, True)


def test_a_view_says_when_the_budget_cut_it_short(open_pack, application):
    application.settings.budget = 300
    editor = open_pack(pack(entry("Crowd", ENDLESS)))
    editor.keys("W")
    assert "cut this short" in texts(editor.find(InsightCard))


def test_shortest_solutions_are_stepped_through(open_pack):
    editor = open_pack(pack(entry("Open", ["R..", "..O"])))
    card = show_view(editor, "positions")
    assert "1 / 2" in texts(card)
    push(card, "Next solution")
    editor.rest()
    assert editor.canvas.scene.layout.trace.moves == "RD"


def test_idle_walls_are_trimmed(open_pack):
    editor = open_pack(pack(entry("Idle", ["#####", "#R.O#", "#.#.#", "#####"])))
    card = show_view(editor, "matters")
    push(card, "Remove Idle Walls")
    assert editor.rows == ["#####", "#R.O#", "#...#", "#####"]


def test_an_unsolvable_level_offers_its_repairs(open_pack):
    editor = open_pack(pack(entry("Barred", ["R....", "..O..", "....."])))
    editor.menu("reach")
    assert {(1, 0), (0, 1)} <= labels(editor).keys()
    card = editor.find(InsightCard)
    push(card, f"Apply One of {len(editor.workspace.insights.report.edits)} Edits…")
    menu = card.findChild(QMenu)
    menu.actions()[0].hover()
    editor.rest()
    assert len(editor.canvas.scene.highlighted) == 1
    menu.actions()[0].trigger()
    menu.close()
    editor.rest()
    assert "Solved" in editor.verdict


def test_why_follows_the_replay_meal_by_meal(open_pack):
    editor = open_pack(pack(entry("Tie", TIE)))
    editor.keys("Q")
    assert "2 fish are equally near, and it is the topmost." in texts(editor.find(InsightCard))
    assert (labels(editor)[1, 4], labels(editor)[2, 1]) == ("2 ✓", "2 =")
    editor.keys("]")
    editor.finish_motion()
    assert "Meal 2 is the fish at row 3, column 2, 4 s away." in texts(editor.find(InsightCard))


def test_the_table_is_copied_for_a_spreadsheet(open_pack):
    editor = open_pack(pack(entry("Tie", TIE)))
    with editor.answering(lambda dialog: (push(dialog, "Copy"), push(dialog, "Close"))):
        editor.keys("Ctrl+T")
    lines = QApplication.clipboard().text().splitlines()
    assert lines[:2] == [
        "Meal\tCell\tFish size\tDistance\tTime\tShark size",
        "1\t(2, 5)\t1\t2\t2\t2",
    ]


def test_a_log_that_takes_the_first_fish_met_is_shown_where_it_goes_wrong(open_pack):
    editor = open_pack(pack(entry("Tie", TIE)))

    def paste_log(dialog):
        dialog.text.setPlainText("eat 2 1\neat 1 4\neat 3 4\n8\n")
        editor.until(lambda: "meal 1 of 3" in texts(dialog))
        assert "counted from 0" in texts(dialog)
        assert "✕ Wrong at line 1" in texts(dialog)
        assert "the topmost comes first" in texts(dialog)
        assert [view.scene.routes[0].cells[-1] for view in dialog.boards.views] == [(2, 1), (1, 4)]
        push(dialog, "To the End")
        assert [view.scene.position for view in dialog.boards.views] == [8, 10]
        push(dialog, "Show My Run in the Editor")

    with editor.answering(paste_log):
        editor.menu("compare")
    assert editor.counter == "0 / 8 s"


def test_a_bare_answer_is_marked_beside_the_right_run_alone(open_pack):
    editor = open_pack(pack(entry("Tie", TIE)))

    def type_answers(dialog):
        for answer, said in (("10", "✓ Correct"), ("-1", "✕ Wrong")):
            dialog.text.selectAll()
            QTest.keyClicks(dialog.text, answer)
            editor.until(lambda said=said: said in texts(dialog))
            assert "The answer is 10 seconds." in texts(dialog)
            assert [view.isVisible() for view in dialog.boards.views] == [False, True]
        push(dialog, "Close")

    with editor.answering(type_answers):
        editor.menu("compare")


def test_the_wrong_line_of_a_long_log_is_marked_and_brought_into_view(open_pack):
    editor = open_pack(pack(entry("Tie", TIE)))

    def paste_log(dialog):
        dialog.text.setPlainText("🦈 searching\n" * 70 + "(1, 4)\n🐟 (1, 2)\n" + "done\n" * 70)
        editor.until(lambda: "✕ Wrong at line 72" in texts(dialog))
        assert "is the shark's start" in texts(dialog)
        _, marked = dialog.text.extraSelections()
        part = marked.cursor
        assert part.selectedText() == "(1, 2)"
        assert dialog.text.viewport().rect().contains(dialog.text.cursorRect(part))
        dialog.text.clear()
        editor.until(lambda: not dialog.text.extraSelections())
        push(dialog, "Close")

    with editor.answering(paste_log):
        editor.menu("compare")


def test_a_run_steered_in_play_is_compared(editor):
    editor.keys("P", "Down", "Right", "Down")

    names = [each.accessibleName() for each in editor.find(PlayPanel).findChildren(QToolButton)]
    assert "Next Level" in names

    def read(dialog):
        editor.until(lambda: "Move 1 (Down) costs 1 move more." in texts(dialog))
        dialog.text.setPlainText("right, sideways")
        editor.until(lambda: "“sideways” is not a move" in texts(dialog))
        push(dialog, "Close")

    with editor.answering(read):
        push(editor.find(PlayPanel), "Compare My Run")


def test_a_presentation_reveals_the_path_by_keys_and_is_read_only(open_pack):
    editor = open_pack(pack(entry("A", CORNER, notes="<b>Guess</b>"), entry("B", TIE)))
    editor.keys("F5")
    show = editor.find(Presentation)
    editor.until(show.isActiveWindow)
    assert show.isFullScreen()
    assert show.notes.toPlainText() == "<b>Guess</b>"
    assert show.view.scene.path is PathMode.SO_FAR
    for keys, counter in (("Right", "Move 1 / 2"), ("X", "Move 1 / 2"), ("PgDown", "0 / 10 s")):
        QTest.keySequence(show, keys)
        editor.finish_motion()
        assert show.counter.text() == counter
    QTest.keySequence(show, "Esc")
    assert editor.workspace.modes.editing
    assert not editor.document.modified


def test_generated_levels_are_added_with_the_selection_held_fixed(editor):
    editor.keys("S")
    editor.drag((4, 1), (4, 5))

    def order(dialog):
        dialog.form.count.setValue(3)
        dialog.form.seed.setValue(1)
        push(dialog, "Generate")
        editor.until(lambda: "Done" in texts(dialog))
        push(dialog, "Add 3 Levels")

    with editor.answering(order):
        editor.keys("Ctrl+G")
    new = editor.document.levels[1:4]
    assert all(level.board.rows[4] == CORNER[4] and 6 <= level.expect <= 10 for level in new)
    editor.keys("Ctrl+Z")
    assert editor.names == ["Corner", "Sea"]


def test_the_map_says_where_it_went_during_a_replay(editor):
    editor.keys("W", "End")
    assert not labels(editor)
    assert "Home brings it back" in texts(editor.find(InsightCard))
    editor.keys("Home")
    assert labels(editor)


def test_an_edit_with_a_long_title_is_not_cut_to_its_button(open_pack):
    editor = open_pack(pack(entry("A", ["#######", "#R..O*#", "#######"])))
    editor.menu("reach")
    assert "Remove the gem at row 2, column 6" in texts(editor.find(InsightCard))
    push(editor.find(InsightCard), "Apply")
    assert editor.rows[1] == "#R..O.#"


def test_undo_stays_grey_after_play(editor):
    editor.keys("P", "P")
    (undo,) = (
        b
        for b in editor.window.findChildren(QToolButton)
        if b.defaultAction() is editor.window.menus["undo"]
    )
    assert (undo.isVisible(), undo.isEnabled()) == (True, False)


def test_what_if_names_the_tile_that_it_tries(editor):
    editor.keys("W")
    assert "painting “Wall” on each cell" in texts(editor.find(InsightCard))
    assert "paint “Wall” at row" in texts(editor.find(InsightCard))
    editor.keys("9")
    assert "painting “One-way →” on each cell" in texts(editor.find(InsightCard))


@pytest.mark.parametrize("row", ["R..O.", ".O..R"])
@pytest.mark.parametrize("top", [0, 4])
def test_make_harder_leaves_its_cell_in_sight(open_pack, row, top):
    rows = ["....."] * top + [row] + ["....."] * (4 - top)
    editor = open_pack(pack(entry("A", rows, intended="R" if row[0] == "R" else "L")))
    canvas, notices = editor.canvas, editor.shell.notices

    def agree(box):
        (cell,) = editor.workspace.overlay.highlighted
        square = canvas.rect_of(cell).translated(canvas.mapToGlobal(QPoint()))
        assert not box.frameGeometry().intersects(square)
        push(box, "Make Harder Anyway")

    with editor.answering(agree):
        editor.keys("M")
    (cell,) = canvas.scene.highlighted
    assert editor.notice.startswith("Painted “Wall” at row")
    assert not notices.geometry().intersects(canvas.rect_of(cell))


def test_a_map_that_is_slow_to_start_leaves_no_cell_blank_even_after_cancel(editor, monkeypatch):
    def endless(kind, level, subject, control, on_partial):
        while not threading.Event().wait(0.002):
            control.check()

    monkeypatch.setattr(api, "what_if_report", endless)
    editor.keys("W", rest=False)
    editor.until(lambda: labels(editor))
    push(editor.find(InsightCard), "Cancel")
    editor.rest()
    assert labels(editor) == dict.fromkeys(editor.document.level.board.find(".ROB"), "…")
    assert "Not tried yet" in texts(editor.find(InsightCard))


def test_escape_ends_the_selection_first_and_then_the_insight(open_pack):
    editor = open_pack(pack(entry("Open", ["R..", "..O"])))
    editor.keys("W", "Ctrl+A", "Esc")
    assert not editor.workspace.selection.region and editor.workspace.insights.key
    editor.keys("Esc")
    assert not editor.workspace.insights.key
