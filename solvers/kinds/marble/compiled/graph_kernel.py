"""Passes over the positions that a search holds: their edges, and the reds' reach."""

from solvers.base.board import MOVES
from solvers.kinds.marble.compiled.roll_kernel import DROPS, stride
from solvers.kinds.marble.compiled.search_kernel import Store, find_slot
from solvers.kinds.marble.compiled.tilt_kernel import (
    SPILLED,
    WON,
    Tray,
    cell_of,
    is_blue,
    pack,
    roll_all,
    settle,
    unpack,
)
from solvers.puzzle.graph import BEYOND, LOSS, NO_MOVE, WIN
from solvers.runtime.arrays import I32, I64, U8
from solvers.runtime.jit import inline, kernel, wide


@kernel
def lay_edges(tray: Tray, store: Store, edges: I32, first: int, stop: int) -> None:
    for position in range(first, stop):
        marbles = unpack(tray, store.keys, position)
        for move in range(MOVES):
            reds = roll_all(tray, marbles, move)
            end = WIN if reds == WON else LOSS
            if reds not in (WON, SPILLED):
                pack(tray, settle(tray, marbles))
                number = wide(store.table[find_slot(store, tray.key)])
                end = BEYOND if not number else NO_MOVE if number - 1 == position else number - 1
            edges[position * MOVES + move] = end


@inline
def _note_travel(tray: Tray, index: int, move: int, farthest: I32) -> None:
    start = cell_of(wide(tray.before[index]))
    end = cell_of(wide(tray.ends[index])) & (DROPS - 1)
    farthest[start * MOVES + move] = max(farthest[start * MOVES + move], abs(end - start))


@kernel
def trace_reds(tray: Tray, keys: I64, farthest: I32, first: int, stop: int) -> None:
    """Note how far a red can roll from each cell each way without a loss, in cell numbers."""
    for position in range(first, stop):
        marbles = unpack(tray, keys, position)
        for move in range(MOVES):
            if roll_all(tray, marbles, move) != SPILLED:
                for index in range(marbles):
                    if not is_blue(wide(tray.before[index])):
                        _note_travel(tray, index, move, farthest)


@kernel
def mark_reach(farthest: I32, width: int, reached: U8) -> None:
    """Mark the cells along those rolls."""
    for start in range(len(reached)):
        for move in range(MOVES):
            step = stride(move, width)
            for cells in range(1, farthest[start * MOVES + move] // abs(step) + 1):
                reached[start + cells * step] = 1
