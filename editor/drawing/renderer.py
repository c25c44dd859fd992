"""Renders a scene by drawing its layers in order."""

import math
from collections.abc import Callable
from dataclasses import replace
from functools import partial

from PySide6.QtCore import QRectF, QSize
from PySide6.QtGui import QImage, QPainter

from editor.drawing import heat_map, painted, path, pickups, pieces
from editor.drawing.diagram import PathDiagram
from editor.drawing.marks import draw_brackets, draw_marks, draw_routes
from editor.drawing.path_visibility import visible_path
from editor.drawing.primitives import Sprites, blank_image, painter_on
from editor.drawing.scene import PathMode, Scene
from editor.drawing.tiles import TileLayer
from editor.drawing.traps import draw_traps
from solvers.puzzle.reshape import Region

_OUTLINE_OPACITY = 0.3
_MAX_UNCACHED_CURVES = 120


class SceneRenderer:
    """Draws scenes, and caches the layers that do not change. Each thread needs its own."""

    def __init__(self, sprites: Sprites | None = None) -> None:
        self.sprites = sprites = sprites or Sprites()
        self._tiles = TileLayer(sprites)
        self._outline_cache, self._path_cache = _CachedLayer(sprites), _CachedLayer(sprites)
        self._fill_cache, self._mark_cache = _CachedLayer(sprites), _CachedLayer(sprites)

    def draw(
        self, painter: QPainter, scene: Scene, pixels: int, region: Region | None = None
    ) -> None:
        """Draw a scene, or at least `region` of it. The painter's unit is a cell, `pixels` wide."""
        sprites, puzzle, marks, ground = self.sprites, scene.puzzle, scene.marks, scene.ground
        area = region or Region.of(scene.board)
        sprites.pixels = pixels
        self._tiles.draw(painter, scene, area)
        if scene.has_heat:
            draw_fills = partial(heat_map.draw_fills, sprites=sprites, scene=scene, region=area)
            self._fill_cache.draw(painter, area, (puzzle, marks, ground), draw_fills)
        self._draw_path(painter, scene, area)
        draw_routes(painter, scene.routes)
        pieces.draw_pieces(painter, sprites, scene)
        painted.draw_covered_tiles(painter, sprites, scene)
        pickups.draw_collected(painter, sprites, scene)
        if marks:
            draw = partial(self._draw_marks, scene=scene, region=area)
            self._mark_cache.draw(painter, area, (puzzle, marks, scene.board), draw)
        draw_brackets(painter, sprites, scene.highlighted)
        draw_traps(painter, sprites, scene)
        pieces.draw_win_bubble(painter, sprites, scene)

    def _draw_path(self, painter: QPainter, scene: Scene, region: Region) -> None:
        sprites = self.sprites
        if scene.preview:
            scene = replace(scene, layout=scene.preview, path=PathMode.AUTO, piece=None)
        main, next_leg, outline = visible_path(scene)
        if outline:
            opacity = 1 if scene.is_at_end else _OUTLINE_OPACITY
            draw = partial(path.draw_outline, sprites=sprites, outline=outline, opacity=opacity)
            self._outline_cache.draw(painter, region, (outline, opacity), draw)
        draw = partial(self._draw_diagrams, scene=scene, main=main, next_leg=next_leg)
        if main and len(main.curves) > _MAX_UNCACHED_CURVES and not scene.movements:
            content = main, next_leg, scene.position, scene.path, scene.editable
            self._path_cache.draw(painter, region, content, draw)
        else:
            draw(painter)

    def _draw_diagrams(
        self,
        painter: QPainter,
        scene: Scene,
        main: PathDiagram | None,
        next_leg: PathDiagram | None,
    ) -> None:
        sprites = self.sprites
        lines = path.PathPainter(painter, sprites, scene, main) if main else None
        if lines:
            lines.draw_lines()
            lines.draw_ghosts()
        if next_leg:
            path.draw_next_leg(painter, sprites, scene, next_leg)
        shown_until = scene.position if scene.path is PathMode.SO_FAR else math.inf
        items = [cell for cell, since in main.items.items() if since < shown_until] if main else []
        pickups.draw_items(painter, sprites, scene, items)
        painted.draw_departed_pieces(painter, sprites, scene)
        pickups.draw_untouched(painter, sprites, scene)
        if lines and scene.preview:  # the heat map has numbers of its own
            lines.draw_numbers_as_arrowheads()
        elif lines:
            lines.draw_numbers()

    def _draw_marks(self, painter: QPainter, scene: Scene, region: Region) -> None:
        if scene.has_heat:
            heat_map.draw_labels(painter, self.sprites, scene, region)
        else:
            draw_marks(painter, self.sprites, scene.marks, region)

    def image(self, scene: Scene, pixels: int, region: Region | None = None) -> QImage:
        region = region or Region.of(scene.board)
        image = blank_image(region.width * pixels, region.height * pixels)
        with painter_on(image) as painter:
            painter.scale(pixels, pixels)
            painter.translate(-region.left, -region.top)
            self.draw(painter, scene, pixels, region)
        return image


class _CachedLayer:
    """Caches a layer as a transparent image, for many shapes that a replay does not change."""

    def __init__(self, sprites: Sprites) -> None:
        self._sprites = sprites
        self._key: tuple[object, ...] = ()
        self._image = QImage()

    def draw(
        self, painter: QPainter, region: Region, content: object, paint: Callable[[QPainter], None]
    ) -> None:
        """Draw the cached image, after `paint` if the content, region or cell size has changed."""
        if self._sprites.vector:
            paint(painter)
            return
        pixels = self._sprites.pixels
        if (key := (content, region, pixels)) != self._key:
            self._key = key
            size = QSize(region.width, region.height) * pixels
            if self._image.size() == size:
                self._image.fill(0)  # allocating a new image would cost more than the drawing
            else:
                self._image = blank_image(size.width(), size.height())
            with painter_on(self._image) as image_painter:
                image_painter.scale(pixels, pixels)
                image_painter.translate(-region.left, -region.top)
                paint(image_painter)
        painter.drawImage(QRectF(region.left, region.top, region.width, region.height), self._image)
