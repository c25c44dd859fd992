"""Finds out whether a level has only one shortest solution."""

from solvers.base.board import Board
from solvers.base.control import Control, SubControl
from solvers.base.results import Result
from solvers.puzzle.puzzle import AnyPuzzle


def is_unique(puzzle: AnyPuzzle, board: Board, result: Result, control: Control) -> bool:
    """Whether `result` is the board's only shortest solution.

    The positions that its search held include every shortest solution, so they are budget enough.
    """
    from solvers.analysis import graph_analysis

    if not (puzzle.has_graph and result.length):
        return False
    best = graph_analysis.find_shortest(
        puzzle.explore(board, SubControl(control, result.positions)), control
    )
    return best is not None and best.count == 1
