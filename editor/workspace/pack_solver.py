"""Solves every level of the pack in the background, for the list, the chart and the medals."""

from collections import Counter
from collections.abc import Sequence
from functools import partial
from itertools import islice
from typing import NamedTuple

from PySide6.QtCore import QObject, Signal

from editor.base.jobs import Job, Jobs, JobSlot, Priority, raise_unless_kind_error
from editor.base.settings import Settings
from editor.model.document import Document
from editor.workspace.live_solver import LiveSolver, solve_key
from editor.workspace.must_use_check import MustUseCheck
from editor.workspace.result_cache import ResultCache
from levels import Level
from levels.model.checking import MAX_UNPROVED, REDUCED_BUDGET, failing_intended, solve_level
from levels.model.flags import fault_flags
from solvers import api
from solvers.base.messages import Message
from solvers.base.results import Result, Status
from solvers.kinds import KINDS
from solvers.kit.errors import KindError
from solvers.puzzle.symmetry import canonical_form
from solvers.runtime import loader

Outcome = Result | Exception
"""A search's result, or the error that it raised."""

_BATCH_LEVELS, _BATCH_CELLS = 250, 30_000
_QUICK_BUDGET = 2000


class _Entry(NamedTuple):
    """What is known of a level. Until its full search ends, the outcome is the best so far."""

    key: object
    outcome: Outcome | None
    canonical_form: str
    intended: str | None
    intended_fails: bool
    spare: bool


class PackSolver(QObject):
    """Gives each level a quick pass, and then a full search if that pass gave up.

    The quick pass has a small budget, so that a hard level holds up no others. It also checks
    the intended solution, and finds duplicates. The current level is left to the live solver.
    """

    changed = Signal()

    def __init__(
        self,
        document: Document,
        live: LiveSolver,
        must_use: MustUseCheck,
        settings: Settings,
        cache: ResultCache,
        jobs: Jobs,
        parent: QObject,
    ) -> None:
        super().__init__(parent)
        self._document, self._live, self._settings, self._cache = document, live, settings, cache
        self._must_use = must_use
        self._quick_slot = JobSlot(jobs, Priority.BACKGROUND)
        self._full_slot = JobSlot(jobs, Priority.BACKGROUND)
        self._full_search_id: int | None = None
        self._entries: dict[int, _Entry] = {}
        self._board_counts: Counter[str] = Counter()
        self._quick_queue: dict[int, Level] = {}
        self._full_queue: dict[int, Level] = {}
        self._left_to_live: Level | None = None
        """The level that its quick pass did not search, because the live solver was doing so."""
        self._unproved: set[int] = set()
        document.rearranged.connect(self._sync_with_pack)
        document.levels_changed.connect(self._enqueue)

    @property
    def pending(self) -> int:
        """How many levels have no final result yet."""
        return len(self._quick_queue) + len(self._full_queue.keys() - self._quick_queue.keys())

    def result(self, level: Level) -> Result | None:
        """The level's result so far. A winning intended solution counts as found."""
        entry = self._entries.get(level.id)
        if not (entry and isinstance(entry.outcome, Result)):
            return None
        return entry.outcome.with_known(None if entry.intended_fails else entry.intended)

    def final_results(self) -> dict[int, Result]:
        """The results of the levels whose search has ended, by level id."""
        waiting = self._quick_queue.keys() | self._full_queue.keys()
        levels = (level for level in self._document.levels if level.id not in waiting)
        return {level.id: result for level in levels if (result := self.result(level))}

    def has_failed(self, level: Level) -> bool:
        """Whether solving it raised an error. It is not tried again until it changes."""
        entry = self._entries.get(level.id)
        return entry is not None and isinstance(entry.outcome, Exception)

    def faults(self, level: Level) -> list[Message]:
        """The warnings that the list shows for a level."""
        if not (entry := self._entries.get(level.id)):
            return []
        fails, is_duplicate = entry.intended_fails, self._board_counts[entry.canonical_form] > 1
        result, breaches = self.result(level), self._must_use.breaches(level)
        return [
            *fault_flags(level, result, breaches, intended_fails=fails, is_duplicate=is_duplicate)
        ]

    def reset(self) -> None:
        """Forget every result, because the budget or a kind's rules have changed."""
        self._quick_slot.cancel()
        for level_id in list(self._entries):
            self._forget(level_id)
        self._sync_with_pack()

    def update(self) -> None:
        """Take the live solver's answer for the current level, and start any work that waits."""
        answer = self._live.answer
        if answer and (entry := self._entries.get(answer.level.id)):
            is_current = entry.key == solve_key(answer.level)
            if is_current and answer.is_final:
                self._finish(answer.level, answer.result)
            elif is_current and answer.level.id in self._full_queue:
                self._set_outcome(answer.level, answer.result)
        if (level := self._left_to_live) and level.id != self._live_level_id():
            # The live solver failed, was stopped or has moved on.
            self._left_to_live = None
            if level.id in self._full_queue and not self.result(level):
                level = self._quick_queue.get(level.id, level)
                self._forget(level.id)
                self._quick_queue[level.id] = level
        self._start_quick_pass()
        self._start_full_search()

    def _live_level_id(self) -> int | None:
        return self._document.level.id if self._document.level and self._live.busy else None

    def _sync_with_pack(self) -> None:
        present = {level.id: level for level in self._document.levels}
        known = self._entries.keys() | self._quick_queue.keys()
        for level_id in known - present.keys():
            self._forget(level_id)
        self._enqueue([level for level_id, level in present.items() if level_id not in known])

    def _enqueue(self, levels: Sequence[Level]) -> None:
        for level in levels:
            entry = self._entries.get(level.id)
            if not entry or (entry.key, entry.spare) != (solve_key(level), level.spare):
                self._forget(level.id)
                self._quick_queue[level.id] = level
            elif entry.intended != level.intended:
                self._quick_queue[level.id] = level  # its result stays valid
            else:
                self._quick_queue.pop(level.id, None)
        self.changed.emit()

    def _forget(self, level_id: int) -> None:
        self._quick_queue.pop(level_id, None)
        self._full_queue.pop(level_id, None)
        self._unproved.discard(level_id)
        if entry := self._entries.pop(level_id, None):
            self._board_counts[entry.canonical_form] -= 1
            if not self._board_counts[entry.canonical_form]:
                del self._board_counts[entry.canonical_form]
        if self._left_to_live and self._left_to_live.id == level_id:
            self._left_to_live = None
        if level_id == self._full_search_id:
            self._full_slot.cancel()

    def _start_quick_pass(self) -> None:
        if self._quick_slot.busy or not self._quick_queue:
            return
        levels, live_id = _next_batch(self._quick_queue), self._live_level_id()
        unsolved = [
            level
            for level in levels
            if not (level.id == live_id or level.id in self._entries or self._cache.get(level))
        ]
        budget = self._settings.budget_up_to(_QUICK_BUDGET)
        work = partial(_quick_pass, levels, unsolved)
        self._quick_slot.start(work, partial(self._finish_quick_pass, budget), budget=budget)

    def _finish_quick_pass(self, budget: int, entries: list[tuple[Level, _Entry]]) -> None:
        for level, entry in entries:
            if self._quick_queue.get(level.id) is not level:  # it has been edited since
                continue
            del self._quick_queue[level.id]
            if old := self._entries.get(level.id):  # only its intended solution is new
                self._entries[level.id] = entry._replace(outcome=old.outcome)
                continue
            self._remember(level, entry.outcome, budget)
            outcome = entry.outcome
            if isinstance(outcome, Exception):
                pass
            elif cached := self._cache.get(level):
                outcome = cached
            else:
                self._full_queue[level.id] = level
                if outcome is None:
                    self._left_to_live = level
                elif not outcome.is_unproved:
                    outcome = None
            self._entries[level.id] = entry._replace(outcome=outcome)
            self._board_counts[entry.canonical_form] += 1
        self.changed.emit()
        self.update()
        for level, entry in entries:
            if level is not self._document.level:  # the live solver reports that one's error
                raise_unless_kind_error(entry.outcome)

    def _start_full_search(self) -> None:
        """The current level gets none, even while Live Solving is off."""
        current_id = self._document.level.id if self._document.level else None
        if current_id == self._full_search_id:
            self._full_slot.cancel()
        if self._quick_queue or self._full_slot.busy:
            return
        if level := next((x for x in self._full_queue.values() if x.id != current_id), None):
            budget = self._settings.max_positions
            if self.result(level) and len(self._unproved) >= MAX_UNPROVED:
                budget = self._settings.budget_up_to(REDUCED_BUDGET)
            cached, self._full_search_id = self._cache.get(level), level.id
            self._full_slot.start(
                lambda job: cached or _solve([level], job)[level.id],
                partial(self._finish_full_search, level, budget),
                budget=budget,
            )

    def _finish_full_search(self, level: Level, budget: int | None, outcome: Outcome) -> None:
        self._remember(level, outcome, budget)
        self._finish(level, outcome)
        self.update()
        raise_unless_kind_error(outcome)

    def _remember(self, level: Level, outcome: Outcome | None, budget: int | None) -> None:
        """Cache a result, unless the search gave up with less than the whole budget."""
        had_whole_budget = budget == self._settings.max_positions
        if isinstance(outcome, Result) and (
            had_whole_budget or outcome.status is not Status.GAVE_UP
        ):
            self._cache.put(level.puzzle, level.board, outcome)

    def _finish(self, level: Level, outcome: Outcome) -> None:
        was_queued = self._full_queue.pop(level.id, None)
        self._set_outcome(level, outcome)
        if was_queued and isinstance(outcome, Result) and outcome.is_unproved:
            self._unproved.add(level.id)
            self.changed.emit()
        if level.id == self._full_search_id:
            self._full_slot.cancel()

    def _set_outcome(self, level: Level, outcome: Outcome) -> None:
        if (entry := self._entries.get(level.id)) and entry.outcome != outcome:
            self._entries[level.id] = entry._replace(outcome=outcome)
            self.changed.emit()


def _next_batch(queue: dict[int, Level]) -> list[Level]:
    """The levels for one quick pass.

    Until the kernels are ready they are all of one kind, since some kinds wait for the kernels.
    """
    batch, cells, levels = [], 0, iter(queue.values())
    if not loader.ready():
        kinds = {level.kind for level in queue.values()}
        kind = next((each for each in KINDS if each in kinds), min(kinds))
        levels = (level for level in levels if level.kind == kind)
    for level in islice(levels, _BATCH_LEVELS):
        batch.append(level)
        cells += level.board.height * level.board.width
        if cells > _BATCH_CELLS:
            break
    return batch


def _solve(levels: list[Level], job: Job) -> dict[int, Outcome]:
    """The outcomes by level id."""
    tasks = {x.id: (x.kind, x.board, x.move_limit) for x in levels if x.has_rules}
    found = dict(zip(tasks, api.solve_all_catching_errors([*tasks.values()], job), strict=True))
    return {level.id: found.get(level.id) or solve_level(level, job) for level in levels}


def _quick_pass(levels: list[Level], unsolved: list[Level], job: Job) -> list[tuple[Level, _Entry]]:
    """Make an entry for each level. Only those that are `unsolved` get an outcome."""
    outcomes, entries = _solve(unsolved, job), []
    for level in levels:
        outcome, fails = outcomes.get(level.id), False
        try:
            fails = not isinstance(outcome, Exception) and failing_intended(level, job) is not None
        except KindError as error:
            outcome = error
        form = "\n".join(canonical_form(level.puzzle, level.board))
        if level.spare:  # it is no duplicate, and makes none
            form = f"spare {level.id}"
        entry = _Entry(solve_key(level), outcome, form, level.intended, fails, level.spare)
        entries.append((level, entry))
    return entries
