"""The pickups layer: tiles that the current move collects, which jump and fade when touched."""

import math
from collections.abc import Iterable

from PySide6.QtCore import QPointF, Qt
from PySide6.QtGui import QColor, QPainter, QPen

from editor.drawing.primitives import PAPER, Sprites, centre
from editor.drawing.scene import Scene
from solvers.base.board import Cell

_SPARKLE_COLOUR = QColor("#f5b921")
_RAYS = 8
_COLLECTED_RADIUS, _COLLECTED_SCALE = 0.27, 0.56
_JUMP_HEIGHT, _GROWTH = 0.55, 0.35


def draw_untouched(painter: QPainter, sprites: Sprites, scene: Scene) -> None:
    """Draw the pickups that no piece has reached yet. They go under the pieces."""
    for cell, progress in scene.pickups.items():
        if not progress:
            painter.save()
            painter.translate(centre(cell))
            sprites.draw_top_tile(painter, scene.puzzle.tile[scene.frame.ground[cell]])
            painter.restore()


def draw_items(painter: QPainter, sprites: Sprites, scene: Scene, cells: Iterable[Cell]) -> None:
    """Draw the items in some cells again, over the path. At its end, the collected ones return."""
    tiles, ground = scene.puzzle.tile, scene.ground
    first = scene.layout.trace.frames[0].ground if scene.layout else ground
    for cell in cells:
        painter.save()
        painter.translate(centre(cell))
        if (tile := tiles[ground[cell]]).piece:
            sprites.draw_item(painter, tile)
        elif scene.is_at_end:
            painter.setPen(QPen(_SPARKLE_COLOUR, 0.045))
            painter.setBrush(PAPER)
            painter.drawEllipse(QPointF(), _COLLECTED_RADIUS, _COLLECTED_RADIUS)
            painter.scale(_COLLECTED_SCALE, _COLLECTED_SCALE)
            sprites.draw_sprite(painter, tiles[first[cell]].picture)
        painter.restore()


def draw_collected(painter: QPainter, sprites: Sprites, scene: Scene) -> None:
    """Draw the pickups that have been touched, as they jump and fade."""
    for cell, progress in scene.pickups.items():
        if 0 < progress < 1:
            rise = math.sin(progress * math.pi / 2)
            painter.save()
            painter.setOpacity(1 - progress**3)
            painter.translate(centre(cell) - QPointF(0, _JUMP_HEIGHT * rise))
            _draw_sparkles(painter, rise)
            painter.scale(1 + _GROWTH * rise, 1 + _GROWTH * rise)
            sprites.draw_top_tile(painter, scene.puzzle.tile[scene.frame.ground[cell]])
            painter.restore()


def _draw_sparkles(painter: QPainter, spread: float) -> None:
    painter.setPen(QPen(_SPARKLE_COLOUR, 0.055, Qt.PenStyle.SolidLine, Qt.PenCapStyle.RoundCap))
    for ray in range(_RAYS):
        angle = math.tau * (ray + 0.5) / _RAYS
        direction = QPointF(math.cos(angle), math.sin(angle))
        painter.drawLine(direction * (0.3 + 0.3 * spread), direction * (0.36 + 0.4 * spread))
