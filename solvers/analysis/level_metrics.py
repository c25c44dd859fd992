"""Computes the metrics of a level that `tiltfin report` and the Pack tab show."""

from dataclasses import replace
from typing import TYPE_CHECKING, NamedTuple

from solvers.analysis.roles import find_roles, may_be_idle
from solvers.base.board import Board
from solvers.base.control import Control
from solvers.base.messages import Message
from solvers.puzzle.graph import Graph
from solvers.puzzle.metrics import OUT_OF_BUDGET, LevelMetrics
from solvers.puzzle.puzzle import AnyPuzzle

if TYPE_CHECKING:  # NumPy is slow to import
    from solvers.runtime.arrays import I32

_OUT_OF_MEMORY = Message("The memory ran out.")


class WinnableGraph(NamedTuple):
    """A complete graph in a form that pickles, with each position's moves to a win."""

    letters: str
    edges: "I32"
    moves_to_win: "I32"


def compute_metrics(
    puzzle: AnyPuzzle, board: Board, graph_only: bool, control: Control
) -> tuple[LevelMetrics, WinnableGraph | None]:
    """All metrics of any board but its difficulty, and what `add_difficulty` needs for that.

    Move limits play no part.
    """
    if puzzle.problems(board):
        return LevelMetrics(why_missing=Message("The level is not playable yet.")), None
    if not puzzle.has_graph:
        why = Message("{kind} has no map of positions to measure.", kind=puzzle.title)
        return LevelMetrics(why_missing=why), None
    if puzzle.ending(board, puzzle.start(board)):
        return LevelMetrics(why_missing=Message("The game is over before the first move.")), None
    try:
        metrics, length, winnable = _graph_metrics(puzzle, board, control)
        if length is None or graph_only:
            return metrics, winnable
        roles = find_roles(puzzle, board, length, control)
        if unknown := [cell for cell, role in roles.items() if role is None]:
            metrics = replace(metrics, why_missing=OUT_OF_BUDGET)
            if may_be_idle(puzzle, board, length, unknown, control):
                return metrics, winnable
    except MemoryError:
        return LevelMetrics(why_missing=_OUT_OF_MEMORY), None
    return replace(metrics, roles=tuple(roles.items())), winnable


def add_difficulty(metrics: LevelMetrics, level: WinnableGraph, control: Control) -> LevelMetrics:
    """Complete the metrics with the estimated difficulty.

    This is a step of its own because it needs the kernels, which the child processes that run
    designers' kinds do not load.
    """
    from solvers.analysis.difficulty import estimate_difficulty

    graph = Graph(level.letters, level.edges.data, complete=True)
    try:
        estimate = estimate_difficulty(graph, level.moves_to_win, control)
    except MemoryError:
        return replace(metrics, why_missing=_OUT_OF_MEMORY)
    if estimate is None:
        return replace(metrics, why_missing=OUT_OF_BUDGET)
    return replace(metrics, difficulty=estimate)


def _graph_metrics(
    puzzle: AnyPuzzle, board: Board, control: Control
) -> tuple[LevelMetrics, int | None, WinnableGraph | None]:
    """The counts that the graph gives, the fewest moves if they are known, and the graph."""
    import numpy as np

    from solvers.analysis import graph_analysis

    graph = puzzle.explore(board, control)
    best = graph_analysis.find_shortest(graph, control)
    solutions = best.count if best and not best.capped else None
    if not graph.complete:
        length = best.length if best else puzzle.solve_board(board, control).proved_length
        return LevelMetrics(solutions=solutions, why_missing=OUT_OF_BUDGET), length, None
    if best is None:
        why = Message("There is no way to win from any position.")
        return LevelMetrics(graph.positions, graph.positions, 0, why_missing=why), None, None
    moves_to_win = graph_analysis.compute_moves_to_win(graph, control)
    metrics = LevelMetrics(graph.positions, int((moves_to_win == 0).sum()), solutions)
    if best.capped:
        metrics = replace(metrics, why_missing=Message("There are too many solutions to count."))
    edges = np.frombuffer(graph.edges, np.int32)
    return metrics, best.length, WinnableGraph(graph.letters, edges, moves_to_win)
