"""The path layer: arrows in lanes, and numbered stops."""

from bisect import bisect_left, bisect_right
from collections import Counter
from collections.abc import Sequence
from itertools import pairwise, takewhile

from PySide6.QtCore import QLineF, QPointF, Qt
from PySide6.QtGui import QColor, QPainter, QPainterPath, QPen, QPolygonF

from editor.drawing.art import PAPER, Art, centre, faded
from editor.drawing.course import Course, Leg
from editor.drawing.scene import PathMode, Scene

_STOPS_AHEAD, _STOPS_BEHIND = 10, 3
_LEGS_AHEAD, _LEGS_BEHIND = 40, 16
_SHORT_STOPS, _SHORT_LEGS = 16, 48
_SMOOTH_LINES = 400
_PAST_OPACITY = 0.33
_BADGE_RADIUS, _LEAST_BADGE_PIXELS = 0.17, 8.5
_CLEARANCE = 0.2
_CORNERS = [QPointF(x, y) * 0.32 for x, y in ((-1, -1), (1, -1), (-1, 1), (1, 1))]


def is_abridged(course: Course, mode: PathMode) -> bool:
    if mode is PathMode.COMPLETE:
        return len(course.legs) > _SMOOTH_LINES
    return len(course.stops) > _SHORT_STOPS + 1 or len(course.legs) > _SHORT_LEGS


def stretch(scene: Scene) -> Sequence[Leg]:
    """The legs to draw in full: all of a short run, or those around the current move."""
    course = scene.course
    if course is None or scene.path is PathMode.HIDDEN:
        return ()
    now = bisect_right(course.legs, scene.position, key=lambda leg: leg.until)
    behind, ahead = course.legs[:now], course.legs[now:]
    stop = bisect_right(course.stops, scene.position)
    if scene.path is PathMode.NEXT:
        return tuple(takewhile(lambda leg: leg.stop == stop, ahead[:_LEGS_AHEAD]))
    if is_abridged(course, scene.path):
        behind = tuple(leg for leg in behind[-_LEGS_BEHIND:] if leg.stop >= stop - _STOPS_BEHIND)
        ahead = tuple(takewhile(lambda leg: leg.stop < stop + _STOPS_AHEAD, ahead[:_LEGS_AHEAD]))
    if scene.path is PathMode.SO_FAR:
        ahead = ahead[: bisect_left(ahead, int(scene.position), key=lambda leg: leg.since)]
        return behind + tuple(_so_far(leg, int(scene.position)) for leg in ahead)
    return behind + ahead


def _so_far(leg: Leg, position: int) -> Leg:
    """The travelled part of a leg that takes several moves, a cell each."""
    end = leg.start
    for _ in range(position - leg.since):
        end = leg.direction.next_to(end)
    return leg._replace(end=end, until=position, numbered=False)


def draw_outline(painter: QPainter, art: Art, outline: dict[str, QPainterPath]) -> None:
    """All of a long run, faintly. It does not change as the replay goes on."""
    painter.save()
    for colour, lines in outline.items():
        smooth = art.vector or lines.elementCount() <= 2 * _SMOOTH_LINES
        painter.setRenderHint(QPainter.RenderHint.Antialiasing, smooth)
        width = max(0.03, 1 / art.pixels) if smooth else 0
        painter.strokePath(lines, QPen(faded(colour, 0.25), width))
    painter.restore()


def draw_legs(painter: QPainter, art: Art, scene: Scene, legs: Sequence[Leg]) -> None:
    lines = [QLineF(*leg.ends()) for leg in legs]
    bends = set()
    for number, (leg, following) in enumerate(pairwise(legs)):
        if _bends_into(leg, following):
            corner = lines[number].p2() + lines[number + 1].p1() - centre(leg.end)
            lines[number].setP2(corner)
            lines[number + 1].setP1(corner)
            bends.add(number)
    for number, leg in sorted(
        enumerate(legs), key=lambda each: (each[1].until > scene.position, each[1].mover.leads)
    ):
        current = leg.since <= scene.position < leg.until
        width = (0.065 if leg.mover.leads and leg.mover.rolls else 0.045) * (1.4 if current else 1)
        width = max(width, 1.5 / art.pixels)
        line, colour = lines[number], faded(leg.mover.colour, _opacity(scene, leg))
        along = QPointF(line.dx(), line.dy()) / line.length()
        if number - 1 in bends:
            line.setP1(line.p1() + along * width / 2)
        elif not leg.mover.rolls:
            line.setP1(line.p1() + along * _CLEARANCE)
        if number in bends:
            painter.setPen(QPen(colour, width, Qt.PenStyle.SolidLine, Qt.PenCapStyle.FlatCap))
            painter.drawLine(line.p1(), line.p2() + along * width / 2)
        else:
            line.setP2(line.p2() - along * (_CLEARANCE if leg.numbered else 0.06))
            draw_arrow(painter, line, colour, width, dashed=not leg.mover.leads)


def _bends_into(leg: Leg, following: Leg) -> bool:
    """Whether two legs are one stroke round a corner, with no stop between them."""
    turns = (leg.direction.offset[0] == 0) != (following.direction.offset[0] == 0)
    return turns and (leg.stop, leg.until, leg.end) == (
        following.stop,
        following.since,
        following.start,
    )


def draw_arrow(
    painter: QPainter, line: QLineF, colour: QColor, width: float, *, dashed: bool = False
) -> None:
    along = QPointF(line.dx(), line.dy()) / line.length()
    across = QPointF(-along.y(), along.x()) * (0.045 + width)
    neck = line.p2() - along * (0.1 + 1.5 * width)
    shaft = QLineF(line.p1(), neck)
    painter.setPen(QPen(colour, width, Qt.PenStyle.SolidLine, Qt.PenCapStyle.FlatCap))
    painter.drawLines(_dashes(shaft, 4 * width) if dashed else [shaft])
    painter.setPen(Qt.PenStyle.NoPen)
    painter.setBrush(colour)
    painter.drawPolygon(QPolygonF([line.p2(), neck + across, neck - across]))


def _dashes(line: QLineF, pitch: float) -> list[QLineF]:
    """Qt's SVG writer gets the dashes wrong for a pen that is less than one unit wide."""
    count = max(round(line.length() / pitch), 1)
    return [
        QLineF(line.pointAt((n + 0.4) / count), line.pointAt((n + 1) / count)) for n in range(count)
    ]


def draw_stops(painter: QPainter, art: Art, scene: Scene, legs: Sequence[Leg]) -> None:
    """A number takes the middle of its cell if that is free, and otherwise a corner."""
    if not art.lettered:
        return
    radius = min(max(_BADGE_RADIUS, _LEAST_BADGE_PIXELS / art.pixels), 0.34)
    taken = Counter(piece.cell for piece in scene.frame.pieces)
    for leg in sorted(legs, key=lambda leg: leg.until <= scene.position):
        if not leg.numbered:
            continue
        spots = [QPointF(), *_CORNERS] if leg.mover.rolls else _CORNERS[:2]
        turn = taken[leg.end] if leg.mover.rolls else 0
        taken[leg.end] += 1
        if turn >= len(spots):
            continue
        at = centre(leg.end) + spots[turn]
        colour = faded(leg.mover.colour, max(_opacity(scene, leg), 0.45))
        painter.setPen(QPen(colour, 0.03))
        painter.setBrush(PAPER)
        painter.drawEllipse(at, radius, radius)
        art.text(painter, str(leg.stop), at, 0.92 * radius, 1.45 * radius, colour)


def _opacity(scene: Scene, leg: Leg) -> float:
    if scene.path is PathMode.SO_FAR:
        return 1 if leg.until >= int(scene.position) else 0.55
    return _PAST_OPACITY if leg.until <= scene.position else 1
