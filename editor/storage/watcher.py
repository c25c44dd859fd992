"""Notices when somebody else changes the open file."""

import hashlib
from pathlib import Path

from PySide6.QtCore import QFileSystemWatcher, QObject, QTimer, Signal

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

    def _look_soon(self) -> None:
        self._timer.start()

    def _renew(self) -> None:
        if watched := self._watcher.files() + self._watcher.directories():
            self._watcher.removePaths(watched)
        if self._path:
            real = self._path.resolve()
            for each in {real, real.parent, self._path.parent}:
                if each.exists():
                    self._watcher.addPath(str(each))

    def _look(self) -> None:
        if self.paused:
            self._look_soon()
        elif self._path:
            self._renew()
            now, seen = digest_of(self._path), self._seen
            self._seen = now
            if now not in (seen, self.known):
                self.changed.emit()
