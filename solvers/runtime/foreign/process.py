"""Runs a user's program in its own folder, with no shell, and limits time, memory and output."""

import io
import os
import re
import shutil
import signal
import subprocess
import tempfile
import threading
import time
from collections.abc import Callable, Mapping
from contextlib import suppress
from dataclasses import dataclass, field, replace
from enum import Enum, auto
from pathlib import Path
from typing import IO

from solvers.base.messages import InputError, Message
from solvers.runtime import limits
from solvers.runtime.foreign.run_folder import RunFolder
from solvers.runtime.foreign.source import Language
from solvers.runtime.memory import MIB

MAX_OUTPUT_BYTES = 32 * MIB
NATIVE_STACK_BYTES = 256 * MIB
"""The stack size for C, C++ and Python. The judge's is large too, and programs rely on that."""

_JUDGE_SECONDS = {
    Language.C: 2,
    Language.CPP: 2,
    Language.JAVA: 5,
    Language.PYTHON: 8,
    Language.JAVASCRIPT: 8,
}
_IDLE_ALLOWANCE, _BUSY_ALLOWANCE = 4, 20
"""A process may take 4 times its CPU limit on the clock, plus 20 times the CPU time it has used."""
_MAX_CAPTURED_BYTES = 8192
_POLL_SECONDS, _CPU_POLL_SECONDS = 0.01, 0.2
_WINDOWS_STATUS_SIGNALS = {0xC0000005: "SIGSEGV", 0xC00000FD: "SIGSEGV", 0xC0000094: "SIGFPE"}
_TRAP_STATUSES = (-4, -5, 0xC000001D, 0x80000003)  # SIGILL, SIGTRAP, and the same on Windows
_NOT_INHERITED = ("PYTHONPATH", "PYTHONHOME")
_stack_limit_lock = threading.Lock()


class ProgramError(InputError):
    """A program cannot be built or started. `output` is the compiler's output."""

    def __init__(self, message: Message, output: str = "") -> None:
        super().__init__(message)
        self.output = output


class ProcessLimit(Enum):
    """A limit for which a process is killed."""

    TIME = auto()
    OUTPUT = auto()


@dataclass(frozen=True)
class ProcessResult:
    """The result of a process. Long `output` is cut to its end, and long `errors` to both ends."""

    exit_status: int
    output: str
    errors: str
    cpu_seconds: float
    """As last polled, so 0 for a quick process."""
    stopped_by: ProcessLimit | None = None
    written_files: Mapping[str, str] = field(default_factory=dict)

    @property
    def error_line(self) -> int | None:
        """The line of the source at which a stack trace says that the program failed."""
        python = re.findall(r'"Main\.py", line (\d+)', self.errors)[-1:]  # innermost last
        others = re.findall(r"(?:\tat (?!java\.).*\.java|Main\.[cm]js):(\d+)", self.errors)
        return next(map(int, python + others), None)

    @property
    def crash_reason(self) -> Message:
        """Describes a nonzero exit status."""
        name = _WINDOWS_STATUS_SIGNALS.get(self.exit_status)
        with suppress(ValueError):
            name = name or signal.Signals(-self.exit_status).name
        if name == "SIGSEGV":
            return Message("a segmentation fault: an index out of bounds, or endless recursion")
        if name:
            return Message("the signal {name}", name=name)
        status = f"{self.exit_status:#x}" if self.exit_status > 255 else self.exit_status
        return Message("exit status {status}", status=status)


@dataclass(frozen=True)
class BuiltProgram:
    """A program that is ready to run.

    Each execution gets a new folder inside `build_folder`, with `files` in it. `memory` is its
    limit in bytes. For a command, `language` is the one whose limits it gets.
    """

    command: tuple[str, ...]
    build_folder: Path
    language: Language
    files: Mapping[str, bytes] = field(default_factory=dict)
    memory: int | None = 1024 * MIB
    has_large_stack: bool = False
    notes: tuple[Message, ...] = ()
    """Warnings about what was done to make it run, which the judge will not do."""
    named_files: tuple[str, ...] = ()
    """The names of files that it might read."""
    input_files: tuple[str, ...] = ()
    """The files that get a copy of the input. Each must stay inside the folder."""
    return_check: "ReturnCheck | None" = None

    @property
    def time_limit(self) -> int:
        """The CPU seconds that the judge gives its language for one input."""
        return _JUDGE_SECONDS[self.language]

    def run(self, input_text: str, timeout: float, check: Callable[[], None]) -> ProcessResult:
        """Run the program on `input_text`, for at most `timeout` seconds of CPU time.

        It is thread-safe. `check` is polled, and an exception from it kills the process.
        """
        data = input_text.encode()
        try:
            root = Path(tempfile.mkdtemp(dir=self.build_folder))
            stdin_path = root.with_suffix(".stdin")
            try:
                folder = RunFolder(root, {**dict.fromkeys(self.input_files, data), **self.files})
                stdin_path.write_bytes(data)
                with stdin_path.open("rb") as stdin:
                    result = self.run_in(folder.working, timeout, check, stdin)
                errors = folder.with_relative_paths(result.errors)
                return replace(result, errors=errors, written_files=folder.written_files())
            finally:
                shutil.rmtree(root, ignore_errors=True)
                with suppress(OSError):
                    stdin_path.unlink()
        except OSError as error:
            raise self.start_error(error) from None

    def run_in(
        self,
        folder: Path,
        timeout: float,
        check: Callable[[], None],
        stdin: IO[bytes] | int = subprocess.DEVNULL,
    ) -> ProcessResult:
        """Run the program in an existing folder, and kill its children afterwards.

        Output goes to files, since a pipe can block, or be held open by a stray child.
        """
        with (
            tempfile.TemporaryFile(dir=self.build_folder) as stdout,
            tempfile.TemporaryFile(dir=self.build_folder) as stderr,
        ):
            process = self._start(folder, stdin, stdout, stderr)
            tree = limits.ProcessTree(process.pid, self.memory, int(timeout * 4) + 10)
            try:
                cpu_seconds, stopped_by = _wait_within_limits(
                    process, tree, (stdout, stderr), timeout, check
                )
            finally:
                tree.kill()
                process.kill()
                process.wait()
            output = _read_truncated(stdout, 0)
            errors = _read_truncated(stderr, _MAX_CAPTURED_BYTES // 2)
            return ProcessResult(process.returncode, output, errors, cpu_seconds, stopped_by)

    def start_error(self, error: OSError) -> ProgramError:
        name, cause = Path(self.command[0]).name, error.strerror or str(error)
        return ProgramError(Message("{name} cannot be started: {cause}", name=name, cause=cause))

    def _start(
        self, folder: Path, stdin: IO[bytes] | int, stdout: IO[bytes], stderr: IO[bytes]
    ) -> "subprocess.Popen[bytes]":
        def start() -> "subprocess.Popen[bytes]":
            return subprocess.Popen(
                self.command,
                cwd=folder,
                env=_environment(),
                stdin=stdin,
                stdout=stdout,
                stderr=stderr,
                **limits.PROCESS_TREE_OPTIONS,
            )

        if not self.has_large_stack:
            return start()
        with _stack_limit_lock, limits.stack_for_children(NATIVE_STACK_BYTES):
            return start()


@dataclass(frozen=True)
class ReturnCheck:
    """The `lines` where the compiler saw no `return`, and a build that traps on reaching one."""

    lines: tuple[int, ...]
    program: BuiltProgram

    def is_reached(self, input_text: str, check: Callable[[], None]) -> bool:
        status = self.program.run(input_text, self.program.time_limit, check).exit_status
        return status in _TRAP_STATUSES


def _environment() -> dict[str, str]:
    inherited = {name: value for name, value in os.environ.items() if name not in _NOT_INHERITED}
    return inherited | {"ONLINE_JUDGE": "1"}


def _wait_within_limits(
    process: "subprocess.Popen[bytes]",
    tree: limits.ProcessTree,
    files: tuple[IO[bytes], ...],
    timeout: float,
    check: Callable[[], None],
) -> tuple[float, ProcessLimit | None]:
    """Wait for the process to exit. Returns its CPU time, and the limit it exceeded, if any."""
    started = polled = time.monotonic()
    used = 0.0
    while True:
        with suppress(subprocess.TimeoutExpired):
            process.wait(_POLL_SECONDS)
        if sum(map(_size, files)) > MAX_OUTPUT_BYTES:
            return used, ProcessLimit.OUTPUT
        if process.poll() is not None:
            return used, None
        if (now := time.monotonic()) > polled + _CPU_POLL_SECONDS:
            polled, used = now, max(used, tree.cpu_seconds())
            if used > timeout or now - started > _IDLE_ALLOWANCE * timeout + _BUSY_ALLOWANCE * used:
                return used, ProcessLimit.TIME
        check()


def _size(file: IO[bytes]) -> int:
    return os.fstat(file.fileno()).st_size


def _read_truncated(file: IO[bytes], head_bytes: int) -> str:
    """Read all of a short file, or up to `head_bytes` of a long file's start, and its end."""
    size = _size(file)
    if not size:
        return ""
    file.seek(0)
    if size <= _MAX_CAPTURED_BYTES:
        data = file.read(size)
    else:
        head, newline, _ = file.read(head_bytes).rpartition(b"\n")
        file.seek(size - _MAX_CAPTURED_BYTES + head_bytes)
        tail = file.read(_MAX_CAPTURED_BYTES - head_bytes)
        whole_lines = tail.partition(b"\n")[2]
        data = head + newline + "…\n".encode() + (whole_lines if whole_lines.strip() else tail)
    return io.TextIOWrapper(io.BytesIO(data), "utf-8-sig", "replace").read()
