"""Holds the compiled marble search to the plain one."""

from solvers import Control
from solvers.kinds import KINDS
from solvers.puzzle import graph


def assert_same_as_plain(board, budget, state=None):
    """The same moves, after the same number of positions. Returns the result."""
    marble = KINDS["marble"]
    state = state or marble.start(board)
    plain = graph.search(marble, board, state, budget, Control())
    compiled = marble.solve(board, state, Control(max_positions=budget))
    assert (compiled, compiled.positions) == (plain, plain.positions), (compiled, plain)
    return compiled
