"""Autosaves unsaved work to the user's data folder, and finds it again after a crash.

Each window has NAME.yaml (a copy of the pack), NAME.json (its metadata, such as the real path) and
NAME.lock. A copy is offered for recovery unless a running editor holds its lock.
"""

import json
import os
import threading
import uuid
from collections.abc import Iterator
from contextlib import suppress
from dataclasses import dataclass
from functools import partial
from pathlib import Path

from PySide6.QtCore import QLockFile, QObject, QTimer, Signal

from editor.base.i18n import translate
from editor.base.jobs import Job, Jobs, JobSlot, Priority
from editor.model.document import Document
from editor.storage.watcher import DocumentWatcher
from levels import LevelError, Pack
from levels.api.writing import encode_with_losses
from levels.base.files import remove_stale_temporaries, write_file

_DELAY_MS, _RETRY_MS = 1500, 3000


def _try_lock(copy: Path) -> QLockFile | None:
    if not copy.parent.is_dir():
        return None
    lock = QLockFile(str(copy.with_suffix(".lock")))
    lock.setStaleLockTime(0)  # stale only when its process has ended, however old it is
    # Qt takes a lock file for live if it is empty, or names another computer or a reused process
    # id. Removing it is the real test: that works only if no process holds the system's lock on it.
    return lock if lock.tryLock(0) or (lock.removeStaleLockFile() and lock.tryLock(0)) else None


def _is_in_use(copy: Path) -> bool:
    """After a failure to lock a copy: whether it is in use, and not just unwritable."""
    lock = copy.with_suffix(".lock")
    return lock.is_file() and all(os.access(path, os.W_OK) for path in (lock, lock.parent))


def _remove(copy: Path) -> None:
    for path in (copy, copy.with_suffix(".json")):
        with suppress(OSError):
            path.unlink()


@dataclass(frozen=True)
class OrphanedCopy:
    """A copy of unsaved work that a crashed editor left behind.

    `path` is the pack's real file, `known_digest` that file's digest when it was last read or
    written, and `row` the current level.
    """

    copy: Path
    path: Path | None
    known_digest: str | None
    row: int
    losses: tuple[str, ...] = ()
    """What the copy could not keep of the original file."""
    encoding: str | None = None
    """The copy's encoding, if the user named it."""

    def discard(self) -> None:
        _remove(self.copy)


def find_orphans(folder: Path) -> Iterator[OrphanedCopy]:
    """Yield each abandoned copy, locked meanwhile so that no other editor offers it too."""
    remove_stale_temporaries(folder)
    for copy in sorted(folder.glob("*.yaml")):
        lock = _try_lock(copy)
        try:
            if copy.exists() and (lock or not _is_in_use(copy)):
                yield _read_orphan(copy)
        finally:
            if lock:
                lock.unlock()


def _read_orphan(copy: Path) -> OrphanedCopy:
    try:
        metadata = json.loads(copy.with_suffix(".json").read_bytes())
        path = metadata["path"] and Path(metadata["path"])
        row, losses = int(metadata["row"]), tuple(metadata["losses"])
        encoding = str(metadata.get("encoding") or "") or None
        return OrphanedCopy(copy, path, metadata["known"], row, losses, encoding)
    except (OSError, ValueError, KeyError, TypeError, OverflowError):
        return OrphanedCopy(copy, None, None, 0)


class Recovery(QObject):
    """Writes one window's recovery copy within seconds of an edit, and removes it on saving."""

    failed = Signal(object)
    """The copy could not be written. This is emitted once, and retries go on silently."""
    failure_cleared = Signal()
    """The failure is over: the copy has been written, or is no longer needed."""

    def __init__(
        self,
        document: Document,
        watcher: DocumentWatcher,
        folder: Path,
        jobs: Jobs,
        parent: QObject,
    ) -> None:
        super().__init__(parent)
        self._document, self._watcher = document, watcher
        self._copy = folder / f"{uuid.uuid4().hex}.yaml"
        self._lock: QLockFile | None = None
        self._write_mutex = threading.Lock()
        self._slot = JobSlot(jobs, Priority.INTERACTIVE)
        self._has_failed = self._written = False
        self._timer = QTimer(self, singleShot=True)
        self._timer.timeout.connect(self._write_in_background)
        document.history.indexChanged.connect(self._on_history_changed)
        document.history.cleanChanged.connect(self._on_history_changed)

    def write_now(self) -> bool:
        """Bring the copy up to date before returning. False if that could not be done."""
        self._slot.cancel()
        try:
            if self._document.modified:
                self._write(self._document.pack, self._metadata(), None)
        except LevelError as error:
            self._on_failure(error)
            return False
        self._clear_failure()
        return True

    def _on_history_changed(self) -> None:
        if not self._document.modified:
            self.discard()
        elif not self._timer.isActive():
            self._timer.start(_DELAY_MS)

    def discard(self) -> None:
        """Delete the copy and release its lock."""
        self._timer.stop()
        self._slot.cancel()
        with self._write_mutex:
            if self._written:
                _remove(self._copy)
            if self._lock:
                self._lock.unlock()
            self._lock, self._written = None, False
        self._clear_failure()

    def _metadata(self) -> dict[str, object]:
        path = self._document.path
        return {
            "path": path and str(path),
            "known": self._watcher.known_digest,
            "row": self._document.row,
        }

    def _write_in_background(self) -> None:
        if self._slot.busy:
            self._timer.start(_DELAY_MS)
            return
        work = partial(self._write, self._document.pack, self._metadata())
        self._slot.start(work, lambda _: self._clear_failure(), on_error=self._on_failure)

    def _write(self, pack: Pack, metadata: dict[str, object], job: Job | None) -> None:
        data, losses, encoding = encode_with_losses(pack, verify=False)
        metadata["encoding"] = encoding.named_codec
        metadata["losses"] = [translate(loss) for loss in losses]
        with self._write_mutex:
            if job:
                job.check()
            self._written = True
            write_file(
                self._copy.with_suffix(".json"), json.dumps(metadata).encode(), make_folder=True
            )
            self._lock = self._lock or _try_lock(self._copy)
            write_file(self._copy, data)

    def _on_failure(self, error: ValueError) -> None:
        self._timer.start(_RETRY_MS)
        if not self._has_failed:
            self._has_failed = True
            self.failed.emit(error)

    def _clear_failure(self) -> None:
        if self._has_failed:
            self._has_failed = False
            self.failure_cleared.emit()
