"""Computes the what-if map: for every cell, the answer that painting it with one tile would give.

All cells share one budget. Each gets an equal share, and what the finished ones leave over is
shared again among the rest. So the map depends neither on the order of the work nor on the number
of cores.
"""

from array import array
from collections.abc import Callable, Iterable, Mapping
from time import perf_counter

from solvers.base.board import Board, Cell
from solvers.base.control import Control, Progress, SubControl
from solvers.base.results import Result, Status
from solvers.puzzle.puzzle import AnyPuzzle
from solvers.puzzle.what_if_table import GAVE_UP, PENDING, SKIPPED, Outcome, WhatIfMap, WhatIfTable
from solvers.runtime import pool

_SEARCHES_PER_MAP = 20
_SECONDS_BETWEEN_UPDATES = 0.15
_PAUSE_PER_SECOND_OF_UPDATE = 10

OnPartial = Callable[[Mapping[Cell, Outcome]], None]


def total_budget(puzzle: AnyPuzzle, control: Control) -> int:
    """The budget for many searches together. Raising that of one search never lowers it."""
    return max(puzzle.what_if_budget, _SEARCHES_PER_MAP * (control.max_positions or 0))


def solve_within(puzzle: AnyPuzzle, board: Board, share: int, control: Control) -> Result:
    """Solve any board with its `share` of a map's budget, or the budget of one search if less."""
    if problems := puzzle.problems(board):
        return Result(Status.INVALID, problems=problems)
    state = puzzle.start(board)
    budget = min(share, puzzle.budget(board, state, control))
    return puzzle.solve(board, state, SubControl(control, budget))


class WhatIfSearch:
    """Computes one what-if map. The control's budget is the limit for any one cell.

    With no `symbol`, each cell's top tile is taken off, and what lay under it stays.
    """

    def __init__(
        self,
        puzzle: AnyPuzzle,
        board: Board,
        symbol: str | None,
        move_limit: int | None,
        control: Control,
        on_partial: OnPartial | None = None,
    ) -> None:
        if symbol is None and not any(tile.under for tile in puzzle.tiles):
            symbol = puzzle.empty  # the same edit, and one that kernels can make
        self._puzzle, self._board, self._symbol = puzzle, board, symbol
        self._move_limit, self._control, self._on_partial = move_limit, control, on_partial
        self._next_update = perf_counter() + _SECONDS_BETWEEN_UPDATES

    def run(
        self, cells: Iterable[Cell] | None = None, budget: int | None = None
    ) -> Mapping[Cell, Outcome]:
        """Compute the map of `cells`, or of the whole board. `budget` is for all cells together."""
        board, control = self._board, self._control
        control.check()
        self._cell_count = area = board.height * board.width
        answers = array("i", [PENDING if cells is None else SKIPPED]) * area
        if cells is not None:
            for row, column in cells:
                answers[row * board.width + column] = PENDING
            self._cell_count = answers.count(PENDING)
        budget = budget or total_budget(self._puzzle, control)
        max_per_cell = control.max_positions or budget
        share = min(max(1, budget // max(1, self._cell_count)), max_per_cell)
        table = WhatIfTable(
            answers, array("i", [0]) * area, share, lambda: self._report_progress(table)
        )
        if self._symbol:
            self._puzzle.fill_what_if(board, self._symbol, table, control)
        self._solve_each(table.cells_with(PENDING), table)
        while gave_up := table.cells_with(GAVE_UP):
            spent = sum(table.positions) - sum(table.positions[index] for index in gave_up)
            share = min((budget - spent) // len(gave_up), max_per_cell)
            # A cell that gave up below its share hit the limit of one search: more would not help.
            gave_up = [index for index in gave_up if table.positions[index] >= table.cell_budget]
            # Searching again is worthwhile only with twice the share, or the most that is allowed.
            min_share = min(2 * table.cell_budget, max_per_cell)
            if not gave_up or share == table.cell_budget or share < min_share:
                break
            table.cell_budget = share
            for index in gave_up:
                answers[index] = PENDING
            self._solve_each(gave_up, table)
        control.report(Progress(self._cell_count, self._cell_count))
        return WhatIfMap(board, table, self._move_limit)

    def _solve_each(self, indices: list[int], table: WhatIfTable) -> None:
        if not indices:
            return
        puzzle, share = self._puzzle, table.cell_budget
        unchanged: list[Result] = []  # caches the result for cells that painting does not change

        def solve_one(number: int, control: Control) -> None:
            board = self._edited_board(divmod(indices[number], self._board.width))
            if board != self._board:
                result = puzzle.run(solve_within, board, share, control=control)
            else:
                if not unchanged:
                    unchanged.append(puzzle.run(solve_within, board, share, control=control))
                result = unchanged[0]
            table.record(indices[number], result)

        pool.run_parallel(
            solve_one,
            len(indices),
            self._control,
            lambda _: self._report_progress(table),
            in_children=puzzle.runs_in_children,
        )

    def _edited_board(self, cell: Cell) -> Board:
        if self._symbol:
            return self._puzzle.paint(self._board, [cell], self._symbol)
        return self._puzzle.remove_top(self._board, cell)

    def _report_progress(self, table: WhatIfTable) -> None:
        """Report progress, and now and then a partial map. A slow callback gets fewer of those."""
        pending = table.answers.count(PENDING)
        if not pending:
            return
        self._control.report(Progress(self._cell_count - pending, self._cell_count))
        if self._on_partial and (started := perf_counter()) >= self._next_update:
            self._on_partial(WhatIfMap(self._board, table, self._move_limit))
            pause = (perf_counter() - started) * _PAUSE_PER_SECOND_OF_UPDATE
            self._next_update = perf_counter() + max(pause, _SECONDS_BETWEEN_UPDATES)
