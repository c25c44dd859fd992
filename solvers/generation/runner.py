"""What the range search and the hardest search share: the clock, threads, and verification."""

import threading
from collections.abc import Callable
from contextlib import suppress
from random import Random
from time import monotonic, sleep

from solvers.base.board import Board
from solvers.base.control import Control, SubControl
from solvers.generation.must_use_annealer import MustUseAnnealer
from solvers.generation.rooms import RoomConnector
from solvers.puzzle.generator import (
    AnnealBatch,
    Annealer,
    AnnealResult,
    Candidate,
    Generator,
    GeneratorSpec,
    LengthTarget,
)
from solvers.puzzle.puzzle import AnyPuzzle
from solvers.puzzle.rules import Ending
from solvers.runtime import pool

OnFound = Callable[[tuple[Candidate, ...]], None]

_SECONDS_BETWEEN_REPORTS = 0.3
_SECONDS_BETWEEN_GIL_YIELDS = 0.001
# The search ends early enough to verify its last levels, and for the caller to save them.
_MARGIN_FRACTION, _MAX_MARGIN_SECONDS = 0.05, 0.6
_VERIFY_SAFETY_FACTOR, _MAX_VERIFY_FRACTION = 2, 0.4
_SEED_BITS = 62
_MAX_POSITIONS = 1 << 16
"""The search budget while connecting rooms. No annealer accepts a board that needs more."""


class GeneratorRunner:
    """The shared state of one call of `generate`, which has `seconds` from now. It is thread-safe.

    `sample` is any initial board. It tells the annealers which pieces to expect.
    """

    def __init__(
        self,
        puzzle: AnyPuzzle,
        generator: Generator,
        spec: GeneratorSpec,
        sample: Board,
        seed: int,
        seconds: float,
        control: Control,
        on_found: OnFound,
    ) -> None:
        self.puzzle, self.generator, self.spec, self.control = puzzle, generator, spec, control
        self.seconds = seconds
        self._sample, self._seed, self._on_found = sample, seed, on_found
        self._started = self._report_due = monotonic()
        self._verify_seconds = 0.0
        self._report_lock = threading.Lock()
        self._reported: tuple[Candidate, ...] = ()

    def random(self, number: int) -> Random:
        """A random number generator that depends only on the seed and `number`."""
        return Random(f"{self._seed} {number}")

    @property
    def elapsed(self) -> float:
        return monotonic() - self._started

    def progress(self, unverified: int = 1) -> float:
        """The fraction of the search time that is used, keeping time for `unverified` levels."""
        margin = min(self.seconds * _MARGIN_FRACTION, _MAX_MARGIN_SECONDS)
        verifying = self._verify_seconds * unverified * _VERIFY_SAFETY_FACTOR
        verifying = min(verifying, self.seconds * _MAX_VERIFY_FRACTION)
        return self.elapsed / (self.seconds - margin - verifying)

    def run_workers(self, work: Callable[["GeneratorWorker"], None]) -> None:
        """Call `work` with a new worker on each core, or on one core for a pure Python annealer."""

        def run_worker(_: int, control: Control) -> None:
            annealer = self.generator.annealer(self.spec, self._sample)
            if self.spec.must_use:
                annealer = MustUseAnnealer(annealer, self.puzzle, self.spec.must_use)
            rooms = RoomConnector(self.puzzle, self.spec.free_cells, control)
            work(GeneratorWorker(annealer, rooms, control))

        threads = pool.CORES if self.generator.compiled else 1
        pool.run_parallel(run_worker, threads, self.control, on_done=lambda _: None)

    def connect_rooms(
        self,
        worker: "GeneratorWorker",
        level: Candidate,
        target: LengthTarget,
        *,
        doors: bool = True,
    ) -> Candidate:
        """Connect a level's rooms as far as time allows, without taking it further from `target`.

        If not `doors`, only fill its empty rooms with walls.
        """
        control = _DeadlineControl(worker.control, self._started + self.seconds)

        def evaluate(board: Board) -> Candidate | None:
            control.check()
            result = self.puzzle.solve_board(board, SubControl(control, _MAX_POSITIONS))
            new = Candidate(board, result.proved_length or 0)
            is_no_worse = new.length and target.distance(new) <= target.distance(level)
            return new if is_no_worse and worker.accepts(new) else None

        filled = level._replace(board=worker.rooms.fill_empty(level.board))
        if filled != level and not worker.accepts(filled):
            return level  # in this kind, even a sealed, empty room can affect the answer
        with suppress(_Timeout):
            return worker.rooms.connect(filled, evaluate) if doors else filled
        return filled

    def verify(self, candidate: Candidate, control: Control) -> bool:
        """Check a level against the pure Python rules. Returns False if time runs out first.

        Raises RuntimeError if they disagree with the annealer or the compiled search.
        """
        started = monotonic()
        with suppress(_Timeout):
            self._verify(candidate, _DeadlineControl(control, self._started + self.seconds))
            self._verify_seconds = monotonic() - started
            return True
        return False

    def _verify(self, candidate: Candidate, control: Control) -> None:
        board = candidate.board
        result = self.puzzle.solve(board, self.puzzle.start(board), control)
        in_python = self.generator.solve_in_python(board, result, control) or result
        wins = _is_solution(self.puzzle, board, result.moves or "", control)
        if not wins or in_python != result or result.length != candidate.length:
            raise RuntimeError(f"the plain rules do not give {candidate.length} for\n{board}")

    def report_levels(self, get_levels: Callable[[], tuple[Candidate, ...]]) -> None:
        """Pass changed levels to `on_found`, if a report is due. Slow reports come less often."""
        if monotonic() < self._report_due or not self._report_lock.acquire(blocking=False):
            return
        try:
            started, candidates = monotonic(), get_levels()
            if candidates != self._reported:
                self._reported = candidates
                self._on_found(candidates)
            now = monotonic()
            self._report_due = now + max(_SECONDS_BETWEEN_REPORTS, 4 * (now - started))
        finally:
            self._report_lock.release()


class GeneratorWorker:
    """The annealer, room connector and control of one thread."""

    def __init__(self, annealer: Annealer, rooms: RoomConnector, control: Control) -> None:
        self._annealer, self.rooms, self.control = annealer, rooms, control

    def anneal(
        self,
        board: Board,
        target: LengthTarget,
        temperature: float,
        random: Random,
        warm_up: int = 0,
    ) -> AnnealResult:
        """Anneal for one batch, with a seed drawn from `random`."""
        self.control.check()
        batch = AnnealBatch(board, target, temperature, random.getrandbits(_SEED_BITS), warm_up)
        return self._annealer.run(batch, SubControl(self.control, None))

    def accepts(self, level: Candidate) -> bool:
        """Whether a level has the length that it claims, and meets the options."""
        target = LengthTarget(level.length, level.length, level.length)
        batch = AnnealBatch(level.board, target, temperature=1, seed=0, warm_up=0)
        return self._annealer.run(batch, SubControl(self.control, None)).best == level


def _is_solution(puzzle: AnyPuzzle, board: Board, moves: str, control: Control) -> bool:
    """Whether `moves` win. Unlike a trace it keeps no frames, which are slow for a long hunt."""
    state, played = puzzle.start(board), 0
    for step in puzzle.steps(board, state, moves):
        control.check()
        state, played = step.state, played + 1
    return played == len(moves) and puzzle.ending(board, state) is Ending.WON


class _Timeout(Exception):
    """The time limit passed while a level was being verified or connected."""


class _DeadlineControl(SubControl):
    """For pure Python work: it yields the GIL often, and raises _Timeout at a deadline."""

    def __init__(self, parent: Control, deadline: float) -> None:
        super().__init__(parent, None)
        self._deadline = deadline
        self._yield_due = monotonic()

    def check(self) -> None:
        super().check()
        if (now := monotonic()) > self._deadline:
            raise _Timeout
        if now > self._yield_due:
            sleep(0)
            self._yield_due = monotonic() + _SECONDS_BETWEEN_GIL_YIELDS
