"""Tiles that the move under way picks up: each lies still until it is touched, and then leaps."""

import math

from PySide6.QtCore import QPointF, Qt
from PySide6.QtGui import QColor, QPainter, QPen

from editor.drawing.art import Art, centre
from editor.drawing.scene import Scene

_GLINT = QColor("#f5b921")
_RAYS = 8
_LEAP, _GROWTH = 0.55, 0.35


def draw_waiting(painter: QPainter, art: Art, scene: Scene) -> None:
    """These lie under the path and the pieces, as the ground does."""
    for cell, gone in scene.pickups.items():
        if not gone:
            painter.save()
            painter.translate(centre(cell))
            art.top(painter, scene.puzzle.tile[scene.frame.ground[cell]])
            painter.restore()


def draw_leaping(painter: QPainter, art: Art, scene: Scene) -> None:
    for cell, gone in scene.pickups.items():
        if 0 < gone < 1:
            rise = math.sin(gone * math.pi / 2)
            painter.save()
            painter.setOpacity(1 - gone**3)
            painter.translate(centre(cell) - QPointF(0, _LEAP * rise))
            _draw_glints(painter, rise)
            painter.scale(1 + _GROWTH * rise, 1 + _GROWTH * rise)
            art.top(painter, scene.puzzle.tile[scene.frame.ground[cell]])
            painter.restore()


def _draw_glints(painter: QPainter, spread: float) -> None:
    painter.setPen(QPen(_GLINT, 0.055, Qt.PenStyle.SolidLine, Qt.PenCapStyle.RoundCap))
    for ray in range(_RAYS):
        angle = math.tau * (ray + 0.5) / _RAYS
        way = QPointF(math.cos(angle), math.sin(angle))
        painter.drawLine(way * (0.3 + 0.3 * spread), way * (0.36 + 0.4 * spread))
