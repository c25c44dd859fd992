"""Counts the shortest solutions of the displayed board, and estimates its difficulty."""

from functools import partial

from PySide6.QtCore import QObject, QTimer, Signal

from editor.base.jobs import Jobs, JobSlot, Priority
from editor.base.settings import Settings
from editor.workspace.live_solver import LevelAnswer
from solvers import api
from solvers.puzzle.metrics import LevelMetrics

_BUDGET = 200_000
"""Enough for most levels, and little enough to spend on every stroke."""
_STROKE_DELAY_MS = 80


class LiveMetrics(QObject):
    """Holds the `metrics` of the answer on the board. They are None, and never stale, meanwhile.

    The work starts only once the path has been drawn, and in a stroke once the pointer has paused.
    """

    changed = Signal()

    def __init__(self, settings: Settings, jobs: Jobs, parent: QObject) -> None:
        super().__init__(parent)
        self._settings = settings
        self._slot = JobSlot(jobs, Priority.BACKGROUND)
        self._timer = QTimer(self, singleShot=True)
        self._timer.timeout.connect(self._start)
        self._answer: LevelAnswer | None = None
        self.metrics: LevelMetrics | None = None

    @property
    def busy(self) -> bool:
        return self._answer is not None and self.metrics is None

    def update(self, answer: LevelAnswer | None, *, dragging: bool) -> None:
        """Start again for a new answer. Only a proved solution of a kind with a graph has any."""
        if not (answer and answer.result.proved_length and answer.level.puzzle.has_graph):
            answer = None
        if answer is not self._answer:
            self._answer, self.metrics = answer, None
            self._slot.cancel()
        if self.busy and not self._slot.busy:
            self._timer.start(_STROKE_DELAY_MS if dragging else 0)

    def _start(self) -> None:
        if answer := self._answer:
            budget = self._settings.budget_up_to(_BUDGET)
            self._slot.start(
                partial(api.metrics, answer.level.kind, answer.level.board, graph_only=True),
                self._finish,
                on_error=lambda error: self._finish(LevelMetrics(why_missing=error.message)),
                # Unless the search skipped positions, those that it held show every solution.
                budget=max(budget, answer.result.positions),
            )

    def _finish(self, metrics: LevelMetrics) -> None:
        self.metrics = metrics
        self.changed.emit()
