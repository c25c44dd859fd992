"""The interface that a kind implements to generate its levels by simulated annealing."""

from abc import ABC, abstractmethod
from collections.abc import Mapping
from dataclasses import dataclass
from random import Random
from typing import NamedTuple

from solvers.base.board import Board, Cell
from solvers.base.control import Control
from solvers.base.messages import InputError, Message
from solvers.base.results import Result
from solvers.puzzle.tiles import Tile

UNBOUNDED_LENGTH = 1 << 30
"""More than any level's length."""


@dataclass(frozen=True)
class GeneratorOption:
    """A number or a switch that users can set. `key` is also its flag on the command line."""

    key: str
    title: Message
    default: int
    minimum: int
    maximum: int
    is_switch: bool = False
    is_count: bool = True
    """Whether it counts things on the board. A level to start from overrides such options."""

    @property
    def applies_to_start_level(self) -> bool:
        return self.is_switch or not self.is_count


class Candidate(NamedTuple):
    """A generated board, and the length of its answer."""

    board: Board
    length: int


class LengthTarget(NamedTuple):
    """The lengths that are wanted. A search aims at `preferred`, and accepts the whole range."""

    minimum: int
    preferred: int
    maximum: int

    def distance(self, candidate: Candidate) -> int:
        """How far a candidate's length is outside the range, or 0."""
        return max(self.minimum - candidate.length, candidate.length - self.maximum, 0)

    def rank(self, candidate: Candidate) -> tuple[int, int]:
        """A sort key that puts the best candidate first."""
        return self.distance(candidate), abs(candidate.length - self.preferred)


@dataclass(frozen=True)
class GeneratorSpec:
    """A request for levels, in the form that a kind's generator needs.

    `base` is the level to start from, or if `is_blank` a board with nothing but any wall ring. Only
    its `free_cells` may change. `options` has a value for every option. `must_use` has the
    tiles of each name that the levels must use.
    """

    base: Board
    is_blank: bool
    free_cells: tuple[Cell, ...]
    options: Mapping[str, int]
    must_use: tuple[tuple[Tile, ...], ...] = ()

    def check_space(self, pieces: int) -> None:
        """Raise InputError if so many pieces do not fit in the free cells."""
        if pieces > len(self.free_cells):
            raise InputError(
                Message(
                    "there is no room for {pieces} {pieces:piece|pieces} in {n} free "
                    "{n:cell|cells}",
                    pieces=pieces,
                    n=len(self.free_cells),
                )
            )


class AnnealBatch(NamedTuple):
    """A few milliseconds of annealing to do, starting from `board`.

    No board counts as the best before `warm_up` edits have been tried.
    """

    board: Board
    target: LengthTarget
    temperature: float
    seed: int
    warm_up: int


class AnnealResult(NamedTuple):
    """The outcome of a batch: the last board, and the best one seen.

    The length of `last` is 0 if it has no solution or is not what the options ask for.
    """

    last: Candidate
    best: Candidate | None


class Annealer(ABC):
    """Improves a board by random edits. It owns scratch memory, so each thread has its own."""

    @abstractmethod
    def run(self, batch: AnnealBatch, control: Control) -> AnnealResult:
        """Anneal for a fixed amount of work, or until the preferred length is reached.

        The result depends only on the batch.
        """


class Generator(ABC):
    """Makes the initial boards of one kind, and the annealers that improve them."""

    options: tuple[GeneratorOption, ...] = ()
    temperatures: tuple[float, float]
    """The first and the last. An edit may shorten a level by about this times √length."""
    compiled = True
    """Whether its annealers are kernels. Those are waited for, and then run on all cores."""

    @abstractmethod
    def initial_board(self, spec: GeneratorSpec, target: LengthTarget, random: Random) -> Board:
        """A board to start from, playable if one was found. Raises InputError if none can fit."""

    def easy_initial_board(
        self, spec: GeneratorSpec, target: LengthTarget, random: Random
    ) -> Board:
        """A board that is likely to have a solution, for when a search has found none."""
        return self.initial_board(spec, target, random)

    @abstractmethod
    def annealer(self, spec: GeneratorSpec, initial: Board) -> Annealer:
        """An annealer for boards that have the same pieces as `initial`."""

    def solve_in_python(self, board: Board, compiled: Result, control: Control) -> Result | None:
        """Solve a board in pure Python to check the compiled result. None if that is slow."""
        return None

    def temperature_at(self, progress: float) -> float:
        """The temperature at a point of the run, from 0 to 1.

        It falls late, because long levels are found while it is high, and only refined as it falls.
        """
        first, last = self.temperatures
        return first + (last - first) * progress**3
