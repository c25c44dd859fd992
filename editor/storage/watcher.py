"""Detects when another program changes the open file."""

import hashlib
from pathlib import Path

from PySide6.QtCore import QObject, QTimer, Signal
from PySide6.QtWidgets import QApplication, QDialog

from editor.base.file_watcher import FileWatcher
from levels import LevelError
from levels.base.errors import InUseError
from levels.base.files import read_file

_DEBOUNCE_MS = 80


def digest(data: bytes) -> str:
    return hashlib.sha256(data).hexdigest()


def file_digest(path: Path) -> str | None:
    """The digest of a file: None if it is missing, and "" if it cannot be read.

    Raises InUseError while another program has the file locked.
    """
    try:
        return digest(read_file(path))
    except InUseError:
        raise
    except LevelError:
        return "" if path.exists() else None


class DocumentWatcher(QObject):
    """Watches the open pack's file, and compares its contents by digest."""

    changed = Signal()
    """`disk_digest` has changed."""
    restarted = Signal()
    """`watch` has been called, because a pack was opened or saved."""

    def __init__(self, parent: QObject) -> None:
        super().__init__(parent)
        self.known_digest: str | None = None
        """The digest of the file as the editor last read or wrote it."""
        self.disk_digest: str | None = None
        """The digest of the file at the last check."""
        self.paused = False
        self._path: Path | None = None
        self._file_watcher = FileWatcher(self)
        self._timer = QTimer(self, singleShot=True, interval=_DEBOUNCE_MS)
        self._timer.timeout.connect(self._check)
        self._file_watcher.changed.connect(self._schedule_check)

    def watch(self, path: Path | None, known_digest: str | None) -> None:
        self._path, self.known_digest, self.disk_digest = path, known_digest, known_digest
        self._renew_watch()
        self.restarted.emit()

    def has_external_changes(self) -> bool:
        """Whether the file exists and differs from `known_digest`. May raise InUseError."""
        return self._path is not None and file_digest(self._path) not in (None, self.known_digest)

    def _schedule_check(self) -> None:
        self._timer.start()

    def _renew_watch(self) -> None:
        self._file_watcher.watch([self._path] if self._path else [])

    def _check(self) -> None:
        # An open dialog may refer to levels of the pack, which a reload would replace.
        if self.paused or isinstance(QApplication.activeModalWidget(), QDialog):
            self._schedule_check()
        elif self._path:
            self._renew_watch()
            before = self.disk_digest
            try:
                self.disk_digest = file_digest(self._path)
            except InUseError:
                self._schedule_check()
            if self.disk_digest != before:
                # Polling may not have seen this change, and would then miss its being undone.
                self._file_watcher.watch([])
                self._schedule_check()
                self.changed.emit()
