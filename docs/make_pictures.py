"""Remakes the README's screenshot and replay: `python docs/make_pictures.py`."""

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
from levels.bundled import bundled_packs
from solvers.puzzle.insight import POSITIONS

DOCS = Path(__file__).parent
MARBLES, SHARKS = bundled_packs()[4], bundled_packs()[2]
MARBLE_LEVEL, MOVES_MADE, SHARK_LEVEL = 21, 3, 12


def screenshot(app):
    with tempfile.TemporaryDirectory() as folder:
        application = Application(app, Settings(Path(folder)))
        application.settings.filmstrip = "open"
        window = application.edit(MARBLES)
        window.resize(1440, 900)
        workspace = window.workspace
        workspace.document.go_to(MARBLE_LEVEL - 1)
        workspace.insights.show(POSITIONS)
        while not (workspace.jobs.idle and workspace.replay.course and workspace.insights.report):
            QTest.qWait(50)
        workspace.replay.seek(MOVES_MADE)
        QTest.qWait(50)
        window.grab().save(str(DOCS / "window.png"))
        window.close()
        application.settings.store.sync()


if __name__ == "__main__":
    application = QApplication([])
    screenshot(application)
    gif = str(DOCS / "replay.gif")
    raise SystemExit(main(["render", str(SHARKS), f"--level={SHARK_LEVEL}", "-o", gif, "--force"]))
