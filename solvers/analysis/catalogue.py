"""Lists a kind's insights: those that every kind with a graph gets, and its own."""

from collections.abc import Iterator

from solvers.analysis.position_map_insights import show_map
from solvers.analysis.repairs import explain_reach
from solvers.analysis.what_matters import find_what_matters
from solvers.base.messages import Message
from solvers.puzzle.insight import POSITION_MAP, WHAT_MATTERS, Insight
from solvers.puzzle.puzzle import AnyPuzzle


def insights_of(puzzle: AnyPuzzle) -> dict[str, Insight]:
    """All the insights of a kind, by key."""
    common = _graph_insights(puzzle) if puzzle.has_graph else ()
    return {insight.key: insight for insight in (*common, *puzzle.insights)}


def _graph_insights(puzzle: AnyPuzzle) -> Iterator[Insight]:
    yield Insight(
        POSITION_MAP,
        Message("Map of Positions"),
        Message("How many solutions are there, and where are the traps and dead ends?"),
        show_map,
    )
    yield Insight(
        WHAT_MATTERS,
        Message("What Matters"),
        Message("What does each piece do? Point at one to see the solution without it."),
        find_what_matters,
    )
    yield Insight(
        "reach",
        Message("Reach and Repairs"),
        Message(
            "Where can {who} get to, and what would make an unsolvable level solvable?",
            who=puzzle.wording.primary_pieces,
        ),
        explain_reach,
        explains_unsolvable=True,
    )
