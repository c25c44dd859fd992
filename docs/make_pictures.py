"""Makes the manual's pictures: `python -m docs.make_pictures`.

The pictures of first-pack.md are taken while following its steps in a window and in Chromium.
"""

import os
import shutil
import tempfile
from contextlib import contextmanager
from pathlib import Path
from unittest.mock import patch

os.environ["QT_QPA_PLATFORM"] = "offscreen"
os.environ["QT_SCALE_FACTOR"] = "1.25"

from PIL import Image, ImageQt
from playwright.sync_api import sync_playwright
from PySide6.QtCore import QEvent
from PySide6.QtTest import QTest
from pytestqt.qt_compat import qt_api
from pytestqt.qtbot import QtBot

import solvers
from editor.app.application import Application
from editor.app.qt_application import QtApplication
from editor.base import i18n
from editor.base.settings import Settings
from editor.cli import main
from editor.dialogs.program_form import ProgramFormState
from editor.dialogs.stress import StressDialog
from editor.dialogs.watch_search import WatchSearchDialog
from editor.panels.pack_panel import PackPanel
from editor.panels.properties import LevelForm
from levels.api.bundled import bundled_packs
from tests.support.browser import PHONE, Player
from tests.support.driver import Driver, push, retype, texts
from tests.support.players_tab import open_players_tab, paste
from tests.support.programs.known import known

PICTURES = Path(__file__).parent / "pictures"
FIRST_STEPS, SHARK_TRAPS, NEW_TILES = (bundled_packs()[n] for n in (0, 2, 4))
WALLS = [((2, 3), (4, 3)), ((3, 1), (4, 1)), ((5, 5), (6, 5))]


def shoot(widget, name):
    QTest.mouseMove(widget.windowHandle(), widget.rect().bottomLeft())  # so that nothing is hovered
    QTest.qWait(300)
    ImageQt.fromqpixmap(widget.grab()).convert("RGB").save(PICTURES / name, optimize=True)


@contextmanager
def window(app, pack, size=(1280, 720)):
    """A driver for the window of a new user, who has opened `pack`."""
    with tempfile.TemporaryDirectory() as folder:
        application = Application(app, Settings(Path(folder)))
        application.settings.filmstrip = "open"
        editor = Driver(QtBot(None), application.edit(pack))
        editor.window.resize(*size)
        editor.rest()
        yield editor
        editor.document.history.setClean()
        editor.window.close()
        application.close()
        application.deleteLater()
        app.sendPostedEvents(None, QEvent.Type.DeferredDelete)
        application.settings.store.sync()


def paint_a_level(editor):
    shoot(editor.window, "first-pack-1.png")
    editor.keys("Ctrl+N")
    shoot(editor.window, "first-pack-2.png")

    for wall in WALLS:
        editor.drag(*wall)
    editor.keys("5")
    editor.click((4, 4))
    editor.move((-1, -1))  # off the board
    shoot(editor.window, "first-pack-3.png")

    editor.keys("1", "W")
    shoot(editor.window, "first-pack-4.png")
    editor.keys("M", "W")

    form = editor.find(LevelForm)
    retype(form.name, "The Long Way")
    retype(form.intro, "The way to the right is closed.")
    retype(form.notes, "Blue can stop red where no wall does.")
    editor.canvas.setFocus()
    editor.menu("lock_answer")
    shoot(editor.window, "first-pack-5.png")


def generate_levels(editor):
    def generate(dialog):
        dialog.resize(1200, 660)
        form = dialog.form
        form.size_fields.show_size(7, 7)
        form.must_use.show_names(form.kind.puzzle, ["sand"])
        form.must_use.edited.emit()
        form.count.setValue(5)
        form.seed.setValue(1)
        push(dialog, "Generate")
        editor.until(lambda: "seed 1" in texts(dialog))
        editor.rest()
        shoot(dialog, "first-pack-6.png")
        dialog.add_button.click()

    with editor.answering(generate):
        editor.keys("Ctrl+G")


def arrange(editor):
    retype(editor.find(PackPanel).title_field, "My First Pack")
    for row, title in enumerate(["Walls", "Sand"]):
        editor.document.go_to(row)
        editor.rest()
        retype(editor.find(LevelForm).chapter, title)
        editor.keys("Return")
    editor.canvas.setFocus()
    editor.keys("O")
    shoot(editor.window, "first-pack-7.png")
    editor.menu("overview")


def play_the_page(path, levels):
    """Win the first level, go wrong in the second, and return the line of results."""
    first, second = (solvers.solve(level.kind, level.board).moves for level in levels[:2])
    with sync_playwright() as playwright:
        browser = playwright.chromium.launch(executable_path=shutil.which("chromium"))
        player = Player(browser.new_page(**{**PHONE, "device_scale_factor": 1.25}))
        player.tab.goto(path.as_uri())
        screens = []

        def keep_screen():
            player.tab.wait_for_timeout(2500)
            screens.append(path.with_name(f"{len(screens)}.png"))
            player.tab.screenshot(path=screens[-1])

        keep_screen()
        player.steer(first)
        keep_screen()
        player.press("Enter")
        for attempt in (second[:2] + "ULDR", "DRUL", second[:2] + "LDRU"):
            player.press("r")
            player.steer(attempt)
        player.press("l")
        player.button("Send My Results").click()
        keep_screen()
        side_by_side([Image.open(screen) for screen in screens], "first-pack-8.png")
        return player["results-line"].input_value()


def side_by_side(images, name, gap=30):
    width, height = images[0].size
    row = Image.new("RGBA", ((width + gap) * len(images) - gap, height))
    for n, image in enumerate(images):
        row.paste(image, ((width + gap) * n, 0))
    row.save(PICTURES / name, optimize=True)


def share(editor):
    with tempfile.TemporaryDirectory() as folder:
        page = Path(folder, "My First Pack.html")
        with patch("editor.widgets.prompts.run_file_dialog", return_value=(page, "")):
            editor.menu("web_page")
        editor.until(lambda: editor.notice)
        editor.rest()
        line = play_the_page(page, editor.document.levels)
    editor.activate()
    paste(editor, line, "Player 1")
    editor.document.go_to(1)
    open_players_tab(editor)
    shoot(editor.window, "first-pack-9.png")


def first_pack(app):
    with window(app, FIRST_STEPS) as editor:
        paint_a_level(editor)
        generate_levels(editor)
        arrange(editor)
        share(editor)


def front_page(app):
    with window(app, NEW_TILES, (1440, 900)) as editor:
        editor.document.go_to(13)
        editor.keys("G")
        shoot(editor.window, "window.png")


def study(app, suffix):
    with window(app, NEW_TILES) as editor:
        workspace = editor.workspace
        dialog = WatchSearchDialog(workspace, editor.document.levels[3], PICTURES, editor.window)
        dialog.resize(1200, 660)
        dialog.show()
        editor.until(lambda: dialog.replay.log)
        steps = dialog.replay.log.steps
        dialog.replay.seek(steps.index(max(steps, key=lambda step: len(step.queue))))
        shoot(dialog, f"search{suffix}")
        dialog.reject()

        program = ProgramFormState(known("16236", "shark.py", "first found").text, problem="16236")
        dialog = StressDialog(workspace, program, PICTURES, editor.window)
        dialog.resize(1200, 660)
        dialog.show()
        dialog.start_button.click()
        editor.until(dialog.result_view.isVisible)
        shoot(dialog, f"stress{suffix}")
        dialog.reject()


if __name__ == "__main__":
    qt_api.set_qt_api("pyside6")
    qt_application = QtApplication([])
    first_pack(qt_application)
    front_page(qt_application)
    study(qt_application, ".png")
    gif = str(PICTURES / "replay.gif")
    status = main(["render", str(SHARK_TRAPS), "--level=12", "-o", gif, "--force"])
    i18n.install(qt_application, "ko")
    study(qt_application, ".ko.png")
    raise SystemExit(status)
