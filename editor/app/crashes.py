"""What happens to an exception that nobody expected: it is logged and shown, and work goes on."""

import logging
import traceback
from contextlib import suppress
from logging.handlers import RotatingFileHandler
from types import TracebackType

from PySide6.QtCore import QObject, Qt, Signal
from PySide6.QtWidgets import QApplication, QMessageBox

from editor.app.application import Application
from editor.base.i18n import sentence, tr
from editor.base.jobs import OUT_OF_MEMORY

_LOG_BYTES = 1_000_000


class CrashReporter(QObject):
    """`report` serves as `sys.excepthook`, on any thread."""

    _reported = Signal(str, str)

    def __init__(self, application: Application) -> None:
        super().__init__(application)
        self._application = application
        self._log = application.settings.folder / "tiltfin.log"
        self._showing = False
        self._reported.connect(self._show, Qt.ConnectionType.QueuedConnection)

    def report(
        self, kind: type[BaseException], error: BaseException, trace: TracebackType | None
    ) -> None:
        details = "".join(traceback.format_exception(kind, error, trace))
        with suppress(OSError):
            self._log.parent.mkdir(parents=True, exist_ok=True)
            log = RotatingFileHandler(
                self._log, maxBytes=_LOG_BYTES, backupCount=1, encoding="utf-8"
            )
            log.setFormatter(logging.Formatter("%(asctime)s %(message)s"))
            log.handle(logging.makeLogRecord({"msg": details}))
            log.close()
        if isinstance(error, MemoryError):
            self._reported.emit(sentence(OUT_OF_MEMORY), "")
        else:
            self._reported.emit(f"{kind.__name__}: {error}", details)

    def _show(self, summary: str, details: str) -> None:
        if self._showing:  # an error in painting comes again with every frame
            return
        self._showing = True
        for window in self._application.windows:
            with suppress(Exception):  # the fault may lie in saving, and must still be shown
                window.shell.recovery.write_now()
        box = QMessageBox(
            QMessageBox.Icon.Critical, "Tiltfin", "", parent=QApplication.activeWindow()
        )
        box.setTextFormat(Qt.TextFormat.PlainText)
        opening = tr(
            "Something went wrong inside Tiltfin. Your work is still open, and can be saved."
        )
        box.setText("\n\n".join((opening, summary, tr("The log is {path}.", path=self._log))))
        box.setDetailedText(details)
        box.exec()
        box.deleteLater()
        self._showing = False
