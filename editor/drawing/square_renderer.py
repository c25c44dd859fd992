"""Renders a scene as a small square image, for lists, cards and filmstrips."""

import math
from functools import lru_cache

from PySide6.QtCore import QRectF
from PySide6.QtGui import QImage

from editor.drawing.primitives import blank_image, painter_on
from editor.drawing.renderer import SceneRenderer
from editor.drawing.scene import Scene
from solvers.puzzle.reshape import Region


class SquareRenderer:
    """Fits boards into square images, centred. Each thread needs its own."""

    def __init__(self) -> None:
        # One renderer for each puzzle and cell size, so that its caches stay valid.
        self._renderer = lru_cache(maxsize=16)(lambda puzzle, pixels: SceneRenderer())

    def image(
        self,
        scene: Scene,
        side: int,
        region: Region | None = None,
        *,
        inset: float = 0,
        pixels: int | None = None,
    ) -> QImage:
        """The board or a `region` of it, less `inset` cells at each edge.

        It is drawn with cells of `pixels`, or else of about their final size, and then scaled.
        """
        region = region or Region.of(scene.board)
        source = QRectF(0, 0, region.width, region.height).adjusted(inset, inset, -inset, -inset)
        cell = side / max(source.height(), source.width())
        pixels = pixels or math.ceil(cell)
        picture = self._renderer(scene.puzzle, pixels).image(scene, pixels, region)
        width, height = round(source.width() * cell) or 1, round(source.height() * cell) or 1
        target = QRectF((side - width) // 2, (side - height) // 2, width, height)
        image = blank_image(side, side)
        with painter_on(image) as painter:
            painter.drawImage(
                target, picture, QRectF(source.topLeft() * pixels, source.size() * pixels)
            )
        return image
