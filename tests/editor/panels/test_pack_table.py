"""The overview's table, the chart, and sorting by difficulty."""

import pytest
from PySide6.QtCore import QPoint
from PySide6.QtTest import QTest

from editor.panels.chart import PackChart
from editor.panels.pack_table.model import DIFFICULTY, FLAGS, LENGTH, NAME
from editor.panels.pack_table.view import PackTable
from editor.workspace import pack_metrics
from solvers import Control, api
from tests.support.driver import LEFT, NO_KEYS, texts
from tests.support.packs import CROWD, ENDLESS, SEA, entry, pack

PACK = pack(
    entry("Crowd", CROWD),
    entry("Sea", SEA),
    entry("Spare", ["R.O", ".##", "..O"], expect=2),
    entry("Bend", ["R..", "B#O"]),
)


@pytest.fixture
def editor(open_pack):
    return open_pack(PACK)


def show_table(editor):
    editor.keys("Shift+O")
    return editor.find(PackTable)


def cells(table, row):
    shown = (each for each in range(LENGTH, FLAGS + 1) if not table.rows.isColumnHidden(each))
    return [table.model.text(row, column) for column in shown]


def names(table):
    return [table.model.text(row, NAME) for row in range(table.model.rowCount())]


def test_figures_are_worked_out_only_while_they_are_shown(open_pack, monkeypatch):
    asked, assess_all = [], api.metrics_for_all
    monkeypatch.setattr(
        api, "metrics_for_all", lambda *args: asked.extend(args[0]) or assess_all(*args)
    )
    editor = open_pack(PACK)
    assert not asked
    table = show_table(editor)
    assert cells(table, 2) == ["1", "1", "1.0", "0%", "Expected: 2 · 1 needless tile"]
    editor.keys("X")
    assert len(asked) == 5
    editor.keys("O")
    editor.click((4, 2))
    assert len(asked) == 5


def test_a_heading_sorts_the_rows_and_leaves_the_pack_alone(editor):
    table = show_table(editor)
    header = table.rows.horizontalHeader()
    heading = QPoint(header.sectionPosition(DIFFICULTY) + 20, 9)
    QTest.mouseClick(header.viewport(), LEFT, NO_KEYS, heading)
    assert names(table) == ["Spare", "Bend", "Crowd", "Sea"]
    QTest.mouseClick(header.viewport(), LEFT, NO_KEYS, heading)
    assert names(table) == ["Crowd", "Bend", "Spare", "Sea"]
    assert not editor.document.modified
    editor.click_row(table.rows, 3)
    assert editor.document.level.name == "Sea"
    assert "Baby Shark has no map of positions" in texts(table)


def test_shift_enter_sorts_by_the_column_of_the_cursor(editor):
    table = show_table(editor)
    editor.keys("Right", "Right", "Shift+Return", "Up")
    assert (table.model.sorted_by, names(table)) == (LENGTH, ["Spare", "Bend", "Crowd", "Sea"])
    editor.keys("Return")
    assert editor.document.level.name == "Bend"
    assert editor.canvas.isVisible()


def test_the_table_follows_the_pack_and_the_budget(open_pack, application):
    application.settings.budget = 6000
    editor = open_pack(pack(entry("Vast", ENDLESS), entry("Bend", ["R..", "B#O"])))
    table = show_table(editor)
    editor.until(lambda: "The search budget ran out." in texts(table))
    assert cells(table, 0) == [*"----", "Search gave up"]
    editor.menu("delete_levels")
    assert names(table) == ["Bend"]
    editor.menu("delete_levels")
    assert names(table) == []


def test_a_level_that_outgrows_the_first_try_gets_the_whole_budget(editor, monkeypatch):
    monkeypatch.setattr(pack_metrics, "_QUICK_BUDGET", 3)
    show_table(editor)
    crowd = editor.document.level
    (expected,) = pack_metrics.compute_metrics([crowd], Control())
    assert expected.positions > 3
    editor.keys("X")
    editor.document.history.undo()
    editor.rest()
    assert editor.workspace.metrics.of(crowd) == expected


def test_the_chart_keeps_to_one_unit_and_can_show_difficulty(editor):
    chart, levels = editor.find(PackChart), editor.document.levels
    assert [chart.bar_value(level) is None for level in levels] == [False, True, False, False]
    editor.keys("PgDown")
    assert [chart.bar_value(level) is None for level in levels] == [True, False, True, True]
    chart.choice.setFocus()
    editor.keys("Down")
    assert editor.workspace.settings.chart == "difficulty"
    assert [chart.bar_value(level) for level in levels[1:3]] == [None, pytest.approx(27 / 26)]


def test_sorting_by_difficulty_is_one_step_of_undo(editor):
    editor.menu("sort_by_difficulty")
    assert editor.names == ["Spare", "Bend", "Crowd", "Sea"]
    editor.document.history.undo()
    assert editor.names == ["Crowd", "Sea", "Spare", "Bend"]
