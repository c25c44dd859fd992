"""Levels and packs, as immutable values."""

import itertools
from dataclasses import KW_ONLY, dataclass, field, replace

from solvers import Board
from solvers.kinds import puzzle_for
from solvers.puzzle import AnyPuzzle

_ids = itertools.count(1)


@dataclass(frozen=True)
class Level:
    """One board with its name and terms. Change it with `dataclasses.replace`, which keeps the id.

    `expect` is a length, "unsolvable" or "over_limit". `intended` is the designer's own solution.
    """

    name: str
    kind: str
    board: Board
    _: KW_ONLY
    move_limit: int | None = None
    expect: int | str | None = None
    intended: str | None = None
    notes: str = ""
    id: int = field(default_factory=_ids.__next__, compare=False, repr=False)

    @property
    def puzzle(self) -> AnyPuzzle:
        return puzzle_for(self.kind)

    def duplicate(self) -> "Level":
        """An equal level with an id of its own."""
        return replace(self, id=next(_ids))


@dataclass(frozen=True)
class Pack:
    levels: tuple[Level, ...] = ()
    _: KW_ONLY
    title: str = ""
    author: str = ""
