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
_ROOT = Path(__file__).resolve().parents[__name__.count(".")]


def own_command(module: str) -> list[str]:
    """What starts this installation's `module`, which in a bundle is the program itself."""
    return [sys.executable] if _is_frozen() else [sys.executable, "-P", "-m", module]


def start(task: Callable[..., object], *arguments: str) -> "subprocess.Popen[bytes]":
    """Call a module-level function in a silent child. Raises OSError if none can be started."""
    import subprocess

    entry = f"import sys, {__name__} as child; child.{serve_if_child.__name__}(sys.argv[1:])"
    python = [] if _is_frozen() else ["-P", "-c", entry]
    paths = [_ROOT, *filter(None, sys.path)]
    return subprocess.Popen(
        [sys.executable, *python, _MARK, task.__module__, task.__name__, *arguments],
        env=os.environ | {"PYTHONPATH": os.pathsep.join(map(str, paths))},
        stdin=subprocess.DEVNULL,
        stdout=subprocess.DEVNULL,
        stderr=subprocess.DEVNULL,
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
