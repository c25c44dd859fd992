"""The heat map layer: the more an edit to a cell would change the answer, the stronger its fill."""

from collections.abc import Iterable
from functools import lru_cache

from PySide6.QtCore import QPointF, QRectF
from PySide6.QtGui import QColor, QImage, QPainter

from editor.drawing.marks import TONE_COLOURS, draw_tag, draw_tints
from editor.drawing.method_cache import weak_lru_cache
from editor.drawing.primitives import INK, PAPER, UNIT_SQUARE, Sprites, cell_image, centre, faded
from solvers.base.board import Board
from solvers.puzzle.insight import CROSS, STAR, Mark, Tone
from solvers.puzzle.puzzle import AnyPuzzle
from solvers.puzzle.reshape import Region
from solvers.puzzle.tiles import Tile

_MIN_OPACITY, _MAX_OPACITY, _HEAT_STEPS = 0.06, 0.62, 16


class HeatMapLayer:
    """Draws a heat map in two passes: fills under the pieces, and labels over everything."""

    def __init__(self, sprites: Sprites) -> None:
        self._sprites = sprites
        self._image = weak_lru_cache(512, self._render)

    def draw_fills(
        self,
        painter: QPainter,
        puzzle: AnyPuzzle,
        ground: Board,
        marks: Iterable[Mark],
        region: Region,
    ) -> None:
        """Fill the marked cells, and redraw any object in them so that it keeps its colours."""
        if not self._sprites.shows_text:
            draw_tints(painter, ((mark.cell, _fill_colour(mark)) for mark in marks), region)
            return
        for mark in marks:
            if region.contains(mark.cell):
                painter.fillRect(UNIT_SQUARE.translated(centre(mark.cell)), _fill_colour(mark))
                if (tile := puzzle.tile[ground[mark.cell]]).is_object:
                    self._draw_at_mark(painter, mark, tile, None)

    def draw_labels(
        self,
        painter: QPainter,
        puzzle: AnyPuzzle,
        board: Board,
        marks: Iterable[Mark],
        region: Region,
    ) -> None:
        if not self._sprites.shows_text:
            return
        for mark in marks:
            if mark.label and region.contains(mark.cell):
                tile = puzzle.tile[board[mark.cell]]
                self._draw_at_mark(painter, mark, tile, (mark.tone, mark.label))

    def _draw_at_mark(
        self, painter: QPainter, mark: Mark, tile: Tile, toned_label: tuple[Tone, str] | None
    ) -> None:
        if self._sprites.vector:
            painter.save()
            painter.translate(centre(mark.cell))
            self._draw_cell(painter, tile, toned_label)
            painter.restore()
        else:
            image = self._image(tile, toned_label, min(self._sprites.pixels, 192))
            painter.drawImage(QRectF(mark.cell[1], mark.cell[0], 1, 1), image)

    def _render(self, tile: Tile, toned_label: tuple[Tone, str] | None, pixels: int) -> QImage:
        return cell_image(pixels, lambda painter: self._draw_cell(painter, tile, toned_label))

    def _draw_cell(
        self, painter: QPainter, tile: Tile, toned_label: tuple[Tone, str] | None
    ) -> None:
        """Draw a label in the style that suits the tile. With no label, draw the tile itself."""
        sprites = self._sprites
        if toned_label is None:
            sprites.draw_top_tile(painter, tile)
            return
        tone, label = toned_label
        if tile.is_object or label.startswith(CROSS):
            draw_tag(painter, sprites, tone, label)
        elif label.startswith(STAR):
            sprites.draw_text(painter, STAR, QPointF(0, -0.19), 0.26, 0.9, PAPER)
            sprites.draw_text(painter, label[1:], QPointF(0, 0.17), 0.25, 0.86, PAPER)
        else:
            prominent = tone in (Tone.GOOD, Tone.WARNING) or len(label) == 1
            height = max(0.23 if prominent else 0.18, min(8 / sprites.pixels, 0.4))
            colour = INK if prominent else QColor(TONE_COLOURS[tone]).darker(190)
            sprites.draw_text(
                painter, label, QPointF(), height, 0.86, PAPER if tile.wall else colour
            )


def _fill_colour(mark: Mark) -> QColor:
    step = round((mark.heat or 0) * _HEAT_STEPS)
    return _heat_colour(mark.tone, step, mark.label.startswith(STAR))


@lru_cache(maxsize=256)
def _heat_colour(tone: Tone, step: int, starred: bool) -> QColor:
    opacity = _MIN_OPACITY + (_MAX_OPACITY - _MIN_OPACITY) * (step / _HEAT_STEPS) ** 1.5
    return faded(TONE_COLOURS[tone], 1 if starred else opacity)
