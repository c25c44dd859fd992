"""Runs independent tasks on all cores.

All calls share one semaphore, which counts the free cores. A call works on its own thread and adds
a helper thread for each free core, so it never waits for another call, and no thread outlives it.
"""

import os
import threading
from collections.abc import Callable
from time import perf_counter

from solvers.base.control import Cancelled, Control, Progress
from solvers.runtime import loader

CORES = len(os.sched_getaffinity(0)) if hasattr(os, "sched_getaffinity") else os.cpu_count() or 1

# Tasks that are quicker on average are mostly Python, so threads would only contend for the GIL.
_MIN_PARALLEL_TASK_SECONDS = 0.0004
_SECONDS_BETWEEN_REPORTS = 0.02
_free_cores = threading.Semaphore(CORES - 1)


def run_parallel(
    work: Callable[[int, Control], None],
    count: int,
    control: Control,
    on_done: Callable[[int], None] | None = None,
    *,
    in_children: bool = False,
) -> None:
    """Call `work` with each number below `count`, and a control that has the caller's budget.

    `on_done` is given the number of finished tasks, on the calling thread only. By default that
    goes to `control` as progress. The first error stops the other tasks and is raised here.

    Threads help only with work that releases the GIL: kernels, or tasks that are `in_children`.
    """
    report_done = on_done or (lambda done: control.report(Progress(done, count)))
    _ParallelRun(work, count, control, report_done, in_children).run()


class _ParallelRun(Control):
    """The threads of one call. It is also the control that each task is given."""

    def __init__(
        self,
        work: Callable[[int, Control], None],
        count: int,
        parent: Control,
        on_done: Callable[[int], None],
        in_children: bool,
    ) -> None:
        super().__init__(max_positions=parent.max_positions)
        self._work, self._count, self._parent, self._on_done = work, count, parent, on_done
        self.in_background, self._in_children = parent.in_background, in_children
        self._lock = threading.Lock()
        self._next_task = self._done = self._reported = 0
        self._helpers: list[threading.Thread] = []
        self._errors: list[BaseException] = []
        self._caller = threading.get_ident()
        self._start_time = perf_counter()
        self._next_report = self._start_time

    def run(self) -> None:
        try:
            self._run_tasks()
            for helper in self._helpers:
                while helper.is_alive():
                    helper.join(_SECONDS_BETWEEN_REPORTS)
                    self.check()
        except BaseException as error:
            self._fail(error)
            for helper in self._helpers:
                helper.join()
        try:
            if self._errors:
                raise self._errors[0]
        finally:
            # An error's traceback refers to this run, and that cycle would keep the tasks' arrays.
            self._errors.clear()
        self._on_done(self._done)

    def check(self) -> None:
        """Check for cancellation. On the calling thread, also start helpers and report progress."""
        if self._errors:
            raise Cancelled
        self._parent.check()
        if threading.get_ident() != self._caller:
            return
        now = perf_counter()
        if now - self._start_time > _MIN_PARALLEL_TASK_SECONDS * (self._done + 1):
            self._start_helpers()
        if now >= self._next_report and self._reported < (done := self._done) < self._count:
            self._reported, self._next_report = done, now + _SECONDS_BETWEEN_REPORTS
            self._on_done(done)

    def report(self, progress: Progress) -> None:
        self.check()
        if progress.preparing and threading.get_ident() == self._caller:
            self._parent.report(progress)

    def _start_helpers(self) -> None:
        """Start a thread for each free core, unless all work is still pure Python."""
        if not (self._in_children or loader.ready()):
            return
        while self._next_task < self._count and _free_cores.acquire(blocking=False):
            helper = threading.Thread(target=self._run_helper, name="tiltfin-pool", daemon=True)
            helper.start()
            self._helpers.append(helper)

    def _run_helper(self) -> None:
        try:
            self._run_tasks()
        except BaseException as error:
            self._fail(error)
        finally:
            _free_cores.release()

    def _run_tasks(self) -> None:
        while True:
            with self._lock:
                if (number := self._next_task) == self._count:
                    return
                self._next_task += 1
            self.check()
            self._work(number, self)
            with self._lock:
                self._done += 1

    def _fail(self, error: BaseException) -> None:
        self._errors.append(error)
        self.cancel()
