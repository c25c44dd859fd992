"""Fills the kernel cache. A child process does this, since compiling cannot be interrupted."""

import importlib
from pathlib import Path

from solvers.runtime import cache


def fill(folder: str) -> None:
    from solvers.runtime import jit

    jit.keep_in(Path(folder))
    for module in cache.kernel_modules():
        importlib.import_module(module)
    cache.mark_filled(Path(folder), jit.kept)
