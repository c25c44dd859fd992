"""Stray taps and keys, pinches and keyboard layouts."""

import pytest

from levels import Level
from solvers import Board
from tests.support.browser import PHONE

LANE = Level("Lane", "marble", Board(["R..", "##.", "O.."]))
OPEN = Level("Open", "marble", Board(["...", ".R.", "..O"]))


def test_a_tap_too_many_neither_skips_a_result_nor_moves_nor_closes_the_ending(play):
    player = play(LANE, OPEN, **PHONE)
    player.steer("RD")
    player.button("Left").dblclick()
    player.is_told("You win!")
    player.button("Next Level").dblclick()
    player.sees("name", "Open")
    player.sees("count", "Move 0")
    player.steer("RD")
    player.button("See the Summary").dblclick()
    player.sees("sum", "A perfect pack!")


def test_an_enter_too_many_leaves_the_ending_open(play):
    player = play(LANE)
    player.steer("RDL")
    player.press("Enter", "Enter", "Space")
    player.sees("sum", "A perfect pack!")


def test_a_double_tap_on_a_card_presses_nothing_beneath_it(play):
    player = play(LANE, *[OPEN] * 11, **PHONE)
    pad = player.button("Up").bounding_box()
    player.press("l")
    player.tab.mouse.dblclick(pad["x"] + 20, pad["y"] + 10)
    player.sees("name", "Open")
    player.sees("count", "Move 0")


def test_a_pinch_on_the_board_zooms_both_ways_and_moves_nothing(play):
    player = play(OPEN, **PHONE)
    x, y = player.centre("stage")

    def pinch(gaps):
        player.drag([(x - gap, y) for gap in gaps], [(x + gap, y) for gap in gaps])

    pinch(range(30, 90, 10))
    player.tab.wait_for_function("visualViewport.scale > 1.2")
    pinch(range(100, 10, -10))
    player.tab.wait_for_function("visualViewport.scale === 1")
    player.sees("count", "Move 0")


def test_a_swipe_that_begins_on_the_hint_arrow_is_held_to_its_end(play):
    """Otherwise the browser takes it for a fling, and spends the next tap on stopping that."""
    player = play(LANE, **PHONE)
    player.press("h")
    player.is_told("Hint: Right")
    player.tab.evaluate("addEventListener('touchend', () => { window.hasEnded = true; })")
    board = player["board"].bounding_box()
    player.swipe("R", (board["x"] + board["width"] / 2, board["y"] + board["height"] / 6))
    player.sees("count", "Move 1")
    player.button("Take Back").tap()
    player.sees("count", "Move 0")
    assert player.tab.evaluate("window.hasEnded")


@pytest.mark.parametrize(
    ("key", "code", "cell"),
    [("z", "KeyW", (1, 1)), ("w", "KeyZ", (0, 0)), ("é", "KeyW", (1, 0)), ("ㅈ", "KeyW", (0, 0))],
    ids=["AZERTY Z", "AZERTY W", "BEPO", "Korean"],
)
def test_a_key_does_what_is_printed_on_it(play, key, code, cell):
    player = play(OPEN, reduced_motion="reduce")
    player.steer("L")
    player["stage"].dispatch_event("keydown", {"key": key, "code": code})
    player.sees_piece_at(0, cell)
