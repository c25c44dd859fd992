"""What only some systems can do, each with the reason that a skipped test shows."""

import ctypes
import os
import sys
from contextlib import contextmanager

import pytest

WINDOWS = sys.platform == "win32"
WINE = WINDOWS and hasattr(ctypes.WinDLL("ntdll"), "wine_get_version")

caps_memory = pytest.mark.skipif(
    WINE or sys.platform == "darwin", reason="macOS and Wine enforce no cap on memory"
)
counts_cpu_time = pytest.mark.skipif(WINE, reason="Wine counts no processor time for a job")
windows_only = pytest.mark.skipif(not WINDOWS, reason="only Windows lets a program hold a file")


@contextmanager
def held(path, *, readable=False):
    """Keep a file open as an office program does, which others may at most read."""
    import _winapi as system

    handle = system.CreateFile(
        os.fspath(path), system.GENERIC_READ, int(readable), 0, system.OPEN_EXISTING, 0, 0
    )
    try:
        yield
    finally:
        system.CloseHandle(handle)
