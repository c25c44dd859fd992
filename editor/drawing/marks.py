"""The marks layer: the tints, labels and arrows of any insight."""

from collections.abc import Iterable
from itertools import groupby, product

from PySide6.QtCore import QPointF, QRectF, Qt
from PySide6.QtGui import QColor, QImage, QPainter, QPainterPath, QPen, QPolygonF

from editor.drawing.path import draw_arrowhead
from editor.drawing.primitives import INK, PAPER, Sprites, centre, faded
from solvers.base.board import Cell
from solvers.puzzle.insight import Mark, Route, Tone
from solvers.puzzle.reshape import Region

TONE_COLOURS = {
    Tone.GOOD: "#15914b",
    Tone.INFO: "#2b7bd6",
    Tone.WARNING: "#d97a06",
    Tone.BAD: "#d62f3a",
    Tone.SPECIAL: "#8a4fd8",
    Tone.QUIET: "#7c8696",
}
_TINT_OPACITIES = {Tone.QUIET: 0.08, Tone.INFO: 0.16}
_DEFAULT_TINT_OPACITY = 0.22
_SMALL_CELL_TINTS = {
    tone: faded(colour, 2.5 * _TINT_OPACITIES.get(tone, _DEFAULT_TINT_OPACITY))
    for tone, colour in TONE_COLOURS.items()
}
_ROUTE_WIDTH = 0.1
_BRACKET_OFFSET, _BRACKET_ARM = 0.47, 0.22


def draw_marks(painter: QPainter, sprites: Sprites, marks: Iterable[Mark], region: Region) -> None:
    """Draw the marks of an insight that is not a heat map."""
    if sprites.vector or sprites.shows_text:
        for cell, tone, label, _ in marks:
            if region.contains(cell):
                sprites.draw_in_cell(painter, cell, _draw_mark, tone, label)
    else:
        draw_tints(painter, ((mark.cell, _SMALL_CELL_TINTS[mark.tone]) for mark in marks), region)


def _draw_mark(painter: QPainter, sprites: Sprites, tone: Tone, label: str) -> None:
    """Draw a tint, with the label in a corner so that a piece in the cell stays visible."""
    colour = QColor(TONE_COLOURS[tone])
    quiet = tone is Tone.QUIET
    painter.setPen(Qt.PenStyle.NoPen if quiet else QPen(faded(colour, 0.7), 0.025))
    painter.setBrush(faded(colour, _TINT_OPACITIES.get(tone, _DEFAULT_TINT_OPACITY)))
    painter.drawRoundedRect(QRectF(-0.46, -0.46, 0.92, 0.92), 0.1, 0.1)
    if label:
        draw_tag(painter, sprites, tone, label)


def draw_tag(painter: QPainter, sprites: Sprites, tone: Tone, label: str) -> None:
    """Draw a label on a coloured box, in the top right corner of the cell at the origin."""
    scale = min(max(56 / sprites.pixels, 1), 1.6)
    width = min((0.14 + 0.15 * len(label)) * scale, 0.92)
    tag = QRectF(0.46 - width, -0.46, width, 0.3 * scale)
    painter.setPen(Qt.PenStyle.NoPen)
    painter.setBrush(QColor(TONE_COLOURS[tone]))
    painter.drawRoundedRect(tag, 0.1, 0.1)
    sprites.draw_text(painter, label, tag.center(), 0.17 * scale, width - 0.1, PAPER)


def draw_brackets(painter: QPainter, sprites: Sprites, cells: Iterable[Cell]) -> None:
    """Highlight cells with corner brackets that show on any ground. Tiny cells get larger ones."""
    size = max(1, 22 / sprites.pixels)
    for cell in cells:
        corners = QPainterPath()
        for x, y in product((-_BRACKET_OFFSET * size, _BRACKET_OFFSET * size), repeat=2):
            inward = 1 - _BRACKET_ARM / _BRACKET_OFFSET
            corners.moveTo(centre(cell) + QPointF(x * inward, y))
            corners.lineTo(centre(cell) + QPointF(x, y))
            corners.lineTo(centre(cell) + QPointF(x, y * inward))
        for colour, width in ((PAPER, 0.11), (INK, 0.05)):
            pen = QPen(colour, width * size, Qt.PenStyle.SolidLine, Qt.PenCapStyle.RoundCap)
            painter.strokePath(corners, pen)


def draw_tints(painter: QPainter, tints: Iterable[tuple[Cell, QColor]], region: Region) -> None:
    """Tint cells by drawing one image with a pixel for each, which is fast for many tiny cells."""
    top, left, height, width = region
    pixels = memoryview(bytearray(4 * height * width)).cast("I")
    for (row, column), tint in tints:
        if 0 <= row - top < height and 0 <= column - left < width:
            pixels[(row - top) * width + column - left] = tint.rgba()
    painter.save()
    painter.setRenderHint(QPainter.RenderHint.SmoothPixmapTransform, False)
    image = QImage(pixels, width, height, QImage.Format.Format_ARGB32)
    painter.drawImage(QRectF(left, top, width, height), image)
    painter.restore()


def draw_routes(painter: QPainter, routes: Iterable[Route]) -> None:
    for cells, tone in routes:
        # Routes of different tones often share cells, so they are shifted apart.
        offset = QPointF(0.08, 0.08) * (1 if tone is Tone.BAD else -1)
        points = [centre(cell) + offset for cell, _ in groupby(cells)]
        if len(points) > 1:
            colour = QColor(TONE_COLOURS[tone])
            pen = QPen(colour, _ROUTE_WIDTH, Qt.PenStyle.SolidLine, Qt.PenCapStyle.RoundCap)
            pen.setJoinStyle(Qt.PenJoinStyle.RoundJoin)
            painter.setPen(pen)
            painter.drawPolyline(QPolygonF(points))
            before, end = (complex(point.x(), point.y()) for point in points[-2:])
            draw_arrowhead(
                painter, end, (end - before) / abs(end - before), colour, 1.4 * _ROUTE_WIDTH
            )
