"""The statistics of one level that `tiltfin report` and the Pack tab show."""

from dataclasses import dataclass
from enum import StrEnum

from solvers.base.board import Cell
from solvers.base.messages import Message

OUT_OF_BUDGET = Message("The search budget ran out.")


class PieceRole(StrEnum):
    """What a piece does for its level, by what happens without it."""

    REQUIRED = "required"  # the level is unsolvable
    SHORTCUT = "shortcut"  # it is longer
    OBSTACLE = "obstacle"  # it is shorter
    IDLE = "idle"  # it is as long


@dataclass(frozen=True)
class LevelMetrics:
    """A level's statistics. If one has no meaning or is not known, `why_missing` says why.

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
