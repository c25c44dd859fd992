"""Must use and What Matters, in the window."""

from PySide6.QtCore import Qt
from PySide6.QtTest import QTest

from editor.panels.insight_card import InsightCard
from editor.panels.must_use_field import MustUseField
from tests.support.driver import push, texts
from tests.support.packs import entry, pack

NEEDS_SAND = ["R.~..", "..O..", "....."]


def flags(editor):
    faults = editor.workspace.pack_solver.faults
    return [", ".join(map(str, faults(level))) for level in editor.document.levels]


def choose(button, steps_down):
    button.menu().popup(button.pos())
    for key in [Qt.Key.Key_Down] * steps_down + [Qt.Key.Key_Return]:
        QTest.keyClick(button.menu(), key)


def test_a_stroke_that_breaks_it_is_flagged_with_the_way_round(open_pack):
    editor = open_pack(
        pack(entry("Sand", NEEDS_SAND, must_use="[sand]"), entry("Odd", ["R.O"], must_use="[ice]"))
    )
    assert flags(editor) == ["", "No tile “ice”"]
    editor.click((0, 3))
    assert flags(editor)[0] == "Sand not needed"
    assert "can be won without the sand, in 2 moves" in editor.verdict
    editor.workspace.must_use.show_run()
    editor.rest()
    assert editor.canvas.scene.layout.trace.board.rows[0] == "R..#."
    editor.keys("G")
    editor.keys("Ctrl+Z")
    assert (flags(editor)[0], editor.workspace.must_use.breach) == ("", None)


def test_the_field_adds_and_removes_tiles_as_undoable_edits(open_pack):
    editor = open_pack(pack(entry("Sand", NEEDS_SAND, must_use="[ice]")))
    field = editor.find(MustUseField)
    choose(field, 3)
    assert (editor.document.level.must_use, field.text()) == (("ice", "sand"), "ice, Sand")
    choose(field, 5)
    assert editor.document.level.must_use == ("sand",)
    editor.document.undo()
    assert field.text() == "ice, Sand"


def test_space_ticks_one_tile_after_another(open_pack):
    editor = open_pack(pack(entry("Sand", NEEDS_SAND)))
    menu = editor.find(MustUseField).menu()
    menu.popup(editor.canvas.pos())
    for key in (Qt.Key.Key_Down, Qt.Key.Key_Space) * 2 + (Qt.Key.Key_Escape,):
        QTest.keyClick(menu, key)
    assert editor.document.level.must_use == ("blue", "block")


def test_pointing_at_a_piece_shows_the_solution_without_it(open_pack):
    editor = open_pack(pack(entry("Slow", ["R.~.O"]), entry("Sand", NEEDS_SAND)))
    editor.menu("what_matters")
    card = editor.find(InsightCard)
    assert [(mark.cell, mark.label) for mark in editor.canvas.scene.marks] == [((0, 2), "−1")]
    for cell, moves in [((0, 2), "R"), ((0, 3), "RR"), ((0, 0), "RR")]:
        editor.move(cell)
        editor.rest()
        assert editor.canvas.scene.layout.trace.moves == moves
        assert ("Without it: " in texts(card)) == (moves == "R")
    editor.document.go_to(1)
    editor.rest()
    editor.move((0, 2))
    editor.rest()
    assert editor.canvas.scene.layout is None
    assert "Without it: ✕ Unsolvable" in texts(card)


def test_the_generator_writes_it_and_measures_its_candidates(editor):
    def generate(dialog):
        dialog.form.count.setValue(2)
        choose(dialog.form.must_use, 3)
        push(dialog, "Generate")
        editor.rest()
        lines = dialog.result_view.item(1).text().splitlines()
        assert lines[1].startswith("Difficulty ") and "olution" in lines[2]
        push(dialog, "Add 2 Levels")

    def reopen(dialog):
        assert dialog.form.request().must_use == ("sand",)
        dialog.reject()

    for act in (generate, reopen):
        with editor.answering(act):
            editor.keys("Ctrl+G")
    assert [level.must_use for level in editor.document.levels[1:3]] == [("sand",)] * 2
