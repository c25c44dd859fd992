"""The live solve: the answer for the level in hand, after every change."""

from dataclasses import dataclass, replace
from functools import partial

from PySide6.QtCore import QObject, Signal

import solvers
from editor.base.jobs import Job, Jobs, Lane, Priority
from editor.base.settings import Settings
from editor.drawing.course import Course, plot
from editor.model.document import Document
from editor.model.modes import Modes
from levels import Level
from solvers import api
from solvers.base.control import Progress
from solvers.base.results import Result, Status
from solvers.puzzle.puzzle import AnyPuzzle
from solvers.teaching.intended import Review, review

_LONG_RUN = 1000
_BUDGET_GROWTH = 4


@dataclass(frozen=True)
class Answer:
    level: Level
    result: Result
    course: Course | None = None
    review: Review | None = None
    """How the intended solution fares."""


def question(level: Level | None) -> object:
    """What an answer depends on. Renaming a level does not outdate it."""
    return level and (level.id, level.puzzle, level.board, level.move_limit)


class LiveAnswer(QObject):
    """`answer` is None, or is about the board on show: never about an earlier one."""

    changed = Signal()
    answered = Signal()

    def __init__(
        self, document: Document, modes: Modes, settings: Settings, jobs: Jobs, parent: QObject
    ) -> None:
        super().__init__(parent)
        self._document, self._modes, self._settings = document, modes, settings
        self._lane = Lane(jobs, Priority.LIVE)
        self._asked: object = None
        self._puzzle: AnyPuzzle | None = None
        self.answer: Answer | None = None
        self.progress: Progress | None = None

    @property
    def busy(self) -> bool:
        return self._lane.busy

    @property
    def automatic(self) -> bool:
        """Play and presentations need the answer, whatever the setting."""
        return self._settings.live or not self._modes.editing

    def solve_now(self) -> None:
        self._ask(wanted=True)

    def search_further(self) -> None:
        """Try a level that was given up with a larger budget, this once."""
        if self.answer:
            self._ask(wanted=True, budget=self.answer.result.positions * _BUDGET_GROWTH)

    def stop(self) -> None:
        self._lane.cancel()
        self.changed.emit()

    def follow(self) -> None:
        level = self._document.shown
        asked = (question(level), level and level.intended, self.automatic, self._settings.budget)
        if asked != self._asked:
            self._asked = asked
            self._ask(wanted=self.automatic)

    def _ask(self, *, wanted: bool, budget: int | None = None) -> None:
        level, old = self._document.shown, self.answer
        self._lane.cancel()
        self.answer = self.progress = None
        if level and (problems := level.puzzle.problems(level.board)):
            self.answer = Answer(level, Result(Status.INVALID, problems=problems))
        elif level and wanted:
            same = old and (self._puzzle, old.level.board) == (level.puzzle, level.board)
            known = old.result if old and same and old.result.status is not Status.GAVE_UP else None
            self._lane.start(
                partial(self._work, level, known),
                self._receive,
                on_progress=self._show_progress,
                budget=budget or self._settings.max_positions,
            )
        self._puzzle = level.puzzle if level else None
        self.changed.emit()

    def _work(self, level: Level, known: Result | None, job: Job) -> Answer:
        result = known or solvers.solve(level.kind, level.board, control=job)
        answer = Answer(level, result.under(level.move_limit))
        if level.intended is not None:
            intended = api.trace(level.kind, level.board, level.intended, job)
            answer = replace(answer, review=review(intended, result, level.move_limit))
        if result.moves is None:
            return answer
        if len(result.moves) > _LONG_RUN:
            job.deliver(self._receive, answer)  # the verdict need not wait for the path
        return replace(answer, course=plot(level.kind, level.board, result.moves, job))

    def _receive(self, answer: Answer) -> None:
        self.answer = answer
        self.changed.emit()
        self.answered.emit()

    def _show_progress(self, progress: Progress) -> None:
        self.progress = progress
        self.changed.emit()
