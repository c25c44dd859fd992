"""Shows a line of progress on a terminal, once work has gone on for a moment."""

import shutil
import sys
import threading
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from typing import NoReturn

from solvers.base.control import Control, Progress

DELAY_SECONDS = 0.5


def describe_progress(progress: Progress) -> str:
    parts = (
        f"{progress.done:,} of {progress.total:,}" if progress.total else "",
        f"depth {progress.depth:,}" if progress.depth else "",
        f"{progress.positions:,} positions" if progress.positions else "",
    )
    return ", ".join(filter(None, parts))


@contextmanager
def showing_progress(
    label: str,
    max_positions: int | None = None,
    format_progress: Callable[[Progress], str] = describe_progress,
) -> Iterator[Control]:
    """Yield a Control that shows its progress after `label`, as `format_progress` words it.

    When the block ends, by Ctrl+C too, the control is cancelled and the line is erased.
    """
    with progress_line() as show:

        def on_progress(progress: Progress) -> None:
            show(
                _loading_text(progress)
                if progress.preparing
                else f"{label}: {format_progress(progress)}"
            )

        control = Control(max_positions=max_positions, on_progress=on_progress)
        try:
            yield control
        finally:
            control.cancel()


@contextmanager
def progress_line() -> Iterator[Callable[[str], None]]:
    """Yield a function that sets the progress line's text. With no terminal it does nothing."""
    if not sys.stderr.isatty():
        yield lambda _: None
        return
    from tqdm import tqdm  # slow to import

    tqdm.set_lock(threading.RLock())  # its own lock would start a helper process on macOS

    def show(text: str) -> None:
        line.set_description_str(text, refresh=False)
        line.update(0)

    line: tqdm[NoReturn]
    columns, rows = shutil.get_terminal_size()  # tqdm shows nothing where the size reads as 0
    with tqdm(
        bar_format="{desc}",
        delay=DELAY_SECONDS,
        miniters=0,
        leave=False,
        ncols=columns - 1,
        nrows=rows,
    ) as line:
        yield show


def _loading_text(progress: Progress) -> str:
    if progress.total:
        return f"compiling the search, on the first run only: {describe_progress(progress)}"
    return "loading the compiled search"
