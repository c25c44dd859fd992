"""Gives lanes to the lines that share a row or a column, in an order in which few of them cross.

A line is a chain of *tracks*, which are in turn horizontal and vertical. A U-turn is a track of no
length, so that it gets a lane of its own at the end of the two that it joins.
"""

from collections import defaultdict
from collections.abc import Iterable, Sequence
from dataclasses import dataclass, field
from itertools import accumulate

from editor.drawing.stretches import Stretch
from solvers.base.board import Cell

LANE_GAP, _ALL_LANES_WIDTH = 0.28, 0.74


@dataclass(eq=False)
class Track:
    """Stretches that follow each other in one lane, `offset` from the middle of a row or column.

    `axis` is the coordinate of a cell that changes along it: 0 in a column and 1 in a row.
    """

    axis: int
    line: int
    low: int
    high: int
    stretches: list[Stretch] = field(default_factory=list)
    turns: list["_Turn"] = field(default_factory=list)
    u_turn_from: "Track | None" = None
    offset: float = 0

    def overlaps(self, other: "Track") -> bool:
        return self.low <= other.high and other.low <= self.high


@dataclass
class _Turn:
    """An end of a track, where the line goes on along `onto`.

    `side` is the way that `onto` leaves, and `inward` the way that the track does: -1, 1, or 0 for
    a U-turn.
    """

    at: int
    side: int
    inward: int
    onto: Track


_Orders = dict[tuple[int, int], list[Track]]
"""For each axis and line, its tracks from the top or the left."""


def chain_tracks(stretches: Sequence[Stretch]) -> list[Track]:
    """The tracks of straight stretches, each of which starts where the one before it ends."""
    tracks: list[Track] = []
    for stretch in stretches:
        axis, before = abs(stretch.heading[1]), tracks[-1] if tracks else None
        if not before or before.stretches[-1].heading != stretch.heading:
            track = _track_at(stretch.start, axis)
            arrival, departure = (
                -sum(before.stretches[-1].heading) if before else 0,
                sum(stretch.heading),
            )
            if before and before.axis == axis:
                track.u_turn_from = before
                tracks.append(_track_at(stretch.start, 1 - axis))
                _join(before, arrival, tracks[-1], 0)
                _join(tracks[-1], 0, track, departure)
            elif before:
                _join(before, arrival, track, departure)
            tracks.append(track)
        track, end = tracks[-1], stretch.end[axis]
        track.stretches.append(stretch)
        track.low, track.high = min(track.low, end), max(track.high, end)
    return tracks


def _track_at(cell: Cell, axis: int) -> Track:
    return Track(axis, cell[1 - axis], cell[axis], cell[axis])


def _join(one: Track, one_way: int, other: Track, other_way: int) -> None:
    """Record a corner, from which each of two tracks leads the given way."""
    one.turns.append(_Turn(other.line, other_way, one_way, other))
    other.turns.append(_Turn(one.line, one_way, other_way, one))


def assign_lanes(tracks: Iterable[Track]) -> float:
    """Set the offset of each track, and return the narrowest gap between two lanes.

    Each in turn is put between those of its row or column where it crosses the fewest.
    """
    orders: _Orders = defaultdict(list)
    for track in tracks:
        order = orders[track.axis, track.line]
        gains = [0, *accumulate(_preferred_side(track, other, orders) for other in order)]
        order.insert(gains.index(max(gains)), track)
    return min((_spread(order) for order in orders.values() if order), default=LANE_GAP)


def _preferred_side(track: Track, other: Track, orders: _Orders) -> int:
    """How many crossings are saved if `track` is below or right of `other`, and not opposite."""
    if not track.overlaps(other):
        return 0
    saved = sum(turn.side for turn in track.turns if other.low <= turn.at <= other.high)
    saved -= sum(turn.side for turn in other.turns if track.low <= turn.at <= track.high)
    for turn in track.turns:
        for twin in other.turns:  # two lines that take a corner together keep their order
            if (turn.at, turn.side, turn.inward) == (twin.at, twin.side, twin.inward):
                saved += turn.side * turn.inward * _side_of(turn.onto, twin.onto, orders)
    if track.u_turn_from and other.low <= track.turns[0].at <= other.high:
        saved += _side_of(track.u_turn_from, other, orders)
    return saved


def _side_of(track: Track, other: Track, orders: _Orders) -> int:
    """1 if `track` is below or right of `other`, -1 if opposite, and 0 if that is not settled."""
    order = orders[track.axis, track.line]
    if track is other or track not in order or other not in order:
        return 0
    return 1 if order.index(track) > order.index(other) else -1


def _spread(order: list[Track]) -> float:
    """Centre the tracks of one row or column, with those that overlap apart. Return the gap."""
    before, after = _depths(order), _depths(order[::-1])
    gap = min(LANE_GAP, _ALL_LANES_WIDTH / max(*before.values(), 1))
    for track in order:
        track.offset = (before[track] - after[track]) * gap / 2
    return gap


def _depths(order: list[Track]) -> dict[Track, int]:
    """For each track, how many lanes are needed by those before it."""
    depths: dict[Track, int] = {}
    for track in order:
        depths[track] = max(
            (n + 1 for each, n in depths.items() if each.overlaps(track)), default=0
        )
    return depths
