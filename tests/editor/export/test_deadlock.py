"""Exports run on a worker, which must never wait for a lock of Qt's while it holds the GIL.

The UI thread holds such a lock, and waits for the GIL, whenever it deletes a connected object.
"""

import subprocess
import sys

RACE = """
import faulthandler, io, threading, time
from PySide6.QtCore import QObject, QTimer
from PySide6.QtGui import QGuiApplication
from editor.drawing.scene import Scene
from editor.export import picture
from solvers.base.board import Board
from solvers.kinds import KINDS

class SlowSender(QObject):
    def disconnectNotify(self, signal):  # Qt calls this with the lock held
        time.sleep(0.002)

def export():
    scene = Scene(KINDS["marble"], Board(["."]))
    for _ in range(600):  # Qt has 131 such locks, and picks one by an object's address
        picture.write(scene, "", ".svg", io.BytesIO())
    print("exported")

app, sender = QGuiApplication([]), SlowSender()
faulthandler.dump_traceback_later(100, exit=True)
worker = threading.Thread(target=export)
worker.start()
while worker.is_alive():
    receivers = [QTimer() for _ in range(131)]
    for receiver in receivers:
        sender.objectNameChanged.connect(receiver.stop)
    receivers.clear()
"""


def test_an_svg_is_exported_while_the_ui_thread_deletes_objects(pytestconfig):
    done = subprocess.run(
        [sys.executable, "-c", RACE], cwd=pytestconfig.rootpath, capture_output=True, text=True
    )
    assert done.stdout.strip() == "exported", done.stderr
