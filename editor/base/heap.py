"""Gives freed memory back to the system.

glibc keeps a heap for each of many threads, and of each returns only the end. So after a long
session with its short searches and pictures, most of what the editor holds would be free.
"""

import ctypes
import sys


def trim_heap() -> None:
    """Call it on a worker. Other C libraries need no telling."""
    if sys.platform == "linux" and (trim := getattr(ctypes.CDLL(None), "malloc_trim", None)):
        trim(ctypes.c_size_t(0))
