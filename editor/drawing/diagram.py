"""Lays out some stretches of a run for painting: their curves, numbers, arrowheads and ghosts."""

from collections import defaultdict
from collections.abc import Collection, Iterator, Mapping, Sequence
from dataclasses import dataclass
from functools import cache
from typing import NamedTuple

import numpy as np

from editor.drawing.curves import Curve, make_curves, middle_of
from editor.drawing.obstacles import Obstacle, ObstacleMap
from editor.drawing.path_numbers import PathNumber, clear_fraction, place_numbers
from editor.drawing.stretches import Stretch
from solvers.base.board import Cell
from solvers.puzzle.rules import Movement
from solvers.puzzle.trace import Piece, Trace

# A ghost's radius and its distance from the stopped piece. The small one fits beside another piece.
_GHOST, _SMALL_GHOST = (0.24, 0.8), (0.15, 0.53)
# The larger the board, the smaller its cells are drawn, and the more of one a number needs.
_SIDES, _NUMBER_RADII = (3, 6, 9, 17), (0.11, 0.17, 0.175, 0.33)
_STOP_RADIUS, _STOP_COST = 0.3, 0.4  # where a piece rests in a replay, it covers a number
_LINE_RADIUS, _BOLD_LINE_COST, _FINE_LINE_COST = 0.05, 1.0, 0.5
_ARROWHEAD_RADIUS, _PIECE_RADIUS = 0.11, 0.45


class Ghost(NamedTuple):
    """The piece that `stretch` stops against. It is drawn at `middle`, on the side that is hit."""

    stretch: Stretch
    piece: Piece
    middle: complex
    radius: float


@dataclass(frozen=True, eq=False)
class PathDiagram:
    """Lines as they are painted, earliest first. Those of the pieces in `bold` lead.

    `final_numbers` are the numbers once the pieces have arrived, when some must make way for them.
    A curve without a number has an arrowhead, at the fraction in `arrowheads`, if there is room.
    `items` are the cells on the lines whose item, such as a gem, is drawn over them, each with
    the position at which a line first sets out for it.
    """

    curves: Sequence[Curve]
    bold: Collection[int]
    lane_gap: float
    numbers: Sequence[PathNumber]
    final_numbers: Sequence[PathNumber]
    arrowheads: Sequence[tuple[Curve, float]]
    ghosts: Sequence[Ghost]
    items: Mapping[Cell, int]


def make_diagram(
    trace: Trace, stretches: Sequence[Stretch], bold: Collection[int], numbered: Collection[Stretch]
) -> PathDiagram:
    """Lay out stretches, of which there is at least one. The `numbered` may carry a number."""
    curves, lane_gap = make_curves(stretches)
    ghosts = list(_ghosts(trace, stretches))
    radius = float(np.interp(max(trace.board.height, trace.board.width), _SIDES, _NUMBER_RADII))
    since = stretches[0].since if stretches[0].waypoint > 1 else 0
    at_start = {*trace.frames[0].pieces, *trace.frames[since].pieces}
    obstacles = ObstacleMap(trace, at_start, radius)
    for ghost in ghosts:
        obstacles.add(Obstacle(ghost.middle, 0, ghost.radius))
    for cell in {each.end for each in stretches if trace.is_waypoint(each.until)}:
        obstacles.add(Obstacle(middle_of(cell), 0, _STOP_RADIUS, _STOP_COST))
    by_waypoint: dict[int, list[Curve]] = defaultdict(list)
    for curve in curves:
        obstacles.add(_obstacle_of(curve, is_bold=curve.stretch.piece in bold))
        if curve.stretch in numbered:
            by_waypoint[curve.stretch.waypoint].append(curve)
    numbers = place_numbers(by_waypoint, obstacles, radius)
    pointed = {number.curve for number in numbers if number.middle == number.anchor}
    arrowheads = list(_arrowheads([each for each in curves if each not in pointed], obstacles))
    arrived = sorted(set(trace.frames[stretches[-1].until].pieces) - at_start)
    for piece in arrived:
        obstacles.add_piece(piece)
    hidden = {n.waypoint: by_waypoint[n.waypoint] for n in numbers if _is_under(n, arrived)}
    final_numbers = [each for each in numbers if each.waypoint not in hidden]
    final_numbers += place_numbers(hidden, obstacles, radius)
    items = _items_on(trace, stretches)
    return PathDiagram(curves, bold, lane_gap, numbers, final_numbers, arrowheads, ghosts, items)


def _is_under(number: PathNumber, pieces: Sequence[Piece]) -> bool:
    return any(
        abs(middle - middle_of(piece.cell)) < radius + _PIECE_RADIUS
        for middle, radius in number.discs()
        for piece in pieces
    )


def _items_on(trace: Trace, stretches: Sequence[Stretch]) -> dict[Cell, int]:
    """The cells whose item lies over the lines: one that is collected, has a label or is a hole."""
    first, last, tiles = trace.frames[0].ground, trace.frames[-1].ground, trace.puzzle.tile
    passed = {
        cell: each.since
        for each in reversed(stretches)
        for cell in Movement(each.start, each.end).cells()
    }
    frames = (trace.frames[position] for position in {each.until for each in stretches})
    holes = {way.end for frame in frames for _, way in frame.movements if way.leaves}
    return {
        cell: since
        for cell, since in passed.items()
        if (tile := tiles[first[cell]]).piece
        and (tile.label or cell in holes or last[cell] != first[cell])
    }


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
    pieces_at = cache(lambda position: {each.cell: each for each in trace.frames[position].pieces})
    seen, taken = set(), {piece.cell: piece.number for piece in trace.frames[0].pieces}
    for stretch in stretches:
        before, after = trace.frames[stretch.until - 1 : stretch.until + 1]
        if not trace.is_waypoint(stretch.until) or after.pushes > before.pushes:
            continue
        (row, column), (down, right) = stretch.end, stretch.heading
        standing = pieces_at(stretch.until)
        own, hit = standing.get(stretch.end), standing.get((row + down, column + right))
        collision = hit and (stretch.end, hit.cell, hit.symbol)
        if own and hit and own.number == stretch.piece != hit.number and collision not in seen:
            seen.add(collision)
            is_free = taken.setdefault(hit.cell, hit.number) == hit.number
            radius, away = _GHOST if is_free else _SMALL_GHOST
            yield Ghost(stretch, hit, middle_of(stretch.end) + complex(right, down) * away, radius)


def _arrowheads(curves: Sequence[Curve], obstacles: ObstacleMap) -> Iterator[tuple[Curve, float]]:
    for curve in curves:
        if curve.stretch.length and (
            fraction := clear_fraction(curve, obstacles, _ARROWHEAD_RADIUS)
        ):
            yield curve, fraction
