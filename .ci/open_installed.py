"""Starts the installed editor in Korean, and closes it once it has drawn a solution."""

import sys

from PySide6.QtCore import QTimer
from PySide6.QtWidgets import QApplication, QLabel

from editor.app.window import Window
from editor.base.settings import Settings
from editor.cli import launch


def close_when_solved():
    (window,) = (each for each in QApplication.topLevelWidgets() if isinstance(each, Window))
    if not (window.shell.canvas.scene and window.shell.canvas.scene.course):
        QTimer.singleShot(20, close_when_solved)
        return
    window.grab()
    if any(label.text().startswith("이동 0 /") for label in window.findChildren(QLabel)):
        print("The installed editor opened and drew a solution.")
        window.close()
    else:
        QApplication.exit(1)


Settings.language = "ko"
launch.tune_interpreter = lambda: QTimer.singleShot(0, close_when_solved)
sys.exit(launch.launch(None))
