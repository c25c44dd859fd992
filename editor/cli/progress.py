"""One line of progress on a terminal, for work that takes long enough to need it."""

import shutil
import sys
import time
from collections.abc import Callable, Iterator
from contextlib import contextmanager, suppress

from solvers.base.control import Control, Progress

QUIET_SECONDS = 0.5
_SECONDS_BETWEEN_UPDATES = 0.1


def describe(progress: Progress) -> str:
    parts = (
        f"{progress.done:,} of {progress.total:,}" if progress.total else "",
        f"depth {progress.depth:,}" if progress.depth else "",
        f"{progress.positions:,} positions" if progress.positions else "",
    )
    return ", ".join(filter(None, parts))


@contextmanager
def showing_progress(
    label: str, max_positions: int | None = None, words: Callable[[Progress], str] = describe
) -> Iterator[Control]:
    """A Control for the work. On leaving, by Ctrl+C too, it is cancelled and its line is wiped."""
    with showing_words() as show:

        def tell(at: Progress) -> None:
            show(_preparing(at) if at.preparing else f"{label}: {words(at)}")

        control = Control(max_positions=max_positions, on_progress=tell)
        try:
            yield control
        finally:
            control.cancel()


@contextmanager
def showing_words() -> Iterator[Callable[[str], None]]:
    """The same line, for work that tells its progress in its own words."""
    line = _ProgressLine()
    try:
        yield line.update if sys.stderr.isatty() else lambda _: None
    finally:
        line.wipe()


def _preparing(progress: Progress) -> str:
    if progress.total:
        return f"compiling the search, on the first run only: {describe(progress)}"
    return "loading the compiled search"


class _ProgressLine:
    def __init__(self) -> None:
        self._due = time.monotonic() + QUIET_SECONDS
        self._width = 0

    def update(self, words: str) -> None:
        if (now := time.monotonic()) >= self._due:
            self._due = now + _SECONDS_BETWEEN_UPDATES
            text = words[: shutil.get_terminal_size().columns - 1]
            self._width = max(self._width, len(text))  # first, since Ctrl+C may come in between
            self._write("\r" + text.ljust(self._width))

    def wipe(self) -> None:
        if self._width:
            self._write("\r" + " " * self._width + "\r")

    def _write(self, text: str) -> None:
        with suppress(OSError):
            sys.stderr.write(text)
            sys.stderr.flush()
