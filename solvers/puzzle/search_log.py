"""A breadth-first search, written down step by step so that it can be watched."""

from collections.abc import Iterable
from dataclasses import dataclass, replace
from typing import TYPE_CHECKING, NamedTuple

from solvers.base.board import Cell
from solvers.base.messages import Message
from solvers.puzzle.insight import LegendEntry, Mark, Route, Tone

if TYPE_CHECKING:  # a trace holds a puzzle, whose judge makes a log
    from solvers.puzzle.trace import Frame

MAX_STEPS = 20_000
"""A longer search is cut."""

# What becomes of a move that the search tries.
NOT_TRIED = LegendEntry(Tone.QUIET, "", Message("Not tried yet"))
BLOCKED = LegendEntry(Tone.QUIET, "–", Message("Blocked"))
NEW = LegendEntry(Tone.SPECIAL, "+", Message("Newly found"))
SEEN = LegendEntry(Tone.WARNING, "=", Message("Seen before"))
LOST = LegendEntry(Tone.BAD, "✕", Message("Lost"))
WON = LegendEntry(Tone.GOOD, "✓", Message("Won"))
# The two sides of the step at which a faulty search parts from the right one.
RIGHT_SEARCH = LegendEntry(Tone.GOOD, "✓", Message("The right search"))
FAULTY_SEARCH = LegendEntry(Tone.BAD, "✕", Message("Your program"))


class SearchNode(NamedTuple):
    """A position that a search meets, and the `lines` along which the pieces came there.

    A search over the cells of one position has a node for each `cell`.
    """

    frame: "Frame"
    depth: int
    lines: tuple[tuple[Cell, ...], ...] = ()
    cell: Cell | None = None
    is_goal: bool = False


class SearchBranch(NamedTuple):
    """A move that the search tries: its sign, such as an arrow, its outcome, and its node."""

    sign: str
    outcome: LegendEntry
    node: SearchNode | None = None

    @property
    def routes(self) -> tuple[Route, ...]:
        return tuple(Route(line, self.outcome.tone) for line in self._lines)

    @property
    def marks(self) -> tuple[Mark, ...]:
        return tuple(Mark(line[-1], self.outcome.tone, self.outcome.label) for line in self._lines)

    @property
    def _lines(self) -> tuple[tuple[Cell, ...], ...]:
        return self.node.lines if self.node else ()


class SearchStep(NamedTuple):
    """One moment of a search. `current`, `queue` and `visited` are indices of the log's nodes.

    `current` is the node being expanded. The `branches` that are `drawn` are shown on the board
    too, as are the `marks`.
    """

    current: int
    queue: range
    visited: range
    summary: tuple[Message, ...]
    branches: tuple[SearchBranch, ...] = ()
    drawn: tuple[SearchBranch, ...] = ()
    marks: tuple[Mark, ...] = ()


@dataclass(frozen=True, eq=False)
class SearchLog:
    """The nodes of a search in the order in which they were queued, and its steps.

    `waypoints` are the steps to jump between, from 0 on. `difference` is the first step at which
    a faulty search goes another way.
    """

    nodes: tuple[SearchNode, ...]
    steps: tuple[SearchStep, ...]
    waypoints: tuple[int, ...]
    waypoint_name: Message
    difference: int | None = None
    is_cut: bool = False

    def with_difference(
        self,
        index: int,
        summary: Iterable[Message],
        sides: tuple[SearchBranch, ...],
        marks: tuple[Mark, ...] = (),
    ) -> "SearchLog":
        """A copy in which one step shows what the right search and a faulty one do there."""
        step = self.steps[index]._replace(
            summary=tuple(summary), branches=sides, drawn=sides, marks=marks
        )
        steps = (*self.steps[:index], step, *self.steps[index + 1 :])
        return replace(self, steps=steps, difference=index)


def cut_notice(steps: int) -> Message:
    return Message("Only the first {n:,} steps are shown. The search goes on from here.", n=steps)
