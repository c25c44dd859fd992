"""The one place where child processes start.

A frozen bundle has no `python -m`: its executable is the program itself. There a child is the
program started again with a mark, and the program's entry point calls `serve_if_child` first.
"""

import importlib
import os
import sys
from collections.abc import Callable, Sequence
from pathlib import Path
from typing import TYPE_CHECKING

if TYPE_CHECKING:
    import subprocess

_MARK = "--tiltfin-child"
_ENVIRONMENT = {
    "PYTHONHASHSEED": "0",  # so that all children go through a set in the same order
    "OPENBLAS_NUM_THREADS": "1",  # NumPy would set memory aside for a thread on each core
}
_ROOT = Path(__file__).resolve().parents[__name__.count(".")]


def own_command(module: str) -> list[str]:
    """What starts this installation's `module`, which in a bundle is the program itself."""
    return [sys.executable] if _is_frozen() else [sys.executable, "-P", "-m", module]


def start(
    task: Callable[..., object], *arguments: str, piped: bool = False
) -> "subprocess.Popen[bytes]":
    """Call a module-level function in a child. Raises OSError if none can be started.

    It is silent, unless it is `piped`: then we hold its input and output, and share our errors.
    """
    import subprocess

    pipe = subprocess.PIPE if piped else subprocess.DEVNULL
    entry = f"import sys, {__name__} as child; child.{serve_if_child.__name__}(sys.argv[1:])"
    python = [] if _is_frozen() else ["-P", "-c", entry]
    paths = [_ROOT, *filter(None, sys.path)]
    return subprocess.Popen(
        [sys.executable, *python, _MARK, task.__module__, task.__name__, *arguments],
        env=os.environ | _ENVIRONMENT | {"PYTHONPATH": os.pathsep.join(map(str, paths))},
        stdin=pipe,
        stdout=pipe,
        stderr=None if piped and sys.__stderr__ else subprocess.DEVNULL,
        start_new_session=True,  # Ctrl+C is for the parent to handle.
        creationflags=getattr(subprocess, "CREATE_NO_WINDOW", 0),
    )


def serve_if_child(words: Sequence[str]) -> bool:
    """Do the task that `start` named, if these are the arguments of a child."""
    if len(words) < 3 or words[0] != _MARK:
        return False
    getattr(importlib.import_module(words[1]), words[2])(*words[3:])
    return True


def output_of(*command: str | Path) -> str:
    """What a quick program of the system prints."""
    import subprocess

    return subprocess.run(command, capture_output=True, text=True, check=False).stdout


def _is_frozen() -> bool:
    return bool(getattr(sys, "frozen", False))
