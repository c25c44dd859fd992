"""A run laid out for drawing. Long runs take a while, so workers build these."""

import math
from collections import defaultdict
from dataclasses import dataclass
from itertools import pairwise
from typing import NamedTuple

from PySide6.QtGui import QPainterPath

from solvers import api
from solvers.base.board import DIRECTION_OF, Board, Cell, Direction
from solvers.base.control import Control
from solvers.puzzle.rules import Travel
from solvers.puzzle.tiles import Mover
from solvers.puzzle.trace import MOVES_BETWEEN_CHECKS, Piece, Trace

SPEEDS = (0.25, 0.5, 1, 2, 4, 8, 32)
_FIRST_LANE, _LANE_GAP, _LANES = 0.09, 0.15, 3
_NUMBERS_A_MOVE = 2
_DROP_LENGTH = 1.2


class Leg(NamedTuple):
    """A straight stretch of one piece's path, travelled between two positions of the run.

    `stop` is the number of the stop that it leads to, and `numbered` says to write that at its end.
    """

    since: int
    until: int
    start: Cell
    end: Cell
    direction: Direction
    lane: float
    mover: Mover
    stop: int
    numbered: bool

    def ends(self) -> tuple[float, float, float, float]:
        """The x and y of each end, shifted into its lane: everything keeps to its own left."""
        down, right = self.direction.offset
        x, y = 0.5 + down * self.lane, 0.5 - right * self.lane
        return self.start[1] + x, self.start[0] + y, self.end[1] + x, self.end[0] + y


@dataclass(frozen=True, eq=False)
class Course:
    """`outline` holds each distinct leg once, by colour. `stops` are positions, 0 included."""

    trace: Trace
    legs: tuple[Leg, ...]
    outline: dict[str, QPainterPath]
    stops: tuple[int, ...]

    @property
    def length(self) -> int:
        return len(self.trace.moves)

    def span(self, move: int) -> float:
        """How far the busiest piece goes in a move (from 1), in cells, a drop included."""
        travels = self.trace.frames[move].travels
        return max((distance(t) + t.leaves * _DROP_LENGTH for _, t in travels), default=1)


def seconds_for(course: Course, move: int) -> float:
    """How long a move (from 1) lasts at normal speed. Longer rolls gather pace."""
    return 0.24 * math.sqrt(course.span(move))


def distance(travel: Travel) -> int:
    return abs(travel.end[0] - travel.start[0]) + abs(travel.end[1] - travel.start[1])


def dropped(travel: Travel, covered: float) -> float:
    """How far a piece has sunk, from 0 to 1, once the move has covered this many cells."""
    return min(max(covered - distance(travel), 0) / _DROP_LENGTH, 1) if travel.leaves else 0


def plot(kind: str, board: Board, moves: str, control: Control) -> Course:
    return lay_out(api.trace(kind, board, moves, control), control)


def lay_out(trace: Trace, control: Control) -> Course:
    stops = (0, *filter(trace.is_stop, range(len(trace.frames))))
    legs = tuple(_legs(trace, control))
    outline: dict[str, QPainterPath] = defaultdict(QPainterPath)
    for leg in {(leg.start, leg.end, leg.lane): leg for leg in legs}.values():
        x1, y1, x2, y2 = leg.ends()
        outline[leg.mover.colour].moveTo(x1, y1)
        outline[leg.mover.colour].lineTo(x2, y2)
    return Course(trace, legs, outline, stops)


def _legs(trace: Trace, control: Control) -> list[Leg]:
    """Moves in one direction with no stop between them make one leg."""
    movers = {tile.symbol: tile.mover for tile in trace.puzzle.tiles if tile.mover}

    def prominence(journey: tuple[Piece, Travel]) -> tuple[bool, int]:
        return not movers[journey[0].symbol].leads, -distance(journey[1])

    ranked = sorted(trace.frames[0].pieces, key=lambda piece: not movers[piece.symbol].leads)
    lanes = {p.number: _FIRST_LANE + _LANE_GAP * (n % _LANES) for n, p in enumerate(ranked)}
    legs: list[Leg] = []
    for until, (before, frame) in enumerate(pairwise(trace.frames), 1):
        if until % MOVES_BETWEEN_CHECKS == 0:
            control.check()
        direction, stop = DIRECTION_OF[trace.moves[until - 1]], before.stops + 1
        travels = sorted(frame.travels, key=prominence) if frame.travels[1:] else frame.travels
        for rank, (piece, (start, end, _)) in enumerate(travels):
            mover, lane, since = movers[piece.symbol], lanes[piece.number], until - 1
            last = legs[-1] if legs and legs[-1].stop == stop else None
            if last and (last.until, last.end, last.direction) == (since, start, direction):
                since, start = last.since, legs.pop().start
            numbered = frame.stops == stop and (
                rank == 0 or (mover.leads and rank < _NUMBERS_A_MOVE)
            )
            legs.append(Leg(since, until, start, end, direction, lane, mover, stop, numbered))
    return legs
