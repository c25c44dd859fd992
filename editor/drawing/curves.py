"""The geometry of the path: a curve for each stretch, in its lane, with rounded corners.

A point is a complex number, x + y * 1j, in cells.
"""

from collections import defaultdict
from collections.abc import Iterator, Sequence
from itertools import chain, pairwise
from typing import NamedTuple

from editor.drawing.lanes import Track, assign_lanes, chain_tracks
from editor.drawing.stretches import Stretch
from solvers.base.board import Cell

_CORNER_RADIUS = 0.3
_JUMP_BEND, _MAX_JUMP_BEND = 0.35, 0.9


class Curve(NamedTuple):
    """The line of one stretch. It is straight from `start` to `stop`, and then takes its `bends`.

    A bend is a control point and an end. A jump is one bend, and a pause is a point.
    """

    stretch: Stretch
    start: complex
    stop: complex
    bends: tuple[tuple[complex, complex], ...] = ()
    follows_bend: bool = False

    @property
    def end(self) -> complex:
        return self.bends[-1][1] if self.bends else self.stop

    def at(self, fraction: float) -> tuple[complex, complex]:
        """A point of the straight part, or of a jump, and the direction there. A pause has none."""
        if self.stretch.is_straight or not self.bends:
            down, right = self.stretch.heading
            return self.start + (self.stop - self.start) * fraction, complex(right, down)
        return point_of_jump(self.start, self.end, fraction)


def middle_of(cell: Cell) -> complex:
    return complex(cell[1] + 0.5, cell[0] + 0.5)


def point_of_jump(start: complex, end: complex, fraction: float) -> tuple[complex, complex]:
    """A point on the arc of a jump, and the direction there."""
    control = _jump_control(start, end)
    near, far = start + (control - start) * fraction, control + (end - control) * fraction
    return near + (far - near) * fraction, (far - near) / abs(far - near)


def _jump_control(start: complex, end: complex) -> complex:
    """The control point of a jump's arc. It bends to its left, so that the way back is apart."""
    bend = (end - start) * -1j * min(_JUMP_BEND, _MAX_JUMP_BEND / abs(end - start))
    return (start + end) / 2 + bend


def make_curves(stretches: Sequence[Stretch]) -> tuple[list[Curve], float]:
    """The curve of each stretch, in the same order, and the narrowest gap between two lanes."""
    chains: dict[int, list[list[Stretch]]] = defaultdict(list)
    for stretch in stretches:
        if stretch.is_straight:
            own = chains[stretch.piece]
            if not own or own[-1][-1].order + 1 != stretch.order:
                own.append([])
            own[-1].append(stretch)
    lines = [chain_tracks(each) for own in chains.values() for each in own]
    gap = assign_lanes(chain.from_iterable(lines))
    curves = {curve.stretch: curve for tracks in lines for curve in _along(tracks)}
    return [curves.get(stretch) or _jump_or_pause(stretch) for stretch in stretches], gap


def _along(tracks: list[Track]) -> Iterator[Curve]:
    """The curves of one unbroken line. A corner belongs to the stretch that arrives at it."""
    corners = [_in_lane(tracks[0], tracks[0].stretches[0].start)]
    for track, following in pairwise(tracks):
        row, column = (track, following) if track.axis else (following, track)
        corners.append(complex(column.line + 0.5 + column.offset, row.line + 0.5 + row.offset))
    corners.append(_in_lane(tracks[-1], tracks[-1].stretches[-1].end))
    start, follows_bend = corners[0], False
    for index, track in enumerate(tracks):
        if not track.stretches:
            continue
        for stretch in track.stretches[:-1]:
            stop = _in_lane(track, stretch.end)
            yield Curve(stretch, start, stop, (), follows_bend)
            start, follows_bend = stop, False
        turns = 0 if track is tracks[-1] else 1 if tracks[index + 1].stretches else 2
        rounded = [_round(*corners[index + n : index + n + 3]) for n in range(turns)]
        stop = rounded[0][0] if rounded else corners[-1]
        bends = [(control, end) for _, control, end in rounded]
        if turns == 2:  # the two corners of a wide U-turn have a straight part between them
            bends.insert(1, (rounded[1][0], rounded[1][0]))
        curve = Curve(track.stretches[-1], start, stop, tuple(bends), follows_bend)
        yield curve
        start, follows_bend = curve.end, True


def _in_lane(track: Track, cell: Cell) -> complex:
    return middle_of(cell) + track.offset * (1j if track.axis else 1)


def _round(before: complex, corner: complex, after: complex) -> tuple[complex, complex, complex]:
    """The start, the control point and the end of the bend that rounds a corner."""
    back, on = before - corner, after - corner
    radius = min(_CORNER_RADIUS, abs(back) / 2, abs(on) / 2)
    return corner + back / abs(back) * radius, corner, corner + on / abs(on) * radius


def _jump_or_pause(stretch: Stretch) -> Curve:
    """The curve of a jump or a pause."""
    start, end = middle_of(stretch.start), middle_of(stretch.end)
    if start == end:
        return Curve(stretch, start, start)
    return Curve(stretch, start, start, ((_jump_control(start, end), end),))
