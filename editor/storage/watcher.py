"""Notices when somebody else changes the open file."""

import hashlib
from pathlib import Path

from PySide6.QtCore import QFileSystemWatcher, QObject, QTimer, Signal
from PySide6.QtWidgets import QApplication, QDialog

from levels import LevelError
from levels.files import read_file

_SETTLE_MS = 80


def digest(data: bytes) -> str:
    return hashlib.sha256(data).hexdigest()


def digest_of(path: Path) -> str | None:
    """None if there is no such file. One that cannot be read matches nothing."""
    try:
        return digest(read_file(path))
    except LevelError:
        return "" if path.exists() else None


class Watcher(QObject):
    """An atomic replace ends Qt's watch on a file, so its folder is watched too.

    `known` is the digest of the file as we last read or wrote it.
    """

    changed = Signal()
    renewed = Signal()

    def __init__(self, parent: QObject) -> None:
        super().__init__(parent)
        self.known: str | None = None
        self.paused = False
        self._path: Path | None = None
        self._seen: str | None = None
        self._watcher = QFileSystemWatcher(self)
        self._timer = QTimer(self, singleShot=True, interval=_SETTLE_MS)
        self._timer.timeout.connect(self._look)
        self._watcher.fileChanged.connect(self._look_soon)
        self._watcher.directoryChanged.connect(self._look_soon)

    def watch(self, path: Path | None, known: str | None) -> None:
        self._path, self.known, self._seen = path, known, known
        self._renew()
        self.renewed.emit()

    def overtaken(self) -> bool:
        """Whether the file now holds somebody else's work."""
        return self._path is not None and digest_of(self._path) not in (None, self.known)

    def _look_soon(self) -> None:
        self._timer.start()

    def _renew(self) -> None:
        if watched := self._watcher.files() + self._watcher.directories():
            self._watcher.removePaths(watched)
        if self._path:
            real = self._path.resolve()
            folder = next((each for each in real.parents if each.exists()), real)
            for each in {real, folder, self._path.parent}:
                if each.exists():
                    self._watcher.addPath(str(each))

    def _look(self) -> None:
        # A dialog holds levels of the open pack, which a reload would pull from under it.
        if self.paused or isinstance(QApplication.activeModalWidget(), QDialog):
            self._look_soon()
        elif self._path:
            self._renew()
            now, seen = digest_of(self._path), self._seen
            self._seen = now
            if now != seen:
                self.changed.emit()
