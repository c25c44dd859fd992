"""Computes every level's metrics in the background, while some panel shows them."""

from collections.abc import Sequence
from functools import partial
from itertools import islice

from PySide6.QtCore import QObject, Signal

from editor.base.jobs import Job, Jobs, JobSlot, Priority, raise_unless_kind_error
from editor.base.settings import Settings
from editor.model.document import Document
from levels import Level
from solvers import api
from solvers.base.control import Cancelled, Control
from solvers.base.messages import Message
from solvers.puzzle.metrics import LevelMetrics

_QUICK_BUDGET, _BATCH_LEVELS = 5000, 25
_FAILED = LevelMetrics(why_missing=Message("Solving failed"))
_UNPLAYABLE = LevelMetrics(why_missing=Message("The level is not playable yet."))


class PackMetrics(QObject):
    """Gives each level a quick pass, and the whole budget only if that was not enough.

    A hard level thus holds up no others.
    """

    changed = Signal()

    def __init__(self, document: Document, settings: Settings, jobs: Jobs, parent: QObject) -> None:
        super().__init__(parent)
        self._document, self._settings = document, settings
        self._slot = JobSlot(jobs, Priority.BACKGROUND)
        self._known: dict[int, tuple[Level, LevelMetrics]] = {}
        self._quick_queue: dict[int, Level] = {}
        self._full_queue: dict[int, Level] = {}
        self._viewers: set[object] = set()
        document.rearranged.connect(self._sync_with_pack)
        document.levels_changed.connect(self._enqueue)

    def of(self, level: Level) -> LevelMetrics | None:
        """The metrics of a level's present board, if they have been computed."""
        known, found = self._known.get(level.id, (None, None))
        return found if _same_board(level, known) else None

    def set_needed(self, viewer: object, needed: bool) -> None:
        """Say whether a panel shows the metrics. Work goes on only while some panel does."""
        was_needed = bool(self._viewers)
        (self._viewers.add if needed else self._viewers.discard)(viewer)
        if bool(self._viewers) != was_needed:
            self._sync_with_pack()

    def store(
        self, levels: Sequence[Level], found: Sequence[LevelMetrics], final: bool = True
    ) -> None:
        """Keep computed metrics. Those that are not `final` had the quick pass's budget."""
        for level, each in zip(levels, found, strict=True):
            for waiting in (self._quick_queue, self._full_queue):
                if _same_board(level, waiting.get(level.id)):
                    del waiting[level.id]
            if each.incomplete and not final:
                self._full_queue[level.id] = level
            else:
                self._known[level.id] = level, each
        self.changed.emit()
        self._start_next()

    def reset(self) -> None:
        """Forget all metrics, because the budget or a kind's rules have changed."""
        self._known = {}
        self._sync_with_pack()
        self.changed.emit()

    def _sync_with_pack(self) -> None:
        self._slot.cancel()
        self._quick_queue, self._full_queue = {}, {}
        if self._viewers:
            levels, known = self._document.levels, self._known
            self._known = {level.id: known[level.id] for level in levels if level.id in known}
            self._enqueue(levels)

    def _enqueue(self, levels: Sequence[Level]) -> None:
        for level in levels if self._viewers else ():
            waiting = self._quick_queue.get(level.id) or self._full_queue.get(level.id)
            if _same_board(level, waiting) or (self.of(level) and not waiting):
                continue
            self._slot.cancel()
            self._full_queue.pop(level.id, None)
            self._quick_queue.pop(level.id, None)
            if not self.of(level):
                self._quick_queue[level.id] = level
        self._start_next()

    def _start_next(self) -> None:
        if self._slot.busy or not (self._quick_queue or self._full_queue):
            return
        budget = batch_budget = self._settings.max_positions
        if batch := list(islice(self._quick_queue.values(), _BATCH_LEVELS)):
            batch_budget = self._settings.budget_up_to(_QUICK_BUDGET)
        else:
            batch = list(islice(self._full_queue.values(), 1))
        receive = partial(self._receive, batch, batch_budget == budget)
        self._slot.start(partial(_compute_catching_errors, batch), receive, budget=batch_budget)

    def _receive(
        self, levels: list[Level], final: bool, found: list[LevelMetrics | Exception]
    ) -> None:
        """Store a batch. A level whose rules raise an error is not tried again until it changes."""
        self.store(levels, [_FAILED if isinstance(x, Exception) else x for x in found], final)
        for each in found:
            raise_unless_kind_error(each)


def compute_metrics(levels: Sequence[Level], control: Control) -> list[LevelMetrics]:
    """The metrics of each level, in order. Call it off the UI thread."""
    boards = {level.id: (level.kind, level.board) for level in levels if level.has_rules}
    found = dict(zip(boards, api.metrics_for_all(list(boards.values()), control), strict=True))
    return [found.get(level.id, _UNPLAYABLE) for level in levels]


def _same_board(level: Level, other: Level | None) -> bool:
    return other is not None and (other.kind, other.board) == (level.kind, level.board)


def _compute_catching_errors(levels: list[Level], job: Job) -> list[LevelMetrics | Exception]:
    found: list[LevelMetrics | Exception] = []
    for level in levels:
        try:
            found += compute_metrics([level], job)
        except Cancelled:
            raise
        except Exception as error:
            found.append(error)
    return found
