"""A widget that shows a scene, and zooms and pans."""

from PySide6.QtCore import QPointF, QRectF, QSize, Qt
from PySide6.QtGui import QMouseEvent, QPainter, QPaintEvent, QWheelEvent
from PySide6.QtWidgets import QSizePolicy, QWidget

from editor.base.i18n import tr
from editor.canvas.viewport import Viewport
from editor.drawing.artist import Artist
from editor.drawing.guides import RULER_PIXELS, Guides, draw_guides, draw_rulers
from editor.drawing.scene import ON_SURROUND, SURROUND, Scene
from editor.drawing.tiles import round_corners
from solvers.base.board import Board, Cell

ZOOM_STEP = 1.2
_MARGIN = RULER_PIXELS + 4


class BoardView(QWidget):
    """The board stays fitted to the view until it is zoomed or panned."""

    def __init__(self, largest_cell: int = 128) -> None:
        super().__init__()
        self._largest_cell = largest_cell
        self.scene: Scene | None = None
        self.guides = Guides()
        self.first_number = -1
        self.empty_text = ""
        self._artist = Artist()
        self._placed: Viewport | None = None
        self._grip: QPointF | None = None
        self.setAttribute(Qt.WidgetAttribute.WA_OpaquePaintEvent)
        self.setSizePolicy(QSizePolicy.Policy.Expanding, QSizePolicy.Policy.Expanding)
        self.setAccessibleName(tr("Board"))

    def minimumSizeHint(self) -> QSize:
        return QSize(240, 200)

    def show_scene(self, scene: Scene | None) -> None:
        if _size(scene) != _size(self.scene):
            self._placed = None
        self.scene = scene
        self.update()

    def fit(self) -> None:
        self._placed = None
        self.update()

    def zoom(self, factor: float, around: QPointF | None = None) -> None:
        point = (QRectF(self.rect()).center() if around is None else around) * self._ratio
        self._place(self.viewport.zoomed(factor, point.x(), point.y()))

    def pan(self, by: QPointF) -> None:
        self._place(self.viewport.panned(by.x() * self._ratio, by.y() * self._ratio))

    def reveal(self, cell: Cell) -> None:
        """Pan just enough to bring a cell into view."""
        point, margin = self.point_of(cell), self.viewport.cell / self._ratio / 2
        x = min(max(point.x(), margin), self.width() - margin)
        y = min(max(point.y(), margin), self.height() - margin)
        if self._placed:
            self.pan(QPointF(x, y) - point)

    @property
    def viewport(self) -> Viewport:
        margin, largest = round(_MARGIN * self._ratio), round(self._largest_cell * self._ratio)
        return self._placed or Viewport.fitted(self._board, *self._pixels, margin, largest)

    def cell_at(self, point: QPointF) -> Cell:
        return self.viewport.cell_at(point.x() * self._ratio, point.y() * self._ratio)

    def point_of(self, cell: Cell) -> QPointF:
        return QPointF(*self.viewport.centre_of(cell)) / self._ratio

    def paintEvent(self, event: QPaintEvent) -> None:
        with QPainter(self) as painter:
            painter.fillRect(self.rect(), SURROUND)
            if self.scene:
                self._paint_scene(painter, self.scene)
            else:
                painter.setPen(ON_SURROUND)
                painter.drawText(self.rect(), Qt.AlignmentFlag.AlignCenter, self.empty_text)

    def wheelEvent(self, event: QWheelEvent) -> None:
        if notches := event.angleDelta().y() / 120:
            self.zoom(ZOOM_STEP**notches, event.position())

    def mousePressEvent(self, event: QMouseEvent) -> None:
        if event.button() is Qt.MouseButton.MiddleButton:
            self._grip = event.position()

    def mouseMoveEvent(self, event: QMouseEvent) -> None:
        if self._grip is not None and event.buttons() & Qt.MouseButton.MiddleButton:
            self.pan(event.position() - self._grip)
            self._grip = event.position()

    @property
    def _ratio(self) -> float:
        return self.devicePixelRatioF()

    @property
    def _pixels(self) -> tuple[int, int]:
        return round(self.width() * self._ratio), round(self.height() * self._ratio)

    @property
    def _board(self) -> Board:
        return self.scene.board if self.scene else Board([" "])

    def _place(self, viewport: Viewport) -> None:
        self._placed = viewport.in_sight(self._board, *self._pixels)
        self.update()

    def _paint_scene(self, painter: QPainter, scene: Scene) -> None:
        view = self.viewport
        region = view.visible(scene.board, *self._pixels)
        if region is None:
            return
        painter.setRenderHints(
            QPainter.RenderHint.Antialiasing | QPainter.RenderHint.SmoothPixmapTransform
        )
        # At a fractional screen scale a widget can begin in the middle of a device pixel.
        offset = painter.deviceTransform().map(QPointF())
        painter.scale(1 / self._ratio, 1 / self._ratio)
        painter.translate(QPointF(offset.toPoint()) - offset + QPointF(view.x, view.y))
        painter.scale(view.cell, view.cell)
        self._artist.draw(painter, scene, view.cell, region)
        round_corners(painter, scene.board, SURROUND)
        line = self._ratio / view.cell
        draw_guides(painter, self._artist.art, scene, self.guides, line)
        if self.first_number >= 0:
            depth = RULER_PIXELS * line
            left, top = -view.x / view.cell, -view.y / view.cell
            corner = QPointF(max(left + depth, 0), max(top + depth, 0))
            width, height = (pixels / view.cell for pixels in self._pixels)
            painter.fillRect(QRectF(left, corner.y() - depth, width, depth), SURROUND)
            painter.fillRect(QRectF(corner.x() - depth, top, depth, height), SURROUND)
            draw_rulers(painter, self._artist.art, region, corner, self.first_number, line)


def _size(scene: Scene | None) -> tuple[int, int] | None:
    return (scene.board.height, scene.board.width) if scene else None
