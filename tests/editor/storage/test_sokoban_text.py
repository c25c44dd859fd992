"""Sokoban collections in the window: open, paste, copy and export."""

import pytest
from PySide6.QtGui import QGuiApplication

import levels
from tests.support.driver import Driver

NOOK = " #####\n## $.#\n#@ ###\n####\n"
CELLARS = f"Cellars\n\n; Nook\n{NOOK}\n; Lane\n######\n#@ $.#\n######\n"


@pytest.fixture
def cellars(application, qtbot, tmp_path):
    (tmp_path / "cellars.xsb").write_text(CELLARS)
    return Driver(qtbot, application.edit(tmp_path / "cellars.xsb"))


def test_it_opens_solved_and_is_saved_as_a_pack_beside_it(cellars, choose_file, tmp_path):
    assert (cellars.names, "3 moves" in cellars.verdict) == (["Nook", "Lane"], True)
    choose_file(tmp_path / "cellars.yaml")
    cellars.keys("Ctrl+S")
    assert levels.load(tmp_path / "cellars.yaml") == levels.load(tmp_path / "cellars.xsb")
    assert (tmp_path / "cellars.xsb").read_text() == CELLARS


def test_a_solution_copies_as_lurd_and_a_level_as_sokoban_text(cellars):
    cellars.keys("Ctrl+Shift+L")
    assert QGuiApplication.clipboard().text() == "ruR"
    cellars.keys("Ctrl+Shift+C")
    assert QGuiApplication.clipboard().text() == f"{NOOK}Title: Nook\n"


def test_pasted_levels_keep_their_titles_and_the_others_get_new_ones(cellars):
    QGuiApplication.clipboard().setText(f"{NOOK}\n'Twin'\n{NOOK}")
    cellars.keys("Ctrl+V")
    assert cellars.names == ["Nook", "Level 3", "Twin", "Lane"]


def test_export_says_what_is_lost_first(cellars, choose_file, tmp_path):
    choose_file(tmp_path / "whole.sok")
    cellars.menu("collection")
    assert levels.load(tmp_path / "whole.sok") == cellars.document.pack

    QGuiApplication.clipboard().setText(
        "- grid: R.O\n- {kind: sokoban, intro: Hi, grid: ['#####', '#@$.#', '#####']}"
    )
    cellars.keys("Ctrl+V")
    choose_file(tmp_path / "part.xsb")
    with cellars.answering("Cancel") as seen:
        cellars.menu("collection")
    assert "• Other puzzle types (1 level)\n• Intro (1 level)" in seen[0]
    assert not (tmp_path / "part.xsb").exists()
    with cellars.answering("Export Anyway"):
        cellars.menu("collection")
    assert len(levels.load(tmp_path / "part.xsb").levels) == 3
