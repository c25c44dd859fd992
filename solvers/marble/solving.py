"""Chooses between the plain search and the compiled one. Their answers are the same."""

from solvers import engine
from solvers.board import Board
from solvers.control import Control
from solvers.marble import budget as budgets
from solvers.marble import rules
from solvers.marble.rules import Marbles
from solvers.results import Result, Status


def solve(board: Board, state: Marbles, control: Control) -> Result:
    if rules.ending(state):
        return rules.search(board, state, 1, control)
    budget = control.max_positions or budgets.compiled(board, state)
    if not engine.ready():
        fits = min(budget, budgets.plain(state))
        result = engine.stand_in(lambda watch: rules.search(board, state, fits, watch), control)
        if result and (result.status is not Status.GAVE_UP or fits == budget):
            return result
        engine.wait(control)
    from solvers.marble import search

    return search.solve(board, state, budget, control)
