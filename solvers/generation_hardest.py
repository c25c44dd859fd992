"""The hardest levels that the time allows, by annealing a population.

Each level wanted has a family of its own, so that the results are not near copies of each other.
The boards take turns, and cool with the clock. Now and then a short board is replaced by a copy of
a long one from its family, which moves the effort to where it pays.
"""

import threading
from collections import deque
from dataclasses import dataclass, field
from random import Random

from solvers import pool
from solvers.control import Control, Progress
from solvers.generation_run import Run, Worker
from solvers.generator import ENDLESS, Candidate, Goal
from solvers.reshape import fingerprint

HARDEST = Goal(1, ENDLESS, ENDLESS)

_BOARDS_PER_CORE_SECOND, _MOST_BOARDS = 2, 256
# Small boards get the most from a crowd. A large one needs all the time for itself.
_MOST_CELLS_IN_A_FAMILY = 16_000
_REPLACEMENTS_PER_BOARD = 15
_BARREN_TURNS_BEFORE_EASY_DRAFT = 4


@dataclass(eq=False)
class _Family:
    """`boards` has None until a first turn. `checked` is the last champion known to be right."""

    boards: list[Candidate | None]
    champion: Candidate | None = None
    checked: Candidate | None = None
    replacements: int = 0
    barren_turns: int = 0
    busy: set[int] = field(default_factory=set)


class Contest:
    def __init__(self, run: Run, count: int) -> None:
        self._run = run
        self._lock = threading.Lock()
        size = _family_size(run, count)
        self._families = [_Family([None] * size) for _ in range(count)]
        self._turns = deque((family, seat) for seat in range(size) for family in self._families)
        self._champions: set[tuple[str, ...]] = set()
        self._random = run.random(0)

    def search(self) -> tuple[Candidate, ...]:
        self._run.on_all_cores(self._work)
        return self._list(self._run.control)

    def _work(self, worker: Worker) -> None:
        run, total = self._run, max(round(self._run.seconds), 1)
        with self._lock:
            random = Random(self._random.random())
        while (progress := run.progress(len(self._champions))) < 1:
            with self._lock:
                family, seat = self._turns.popleft()
                family.busy.add(seat)
            last, best = worker.anneal(self._board(family, seat, random), HARDEST, progress, random)
            with self._lock:
                family.boards[seat] = last
                family.barren_turns = 0 if best else family.barren_turns + 1
                family.busy.remove(seat)
                self._turns.append((family, seat))
                for candidate in filter(None, (best, last)):
                    self._offer(family, candidate)
                _cull(family, progress, random)
            run.control.report(Progress(min(int(run.elapsed), total), total))
            run.show(lambda: self._list(worker.control))

    def _board(self, family: _Family, seat: int, random: Random) -> Candidate:
        generator, brief = self._run.generator, self._run.brief
        if not family.champion and family.barren_turns >= _BARREN_TURNS_BEFORE_EASY_DRAFT:
            family.barren_turns = 0
            return Candidate(generator.easy_draft(brief, HARDEST, random), 0)
        return family.boards[seat] or Candidate(generator.draft(brief, HARDEST, random), 0)

    def _offer(self, family: _Family, candidate: Candidate) -> None:
        """A level that another family has already is no champion."""
        if candidate.length <= (family.champion.length if family.champion else 0):
            return
        if (key := fingerprint(self._run.puzzle, candidate.board)) not in self._champions:
            self._champions.add(key)
            if family.champion:
                self._champions.remove(fingerprint(self._run.puzzle, family.champion.board))
            family.champion = candidate

    def _list(self, control: Control) -> tuple[Candidate, ...]:
        """Check the new champions, longest first and while there is time."""
        new = [(family.champion, family) for family in self._families if family.champion]
        for champion, family in sorted(new, key=lambda pair: -pair[0].length):
            if champion is not family.checked and self._run.confirm(champion, control):
                family.checked = champion
        checked = filter(None, (family.checked for family in self._families))
        distinct = {fingerprint(self._run.puzzle, level.board): level for level in checked}
        return tuple(sorted(distinct.values(), key=lambda level: -level.length))


def _family_size(run: Run, count: int) -> int:
    """Together the families have a board for every core."""
    affordable = int(run.seconds * pool.CORES * _BOARDS_PER_CORE_SECOND) // count
    fitting = _MOST_CELLS_IN_A_FAMILY // len(run.brief.free)
    return max(min(affordable, fitting, _MOST_BOARDS), -(-pool.CORES // count))


def _cull(family: _Family, progress: float, random: Random) -> None:
    """Replace the shortest board with one of the longest third, if that is due."""
    if family.replacements >= progress * _REPLACEMENTS_PER_BOARD * len(family.boards):
        return
    family.replacements += 1
    idle = [(board, seat) for seat, board in enumerate(family.boards) if board]
    ranked = sorted(idle, key=lambda pair: -pair[0].length)
    if (loser := ranked[-1][1]) not in family.busy:
        family.boards[loser] = random.choice(ranked[: len(ranked) // 3 + 1])[0]
