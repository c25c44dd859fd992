"""Finds the walls that make no difference to a level's length, and those that can go together."""

from heapq import heappop, heappush
from typing import NamedTuple

from solvers.analysis.side_effects import SideEffects
from solvers.analysis.what_if import WhatIfSearch, total_budget
from solvers.base.board import Board, Cell
from solvers.base.control import Control, Progress, SubControl
from solvers.base.results import Result, Status
from solvers.puzzle.insight import InsightInput
from solvers.puzzle.puzzle import AnyPuzzle
from solvers.puzzle.reshape import outer_walls


class IdleWalls(NamedTuple):
    """The walls that can be removed without changing a level's length.

    Each of `idle` can go alone, and all of `removed` together. The searches of `unknown` gave up.
    """

    idle: list[Cell]
    removed: list[Cell]
    unknown: list[Cell]
    is_complete: bool


def trim_walls(
    puzzle: AnyPuzzle, level: InsightInput, current: Result, control: Control
) -> IdleWalls:
    """Try the inner walls of a level whose result, `current`, is a proved solution."""
    board = level.board
    walls = set(board.find(puzzle.wall or "")) - outer_walls(puzzle, board)
    outcomes = WhatIfSearch(puzzle, board, puzzle.empty, level.move_limit, control).run(walls)
    unknown = [cell for cell, outcome in outcomes.items() if outcome.status is Status.GAVE_UP]
    idle = [
        cell
        for cell, (status, length) in outcomes.items()
        if status is not Status.GAVE_UP and length == current.length
    ]
    trimmed, finished = _trim(puzzle, level, walls.difference(unknown), set(idle), current, control)
    removed = sorted(cell for cell in walls if trimmed[cell] != board[cell])
    return IdleWalls(idle, removed, unknown, finished and not unknown)


def _trim(
    puzzle: AnyPuzzle,
    level: InsightInput,
    walls: set[Cell],
    idle: set[Cell],
    current: Result,
    control: Control,
) -> tuple[Board, bool]:
    """Remove `walls` one at a time, since together they may matter, until no more can go.

    Only a wall beside the area of the primary pieces is tried, so that no sealed room is made.
    Returns the trimmed board, and whether the budget was enough to finish.
    """
    board, effects = level.board, SideEffects(puzzle, level, current, control)
    budget_left = total_budget(puzzle, control)
    max_per_search = puzzle.budget(board, puzzle.start(board), control)
    starts = board.find(puzzle.primary_symbols) or board.find(puzzle.empty)
    needed = walls - idle  # on the board as it is now, so each removal empties this
    removed, finished = 0, True
    while True:
        area = puzzle.open_area(board, starts)
        seen = (walls - needed) & {near for cell in area for near in board.neighbours(cell)}
        if not (queue := sorted(seen)):
            return board, finished
        while queue:
            control.report(Progress(removed, max(len(idle), removed + 1)))
            if budget_left < 1:
                return board, False
            cell = heappop(queue)
            without = board.with_cell(cell, puzzle.empty)
            budget = min(budget_left, max_per_search)
            result = puzzle.solve_board(without, SubControl(control, budget))
            budget_left -= result.positions
            if result.status is Status.GAVE_UP:
                walls, finished = walls - {cell}, False
            elif result.length != current.length or effects.solution_warnings(without, result):
                needed.add(cell)
            else:
                board, needed, removed = without, set(), removed + 1
                for near in walls.intersection(board.neighbours(cell)) - seen:
                    if board[near] == puzzle.wall:
                        seen.add(near)
                        heappush(queue, near)
        walls = walls.intersection(board.find(puzzle.wall or ""))
