"""Chooses between the plain search and the compiled one. Their answers are the same."""

from solvers.base.board import Board
from solvers.base.control import Control
from solvers.base.results import Result, Status
from solvers.kinds.marble import rules
from solvers.kinds.marble.compiled import budget as budgets
from solvers.kinds.marble.rules import Marbles
from solvers.runtime import loader


def solve(board: Board, state: Marbles, control: Control) -> Result:
    if rules.ending(state):
        return rules.search(board, state, 1, control)
    budget = control.max_positions or budgets.compiled(board, state)
    if not loader.ready():
        fits = min(budget, budgets.plain(state))
        result = loader.stand_in(lambda watch: rules.search(board, state, fits, watch), control)
        if result and (result.status is not Status.GAVE_UP or fits == budget):
            return result
        loader.wait(control)
    from solvers.kinds.marble.compiled import search

    return search.solve(board, state, budget, control)
