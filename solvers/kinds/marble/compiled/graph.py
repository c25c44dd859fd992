"""Counts over everything that can happen on a marble board."""

from collections.abc import Sequence
from dataclasses import dataclass
from typing import overload

import numpy as np

from solvers.base.board import Board, Cell
from solvers.base.control import Control
from solvers.kinds.marble import rules
from solvers.kinds.marble.compiled import budget as budgets
from solvers.kinds.marble.compiled import graph_kernel
from solvers.kinds.marble.compiled.graph_kernel import MOST_WAYS, NOWHERE, WINS
from solvers.kinds.marble.compiled.roll_kernel import MOVES
from solvers.kinds.marble.compiled.search import LETTERS, Search
from solvers.kinds.marble.compiled.search_kernel import FULL, PAUSED
from solvers.runtime.jit import I32, I64, U32
from solvers.runtime.memory import Room, in_room

MOST_RUNS = 1_000_000
# For each position: its edges, and its count of ways or its place in the search for hope.
_EXTRA_BYTES = 28
_SCATTERED_PER_SLICE = 1 << 15


class ShortestRuns(Sequence[str]):
    """The first shortest solutions in order, each worked out when it is asked for.

    It keeps only the `positions` that lie on one, with their edges, depths and counts of ways.
    """

    def __init__(self, positions: I64, edges: I32, depths: U32, ways: I64) -> None:
        self._positions, self._edges, self._depths, self._ways = positions, edges, depths, ways

    def __len__(self) -> int:
        return min(int(self._ways[0]), MOST_RUNS)

    @overload
    def __getitem__(self, index: int) -> str: ...
    @overload
    def __getitem__(self, index: slice) -> list[str]: ...
    def __getitem__(self, index: int | slice) -> str | list[str]:
        ranks = range(len(self))[index]
        return self._run(ranks) if isinstance(ranks, int) else [self._run(rank) for rank in ranks]

    def _run(self, rank: int) -> str:
        row, letters = 0, list[str]()
        while True:
            for letter, edge in zip(LETTERS, self._edges[row].tolist(), strict=True):
                child = self._row_of(edge, len(letters) + 1)
                ways = int(edge == WINS) if child is None else int(self._ways[child])
                if rank < ways:
                    letters.append(letter)
                    if child is None:
                        return "".join(letters)
                    row = child
                    break
                rank -= ways

    def _row_of(self, position: int, depth: int) -> int | None:
        row = min(int(self._positions.searchsorted(position)), len(self._positions) - 1)
        return row if self._positions[row] == position and self._depths[row] == depth else None


@dataclass(frozen=True)
class Census:
    """`positions` are those still in play, the start included; all of them if `hopeless` is known.

    `length` is None if no win was found. A count of `solutions` that is `capped` is a lower bound.
    """

    positions: int
    hopeless: int | None
    length: int | None = None
    solutions: int = 0
    capped: bool = False
    runs: Sequence[str] = ()


def take_census(board: Board, control: Control) -> Census:
    state = rules.start(board)
    budget = control.max_positions or budgets.compiled(board, state, _EXTRA_BYTES)
    return in_room(lambda room: _census(Search(board, state, budget, room)), control)


def reds_reach(board: Board, control: Control) -> tuple[set[Cell], bool]:
    """The cells that a red can lie on or roll over, and whether the search saw everything."""
    state = rules.start(board)
    budget = control.max_positions or budgets.compiled(board, state)
    area = board.height * board.width

    def trace(room: Room) -> tuple[set[Cell], bool]:
        search = Search(board, state, budget, room)
        whole = search.explore(until_won=False) == PAUSED
        farthest, reached = np.zeros(area * MOVES, np.int32), np.zeros(area, np.uint8)
        for first, stop in search.slices(search.count, search.slice // 2):
            graph_kernel.trace_reds(search.tray, room.arrays["keys"], farthest, first, stop)
        graph_kernel.mark_reach(farthest, board.width, reached)
        cells = {divmod(cell, board.width) for cell in np.flatnonzero(reached).tolist()}
        return cells.union(state.reds), whole

    return in_room(trace, control)


def _census(search: Search) -> Census:
    event = search.explore(until_won=True)
    if event in (PAUSED, FULL):
        return Census(search.count, search.count if event == PAUSED else None)
    length = search.depth + 1
    whole = search.explore(until_won=False) == PAUSED
    _lay_edges(search)
    solutions, runs = _shortest(search, length)
    hopeless = search.count - _count_hopeful(search) if whole else None
    return Census(search.count, hopeless, length, solutions, solutions == MOST_WAYS, runs)


def _lay_edges(search: Search) -> None:
    """The edges say all that is needed from here on, so they replace the keys and the table."""
    arrays = search.room.arrays
    search.room.claim(search.count * budgets.position_bytes(len(search.tray.key), _EXTRA_BYTES))
    arrays["edges"] = np.empty(search.count * MOVES, np.int32)
    for first, stop in search.slices(search.count, search.slice // 2):
        graph_kernel.lay_edges(search.tray, search.store, arrays["edges"], first, stop)
    del arrays["keys"], arrays["table"]


def _shortest(search: Search, length: int) -> tuple[int, ShortestRuns]:
    arrays = search.room.arrays
    for first, stop in search.slices(search.count):
        graph_kernel.links_to_depths(arrays["links"], first, stop)
    arrays["depths"] = arrays.pop("links")
    near = int(arrays["depths"][: search.count].searchsorted(np.uint32(length)))
    search.allot("ways", search.count, np.int64)
    for first, stop in search.slices(near, _SCATTERED_PER_SLICE):
        graph_kernel.count_ways(
            arrays["edges"], arrays["depths"], arrays["ways"], length, near - stop, near - first
        )
    kept = np.flatnonzero(arrays["ways"][:near])
    depths, ways = arrays.pop("depths")[kept], arrays.pop("ways")[kept]
    return int(ways[0]), ShortestRuns(kept, arrays["edges"].reshape(-1, MOVES)[kept], depths, ways)


def _count_hopeful(search: Search) -> int:
    """How many positions can still be won from, by a search backwards from the wins."""
    arrays, head, count = search.room.arrays, 0, 0
    search.allot("arrivals", search.count, np.int32, NOWHERE)
    search.allot("hopeful", search.count, np.int32)
    search.allot("known", search.count, np.uint8)
    for first, stop in search.slices(search.count, _SCATTERED_PER_SLICE):
        before = count
        count = graph_kernel.reverse_edges(
            arrays["edges"], arrays["arrivals"], arrays["hopeful"], count, first, stop
        )
        arrays["known"][arrays["hopeful"][before:count]] = 1
    for _, stop in search.slices(search.count, _SCATTERED_PER_SLICE // MOVES):
        head, count = graph_kernel.spread_hope(
            arrays["edges"],
            arrays["arrivals"],
            arrays["hopeful"],
            arrays["known"],
            head,
            count,
            stop,
        )
    return count
