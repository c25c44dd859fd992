"""The interface of a game's rules: a start, a step for each move, and an ending."""

from abc import ABC, abstractmethod
from collections.abc import Iterator
from enum import Enum, auto
from itertools import pairwise
from typing import Generic, NamedTuple, TypeVar

from solvers.base.board import Board, Cell
from solvers.base.moves import DIRECTIONS, Move, MoveAlphabet

State = TypeVar("State")


class Movement(NamedTuple):
    """How one piece moves during one move. A piece that `leaves` is off the board afterwards.

    It goes straight from `start` to `end`, or else by way of the cells in `via`.
    """

    start: Cell
    end: Cell
    leaves: bool = False
    via: tuple[Cell, ...] = ()

    @property
    def points(self) -> tuple[Cell, ...]:
        """The start, the cells in `via` and the end, in order."""
        return self.start, *self.via, self.end

    def cells(self) -> list[Cell]:
        """Every cell that the piece touches, in reading order.

        Between two points that share no row or column it jumps, and touches only those two.
        """
        if self.via:
            return sorted(
                {cell for ends in pairwise(self.points) for cell in Movement(*ends).cells()}
            )
        (top, left), (bottom, right) = sorted((self.start, self.end))
        if top != bottom and left != right:
            return [(top, left), (bottom, right)]
        return [
            (row, column) for row in range(top, bottom + 1) for column in range(left, right + 1)
        ]


class Step(NamedTuple, Generic[State]):
    """The result of one move: the new state, and what a player sees happen.

    `cleared` cells lose the tile that lay there. `changed` pairs a cell with the symbol of its new
    ground, or of the piece that is there from now on.

    A *waypoint* is a move that does more than walk, such as a tilt, a meal or a push. Only a
    waypoint can end the game. In a *push*, a primary piece steps into another and moves it on.
    """

    state: State
    movements: tuple[Movement, ...]
    cleared: tuple[Cell, ...] = ()
    is_waypoint: bool = True
    changed: tuple[tuple[Cell, str], ...] = ()
    is_push: bool = False


class Ending(Enum):
    WON = auto()
    LOST = auto()


class Rules(ABC, Generic[State]):
    """The rules of a game. A state is small, hashable and immutable. The board is playable."""

    alphabet: MoveAlphabet = DIRECTIONS
    ending_is_slow: bool = False
    """Set this to have `ending` called once for a whole run, and not after each move. `step` must
    then be safe to call after the game has ended, and make no waypoint there.
    """

    @property
    def letters(self) -> str:
        """The letters of the alphabet, in order."""
        return "".join(self.alphabet)

    @abstractmethod
    def start(self, board: Board) -> State:
        """The state before the first move."""

    @abstractmethod
    def step(self, board: Board, state: State, move: Move) -> Step[State] | None:
        """Make one move in a game that has not ended. None if the move cannot be made here."""

    @abstractmethod
    def ending(self, board: Board, state: State) -> Ending | None:
        """How the game has ended, or None while it goes on."""

    def check_search_size(self, origin: State, positions: int) -> None:
        """A search from `origin` calls this as it grows. Rules may raise to abandon the search."""
        return

    def steps(self, board: Board, state: State, moves: str) -> Iterator[Step[State]]:
        """Play `moves`, until one cannot be made or the game ends."""
        for letter in moves:
            if letter not in self.alphabet or (
                not self.ending_is_slow and self.ending(board, state)
            ):
                return
            if (step := self.step(board, state, self.alphabet[letter])) is None:
                return
            yield step
            state = step.state
