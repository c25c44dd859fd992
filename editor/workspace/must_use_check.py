"""Checks the `must_use` of the displayed board after each stroke, and then of the other levels."""

from collections.abc import Callable, Iterable, Sequence
from functools import partial
from typing import NamedTuple

from PySide6.QtCore import QObject, Signal

from editor.base.jobs import Job, Jobs, JobSlot, Priority
from editor.base.settings import Settings
from editor.model.document import Document
from editor.workspace.live_solver import LiveSolver
from editor.workspace.overlay import Overlay
from levels import Level
from levels.model.checking import must_use_breaches
from solvers.base.control import SubControl
from solvers.base.messages import Message
from solvers.kit.errors import KindError
from solvers.puzzle.must_use import Breach

_QUICK_BUDGET = 2000


class _Checked(NamedTuple):
    key: object
    breaches: tuple[Breach, ...]


class MustUseCheck(QObject):
    """Holds each level's breaches. It waits for the live answer, so it never delays the path."""

    changed = Signal()
    """Some level has new breaches, or the displayed board has been checked."""

    def __init__(
        self,
        document: Document,
        live: LiveSolver,
        overlay: Overlay,
        settings: Settings,
        jobs: Jobs,
        parent: QObject,
    ) -> None:
        super().__init__(parent)
        self._document, self._live, self._overlay = document, live, overlay
        self._settings = settings
        self._slot = JobSlot(jobs, Priority.BACKGROUND)
        self._checked: dict[int, _Checked] = {}
        self._waiting: dict[int, Level] = {}
        self._request: object = None
        document.rearranged.connect(self._sync_with_pack)
        document.levels_changed.connect(self._on_levels_changed)

    @property
    def breach(self) -> Breach | None:
        """The first breach of the displayed board. None while it is being checked."""
        level = self._document.displayed_level
        return next(iter(self.breaches(level)), None) if level else None

    @property
    def busy(self) -> bool:
        """Whether the displayed board has its answer, and is still being checked."""
        level = self._document.displayed_level
        return bool(level and self._live.answer and not self._is_checked(level))

    def breaches(self, level: Level) -> tuple[Breach, ...]:
        """The known breaches of a level's present board."""
        checked = self._checked.get(level.id)
        return checked.breaches if checked and checked.key == _key(level) else ()

    def show_run(self) -> None:
        """Put the solution that gets round `breach` on the board."""
        if (breach := self.breach) and breach.moves is not None:
            title = Message("the solution without the {tile:lower}", tile=breach.tile)
            self._overlay.choose_run(breach.moves, title, breach.board)

    def reset(self) -> None:
        """Forget every result, because the budget or a kind's rules have changed."""
        self._checked = {}
        self._sync_with_pack()

    def update(self) -> None:
        """Start again if the pack has changed, or the displayed board has got its answer."""
        displayed, live = self._document.displayed_level, self._live
        request = displayed and (displayed.id, _key(displayed), bool(live.answer), live.busy)
        if request == self._request:
            return
        self._request = request
        self._slot.cancel()
        if displayed is None or (live.busy and not live.answer):
            return
        levels = [displayed] if live.answer and not self._is_checked(displayed) else []
        levels += (level for level in self._waiting.values() if level.id != displayed.id)
        if levels:
            work = partial(_check_levels, levels, displayed, self._store)
            self._slot.start(work, lambda _: None, budget=self._settings.max_positions)

    def _is_checked(self, level: Level) -> bool:
        checked = self._checked.get(level.id)
        return checked.key == _key(level) if checked else not level.must_use

    def _sync_with_pack(self) -> None:
        levels, checked = self._document.levels, self._checked
        self._checked = {level.id: checked[level.id] for level in levels if level.id in checked}
        self._waiting, self._request = {}, None
        self._update_waiting(levels)

    def _on_levels_changed(self, levels: Sequence[Level]) -> None:
        self._update_waiting(levels)
        if any(level is not self._document.level for level in levels):
            self._request = None

    def _update_waiting(self, levels: Iterable[Level]) -> None:
        for level in levels:
            if self._is_checked(level):
                self._waiting.pop(level.id, None)
            else:
                self._waiting[level.id] = level

    def _store(self, level: Level, breaches: tuple[Breach, ...]) -> None:
        self._checked[level.id] = _Checked(_key(level), breaches)
        if (row := self._document.row_of(level.id)) is not None:
            self._update_waiting([self._document.levels[row]])  # `level` may be a stroke's draft
        if breaches or level == self._document.displayed_level:
            self.changed.emit()


def _key(level: Level) -> object:
    """The parts of a level that its breaches depend on."""
    return level.kind, level.board, level.must_use


def _check_levels(
    levels: Sequence[Level],
    displayed: Level,
    store: Callable[[Level, tuple[Breach, ...]], None],
    job: Job,
) -> None:
    """Check each level. Hard ones are put off until last, except the displayed one."""
    whole = job.max_positions
    quick = min(whole or _QUICK_BUDGET, _QUICK_BUDGET)
    queue = [(level, whole if level is displayed else quick) for level in levels]
    for level, budget in queue:
        job.check()
        try:
            breaches = must_use_breaches(level, SubControl(job, budget))
        except KindError as error:
            breaches = (Breach(", ".join(level.must_use), error.message, is_proved=False),)
        if budget == whole or all(breach.is_proved for breach in breaches):
            job.deliver(partial(store, level), breaches)
        else:
            queue.append((level, whole))
