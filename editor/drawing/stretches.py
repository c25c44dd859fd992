"""Splits the route of each piece in a run into stretches: straight parts, jumps and pauses."""

from bisect import bisect_left
from collections import Counter
from collections.abc import Iterable, Sequence
from itertools import pairwise
from typing import NamedTuple

from solvers.base.board import Cell, cells_between
from solvers.base.control import Control
from solvers.base.moves import ACTION_LETTER
from solvers.puzzle.rules import Movement
from solvers.puzzle.tiles import Mover
from solvers.puzzle.trace import MOVES_BETWEEN_CHECKS, Trace

_NO_PIECE, _NO_MOVER = -1, Mover("#5f6979")


class Stretch(NamedTuple):
    """A part of one piece's route, travelled between the positions `since` and `until` of a run.

    It leads to the waypoint with the number `waypoint`. `order` counts the piece's earlier
    stretches, and `delay` the cells that it has already covered in the same move. `heading` is one
    step down and right, and (0, 0) in a jump or a pause. A pause ends where it starts.
    """

    piece: int
    mover: Mover
    order: int
    waypoint: int
    since: int
    until: int
    delay: int
    start: Cell
    end: Cell
    heading: tuple[int, int]

    @property
    def length(self) -> int:
        return cells_between(self.start, self.end)

    @property
    def is_straight(self) -> bool:
        return self.heading != (0, 0)


def split_into_stretches(trace: Trace, waypoints: Sequence[int], control: Control) -> list[Stretch]:
    """All stretches, in the order of their waypoints. Steps in line to one waypoint make one."""
    stretches: list[Stretch] = []
    latest: dict[int, int] = {}  # for each piece, the index of its last stretch
    tiles = trace.puzzle.tile
    for since, frame in enumerate(trace.frames[1:]):
        if since % MOVES_BETWEEN_CHECKS == 0:
            control.check()
        waypoint = bisect_left(waypoints, since + 1)
        if not frame.movements or trace.moves[since] == ACTION_LETTER:
            stretches.append(_pause(trace, since, waypoint))
        for (piece, symbol, _), movement in frame.movements:
            mover, delay = tiles[symbol].mover or _NO_MOVER, 0
            for start, end in pairwise(movement.points):
                heading = heading_between(trace, movement, start, end)
                last = stretches[latest[piece]] if piece in latest else None
                if last and last.waypoint == waypoint and _continues(last, heading, since, end):
                    stretches[latest[piece]] = last._replace(until=since + 1, end=end)
                else:
                    latest[piece], order = len(stretches), last.order + 1 if last else 0
                    way = since, since + 1, delay, start, end, heading
                    stretches.append(Stretch(piece, mover, order, waypoint, *way))
                delay += cells_between(start, end)
    return stretches


def _continues(last: Stretch, heading: tuple[int, int], since: int, end: Cell) -> bool:
    """Whether a piece goes straight on from a stretch, in the same move or a cell at a time."""
    if last.heading != heading or not last.is_straight:
        return False
    return last.until > since or cells_between(last.start, end) == since + 1 - last.since


def heading_between(trace: Trace, movement: Movement, start: Cell, end: Cell) -> tuple[int, int]:
    """One step from `start` towards `end`, or (0, 0) if the piece cannot have gone straight there.

    In a row or a column it has jumped if a wall is in between, or if on its way it went from one
    to the other of a pair of tiles, such as two portals.
    """
    down, right = end[0] - start[0], end[1] - start[1]
    length = abs(down) + abs(right)
    if length <= 1:
        return down, right
    if down and right:
        return 0, 0
    board, tiles = trace.board, trace.puzzle.tile
    ground = trace.frames[-1].ground  # in which a door that was opened is no longer a wall
    passed = Movement(start, end).cells()[1:-1]
    is_pair = (
        start in movement.via
        and board[start] == board[end] != trace.puzzle.empty
        and len(board.find(board[start])) == 2
    )
    is_walled = any(tiles[board[cell]].wall and tiles[ground[cell]].wall for cell in passed)
    return (0, 0) if is_pair or is_walled else (down // length, right // length)


def _pause(trace: Trace, since: int, waypoint: int) -> Stretch:
    """The stretch of a fifth move, or one that moves nothing: at a primary piece, or mid-board."""
    piece, mover, cell = _NO_PIECE, _NO_MOVER, (trace.board.height // 2, trace.board.width // 2)
    for each in trace.frames[since].pieces:
        if (own := trace.puzzle.tile[each.symbol].mover) and own.is_primary:
            piece, mover, cell = each.number, own, each.cell
            break
    return Stretch(piece, mover, -1, waypoint, since, since + 1, 0, cell, cell, (0, 0))


def most_side_by_side(stretches: Iterable[Stretch]) -> int:
    """The largest number of stretches that pass between the same two cells, or pause in one."""
    passes: Counter[tuple[int, int]] = Counter()
    for stretch in stretches:
        (row, column), (down, right) = stretch.start, stretch.heading
        steps = range(1, 2 * stretch.length, 2) if stretch.is_straight else (0,)
        passes.update((2 * row + down * n, 2 * column + right * n) for n in steps)
    return max(passes.values(), default=0)
