"""Turns a player's records into medals, and picks the level to play next."""

from concurrent.futures import Future
from typing import NamedTuple

from editor.base.i18n import tr
from editor.base.jobs import block_input_until
from editor.workspace.workspace import Workspace
from levels import Level
from solvers.base.results import Result, Status
from solvers.kinds import BUILT_IN
from solvers.teaching.medals import Medal, medal_for
from solvers.teaching.tutor import tutor_of

_UNWINNABLE = (Status.INVALID, Status.UNSOLVABLE, Status.OVER_LIMIT)
_MAX_SECONDS_TO_CHECK_RECORDS = 1.5


class Score(NamedTuple):
    """A level, with the player's record if they have finished it, and its answer once known."""

    level: Level
    record: int | None
    answer: Result | None

    @property
    def is_won(self) -> bool:
        """Whether the record is a win. A shark that is slower than the rule has only finished."""
        if self.record is None or self.answer is None:
            return self.record is not None
        return tutor_of(self.level.puzzle).is_win(self.record, self.answer)

    @property
    def description(self) -> str:
        """The record in words, or "" if there is none."""
        if self.record is None:
            return ""
        length = self.level.puzzle.wording.length(self.record)
        if self.is_won:
            return tr("Won in {length}", length=length)
        return tr("Finished in {length}", length=length)

    @property
    def medal(self) -> Medal | None:
        if self.record is None or self.answer is None or not self.is_won:
            return None
        return medal_for(self.record, self.answer)

    @property
    def can_be_won(self) -> bool:
        answer = self.answer
        return answer is None or not (answer.status in _UNWINNABLE or answer.length == 0)


def score_of(workspace: Workspace, level: Level) -> Score:
    record = workspace.records.best(level) or None  # the first release recorded wins of no moves
    return Score(level, record, workspace.pack_solver.result(level))


def level_to_resume(workspace: Workspace) -> int:
    """The index of the first level that has no record, or else 0.

    A designer's rules may have changed since a record was set, so it waits a moment for the answers
    of such levels.
    """
    levels, records, solver = workspace.document.levels, workspace.records, workspace.pack_solver
    doubtful = [each for each in levels if each.puzzle not in BUILT_IN and records.best(each)]
    if doubtful:
        answered = Future[None]()

        def check() -> None:
            if not answered.done() and all(map(solver.result, doubtful)):
                answered.set_result(None)

        solver.changed.connect(check)
        block_input_until(answered, _MAX_SECONDS_TO_CHECK_RECORDS)
        solver.changed.disconnect(check)
    return next((row for row, level in enumerate(levels) if records.best(level) is None), 0)


def next_level_to_play(scores: list[Score]) -> int | None:
    """The index of the first level that is not won, or else of the first without a gold medal."""
    indexes = [n for n, s in enumerate(scores) if s.can_be_won and s.medal is not Medal.GOLD]
    return min(indexes, key=lambda n: scores[n].is_won, default=None)
