"""The answers of both kinds, with what can be said while the kernels are on their way."""

from solvers.base.board import Board
from solvers.base.control import Control
from solvers.base.results import OnBetter, Result, Status
from solvers.kinds.shark import rules
from solvers.kinds.shark.rules import Hunter
from solvers.runtime import loader
from solvers.runtime.memory import Room

BUDGET = 5_000_000
"""A few seconds, on a sea that cannot be proved."""


def by_the_rule(board: Board, state: Hunter, control: Control) -> Result:
    if result := loader.stand_in(lambda watch: rules.hunt(board, state, watch), control):
        return result
    from solvers.kinds.shark.compiled import hunting

    return hunting.hunt(board, state, control)


def fastest(
    board: Board, state: Hunter, control: Control, on_better: OnBetter | None = None
) -> Result:
    """No plain search stands in: it would come to other moves than the kernels do."""
    if rule := loader.stand_in(lambda watch: rules.hunt(board, state, watch), control):
        meals = rule.positions
        if meals <= 1 or rule.length == meals:
            return Result(Status.SOLVED, rule.moves)
        if on_better:
            on_better(Result(Status.GAVE_UP, rule.moves, ruled_out=meals - 1))
        loader.wait(control)
    from solvers.kinds.shark.compiled import hunting, kernel, search

    sea, grid = kernel.new_sea(board.height, board.width), hunting.grid_at(board, state)
    with Room(control) as room:
        room.report()
        budget = control.max_positions or BUDGET
        return search.Search(sea, grid, state, budget, room, on_better).solve()
