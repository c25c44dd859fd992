"""Calls the greedy kernel. A hunt takes milliseconds, so it never pauses to check for Cancel."""

import numpy as np

from solvers.base.board import Board
from solvers.base.control import Control, Progress
from solvers.base.moves import Direction
from solvers.base.results import Result, Status
from solvers.kinds.shark.compiled import greedy_kernel
from solvers.kinds.shark.rules import SYMBOLS, SharkState
from solvers.puzzle.what_if_table import WhatIfTable
from solvers.runtime.arrays import U8

_TO_SIZES = bytes.maketrans(SYMBOLS.encode(), bytes(map(int, SYMBOLS)))
_TO_LETTERS = bytes.maketrans(bytes(range(len(Direction))), "".join(Direction).encode())
# A hunt takes time in proportion to the board's area.
_AREA_PER_CHUNK = 1 << 16
_MAX_SHARKS_LISTED = 3
"""With three sharks or more, a board is still invalid after any one cell is painted."""


def new_grid(board: Board) -> U8:
    """The board as a number for each cell, in reading order."""
    return np.frombuffer(bytearray("".join(board.rows), "ascii").translate(_TO_SIZES), np.uint8)


def grid_at(board: Board, state: SharkState) -> U8:
    """The board's grid, without the fish that the shark has eaten."""
    grid = new_grid(board)
    if state.eaten:
        bits = np.frombuffer(state.eaten.to_bytes(len(grid) // 8 + 1, "little"), np.uint8)
        grid[np.flatnonzero(np.unpackbits(bits, bitorder="little"))] = greedy_kernel.WATER
    return grid


def to_letters(moves: U8) -> str:
    return moves.tobytes().translate(_TO_LETTERS).decode()


def find_moves(sea: greedy_kernel.SeaBuffers, grid: U8, state: SharkState) -> tuple[U8, int]:
    """The moves of the greedy hunt, and its number of meals."""
    shark = state.cell[0] * sea.width + state.cell[1], state.size, state.meals
    seconds, meals = greedy_kernel.greedy_hunt(sea, grid, *shark, grid[:0])  # only to count them
    moves = np.empty(seconds, np.uint8)
    greedy_kernel.greedy_hunt(sea, grid, *shark, moves)
    return moves, meals


def solve(board: Board, state: SharkState, control: Control) -> Result:
    """The compiled equivalent of `rules.greedy_hunt`."""
    control.report(Progress())
    sea = greedy_kernel.new_sea(board.height, board.width)
    moves, meals = find_moves(sea, grid_at(board, state), state)
    control.check()
    return Result(Status.SOLVED, to_letters(moves), positions=meals)


def fill_what_if(board: Board, symbol: str, table: WhatIfTable, control: Control) -> None:
    """Fill a what-if table with the times of the greedy hunt, on all cores."""
    grid = new_grid(board)
    sharks = np.flatnonzero(grid == greedy_kernel.SHARK)[:_MAX_SHARKS_LISTED].astype(np.int32)
    answers = np.frombuffer(table.answers, np.int32)

    def fill(first: int, stop: int) -> None:
        sea = greedy_kernel.new_sea(board.height, board.width)
        greedy_kernel.fill_what_if(sea, grid.copy(), sharks, int(symbol), answers, first, stop)

    table.fill_in_chunks(fill, _AREA_PER_CHUNK // len(grid), control)
