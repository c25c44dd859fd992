"""The statistics of one level that `tiltfin report` and the Pack tab show."""

from dataclasses import dataclass
from enum import StrEnum

from solvers.base.board import Cell
from solvers.base.messages import Message

OUT_OF_BUDGET = Message("The search budget ran out.")


class PieceRole(StrEnum):
    """Without a piece, its level is unsolvable, longer, shorter or as long, in this order."""

    REQUIRED = "required"
    SHORTCUT = "shortcut"
    OBSTACLE = "obstacle"
    IDLE = "idle"


@dataclass(frozen=True)
class LevelMetrics:
    """A field is None if it has no meaning or is not known, and `why_missing` says which.

    `hopeless` counts the positions from which there is no win, and `solutions` the shortest
    solutions. `roles` has the cell and the role of each piece and special tile whose removal leaves
    a playable level. A role is None if its search gave up, but only after it had ruled out `idle`.
    """

    positions: int | None = None
    hopeless: int | None = None
    solutions: int | None = None
    difficulty: float | None = None
    roles: tuple[tuple[Cell, PieceRole | None], ...] | None = None
    why_missing: Message | None = None

    @property
    def needless(self) -> tuple[Cell, ...] | None:
        """The cells of the idle pieces and special tiles."""
        if self.roles is None:
            return None
        return tuple(cell for cell, role in self.roles if role is PieceRole.IDLE)

    @property
    def incomplete(self) -> bool:
        """Whether the budget ran out, so that a larger one may give more."""
        return self.why_missing == OUT_OF_BUDGET

    @property
    def hopeless_share(self) -> float | None:
        return (
            self.hopeless / self.positions if self.positions and self.hopeless is not None else None
        )
