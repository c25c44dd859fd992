"""Runs a program on many boards in parallel, and checks its answers."""

import threading
import time
from collections import deque
from collections.abc import Callable, Generator, Iterable, Iterator
from concurrent.futures import Future, ThreadPoolExecutor, wait
from dataclasses import dataclass
from typing import Any

from solvers.base.board import Board
from solvers.base.control import Cancelled, Control
from solvers.puzzle.judge import Judge
from solvers.puzzle.stress_suite import StressSuite
from solvers.runtime.foreign.process import BuiltProgram, ProcessLimit, ProcessResult
from solvers.runtime.pool import CORES
from solvers.stress.results import OnStressProgress, StressProgress, StressVerdict

_WORKERS = min(CORES, 8) + 1  # the extra one keeps a core busy while another polls for an exit
_MAX_QUEUED = 4 * _WORKERS
_POLL_SECONDS, _SECONDS_BETWEEN_REPORTS = 0.02, 0.1
_HOPELESS_BOARDS = 6
"""A program that answers none of this many boards is not given more."""
_ENOUGH_TIMEOUTS = 15
"""Timeouts take long, so a program with this many gets no boards beyond the search's own time."""


@dataclass(frozen=True)
class Trial:
    """One execution of the program on one board. `answer` is None unless it exited normally."""

    board: Board
    process: ProcessResult
    verdict: StressVerdict
    answer: str | None = None
    has_extra_output: bool = False
    """Whether it printed other text before the answer."""
    is_cut_short: bool = False
    """Whether it was stopped before the judge's time limit, which shows nothing."""

    @property
    def failed(self) -> bool:
        return self.verdict is not StressVerdict.PASSED

    @property
    def timed_out(self) -> bool:
        return self.verdict is StressVerdict.TIMED_OUT


class TrialHistory(list[Trial]):
    """All the trials of one test so far, in order."""

    def failures(self) -> list[Trial]:
        """The trials that the judge would fail too, with the timeouts last."""
        failed = (trial for trial in self if trial.failed and not trial.is_cut_short)
        return sorted(failed, key=lambda trial: trial.timed_out)

    @property
    def has_only_timeouts(self) -> bool:
        """Whether every failure is a timeout. It is also true if there is none."""
        return all(trial.timed_out for trial in self.failures())

    @property
    def has_enough_timeouts(self) -> bool:
        return sum(trial.timed_out for trial in self) >= _ENOUGH_TIMEOUTS

    @property
    def is_hopeless(self) -> bool:
        return len(self) >= _HOPELESS_BOARDS and not any(trial.answer for trial in self)


def distinct(boards: Iterable[Board]) -> Iterator[Board]:
    """Yield each board only the first time that it comes."""
    seen = set()
    for board in boards:
        if board not in seen:
            seen.add(board)
            yield board


class TrialRunner:
    """Runs one program on boards, and gives each execution a verdict."""

    def __init__(
        self,
        judge: Judge,
        suite: StressSuite[Any],
        program: BuiltProgram,
        control: Control,
        on_progress: OnStressProgress,
    ) -> None:
        self.judge, self.suite, self.program, self.control = judge, suite, program, control
        self.on_progress, self._next_report_time = on_progress, 0.0
        self.cuts_short = False
        """Whether `run_parallel` stops a run that is far slower than those that have finished."""
        self._slowest = 0.0  # the most CPU time that a normal exit has taken

    def report(self, progress: StressProgress) -> None:
        """Call `on_progress`, unless this has just done so."""
        if (now := time.monotonic()) >= self._next_report_time:
            self._next_report_time = now + _SECONDS_BETWEEN_REPORTS
            self.on_progress(progress)

    def run(self, board: Board, extra_seconds: float = 0) -> Trial:
        """Run one board with the judge's time limit, and any extra CPU time."""
        text, limit = self.judge.input_text(board), self.program.time_limit + extra_seconds
        return self._check_answer(board, self.program.run(text, limit, self.control.check), limit)

    def probe(self, text: str, program: BuiltProgram | None = None) -> ProcessResult:
        """Run the program, or a variant of it, on any text for a short time."""
        return (program or self.program).run(text, self._short_timeout, self.control.check)

    @property
    def _short_timeout(self) -> float:
        limit = self.program.time_limit
        return min(max(3 * self._slowest, limit / 8) + 0.3, limit)

    def run_parallel(
        self, boards: Iterable[Board], is_over: Callable[[], bool] = lambda: False
    ) -> Generator[Trial, None, None]:
        """Run boards in parallel, and yield the trials in the order of the boards.

        No process starts once `is_over`. Closing the generator kills those that still run. After
        one timeout, later runs are cut short, so that slow boards leave time for the others.
        """
        closed = threading.Event()
        queue: deque[tuple[Board, Future[tuple[ProcessResult, float] | None]]] = deque()

        def check() -> None:
            if closed.is_set():
                raise Cancelled

        def run(board: Board) -> tuple[ProcessResult, float] | None:
            if closed.is_set() or is_over():
                return None
            timeout = self._short_timeout if self.cuts_short else self.program.time_limit
            process = self.program.run(self.judge.input_text(board), timeout, check)
            if process.stopped_by is ProcessLimit.TIME:
                self.cuts_short = True
            return process, timeout

        with ThreadPoolExecutor(_WORKERS, "tiltfin-trial") as pool:
            try:
                remaining = iter(boards)
                while True:
                    self.control.yield_gil()
                    is_ready = queue and (len(queue) >= _MAX_QUEUED or queue[0][1].done())
                    if not is_ready and (board := next(remaining, None)):
                        queue.append((board, pool.submit(run, board)))
                    elif not queue:
                        return
                    elif wait([queue[0][1]], _POLL_SECONDS).done:
                        board, future = queue.popleft()
                        if outcome := future.result():
                            yield self._check_answer(board, *outcome)
                        else:
                            remaining = iter(())
            finally:
                closed.set()

    def _check_answer(self, board: Board, process: ProcessResult, timeout: float) -> Trial:
        if process.stopped_by is ProcessLimit.TIME:
            is_cut_short = timeout < self.program.time_limit
            return Trial(board, process, StressVerdict.TIMED_OUT, is_cut_short=is_cut_short)
        if process.stopped_by:
            return Trial(board, process, StressVerdict.WRONG)
        if process.exit_status:
            return Trial(board, process, StressVerdict.CRASHED)
        self._slowest = max(self._slowest, process.cpu_seconds)
        answer, has_extra_output = self.suite.read_answer(process.output)
        is_right = self.suite.reference.could_output(board, answer)
        verdict = StressVerdict.PASSED if is_right else StressVerdict.WRONG
        return Trial(board, process, verdict, answer, has_extra_output)
