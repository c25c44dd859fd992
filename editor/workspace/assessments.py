"""Every level's assessment, filled in from the background while something shows them."""

from collections.abc import Sequence
from functools import partial
from itertools import islice
from typing import NamedTuple

from PySide6.QtCore import QObject, Signal

from editor.base.jobs import Job, Jobs, Lane, Priority
from editor.base.settings import Settings
from editor.model.document import Document
from levels import Level
from solvers import api
from solvers.base.control import Cancelled, Control
from solvers.base.messages import Message
from solvers.kinds import KINDS
from solvers.puzzle.assessment import Assessment

_QUICK_BUDGET, _CHUNK_LEVELS = 5000, 25
_FAILED = Assessment(why_absent=Message("Solving failed"))


class _Entry(NamedTuple):
    level: Level
    assessment: Assessment
    is_final: bool


class Assessments(QObject):
    """Levels are first tried with a small budget, so that a heavy one holds up no others."""

    changed = Signal()

    def __init__(self, document: Document, settings: Settings, jobs: Jobs, parent: QObject) -> None:
        super().__init__(parent)
        self._document, self._settings = document, settings
        self._lane = Lane(jobs, Priority.BACKGROUND)
        self._entries: dict[int, _Entry] = {}
        self._viewers: set[object] = set()
        self._terms = self._present_terms()
        document.arranged.connect(self._take_stock)
        document.stored.connect(self._note)

    def of(self, level: Level) -> Assessment | None:
        """None until it is final."""
        entry = self._entry(level)
        return entry.assessment if entry and entry.is_final else None

    def want(self, viewer: object, wanted: bool) -> None:
        """Work goes on only while some viewer wants it."""
        (self._viewers.add if wanted else self._viewers.discard)(viewer)
        if not self._viewers:
            self._lane.cancel()
        self._go_on()

    def keep(
        self, levels: Sequence[Level], found: Sequence[Assessment], final: bool = True
    ) -> None:
        for level, each in zip(levels, found, strict=True):
            if not self.of(level):
                self._entries[level.id] = _Entry(level, each, final or not each.cut_short)
        self.changed.emit()
        self._go_on()

    def follow(self) -> None:
        """Another budget, or a kind that was replaced, outdates them all."""
        if self._terms != (terms := self._present_terms()):
            self._terms, self._entries = terms, {}
            self._take_stock()
            self.changed.emit()

    def _present_terms(self) -> object:
        return self._settings.budget, *KINDS.values()

    def _entry(self, level: Level) -> _Entry | None:
        entry = self._entries.get(level.id)
        holds = entry and (entry.level.kind, entry.level.board) == (level.kind, level.board)
        return entry if holds else None

    def _take_stock(self) -> None:
        present = {level.id for level in self._document.levels} if self._entries else set()
        self._entries = {key: entry for key, entry in self._entries.items() if key in present}
        self._lane.cancel()
        self._go_on()

    def _note(self, levels: Sequence[Level]) -> None:
        if not all(map(self._entry, levels)):
            self._lane.cancel()
            self._go_on()

    def _go_on(self) -> None:
        if self._lane.busy or not self._viewers:
            return
        levels, budget = self._document.levels, self._settings.max_positions
        if some := list(islice((each for each in levels if not self._entry(each)), _CHUNK_LEVELS)):
            most = min(budget or _QUICK_BUDGET, _QUICK_BUDGET)
        else:
            some, most = (
                list(islice((each for each in levels if not self.of(each)), 1)),
                budget or 0,
            )
        if some:
            final = most == (budget or 0)
            receive = partial(self._receive, some, final)
            self._lane.start(partial(_try, some), receive, budget=most or None)

    def _receive(
        self, levels: list[Level], final: bool, found: list[Assessment | Exception]
    ) -> None:
        """A level whose rules raise an error is not tried again until it changes."""
        self.keep(levels, [_FAILED if isinstance(x, Exception) else x for x in found], final)
        for each in found:
            if isinstance(each, Exception):
                raise each


def assess(levels: Sequence[Level], control: Control) -> list[Assessment]:
    return api.assess_all([(level.kind, level.board) for level in levels], control)


def _try(levels: list[Level], job: Job) -> list[Assessment | Exception]:
    found: list[Assessment | Exception] = []
    for level in levels:
        try:
            found += assess([level], job)
        except Cancelled:
            raise
        except Exception as error:
            found.append(error)
    return found
