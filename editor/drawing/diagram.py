"""Lays out some stretches of a run for painting: their curves, numbers, arrowheads and ghosts."""

from collections import defaultdict
from collections.abc import Collection, Iterator, Sequence
from dataclasses import dataclass
from typing import NamedTuple

from editor.drawing.curves import Curve, make_curves, middle_of
from editor.drawing.obstacles import Obstacle, ObstacleMap
from editor.drawing.path_numbers import PathNumber, place_numbers
from editor.drawing.stretches import Stretch
from solvers.base.board import Cell
from solvers.puzzle.rules import Movement
from solvers.puzzle.trace import Piece, Trace

GHOST_RADIUS, _GHOST_DISTANCE = 0.24, 0.8
_NUMBER_RADII, _NUMBER_RADIUS_PER_CELL = (0.17, 0.33), 0.019  # a large board has small cells
_LINE_RADIUS, _BOLD_LINE_COST, _FINE_LINE_COST = 0.05, 1.0, 0.5
_ARROWHEAD_RADIUS = 0.11


class Ghost(NamedTuple):
    """The piece that `stretch` stops against. It is drawn at `middle`, on the side that is hit."""

    stretch: Stretch
    piece: Piece
    middle: complex


@dataclass(frozen=True, eq=False)
class PathDiagram:
    """Lines as they are painted, earliest first. Those of the pieces in `bold` lead.

    A curve without a number has an arrowhead, at the fraction in `arrowheads`, if there is room.
    `items` are the cells on the lines whose item, such as a gem, is drawn over them.
    """

    curves: Sequence[Curve]
    bold: Collection[int]
    lane_gap: float
    numbers: Sequence[PathNumber]
    arrowheads: Sequence[tuple[Curve, float]]
    ghosts: Sequence[Ghost]
    items: Collection[Cell]


def make_diagram(
    trace: Trace, stretches: Sequence[Stretch], bold: Collection[int], numbered: Collection[Stretch]
) -> PathDiagram:
    """Lay out stretches, of which there is at least one. The `numbered` may carry a number."""
    curves, lane_gap = make_curves(stretches)
    ghosts = list(_ghosts(trace, stretches))
    smallest, largest = _NUMBER_RADII
    side = max(trace.board.height, trace.board.width)
    radius = min(max(side * _NUMBER_RADIUS_PER_CELL, smallest), largest)
    obstacles = ObstacleMap(trace, (0, stretches[0].since, stretches[-1].until), radius)
    for ghost in ghosts:
        obstacles.add(Obstacle(ghost.middle, 0, GHOST_RADIUS))
    by_waypoint: dict[int, list[Curve]] = defaultdict(list)
    for curve in curves:
        obstacles.add(_obstacle_of(curve, is_bold=curve.stretch.piece in bold))
        if curve.stretch in numbered:
            by_waypoint[curve.stretch.waypoint].append(curve)
    numbers = place_numbers(by_waypoint, obstacles, radius)
    pointed = {number.curve for number in numbers if number.middle == number.anchor}
    arrowheads = list(_arrowheads([each for each in curves if each not in pointed], obstacles))
    items = _items_on(trace, stretches)
    return PathDiagram(curves, bold, lane_gap, numbers, arrowheads, ghosts, items)


def _items_on(trace: Trace, stretches: Sequence[Stretch]) -> list[Cell]:
    """The cells whose item lies over the lines: one that is collected, has a label or is a hole."""
    first, last, tiles = trace.frames[0].ground, trace.frames[-1].ground, trace.puzzle.tile
    passed = {cell for each in stretches for cell in Movement(each.start, each.end).cells()}
    frames = (trace.frames[each.until] for each in stretches)
    holes = {way.end for frame in frames for _, way in frame.movements if way.leaves}
    return [
        cell
        for cell in passed
        if (tile := tiles[first[cell]]).piece
        and (tile.label or cell in holes or last[cell] != first[cell])
    ]


def _obstacle_of(curve: Curve, *, is_bold: bool) -> Obstacle:
    """The straight part of a curve, up to its corner. A number should rather not lie on it."""
    stop = curve.bends[0][0] if curve.bends and curve.stretch.is_straight else curve.stop
    half = (stop - curve.start) / 2
    reach, cost = (
        complex(abs(half.real), abs(half.imag)),
        _BOLD_LINE_COST if is_bold else _FINE_LINE_COST,
    )
    return Obstacle(curve.start + half, reach, _LINE_RADIUS, cost, curve)


def _ghosts(trace: Trace, stretches: Sequence[Stretch]) -> Iterator[Ghost]:
    """The collisions at the ends of stretches. Neither a step nor a push ends in one."""
    seen = set()
    for stretch in stretches:
        before, after = trace.frames[stretch.until - 1 : stretch.until + 1]
        if not trace.is_waypoint(stretch.until) or after.pushes > before.pushes:
            continue
        (row, column), (down, right) = stretch.end, stretch.heading
        standing = {piece.cell: piece for piece in after.pieces}
        own, hit = standing.get(stretch.end), standing.get((row + down, column + right))
        if own and hit and own.number == stretch.piece != hit.number:
            middle = middle_of(stretch.end) + complex(right, down) * _GHOST_DISTANCE
            if (middle, hit.symbol) not in seen:
                seen.add((middle, hit.symbol))
                yield Ghost(stretch, hit, middle)


def _arrowheads(curves: Sequence[Curve], obstacles: ObstacleMap) -> Iterator[tuple[Curve, float]]:
    for curve in curves:
        for fraction in (0.5, 0.3, 0.7, 0.1, 0.9) if curve.stretch.length else ():
            if not obstacles.cost(curve.at(fraction)[0], _ARROWHEAD_RADIUS, curve):
                yield curve, fraction
                break
