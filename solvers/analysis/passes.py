"""Passes over a graph of positions. They run as they are, or compiled by `passes_kernel`.

Every pass takes a range, so that it can be done in slices.
"""

from solvers.base.board import MOVES
from solvers.puzzle.graph import WIN
from solvers.runtime.arrays import I32, I64

NONE = -1
MOST_WAYS = 10**18
"""Counts stop here, so that four of them still fit in a word."""


def lay_depths(edges: I32, depths: I32, met: int, first: int, stop: int) -> int:
    """The fewest moves to each position. `met` have theirs; returns how many do afterwards."""
    for edge in range(first * MOVES, stop * MOVES):
        if edges[edge] == met:
            depths[met] = depths[edge // MOVES] + 1
            met += 1
    return met


def count_ways(edges: I32, depths: I32, ways: I64, length: int, first: int, stop: int) -> None:
    """How many shortest solutions go on from each position. Children come later: go downwards."""
    for position in range(stop - 1, first - 1, -1):
        depth, total = depths[position], 0
        for end in edges[position * MOVES : (position + 1) * MOVES]:
            if end == WIN and depth + 1 == length:
                total += 1
            elif end >= 0 and depths[end] == depth + 1:
                total += ways[end]
        ways[position] = min(total, MOST_WAYS)


def list_arrivals(
    edges: I32,
    arrivals: I32,
    others: I32,
    to_go: I32,
    queue: I32,
    count: int,
    first: int,
    stop: int,
) -> int:
    """List the edges that arrive at each position: `arrivals` has the first, and `others` the next.

    Positions that win in one move are added to the `count` in the queue. The new count.
    """
    for edge in range(first * MOVES, stop * MOVES):
        end, position = edges[edge], edge // MOVES
        if end >= 0:
            others[edge], arrivals[end] = arrivals[end], edge
        elif end == WIN and not to_go[position]:
            to_go[position], queue[count] = 1, position
            count += 1
    return count


def spread_back(
    arrivals: I32, others: I32, to_go: I32, queue: I32, count: int, first: int, stop: int
) -> int:
    """Queue what leads to the queued positions from `first` up to `stop`. The new count."""
    head = first
    while head < min(count, stop):
        edge = arrivals[queue[head]]
        while edge != NONE:
            if not to_go[edge // MOVES]:
                to_go[edge // MOVES], queue[count] = to_go[queue[head]] + 1, edge // MOVES
                count += 1
            edge = others[edge]
        head += 1
    return count
