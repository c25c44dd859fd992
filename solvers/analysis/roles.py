"""Finds the role of each piece and special tile, by solving the level without it."""

from collections.abc import Mapping

from solvers.analysis.what_if import WhatIfSearch, total_budget
from solvers.base.board import Board, Cell
from solvers.base.control import Control, SubControl
from solvers.base.results import Status
from solvers.puzzle.metrics import PieceRole
from solvers.puzzle.puzzle import AnyPuzzle
from solvers.puzzle.what_if_table import Outcome


def solve_without_each(puzzle: AnyPuzzle, board: Board, control: Control) -> dict[Cell, Outcome]:
    """The answer without each piece and special tile whose removal leaves a playable level.

    Of two tiles in a cell, only the top one is removed. Move limits play no part.
    """
    cells = board.find(puzzle.special_symbols)
    outcomes = WhatIfSearch(puzzle, board, None, None, control).run(cells) if cells else {}
    return {cell: each for cell, each in outcomes.items() if each.status is not Status.INVALID}


def role_of(without: Outcome, length: int) -> PieceRole | None:
    """The role of a piece of a level of this length. None if the search without it gave up."""
    if without.status is Status.GAVE_UP:
        return None
    if without.length is None:
        return PieceRole.REQUIRED
    if without.length == length:
        return PieceRole.IDLE
    return PieceRole.SHORTCUT if without.length > length else PieceRole.OBSTACLE


def find_roles(
    puzzle: AnyPuzzle, board: Board, length: int, control: Control
) -> Mapping[Cell, PieceRole | None]:
    """The roles on a board whose answer is `length`, in reading order."""
    outcomes = solve_without_each(puzzle, board, control)
    return {cell: role_of(outcome, length) for cell, outcome in outcomes.items()}


def may_be_idle(
    puzzle: AnyPuzzle, board: Board, length: int, cells: list[Cell], control: Control
) -> bool:
    """Whether any of these pieces, whose searches gave up, could still be idle.

    A search that gave up beyond `length` has shown that its piece is a shortcut or required.
    """
    share = total_budget(puzzle, control) // len(cells)
    budget = max(1, min(share, puzzle.budget(board, puzzle.start(board), control)))
    results = (
        puzzle.solve_board(puzzle.remove_top(board, cell), SubControl(control, budget))
        for cell in cells
    )
    return any((result.ruled_out or 0) < length for result in results)
