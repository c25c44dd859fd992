"""The ground layer: every tile that does not move."""

import numpy as np
from numpy.typing import NDArray
from PySide6.QtCore import QRectF
from PySide6.QtGui import QImage, QPainter

from editor.drawing.art import Art, centre
from solvers.base.board import Board
from solvers.puzzle.puzzle import AnyPuzzle
from solvers.puzzle.reshape import Region, crop

Pixels = NDArray[np.uint32]


class TileLayer:
    """Assembles the visible tiles into one image, and redoes only the rows that change.

    The cost follows the number of pixels, not of cells, so a large board repaints like a small one.
    """

    def __init__(self, art: Art) -> None:
        self._art = art
        self._style: tuple[AnyPuzzle, int] | None = None
        self._atlas: Pixels = np.empty(0, np.uint32)
        self._slots: dict[int, int] = {}
        self._rows: tuple[str, ...] = ()
        self._pixels: Pixels = np.empty(0, np.uint32)

    def draw(self, painter: QPainter, puzzle: AnyPuzzle, ground: Board, region: Region) -> None:
        if self._art.vector:
            self._draw_one_by_one(painter, puzzle, ground, region)
            return
        size = self._art.pixels
        self._assemble(puzzle, crop(ground, region).rows)
        image = QImage(
            self._pixels.data, region.width * size, region.height * size, QImage.Format.Format_RGB32
        )
        painter.drawImage(QRectF(region.left, region.top, region.width, region.height), image)

    def _assemble(self, puzzle: AnyPuzzle, rows: tuple[str, ...]) -> None:
        size = self._art.pixels
        shape = (len(rows), size, len(rows[0]), size)
        if self._style != (puzzle, size):
            self._style, self._rows = (puzzle, size), ()
            images = [self._art.tile_image(puzzle, tile) for tile in puzzle.tiles]
            tiles = [np.frombuffer(i.constBits(), np.uint32).reshape(size, size) for i in images]
            self._atlas = np.stack(tiles, axis=1)  # pixel row, tile, pixel column
            self._slots = {ord(tile.symbol): slot for slot, tile in enumerate(puzzle.tiles)}
        if self._pixels.shape != shape:
            self._pixels, self._rows = np.empty(shape, np.uint32), ()
        for index, row in enumerate(rows):
            if not self._rows or row != self._rows[index]:
                slots = np.frombuffer(row.translate(self._slots).encode("latin-1"), np.uint8)
                self._atlas.take(slots, axis=1, out=self._pixels[index], mode="clip")
        self._rows = rows

    def _draw_one_by_one(
        self, painter: QPainter, puzzle: AnyPuzzle, ground: Board, region: Region
    ) -> None:
        for cell in region.cells():
            painter.save()
            painter.translate(centre(cell))
            self._art.tile(painter, puzzle, puzzle.tile[ground[cell]])
            painter.restore()
