"""The ground layer: every tile that does not move, and the shadows that walls cast on the floor.

Each combination of a tile and a shadow is drawn once, into its *slot* of a texture atlas. The
board's image is then copied together from the atlas with NumPy. Dead cells are hatched, and the
floor outside the walls is left transparent.
"""

from collections.abc import Mapping

import numpy as np
from numpy.typing import NDArray
from PySide6.QtCore import QLineF, QRectF, Qt
from PySide6.QtGui import QColor, QImage, QPainter, QPainterPath, QPen

from editor.drawing.primitives import Sprites, blank_image, centre, faded, painter_on
from editor.drawing.scene import Scene
from solvers.base.board import Board, Cell
from solvers.puzzle.puzzle import AnyPuzzle
from solvers.puzzle.reshape import Region, crop
from solvers.puzzle.tiles import Passability

Pixels = NDArray[np.uint32]

# Light falls from the top left. A cell's shadow is a bit mask of the walls on that side of it.
# One more bit says that the whole cell is shaded.
_ABOVE, _LEFT, _DIAGONAL, _DEAD, _SHADOW_MASKS = 1, 2, 4, 8, 16
_SHADOW_COLOUR = faded("#3b2f14", 0.16)
_SHADOW_HEIGHT, _SHADOW_WIDTH = 0.085, 0.05
_DEAD_COLOUR, _HATCH_LINES, _HATCH_WIDTH = faded("#3b2f14", 0.1), 4, 0.035
_CORNER_RADIUS = 0.22


class TileLayer:
    """Assembles the visible tiles into one image, and redoes only the rows that change.

    The cost depends on the number of pixels, not of cells, so a large board is no slower to draw.
    """

    def __init__(self, sprites: Sprites) -> None:
        self._sprites = sprites
        self._atlas_key: object = None
        self._atlas: Pixels = np.empty(0, np.uint32)
        self._slots_in_atlas: set[int] = set()
        self._image_key: object = None
        self._slots: NDArray[np.intp] | None = None
        self._pixels: Pixels = np.empty(0, np.uint32)

    def draw(self, painter: QPainter, scene: Scene, region: Region) -> None:
        """Draw the ground, with a faint copy of each painted tile that has gone from it."""
        puzzle, ground, passability = scene.puzzle, scene.ground, scene.passability
        original = scene.painted.ground if scene.painted else ground
        if self._sprites.vector:
            slots = _slots(scene, original, region)
            for cell, slot in zip(region.cells(), slots.flat, strict=True):
                painter.save()
                painter.translate(centre(cell))
                self._draw_slot(painter, puzzle, passability, int(slot))
                painter.restore()
            return
        size = self._sprites.pixels
        if (atlas_key := (puzzle, size, passability)) != self._atlas_key:
            self._atlas_key, self._slots_in_atlas, self._slots = atlas_key, set(), None
            # Its axes are the pixel row, the slot and the pixel column.
            self._atlas = np.empty((size, _outside_slot(puzzle) + 1, size), np.uint32)
        image_key = ground, original, region, scene.board, scene.dead_cells
        if image_key != self._image_key or self._slots is None:
            self._image_key = image_key
            self._assemble(puzzle, passability, _slots(scene, original, region))
        # An opaque image is quicker to draw.
        has_holes = _outside_slot(puzzle) in self._slots_in_atlas
        form = (
            QImage.Format.Format_ARGB32_Premultiplied if has_holes else QImage.Format.Format_RGB32
        )
        image = QImage(self._pixels.data, region.width * size, region.height * size, form)
        painter.drawImage(QRectF(region.left, region.top, region.width, region.height), image)

    def _assemble(
        self, puzzle: AnyPuzzle, passability: Mapping[str, Passability], slots: NDArray[np.intp]
    ) -> None:
        """Draw any slots that the atlas lacks, and copy the changed rows into the image."""
        size, (height, width) = self._sprites.pixels, slots.shape
        for slot in set(np.flatnonzero(np.bincount(slots.ravel())).tolist()) - self._slots_in_atlas:
            image = blank_image(size, size)
            if slot != _outside_slot(puzzle):
                image.fill(Qt.GlobalColor.black)
            with painter_on(image) as painter:
                painter.scale(size, size)
                painter.translate(0.5, 0.5)
                self._draw_slot(painter, puzzle, passability, slot)
            self._atlas[:, slot] = np.frombuffer(image.constBits(), np.uint32).reshape(size, size)
            self._slots_in_atlas.add(slot)
        if self._pixels.shape != (height, size, width, size):
            self._pixels, self._slots = np.empty((height, size, width, size), np.uint32), None
        stale = np.ones(height, bool) if self._slots is None else (slots != self._slots).any(axis=1)
        for row in np.flatnonzero(stale):
            self._atlas.take(slots[row], axis=1, out=self._pixels[row], mode="clip")
        self._slots = slots

    def _draw_slot(
        self,
        painter: QPainter,
        puzzle: AnyPuzzle,
        passability: Mapping[str, Passability],
        slot: int,
    ) -> None:
        if slot == _outside_slot(puzzle):
            return
        number, shadow = divmod(slot, _SHADOW_MASKS)
        is_gone, number = divmod(number, len(puzzle.tiles))
        tile = puzzle.tiles[number]
        if is_gone:
            self._sprites.draw_tile(painter, puzzle, puzzle.tile[puzzle.beneath(tile.symbol)])
            self._sprites.draw_faint_tile(painter, tile)
        else:
            self._sprites.draw_tile(painter, puzzle, tile, passability.get(tile.symbol))
        top = _SHADOW_HEIGHT if shadow & _ABOVE else 0
        if top:
            painter.fillRect(QRectF(-0.5, -0.5, 1, top), _SHADOW_COLOUR)
        if shadow & _LEFT:
            painter.fillRect(QRectF(-0.5, top - 0.5, _SHADOW_WIDTH, 1 - top), _SHADOW_COLOUR)
        if shadow & ~_DEAD == _DIAGONAL:
            painter.fillRect(QRectF(-0.5, -0.5, _SHADOW_WIDTH, _SHADOW_HEIGHT), _SHADOW_COLOUR)
        if shadow & _DEAD:
            _draw_hatching(painter)


def _draw_hatching(painter: QPainter) -> None:
    """Shade a slot with diagonal lines, which join those of its neighbours."""
    painter.fillRect(QRectF(-0.5, -0.5, 1, 1), _DEAD_COLOUR)
    painter.setPen(QPen(_DEAD_COLOUR, _HATCH_WIDTH))
    for line in range(-_HATCH_LINES, _HATCH_LINES + 1):
        painter.drawLine(QLineF(line / _HATCH_LINES - 1, 1, line / _HATCH_LINES + 1, -1))


def _outside_slot(puzzle: AnyPuzzle) -> int:
    """The last slot, which is transparent."""
    return 2 * len(puzzle.tiles) * _SHADOW_MASKS


def _slots(scene: Scene, original: Board, region: Region) -> NDArray[np.intp]:
    """Each cell's atlas slot: the number of its tile times `_SHADOW_MASKS`, plus its shadow.

    The faint copies of the tiles are numbered after the tiles themselves.
    """
    puzzle, ground = scene.puzzle, scene.ground
    up, left = int(region.top > 0), int(region.left > 0)
    # Include the row above and the column to the left, whose walls cast shadows into the region.
    padded = Region(region.top - up, region.left - left, region.height + up, region.width + left)
    numbers = {ord(tile.symbol): number for number, tile in enumerate(puzzle.tiles)}

    def tile_numbers(board: Board) -> NDArray[np.intp]:
        text = "".join(crop(board, padded).rows).translate(numbers).encode("latin-1")
        return np.frombuffer(text, np.uint8).reshape(padded.height, padded.width).astype(np.intp)

    def is_among(cells: frozenset[Cell]) -> NDArray[np.bool_]:
        mask = np.zeros((ground.height, ground.width), bool)
        mask[tuple(zip(*cells, strict=True))] = True
        return mask[padded.top :, padded.left :][: padded.height, : padded.width]

    tiles = tile_numbers(ground)
    slots = tiles * _SHADOW_MASKS
    if original is not ground:
        before = tile_numbers(original)
        beneath = np.array([numbers[ord(puzzle.beneath(tile.symbol))] for tile in puzzle.tiles])
        is_gone = (tiles != before) & (tiles == beneath[before])
        slots[is_gone] = (before[is_gone] + len(puzzle.tiles)) * _SHADOW_MASKS
    if puzzle.wall:
        walls = np.array([tile.wall for tile in puzzle.tiles])[tiles]
        slots[1:] += _ABOVE * (walls[:-1] & ~walls[1:])
        slots[:, 1:] += _LEFT * (walls[:, :-1] & ~walls[:, 1:])
        slots[1:, 1:] += _DIAGONAL * (walls[:-1, :-1] & ~walls[1:, 1:])
    if scene.dead_cells:
        slots[is_among(scene.dead_cells)] += _DEAD
    if outside := puzzle.outside(scene.board):
        slots[is_among(outside)] = _outside_slot(puzzle)
    return slots[up:, left:]


def round_corners(painter: QPainter, board: Board, backdrop: QColor) -> None:
    """Round the board's corners by painting over them, which is far faster than clipping."""
    corner = QPainterPath()
    corner.moveTo(-0.01, -0.01)
    corner.lineTo(_CORNER_RADIUS, -0.01)
    corner.arcTo(QRectF(0, 0, 2 * _CORNER_RADIUS, 2 * _CORNER_RADIUS), 90, 90)
    corner.lineTo(-0.01, _CORNER_RADIUS)
    for x, y in ((0, 0), (board.width, 0), (0, board.height), (board.width, board.height)):
        painter.save()
        painter.translate(x, y)
        painter.scale(-1 if x else 1, -1 if y else 1)
        painter.fillPath(corner, backdrop)
        painter.restore()
