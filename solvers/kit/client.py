"""Runs a kind's code in child processes, so that its errors cannot hang or crash this one.

This is the parent's side, and `server` is the child's. A child serves one call at a time, for any
kind, and is reused if the call was quick.
"""

import atexit
import threading
from collections.abc import Callable
from contextlib import suppress
from queue import Empty, SimpleQueue
from time import monotonic
from typing import Any, TypeVar, cast
from weakref import WeakKeyDictionary

from solvers.base.control import Cancelled, Control
from solvers.base.messages import InputError, Message
from solvers.kit import protocol, server
from solvers.kit.adapter import LocalKitPuzzle, SearchTooLarge
from solvers.kit.definition import KindSource, KitPuzzle, RemoteKitPuzzle
from solvers.kit.errors import KindError, error_from_dump
from solvers.runtime import child_process

T = TypeVar("T")

_MAX_IDLE_CHILDREN = 3
_POLL_SECONDS, _CANCEL_GRACE_SECONDS, _START_SECONDS = 0.005, 0.1, 5
# After a longer call the child is killed, which frees its memory sooner than Python would.
# One part of a longer work may take more, since the next part would wait for a new child.
_MAX_REUSE_SECONDS, _MAX_PART_REUSE_SECONDS = 1, 5

# Large searches that share a control, as those of one command do, take turns at the memory.
_large_search_locks: "WeakKeyDictionary[Control, threading.RLock]" = WeakKeyDictionary()


def load(source: KindSource, control: Control) -> RemoteKitPuzzle:
    """Load a kind in a child process. Raises KindError."""
    return RemoteKitPuzzle(_call_in_child(source, None, (), control, None, _MAX_REUSE_SECONDS))


def call(
    puzzle: KitPuzzle,
    work: Callable[..., Any],
    *data: object,
    control: Control,
    reuse_seconds: float = _MAX_REUSE_SECONDS,
    **callbacks: Any,
) -> Any:
    """Call `work(puzzle, *data, control=control, **callbacks)` in a child. Raises KindError."""
    on_partial = None
    if "on_partial" in callbacks:  # then `work` requires one, even if the caller's is None
        on_partial = callbacks["on_partial"] or (lambda _: None)
    try:
        source = puzzle.definition.source
        return _call_in_child(source, work, data, control, on_partial, reuse_seconds)
    except KindError as error:
        if error.is_out_of_memory and isinstance(puzzle, LocalKitPuzzle):
            raise MemoryError from None  # a built-in kind's file is not to blame
        raise


def call_here_if_small(
    puzzle: LocalKitPuzzle, work: Callable[..., Any], *data: object, **callbacks: Any
) -> Any:
    """Like `call`, but in this process, which saves starting a child.

    If a search grows large, the work begins again in a child, where the memory is capped. The
    partial results that it then repeats are not passed on.
    """
    on_partial, made, passed_on = callbacks.get("on_partial"), 0, 0

    def pass_on_if_new(value: object) -> None:
        nonlocal made, passed_on
        made += 1
        if on_partial and made > passed_on:
            passed_on = made
            on_partial(value)

    if on_partial:
        callbacks["on_partial"] = pass_on_if_new
    with suppress(SearchTooLarge):
        return work(puzzle.for_small_searches, *data, **callbacks)
    made = 0
    with _large_search_locks.setdefault(callbacks["control"], threading.RLock()):
        return call(puzzle, work, *data, **callbacks)


class DelegatingPuzzle(RemoteKitPuzzle):
    """Stands for a kit puzzle in work that stays here, and gives each part to a child process."""

    runs_in_children = True

    def __init__(self, puzzle: KitPuzzle) -> None:
        super().__init__(puzzle.definition)
        self._puzzle = puzzle

    def run(self, work: Callable[..., T], *data: object, control: Control) -> T:
        seconds = _MAX_PART_REUSE_SECONDS
        return cast(T, call(self._puzzle, work, *data, control=control, reuse_seconds=seconds))


def needs_child(puzzle: KitPuzzle) -> bool:
    """Whether all work on this puzzle, however small, must go to a child process."""
    return _pool.has_window or isinstance(puzzle, RemoteKitPuzzle)


def set_has_window(is_open: bool) -> None:
    """Record whether a window is open.

    While one is, built-in kit kinds also run in children, since a search in Python would stall it.
    And whenever the last idle child is taken, another is started in advance.
    """
    _pool.has_window = is_open
    if not is_open:
        shut_down()


@atexit.register
def shut_down() -> None:
    """Kill the idle children. Cancel running calls first, or their children stay alive."""
    _pool.clear()


def _call_in_child(
    source: KindSource,
    work: Callable[..., Any] | None,
    data: tuple[object, ...],
    control: Control,
    on_partial: Callable[[Any], None] | None,
    reuse_seconds: float,
) -> Any:
    budget, timeout = control.max_positions, protocol.CALL_TIMEOUT_SECONDS
    request = protocol.ChildRequest(source, work, data, budget, on_partial is not None, timeout)
    child = _pool.acquire()
    try:
        reply = child.call(request, control, on_partial, reuse_seconds)
    finally:
        _pool.release(child)
    if reply.error:
        raise reply.error
    return reply.value


class _Child:
    """A child process, and the thread that reads its messages."""

    def __init__(self) -> None:
        try:
            self._process = child_process.start(server.serve, piped=True)
        except OSError as error:
            raise InputError(
                Message("no process can be started for the rules: {cause}", cause=error.strerror)
            ) from None
        self._messages: SimpleQueue[Any] = SimpleQueue()
        self._is_ready = False
        self._is_clean = True
        """False during a call, and after one that was long or ended badly."""
        self._reader = threading.Thread(target=self._read_loop, name="tiltfin-kind", daemon=True)
        self._reader.start()

    @property
    def is_reusable(self) -> bool:
        return self._is_clean and self._reader.is_alive()

    def call(
        self,
        request: protocol.ChildRequest,
        control: Control,
        on_partial: Callable[[Any], None] | None,
        reuse_seconds: float,
    ) -> protocol.ChildReply:
        """Send a request, and pass on progress and partial results until the reply comes."""
        if not self._is_ready:  # wait for ChildReady. A cancel here leaves the child reusable
            self._receive(request, control)
            self._is_ready = True
        reuse_deadline, self._is_clean = monotonic() + reuse_seconds, False
        self._send(request)
        awaits_answer = False  # whether the child is paused after a heartbeat
        try:
            while not isinstance(message := self._receive(request, control), protocol.ChildReply):
                if awaits_answer := isinstance(message, protocol.ChildHeartbeat):
                    if message.progress:
                        control.report(message.progress)
                    else:
                        control.check()
                    self._send(True)
                    awaits_answer = False
                elif on_partial:
                    on_partial(message.value)
        except Cancelled:
            self._is_clean = monotonic() < reuse_deadline and self._cancel_work(awaits_answer)
            raise
        self._is_clean = monotonic() < reuse_deadline and not _is_fatal(message.error)
        return message

    def kill(self) -> None:
        """End the child, without waiting for its pipe, which another process may hold open."""
        assert self._process.stdin
        if not self._is_ready and self._reader.is_alive():
            with suppress(Empty):  # Wine leaks the pipe of a process that is killed as it starts
                self._messages.get(timeout=_START_SECONDS)
        self._process.kill()
        with suppress(OSError):
            self._process.stdin.close()
        self._process.wait()
        self._reader.join(timeout=1)

    def _receive(self, request: protocol.ChildRequest, control: Control) -> Any:
        """Wait for the next message. Raises KindError if the child has exited, or Cancelled."""
        while True:
            try:
                message = self._messages.get(timeout=_POLL_SECONDS)
            except Empty:
                control.check()
                continue
            if isinstance(message, protocol.ChildExited):
                self._is_clean = False
                raise error_from_dump(message.text, request.source.path, request.timeout)
            return message

    def _cancel_work(self, awaits_answer: bool) -> bool:
        """Tell the child to stop. Returns whether it did so in time, and can be reused."""
        deadline = monotonic() + _CANCEL_GRACE_SECONDS
        with suppress(Empty):
            while True:
                if awaits_answer:
                    self._send(False)
                message = self._messages.get(timeout=max(deadline - monotonic(), 0))
                if isinstance(message, protocol.ChildReply | protocol.ChildExited):
                    return isinstance(message, protocol.ChildReply) and not _is_fatal(message.error)
                awaits_answer = isinstance(message, protocol.ChildHeartbeat)
        return False

    def _send(self, message: object) -> None:
        assert self._process.stdin
        with suppress(OSError):  # it has exited, and the reader will report why
            protocol.send(self._process.stdin, message)

    def _read_loop(self) -> None:
        """Queue each message, and close the pipe. Closing it from another thread would block."""
        assert self._process.stdout
        message = None
        with self._process.stdout as pipe:
            while not isinstance(message, protocol.ChildExited):
                try:
                    message = protocol.receive(pipe)
                except Exception as error:
                    self._messages.put(protocol.ChildReply(error=error))
                    return
                self._messages.put(message)


def _is_fatal(error: BaseException | None) -> bool:
    """Whether the error may have left the child in a bad state."""
    if isinstance(error, KindError):
        return error.is_out_of_memory
    return not isinstance(error, Cancelled | InputError | None)


class _ChildPool:
    """The idle children. The one that was used last is taken first."""

    def __init__(self) -> None:
        self.has_window = False
        self._idle: list[_Child] = []
        self._lock = threading.Lock()

    def acquire(self) -> _Child:
        with self._lock:
            while self._idle and not self._idle[-1].is_reusable:
                self._idle.pop().kill()
            child = self._idle.pop() if self._idle else _Child()
            if self.has_window and not self._idle:
                with suppress(InputError):
                    self._idle.append(_Child())
            return child

    def release(self, child: _Child) -> None:
        with self._lock:
            if child.is_reusable:
                self._idle.append(child)
                if len(self._idle) <= _MAX_IDLE_CHILDREN:
                    return
                child = self._idle.pop(0)
        child.kill()

    def clear(self) -> None:
        with self._lock:
            idle, self._idle = self._idle, []
        for child in idle:
            child.kill()


_pool = _ChildPool()
