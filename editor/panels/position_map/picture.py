"""Draws the map of positions, and over it a run and the hovered position."""

import math
from collections.abc import Sequence
from itertools import pairwise

from PySide6.QtCore import QLineF, QPointF, QRectF, Qt
from PySide6.QtGui import QColor, QFont, QImage, QPainter, QPen, QPolygonF

from editor.base.i18n import tr
from editor.drawing.colours import Colours
from editor.drawing.marks import TONE_COLOURS
from editor.drawing.primitives import blank_image, faded, painter_on
from editor.panels.position_map.geometry import MapGeometry
from editor.widgets.theme import colours
from solvers.base.control import Control
from solvers.puzzle.insight import Tone
from solvers.puzzle.position_map import LOSS, WIN

RISKY_COLOUR, BOTTLENECK_COLOUR = "#ee9410", "#9a62e6"
_DOT_COLOUR = "#8391a7"
_LEFT = Qt.AlignmentFlag.AlignLeft | Qt.AlignmentFlag.AlignVCenter
_LOSS_OFFSET = QPointF(13, 0)


def render_map(
    geometry: MapGeometry, scheme: Colours, font: QFont, ratio: float, control: Control
) -> QImage:
    """Render the parts of the map that do not change during a run. Any thread may call this."""
    size = geometry.size * ratio
    image = blank_image(size.width(), size.height())
    image.setDevicePixelRatio(ratio)
    with painter_on(image) as painter:
        painter.setFont(font)
        _draw_axis(painter, geometry, scheme)
        if geometry.map.is_summarised:
            _draw_bars(painter, geometry)
        else:
            _draw_dots(painter, geometry, control)
        _draw_solution(painter, geometry, scheme)
    return image


def _draw_solution(painter: QPainter, geometry: MapGeometry, scheme: Colours) -> None:
    position_map = geometry.map
    size = min(max(geometry.row_height * 0.3, 1.2), 4.2)
    painter.setPen(_pen(scheme.accent, 2.4))
    painter.drawLine(geometry.point(0), geometry.point(WIN))
    for position in position_map.solution:
        centre, is_risky = geometry.point(position), position_map.is_risky[position]
        if position in position_map.bottlenecks:
            painter.setPen(Qt.PenStyle.NoPen)
            painter.setBrush(QColor(BOTTLENECK_COLOUR))
            wide, tall = QPointF(size + 5, 0), QPointF(0, size * 1.7)
            painter.drawPolygon(
                QPolygonF([centre - wide, centre - tall, centre + wide, centre + tall])
            )
            _draw_disc(painter, centre, size * 0.65, RISKY_COLOUR if is_risky else scheme.card)
        else:
            _draw_disc(painter, centre, size, RISKY_COLOUR if is_risky else scheme.accent)
    for before, after in position_map.action_steps:
        middle = (geometry.point(before) + geometry.point(after)) / 2
        _draw_disc(painter, middle, size + 2, scheme.accent)
        _draw_disc(painter, middle, size + 0.4, scheme.card)
    _draw_disc(painter, geometry.point(WIN), 6.5, TONE_COLOURS[Tone.GOOD])


def _draw_axis(painter: QPainter, geometry: MapGeometry, scheme: Colours) -> None:
    """Draw the grid lines with their numbers of moves to win, and the band of dead ends."""
    line_height, band = painter.fontMetrics().height(), geometry.dead_end_band
    steps = (step * 10**power for power in range(9) for step in (1, 2, 5))
    step = next(step for step in steps if step * geometry.row_height >= 2.2 * line_height)
    for moves_to_win in range(0, len(geometry.map.rows) + 1, step):
        y, text = geometry.y(moves_to_win), str(moves_to_win) if moves_to_win else tr("Win")
        painter.setPen(QPen(faded(scheme.line, 0.45), 1))
        indent = painter.fontMetrics().horizontalAdvance(text) + 5
        painter.drawLine(QLineF(indent, y, band.right(), y))
        painter.setPen(QColor(scheme.muted))
        painter.drawText(QRectF(0, y - line_height / 2, band.width(), line_height), _LEFT, text)
    painter.drawText(QRectF(0, 0, band.width(), line_height), _LEFT, tr("Moves to go"))
    if hopeless := geometry.map.hopeless_count:
        painter.setPen(Qt.PenStyle.NoPen)
        painter.setBrush(faded(scheme.bad, 0.12))
        painter.drawRoundedRect(band, 6, 6)
        painter.setPen(QColor(scheme.bad))
        text = "∞   " + tr("{n:,} dead {n:end|ends}", n=hopeless)
        painter.drawText(band.adjusted(5, 0, 0, 0), _LEFT, text)


def _draw_dots(painter: QPainter, geometry: MapGeometry, control: Control) -> None:
    """Draw a dot for each position, with a line for its first best move."""
    position_map, points = geometry.map, {WIN: geometry.point(WIN)}
    for moves_to_win, row in enumerate(position_map.rows, 1):
        left, gap, y = geometry.x(row, 0), geometry.gap(row), geometry.y(moves_to_win)
        points |= {p: QPointF(left + n * gap, y) for n, p in enumerate(row.positions.tolist())}
    painter.setPen(QPen(faded(_DOT_COLOUR, 0.4 if len(points) < 600 else 0.2), 1))
    for row in position_map.rows:
        control.yield_gil()
        starts = row.positions.tolist()
        painter.drawLines(
            [QLineF(points[each], points[position_map.best_successors[each]]) for each in starts]
        )
    for row in position_map.rows:
        control.yield_gil()
        size = min(max(min(geometry.gap(row) * 0.85, geometry.row_height * 0.6), 2.4), 6)
        for colour, is_risky in ((_DOT_COLOUR, 0), (RISKY_COLOUR, 1)):
            positions = row.positions[position_map.is_risky[row.positions] == is_risky].tolist()
            painter.setPen(_pen(colour, size + is_risky * 0.6))
            painter.drawPoints(QPolygonF([points[position] for position in positions]))


def _draw_bars(painter: QPainter, geometry: MapGeometry) -> None:
    """Draw each row as a bar, whose coloured ends show its share of risky positions.

    Rows that are thinner than a pixel are sampled.
    """
    row_step = math.ceil(1 / geometry.row_height)
    height = geometry.row_height * (0.76 if geometry.row_height > 4 else row_step)
    painter.setPen(Qt.PenStyle.NoPen)
    for moves_to_win in range(1, len(geometry.map.rows) + 1, row_step):
        row = geometry.map.rows[moves_to_win - 1]
        count, top = len(row.positions), geometry.y(moves_to_win) - height / 2
        width = max(count * geometry.gap(row), 3)
        bar = QRectF(geometry.middle - width / 2, top, width, height)
        painter.setBrush(faded(_DOT_COLOUR, 0.6))
        painter.drawRoundedRect(bar, 1.5, 1.5)
        if row.risky_count:
            end_width = max(width * row.risky_count / count / 2, 1)
            painter.setBrush(QColor(RISKY_COLOUR))
            for left in (bar.left(), bar.right() - end_width):
                painter.drawRoundedRect(QRectF(left, top, end_width, height), 1.5, 1.5)


def draw_run(painter: QPainter, geometry: MapGeometry, visited: Sequence[int], done: float) -> None:
    """Draw the marker after `done` moves, and its trail, which is red where it got no closer."""
    position_map, scheme = geometry.map, colours()
    done = min(done, len(visited) - 1)
    visited = visited[: math.ceil(done) + 1]
    points: list[QPointF] = []
    for position in visited:
        points.append(points[-1] + _LOSS_OFFSET if position == LOSS else geometry.point(position))
    if done % 1:
        points[-1] = points[-2] + (points[-1] - points[-2]) * (done % 1)
    for (before, after), (start, end) in zip(pairwise(visited), pairwise(points), strict=True):
        is_closer = after in position_map.closer_successors(before)
        painter.setPen(_pen(scheme.text if is_closer else scheme.bad, 1.8))
        painter.drawLine(start, end)
    last = visited[-1]
    is_lost = last == LOSS or (last >= 0 and not position_map.moves_to_win[last])
    colour = scheme.bad if is_lost else scheme.text
    _draw_ring(painter, points[-1], 7.5, colour)
    if last == LOSS:
        for arm in (QPointF(3, 3), QPointF(3, -3)):
            painter.drawLine(points[-1] - arm, points[-1] + arm)


def draw_hovered(painter: QPainter, geometry: MapGeometry, position: int) -> None:
    """Draw a ring around a position, and its shortest path to the win."""
    position_map, path = geometry.map, [position]
    while path[-1] != WIN and position_map.moves_to_win[path[-1]]:
        path.append(next(position_map.closer_successors(path[-1])))
    pen = _pen(colours().accent, 1.5)
    pen.setStyle(Qt.PenStyle.DotLine)
    painter.setPen(pen)
    painter.drawPolyline(QPolygonF([geometry.point(each) for each in path]))
    _draw_ring(painter, geometry.point(position), 6, colours().accent)


def _pen(colour: str, width: float) -> QPen:
    return QPen(QColor(colour), width, Qt.PenStyle.SolidLine, Qt.PenCapStyle.RoundCap)


def _draw_disc(painter: QPainter, centre: QPointF, radius: float, colour: str) -> None:
    painter.setPen(Qt.PenStyle.NoPen)
    painter.setBrush(QColor(colour))
    painter.drawEllipse(centre, radius, radius)


def _draw_ring(painter: QPainter, centre: QPointF, radius: float, colour: str) -> None:
    painter.setBrush(Qt.BrushStyle.NoBrush)
    for pen_colour, width in ((colours().card, 4.5), (colour, 2)):
        painter.setPen(_pen(pen_colour, width))
        painter.drawEllipse(centre, radius, radius)
