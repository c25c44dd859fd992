"""The editing layer: the cell cursor, the selection, a tool's preview and the rulers."""

from dataclasses import dataclass

from PySide6.QtCore import QPointF, QRectF, Qt
from PySide6.QtGui import QColor, QPainter, QPen

from editor.drawing.art import INK, PAPER, Art, centre, faded
from editor.drawing.scene import ON_SURROUND, Scene
from solvers.base.board import Cell
from solvers.puzzle.reshape import Region

RULER_PIXELS = 22
_ACCENT = "#3b8bff"


@dataclass(frozen=True)
class Guides:
    """`ghost` is the symbol to preview under the cursor; `area` is what a click would change."""

    cursor: Cell | None = None
    ghost: str | None = None
    area: tuple[Region, ...] = ()
    selection: Region | None = None


def draw_guides(painter: QPainter, art: Art, scene: Scene, guides: Guides, line: float) -> None:
    """`line` is the width of a fine line, in cells."""
    for region in guides.area:
        painter.fillRect(_rectangle(region), faded(_ACCENT, 0.3))
    if guides.selection:
        outline = _rectangle(guides.selection)
        painter.setBrush(faded(_ACCENT, 0.15))
        painter.setPen(QPen(PAPER, 2 * line))
        painter.drawRect(outline)
        painter.setBrush(Qt.BrushStyle.NoBrush)
        painter.setPen(QPen(INK, 2 * line, Qt.PenStyle.DashLine))
        painter.drawRect(outline)
    if guides.cursor and guides.cursor in scene.board:
        painter.save()
        painter.translate(centre(guides.cursor))
        if tile := scene.puzzle.tile.get(guides.ghost or ""):
            painter.save()
            if scene.has_heat:  # out of the way of the cell's label and its piece
                painter.translate(-0.31, 0.31)
                painter.scale(0.28, 0.28)
            else:
                painter.setOpacity(0.45)
            art.sprite(painter, tile.picture)
            painter.restore()
        painter.setBrush(Qt.BrushStyle.NoBrush)
        painter.setPen(QPen(QColor(_ACCENT), 2.5 * line))
        painter.drawRoundedRect(QRectF(-0.5, -0.5, 1, 1), 0.08, 0.08)
        painter.restore()


def draw_rulers(
    painter: QPainter, art: Art, region: Region, corner: QPointF, base: int, line: float
) -> None:
    """Row and column numbers from `base`, in strips that end at `corner`."""
    depth = RULER_PIXELS * line
    every = next(n for n in (1, 2, 5, 10, 20, 50) if n >= depth or n == 50)
    for column in range(region.left, region.left + region.width):
        if (column + base) % every == 0 and column + 0.5 > corner.x():
            at = QPointF(column + 0.5, corner.y() - depth / 2)
            art.text(painter, str(column + base), at, 9 * line, depth * 0.9, ON_SURROUND)
    for row in range(region.top, region.top + region.height):
        if (row + base) % every == 0 and row + 0.5 > corner.y():
            at = QPointF(corner.x() - depth / 2, row + 0.5)
            art.text(painter, str(row + base), at, 9 * line, depth * 0.85, ON_SURROUND)


def _rectangle(region: Region) -> QRectF:
    return QRectF(region.left, region.top, region.width, region.height)
