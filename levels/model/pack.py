"""Levels and packs, as immutable values."""

import hashlib
import itertools
from collections.abc import Sequence
from dataclasses import KW_ONLY, dataclass, field, replace
from typing import Protocol

from levels.model.missing_kind import MissingKind, puzzle_or_placeholder
from solvers import Board
from solvers.kinds import KINDS
from solvers.puzzle.insight import InsightInput
from solvers.puzzle.puzzle import AnyPuzzle

_ids = itertools.count(1)


class LevelOrigin(Protocol):
    """What a format keeps with a level that it has read. Only that format knows the rest of it."""

    line: int


@dataclass(frozen=True)
class Level:
    """A board with its name and fields. Change it with `dataclasses.replace`, which keeps its id.

    `expect` is a length, "unsolvable" or "over_limit". `intended` is the designer's own solution.
    A player sees `intro` from the start, `notes` with a hint and after a win, and `private` never.
    `must_use` names the tiles without which it must not be winnable. `chapter` is the title of a
    chapter that starts here. A `spare` level is kept and solved, but players never see it.
    """

    name: str
    kind: str
    board: Board
    _: KW_ONLY
    move_limit: int | None = None
    expect: int | str | None = None
    intended: str | None = None
    intro: str = ""
    notes: str = ""
    private: str = ""
    must_use: Sequence[str] = ()
    chapter: str = ""
    spare: bool = False
    id: int = field(default_factory=_ids.__next__, compare=False, repr=False)
    _source: LevelOrigin | None = field(default=None, compare=False, repr=False)

    def __post_init__(self) -> None:
        names = (self.must_use,) if isinstance(self.must_use, str) else tuple(self.must_use)
        object.__setattr__(self, "must_use", names)

    @property
    def puzzle(self) -> AnyPuzzle:
        """The object for its kind, or a placeholder if that is missing or lacks its symbols."""
        return puzzle_or_placeholder(self.kind, self.board)

    @property
    def has_kind(self) -> bool:
        return self.kind in KINDS

    @property
    def has_rules(self) -> bool:
        """Whether its kind is loaded and knows its symbols. If not, `solvers.api` refuses it."""
        return not isinstance(self.puzzle, MissingKind)

    @property
    def insight_input(self) -> InsightInput:
        """The fields that an insight is computed from."""
        return InsightInput(self.board, self.move_limit, self.intended, must_use=self.must_use)

    @property
    def fingerprint(self) -> str:
        """A hash of its kind, move limit and board. Players' records are stored under it."""
        puzzle = f"{self.kind}\n{self.move_limit}\n{self.board}"
        return hashlib.sha256(puzzle.encode()).hexdigest()[:24]

    @property
    def line(self) -> int | None:
        """The line on which it began in the YAML file that it was loaded from."""
        return self._source.line if self._source else None

    def duplicate(self) -> "Level":
        """An equal level with an id of its own."""
        return replace(self, id=next(_ids))


@dataclass(frozen=True)
class Pack:
    """Levels in order. `dataclasses.replace` keeps the comments and layout of a loaded pack."""

    levels: tuple[Level, ...] = ()
    _: KW_ONLY
    title: str = ""
    author: str = ""
    _source: object = field(default=None, compare=False, repr=False)
    """What the YAML format keeps of the pack's file."""

    def __post_init__(self) -> None:
        object.__setattr__(self, "levels", tuple(self.levels))


def default_name(number: int) -> str:
    """The name of a level that has none, by its place from 1."""
    return f"Level {number}"


def is_default_name(name: str) -> bool:
    return name.startswith("Level ") and name.removeprefix("Level ").isdigit()
