"""The types of an insight: an analysis of a level, whose report the editor draws on the board."""

from collections.abc import Callable, Mapping, Sequence
from dataclasses import dataclass
from enum import Enum, auto
from functools import cached_property
from typing import Any, NamedTuple

from solvers.base.board import Board, Cell
from solvers.base.control import Control
from solvers.base.messages import Message, cells_named_in
from solvers.base.results import Result
from solvers.puzzle.position_map import PositionMap, Trap


class Tone(Enum):
    """What a mark means, such as good or bad. The code that draws it picks the colour."""

    GOOD = auto()
    INFO = auto()
    WARNING = auto()
    BAD = auto()
    SPECIAL = auto()
    QUIET = auto()


class Mark(NamedTuple):
    """A tint on a cell, with a short label that needs no translation, such as `+3`."""

    cell: Cell
    tone: Tone
    label: str = ""
    heat: float | None = None
    """For a cell of a heat map: how strongly it is filled, from 0 to 1."""


STAR, CROSS = "★", "✕"
"""How a label starts on a heat map's best cell, and on a cell where players gave up."""


class Route(NamedTuple):
    """An arrow through cells."""

    cells: tuple[Cell, ...]
    tone: Tone


class LegendEntry(NamedTuple):
    """Explains the marks that have this tone and label."""

    tone: Tone
    label: str
    meaning: Message


def marks_of(entries: Mapping[Cell, LegendEntry]) -> tuple[Mark, ...]:
    return tuple(Mark(cell, entry.tone, entry.label) for cell, entry in entries.items())


UNKNOWN = LegendEntry(Tone.INFO, "?", Message("Unknown: the search gave up"))
TRAP_LEGEND = {
    Trap.LOSES: LegendEntry(Tone.BAD, "✕", Message("Loses at once")),
    Trap.DEAD_END: LegendEntry(Tone.WARNING, "!", Message("Leads to a dead end")),
}
POSITION_MAP = "positions"
"""The key of the insight that is the map of positions."""
WHAT_MATTERS = "what_matters"
"""The key of the insight that marks the role of each piece."""


class InsightInput(NamedTuple):
    """The parts of a level that an insight needs."""

    board: Board
    move_limit: int | None = None
    intended: str | None = None
    answer: Result | None = None
    """The answer that is on the board, if the caller has one, for an insight that draws it too."""
    must_use: Sequence[str] = ()


class SuggestedEdit(NamedTuple):
    """A change that the user can apply: its name, the board that it gives, and its side effects."""

    title: Message
    board: Board
    warnings: tuple[Message, ...] = ()
    confirmation: Message | None = None
    """What to tell the user once it is made."""


MAX_EDITS = 30
"""How many of a report's edits the editor offers."""


class RunPair(NamedTuple):
    """Two runs to replay side by side, the worse first. They agree for `diverge_at` moves.

    That is None if they never differ.
    """

    runs: tuple[str, str]
    titles: tuple[Message, Message]
    diverge_at: int | None


@dataclass(frozen=True)
class Report:
    """The result of an insight: sentences, marks and arrows for the board, and suggested edits.

    `runs` are move lists to step through, and may be computed lazily. The report is `incomplete` if
    a search ran out of budget.
    """

    summary: tuple[Message, ...] = ()
    marks: tuple[Mark, ...] = ()
    routes: tuple[Route, ...] = ()
    legend: tuple[LegendEntry, ...] = ()
    edits: tuple[SuggestedEdit, ...] = ()
    runs: Sequence[str] = ()
    incomplete: bool = False
    run_pair: RunPair | None = None
    position_map: PositionMap | None = None
    """If there is one, the board also shows the traps of the position that it is in."""
    untried: tuple[Mark, ...] = ()
    """In a partial report, a mark for each cell that has no result yet."""

    @cached_property
    def all_marks(self) -> tuple[Mark, ...]:
        return self.marks + self.untried

    @cached_property
    def named_cells(self) -> tuple[Cell, ...]:
        """The cells that the summary names, except the starred one, which stands out already."""
        cells = [cell for sentence in self.summary for cell in cells_named_in(sentence)]
        starred = {mark.cell for mark in self.marks if mark.label.startswith(STAR)} if cells else ()
        return tuple(cell for cell in cells if cell not in starred)


OnReport = Callable[[Report], None]


@dataclass(frozen=True)
class Insight:
    """One question about a playable board.

    `run` takes the puzzle, the level, a control, and a callback for any partial reports.
    """

    key: str
    title: Message
    question: Message
    run: Callable[[Any, InsightInput, Control, OnReport], Report]
    explains_unsolvable: bool = False
    """Whether this is the one to offer when a level turns out to be unsolvable."""
    compares_runs: bool = False
    """Whether its report has a `run_pair`, unless the two runs are as good."""
