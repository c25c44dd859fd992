"""The map of a level that can be won: its positions in rows, by their moves to go."""

from collections.abc import Iterator
from dataclasses import dataclass
from enum import Enum, auto
from typing import TYPE_CHECKING, NamedTuple

from solvers.base.board import LETTERS, MOVES
from solvers.puzzle.graph import LOSS, NO_MOVE, WIN, moves_along

if TYPE_CHECKING:  # NumPy is slow to import
    from solvers.runtime.arrays import I32, U8

__all__ = ["LOSS", "WIN", "PositionMap", "Row", "Trap"]


class Trap(Enum):
    LOSES = auto()
    DEAD_END = auto()
    """The game goes on, but can no longer be won."""


class Row(NamedTuple):
    """The positions with some number of moves to go, from left to right.

    The solution passes at the index `middle`, which in a row above the start may be a half.
    """

    positions: "I32"
    middle: float
    brinks: int


@dataclass(frozen=True, eq=False)
class PositionMap:
    """The arrays go by a whole graph's numbers. `rows[0]` is one move from the win."""

    edges: "I32"
    to_go: "I32"
    """0 for a hopeless position, which is in no row."""
    arrivals: "I32"
    """The edge that first reached each position."""
    on_brink: "U8"
    """Whether a position that can be won is one move from a dead end."""
    columns: "I32"
    """The index of each position in its row."""
    rows: tuple[Row, ...]
    solution: tuple[int, ...]
    """The positions of the first shortest one, from the start."""
    narrows: frozenset[int]
    """The positions besides the start that every solution passes, however long."""
    first_dead_end: int | None
    branches: dict[int, int]
    """Where each position's first best move leads, unless there are too many to draw."""

    @property
    def in_bulk(self) -> bool:
        """Whether only the bulk of a row can be drawn. Then it has its brinks at its two ends."""
        return not self.branches

    @property
    def hopeless(self) -> int:
        return len(self.to_go) - sum(len(row.positions) for row in self.rows)

    @property
    def brinks(self) -> int:
        return sum(row.brinks for row in self.rows)

    def ends(self, position: int) -> list[int]:
        """Where each move leads."""
        return list(self.edges[position * MOVES : (position + 1) * MOVES].tolist())

    def closer(self, position: int) -> Iterator[int]:
        """Where the best moves lead, from a position that can be won."""
        left = int(self.to_go[position])
        for end in self.ends(position):
            if end == WIN or (end >= 0 and 0 < self.to_go[end] < left):
                yield end

    def moves_to(self, position: int) -> str:
        return moves_along(int(self.arrivals[position]), self.arrivals)

    def visited(self, moves: str) -> list[int]:
        """The start, and where each move of a run leads: a position, or at last WIN or LOSS."""
        positions = [0]
        for letter in moves:
            end = int(self.edges[positions[-1] * MOVES + LETTERS.index(letter)])
            if end == NO_MOVE:
                break
            positions.append(end)
            if end < 0:
                break
        return positions

    def traps(self, position: int) -> dict[str, Trap]:
        """By the letter of the move. Once the game is over or hopeless, nothing is a trap."""
        if position < 0 or not self.to_go[position]:
            return {}
        return {
            letter: Trap.LOSES if end == LOSS else Trap.DEAD_END
            for letter, end in zip(LETTERS, self.ends(position), strict=True)
            if end == LOSS or (end >= 0 and not self.to_go[end])
        }
