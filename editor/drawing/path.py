"""Paints a path: its lines, ghosts and numbers. During a replay, what lies ahead is pale."""

from dataclasses import replace
from functools import lru_cache

from PySide6.QtCore import QPointF, QRectF, Qt
from PySide6.QtGui import QColor, QPainter, QPainterPath, QPen, QPolygonF, QTransform

from editor.drawing.curves import Curve
from editor.drawing.diagram import PathDiagram
from editor.drawing.path_numbers import TIP, PathNumber
from editor.drawing.primitives import PAPER, Sprites, faded
from editor.drawing.scene import PathMode, Scene
from editor.drawing.stretches import Stretch

_MAX_ANTIALIASED_LINES = 200
_BOLD_WIDTH, _FINE_WIDTH, _CASING = 0.095, 0.042, 0.028
_MIN_BOLD_PIXELS, _MIN_FINE_PIXELS = 2.2, 1.2
_CASING_COLOUR = faded("#fffdf7", 0.92)
_AHEAD_PALENESS, _FINE_PALENESS = 0.6, 0.16
_MAX_BRIGHTNESS = 0.56  # so that white digits show on it
_JUMP_DOT_SPACING, _PAUSE_RADIUS = 0.19, 0.42
_TIP_DEGREES = 52  # where a number's point leaves its disc, each side
_NEXT_LEG_SHIFT = 0.22
_GHOST_OPACITY, _GHOST_SCALE_PER_RADIUS = 0.55, 2.6


class PathPainter:
    """Paints the layers of one diagram, as far as a scene's replay has come."""

    def __init__(
        self, painter: QPainter, sprites: Sprites, scene: Scene, diagram: PathDiagram
    ) -> None:
        self._painter, self._sprites, self._scene, self._diagram = painter, sprites, scene, diagram
        self._first = diagram.curves[0].stretch.waypoint
        self._span = diagram.curves[-1].stretch.waypoint - self._first
        self._shows_ahead = scene.path is not PathMode.SO_FAR

    def draw_lines(self) -> None:
        """Draw the lines in the order of time, so that a later one bridges an earlier one."""
        curves = [(curve, self._travelled(curve.stretch)) for curve in self._diagram.curves]
        waiting = {(c.stretch.piece, c.stretch.order) for c, travelled in curves if not travelled}
        behind = []
        for curve, travelled in curves:
            # A corner shows which way comes next, so it fills only once the piece goes that way.
            is_done = (
                travelled == 1 and (curve.stretch.piece, curve.stretch.order + 1) not in waiting
            )
            if self._shows_ahead and not is_done:
                self._draw_curve(curve, 1, is_ahead=True)
            if travelled:
                behind.append((curve if is_done else _before_turning(curve, travelled), travelled))
        for curve, travelled in behind:
            self._draw_curve(curve, travelled, is_ahead=False)
        self._draw_ends()
        for curve, fraction in self._diagram.arrowheads:
            self._draw_arrowhead(curve, fraction)

    def draw_ghosts(self) -> None:
        """Draw a bar at each collision, and behind it the piece that is hit, if it is elsewhere."""
        painter = self._painter
        for stretch, piece, middle, radius in self._diagram.ghosts:
            if not (self._shows_ahead or self._travelled(stretch) == 1):
                continue
            tile, (down, right) = self._scene.puzzle.tile[piece.symbol], stretch.heading
            side, across = -complex(right, down) * radius, complex(down, right) * radius * 0.7
            painter.save()
            painter.translate(_point(middle))
            painter.setPen(_pen(QColor(tile.mover.colour if tile.mover else PAPER), 0.045))
            painter.drawLine(_point(side - across), _point(side + across))
            if self._scene.movements or piece not in self._scene.frame.pieces:
                painter.setOpacity(_GHOST_OPACITY)
                painter.scale(radius * _GHOST_SCALE_PER_RADIUS, radius * _GHOST_SCALE_PER_RADIUS)
                self._sprites.draw_top_tile(painter, tile)
            painter.restore()

    def draw_numbers(self) -> None:
        """Draw the numbers, or arrowheads in their place where cells are too small for text."""
        has_arrived = self._scene.position >= self._diagram.curves[-1].stretch.until
        numbers = self._diagram.final_numbers if has_arrived else self._diagram.numbers
        if not self._sprites.shows_text:
            self.draw_numbers_as_arrowheads()
            return
        ahead = [self._travelled(number.curve.stretch) < 0.5 for number in numbers]
        shown = [
            pair for pair in zip(numbers, ahead, strict=True) if self._shows_ahead or not pair[1]
        ]
        for number, is_ahead in shown:
            if number.anchor != number.middle:
                self._draw_tie(number, is_ahead=is_ahead)
        for number, is_ahead in shown:
            self._draw_number(number, is_ahead=is_ahead)

    def draw_numbers_as_arrowheads(self) -> None:
        for number in self._diagram.numbers:
            if number.curve.stretch.length:
                self._draw_arrowhead(number.curve, 0.6)

    def _travelled(self, stretch: Stretch) -> float:
        """How much of a stretch is drawn in full colour, from 0 to 1. Before a replay, all is."""
        layout, position = self._scene.layout, self._scene.position
        is_waiting = self._scene.path is PathMode.NEXT or (self._shows_ahead and not position)
        if layout is None or is_waiting or position >= stretch.until:
            return 1
        if position <= stretch.since:
            return 0
        cells = int(position) - stretch.since + layout.distance_covered(position, stretch.mover)
        return min(max((cells - stretch.delay) / (stretch.length or 1), 0), 1)

    def _time(self, stretch: Stretch) -> float:
        """How late a stretch is among those of the diagram, from 0 to 1."""
        return (stretch.waypoint - self._first) / self._span if self._span else 0.5

    def _colour(self, stretch: Stretch, *, is_ahead: bool = False) -> QColor:
        time, paleness = self._time(stretch), _AHEAD_PALENESS if is_ahead else 0
        if stretch.piece not in self._diagram.bold:
            time, paleness = 0.15 + time / 2, paleness or _FINE_PALENESS
        return _shade(stretch.mover.colour, time, paleness)

    def _width(self, stretch: Stretch) -> float:
        if stretch.piece in self._diagram.bold:
            width, pixels = _BOLD_WIDTH, _MIN_BOLD_PIXELS
        else:
            width, pixels = _FINE_WIDTH, _MIN_FINE_PIXELS
        return max(min(width, self._diagram.lane_gap * 0.6), pixels / self._sprites.pixels)

    def _draw_curve(self, curve: Curve, fraction: float, *, is_ahead: bool) -> None:
        stretch, painter = curve.stretch, self._painter
        width, line = self._width(stretch), QPainterPath()
        if stretch.is_straight:
            line.moveTo(_point(curve.start))
            line.lineTo(_point(curve.at(fraction)[0]))
            for control, end in curve.bends:
                line.quadTo(_point(control), _point(end))
        elif stretch.length:
            dots = round(abs(curve.end - curve.start) / max(_JUMP_DOT_SPACING, 2 * width)) + 1
            for dot in range(int(dots * fraction) + 1):
                point, direction = curve.at(dot / dots)
                line.moveTo(_point(point))
                line.lineTo(_point(point + direction * 0.01))
        else:
            line.addEllipse(_point(curve.start), _PAUSE_RADIUS, _PAUSE_RADIUS)
            width /= 2
        casing = width + 2 * min(_CASING, self._diagram.lane_gap / 5)
        # A round end of the casing would cut into the stretch before.
        painter.strokePath(line, _pen(_CASING_COLOUR, casing, is_round=not stretch.is_straight))
        painter.strokePath(line, _pen(self._colour(stretch, is_ahead=is_ahead), width))

    def _draw_ends(self) -> None:
        """Draw a dot where a line ends, and where a piece stops and then goes straight on."""
        for curve in self._diagram.curves:
            is_ahead = self._travelled(curve.stretch) < 1
            if (
                curve.stretch.is_straight
                and not curve.bends
                and (self._shows_ahead or not is_ahead)
            ):
                width = self._width(curve.stretch)
                self._painter.setPen(
                    _pen(self._colour(curve.stretch, is_ahead=is_ahead), width * 0.5)
                )
                self._painter.setBrush(PAPER)
                self._painter.drawEllipse(
                    _point(curve.stop), width * 0.5 + 0.025, width * 0.5 + 0.025
                )

    def _draw_arrowhead(self, curve: Curve, fraction: float) -> None:
        is_ahead = self._travelled(curve.stretch) < fraction
        if self._shows_ahead or not is_ahead:
            point, direction = curve.at(fraction)
            colour = self._colour(curve.stretch, is_ahead=is_ahead)
            draw_arrowhead(self._painter, point, direction, colour, self._width(curve.stretch))

    def _draw_tie(self, number: PathNumber, *, is_ahead: bool) -> None:
        """Draw the thin line from a number that stands aside to its stretch, or a pause's ring."""
        stretch, anchor = number.curve.stretch, number.anchor
        if not stretch.length:
            anchor += (number.middle - anchor) / abs(number.middle - anchor) * _PAUSE_RADIUS
        self._painter.setPen(_pen(self._colour(stretch, is_ahead=is_ahead), 0.024))
        self._painter.drawLine(_point(number.middle), _point(anchor))

    def _draw_number(self, number: PathNumber, *, is_ahead: bool) -> None:
        """Draw a number in white on its line's colour, or the other way round if it lies ahead."""
        painter, stretch, radius = self._painter, number.curve.stretch, number.radius
        colour = _shade(stretch.mover.colour, 0.15 + 0.85 * self._time(stretch), 0)
        middle = _point(number.middle)
        border = self._colour(stretch, is_ahead=True) if is_ahead else PAPER
        for size, fill in ((1.04, border), (0.92, PAPER if is_ahead else colour)):
            turn = (number.direction or 1) * radius * size
            place = QTransform(turn.real, turn.imag, -turn.imag, turn.real, middle.x(), middle.y())
            painter.fillPath(place.map(_disc(is_pointed=bool(number.direction))), fill)
        ink = colour if is_ahead else PAPER
        self._sprites.draw_text(
            painter, str(stretch.waypoint), middle, radius * 0.95, radius * 1.5, ink
        )


def draw_next_leg(painter: QPainter, sprites: Sprites, scene: Scene, diagram: PathDiagram) -> None:
    """Draw the other pieces' way to the next waypoint, never pale, beside the leading lines."""
    mode = PathMode.SO_FAR if scene.path is PathMode.SO_FAR else PathMode.NEXT
    painter.save()
    painter.translate(_NEXT_LEG_SHIFT, _NEXT_LEG_SHIFT)
    PathPainter(painter, sprites, replace(scene, path=mode), diagram).draw_lines()
    painter.restore()


def draw_outline(
    painter: QPainter, sprites: Sprites, outline: dict[str, QPainterPath], opacity: float
) -> None:
    """Draw all of a long path as plain thin lines, which do not change during the replay."""
    painter.save()
    for colour, lines in outline.items():
        smooth = sprites.vector or lines.elementCount() <= 2 * _MAX_ANTIALIASED_LINES
        painter.setRenderHint(QPainter.RenderHint.Antialiasing, smooth)
        width = max(0.03, 1 / sprites.pixels) if smooth else 0
        painter.strokePath(lines, QPen(faded(colour, opacity), width))
    painter.restore()


def draw_arrowhead(
    painter: QPainter, point: complex, direction: complex, colour: QColor, width: float
) -> None:
    """Draw an arrowhead around a point of a line that is `width` wide."""
    size = direction * (0.04 + width)
    corners = (1.1, -0.8 + 0.95j, -0.45, -0.8 - 0.95j)
    painter.setPen(Qt.PenStyle.NoPen)
    painter.setBrush(colour)
    painter.drawPolygon(QPolygonF([_point(point + size * corner) for corner in corners]))


def _before_turning(curve: Curve, travelled: float) -> Curve:
    """A curve without its bends, which goes straight on to its corner once it is travelled."""
    if not (curve.stretch.is_straight and curve.bends):
        return curve
    corner = curve.bends[0][0]
    return curve._replace(bends=((corner, corner),) if travelled == 1 else ())


def _point(point: complex) -> QPointF:
    return QPointF(point.real, point.imag)


def _pen(colour: QColor, width: float, *, is_round: bool = True) -> QPen:
    return _cached_pen(colour.rgba(), width, is_round)


@lru_cache(maxsize=1024)
def _cached_pen(rgba: int, width: float, is_round: bool) -> QPen:
    """A pen, which takes longer to make than a line takes to draw."""
    cap = Qt.PenCapStyle.RoundCap if is_round else Qt.PenCapStyle.FlatCap
    return QPen(QColor.fromRgba(rgba), width, Qt.PenStyle.SolidLine, cap, Qt.PenJoinStyle.RoundJoin)


@lru_cache(maxsize=1024)
def _shade(colour: str, time: float, paleness: float) -> QColor:
    """A piece's colour at a time from 0 to 1, mixed with white by `paleness`.

    It darkens, which shows without colour vision, and its hue turns a little away from yellow.
    """
    base = QColor(colour)
    hue = max(base.hsvHueF(), 0)
    away = 1 if 1 / 6 < hue < 2 / 3 else -1
    hue = (hue + away * 0.075 * (time - 0.42)) % 1
    value = min(base.valueF() * (1.14 - 0.55 * time), 0.97)
    deep = QColor.fromHsvF(hue, min(base.hsvSaturationF() * (1 + 0.12 * time), 1), value)
    red, green, blue = deep.redF(), deep.greenF(), deep.blueF()
    dimming = min(_MAX_BRIGHTNESS / max(0.3 * red + 0.59 * green + 0.11 * blue, 0.01), 1)
    channels = (each * dimming for each in (red, green, blue))
    return QColor.fromRgbF(*(each + (1 - each) * paleness for each in channels))


@lru_cache(maxsize=2)
def _disc(*, is_pointed: bool) -> QPainterPath:
    """A disc of radius 1, which may be drawn out to a point on its right."""
    shape = QPainterPath(QPointF(TIP if is_pointed else 1, 0))
    half_gap = _TIP_DEGREES if is_pointed else 0
    shape.arcTo(QRectF(-1, -1, 2, 2), half_gap, 360 - 2 * half_gap)
    shape.closeSubpath()
    return shape
