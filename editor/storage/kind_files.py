"""Loads the user's kind files, and reloads each one when it changes on disk."""

import threading
import time
from collections.abc import Iterator, Sequence
from concurrent.futures import Future
from contextlib import suppress
from pathlib import Path
from queue import SimpleQueue

from PySide6.QtCore import QObject, Qt, QTimer, Signal
from PySide6.QtWidgets import QApplication

from editor.base.file_watcher import FileWatcher
from editor.base.jobs import block_input_until
from solvers import api, kinds
from solvers.base.control import Cancelled, Control
from solvers.base.messages import Message
from solvers.kit import client
from solvers.kit.errors import KindError, to_kind_error
from solvers.kit.kind_loader import find_kind_files, resolve_duplicates
from solvers.puzzle.puzzle import AnyPuzzle

_SETTLE_SECONDS, _RETRY_MS = 0.04, 200
_PICTURES = "*.[sS][vV][gG]"

_Snapshot = dict[Path, object]
"""For each kind file, a value that changes when the file or an SVG beside it does.

A file that has the same name as another has its error Message instead.
"""
_Update = tuple[Path, AnyPuzzle | KindError | None]
"""A file, and the result of loading it. That is None if the file is gone."""


class KindFileWatcher(QObject):
    """Keeps the registered kinds in step with their files. Call `close` to join its thread.

    The thread scans the files whenever the `FileWatcher` signals, and loads those that differ.
    While a file has an error, its last good version stays in use.
    """

    changed = Signal(list)
    """The kinds or the `errors` have changed. It carries the kinds that were just loaded."""
    _update_queued = Signal()
    _paths_found = Signal(list)

    def __init__(self, folder: Path, given: Sequence[Path], parent: QObject) -> None:
        super().__init__(parent)
        self.folder, self._given = folder, [path.absolute() for path in given]
        self.errors: dict[Path, KindError] = {}
        self._file_by_kind: dict[str, Path] = {}
        self._updates: SimpleQueue[_Update] = SimpleQueue()
        self._scan_requests: SimpleQueue[Future[None]] = SimpleQueue()
        self._control = Control()
        self._update_queued.connect(self._apply_updates, Qt.ConnectionType.QueuedConnection)
        self._paths_found.connect(self._set_paths, Qt.ConnectionType.QueuedConnection)
        self._paths: list[Path] = []
        self._file_watcher = FileWatcher(self)
        self._file_watcher.changed.connect(self._request_scan)
        client.set_has_window(True)
        self._thread = threading.Thread(target=self._watch, name="tiltfin-kind-files", daemon=True)
        self._thread.start()
        self._request_scan()

    def file_of(self, kind: str) -> Path | None:
        return self._file_by_kind.get(kind)

    def wait_until_loaded(self, seconds: float) -> None:
        """Wait until the files are loaded as they are now, but no longer than `seconds`."""
        block_input_until(self._request_scan(), seconds)
        self._apply_updates()

    def close(self) -> None:
        self._control.cancel()
        self._paths = []
        self._request_scan()  # which wakes the thread
        self._thread.join()
        client.set_has_window(False)

    def _request_scan(self) -> Future[None]:
        """Renew the watch and then ask for a scan, so that no change falls between the two."""
        self._file_watcher.watch(self._paths)
        self._scan_requests.put(scanned := Future[None]())
        return scanned

    def _set_paths(self, paths: list[Path]) -> None:
        if paths != self._paths and not self._control.cancelled:
            self._paths = paths
            self._request_scan()

    def _apply_updates(self) -> None:
        """Register and unregister kinds as the thread has reported. It runs on the UI thread."""
        if self._updates.empty():
            return
        if QApplication.activeModalWidget():  # an open dialog may refer to the present kinds
            QTimer.singleShot(_RETRY_MS, self, self._apply_updates)
            return
        loaded = []
        while not self._updates.empty():
            path, outcome = self._updates.get()
            self.errors.pop(path, None)
            if isinstance(outcome, KindError):
                self.errors[path] = outcome
            elif outcome:
                kinds.register(outcome)
                self._file_by_kind[outcome.kind] = path
                loaded.append(outcome)
            elif self._file_by_kind.get(path.stem) == path:
                kinds.unregister(path.stem)
                del self._file_by_kind[path.stem]
        self.changed.emit(loaded)

    # The methods below run on the thread

    def _watch(self) -> None:
        known: _Snapshot = {}
        with suppress(Cancelled):
            while True:
                request = self._scan_requests.get()
                self._control.check()
                if (now := self._stable_snapshot(known)) != known:
                    for update in self._changes(known, now):
                        self._updates.put(update)
                        self._update_queued.emit()
                    known = now
                self._paths_found.emit(self._paths_to_watch(known))
                request.set_result(None)

    def _paths_to_watch(self, snapshot: _Snapshot) -> list[Path]:
        """The kind files and their pictures, and the folders where another may appear."""
        paths = {self.folder, *snapshot}
        with suppress(OSError):
            paths.update(self.folder.glob("*/"))
            paths.update(svg for file in snapshot for svg in file.parent.glob(_PICTURES))
        return sorted(paths)

    def _stable_snapshot(self, known: _Snapshot) -> _Snapshot:
        """Take snapshots until two agree, since a text editor may save in several steps."""
        before, now = known, self._take_snapshot()
        while now != before:
            time.sleep(_SETTLE_SECONDS)
            self._control.check()
            before, now = now, self._take_snapshot()
        return now

    def _take_snapshot(self) -> _Snapshot:
        chosen, duplicates = resolve_duplicates(self._given, find_kind_files(self.folder))
        pictures = {folder: _svg_signatures(folder) for folder in {path.parent for path in chosen}}
        snapshot: _Snapshot = {path: (_signature(path), pictures[path.parent]) for path in chosen}
        return snapshot | {path: error.cause for path, error in duplicates.items()}

    def _changes(self, known: _Snapshot, now: _Snapshot) -> Iterator[_Update]:
        yield from ((path, None) for path in known if path not in now)
        for path, signature in now.items():
            if signature == known.get(path):
                continue
            if isinstance(signature, Message):
                yield path, KindError(path, None, signature)
            else:
                yield path, self._load(path)

    def _load(self, path: Path) -> AnyPuzzle | KindError:
        try:
            return api.load_kind(path, self._control)
        except Cancelled:
            raise
        except Exception as error:
            return to_kind_error(error, path)


def _signature(file: Path) -> object:
    try:
        status = file.stat()
    except OSError:
        return None
    return status.st_mtime_ns, status.st_size, status.st_ino, status.st_mode


def _svg_signatures(folder: Path) -> object:
    try:
        return {file: _signature(file) for file in folder.glob(_PICTURES)}
    except OSError:
        return None
