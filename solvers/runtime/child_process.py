"""Starts Tiltfin's own child processes. No other module does.

A frozen bundle has no `python -m`, since its executable is the program itself. There a child is the
program started again with a special flag, so the entry point calls `run_if_child` first.
"""

import importlib
import os
import sys
from collections.abc import Callable, Sequence
from pathlib import Path
from typing import TYPE_CHECKING

if TYPE_CHECKING:
    import subprocess

_CHILD_FLAG = "--tiltfin-child"
_ENVIRONMENT = {
    "PYTHONHASHSEED": "0",  # so that all children iterate over a set in the same order
    "OPENBLAS_NUM_THREADS": "1",  # NumPy would set memory aside for a thread on each core
}
_ROOT = Path(__file__).resolve().parents[2]


def command_for(module: str) -> list[str]:
    """The command line that runs this installation's `module`. In a bundle it is the executable."""
    return [sys.executable] if _is_frozen() else [sys.executable, "-P", "-m", module]


def start(
    task: Callable[..., object], *arguments: str, piped: bool = False
) -> "subprocess.Popen[bytes]":
    """Call a module-level function in a child process. Raises OSError if none can be started.

    If `piped`, the child's stdin and stdout are pipes to this process, and it shares our stderr.
    Otherwise all three go to the null device.
    """
    import subprocess

    pipe = subprocess.PIPE if piped else subprocess.DEVNULL
    entry = f"import sys, {__name__} as child; child.{run_if_child.__name__}(sys.argv[1:])"
    python = [] if _is_frozen() else ["-P", "-c", entry]
    paths = [_ROOT, *filter(None, sys.path)]
    return subprocess.Popen(
        [sys.executable, *python, _CHILD_FLAG, task.__module__, task.__name__, *arguments],
        env=os.environ | _ENVIRONMENT | {"PYTHONPATH": os.pathsep.join(map(str, paths))},
        stdin=pipe,
        stdout=pipe,
        stderr=None if piped and sys.__stderr__ else subprocess.DEVNULL,
        start_new_session=True,  # Ctrl+C is for the parent to handle.
        creationflags=getattr(subprocess, "CREATE_NO_WINDOW", 0),
    )


def run_if_child(argv: Sequence[str]) -> bool:
    """If these arguments come from `start`, run the task that they name and return True."""
    if len(argv) < 3 or argv[0] != _CHILD_FLAG:
        return False
    getattr(importlib.import_module(argv[1]), argv[2])(*argv[3:])
    return True


def output_of(*command: str | Path) -> str:
    """Run a quick system command, and return its standard output."""
    import subprocess

    return subprocess.run(command, capture_output=True, text=True, check=False).stdout


def run_program(*command: str | Path, seconds: float) -> str | None:
    """Run a program, and return its standard error. None if it is ended for taking too long."""
    import subprocess

    try:
        return subprocess.run(
            command,
            stdin=subprocess.DEVNULL,
            stdout=subprocess.DEVNULL,
            stderr=subprocess.PIPE,
            encoding="utf-8",
            errors="replace",
            timeout=seconds,
            check=False,
            creationflags=getattr(subprocess, "CREATE_NO_WINDOW", 0),
        ).stderr
    except subprocess.TimeoutExpired:
        return None


def _is_frozen() -> bool:
    return bool(getattr(sys, "frozen", False))
