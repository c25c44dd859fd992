"""Drawing primitives: sprites and text, as cached images on screen or vectors in SVG and PDF."""

from collections.abc import Callable, Hashable
from functools import lru_cache

from PySide6.QtCore import QPointF, QRectF, Qt
from PySide6.QtGui import (
    QColor,
    QFont,
    QFontMetricsF,
    QImage,
    QPainter,
    QPainterPath,
    QPen,
    QTransform,
)
from PySide6.QtSvg import QSvgRenderer

import resources
from editor.drawing.method_cache import weak_lru_cache
from solvers.base.board import Cell
from solvers.puzzle.puzzle import AnyPuzzle
from solvers.puzzle.tiles import Passability, Picture, Tile

INK = QColor("#1f2937")  # the board's dark and light colours, which are the same in both themes
PAPER = QColor("#ffffff")
UNIT_SQUARE = QRectF(-0.5, -0.5, 1, 1)
MIN_CELL_PIXELS_FOR_TEXT = 16
_EDIBLE_FILL, _EDIBLE_BORDER = QColor("#f2fff0"), QColor("#2fa25c")
_BLOCKING_FILL = QColor("#3f6480")
_PASSABLE_OPACITY = 0.4
_FAINT_OPACITY, _FAINT_SCALE, _FAINT_RADIUS = 0.4, 0.66, 0.36
_FAINT_SQUARE_SCALE = 0.48  # the corners of a tile that fills its cell then fit in the ring
_MIN_LABEL_PIXELS = 12
_MAX_CACHED_CELL_PIXELS = 192
_FONT_PIXELS = 100
_DIGIT_HEIGHT = 72


def centre(cell: Cell) -> QPointF:
    return QPointF(cell[1] + 0.5, cell[0] + 0.5)


def blank_image(width: int, height: int) -> QImage:
    image = QImage(width, height, QImage.Format.Format_ARGB32_Premultiplied)
    image.fill(Qt.GlobalColor.transparent)
    return image


def painter_on(image: QImage) -> QPainter:
    """A painter for an image, with antialiasing and smooth scaling."""
    painter = QPainter(image)
    painter.setRenderHints(
        QPainter.RenderHint.Antialiasing | QPainter.RenderHint.SmoothPixmapTransform
    )
    return painter


def set_text_style(painter: QPainter, pixels: int, colour: QColor, *, bold: bool) -> None:
    """Set the font and the pen for text in a picture, which must have no coloured fringes."""
    font = QFont()
    font.setPixelSize(max(pixels, 1))
    font.setBold(bold)
    font.setStyleStrategy(QFont.StyleStrategy.NoSubpixelAntialias)
    painter.setFont(font)
    painter.setPen(colour)


def cell_image(pixels: int, draw: Callable[[QPainter], None]) -> QImage:
    """A square image of one cell. `draw` paints it centred on the origin, one unit wide."""
    image = blank_image(pixels, pixels)
    with painter_on(image) as painter:
        painter.scale(pixels, pixels)
        painter.translate(0.5, 0.5)
        draw(painter)
    return image


def faded(colour: QColor | str, opacity: float) -> QColor:
    """A copy of a colour with the given opacity."""
    result = QColor(colour)
    result.setAlphaF(opacity)
    return result


@lru_cache(maxsize=256)
def face_of(sprite: Picture) -> str | None:
    """The name of the sprite's face, an emblem that turns as it rolls. None if it has none."""
    if isinstance(sprite, bytes):
        return None
    face = f"{sprite}-face"
    return face if resources.path("sprites", f"{face}.svg").exists() else None


class Sprites:
    """Draws sprites, tiles and text, and caches their images. Each thread needs its own.

    A sprite is centred on the painter's origin, and one unit wide. `pixels` is the size of a cell
    on the device, at which sprites are rasterised. With `vector`, nothing is rasterised.
    """

    def __init__(self, pixels: int = 64, *, vector: bool = False) -> None:
        self.pixels = pixels
        self.vector = vector
        self._renderer = lru_cache(maxsize=128)(_load_svg)
        self._image = weak_lru_cache(32, self._render)
        self._item_image = weak_lru_cache(16, self._render_item)
        self._cell_image = weak_lru_cache(512, self._render_cell)
        self._outline = lru_cache(maxsize=1024)(_outline)

    @property
    def shows_text(self) -> bool:
        """Whether cells are large enough for text to be readable."""
        return self.pixels >= MIN_CELL_PIXELS_FOR_TEXT

    def draw_sprite(self, painter: QPainter, name: Picture) -> None:
        if self.vector:
            self._renderer(name).render(painter, UNIT_SQUARE)
        else:
            painter.drawImage(UNIT_SQUARE, self._image(name, self.pixels))

    def draw_tile(
        self,
        painter: QPainter,
        puzzle: AnyPuzzle,
        tile: Tile,
        passability: Passability | None = None,
    ) -> None:
        """Draw a whole cell: a tile, over the ground that lies beneath it."""
        if tile.is_object:
            self.draw_tile(painter, puzzle, puzzle.tile[puzzle.beneath(tile.symbol)])
        self.draw_top_tile(painter, tile, passability)

    def draw_top_tile(
        self, painter: QPainter, tile: Tile, passability: Passability | None = None
    ) -> None:
        """Draw a tile without its ground. Passability shows in shape as well as in colour."""
        painter.save()
        painter.setPen(Qt.PenStyle.NoPen)
        if passability is Passability.EDIBLE:
            painter.setPen(QPen(_EDIBLE_BORDER, 0.04))
            painter.setBrush(_EDIBLE_FILL)
            painter.drawEllipse(QPointF(), 0.44, 0.44)
        elif passability is Passability.BLOCKING:
            painter.fillRect(UNIT_SQUARE, _BLOCKING_FILL)
        elif passability is Passability.PASSABLE:
            painter.setOpacity(_PASSABLE_OPACITY)
        self.draw_sprite(painter, tile.picture)
        if face := face_of(tile.picture):
            self.draw_sprite(painter, face)
        painter.restore()
        strong = bool(tile.mover) or passability is Passability.BLOCKING
        self.draw_label(painter, tile.label, box=INK if strong else None)

    def draw_item(self, painter: QPainter, tile: Tile) -> None:
        """Draw a tile that lies over a line, with its label on white."""
        if self.vector:
            self._paint_item(painter, tile)
        else:
            painter.drawImage(UNIT_SQUARE, self._item_image(tile, self.pixels))

    def _paint_item(self, painter: QPainter, tile: Tile) -> None:
        self.draw_sprite(painter, tile.picture)
        self.draw_label(painter, tile.label, box=PAPER)

    def _render_item(self, tile: Tile, pixels: int) -> QImage:
        return cell_image(pixels, lambda painter: self._paint_item(painter, tile))

    def draw_in_cell(
        self, painter: QPainter, cell: Cell, paint: Callable[..., None], *arguments: Hashable
    ) -> None:
        """Draw what `paint(painter, sprites, *arguments)` draws at the origin, and cache it."""
        if self.vector:
            painter.save()
            painter.translate(centre(cell))
            paint(painter, self, *arguments)
            painter.restore()
        else:
            image = self._cell_image(min(self.pixels, _MAX_CACHED_CELL_PIXELS), paint, *arguments)
            painter.drawImage(QRectF(cell[1], cell[0], 1, 1), image)

    def _render_cell(self, pixels: int, paint: Callable[..., None], *arguments: Hashable) -> QImage:
        return cell_image(pixels, lambda painter: paint(painter, self, *arguments))

    def draw_faint_tile(self, painter: QPainter, tile: Tile) -> None:
        """Draw a small, pale copy of a tile in a dashed ring, for where it no longer is."""
        painter.save()
        painter.setPen(QPen(faded(INK, 0.45), 0.022, Qt.PenStyle.DashLine))
        painter.setBrush(Qt.BrushStyle.NoBrush)
        painter.drawEllipse(QPointF(), _FAINT_RADIUS, _FAINT_RADIUS)
        painter.setOpacity(_FAINT_OPACITY)
        scale = _FAINT_SCALE if tile.is_object else _FAINT_SQUARE_SCALE
        painter.scale(scale, scale)
        self.draw_top_tile(painter, tile)
        painter.restore()

    def tile_image(
        self, puzzle: AnyPuzzle, tile: Tile, passability: Passability | None = None
    ) -> QImage:
        return cell_image(
            self.pixels, lambda painter: self.draw_tile(painter, puzzle, tile, passability)
        )

    def draw_label(self, painter: QPainter, text: str, *, box: QColor | None = None) -> None:
        """Draw a label, such as a fish's size, in the corner, and on a box of INK or PAPER."""
        if not text or not self.shows_text:
            return
        side = min(max(0.3, _MIN_LABEL_PIXELS / self.pixels), 0.6)
        area = QRectF(0.48 - side, 0.48 - side, side, side)
        if box:
            painter.setPen(Qt.PenStyle.NoPen)
            painter.setBrush(box)
            painter.drawRoundedRect(area, side / 4, side / 4)
        colour = PAPER if box == INK else INK
        self.draw_text(painter, text, area.center(), 0.58 * side, 0.85 * side, colour)

    def draw_text(
        self, painter: QPainter, text: str, at: QPointF, height: float, width: float, colour: QColor
    ) -> None:
        """Draw bold text centred on `at`. Digits are `height` tall, or less to fit in `width`."""
        outline = self._outline(text)
        scale = min(height, width / max(outline.boundingRect().width(), 1e-6))
        old_transform = painter.transform()
        painter.setTransform(QTransform(scale, 0, 0, scale, at.x(), at.y()), combine=True)
        self.fill_text(painter, text, outline, colour)
        painter.setTransform(old_transform)

    def fill_text(
        self, painter: QPainter, text: str, outline: QPainterPath, colour: QColor
    ) -> None:
        """Fill the outline of a text. The SVG export overrides this, to reuse each glyph."""
        painter.fillPath(outline, colour)

    def _render(self, name: Picture, pixels: int) -> QImage:
        image = blank_image(pixels, pixels)
        with painter_on(image) as painter:
            self._renderer(name).render(painter)
        return image


def _load_svg(sprite: Picture) -> QSvgRenderer:
    if isinstance(sprite, bytes):
        return QSvgRenderer(sprite)
    return QSvgRenderer(str(resources.path("sprites", f"{sprite}.svg")))


def glyphs(text: str) -> list[tuple[float, QPainterPath]]:
    """The x offset and the outline of each character of a centred text. Digits are one unit tall.

    Outlines scale freely, and need no font in an exported file.
    """
    font = QFont()
    font.setPixelSize(_FONT_PIXELS)
    font.setBold(True)
    metrics, result = QFontMetricsF(font), []
    middle = metrics.tightBoundingRect(text).center().x()
    for index, letter in enumerate(text):
        path = QPainterPath()
        path.addText(0, _DIGIT_HEIGHT / 2, font, letter)
        start = (metrics.horizontalAdvance(text[:index]) - middle) / _DIGIT_HEIGHT
        result.append((start, QTransform.fromScale(1 / _DIGIT_HEIGHT, 1 / _DIGIT_HEIGHT).map(path)))
    return result


def _outline(text: str) -> QPainterPath:
    outline = QPainterPath()
    outline.setFillRule(Qt.FillRule.WindingFill)
    for start, glyph in glyphs(text):
        outline.addPath(glyph.translated(start, 0))
    return outline
