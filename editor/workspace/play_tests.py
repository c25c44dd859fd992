"""Matches players' results to the levels of the open pack, and has the rules check them."""

from collections import defaultdict
from collections.abc import Callable, Sequence
from functools import partial
from itertools import islice
from pathlib import Path
from typing import NamedTuple

from PySide6.QtCore import QObject, QSettings, QTimer, Signal

from editor.base.jobs import Job, Jobs, JobSlot, Priority
from editor.model.document import Document
from editor.model.results_line import LevelKey, pack_key
from editor.model.testers import Tester, TesterFolder
from levels import Level
from solvers import api
from solvers.kit.errors import KindError
from solvers.teaching.play_log import MAX_LOG, NEW_ATTEMPT
from solvers.teaching.play_review import ReviewedAttempt, RunEnd

_BATCH_LEVELS = 10


class TesterLog(NamedTuple):
    """One tester's log of a board, with the move limit that it was played under, or 0."""

    tester: Tester
    limit: int
    log: str


class LevelPlay(NamedTuple):
    """How one tester did on one level, by the rules."""

    name: str
    attempts: tuple[ReviewedAttempt, ...]
    restarts: int
    other_limits: tuple[int, ...]
    """The move limits that they played under and that the level no longer has. 0 is none."""
    stopped_here: bool
    """Whether they were on this level when they sent their results."""
    is_full: bool
    """Whether they played on after the log had reached its limit."""

    @property
    def won_at(self) -> int | None:
        """The number of the first attempt that won."""
        return next((n for n, each in enumerate(self.attempts, 1) if each.is_won), None)

    @property
    def gave_up(self) -> bool:
        return bool(self.attempts) and not (self.won_at or self.is_full or self.breaks_rules)

    @property
    def breaks_rules(self) -> bool:
        return any(each.runs[-1].end is RunEnd.ILLEGAL for each in self.attempts)


class LevelResults(NamedTuple):
    """The plays of a level's present board, and who played a board that it had before."""

    plays: tuple[LevelPlay, ...] = ()
    earlier: tuple[str, ...] = ()


def pack_title(document: Document) -> str:
    """The title that a line of results is marked with, as an exported page has it."""
    return document.metadata.title or (document.origin.stem if document.origin else "")


class PlayTests(QObject):
    """Holds the `testers`, and each level's results.

    Results belong to a board. A level also lists who played its earlier boards. A board counts as
    earlier if the level was edited from it here, or if it has the level's name in a line of results
    for the same pack.
    """

    changed = Signal()
    applies_changed = Signal()

    def __init__(self, document: Document, folder: Path, jobs: Jobs, parent: QObject) -> None:
        super().__init__(parent)
        self._document, self._jobs, self.folder = document, jobs, TesterFolder(folder)
        self._load_slot = JobSlot(jobs, Priority.INTERACTIVE)
        self._review_slot = JobSlot(jobs, Priority.BACKGROUND)
        self._ancestry = QSettings(str(folder / "boards.ini"), QSettings.Format.IniFormat, self)
        """For a saved board, the boards with results that its level had before."""
        self.testers: list[Tester] = []
        self._logs: dict[bytes, list[TesterLog]] = {}
        self._boards_by_name: dict[bytes, set[bytes]] = {}
        self._played_boards: dict[int, set[bytes]] = {}
        """The boards with results that each level has or had, by its id."""
        self._keys: dict[int, tuple[Level, LevelKey]] = {}
        self._plays: dict[tuple[bytes, int], tuple[LevelPlay, ...]] = {}
        self._queue: dict[tuple[bytes, int], Level] = {}
        self.applies = False
        """Whether any level of the pack has results, for its present board or an earlier one."""
        self._has_applied = False
        # The views of the pack hear of an edit after this does, so they are told a moment later.
        self._announcement = QTimer(self, singleShot=True)
        self._announcement.timeout.connect(self._announce)
        document.rearranged.connect(self._match_pack)
        document.levels_changed.connect(self._match)
        document.kinds_changed.connect(self._review_again)
        document.history.cleanChanged.connect(self._save_ancestry)

    def of(self, level: Level) -> LevelResults:
        """A level's results. It has no plays until the rules have checked them."""
        if not self.applies:
            return LevelResults()
        key = self._key_of(level)
        earlier = self._played_boards.get(level.id, set()) - {key.board}
        names = {each.tester.name for board in earlier for each in self._logs.get(board, ())}
        return LevelResults(self._plays.get((key.board, key.limit), ()), tuple(sorted(names)))

    def count_levels(self, tester: Tester) -> tuple[int, int, int]:
        """How many of a tester's boards are in the pack, were changed in it, and are unknown."""
        boards = {board for board, _ in tester.logs}
        present = boards & {key.board for _, key in self._keys.values()}
        known = boards & set().union(*(self._played_boards.get(each, ()) for each in self._keys))
        return len(present), len(known - present), len(boards - known)

    def reload(self) -> None:
        """Read the folder in the background, since another window may have changed it."""
        if self.testers or self.folder.path.is_dir():
            self._load_slot.start(lambda _: self.folder.load(), self._set_testers)

    def load_now(self, after: Callable[[], object] = lambda: None) -> list[Tester]:
        """Run `after` and then read the folder, on a worker, and block input meanwhile."""
        try:
            self._jobs.run_blocking(after)
        finally:
            self._set_testers(self._jobs.run_blocking(self.folder.load))
        return self.testers

    def _key_of(self, level: Level) -> LevelKey:
        known, key = self._keys.get(level.id, (None, None))
        return key if key and known is level else LevelKey.of(level)

    def _set_testers(self, testers: list[Tester]) -> None:
        self._load_slot.cancel()
        if testers != self.testers:
            self.testers, self._logs = testers, {}
            for tester in testers:
                for key, log in tester.logs.values():
                    self._logs.setdefault(key.board, []).append(TesterLog(tester, key.limit, log))
            self._review_again()
            self._announce()

    def _review_again(self) -> None:
        self._review_slot.cancel()
        self._plays = {}
        self._match_pack()

    def _match_pack(self) -> None:
        levels = self._document.levels if self.testers else ()
        self._keys = {level.id: (level, self._key_of(level)) for level in levels}
        boards = {key.board for _, key in self._keys.values()}
        own_pack = pack_key(pack_title(self._document))
        self._boards_by_name, self._queue = defaultdict(set), {}
        for line in (line for tester in self.testers for line in tester.lines):
            if line.pack == own_pack or any(key.board in boards for key, _ in line.logs):
                for key in (key for key, _ in line.logs if key.board not in boards):
                    self._boards_by_name[key.name].add(key.board)
        self._match(levels)

    def _match(self, levels: Sequence[Level]) -> None:
        if not (self.testers or self.applies):
            return
        saved = set(self._ancestry.childKeys())
        for level in levels:
            key = self._key_of(level)
            self._keys[level.id] = level, key
            boards = {key.board, *self._boards_by_name.get(key.name, ())}
            if key.board.hex() in saved:
                boards.update(self._saved_ancestors(key.board))
            if played := self._logs.keys() & (boards | self._played_boards.pop(level.id, set())):
                self._played_boards[level.id] = played
            if key.board in self._logs and (key.board, key.limit) not in self._plays:
                self._queue[key.board, key.limit] = level
        self.applies = not self._played_boards.keys().isdisjoint(self._keys)
        self._review_next()
        self._announcement.start()

    def _announce(self) -> None:
        if self.applies != self._has_applied:
            self._has_applied = self.applies
            self.applies_changed.emit()
        self.changed.emit()

    def _saved_ancestors(self, board: bytes) -> list[bytes]:
        saved = str(self._ancestry.value(board.hex())).split()
        return [each for each in self._logs if each.hex() in saved]

    def _save_ancestry(self, is_saved: bool) -> None:
        for level, key in self._keys.values() if is_saved else ():
            if earlier := self._played_boards.get(level.id, set()) - {key.board}:
                self._ancestry.setValue(key.board.hex(), " ".join(sorted(map(bytes.hex, earlier))))

    def _review_next(self) -> None:
        if self._queue and not self._review_slot.busy:
            batch = dict(islice(self._queue.items(), _BATCH_LEVELS))
            self._review_slot.start(partial(_review_batch, batch, self._logs), self._store)

    def _store(self, plays: dict[tuple[bytes, int], tuple[LevelPlay, ...]]) -> None:
        self._plays |= plays
        for key in plays:
            self._queue.pop(key, None)
        self._review_next()
        self.changed.emit()


def _review_batch(
    levels: dict[tuple[bytes, int], Level], logs: dict[bytes, list[TesterLog]], job: Job
) -> dict[tuple[bytes, int], tuple[LevelPlay, ...]]:
    return {key: _review(level, logs[key[0]], job) for key, level in levels.items()}


def _review(level: Level, logs: list[TesterLog], job: Job) -> tuple[LevelPlay, ...]:
    """Play a board's logs. A win must keep both the limit that it was played under and today's."""
    if level.puzzle.problems(level.board):
        return ()
    key = LevelKey.of(level)
    limited = [(log, min(filter(None, (limit, key.limit)), default=None)) for _, limit, log in logs]
    try:
        reviews = api.review_logs(level.kind, level.board, limited, job)
    except KindError:  # the level's own verdict reports it
        return ()
    plays: dict[bytes, LevelPlay] = {}
    for (tester, limit, log), attempts in zip(logs, reviews, strict=True):
        blank = LevelPlay(tester.name, (), 0, (), key.board in tester.last_boards, False)
        play, ended = plays.get(tester.id, blank), attempts[: log.count(NEW_ATTEMPT)]
        plays[tester.id] = play._replace(
            attempts=play.attempts + attempts,
            restarts=play.restarts + sum(not each.is_won for each in ended),
            other_limits=play.other_limits + (() if limit == key.limit else (limit,)),
            is_full=play.is_full or len(log) >= MAX_LOG,
        )
    return tuple(plays.values())
