"""Clicks, swipes and drags on the board in Play."""

from PySide6.QtTest import QTest

from tests.support.driver import LEFT, NO_KEYS, RIGHT
from tests.support.gestures import SEA, SHED
from tests.support.packs import entry, pack


def moves(editor):
    return editor.workspace.attempt.moves


def test_a_swipe_and_a_click_each_tilt_once_and_edit_nothing(editor):
    editor.keys("P")
    editor.drag((2, 2), (2, 4))
    editor.click((3, 5))
    assert moves(editor) == "RD"
    assert not editor.document.modified


def test_a_gesture_is_taken_back_and_redone_whole(open_pack):
    editor = open_pack(pack(entry("Shed", SHED, kind="sokoban")))
    editor.keys("P")
    editor.drag((1, 3), (1, 4), (1, 5))
    editor.keys("Down")
    for keys, expected in (("Z", "RRR"), ("Z", ""), ("Y", "RRR"), ("R Z Z", ""), ("Y Y", "")):
        editor.keys(*keys.split())
        assert moves(editor) == expected


def test_quick_clicks_and_keys_keep_their_order(open_pack):
    editor = open_pack(pack(entry("Sea", SEA, kind="shark")))
    editor.keys("P")
    QTest.mouseClick(editor.canvas, LEFT, NO_KEYS, editor.at((1, 2)))
    editor.keys("Up", rest=False)
    QTest.mouseDClick(editor.canvas, LEFT, NO_KEYS, editor.at((0, 3)))
    QTest.mouseRelease(editor.canvas, LEFT, NO_KEYS, editor.at((0, 3)))
    editor.rest()
    assert moves(editor) == "DRRUR"


def test_a_cell_out_of_reach_is_crossed_out_for_a_moment(open_pack):
    editor = open_pack(pack(entry("Sea", SEA, kind="shark")))
    editor.keys("P")
    before = editor.colours((2, 3))
    editor.click((2, 3))
    assert moves(editor) == ""
    assert editor.colours((2, 3)) != before
    editor.until(lambda: editor.colours((2, 3)) == before)


def test_the_other_button_abandons_a_drag(editor):
    editor.keys("P")
    editor.press((2, 2))
    editor.click((2, 4), button=RIGHT)
    editor.release((2, 4))
    assert moves(editor) == ""
