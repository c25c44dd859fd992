"""Solves the displayed level again after every change."""

from dataclasses import dataclass, replace
from functools import partial

from PySide6.QtCore import QObject, QTimer, Signal

import solvers
from editor.base.jobs import Job, Jobs, JobSlot, Priority
from editor.base.settings import Settings
from editor.drawing.path_layout import PathLayout
from editor.model.document import Document
from editor.model.modes import Modes
from editor.runs import trace_and_lay_out
from editor.workspace.result_cache import ResultCache
from levels import Level
from levels.model.checking import winning_intended, with_intended
from solvers import api
from solvers.base.control import Progress
from solvers.base.messages import InputError
from solvers.base.results import Result, Status
from solvers.kit.errors import KindError
from solvers.puzzle.puzzle import AnyPuzzle
from solvers.teaching.intended import Review, review

_LONG_RUN = 1000
_BUDGET_GROWTH = 4
# When the best solution so far is shown. A search that ends sooner shows only its answer.
_FIRST_INTERIM_MS, _BETWEEN_INTERIMS_MS = 60, 400


@dataclass(frozen=True)
class LevelAnswer:
    """A level's result, with its solution laid out for drawing."""

    level: Level
    result: Result
    layout: PathLayout | None = None
    review: Review | None = None
    """How the intended solution fares."""
    is_final: bool = True
    """If not, it is the best solution so far of a search that goes on or was stopped."""


def solve_key(level: Level | None) -> object:
    """The parts of a level that its answer depends on. Renaming it does not change them."""
    return level and (level.id, level.puzzle, level.board, level.move_limit)


class LiveSolver(QObject):
    """Keeps the `answer` for the displayed board. It is None, and never stale, while solving."""

    changed = Signal()
    answered = Signal()
    """A worker has delivered an answer. This follows `changed`."""

    def __init__(
        self,
        document: Document,
        modes: Modes,
        settings: Settings,
        cache: ResultCache,
        jobs: Jobs,
        parent: QObject,
    ) -> None:
        super().__init__(parent)
        self._document, self._modes, self._settings, self._cache = document, modes, settings, cache
        self._slot, self._report_failure = JobSlot(jobs, Priority.LIVE), jobs.failed.emit
        self._interim_slot = JobSlot(jobs, Priority.INTERACTIVE)
        self._interim_timer = QTimer(self, singleShot=True)
        self._interim_timer.timeout.connect(self._show_interim)
        self._interim: Result | None = None
        """The best solution so far, if it has not been shown yet."""
        self._best_so_far = ResultCache(document)
        """What unfinished searches have found. It stays until a new search beats it."""
        self._key: object = None
        self._puzzle: AnyPuzzle | None = None
        self.answer: LevelAnswer | None = None
        self.progress: Progress | None = None
        self.kind_error: KindError | None = None
        """The error in the kind's file that prevented an answer."""

    @property
    def busy(self) -> bool:
        return self._slot.busy

    @property
    def automatic(self) -> bool:
        """Whether every change is solved. Play and Present need that, whatever the setting."""
        return self._settings.live or not self._modes.editing

    def solve_now(self) -> None:
        """Search on request, even with Live Solving off or a result in the cache."""
        self._restart(retry=True)

    def search_further(self) -> None:
        """Try a level that was given up with a larger budget, this once."""
        if self.answer:
            self._restart(retry=True, budget=self.answer.result.positions * _BUDGET_GROWTH)

    def stop(self) -> None:
        """Cancel the search, and show the best solution that it has found."""
        self._slot.cancel()
        self._show_interim()
        self.changed.emit()

    def update(self) -> None:
        """Start again if anything that the answer depends on has changed."""
        level = self._document.displayed_level
        key = (solve_key(level), level and level.intended, self.automatic, self._settings.budget)
        if key != self._key:
            self._key = key
            self._restart(retry=False)

    def _restart(self, *, retry: bool, budget: int | None = None) -> None:
        level, old = self._document.displayed_level, self.answer
        self._slot.cancel()
        self._cancel_interim()
        self.answer = self.progress = self.kind_error = None
        if level and (problems := level.puzzle.problems(level.board)):
            self.answer = LevelAnswer(level, Result(Status.INVALID, problems=problems))
        elif level and (retry or self.automatic):
            same_board = old and (self._puzzle, old.level.board) == (level.puzzle, level.board)
            if old and same_board and old.result.is_unproved:
                self._on_improvement(level, old.result)
                review = old.review if old.level.insight_input == level.insight_input else None
                self.answer = replace(old, level=level, review=review, is_final=False)
            cached = None if retry else self._cache.get(level)
            self._interim = None if cached else self._best_so_far.get(level)
            self._schedule_interim()
            self._slot.start(
                partial(self._compute, level, level.puzzle, cached),
                self._finish,
                on_progress=self._show_progress,
                on_error=self._fail,
                budget=budget or self._settings.max_positions,
            )
        self._puzzle = level.puzzle if level else None
        self.changed.emit()

    def _compute(
        self, level: Level, puzzle: AnyPuzzle, cached: Result | None, job: Job
    ) -> LevelAnswer:
        """Search, unless the result is cached, and lay out the solution. It runs on the worker."""
        improved = partial(job.deliver, partial(self._on_improvement, level))
        if not cached and puzzle.has_graph and (known := winning_intended(level, job)):
            improved(Result(Status.GAVE_UP, known, ruled_out=0))
        result = cached or solvers.solve(level.kind, level.board, control=job, on_partial=improved)
        job.deliver(partial(self._cache.put, puzzle, level.board), result)
        answer = _with_review(level, result, job)
        if (result.length or 0) > _LONG_RUN:
            job.deliver(self._show_verdict_early, answer)
        return with_layout(answer, job)

    def _fail(self, error: InputError) -> None:
        if isinstance(error, KindError):
            self.answer, self.kind_error = None, error
            self.changed.emit()
        else:
            self._report_failure(error)

    def _show_verdict_early(self, answer: LevelAnswer) -> None:
        """Show a result before its long path is laid out, unless that would remove another path."""
        if self.answer is None:
            self._finish(answer)

    def _on_improvement(self, level: Level, result: Result) -> None:
        """Merge a result into the best so far, and show that soon if it has improved."""
        old = self._best_so_far.get(level) or Result(Status.GAVE_UP)
        ruled_out = max(result.ruled_out or 0, old.ruled_out or 0)
        if (best := replace(result.with_known(old.moves), ruled_out=ruled_out)) != old:
            self._best_so_far.put(level.puzzle, level.board, best)
            self._interim = best
            self._schedule_interim()

    def _schedule_interim(self) -> None:
        if self._interim and not (self._interim_timer.isActive() or self._interim_slot.busy):
            self._interim_timer.start(_BETWEEN_INTERIMS_MS if self.answer else _FIRST_INTERIM_MS)

    def _show_interim(self) -> None:
        if (level := self._document.displayed_level) and (best := self._interim):
            self._interim = None

            def work(job: Job) -> LevelAnswer:
                return replace(with_layout(_with_review(level, best, job), job), is_final=False)

            self._interim_slot.start(work, self._publish)

    def _cancel_interim(self) -> None:
        self._interim = None
        self._interim_timer.stop()
        self._interim_slot.cancel()

    def _finish(self, answer: LevelAnswer) -> None:
        self._cancel_interim()
        self._publish(answer)

    def _publish(self, answer: LevelAnswer) -> None:
        old = self.answer
        if old and old.layout and old.result.moves == answer.result.moves:
            answer = replace(answer, layout=old.layout)  # so that its replay is not restarted
        self.answer = answer
        self._schedule_interim()
        self.changed.emit()
        self.answered.emit()

    def _show_progress(self, progress: Progress) -> None:
        self.progress = progress
        self.changed.emit()


def _with_review(level: Level, result: Result, job: Job) -> LevelAnswer:
    answer = LevelAnswer(level, with_intended(level, result, job).with_limit(level.move_limit))
    if level.intended is None or result.problems:
        return answer
    intended = api.trace(level.kind, level.board, level.intended, job)
    return replace(answer, review=review(intended, result, level.move_limit))


def with_layout(answer: LevelAnswer, job: Job) -> LevelAnswer:
    """The answer with its solution, if it has one, laid out for drawing."""
    level, moves = answer.level, answer.result.moves
    if moves is None:
        return answer
    return replace(answer, layout=trace_and_lay_out(level.kind, level.board, moves, job))
