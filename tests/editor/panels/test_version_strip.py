"""A level's history, its variants, and comparing two boards."""

import pytest

import levels
from editor.dialogs.compare_levels import differing_cells
from editor.model import edits
from editor.panels.version_strip import BoardWithVersions, VersionStrip
from editor.workspace import versions
from solvers import Board
from solvers.base.control import Control
from tests.support.driver import push, texts
from tests.support.packs import CORNER, SEA, entry, pack

LANE = ["R....", ".....", "....O"]
THREE_MOVES = ["R.#..", ".....", "#..#O"]
FLAT = ["R...O", ".....", "....."]


def captions(editor):
    model = editor.find(VersionStrip).model()
    return [model.index(row).data() for row in reversed(range(model.rowCount()))]


def set_board(editor, rows):
    edits.change_level(editor.document, "Paint", board=Board(rows))


@pytest.fixture
def lane(open_pack):
    """Lane, after a better board has been undone and painted over."""
    editor = open_pack(pack(entry("Lane", LANE, chapter="One"), entry("Sea", SEA)))
    set_board(editor, THREE_MOVES)
    editor.document.undo()
    set_board(editor, FLAT)
    editor.rest()
    return editor


def test_an_undone_board_is_kept_with_its_length_though_it_was_never_solved_live(lane):
    assert captions(lane) == ["2", "★ 3", "1"]


def test_a_click_shows_a_version_and_changes_nothing(lane):
    steps = lane.document.history.count()
    lane.click_row(lane.find(VersionStrip), 1)
    assert list(lane.canvas.scene.board.rows) == THREE_MOVES
    assert "3 moves" in lane.verdict and "Version 2" in texts(lane.find(BoardWithVersions))
    lane.click((1, 1))
    lane.keys("X")
    assert "Restore this version" in lane.notice
    assert (lane.rows, lane.document.history.count()) == (FLAT, steps)
    lane.keys("Escape")
    assert list(lane.canvas.scene.board.rows) == FLAT


def test_restoring_by_keyboard_is_one_edit_of_that_level_alone(lane):
    lane.keys("PgDown")
    set_board(lane, ["19"])
    lane.keys("PgUp")
    lane.find(VersionStrip).setFocus()
    lane.keys("Down", "Return")
    assert (lane.rows, lane.document.levels[1].board.rows) == (THREE_MOVES, ("19",))
    assert len(captions(lane)) == 3
    lane.keys("Ctrl+Z")
    assert lane.rows == FLAT
    lane.canvas.setFocus()
    lane.keys("Ctrl+[", "Ctrl+[", "Ctrl+[", "Ctrl+]", "Ctrl+Shift+Return")
    assert lane.rows == THREE_MOVES


def test_a_version_brings_back_its_size_and_its_intended_solution(open_pack):
    editor = open_pack(pack(entry("Lane", LANE, intended="RD")))
    editor.keys("T", "Ctrl+[")
    assert "intended solution wins" in editor.verdict
    push(editor.find(BoardWithVersions), "Restore")
    assert (editor.rows, editor.document.level.intended) == (LANE, "RD")


def test_a_version_brings_back_its_kind_and_that_kinds_limit(open_pack):
    editor = open_pack(pack(entry("Sea", SEA, kind="hunt", move_limit=30)))
    edits.change_level(editor.document, "Kind", kind="shark", move_limit=None)
    editor.keys("Q", "Ctrl+[", "Ctrl+Shift+Return")
    assert (editor.document.level.kind, editor.document.level.move_limit) == ("hunt", 30)


def test_the_bound_never_drops_the_longest_even_before_it_is_solved(lane, monkeypatch):
    monkeypatch.setattr(versions, "MAX_VERSIONS", 5)
    set_board(lane, ["R.#...", "......", "#..#..", "...#O#"])
    for width in range(20):
        set_board(lane, ["R" + "." * width + "O"])
    lane.rest()
    assert len(captions(lane)) == 5 and "★ 5" in captions(lane)


def test_a_history_outlives_deleting_and_reloading_but_not_the_pack(lane, pack_file):
    lane.menu("delete_levels")
    lane.keys("Ctrl+Z", "Ctrl+S")
    assert len(captions(lane)) == 3
    lane.keys("Ctrl+[")
    pack_file.write_text(pack(entry("Lane", ["R#O"]), entry("New", CORNER)))
    lane.until(lambda: lane.names == ["Lane", "New"])
    lane.rest()
    assert captions(lane) == ["2", "★ 3", "1", "✕"]
    lane.shell.files.set_pack(levels.load(pack_file))
    lane.rest()
    assert captions(lane) == ["✕"]


def test_the_first_edit_does_not_move_the_board(editor):
    before = editor.canvas.geometry()
    editor.click((2, 2))
    assert editor.canvas.geometry() == before
    editor.keys("P")
    assert not editor.find(VersionStrip).isVisible()


def test_variants_are_spare_copies_under_the_level(lane, pack_file):
    lane.keys("Ctrl+Shift+D", "Ctrl+[", "Ctrl+Shift+D", "Ctrl+S")
    saved = levels.load(pack_file).levels
    assert [(x.name, list(x.board.rows), x.spare, x.chapter) for x in saved[:3]] == [
        ("Lane", FLAT, False, "One"),
        ("Lane variant (2)", THREE_MOVES, True, ""),
        ("Lane variant", FLAT, True, ""),
    ]
    assert lane.document.row == 0
    lane.keys("Ctrl+Z")
    assert lane.names == ["Lane", "Lane variant", "Sea"]


def test_any_two_boards_are_compared_with_both_replays(lane):
    def look(dialog):
        left, right = dialog.boards.views
        lane.until(lambda: left.scene.layout and right.scene.layout and left.scene.marks)
        assert {mark.cell for mark in left.scene.marks} == {(0, 2), (0, 4), (2, 0), (2, 3), (2, 4)}
        dialog.boards.replay.seek(3)
        assert (left.scene.position, right.scene.position) == (3, 1)
        dialog.choices[1].setCurrentText("Sea")
        lane.until(lambda: right.scene.layout and right.scene.marks)
        assert list(right.scene.board.rows) == SEA
        push(dialog, "Close")

    with lane.answering(look):
        lane.menu("compare_levels")


def test_the_comparison_opens_on_the_variant_that_was_kept(lane):
    def look(dialog):
        assert [each.currentText().split("  ")[0] for each in dialog.choices] == [
            "Lane variant",
            "Lane",
        ]
        push(dialog, "Close")

    lane.keys("Ctrl+Shift+D")
    set_board(lane, CORNER)
    set_board(lane, THREE_MOVES)
    with lane.answering(look):
        lane.menu("compare_levels")


def test_drafts_and_unsolvable_levels_can_be_compared(open_pack):
    editor = open_pack(pack(entry("Barred", ["R#O"]), entry("Draft", ["R#."])))

    def look(dialog):
        expected = ("Unsolvable", "Not playable yet", "1 cell differs")
        editor.until(lambda: all(each in texts(dialog) for each in expected))
        push(dialog, "Close")

    with editor.answering(look):
        editor.menu("compare_levels")


def test_boards_of_different_sizes_are_aligned_where_they_agree():
    small = levels.Level("Small", "marble", Board(["R.", ".O"]))
    large = levels.Level("Large", "marble", Board(["###", "#R.", "#BO"]))
    added = [(0, 0), (0, 1), (0, 2), (1, 0), (2, 0), (2, 1)]
    assert differing_cells(small, large, Control()) == ([(1, 0)], added)
    assert differing_cells(large, small, Control()) == (added, [(1, 0)])
