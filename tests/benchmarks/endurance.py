"""Random actions in one window, with the checks of the test, and the memory that they leave.

    python -m tests.benchmarks.endurance [ACTIONS [SEED]]

Target: memory levels off. The figures come from Linux and glibc.
"""

import ctypes
import os
import sys
import tempfile
from pathlib import Path

os.environ.setdefault("QT_QPA_PLATFORM", "offscreen")

from PySide6.QtCore import QObject, qInstallMessageHandler
from PySide6.QtWidgets import QApplication
from pytestqt.qt_compat import qt_api
from pytestqt.qtbot import QtBot

from editor.app.application import Application
from editor.base.settings import Settings
from editor.cli.launch import tune_interpreter
from solvers import Control
from solvers.runtime import loader
from tests.support.driver import Driver
from tests.support.monkey import Monkey, every_kind

ROUND = 1000
_MAPPED, _ALLOCATED = 4, 7


class _MallocInfo(ctypes.Structure):
    _fields_ = (("figures", ctypes.c_size_t * 10),)


def resident_mb():
    return int(Path("/proc/self/statm").read_text().split()[1]) * os.sysconf("SC_PAGE_SIZE") / 1e6


def in_use_mb():
    """What malloc has given out, which leaves out what it keeps for later."""
    info = ctypes.CDLL(None).mallinfo2
    info.restype = _MallocInfo
    figures = info().figures
    return (figures[_MAPPED] + figures[_ALLOCATED]) / 1e6


def warn(_kind, _context, text):
    if not text.startswith("This plugin does not support"):
        print(text)


def main(actions=16_000, seed=1):
    qInstallMessageHandler(warn)
    qt_api.set_qt_api("pyside6")
    app = QApplication([])
    loader.wait(Control())
    with tempfile.TemporaryDirectory() as folder:
        application = Application(app, Settings(Path(folder) / "data"))
        (pack := Path(folder) / "pack.yaml").write_text(every_kind(application), encoding="utf-8")
        window = application.edit(pack)
        tune_interpreter()
        print(f"At first: {resident_mb():.0f} MB")
        try:
            with Monkey(Driver(QtBot(None), window), seed).loose() as monkey:
                for _ in range(actions // ROUND):
                    monkey.act(ROUND)
                    monkey.check_the_list()
                    print(
                        f"{monkey.count:,} actions: {resident_mb():.0f} MB resident,",
                        f"{in_use_mb():.0f} MB in use,",
                        f"{len(window.findChildren(QObject)):,} Qt objects,",
                        f"{window.workspace.document.history.count():,} steps to undo,",
                        f"{monkey.verdicts.total():,} verdicts checked",
                        flush=True,
                    )
                monkey.check_undoing_everything()
                print(f"Verdicts: {dict(monkey.verdicts)}")
                print(f"Actions that took effect: {dict(monkey.effects)}")
                print(f"Left out: {', '.join(monkey.left_out) or 'nothing'}")
        finally:
            window.workspace.document.finish_editing()
            window.workspace.document.history.setClean()
            window.workspace.close()
            application.close()


if __name__ == "__main__":
    main(*map(int, sys.argv[1:]))
