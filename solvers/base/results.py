"""The result of solving a board."""

from collections.abc import Callable
from dataclasses import dataclass, field, replace
from enum import StrEnum

from solvers.base.board import Cell
from solvers.base.messages import Message


class Status(StrEnum):
    SOLVED = "solved"
    OVER_LIMIT = "over_limit"
    UNSOLVABLE = "unsolvable"
    GAVE_UP = "gave_up"
    INVALID = "invalid"


@dataclass(frozen=True)
class Problem:
    """Why a board is invalid, and the cells at fault."""

    code: str
    message: Message
    cells: tuple[Cell, ...] = ()


@dataclass(frozen=True)
class Result:
    """The answer for one board.

    After `gave_up`, no solution has `ruled_out` moves or fewer, and any `moves` are the shortest
    that the search found. `positions` is how many positions it held. `out_of_memory` says that
    memory ran out before the budget did. `reason` says why a board is unsolvable, if that was seen
    with no search.
    """

    status: Status
    moves: str | None = None
    problems: tuple[Problem, ...] = ()
    ruled_out: int | None = None
    positions: int = field(default=0, compare=False)
    out_of_memory: bool = False
    reason: Message | None = field(default=None, compare=False)

    @property
    def length(self) -> int | None:
        return None if self.moves is None else len(self.moves)

    @property
    def complete(self) -> bool:
        """Whether the search came to an end within its budget."""
        return self.status is not Status.GAVE_UP

    @property
    def is_unproved(self) -> bool:
        """Whether it has a solution, but there may be a shorter one."""
        return self.status is Status.GAVE_UP and self.moves is not None

    @property
    def proved_length(self) -> int | None:
        """The length, if it is proved to be the answer."""
        return None if self.is_unproved else self.length

    def with_known(self, moves: str | None) -> "Result":
        """This result, given moves that are known to win.

        After `gave_up` they are the best so far, unless the search found fewer.
        """
        if moves is None or self.status is not Status.GAVE_UP:
            return self
        is_beaten = self.moves is not None and len(self.moves) < len(moves)
        return self if is_beaten else replace(self, moves=moves)

    def with_limit(self, move_limit: int | None) -> "Result":
        """This result under a move limit: `solved` or `over_limit`, if it has a proved solution."""
        if self.moves is None or self.is_unproved:
            return self
        too_long = move_limit is not None and len(self.moves) > move_limit
        return replace(self, status=Status.OVER_LIMIT if too_long else Status.SOLVED)


OnImprovement = Callable[[Result], None]
"""A callback that gets the best solution so far, as an unproved result, during a search."""
