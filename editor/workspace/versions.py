"""Keeps the boards that each level has had since the pack was opened, and their lengths."""

from collections.abc import Sequence
from dataclasses import dataclass, field, replace
from functools import partial
from itertools import count

from PySide6.QtCore import QObject, Signal

from editor.base.jobs import Jobs, JobSlot, Priority
from editor.base.settings import Settings
from editor.model.document import Document
from editor.workspace.live_solver import LiveSolver
from editor.workspace.result_cache import ResultCache
from levels import Level, Pack
from levels.model.checking import solve_level
from solvers.base.results import Result, Status

MAX_VERSIONS = 100
"""How many versions of one level are kept."""
_QUICK_BUDGET = 20_000
_FAILED = Result(Status.INVALID)
_clock = count()


@dataclass(eq=False)
class Version:
    """One board of a level. They are numbered from 1, in the order in which they first appeared."""

    number: int
    level: Level
    """The level as it last was with this board."""
    result: Result | None = None
    """None until the board has been searched."""
    needs_full_search: bool = False
    """Whether a search with a small budget has given up."""
    last_used: int = field(default_factory=_clock.__next__)
    """Higher for a board that the level has had more recently."""

    def has_board_of(self, level: Level) -> bool:
        return (self.level.kind, self.level.board) == (level.kind, level.board)

    def applied_to(self, level: Level) -> Level:
        """`level` with this board, and with the fields that only make sense together with it."""
        old = self.level
        if self.has_board_of(level):
            return level
        return replace(
            level,
            kind=old.kind,
            board=old.board,
            intended=old.intended or level.intended,
            move_limit=level.move_limit if old.kind == level.kind else old.move_limit,
        )


class Versions(QObject):
    """The history of every level. Unlike the undo stack, it keeps boards that were undone.

    A board is listed once, however often the level comes back to it. One that the live solver
    did not finish is searched in the background.
    """

    changed = Signal()

    def __init__(
        self,
        document: Document,
        live: LiveSolver,
        settings: Settings,
        cache: ResultCache,
        jobs: Jobs,
        parent: QObject,
    ) -> None:
        super().__init__(parent)
        self._document, self._live, self._settings, self._cache = document, live, settings, cache
        self._slot = JobSlot(jobs, Priority.BACKGROUND)
        self._searching: Version | None = None
        self._histories: dict[int, list[Version]] = {}
        """By level id. A deleted level's stays, since Undo can bring that back."""
        document.about_to_load.connect(self._on_load)
        document.rearranged.connect(self._add_new_levels)
        document.levels_changed.connect(self._record)

    def of(self, level: Level | None) -> Sequence[Version]:
        """The versions of a level of the pack, oldest first. Its present board is one of them."""
        return self._histories.get(level.id, ()) if level else ()

    def present(self, level: Level | None) -> Version | None:
        """The version that has the board of `level`."""
        return next((each for each in self.of(level) if level and each.has_board_of(level)), None)

    @property
    def displayed(self) -> Version | None:
        """The version that is being shown, or else the one that the current level has."""
        return self.present(self._document.shown_version or self._document.level)

    @property
    def longest(self) -> Version | None:
        """The version with the longest proved solution, of those with the current level's kind."""
        level = self._document.level
        return _longest_by_kind(self.of(level)).get((level.kind, False)) if level else None

    def result(self, version: Version) -> Result | None:
        """What a search of the version's board came to, if one has ended without an error."""
        result = None if version.result is _FAILED else version.result
        return result or self._cache.get(version.level)

    def show(self, version: Version | None) -> None:
        """Put a version of the current level on the board, without changing the level."""
        if not self._document.shown_version:
            self._document.finish_editing()
        if version and (level := self._document.level):
            is_present = version.has_board_of(level)
            self._document.show_version(None if is_present else version.applied_to(level))

    def reset(self) -> None:
        """Forget every result, because the budget or a kind's rules have changed."""
        self._slot.cancel()
        for history in self._histories.values():
            for version in history:
                version.result, version.needs_full_search = None, False
        self.changed.emit()

    def update(self) -> None:
        """Take the live solver's answer, and search the next version that has no result."""
        answer = self._live.answer
        if answer and answer.is_final and (version := self.present(answer.level)):
            self._set_result(version, answer.result)
        if self._live.busy:
            if self._searching and self._searching.needs_full_search:
                self._slot.cancel()  # it would take memory that the live search may need
        elif not self._slot.busy and (version := self._next_to_search()):
            self._search(version)

    def take_cached_result(self) -> None:
        """Give the displayed version what another solver found, as with Live Solving off."""
        if (version := self.displayed) and (result := self.result(version)):
            self._set_result(version, result)

    def _add_new_levels(self) -> None:
        """Start their histories. One that was cut and pasted has a new id, but keeps its own."""
        removed = {}
        for level_id, history in self._histories.items():
            if len(history) > 1 and self._document.row_of(level_id) is None:
                last = max(history, key=lambda version: version.last_used).level
                removed[last.name, last.kind, last.board] = history
        for level in self._document.levels:
            if level.id not in self._histories:
                earlier = removed.get((level.name, level.kind, level.board), [])
                self._histories[level.id] = [replace(x) for x in earlier] or [Version(1, level)]

    def _record(self, levels: Sequence[Level]) -> None:
        for level in levels:
            history = self._histories[level.id]
            if version := self.present(level):
                version.level, version.last_used = level, next(_clock)
            else:
                history.append(Version(history[-1].number + 1, level, self._cache.get(level)))
                self._trim(level)
        self.changed.emit()

    def _on_load(self, pack: Pack) -> None:
        """Keep only the histories of levels that stay, as they do when their file is reloaded."""
        self._slot.cancel()
        kept = self._histories.keys() & {level.id for level in pack.levels}
        self._histories = {level_id: self._histories[level_id] for level_id in kept}

    def _trim(self, level: Level | None) -> None:
        """Drop the least recently used versions that are over the bound.

        The first, the last, the present and the longest stay, as do any that may yet prove longest.
        """
        history = self._histories.get(level.id, []) if level else []
        if (excess := len(history) - MAX_VERSIONS) > 0:
            kept = {*_longest_by_kind(history).values(), self.present(level), self.displayed}
            droppable = [each for each in history[1:-1] if each.result and each not in kept]
            for version in sorted(droppable, key=lambda each: each.last_used)[:excess]:
                history.remove(version)

    def _next_to_search(self) -> Version | None:
        """The newest unsearched version of the current level, other than the displayed one.

        Quick searches come first. With Live Solving off there are no full ones within the bound.
        """
        history, displayed = self.of(self._document.level), self.displayed
        waiting = [x for x in reversed(history) if x.result is None and x is not displayed]
        quick = (each for each in waiting if not each.needs_full_search)
        full = iter(waiting if self._live.automatic or len(history) > MAX_VERSIONS else ())
        return next(quick, None) or next(full, None)

    def _search(self, version: Version) -> None:
        level, budget = version.level, self._settings.max_positions
        if not version.needs_full_search:
            budget = self._settings.budget_up_to(_QUICK_BUDGET)
        cached, self._searching = self._cache.get(level), version

        def finish(result: Result) -> None:
            had_whole_budget = cached or budget == self._settings.max_positions
            if result.status is Status.GAVE_UP and not had_whole_budget:
                version.needs_full_search = True
            else:
                if result.status is not Status.INVALID:
                    self._cache.put(level.puzzle, level.board, result)
                self._set_result(version, result)
            self.update()

        work = (lambda _: cached) if cached else partial(solve_level, level)
        self._slot.start(work, finish, on_error=lambda _: finish(_FAILED), budget=budget)

    def _set_result(self, version: Version, result: Result) -> None:
        if result != version.result:
            version.result = result
            self._trim(self._document.level)
            self.changed.emit()


def _longest_by_kind(history: Sequence[Version]) -> dict[tuple[str, bool], Version]:
    """The longest version for each kind and for proved and unproved lengths, the newest of ties."""
    solved = [(x.result, x) for x in history if x.result and x.result.length is not None]
    solved.sort(key=lambda pair: pair[0].length or 0)
    return {(version.level.kind, result.is_unproved): version for result, version in solved}
