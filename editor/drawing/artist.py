"""Stacks the layers into a picture of a scene."""

from PySide6.QtCore import QRectF
from PySide6.QtGui import QImage, QPainter

from editor.drawing import path, pieces
from editor.drawing.art import Art, blank_image, painter_on
from editor.drawing.course import Course
from editor.drawing.marks import MarkLayer, draw_routes
from editor.drawing.scene import PathMode, Scene
from editor.drawing.tiles import TileLayer
from solvers.reshape import Region


class Artist:
    """Draws scenes, keeping between calls whatever has not changed. One for each thread."""

    def __init__(self, *, vector: bool = False) -> None:
        self.art = Art(vector=vector)
        self._tiles = TileLayer(self.art)
        self._marks = MarkLayer(self.art)
        self._overlay_key: tuple[object, ...] = ()
        self._overlay = QImage()

    def draw(
        self, painter: QPainter, scene: Scene, pixels: int, region: Region | None = None
    ) -> None:
        """The painter's unit is a cell, `pixels` wide. Only `region` needs to be right."""
        art, region = self.art, region or Region.of(scene.board)
        art.pixels = pixels
        self._tiles.draw(painter, scene.puzzle, scene.ground, region)
        self._draw_overlay(painter, scene, region)
        legs = path.stretch(scene)
        pieces.draw_ghosts(painter, art, scene)
        path.draw_legs(painter, art, scene, legs)
        draw_routes(painter, scene.routes)
        path.draw_stops(painter, art, scene, legs)
        pieces.draw_pieces(painter, art, scene)
        pieces.draw_finale(painter, art, scene)

    def image(self, scene: Scene, pixels: int) -> QImage:
        image = blank_image(scene.board.width * pixels, scene.board.height * pixels)
        with painter_on(image) as painter:
            painter.scale(pixels, pixels)
            self.draw(painter, scene, pixels)
        return image

    def _draw_overlay(self, painter: QPainter, scene: Scene, region: Region) -> None:
        """Marks and a long run's outline: many shapes, which stay the same through a replay."""
        whole = scene.course if scene.path in (PathMode.WHOLE, PathMode.COMPLETE) else None
        outlined = whole if whole and path.is_abridged(whole, scene.path) else None
        if not (outlined or scene.marks):
            return
        if self.art.vector:
            self._paint_overlay(painter, scene, outlined, region)
            return
        pixels = self.art.pixels
        if (key := (outlined, scene.marks, region, pixels)) != self._overlay_key:
            self._overlay_key = key
            self._overlay = blank_image(region.width * pixels, region.height * pixels)
            with painter_on(self._overlay) as layer:
                layer.scale(pixels, pixels)
                layer.translate(-region.left, -region.top)
                self._paint_overlay(layer, scene, outlined, region)
        painter.drawImage(
            QRectF(region.left, region.top, region.width, region.height), self._overlay
        )

    def _paint_overlay(
        self, painter: QPainter, scene: Scene, outlined: Course | None, region: Region
    ) -> None:
        self._marks.draw(painter, scene.marks, region)
        if outlined:
            path.draw_outline(painter, self.art, outlined)
