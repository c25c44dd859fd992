"""Starts Qt and the editor. Qt is imported late, so that a failure to load it can be explained."""

import gc
import os
import signal
import sys
from collections.abc import Sequence
from contextlib import suppress
from pathlib import Path

from editor.base.folders import data_folder
from editor.cli import console, qt_startup
from editor.cli.errors import EXIT_BAD_INPUT, as_command_error
from levels.base.files import read_file

# The longest that a worker keeps the GIL while the UI thread waits. Python's default is 5 ms.
_GIL_SWITCH_SECONDS = 0.0002
# Collect rarely: a long run or a large pack allocates many objects, and they have no cycles.
_GC_THRESHOLDS = (20_000, 100, 100)


def tune_interpreter() -> None:
    """Tune the GIL and garbage collector for a responsive UI. Call it once the window is built."""
    sys.setswitchinterval(_GIL_SWITCH_SECONDS)
    gc.set_threshold(*_GC_THRESHOLDS)
    gc.freeze()  # a full collection stops every thread, and need not visit all of Qt's types


def launch(
    path: Path | None,
    kind_files: Sequence[Path] = (),
    encoding: str | None = None,
    *,
    play: bool = False,
) -> int:
    """Open the window, run the event loop, and return the exit status."""
    if path and sys.stderr.isatty():  # with no terminal, the window reports an unreadable file
        with as_command_error(str(path)):
            read_file(path)
    if error := qt_startup.try_import():
        console.print_error(error)
        return EXIT_BAD_INPUT
    from PySide6.QtCore import Qt
    from PySide6.QtGui import QIcon

    from editor.app.qt_application import QtApplication

    with qt_startup.explaining_abort():
        app = QtApplication(["tiltfin"])

    import resources
    from editor.app.application import Application
    from editor.app.crash_reporter import CrashReporter
    from editor.base import i18n
    from editor.base.settings import Settings
    from solvers.runtime import loader

    app.setApplicationName("Tiltfin")
    app.setDesktopFileName("tiltfin")
    app.setWindowIcon(QIcon(str(resources.path("icons", "tiltfin.svg"))))
    signal.signal(signal.SIGINT, signal.SIG_DFL)
    settings = Settings(data_folder(), data_folder(roaming=False))
    i18n.install(app, settings.language)
    application = Application(app, settings, kind_files)
    app.file_open_requested.connect(
        application.open_from_system, Qt.ConnectionType.QueuedConnection
    )
    window = application.play(path, encoding) if play and path else application.edit(path, encoding)
    if window is None:
        application.close()
        return EXIT_BAD_INPUT
    _release_working_folder()
    sys.excepthook = CrashReporter(application).report
    app.processEvents()
    tune_interpreter()
    loader.warm_up()
    if not play:
        application.offer_recovery(window)
        application.point_out_study(window)
    status = app.exec() if application.windows else 0
    application.close()
    loader.shut_down()
    return status


def _release_working_folder() -> None:
    """On Windows, move to the home folder, since a working folder cannot be renamed there.

    A double click on a pack starts the program in the pack's folder.
    """
    if sys.platform == "win32":
        with suppress(OSError, RuntimeError):
            os.chdir(Path.home())
