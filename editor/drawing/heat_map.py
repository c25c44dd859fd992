"""The heat map layer: the more an edit to a cell would change the answer, the stronger its fill."""

from functools import lru_cache

from PySide6.QtCore import QPointF
from PySide6.QtGui import QColor, QPainter

from editor.drawing.marks import TONE_COLOURS, draw_tag, draw_tints
from editor.drawing.primitives import INK, PAPER, UNIT_SQUARE, Sprites, centre, faded
from editor.drawing.scene import Scene
from solvers.puzzle.insight import CROSS, STAR, Mark, Tone
from solvers.puzzle.reshape import Region
from solvers.puzzle.tiles import Tile

_MIN_OPACITY, _MAX_OPACITY, _HEAT_STEPS = 0.06, 0.62, 16


def draw_fills(painter: QPainter, sprites: Sprites, scene: Scene, region: Region) -> None:
    """Fill the marked cells, and redraw any object in them so that it keeps its colours."""
    if not sprites.shows_text:
        draw_tints(painter, ((mark.cell, _fill_colour(mark)) for mark in scene.marks), region)
        return
    ground = scene.ground
    for mark in scene.marks:
        if region.contains(mark.cell):
            painter.fillRect(UNIT_SQUARE.translated(centre(mark.cell)), _fill_colour(mark))
            if (tile := scene.puzzle.tile[ground[mark.cell]]).is_object:
                sprites.draw_in_cell(painter, mark.cell, _draw_object, tile)


def draw_labels(painter: QPainter, sprites: Sprites, scene: Scene, region: Region) -> None:
    """Draw the marks' labels, which go over everything, if the cells are large enough."""
    for cell, tone, label, _ in scene.marks if sprites.shows_text else ():
        if label and region.contains(cell):
            tile = scene.puzzle.tile[scene.board[cell]]
            sprites.draw_in_cell(painter, cell, _draw_label, tile, tone, label)


def _draw_object(painter: QPainter, sprites: Sprites, tile: Tile) -> None:
    sprites.draw_top_tile(painter, tile)


def _draw_label(painter: QPainter, sprites: Sprites, tile: Tile, tone: Tone, label: str) -> None:
    """Draw a label in the style that suits the tile."""
    if tile.is_object or label.startswith(CROSS):
        draw_tag(painter, sprites, tone, label)
    elif label.startswith(STAR):
        sprites.draw_text(painter, STAR, QPointF(0, -0.19), 0.26, 0.9, PAPER)
        sprites.draw_text(painter, label[1:], QPointF(0, 0.17), 0.25, 0.86, PAPER)
    else:
        prominent = tone in (Tone.GOOD, Tone.WARNING) or len(label) == 1
        height = max(0.23 if prominent else 0.18, min(8 / sprites.pixels, 0.4))
        colour = INK if prominent else QColor(TONE_COLOURS[tone]).darker(190)
        sprites.draw_text(painter, label, QPointF(), height, 0.86, PAPER if tile.wall else colour)


def _fill_colour(mark: Mark) -> QColor:
    step = round((mark.heat or 0) * _HEAT_STEPS)
    return _heat_colour(mark.tone, step, mark.label.startswith(STAR))


@lru_cache(maxsize=256)
def _heat_colour(tone: Tone, step: int, starred: bool) -> QColor:
    opacity = _MIN_OPACITY + (_MAX_OPACITY - _MIN_OPACITY) * (step / _HEAT_STEPS) ** 1.5
    return faded(TONE_COLOURS[tone], 1 if starred else opacity)
