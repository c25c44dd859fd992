"""Notices when somebody else changes the open file."""

import hashlib
from pathlib import Path

from PySide6.QtCore import QObject, QTimer, Signal
from PySide6.QtWidgets import QApplication, QDialog

from editor.base.lookout import Lookout
from levels import LevelError
from levels.errors import InUseError
from levels.files import read_file

_SETTLE_MS = 80


def digest(data: bytes) -> str:
    return hashlib.sha256(data).hexdigest()


def digest_of(path: Path) -> str | None:
    """None if there is no such file. One that cannot be read matches nothing.

    Raises InUseError while another program keeps us from knowing.
    """
    try:
        return digest(read_file(path))
    except InUseError:
        raise
    except LevelError:
        return "" if path.exists() else None


class Watcher(QObject):
    """`known` is the digest of the file as we last read or wrote it."""

    changed = Signal()
    renewed = Signal()

    def __init__(self, parent: QObject) -> None:
        super().__init__(parent)
        self.known: str | None = None
        self.seen: str | None = None
        """The digest of the file when it was last looked at."""
        self.paused = False
        self._path: Path | None = None
        self._lookout = Lookout(self)
        self._timer = QTimer(self, singleShot=True, interval=_SETTLE_MS)
        self._timer.timeout.connect(self._look)
        self._lookout.stirred.connect(self._look_soon)

    def watch(self, path: Path | None, known: str | None) -> None:
        self._path, self.known, self.seen = path, known, known
        self._renew()
        self.renewed.emit()

    def overtaken(self) -> bool:
        """Whether the file now holds somebody else's work. May raise InUseError."""
        return self._path is not None and digest_of(self._path) not in (None, self.known)

    def _look_soon(self) -> None:
        self._timer.start()

    def _renew(self) -> None:
        self._lookout.watch([self._path] if self._path else [])

    def _look(self) -> None:
        # A dialog holds levels of the open pack, which a reload would pull from under it.
        if self.paused or isinstance(QApplication.activeModalWidget(), QDialog):
            self._look_soon()
        elif self._path:
            self._renew()
            before = self.seen
            try:
                self.seen = digest_of(self._path)
            except InUseError:
                self._look_soon()
            if self.seen != before:
                self.changed.emit()
