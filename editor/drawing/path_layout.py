"""Lays out a run for drawing, and times its animation. Long runs are slow, so workers do this.

Time within a move is measured as distance, in cells.
"""

import math
from collections import defaultdict
from dataclasses import dataclass, field
from itertools import pairwise

from editor.drawing.curves import middle_of, point_of_jump
from editor.drawing.route_set import RouteSet
from editor.drawing.stretches import Stretch, heading_between, split_into_stretches
from solvers.base.board import Cell, cells_between
from solvers.base.control import Control
from solvers.puzzle.rules import Movement
from solvers.puzzle.tiles import Mover
from solvers.puzzle.trace import Trace

SPEEDS = (0.25, 0.5, 1, 2, 4, 8, 32)  # of a replay
_EASE_IN_EXPONENT = 1.6
_DROP_DISTANCE = 1.2
# How far from a tile's centre a rolling piece touches it, and how long the tile then takes to go.
_TOUCH_DISTANCE, _PICKUP_DISTANCE = 0.55, 4.5


@dataclass(frozen=True, eq=False)
class PathLayout:
    """A run laid out for drawing.

    `waypoints` has position 0, and then the position after each move that has a number. The routes
    are those of `everyone`, of the `leading` pieces with whatever else carries a number, and of
    each piece `alone`. `is_cluttered` says that only the leading ones should be drawn.
    """

    trace: Trace
    waypoints: tuple[int, ...]
    everyone: RouteSet
    leading: RouteSet
    alone: dict[int, RouteSet]
    is_cluttered: bool
    _distances: dict[int, float] = field(default_factory=dict, init=False, repr=False)

    @property
    def length(self) -> int:
        return len(self.trace.moves)

    def move_distance(self, move: int) -> float:
        """The length of the animation of a move (counted from 1), in cells.

        It lasts until every piece has arrived or dropped off the board, and every pickup has gone.
        """
        if move not in self._distances:  # each piece and line asks, in each picture of the move
            movements = self.trace.frames[move].movements
            distances = (distance(each) + each.leaves * _DROP_DISTANCE for _, each in movements)
            pickups = (touch + _PICKUP_DISTANCE for touch in self._touch_distances(move).values())
            self._distances[move] = max((*distances, *pickups), default=1)
        return self._distances[move]

    def distance_rolled(self, position: float) -> float:
        """How many cells a rolling piece has covered in the current move. It accelerates."""
        return float(self.move_distance(int(position) + 1) * (position % 1) ** _EASE_IN_EXPONENT)

    def distance_covered(self, position: float, mover: Mover | None) -> float:
        """How many cells a piece has covered in the current move, whether it rolls or not."""
        if mover and mover.rolls:
            return self.distance_rolled(position)
        return self.move_distance(int(position) + 1) * (position % 1)

    def pickup_progress(self, position: float) -> dict[Cell, float]:
        """The cells that rolling pieces clear in the current move, each with a progress, 0 to 1."""
        if not (position % 1 and (touches := self._touch_distances(int(position) + 1))):
            return {}
        rolled = self.distance_rolled(position)
        return {
            cell: min(max(rolled - touch, 0) / _PICKUP_DISTANCE, 1)
            for cell, touch in touches.items()
        }

    def _touch_distances(self, move: int) -> dict[Cell, float]:
        """For each cell that a move clears, how far a primary piece rolls before one touches it."""
        frame, tiles, touches = self.trace.frames[move], self.trace.puzzle.tile, dict[Cell, float]()
        for piece, movement in frame.movements if frame.cleared else ():
            if (mover := tiles[piece.symbol].mover) and mover.rolls and mover.is_primary:
                for cell in set(frame.cleared).intersection(movement.cells()):
                    touch = max(cells_between(movement.start, cell) - _TOUCH_DISTANCE, 0)
                    touches[cell] = min(touch, touches.get(cell, touch))
        return touches


def move_duration(layout: PathLayout, move: int) -> float:
    """How long a move (counted from 1) lasts at normal speed. Longer rolls are faster."""
    return 0.24 * math.sqrt(layout.move_distance(move))


def distance(movement: Movement) -> int:
    """The length of a movement, in cells."""
    return sum(cells_between(*ends) for ends in pairwise(movement.points))


def offset_after(trace: Trace, movement: Movement, covered: float) -> tuple[float, float]:
    """How far right and down of its start a piece is after `covered` cells of its movement."""
    point = middle_of(movement.end)
    for start, end in pairwise(movement.points):
        if covered < (length := cells_between(start, end)):
            here, there = middle_of(start), middle_of(end)
            if heading_between(trace, movement, start, end) == (0, 0):
                point = point_of_jump(here, there, covered / length)[0]
            else:
                point = here + (there - here) * covered / length
            break
        covered -= length
    offset = point - middle_of(movement.start)
    return offset.real, offset.imag


def drop_progress(movement: Movement, covered: float) -> float:
    """How far a piece has dropped off the board, from 0 to 1, after `covered` cells of the move."""
    return min(max(covered - distance(movement), 0) / _DROP_DISTANCE, 1) if movement.leaves else 0


def lay_out_path(trace: Trace, control: Control) -> PathLayout:
    """Lay out a run, with the diagram that is shown first. Others are made when they are needed.

    Every move has a number, unless the kind names its waypoints or the run is one of pushes.
    """
    waypoints = tuple(range(len(trace.frames)))
    if trace.puzzle.wording.waypoint_name or trace.is_all_pushes:
        waypoints = (0, *filter(trace.is_waypoint, waypoints))
    stretches = split_into_stretches(trace, waypoints, control)
    by_piece: dict[int, list[Stretch]] = defaultdict(list)
    for stretch in stretches:
        by_piece[stretch.piece].append(stretch)
    ranked = _rank_pieces(trace, by_piece)
    pushed = {piece for piece, own in by_piece.items() if not own[0].mover.is_primary}
    leaders = pushed if trace.is_all_pushes else set(ranked[:1])
    carriers = {each.waypoint: piece for piece in reversed(ranked) for each in by_piece[piece]}
    carriers.pop(len(waypoints), None)  # moves after the last waypoint lead to no number
    leading = everyone = RouteSet(trace, stretches, leaders, carriers)
    if len(by_piece) > 1:
        led = [s for s in stretches if s.piece in leaders or s.piece == carriers.get(s.waypoint)]
        leading = RouteSet(trace, led, leaders, carriers)
    is_cluttered = leading is not everyone and (trace.is_all_pushes or everyone.is_tangled)
    alone = {
        piece: RouteSet(
            trace, own, {piece}, {s.waypoint: piece for s in own if s.waypoint in carriers}
        )
        for piece, own in (by_piece.items() if len(by_piece) > 1 else ())
    }
    control.check()
    (leading if is_cluttered else everyone).prepare()
    return PathLayout(trace, waypoints, everyone, leading, alone, is_cluttered)


def _rank_pieces(trace: Trace, by_piece: dict[int, list[Stretch]]) -> list[int]:
    """The pieces, from the one that best shows the run: a primary one, and the last to stop.

    In a run of pushes, the pieces that are pushed come first.
    """

    def rank(piece: int) -> tuple[bool, int, int]:
        own = by_piece[piece]
        return own[0].mover.is_primary != trace.is_all_pushes, own[-1].until, len(own)

    return sorted(by_piece, key=rank, reverse=True)
