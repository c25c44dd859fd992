"""Stacks the layers into a picture of a scene."""

from collections.abc import Callable

from PySide6.QtCore import QRectF, QSize
from PySide6.QtGui import QImage, QPainter

from editor.drawing import path, pieces
from editor.drawing.art import Art, blank_image, painter_on
from editor.drawing.marks import MarkLayer, draw_routes
from editor.drawing.scene import PathMode, Scene
from editor.drawing.tiles import TileLayer
from solvers.puzzle.reshape import Region


class Artist:
    """Draws scenes, keeping between calls whatever has not changed. One for each thread."""

    def __init__(self, *, vector: bool = False) -> None:
        self.art = Art(vector=vector)
        self._tiles = TileLayer(self.art)
        self._marks = MarkLayer(self.art)
        self._outline_sheet, self._mark_sheet = _Sheet(self.art), _Sheet(self.art)

    def draw(
        self, painter: QPainter, scene: Scene, pixels: int, region: Region | None = None
    ) -> None:
        """The painter's unit is a cell, `pixels` wide. Only `region` needs to be right."""
        art, course, marks = self.art, scene.course, scene.marks
        area = region or Region.of(scene.board)
        art.pixels = pixels
        self._tiles.draw(painter, scene.puzzle, scene.ground, area)
        whole = scene.path in (PathMode.WHOLE, PathMode.COMPLETE)
        if course and whole and path.is_abridged(course, scene.path):
            lines = course.outline
            self._outline_sheet.draw(
                painter, area, lines, lambda p: path.draw_outline(p, art, lines)
            )
        legs = path.stretch(scene)
        pieces.draw_ghosts(painter, art, scene)
        path.draw_legs(painter, art, scene, legs)
        draw_routes(painter, scene.routes)
        path.draw_stops(painter, art, scene, legs)
        pieces.draw_pieces(painter, art, scene)
        if marks:
            self._mark_sheet.draw(painter, area, marks, lambda p: self._marks.draw(p, marks, area))
        pieces.draw_finale(painter, art, scene)

    def image(self, scene: Scene, pixels: int) -> QImage:
        image = blank_image(scene.board.width * pixels, scene.board.height * pixels)
        with painter_on(image) as painter:
            painter.scale(pixels, pixels)
            self.draw(painter, scene, pixels)
        return image


class _Sheet:
    """A transparent image of many shapes that stay the same through a replay."""

    def __init__(self, art: Art) -> None:
        self._art = art
        self._key: tuple[object, ...] = ()
        self._image = QImage()

    def draw(
        self, painter: QPainter, region: Region, content: object, paint: Callable[[QPainter], None]
    ) -> None:
        if self._art.vector:
            paint(painter)
            return
        pixels = self._art.pixels
        if (key := (content, region, pixels)) != self._key:
            self._key = key
            size = QSize(region.width, region.height) * pixels
            if self._image.size() == size:
                self._image.fill(0)  # fresh memory would cost more than the drawing
            else:
                self._image = blank_image(size.width(), size.height())
            with painter_on(self._image) as sheet:
                sheet.scale(pixels, pixels)
                sheet.translate(-region.left, -region.top)
                paint(sheet)
        painter.drawImage(QRectF(region.left, region.top, region.width, region.height), self._image)
