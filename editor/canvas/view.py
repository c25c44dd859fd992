"""A widget that shows a scene, and zooms and pans."""

from PySide6.QtCore import QPointF, QRect, QRectF, QSize, Qt
from PySide6.QtGui import QMouseEvent, QPainter, QPaintEvent, QWheelEvent
from PySide6.QtWidgets import QSizePolicy, QWidget

from editor.base.i18n import tr
from editor.canvas.viewport import Viewport
from editor.drawing.guides import RULER_PIXELS, Guides, draw_guides, draw_rulers
from editor.drawing.renderer import SceneRenderer
from editor.drawing.scene import BACKDROP, BACKDROP_TEXT, Scene
from editor.drawing.tiles import round_corners
from solvers.base.board import Board, Cell

ZOOM_STEP = 1.2
_MARGIN = RULER_PIXELS + 4
_CAPTION_HEIGHT = 44


class BoardView(QWidget):
    """Draws a scene. The board stays fitted to the widget until it is zoomed or panned."""

    def __init__(self, max_cell_size: int = 128) -> None:
        super().__init__()
        self._max_fitted_cell = max_cell_size
        self.scene: Scene | None = None
        self.guides = Guides()
        self.first_number = -1
        """The number that the rulers give the first row and column, or -1 for no rulers."""
        self.empty_text = ""
        self.caption = ""
        self._renderer = SceneRenderer()
        self._manual_viewport: Viewport | None = None
        self._last_pan_point: QPointF | None = None
        self.setAttribute(Qt.WidgetAttribute.WA_OpaquePaintEvent)
        self.setSizePolicy(QSizePolicy.Policy.Expanding, QSizePolicy.Policy.Expanding)
        self.setAccessibleName(tr("Board"))

    def minimumSizeHint(self) -> QSize:
        return QSize(240, 200)

    def show_scene(self, scene: Scene | None) -> None:
        if _board_size(scene) != _board_size(self.scene):
            self._manual_viewport = None
        self.scene = scene
        self.update()

    def show_caption(self, text: str) -> None:
        """Write a line above the board, which makes room for it. An empty one takes it away."""
        if (line := " ".join(text.split())) != self.caption:
            self.caption = line
            self.update()

    def fit(self) -> None:
        self._manual_viewport = None
        self.update()

    def zoom(self, factor: float, around: QPointF | None = None) -> None:
        """Zoom around a point of the widget, by default its centre."""
        point = (QRectF(self.rect()).center() if around is None else around) * self._ratio
        self._set_viewport(self.viewport.zoomed(factor, point.x(), point.y()))

    def pan(self, by: QPointF) -> None:
        self._set_viewport(self.viewport.panned(by.x() * self._ratio, by.y() * self._ratio))

    def reveal(self, cell: Cell) -> None:
        """Pan just enough to bring a cell into view."""
        point, margin = self.point_of(cell), self.viewport.cell_size / self._ratio / 2
        x = min(max(point.x(), margin), self.width() - margin)
        y = min(max(point.y(), margin), self.height() - margin)
        if self._manual_viewport:
            self.pan(QPointF(x, y) - point)

    @property
    def viewport(self) -> Viewport:
        margin = round(_MARGIN * self._ratio)
        max_cell = round(self._max_fitted_cell * self._ratio)
        width, height = self._device_size
        top = round(_CAPTION_HEIGHT * self._ratio) if self.caption else 0
        return self._manual_viewport or Viewport.fitted(
            self._board, width, height - top, margin, max_cell
        ).panned(0, top)

    def cell_at(self, point: QPointF) -> Cell:
        return self.viewport.cell_at(point.x() * self._ratio, point.y() * self._ratio)

    def point_of(self, cell: Cell) -> QPointF:
        """The centre of a cell, in widget coordinates."""
        return QPointF(*self.viewport.centre_of(cell)) / self._ratio

    def rect_of(self, cell: Cell) -> QRect:
        """The square of a cell, in widget coordinates."""
        half = QPointF(0.5, 0.5) * self.viewport.cell_size / self._ratio
        return QRectF(self.point_of(cell) - half, self.point_of(cell) + half).toAlignedRect()

    def paintEvent(self, event: QPaintEvent) -> None:
        with QPainter(self) as painter:
            painter.fillRect(self.rect(), BACKDROP)
            if self.caption:
                self._paint_caption(painter)
            if self.scene:
                self._paint_scene(painter, self.scene)
            else:
                painter.setPen(BACKDROP_TEXT)
                painter.drawText(self.rect(), Qt.AlignmentFlag.AlignCenter, self.empty_text)

    def wheelEvent(self, event: QWheelEvent) -> None:
        if notches := event.angleDelta().y() / 120:
            self.zoom(ZOOM_STEP**notches, event.position())

    def mousePressEvent(self, event: QMouseEvent) -> None:
        if event.button() is Qt.MouseButton.MiddleButton:
            self._last_pan_point = event.position()

    def mouseMoveEvent(self, event: QMouseEvent) -> None:
        if self._last_pan_point is not None and event.buttons() & Qt.MouseButton.MiddleButton:
            self.pan(event.position() - self._last_pan_point)
            self._last_pan_point = event.position()

    @property
    def _ratio(self) -> float:
        return self.devicePixelRatioF()

    @property
    def _device_size(self) -> tuple[int, int]:
        return round(self.width() * self._ratio), round(self.height() * self._ratio)

    @property
    def _board(self) -> Board:
        return self.scene.board if self.scene else Board([" "])

    def _set_viewport(self, viewport: Viewport) -> None:
        self._manual_viewport = viewport.clamped(self._board, *self._device_size)
        self.update()

    def _paint_caption(self, painter: QPainter) -> None:
        area, font = QRect(_MARGIN, 0, self.width() - 2 * _MARGIN, _CAPTION_HEIGHT), self.font()
        font.setPixelSize(_CAPTION_HEIGHT // 2)
        font.setBold(True)
        painter.setFont(font)
        painter.setPen(Qt.GlobalColor.white)
        elide = Qt.TextElideMode.ElideRight
        text = painter.fontMetrics().elidedText(self.caption, elide, area.width())
        painter.drawText(area, Qt.AlignmentFlag.AlignHCenter | Qt.AlignmentFlag.AlignBottom, text)

    def _paint_scene(self, painter: QPainter, scene: Scene) -> None:
        viewport = self.viewport
        region = viewport.visible_region(scene.board, *self._device_size)
        if region is None:
            return
        painter.setRenderHints(
            QPainter.RenderHint.Antialiasing | QPainter.RenderHint.SmoothPixmapTransform
        )
        # At a fractional screen scale a widget can begin in the middle of a device pixel.
        offset = painter.deviceTransform().map(QPointF())
        painter.scale(1 / self._ratio, 1 / self._ratio)
        painter.translate(QPointF(offset.toPoint()) - offset + QPointF(viewport.x, viewport.y))
        painter.scale(viewport.cell_size, viewport.cell_size)
        self._renderer.draw(painter, scene, viewport.cell_size, region)
        round_corners(painter, scene.board, BACKDROP)
        pixel = self._ratio / viewport.cell_size  # one logical pixel, measured in cells
        draw_guides(painter, self._renderer.sprites, scene, self.guides, pixel)
        if self.first_number >= 0:
            ruler_size = RULER_PIXELS * pixel
            left, top = -viewport.x / viewport.cell_size, -viewport.y / viewport.cell_size
            corner = QPointF(max(left + ruler_size, 0), max(top + ruler_size, 0))
            width, height = (pixels / viewport.cell_size for pixels in self._device_size)
            painter.fillRect(QRectF(left, corner.y() - ruler_size, width, ruler_size), BACKDROP)
            painter.fillRect(QRectF(corner.x() - ruler_size, top, ruler_size, height), BACKDROP)
            draw_rulers(painter, self._renderer.sprites, region, corner, self.first_number, pixel)


def _board_size(scene: Scene | None) -> tuple[int, int] | None:
    return (scene.board.height, scene.board.width) if scene else None
