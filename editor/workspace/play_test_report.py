"""What the players' attempts say about the displayed level: marks for its board, and its map."""

from collections import Counter
from collections.abc import Sequence
from dataclasses import replace
from functools import partial

from PySide6.QtCore import QObject, Signal

from editor.base.jobs import Jobs, JobSlot, Priority
from editor.base.settings import Settings
from editor.workspace.live_solver import solve_key
from editor.workspace.play_tests import LevelPlay, PlayTests
from levels import Level
from solvers import api
from solvers.puzzle.insight import CROSS, Mark, Report, Tone


class PlayTestReport(QObject):
    """Holds a `report` while it is wanted. The marks come at once, and the rest after a search."""

    changed = Signal()

    def __init__(
        self, play_tests: PlayTests, settings: Settings, jobs: Jobs, parent: QObject
    ) -> None:
        super().__init__(parent)
        self._play_tests, self._settings = play_tests, settings
        self._slot = JobSlot(jobs, Priority.BACKGROUND)
        self._request: object = None
        self._is_wanted = False
        self.report: Report | None = None

    @property
    def busy(self) -> bool:
        return self._slot.busy

    def set_wanted(self, is_wanted: bool) -> None:
        self._is_wanted = is_wanted
        self.changed.emit()

    def update(self, level: Level | None) -> None:
        """Start again if the level, its plays or the budget have changed."""
        plays = self._play_tests.of(level).plays if level and self._is_wanted else ()
        request = plays and (solve_key(level), plays, self._settings.budget)
        if request == self._request:
            return
        self._request, self.report = request, None
        self._slot.cancel()
        if level and (attempts := [each for play in plays for each in play.attempts]):
            self.report = Report(marks=_marks(plays))
            work = partial(api.find_wrong_moves, level.kind, level.board, attempts)
            self._slot.start(work, self._receive, budget=self._settings.max_positions)
        self.changed.emit()

    def _receive(self, found: Report) -> None:
        self.report = replace(found, marks=self.report.marks if self.report else ())
        self.changed.emit()


def _marks(plays: Sequence[LevelPlay]) -> tuple[Mark, ...]:
    """A heat map of how many attempts passed each cell, with a cross where players gave up."""
    attempts = [each for play in plays for each in play.attempts]
    passed = Counter(cell for each in attempts for cell in each.cells)
    stops = Counter(cell for play in plays if play.gave_up for cell in play.attempts[-1].last_cells)
    marks = {cell: Mark(cell, Tone.SPECIAL, "", n / len(attempts)) for cell, n in passed.items()}
    marks |= {cell: Mark(cell, Tone.BAD, f"{CROSS}{n}", 1) for cell, n in stops.items()}
    return tuple(marks.values())
