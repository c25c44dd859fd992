"""Tells when files or folders may have changed, without getting in anybody's way."""

import sys
from collections.abc import Iterable
from functools import partial
from pathlib import Path
from queue import SimpleQueue

from PySide6.QtCore import QFileSystemWatcher, QObject, QThreadPool, QTimer, Signal

POLLS = sys.platform == "win32"
"""Windows watches through an open folder, and then no folder above it can be renamed."""

_POLL_MS = 100

_Signs = list[tuple[int, int, int] | None]


class Lookout(QObject):
    """Call `watch` again after `stirred`: an atomic replace ends the system's watch on a file."""

    stirred = Signal()

    def __init__(self, parent: QObject) -> None:
        super().__init__(parent)
        self._eyes = (_Poller if POLLS else _Listener)(self)

    def watch(self, paths: Iterable[Path]) -> None:
        """In place of those before. They need not exist. A folder stirs as files come and go."""
        self._eyes.watch(list(paths))


class _Listener(QFileSystemWatcher):
    def __init__(self, lookout: Lookout) -> None:
        super().__init__(lookout)
        self.fileChanged.connect(lookout.stirred)
        self.directoryChanged.connect(lookout.stirred)

    def watch(self, paths: list[Path]) -> None:
        if watched := self.files() + self.directories():
            self.removePaths(watched)
        wanted: set[Path] = set()
        for path in paths:
            real = path.resolve()
            folder = next((each for each in real.parents if each.exists()), real)
            wanted |= {real, folder, path.parent}
        for each in wanted:
            if each.exists():
                self.addPath(str(each))


class _Poller(QTimer):
    """Asks on another thread, since a network drive can take many seconds to answer."""

    def __init__(self, lookout: Lookout) -> None:
        super().__init__(lookout, interval=_POLL_MS)
        self._stirred = lookout.stirred
        self._paths: list[Path] = []
        self._signs: _Signs | None = None
        self._reply: SimpleQueue[_Signs] | None = None
        self.timeout.connect(self._poll)

    def watch(self, paths: list[Path]) -> None:
        if paths != self._paths:  # the first reply then stirs, so nothing slips by before it
            self._paths, self._signs, self._reply = paths, None, None
        self.start() if paths else self.stop()

    def _poll(self) -> None:
        if self._reply is None:
            self._reply = SimpleQueue()
            QThreadPool.globalInstance().start(partial(_look_at, self._paths, self._reply))
        elif not self._reply.empty():
            before, self._signs, self._reply = self._signs, self._reply.get(), None
            if self._signs != before:
                self._stirred.emit()


def _look_at(paths: list[Path], reply: SimpleQueue[_Signs]) -> None:
    reply.put([*map(_sign, paths)])


def _sign(path: Path) -> tuple[int, int, int] | None:
    try:
        status = path.stat()
        # Not every file system dates a folder by what happens in it.
        size = hash(frozenset(path.iterdir())) if path.is_dir() else status.st_size
    except (OSError, ValueError):
        return None
    return status.st_mtime_ns, status.st_ino, size
