"""Taps, drags and held arrows."""

from levels import Level
from solvers import Board
from tests.support.browser import PHONE
from tests.support.gestures import CASES, SHED

STORED = "(key) => localStorage.getItem(key).split(' ')[2].toUpperCase()"


def storage_key(level):
    return f"tiltfin:attempt:{level.fingerprint}"


def point(player, level, cell):
    box = player.box("board")
    side = box["width"] / level.board.width
    return box["x"] + (cell[1] + 0.5) * side, box["y"] + (cell[0] + 0.5) * side


def touch(player, level, start, end):
    (x1, y1), (x2, y2) = point(player, level, start), point(player, level, end)
    if start == end:
        player.tab.touchscreen.tap(x1, y1)
    else:
        player.drag([(x1 + (x2 - x1) * n / 4, y1 + (y2 - y1) * n / 4) for n in range(5)])


def test_a_finger_makes_the_moves_that_the_mouse_makes_in_the_window(play):
    levels = [Level(name, kind, Board(rows)) for name, (kind, rows, *_) in CASES.items()]
    player = play(*levels, reduced_motion="reduce", **PHONE)
    for number, (level, (*_, start, end, moves)) in enumerate(
        zip(levels, CASES.values(), strict=True), 1
    ):
        player.tab.evaluate(f"localStorage.clear(); location.hash = '{number}'")
        player.sees("name", level.name)
        touch(player, level, start, end)
        player.sees("count", str(len(moves)))
        if "You win!" not in player["status"].inner_text():
            assert player.tab.evaluate(STORED, storage_key(level)) == moves, level.name


def test_a_gesture_is_taken_back_and_redone_whole_even_after_a_reload(play):
    level = Level("Shed", "sokoban", Board(SHED))
    player = play(level)
    player.tab.mouse.click(*point(player, level, (1, 4)))
    player.sees_piece_at(0, (1, 4))
    player.steer("R")
    player.tab.reload()
    for key, count in (("z", 5), ("z", 0), ("y", 5), ("y", 6)):
        player.press(key)
        player.sees("count", f"Move {count}")


def test_a_held_arrow_repeats_until_it_is_let_go(play):
    player = play(Level("Strait", "shark", Board(["9" + "0" * 18 + "1"])), **PHONE)
    box = player.button("Right").bounding_box()
    screen = player.tab.context.new_cdp_session(player.tab)
    finger = [{"x": box["x"] + 9, "y": box["y"] + 9}]
    screen.send("Input.dispatchTouchEvent", {"type": "touchStart", "touchPoints": finger})
    player.tab.wait_for_function("parseInt(document.getElementById('count').textContent) > 5")
    screen.send("Input.dispatchTouchEvent", {"type": "touchEnd", "touchPoints": []})
    count = player["count"].inner_text()
    player.tab.wait_for_timeout(400)
    assert player["count"].inner_text() == count
