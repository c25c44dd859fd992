"""Caps the memory of a process, and ends one together with its children, on every system.

This guards against accidents, and is no sandbox. Linux and Windows enforce a cap on memory; macOS
may accept one and then ignore it.
"""

import os
import sys
from collections.abc import Iterator
from contextlib import contextmanager, suppress
from pathlib import Path
from typing import Any

if sys.platform == "win32":
    import ctypes
    from ctypes import wintypes

    _SUSPENDED, _NO_WINDOW = 0x4, 0x0800_0000
    _EXTENDED_LIMITS = 9
    _JOB_MEMORY, _NO_CRASH_DIALOG, _KILL_ON_CLOSE = 0x200, 0x400, 0x2000
    _TO_ASSIGN_AND_RESUME = 0x0001 | 0x0100 | 0x0800

    APART: dict[str, Any] = {"creationflags": _SUSPENDED | _NO_WINDOW}

    class _JobLimits(ctypes.Structure):
        """JOBOBJECT_EXTENDED_LIMIT_INFORMATION, with the unused fields run together."""

        _fields_ = (
            ("times", ctypes.c_int64 * 2),
            ("flags", wintypes.DWORD),
            ("working_set", ctypes.c_size_t * 2),
            ("processes", wintypes.DWORD),
            ("affinity", ctypes.c_size_t),
            ("priorities", wintypes.DWORD * 2),
            ("transfers", ctypes.c_uint64 * 6),
            ("process_memory", ctypes.c_size_t),
            ("job_memory", ctypes.c_size_t),
            ("peaks", ctypes.c_size_t * 2),
        )

    _kernel = ctypes.WinDLL("kernel32")
    for _maker in (_kernel.CreateJobObjectW, _kernel.OpenProcess, _kernel.GetCurrentProcess):
        _maker.restype = wintypes.HANDLE

    def _job_for(process: wintypes.HANDLE, memory: int | None, flags: int) -> wintypes.HANDLE:
        """A null handle if the system refuses."""
        job = wintypes.HANDLE(_kernel.CreateJobObjectW(None, None))
        wanted = _JobLimits(flags=flags | (_JOB_MEMORY if memory else 0), job_memory=memory or 0)
        _kernel.SetInformationJobObject(
            job, _EXTENDED_LIMITS, ctypes.byref(wanted), ctypes.sizeof(wanted)
        )
        if _kernel.AssignProcessToJobObject(job, process):
            return job
        _kernel.CloseHandle(job)
        return wintypes.HANDLE()

    def cap_own_memory(size: int) -> bool:
        return bool(_job_for(wintypes.HANDLE(_kernel.GetCurrentProcess()), size, 0))

    class Family:
        def __init__(self, pid: int, memory: int | None = None, seconds: int | None = None) -> None:
            self._process = wintypes.HANDLE(_kernel.OpenProcess(_TO_ASSIGN_AND_RESUME, False, pid))
            self._job = _job_for(self._process, memory, _KILL_ON_CLOSE | _NO_CRASH_DIALOG)
            ctypes.WinDLL("ntdll").NtResumeProcess(self._process)

        def end(self) -> None:
            if self._job:
                _kernel.TerminateJobObject(self._job, 1)
                _kernel.CloseHandle(self._job)
            if self._process:
                _kernel.TerminateProcess(self._process, 1)
                _kernel.CloseHandle(self._process)
            self._job = self._process = wintypes.HANDLE()

    @contextmanager
    def stack_for_children(size: int) -> Iterator[None]:
        yield  # here an executable names its own

else:
    import resource
    import signal

    APART: dict[str, Any] = {"start_new_session": True}
    """Keywords for the `Popen` of a process that is given to `Family` next."""

    def _within_hard_limit(which: int, size: int) -> int:
        hard = resource.getrlimit(which)[1]
        return size if hard == resource.RLIM_INFINITY else min(size, hard)

    def cap_own_memory(size: int) -> bool:
        """Past `size` bytes, this process gets MemoryError. False if the system refuses the cap.

        What counts is memory that can be written to, and not libraries or reserved addresses.
        """
        size = _within_hard_limit(resource.RLIMIT_DATA, size)
        with suppress(OSError, ValueError):
            resource.setrlimit(resource.RLIMIT_DATA, (size, size))
            return True
        return False

    class Family:
        """A process that was started `APART`, and all that it starts.

        `seconds` of processor time end it even if we are killed first. On Windows our death does.
        """

        def __init__(self, pid: int, memory: int | None = None, seconds: int | None = None) -> None:
            self._pid: int | None = pid
            caps = {
                resource.RLIMIT_DATA: memory,
                resource.RLIMIT_CPU: seconds,
                resource.RLIMIT_CORE: 0,
            }
            for which, most in caps.items():
                if most is not None and sys.platform == "linux":
                    with suppress(OSError, ValueError):  # it may be over already
                        resource.prlimit(pid, which, (_within_hard_limit(which, most),) * 2)

        def end(self) -> None:
            """Call it even if the process is over, since its children may not be."""
            if self._pid is not None:
                with suppress(OSError):
                    os.killpg(self._pid, signal.SIGKILL)
            self._pid = None

    @contextmanager
    def stack_for_children(size: int) -> Iterator[None]:
        """A process that starts meanwhile may grow such a stack. For one thread at a time."""
        before = resource.getrlimit(resource.RLIMIT_STACK)
        with suppress(OSError, ValueError):
            size = _within_hard_limit(resource.RLIMIT_STACK, size)
            resource.setrlimit(resource.RLIMIT_STACK, (size, before[1]))
        try:
            yield
        finally:
            with suppress(OSError, ValueError):
                resource.setrlimit(resource.RLIMIT_STACK, before)


def end_strays(folder: Path) -> None:
    """On Linux, end what has left its family but still works in this private folder."""
    if sys.platform == "linux":
        folder = folder.resolve()
        for process in Path("/proc").glob("[0-9]*"):
            with suppress(OSError):
                is_inside = (process / "cwd").readlink().is_relative_to(folder)
                if is_inside and int(process.name) != os.getpid():
                    os.kill(int(process.name), signal.SIGKILL)
