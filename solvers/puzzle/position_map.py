"""The data behind Map of Positions: a level's positions, in rows by their distance from a win."""

from collections.abc import Iterator
from dataclasses import dataclass
from enum import Enum, auto
from itertools import pairwise
from typing import TYPE_CHECKING, NamedTuple

from solvers.base.moves import ACTION_LETTER
from solvers.puzzle.graph import LOSS, NO_MOVE, WIN, moves_to_edge

if TYPE_CHECKING:  # NumPy is slow to import
    from solvers.runtime.arrays import I32, U8

__all__ = ["LOSS", "WIN", "MapRow", "PositionMap", "Trap"]


class Trap(Enum):
    """Why a move should be avoided."""

    LOSES = auto()
    DEAD_END = auto()
    """The game goes on, but can no longer be won."""


class MapRow(NamedTuple):
    """The positions that are the same number of moves from a win, from left to right.

    The solution passes at the index `middle`. In a row that is further from the win than the start
    is, that may be a half. `risky_count` positions are one move from a dead end.
    """

    positions: "I32"
    middle: float
    risky_count: int


@dataclass(frozen=True, eq=False)
class PositionMap:
    """The map of a level that can be won. `rows[0]` is one move from the win.

    The arrays are indexed by the position numbers of the level's complete graph.
    """

    letters: str
    edges: "I32"
    moves_to_win: "I32"
    """0 for a hopeless position, which is in no row."""
    parent_edges: "I32"
    """The edge that first reached each position."""
    is_risky: "U8"
    """Whether a position that can be won is one move from a dead end."""
    columns: "I32"
    """The index of each position in its row."""
    rows: tuple[MapRow, ...]
    solution: tuple[int, ...]
    """The positions of the first shortest one, from the start."""
    bottlenecks: frozenset[int]
    """The positions besides the start that every solution passes, however long."""
    first_dead_end: int | None
    best_successors: dict[int, int]
    """Where each position's first best move leads. Empty if there are too many to draw."""

    @property
    def is_summarised(self) -> bool:
        """Whether rows are drawn as bars, not dots. Risky positions are then at a row's ends."""
        return not self.best_successors

    @property
    def hopeless_count(self) -> int:
        return len(self.moves_to_win) - sum(len(row.positions) for row in self.rows)

    @property
    def risky_count(self) -> int:
        return sum(row.risky_count for row in self.rows)

    @property
    def action_steps(self) -> list[tuple[int, int]]:
        """The positions before and after each fifth move of the solution."""
        return [
            (before, after)
            for before, after in pairwise((*self.solution, WIN))
            if self.letters[self.successors(before).index(after)] == ACTION_LETTER
        ]

    def successors(self, position: int) -> list[int]:
        """Where each move leads: a position, or one of the graph's codes."""
        stride = len(self.letters)
        return list(self.edges[position * stride : (position + 1) * stride].tolist())

    def closer_successors(self, position: int) -> Iterator[int]:
        """Where the moves that get closer to a win lead, from a position that can be won."""
        left = int(self.moves_to_win[position])
        for target in self.successors(position):
            if target == WIN or (target >= 0 and 0 < self.moves_to_win[target] < left):
                yield target

    def moves_to(self, position: int) -> str:
        """The shortest way from the start to a position."""
        return moves_to_edge(int(self.parent_edges[position]), self.parent_edges, self.letters)

    def visited(self, moves: str) -> list[int]:
        """The positions that a run passes, from the start. The last may be WIN or LOSS."""
        positions = [0]
        for letter in moves:
            target = int(self.edges[positions[-1] * len(self.letters) + self.letters.index(letter)])
            if target == NO_MOVE:
                break
            positions.append(target)
            if target < 0:
                break
        return positions

    def traps(self, position: int) -> dict[str, Trap]:
        """The moves to avoid, by letter. Once the game is over or hopeless, there are none."""
        if position < 0 or not self.moves_to_win[position]:
            return {}
        return {
            letter: Trap.LOSES if target == LOSS else Trap.DEAD_END
            for letter, target in zip(self.letters, self.successors(position), strict=True)
            if target == LOSS or (target >= 0 and not self.moves_to_win[target])
        }
