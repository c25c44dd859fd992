"""A run laid out for drawing. Long runs take a while, so workers build these."""

from dataclasses import dataclass
from typing import NamedTuple

from PySide6.QtCore import QLineF

from solvers.board import Board, Cell, Direction
from solvers.control import Control
from solvers.puzzle import AnyPuzzle, Mover, Travel
from solvers.trace import Piece, Trace, follow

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

    def line(self) -> QLineF:
        """From centre to centre, shifted into its lane: everything keeps to its own left."""
        down, right = self.direction.offset
        x, y = 0.5 + down * self.lane, 0.5 - right * self.lane
        return QLineF(self.start[1] + x, self.start[0] + y, self.end[1] + x, self.end[0] + y)


@dataclass(frozen=True, eq=False)
class Course:
    """`outline` holds each distinct leg once, by colour. `stops` are positions, 0 included."""

    trace: Trace
    legs: tuple[Leg, ...]
    outline: dict[str, list[QLineF]]
    stops: tuple[int, ...]

    @property
    def length(self) -> int:
        return len(self.trace.moves)

    def span(self, move: int) -> float:
        """How far the busiest piece goes in a move (from 1), in cells, a drop included."""
        travels = self.trace.frames[move].travels
        return max((distance(t) + t.leaves * _DROP_LENGTH for _, t in travels), default=1)


def distance(travel: Travel) -> int:
    return abs(travel.end[0] - travel.start[0]) + abs(travel.end[1] - travel.start[1])


def dropped(travel: Travel, covered: float) -> float:
    """How far a piece has sunk, from 0 to 1, once the move has covered this many cells."""
    return min(max(covered - distance(travel), 0) / _DROP_LENGTH, 1) if travel.leaves else 0


def plot(puzzle: AnyPuzzle, board: Board, moves: str, control: Control) -> Course:
    return lay_out(follow(puzzle, board, moves, control), control)


def lay_out(trace: Trace, control: Control) -> Course:
    movers = {tile.symbol: tile.mover for tile in trace.puzzle.tiles if tile.mover}

    def prominence(journey: tuple[Piece, Travel]) -> tuple[bool, int]:
        return not movers[journey[0].symbol].leads, -distance(journey[1])

    ranked = sorted(trace.frames[0].pieces, key=lambda piece: not movers[piece.symbol].leads)
    lanes = {p.number: _FIRST_LANE + _LANE_GAP * (n % _LANES) for n, p in enumerate(ranked)}
    legs: list[Leg] = []
    stops = [0]
    for position, letter in enumerate(trace.moves, 1):
        if position % 64 == 0:
            control.check()
        direction, is_stop = Direction(letter), trace.is_stop(position)
        for rank, (piece, travel) in enumerate(
            sorted(trace.frames[position].travels, key=prominence)
        ):
            mover, since, start = movers[piece.symbol], position - 1, travel.start
            last = legs[-1] if legs else None
            if (
                last
                and last.until == since != stops[-1]
                and (last.end, last.direction) == (start, direction)
            ):
                since, start = last.since, legs.pop().start
            numbered = is_stop and (rank == 0 or (mover.leads and rank < _NUMBERS_A_MOVE))
            lane = lanes[piece.number]
            legs.append(
                Leg(
                    since, position, start, travel.end, direction, lane, mover, len(stops), numbered
                )
            )
        if is_stop:
            stops.append(position)
    outline: dict[str, list[QLineF]] = {}
    for leg in {(leg.start, leg.end, leg.lane): leg for leg in legs}.values():
        outline.setdefault(leg.mover.colour, []).append(leg.line())
    return Course(trace, tuple(legs), outline, tuple(stops))
