"""Solving many levels at once, on all cores."""

from collections.abc import Sequence

from solvers import pool
from solvers.board import Board
from solvers.control import Control
from solvers.results import Result
from solvers.solving import solve


def solve_all(
    tasks: Sequence[tuple[str, Board, int | None]], control: Control | None = None
) -> list[Result]:
    """The result of each (kind, board, move limit), in order. Each has the whole budget."""
    results: dict[int, Result] = {}

    def solve_one(number: int, part: Control) -> None:
        results[number] = solve(*tasks[number], control=part)

    pool.spread(solve_one, len(tasks), control or Control())
    return [results[number] for number in range(len(tasks))]
