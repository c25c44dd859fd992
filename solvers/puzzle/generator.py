"""What a kind of puzzle offers so that levels of it can be generated."""

from abc import ABC, abstractmethod
from collections.abc import Mapping
from dataclasses import dataclass
from random import Random
from typing import NamedTuple

from solvers.base.board import Board, Cell
from solvers.base.control import Control
from solvers.base.messages import InputError, Message
from solvers.base.results import Result

ENDLESS = 1 << 30
"""More than any level's length."""


@dataclass(frozen=True)
class Option:
    """A number that a kind lets people choose. `key` is also its flag on the command line."""

    key: str
    title: Message
    default: int
    least: int
    most: int
    is_switch: bool = False
    is_count: bool = True
    """Whether the number counts things on the board, as a level to start from does for itself."""

    @property
    def applies_to_a_start(self) -> bool:
        return self.is_switch or not self.is_count


class Candidate(NamedTuple):
    board: Board
    length: int


class Goal(NamedTuple):
    """A search heads for `aim`, and any length from `least` to `most` will do."""

    least: int
    aim: int
    most: int

    def miss(self, candidate: Candidate) -> int:
        return max(self.least - candidate.length, candidate.length - self.most, 0)

    def rank(self, candidate: Candidate) -> tuple[int, int]:
        """The lower, the better."""
        return self.miss(candidate), abs(candidate.length - self.aim)


@dataclass(frozen=True)
class Brief:
    """An order as a kind sees it. Only the `free` cells of `base` may change.

    `base` is the level to start from, or if `is_blank` a board with nothing but its wall ring.
    `options` has a value for every option.
    """

    base: Board
    is_blank: bool
    free: tuple[Cell, ...]
    options: Mapping[str, int]

    def check_room(self, pieces: int) -> None:
        if pieces > len(self.free):
            raise InputError(
                Message(
                    "there is no room for {pieces} {pieces:piece|pieces} in {n} free "
                    "{n:cell|cells}",
                    pieces=pieces,
                    n=len(self.free),
                )
            )


class Stretch(NamedTuple):
    """A few milliseconds of annealing: where it ended, and the best level that it passed.

    The length of `last` is 0 if it has no solution or is not what the options ask for.
    """

    last: Candidate
    best: Candidate | None


class Annealer(ABC):
    """One thread's search, with its scratch space."""

    @abstractmethod
    def run(
        self, board: Board, goal: Goal, heat: float, seed: int, warm_up: int, control: Control
    ) -> Stretch:
        """Do a fixed amount of work, or less if the aim is hit. The arguments decide the result.

        No board counts as the best before `warm_up` edits have been tried.
        """


class Generator(ABC):
    """Makes drafts of one kind, and the annealers that improve them."""

    options: tuple[Option, ...] = ()
    heat: tuple[float, float]
    """At first and at last. An edit may lose about this many square roots of the length."""
    compiled = True
    """Whether its annealers are kernels, which are waited for, and run on all cores."""

    @abstractmethod
    def draft(self, brief: Brief, goal: Goal, random: Random) -> Board:
        """A valid board to start from. Raises InputError if the brief allows none."""

    def easy_draft(self, brief: Brief, goal: Goal, random: Random) -> Board:
        """A board that is likely to have a solution, for when a search has met none."""
        return self.draft(brief, goal, random)

    @abstractmethod
    def annealer(self, brief: Brief, draft: Board) -> Annealer:
        """For boards with the pieces of `draft`."""

    def solve_plainly(self, board: Board, compiled: Result, control: Control) -> Result | None:
        """The plain search's answer, unless the compiled one shows that it would be slow."""
        return None

    def heat_at(self, progress: float) -> float:
        """From 0 to 1. It falls late: long levels are met by roaming, and cooling finishes them."""
        first, last = self.heat
        return first + (last - first) * progress**3
