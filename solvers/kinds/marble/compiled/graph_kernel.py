"""Passes over the positions that a search holds: shortest solutions, dead ends, the reds' reach.

`edges[position * MOVES + move]` is the position that a move leads to, or WINS, or NOWHERE for a
move that loses or leaves the store. Every pass takes a range, so that it can be done in slices.
"""

from solvers.kinds.marble.compiled.roll_kernel import DROPS, MOVES, stride
from solvers.kinds.marble.compiled.search_kernel import PARENT_SHIFT, Store, find_slot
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
from solvers.runtime.jit import I32, I64, U8, U32, inline, kernel, wide

NOWHERE, WINS = -1, -2
MOST_WAYS = 10**18
"""Counts stop here, so that four of them still fit in a word."""


@kernel
def lay_edges(tray: Tray, store: Store, edges: I32, first: int, stop: int) -> None:
    for position in range(first, stop):
        marbles = unpack(tray, store.keys, position)
        for move in range(MOVES):
            reds = roll_all(tray, marbles, move)
            edge = WINS if reds == WON else NOWHERE
            if reds not in (WON, SPILLED):
                pack(tray, settle(tray, marbles))
                edge = wide(store.table[find_slot(store, tray.key)]) - 1
            edges[position * MOVES + move] = edge


@kernel
def links_to_depths(links: U32, first: int, stop: int) -> None:
    """Overwrite each link with its position's depth. Parents come first, so go upwards."""
    for position in range(max(first, 1), stop):
        links[position] = links[links[position] >> PARENT_SHIFT] + 1


@kernel
def count_ways(edges: I32, depths: U32, ways: I64, length: int, first: int, stop: int) -> None:
    """How many shortest solutions go on from each position. Children come later: go downwards."""
    for position in range(stop - 1, first - 1, -1):
        depth, total = wide(depths[position]), 0
        for edge in edges[position * MOVES : (position + 1) * MOVES]:
            if edge == WINS:
                total += depth + 1 == length
            elif edge != NOWHERE and depths[edge] == depth + 1:
                total += ways[edge]
        ways[position] = min(total, MOST_WAYS)


@kernel
def reverse_edges(
    edges: I32, arrivals: I32, hopeful: I32, count: int, first: int, stop: int
) -> int:
    """Turn `edges` into lists of the edges that arrive at each position, in place.

    `arrivals[position]` is the first of a list and each edge names the next. Positions that win in
    one move are added to the `count` in `hopeful`, and the new count is returned.
    """
    for position in range(first, stop):
        wins = False
        for edge in range(position * MOVES, (position + 1) * MOVES):
            target = edges[edge]
            wins |= target == WINS
            if target >= 0:
                edges[edge], arrivals[target] = arrivals[target], edge
        if wins:
            hopeful[count] = position
            count += 1
    return count


@kernel
def spread_hope(
    edges: I32, arrivals: I32, hopeful: I32, known: U8, head: int, count: int, stop: int
) -> tuple[int, int]:
    """Add what leads to the hopeful positions from `head` up to `stop`. The new head and count."""
    while head < min(count, stop):
        edge = arrivals[hopeful[head]]
        while edge != NOWHERE:
            source = edge // MOVES
            if not known[source]:
                known[source] = 1
                hopeful[count] = source
                count += 1
            edge = edges[edge]
        head += 1
    return head, count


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
