"""Actions that aim at nothing: any command, key, click or stroke, in whatever state the window is.

Each takes a `RandomUser`.
"""

from contextlib import nullcontext

from PySide6.QtCore import Qt
from PySide6.QtTest import QTest

from tests.support.designs import PACK
from tests.support.driver import LEFT, MIDDLE, RIGHT
from tests.support.monkey.checks import only_reordering
from tests.support.monkey.user import HELD, RandomUser

_REORDERING = ("move_up", "move_down", "sort")
_DROPPED = [
    "3 5\n#####\n#RBO#\n#####\n",
    "3\n0 0 1\n0 9 0\n2 0 1\n",
    "#####\n#@$.#\n#####\n",
    "?",
    PACK,
]


def run_a_command(user):
    """One that has not been run yet comes first. Reopen is left to `reopen_with_encoding`."""
    user.menus.refresh_if_pending()
    keys = [key for key in user.commands if key != "reopen" and user.menus[key].isEnabled()]
    key = user.random.choice([key for key in keys if key in user.unused_commands] or keys)
    # QTest warns of the keys that only some keyboards have, such as Copy and Zoom In.
    shortcuts = [each for each in user.menus[key].shortcuts() if each[0].key() <= Qt.Key.Key_F12]
    with only_reordering(user.document) if key in _REORDERING else nullcontext():
        if shortcuts and user.random.random() < 0.5:
            user.press(user.random.choice(shortcuts).toString())
        else:
            user.run(key)
    user.catch_up()


def stroke(user):
    """Now and then something else is done while the button is down."""
    canvas, random = user.editor.canvas, user.random
    button, held = random.choice([LEFT] * 6 + [RIGHT, RIGHT, MIDDLE]), random.choice(HELD)
    user.log.append(f"{button.name} {held.name}")
    canvas.setFocus()
    QTest.mousePress(canvas, button, held, point := user.point_on_board())
    for _ in range(random.choice((0, 0, 0, 1, 2))):
        QTest.mouseMove(canvas, point := user.point_on_board())
        if random.random() < 0.2:
            random.choice((run_a_command, RandomUser.press_any_key))(user)
            user.catch_up()
    QTest.mouseRelease(canvas, button, held, point)


def hover(user):
    """The board, the filmstrip, the chart and the map all answer to the pointer."""
    widget = user.random.choice((user.editor.canvas, user.widget_in(user.window)))
    user.log.append(f"point at {type(widget).__name__}")
    QTest.mouseMove(widget, user.point_in(widget))


def turn_to_a_level(user):
    """Each kind is as likely as any other, however few levels it has."""
    document = user.document
    if kinds := sorted({level.kind for level in document.visible_levels}):
        kind = user.random.choice(kinds)
        level = user.random.choice([each for each in document.visible_levels if each.kind == kind])
        user.log.append(f"go to {level.name!r}, of {kind}")
        document.go_to(document.row_of(level.id))


def undo_a_little(user):
    for keys in user.random.choices(("Ctrl+Z", "Ctrl+Y"), (2, 1), k=user.random.randint(1, 4)):
        user.press(keys)


def turn_the_wheel(user):
    user.editor.wheel(user.point_in(user.editor.canvas), user.random.choice((-2, -1, 1, 2)))


def drop_text(user):
    if user.workspace.editing():
        user.drop(user.random.choice(_DROPPED))


def resize_the_window(user):
    user.window.resize(user.random.randint(900, 1400), user.random.randint(600, 900))


WEIGHTS = {
    run_a_command: 90,
    stroke: 50,
    RandomUser.click_anywhere: 40,
    RandomUser.press_any_key: 30,
    hover: 10,
    turn_to_a_level: 10,
    undo_a_little: 7,
    turn_the_wheel: 3,
    drop_text: 1,
    resize_the_window: 1,
}
