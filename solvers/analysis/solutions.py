"""Finds out whether a level has only one shortest solution."""

from solvers.base.board import Board
from solvers.base.control import Control, SubControl
from solvers.base.results import Result
from solvers.puzzle.puzzle import AnyPuzzle

_BUDGET_GROWTH = 4


def is_unique(puzzle: AnyPuzzle, board: Board, result: Result, control: Control) -> bool:
    """Whether `result` is the board's only shortest solution.

    The positions that its search held are budget enough, unless that search skipped some.
    """
    from solvers.analysis import graph_analysis

    if not (puzzle.has_graph and result.proved_length):
        return False
    budget, most = result.positions, puzzle.budget(board, puzzle.start(board), control)
    while True:
        graph = puzzle.explore(board, SubControl(control, budget))
        if (best := graph_analysis.find_shortest(graph, control)) or budget >= most:
            return best is not None and best.count == 1
        budget = min(budget * _BUDGET_GROWTH, most)
