"""Copies of unsaved work in the user's data folder, for after a crash.

Each window has NAME.yaml (the pack), NAME.json (where it belongs) and NAME.lock. A lock whose
process is gone marks work to offer back.
"""

import json
import threading
import uuid
from collections.abc import Iterator
from contextlib import suppress
from dataclasses import dataclass
from functools import partial
from pathlib import Path

from PySide6.QtCore import QLockFile, QObject, QTimer, Signal

from editor.base.i18n import say
from editor.base.jobs import Job, Jobs, Lane, Priority
from editor.model.document import Document
from editor.storage.watcher import Watcher
from levels import LevelError, Pack
from levels.files import write_file
from levels.writing import encode_with_losses

_DELAY_MS = 1500


def _lock(copy: Path) -> QLockFile | None:
    lock = QLockFile(str(copy.with_suffix(".lock")))
    lock.setStaleLockTime(0)  # stale only when its process has ended, however old it is
    return lock if lock.tryLock(0) else None


def _remove(copy: Path) -> None:
    for each in (copy, copy.with_suffix(".json")):
        with suppress(OSError):
            each.unlink()


@dataclass(frozen=True)
class Orphan:
    """Work that a crashed editor left. While its lock is held no other editor offers it."""

    copy: Path
    path: Path | None
    known: str | None
    row: int
    losses: tuple[str, ...] = ()
    """What the copy could not keep of the file that it stands for."""

    def discard(self) -> None:
        _remove(self.copy)


def orphans(folder: Path) -> Iterator[Orphan]:
    for copy in sorted(folder.glob("*.yaml")):
        if lock := _lock(copy):
            try:
                yield _describe(copy)
            finally:
                lock.unlock()


def _describe(copy: Path) -> Orphan:
    try:
        facts = json.loads(copy.with_suffix(".json").read_bytes())
        path = facts["path"] and Path(facts["path"])
        return Orphan(copy, path, facts["known"], int(facts["row"]), tuple(facts["losses"]))
    except (OSError, ValueError, KeyError, TypeError):
        return Orphan(copy, None, None, 0)


class Recovery(QObject):
    """Keeps one window's copy within seconds of its edits, and removes it once they are saved."""

    failed = Signal(object)

    def __init__(
        self, document: Document, watcher: Watcher, folder: Path, jobs: Jobs, parent: QObject
    ) -> None:
        super().__init__(parent)
        self._document, self._watcher = document, watcher
        self._copy = folder / f"{uuid.uuid4().hex}.yaml"
        self._lock: QLockFile | None = None
        self._writing = threading.Lock()
        self._lane = Lane(jobs, Priority.PROMPT)
        self._has_failed = False
        self._timer = QTimer(self, singleShot=True, interval=_DELAY_MS)
        self._timer.timeout.connect(self._write_soon)
        document.history.indexChanged.connect(self._follow)
        document.history.cleanChanged.connect(self._follow)

    def write_now(self) -> bool:
        """Bring the copy up to date before returning. False if that could not be done."""
        self._lane.cancel()
        try:
            if self._document.modified:
                self._write(self._document.pack, self._facts(), None)
        except LevelError as error:
            self._fail(error)
            return False
        return True

    def _follow(self) -> None:
        if not self._document.modified:
            self.discard()
        elif not self._timer.isActive():
            self._timer.start()

    def discard(self) -> None:
        self._timer.stop()
        self._lane.cancel()
        with self._writing:
            if self._lock:
                _remove(self._copy)
                self._lock.unlock()
                self._lock = None

    def _facts(self) -> dict[str, object]:
        path = self._document.path
        return {"path": path and str(path), "known": self._watcher.known, "row": self._document.row}

    def _write_soon(self) -> None:
        if self._lane.busy:
            self._timer.start()
            return
        work = partial(self._write, self._document.pack, self._facts())
        self._lane.start(work, lambda _: None, on_error=self._fail)

    def _write(self, pack: Pack, facts: dict[str, object], job: Job | None) -> None:
        data, losses = encode_with_losses(pack, verify=False)
        facts["losses"] = [say(loss) for loss in losses]
        with self._writing:
            if job:
                job.check()
            with suppress(OSError):  # writing reports the cause
                self._copy.parent.mkdir(parents=True, exist_ok=True)
            self._lock = self._lock or _lock(self._copy)
            write_file(self._copy.with_suffix(".json"), json.dumps(facts).encode())
            write_file(self._copy, data)

    def _fail(self, error: ValueError) -> None:
        if not self._has_failed:
            self._has_failed = True
            self.failed.emit(error)
