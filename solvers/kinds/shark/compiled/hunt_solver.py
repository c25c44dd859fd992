"""Solves both shark kinds: in pure Python until the kernels are ready, and then with them."""

from functools import partial

from solvers.base.board import Board
from solvers.base.control import Control
from solvers.base.results import OnImprovement, Result, Status
from solvers.kinds.shark import rules
from solvers.kinds.shark.rules import SharkState
from solvers.runtime import loader

DEFAULT_BUDGET = 5_000_000
"""In positions. It lasts a few seconds on a sea whose fastest hunt cannot be proved."""


def solve_greedy(board: Board, state: SharkState, control: Control) -> Result:
    """Find the hunt of the greedy rule."""
    if result := loader.run_until_ready(partial(rules.greedy_hunt, board, state), control):
        return result
    from solvers.kinds.shark.compiled import greedy

    return greedy.solve(board, state, control)


def solve_fastest(
    board: Board, state: SharkState, control: Control, on_improvement: OnImprovement | None
) -> Result:
    """Search for the fastest hunt. While the kernels load, the greedy one is the best so far."""
    if initial := loader.run_until_ready(partial(rules.greedy_hunt, board, state), control):
        # With at most one meal, or a meal every second, no hunt can be faster.
        if (meals := initial.positions) <= 1 or initial.length == meals:
            return Result(Status.SOLVED, initial.moves)
        if on_improvement:
            on_improvement(Result(Status.GAVE_UP, initial.moves, ruled_out=meals - 1))
    loader.wait(control)
    from solvers.kinds.shark.compiled import search

    def report(result: Result) -> None:
        """Pass on an improvement, unless it is the greedy hunt that was reported above."""
        if on_improvement and not (initial and initial.moves == result.moves):
            on_improvement(result)

    return search.find_fastest(
        board, state, control, control.max_positions or DEFAULT_BUDGET, report
    )
