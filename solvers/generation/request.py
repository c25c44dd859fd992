"""The input and the output of the level generator."""

from collections.abc import Mapping
from dataclasses import dataclass, field

from solvers.base.board import Board
from solvers.base.messages import Message
from solvers.puzzle.generator import Candidate
from solvers.puzzle.reshape import Region


@dataclass(frozen=True)
class GeneratorRequest:
    """A request for `count` levels. `lengths` is an inclusive range, or None for the hardest.

    A `start` board decides the size and the pieces, and need not be playable yet. Its cells in
    `fixed` never change, nor does a wall ring. No level can be won without any of the tiles that
    `must_use` names, and one of each is added if the options or the start board have none.
    """

    height: int
    width: int
    lengths: tuple[int, int] | None
    count: int = 1
    seconds: float = 20.0
    seed: int | None = None
    options: Mapping[str, int] = field(default_factory=dict)
    start: Board | None = None
    fixed: Region | None = None
    must_use: tuple[str, ...] = ()


@dataclass(frozen=True)
class GeneratedLevels:
    """The levels that were found: shortest first for a range, longest first for the hardest.

    `shortfall` says how they fall short of the request. If no level is in range, the only candidate
    is the nearest one.
    """

    candidates: tuple[Candidate, ...]
    shortfall: Message | None
    seed: int
