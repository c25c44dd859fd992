"""Remakes the manual's screenshots and replay: `python -m docs.make_pictures`."""

import os
import tempfile
from pathlib import Path

os.environ["QT_QPA_PLATFORM"] = "offscreen"
os.environ["QT_SCALE_FACTOR"] = "1.5"

from PySide6.QtTest import QTest
from PySide6.QtWidgets import QApplication

from editor.app.application import Application
from editor.base.settings import Settings
from editor.cli import main
from editor.dialogs.program_form import ProgramFormState
from editor.dialogs.stress import StressDialog
from editor.dialogs.watch_search import WatchSearchDialog
from levels.api.bundled import bundled_packs
from solvers.puzzle.insight import POSITION_MAP
from tests.support.programs.known import known

DOCS = Path(__file__).parent
MARBLES, SHARKS = bundled_packs()[4], bundled_packs()[2]
MARBLE_LEVEL, MOVES_MADE, SHARK_LEVEL = 4, 3, 12


def shoot(widget, name, ready=lambda: True):
    while not ready():
        QTest.qWait(50)
    QTest.qWait(200)
    widget.grab().save(str(DOCS / name))


def editor(window):
    window.resize(1440, 900)
    workspace = window.workspace
    workspace.document.go_to(MARBLE_LEVEL - 1)
    workspace.insights.show(POSITION_MAP)
    while not (workspace.jobs.idle and workspace.replay.layout and workspace.insights.report):
        QTest.qWait(50)
    workspace.replay.seek(MOVES_MADE)
    shoot(window, "window.png")


def counterexample(window):
    entries = ProgramFormState(known("16236", "shark.py", "first found").text, problem="16236")
    dialog = StressDialog(window.workspace, entries, DOCS, window)
    dialog.resize(1200, 660)
    dialog.show()
    dialog.start_button.click()
    shoot(dialog, "stress.png", dialog.result_view.isVisible)
    dialog.reject()
    window.workspace.document.history.setClean()


def search(window):
    level = window.workspace.document.levels[MARBLE_LEVEL - 1]
    dialog = WatchSearchDialog(window.workspace, level, DOCS, window)
    dialog.resize(1200, 660)
    dialog.show()
    while not dialog.replay.log:
        QTest.qWait(50)
    steps = dialog.replay.log.steps
    dialog.replay.seek(steps.index(max(steps, key=lambda step: len(step.queue))))
    shoot(dialog, "search.png")
    dialog.reject()


def screenshots(app):
    with tempfile.TemporaryDirectory() as folder:
        application = Application(app, Settings(Path(folder)))
        application.settings.filmstrip = "open"
        window = application.edit(MARBLES)
        editor(window)
        search(window)
        counterexample(window)
        window.close()
        application.close()
        application.settings.store.sync()


if __name__ == "__main__":
    application = QApplication([])
    screenshots(application)
    gif = str(DOCS / "replay.gif")
    raise SystemExit(main(["render", str(SHARKS), f"--level={SHARK_LEVEL}", "-o", gif, "--force"]))
