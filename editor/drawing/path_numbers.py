"""Places the numbers of a path: each on its own stretch, where it hides nothing.

Where a stretch has no room, its number stands as near as it can, tied to it by a thin line.
"""

from cmath import rect, tau
from collections.abc import Iterable, Iterator, Mapping, Sequence
from operator import itemgetter
from typing import NamedTuple

from editor.drawing.curves import Curve
from editor.drawing.obstacles import FORBIDDEN, Obstacle, ObstacleMap

TIP = 1.62
"""How far a number's point is from its middle, in radii."""
_TIP_MIDDLE, _TIP_RADIUS = 1.2, 0.42  # of the disc that holds the point, in radii
_SMALL_COST, _EARLIER_CURVE_COST, _OFF_MIDDLE_COST = 0.7, 0.3, 0.2
_STEP, _MAX_STEPS = 0.14, 8
_MAX_CURVES, _CORNER_DEPTHS = 3, (0.1, 0.2)
_ANCHOR_RADIUS = 0.02
_RINGS = [
    sorted((rect(n / 6, tau * k / (4 * n)) for k in range(4 * n)), key=lambda at: abs(at.imag))
    for n in range(2, 36)
]
"""Ever wider rings of places beside a stretch. In each, those straight across it come first."""

_Spot = tuple[float, Curve, complex, float, complex, complex]
"""What a place costs before anything is in the way, and the fields of a number there."""


class PathNumber(NamedTuple):
    """A waypoint's number: a disc at `middle` that points along `direction`, unless that is 0.

    It belongs to the point `anchor` of `curve`, which is its middle if it is on the line.
    """

    curve: Curve
    middle: complex
    radius: float
    direction: complex
    anchor: complex

    @property
    def waypoint(self) -> int:
        return self.curve.stretch.waypoint

    def discs(self) -> list[tuple[complex, float]]:
        """The middle and radius of two discs that together cover it."""
        tip = self.middle + self.direction * self.radius * _TIP_MIDDLE
        return [(self.middle, self.radius), (tip, self.radius * _TIP_RADIUS)]


def place_numbers(
    curves: Mapping[int, Sequence[Curve]], obstacles: ObstacleMap, radius: float
) -> list[PathNumber]:
    """Place a number for each waypoint on one of its curves, and add it to the obstacles.

    Those with the least room choose first, and those that must stand aside last.
    """
    numbers, crowded = [], []

    def keep(number: PathNumber) -> None:
        numbers.append(number)
        for middle, size in number.discs():
            obstacles.add(Obstacle(middle, 0, size))

    for own in sorted(curves.values(), key=lambda own: sum(abs(c.stop - c.start) for c in own)):
        if number := _cheapest(_on_the_line(own, radius), obstacles):
            keep(number)
        else:
            crowded.append(own[-1])
    for curve in crowded:
        fraction = clear_fraction(curve, obstacles, _ANCHOR_RADIUS) or 0.5
        rings = (_aside(curve, fraction, _smaller(radius), ring) for ring in _RINGS)
        if number := next(filter(None, (_cheapest(ring, obstacles) for ring in rings)), None):
            keep(number)
    return sorted(numbers, key=lambda number: number.waypoint)


def clear_fraction(curve: Curve, obstacles: ObstacleMap, radius: float) -> float | None:
    """How far along a curve, near its middle, a disc hides nothing. None if there is no room."""
    fractions = (0.5, 0.3, 0.7, 0.1, 0.9)
    return next((n for n in fractions if obstacles.cost(curve.at(n)[0], radius) < FORBIDDEN), None)


def _smaller(radius: float) -> float:
    """The radius of a number in a tight place. It fits at the corner between four pieces."""
    return min(radius * 0.8, 0.21)


def _cheapest(spots: Iterable[_Spot], obstacles: ObstacleMap) -> PathNumber | None:
    """The best spot that hides nothing, if any. Spots come in the order of their own costs."""
    least, best = FORBIDDEN, None
    for cost, curve, middle, radius, direction, anchor in spots:
        if cost >= least:
            break
        owner = curve if middle == anchor else None
        cost += obstacles.cost(middle, radius, owner)
        if cost < least:
            tip = middle + direction * radius * _TIP_MIDDLE
            cost += obstacles.cost(tip, radius * _TIP_RADIUS, owner)
        if cost < least:
            least, best = cost, PathNumber(curve, middle, radius, direction, anchor)
    return best


def _on_the_line(curves: Sequence[Curve], radius: float) -> list[_Spot]:
    """The spots on a waypoint's curves. The best is the middle of the last one, at full size."""
    spots, small = [], _smaller(radius)
    for earlier, curve in enumerate(reversed(curves[-_MAX_CURVES:])):
        for cost, point, direction in _points_on(curve):
            cost += earlier * _EARLIER_CURVE_COST
            spots.append((cost, curve, point, radius, direction, point))
            spots.append((cost + _SMALL_COST, curve, point, small, direction, point))
    return sorted(spots, key=itemgetter(0))


def _points_on(curve: Curve) -> Iterator[tuple[float, complex, complex]]:
    """The cost, place and direction of points along a curve, and a little way into its corners."""
    if not curve.stretch.length:
        return
    length = abs((curve.stop if curve.stretch.is_straight else curve.end) - curve.start)
    steps = min(int(length / 2 / _STEP) + 1, _MAX_STEPS)
    for step in range(-steps, steps + 1):
        yield abs(step) / steps * _OFF_MIDDLE_COST, *curve.at(0.5 + step / steps / 2)
    direction = curve.at(0)[1]
    for depth in _CORNER_DEPTHS if curve.stretch.is_straight else ():
        if curve.follows_bend:
            yield _OFF_MIDDLE_COST + 2 * depth, curve.start - direction * depth, direction
        if curve.bends and depth <= abs(curve.bends[0][0] - curve.stop):
            yield _OFF_MIDDLE_COST + 2 * depth, curve.stop + direction * depth, direction


def _aside(curve: Curve, fraction: float, radius: float, ring: list[complex]) -> Iterator[_Spot]:
    anchor, direction = curve.at(fraction)
    for offset in ring:
        yield 0, curve, anchor + offset * (direction or 1) * 1j, radius, direction, anchor
