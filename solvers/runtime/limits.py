"""Caps the memory of a process, and times and kills one with its descendants, on every system.

This guards against accidents, and is not a sandbox. Linux and Windows enforce a cap on memory;
macOS may accept one and then ignore it.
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
    _BASIC_ACCOUNTING, _EXTENDED_LIMITS = 1, 9
    _JOB_MEMORY, _NO_CRASH_DIALOG, _KILL_ON_CLOSE = 0x200, 0x400, 0x2000
    _PROCESS_ACCESS = 0x0001 | 0x0100 | 0x0800  # TERMINATE, SET_QUOTA and SUSPEND_RESUME

    PROCESS_TREE_OPTIONS: dict[str, Any] = {"creationflags": _SUSPENDED | _NO_WINDOW}

    class _JobLimits(ctypes.Structure):
        """JOBOBJECT_EXTENDED_LIMIT_INFORMATION, with the unused fields merged into arrays."""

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

    _kernel32 = ctypes.WinDLL("kernel32")
    for _function in (
        _kernel32.CreateJobObjectW,
        _kernel32.OpenProcess,
        _kernel32.GetCurrentProcess,
    ):
        _function.restype = wintypes.HANDLE

    def _assign_to_new_job(
        process: wintypes.HANDLE, memory: int | None, flags: int
    ) -> wintypes.HANDLE:
        """Put a process in a new job object, and return that. It is null if the system refuses."""
        job = wintypes.HANDLE(_kernel32.CreateJobObjectW(None, None))
        job_limits = _JobLimits(
            flags=flags | (_JOB_MEMORY if memory else 0), job_memory=memory or 0
        )
        _kernel32.SetInformationJobObject(
            job, _EXTENDED_LIMITS, ctypes.byref(job_limits), ctypes.sizeof(job_limits)
        )
        if _kernel32.AssignProcessToJobObject(job, process):
            return job
        _kernel32.CloseHandle(job)
        return wintypes.HANDLE()

    def cap_own_memory(size: int) -> bool:
        return bool(_assign_to_new_job(wintypes.HANDLE(_kernel32.GetCurrentProcess()), size, 0))

    class ProcessTree:
        def __init__(self, pid: int, memory: int | None = None, seconds: int | None = None) -> None:
            self._process = wintypes.HANDLE(_kernel32.OpenProcess(_PROCESS_ACCESS, False, pid))
            self._job = _assign_to_new_job(self._process, memory, _KILL_ON_CLOSE | _NO_CRASH_DIALOG)
            ctypes.WinDLL("ntdll").NtResumeProcess(self._process)

        def cpu_seconds(self) -> float:
            accounts = (ctypes.c_int64 * 6)()  # user and kernel time come first, in units of 100 ns
            if self._job:
                _kernel32.QueryInformationJobObject(
                    self._job, _BASIC_ACCOUNTING, accounts, ctypes.sizeof(accounts), None
                )
            return float(sum(accounts[:2])) / 1e7

        def kill(self) -> None:
            if self._job:
                _kernel32.TerminateJobObject(self._job, 1)
                _kernel32.CloseHandle(self._job)
            if self._process:
                _kernel32.TerminateProcess(self._process, 1)
                _kernel32.CloseHandle(self._process)
            self._job = self._process = wintypes.HANDLE()

    @contextmanager
    def stack_for_children(size: int) -> Iterator[None]:
        yield  # on Windows, each executable sets its own stack size

else:
    import resource
    import signal

    from solvers.runtime.child_process import output_of

    PROCESS_TREE_OPTIONS: dict[str, Any] = {"start_new_session": True}
    """The `Popen` keywords for a process that is to be the root of a `ProcessTree`."""

    def _within_hard_limit(limit: int, size: int) -> int:
        hard = resource.getrlimit(limit)[1]
        return size if hard == resource.RLIM_INFINITY else min(size, hard)

    def cap_own_memory(size: int) -> bool:
        """Make this process get MemoryError past `size` bytes. False if the system refuses.

        Only writable memory counts, and not libraries or reserved addresses.
        """
        size = _within_hard_limit(resource.RLIMIT_DATA, size)
        with suppress(OSError, ValueError):
            resource.setrlimit(resource.RLIMIT_DATA, (size, size))
            return True
        return False

    class ProcessTree:
        """A process that was started with `PROCESS_TREE_OPTIONS`, and its descendants.

        `memory` caps it, in bytes. So that it ends even if this process is killed first, Linux
        limits it to `seconds` of processor time, and Windows kills it when this process exits.
        """

        def __init__(self, pid: int, memory: int | None = None, seconds: int | None = None) -> None:
            self._pid: int | None = pid
            caps = {
                resource.RLIMIT_DATA: memory,
                resource.RLIMIT_CPU: seconds,
                resource.RLIMIT_CORE: 0,
            }
            for limit, value in caps.items():
                if value is not None and sys.platform == "linux":
                    with suppress(OSError, ValueError):  # it may have exited already
                        resource.prlimit(pid, limit, (_within_hard_limit(limit, value),) * 2)

        def cpu_seconds(self) -> float:
            """The processor time that they have used so far."""
            times = _cpu_times_from_proc() if sys.platform == "linux" else _cpu_times_from_ps()
            return sum(seconds for group, seconds in times if group == self._pid)

        def kill(self) -> None:
            """Kill them all. Call it even if the root has exited, since the others may not have."""
            if self._pid is not None:
                with suppress(OSError):
                    os.killpg(self._pid, signal.SIGKILL)
            self._pid = None

    def _cpu_times_from_proc() -> Iterator[tuple[int, float]]:
        """Each process's group and CPU seconds, with those of its children that have ended."""
        for process in Path("/proc").glob("[0-9]*"):
            with suppress(OSError, IndexError):  # it may have exited already
                fields = (process / "stat").read_bytes().rpartition(b")")[2].split()
                yield int(fields[2]), sum(map(int, fields[11:15])) / os.sysconf("SC_CLK_TCK")

    def _cpu_times_from_ps() -> Iterator[tuple[int, float]]:
        """The same for macOS, whose `ps` gives a time as minutes:seconds."""
        for line in output_of("/bin/ps", "-A", "-S", "-o", "pgid=", "-o", "time=").splitlines():
            with suppress(ValueError):
                group, minutes, seconds = line.replace(":", " ").split()
                yield int(group), 60 * int(minutes) + float(seconds)

    @contextmanager
    def stack_for_children(size: int) -> Iterator[None]:
        """Set the stack limit of processes that start inside the block. It is not thread-safe."""
        old_limits = resource.getrlimit(resource.RLIMIT_STACK)
        with suppress(OSError, ValueError):
            size = _within_hard_limit(resource.RLIMIT_STACK, size)
            resource.setrlimit(resource.RLIMIT_STACK, (size, old_limits[1]))
        try:
            yield
        finally:
            with suppress(OSError, ValueError):
                resource.setrlimit(resource.RLIMIT_STACK, old_limits)


def kill_processes_in(folder: Path) -> None:
    """On Linux, kill every other process whose working directory is inside this private folder.

    That catches those which have escaped from their `ProcessTree`.
    """
    if sys.platform == "linux":
        folder = folder.resolve()
        for process in Path("/proc").glob("[0-9]*"):
            with suppress(OSError):
                is_inside = (process / "cwd").readlink().is_relative_to(folder)
                if is_inside and int(process.name) != os.getpid():
                    os.kill(int(process.name), signal.SIGKILL)
