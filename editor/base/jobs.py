"""Runs work off the UI thread, with progress and cancellation.

The live solve has a QThread to itself. Background work shares one pool, and slows down while the
live solve runs. Interactive work, such as a save or a move in Play, has a second pool, so it never
queues behind either.
"""

import math
import threading
import time
from collections.abc import Callable
from concurrent import futures
from enum import Enum, auto
from functools import partial
from queue import SimpleQueue
from typing import TypeVar

from PySide6.QtCore import QEventLoop, QObject, Qt, QThread, QThreadPool, QTimer, Signal
from PySide6.QtGui import QGuiApplication

from editor.base.heap import trim_heap
from solvers.base.control import Cancelled, Control, Progress
from solvers.base.messages import InputError, Message
from solvers.kit.errors import DraftError, KindError

T = TypeVar("T")
Task = Callable[[], None]

_POOL_THREADS = 8  # most of them only wait for the solvers' own pool
_PROGRESS_SECONDS = 0.1
_BACKGROUND_PAUSE_SECONDS = 0.03
_FRAME_SECONDS = 0.01
_TRIM_MS = 10_000

OUT_OF_MEMORY = Message("the memory ran out. Close other programs, or lower Solve ▸ Search Budget")


class Priority(Enum):
    """Which threads a job runs on."""

    LIVE = auto()
    INTERACTIVE = auto()
    BACKGROUND = auto()


class Job(Control):
    """The control of one piece of work, which also delivers its results to the UI thread.

    A background job is given `live_idle`, and pauses briefly in each `check` unless that is set.
    """

    def __init__(
        self,
        post: Callable[[Task], None],
        live_idle: threading.Event | None,
        budget: int | None,
        on_progress: Callable[[Progress], None] | None,
    ) -> None:
        super().__init__(max_positions=budget)
        self._post = post
        self._live_idle, self.in_background = live_idle, live_idle is not None
        self._show_progress = on_progress
        self._last_progress = time.monotonic()

    def deliver(self, callback: Callable[[T], object], value: T) -> None:
        """Call `callback(value)` on the UI thread, unless the job has been cancelled by then."""

        def call_unless_cancelled() -> None:
            if not self.cancelled:
                callback(value)

        self._post(call_unless_cancelled)

    def check(self) -> None:
        if self._live_idle and not self.cancelled:
            self._live_idle.wait(_BACKGROUND_PAUSE_SECONDS)
        super().check()

    def report(self, progress: Progress) -> None:
        """Check for cancellation, and pass progress to the UI thread at a limited rate."""
        self.check()
        now = time.monotonic()
        if self._show_progress and now - self._last_progress >= _PROGRESS_SECONDS:
            self._last_progress = now
            self.deliver(self._show_progress, progress)


class _LiveThread(QThread):
    def __init__(self, parent: QObject) -> None:
        super().__init__(parent)
        self.tasks: SimpleQueue[Task | None] = SimpleQueue()
        self.idle = threading.Event()
        self.idle.set()

    def run(self) -> None:
        while task := self.tasks.get():
            self.idle.clear()
            task()
            self.idle.set()


class Jobs(QObject):
    """The threads of one window."""

    failed = Signal(object)
    """A job with no `on_error` ran out of memory or raised a KindError. It carries the error."""
    _posted = Signal(object)

    def __init__(self, parent: QObject | None = None) -> None:
        super().__init__(parent)
        self._posted.connect(self._run_posted, Qt.ConnectionType.QueuedConnection)
        self._live = _LiveThread(self)
        self._background_pool = QThreadPool(self, maxThreadCount=_POOL_THREADS)
        self._interactive_pool = QThreadPool(self, maxThreadCount=_POOL_THREADS)
        self._unfinished: set[Job] = set()
        self._closed = False
        self._trim_timer = QTimer(self, singleShot=True, interval=_TRIM_MS)
        self._trim_timer.timeout.connect(self._trim)
        self._live.start()

    @property
    def idle(self) -> bool:
        """Whether all work is over, and its results have arrived."""
        return not self._unfinished

    def submit(
        self,
        priority: Priority,
        work: Callable[[Job], None],
        budget: int | None,
        on_progress: Callable[[Progress], None] | None,
    ) -> Job:
        """Queue `work`, which must catch its own errors. Most callers want a `JobSlot`."""
        live_idle = self._live.idle if priority is Priority.BACKGROUND else None
        job = Job(self._posted.emit, live_idle, budget, on_progress)

        def task() -> None:
            if not job.cancelled:
                work(job)
            self._posted.emit(partial(self._on_job_ended, job))

        if not self._closed:
            self._unfinished.add(job)
            if priority is Priority.LIVE:
                self._live.tasks.put(task)
            elif priority is Priority.BACKGROUND:
                self._background_pool.start(task)
            else:
                self._interactive_pool.start(task)
        return job

    def start_future(self, work: Callable[[], T]) -> futures.Future[T]:
        """Start interactive work that cannot be cancelled."""
        future: futures.Future[T] = futures.Future()

        def task() -> None:
            try:
                future.set_result(work())
            except Exception as error:
                future.set_exception(error)

        self._interactive_pool.start(task)
        return future

    def run_blocking(self, work: Callable[[], T]) -> T:
        """Run work that must not be left half done, and block user input until it returns."""
        future = self.start_future(work)
        block_input_until(future)
        return future.result()

    def close(self) -> None:
        """Cancel everything and join the threads."""
        self._closed = True
        self._trim_timer.stop()
        for job in self._unfinished:
            job.cancel()
        self._live.tasks.put(None)
        self._live.wait()
        self._background_pool.waitForDone()
        self._interactive_pool.waitForDone()

    def _on_job_ended(self, job: Job) -> None:
        self._unfinished.discard(job)
        if not (self._closed or self._trim_timer.isActive()):
            self._trim_timer.start()

    def _trim(self) -> None:
        self._background_pool.start(trim_heap)

    def _run_posted(self, task: Task) -> None:
        task()


def block_input_until(future: futures.Future[T], seconds: float = math.inf) -> None:
    """Wait for a future, for `seconds` at most. Painting goes on, and user input is deferred."""
    deadline = time.monotonic() + seconds
    QGuiApplication.setOverrideCursor(Qt.CursorShape.WaitCursor)
    while not futures.wait([future], _FRAME_SECONDS).done and time.monotonic() < deadline:
        QGuiApplication.processEvents(QEventLoop.ProcessEventsFlag.ExcludeUserInputEvents)
    QGuiApplication.restoreOverrideCursor()


def raise_unless_kind_error(outcome: object) -> None:
    """Raise one level's outcome in a batch if it is an exception, other than a KindError.

    A KindError is reported later, when its level becomes the current one.
    """
    if isinstance(outcome, Exception) and not isinstance(outcome, KindError):
        raise outcome


class JobSlot:
    """Runs one job at a time: a new one cancels the old, whose result is then dropped."""

    def __init__(self, jobs: Jobs, priority: Priority) -> None:
        self._jobs = jobs
        self._priority = priority
        self._job: Job | None = None

    @property
    def busy(self) -> bool:
        return self._job is not None

    def start(
        self,
        work: Callable[[Job], T],
        on_done: Callable[[T], object],
        *,
        on_progress: Callable[[Progress], None] | None = None,
        on_error: Callable[[InputError], object] | None = None,
        on_end: Callable[[], None] = lambda: None,
        budget: int | None = None,
    ) -> None:
        """Cancel the current job, and start `work`. All callbacks run on the UI thread.

        `on_end` is called just before the result or the error is handled. `on_error` is given any
        InputError, also for running out of memory. An unexpected error is raised on the UI thread.
        """

        def finish(value: T) -> None:
            self._job = None
            on_end()
            on_done(value)

        def fail(error: Exception) -> None:
            self._job = None
            on_end()
            if isinstance(error, MemoryError):
                (on_error or self._jobs.failed.emit)(InputError(OUT_OF_MEMORY))
            elif isinstance(error, KindError):
                (on_error or self._jobs.failed.emit)(error)
            elif on_error and isinstance(error, InputError):
                on_error(error)
            elif not isinstance(error, DraftError):  # the verdict already explains a draft
                raise error

        def run(job: Job) -> None:
            try:
                job.deliver(finish, work(job))
            except Cancelled:
                pass
            except MemoryError:
                job.deliver(fail, MemoryError())  # the original's traceback keeps the memory
            except Exception as error:
                job.deliver(fail, error)

        self.cancel()
        self._job = self._jobs.submit(self._priority, run, budget, on_progress)

    def cancel(self) -> None:
        if self._job:
            self._job.cancel()
            self._job = None
