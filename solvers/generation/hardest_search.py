"""Searches for the longest levels that can be found in the time allowed.

Each requested level has its own *group* of annealing chains, so that the results are not near
copies of each other. The chains take turns on the cores, a batch at a time, and the temperature
falls with the clock. A chain soon settles in a local optimum, so it restarts once it stalls. Near
the end there are no restarts, and chains keep returning to their group's best level to refine it.
"""

import math
import threading
from collections import deque
from dataclasses import dataclass
from random import Random

from solvers.base.board import Board
from solvers.base.control import Control, Progress
from solvers.generation.runner import GeneratorRunner, GeneratorWorker
from solvers.puzzle.generator import UNBOUNDED_LENGTH, AnnealResult, Candidate, LengthTarget
from solvers.puzzle.symmetry import canonical_form
from solvers.runtime import pool

HARDEST = LengthTarget(1, UNBOUNDED_LENGTH, UNBOUNDED_LENGTH)

_EXPLORATION_FRACTION = 0.9
_RETURN_TO_BEST_ONE_IN = 8
_BATCHES_PER_EASY_BOARD = 8  # while a group has found no level
_SEALED_SCORE_FACTOR = 0.5
_LENGTH_FRACTIONS_TO_KEEP = (1, 0.8, _SEALED_SCORE_FACTOR)


@dataclass(eq=False)
class _Group:
    """The progress towards one of the requested levels.

    `verified` is the last `best` that passed verification. `score` is the length of `best`, reduced
    if it has a sealed room. `longest_sealed` is the greatest length at which a level's rooms could
    not be connected without shortening it.
    """

    best: Candidate | None = None
    verified: Candidate | None = None
    batches: int = 0
    score: float = 0
    longest_sealed: int = 0


@dataclass(eq=False)
class _Chain:
    """One annealing chain. It has run `batches`, and first reached `longest` at `improved_at`."""

    group: _Group
    board: Board | None = None
    batches: int = 0
    longest: int = 0
    improved_at: int = 0

    def record(self, result: AnnealResult) -> None:
        self.board, self.batches = result.last.board, self.batches + 1
        if result.best and result.best.length > self.longest:
            self.longest, self.improved_at = result.best.length, self.batches

    def is_stalled(self, min_batches: int) -> bool:
        """Whether the wait for a gain exceeds both `min_batches` and the time to reach its best."""
        return self.batches - self.improved_at > max(min_batches, self.improved_at)


class HardestSearch:
    """Anneals until the time is up, and returns up to `count` distinct levels, longest first."""

    def __init__(self, runner: GeneratorRunner, count: int) -> None:
        self._runner = runner
        self._lock = threading.Lock()
        self._groups = [_Group() for _ in range(count)]
        self._queue = deque(map(_Chain, self._groups * math.ceil(pool.CORES / count)))
        self._best_forms: set[tuple[str, ...]] = set()
        self._random = runner.random(0)

    def search(self) -> tuple[Candidate, ...]:
        self._runner.run_workers(self._work)
        return self._verify_levels(self._runner.control)

    def _work(self, worker: GeneratorWorker) -> None:
        runner, total = self._runner, math.ceil(self._runner.seconds)
        with self._lock:
            random = Random(self._random.random())
        while (progress := runner.progress(len(self._best_forms))) < 1:
            with self._lock:
                chain = self._queue.popleft()
                chain.group.batches += 1
            if progress < _EXPLORATION_FRACTION and chain.is_stalled(len(runner.spec.free_cells)):
                chain = _Chain(chain.group)
            board = self._next_board(chain, progress, random)
            temperature = runner.generator.temperature_at(progress)
            result = worker.anneal(board, HARDEST, temperature, random)
            chain.record(result)
            with self._lock:
                self._queue.append(chain)
            # On a small board another group may already have `best`, but seldom `last`.
            for candidate in filter(None, (result.best, result.last)):
                if candidate.length > chain.group.score:
                    self._connect_and_offer(worker, chain.group, candidate)
            runner.control.report(Progress(min(int(runner.elapsed), total), total))
            runner.report_levels(lambda: self._verify_levels(worker.control))

    def _next_board(self, chain: _Chain, progress: float, random: Random) -> Board:
        """The board for a chain's next batch, which is usually where its last one ended."""
        generator, spec, group = self._runner.generator, self._runner.spec, chain.group
        if group.best:
            if progress > _EXPLORATION_FRACTION and not random.randrange(_RETURN_TO_BEST_ONE_IN):
                return group.best.board
        elif group.batches % _BATCHES_PER_EASY_BOARD == 0:
            return generator.easy_initial_board(spec, HARDEST, random)
        return chain.board or generator.initial_board(spec, HARDEST, random)

    def _connect_and_offer(
        self, worker: GeneratorWorker, group: _Group, candidate: Candidate
    ) -> None:
        """Connect a level's rooms, giving up as little length as possible, and offer the result."""
        runner, length, level = self._runner, candidate.length, candidate
        doors = length > group.longest_sealed
        for fraction in _LENGTH_FRACTIONS_TO_KEEP if doors else (1,):
            minimum = max(math.ceil(length * fraction), int(group.score) + 1)
            level = runner.connect_rooms(
                worker, level, LengthTarget(minimum, length, UNBOUNDED_LENGTH), doors=doors
            )
            if is_connected := worker.rooms.is_connected(level.board):
                break
        with self._lock:
            if doors and (not is_connected or level.length < length):
                group.longest_sealed = max(group.longest_sealed, length)
            self._offer(group, level, level.length * (1 if is_connected else _SEALED_SCORE_FACTOR))

    def _offer(self, group: _Group, candidate: Candidate, score: float) -> None:
        """Make a level the group's best, if it scores higher and no group has it already."""
        if score <= group.score:
            return
        if (key := canonical_form(self._runner.puzzle, candidate.board)) not in self._best_forms:
            self._best_forms.add(key)
            if group.best:
                self._best_forms.remove(canonical_form(self._runner.puzzle, group.best.board))
            group.best, group.score = candidate, score

    def _verify_levels(self, control: Control) -> tuple[Candidate, ...]:
        """Verify new best levels, longest first while there is time. Returns all verified ones."""
        new = [(group.best, group) for group in self._groups if group.best]
        for best, group in sorted(new, key=lambda pair: -pair[0].length):
            if best is not group.verified:
                if not self._runner.verify(best, control):
                    break
                group.verified = best
        verified = filter(None, (group.verified for group in self._groups))
        distinct = {canonical_form(self._runner.puzzle, level.board): level for level in verified}
        return tuple(sorted(distinct.values(), key=lambda level: -level.length))
