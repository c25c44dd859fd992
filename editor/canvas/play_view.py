"""The board as a player works it with the mouse: clicks, swipes and drags."""

from PySide6.QtCore import QLineF, QPointF, Qt, QVariantAnimation
from PySide6.QtGui import QMouseEvent, QPainter, QPaintEvent, QPen

from editor.canvas.view import BoardView
from editor.drawing.primitives import INK, PAPER, faded
from editor.workspace.workspace import Workspace
from solvers.base.board import Cell
from solvers.teaching.gestures import PointerGesture, direction_of

_SWIPE_PIXELS = 22
_REFUSAL_MS = 700


class PlayView(BoardView):
    """In Play, passes each gesture to the attempt. One that makes no move gets a fading cross."""

    def __init__(self, workspace: Workspace) -> None:
        super().__init__()
        self._modes, self._attempt = workspace.modes, workspace.attempt
        self._drag: QLineF | None = None
        self._refused: Cell = (0, 0)
        self._refusal = QVariantAnimation(self, startValue=2.0, endValue=0.0, duration=_REFUSAL_MS)
        self._refusal.valueChanged.connect(self._on_animation_step)
        self._attempt.refused.connect(self._show_refusal)
        for change in (workspace.modes.changed, workspace.document.selection_changed):
            change.connect(self._abandon_drag)

    def mousePressEvent(self, event: QMouseEvent) -> None:
        super().mousePressEvent(event)
        self._abandon_drag()  # as another button does
        if self._modes.playing and event.button() is Qt.MouseButton.LeftButton:
            self._drag = QLineF(event.position(), event.position())

    def mouseMoveEvent(self, event: QMouseEvent) -> None:
        super().mouseMoveEvent(event)
        if self._drag is not None:
            self._drag.setP2(event.position())
            self.update()

    def mouseReleaseEvent(self, event: QMouseEvent) -> None:
        if self._drag is not None:
            self._drag.setP2(event.position())
            self._attempt.gesture(self._gesture_of(self._drag))
            self._abandon_drag()

    def paintEvent(self, event: QPaintEvent) -> None:
        super().paintEvent(event)
        if self._drag is not None and (gesture := self._gesture_of(self._drag)).swipe:
            self._draw_lines([self._drag], 0.6, around=gesture.end)
        if self._refusal.state() is QVariantAnimation.State.Running:
            centre, arm = self.point_of(self._refused), self.rect_of(self._refused).width() / 6
            arms = QPointF(arm, arm), QPointF(arm, -arm)
            cross = [QLineF(centre - each, centre + each) for each in arms]
            self._draw_lines(cross, min(self._refusal.currentValue(), 1), around=self._refused)

    def _gesture_of(self, drag: QLineF) -> PointerGesture:
        is_swipe = drag.length() >= min(_SWIPE_PIXELS, self.rect_of((0, 0)).width() * 0.75)
        swipe = direction_of(drag.dy(), drag.dx()) if is_swipe else None
        return PointerGesture(self.cell_at(drag.p1()), self.cell_at(drag.p2()), swipe)

    def _draw_lines(self, lines: list[QLineF], opacity: float, around: Cell) -> None:
        """Draw lines and the outline of a cell, with an edge so that they show on any tile."""
        with QPainter(self) as painter:
            painter.setRenderHint(QPainter.RenderHint.Antialiasing)
            for colour, width in ((INK, 6), (PAPER, 3)):
                pen = QPen(faded(colour, opacity), width)
                pen.setCapStyle(Qt.PenCapStyle.RoundCap)
                painter.setPen(pen)
                painter.drawLines(lines)
                if self.scene and around in self.scene.board:
                    painter.drawRoundedRect(self.rect_of(around).adjusted(2, 2, -2, -2), 6, 6)

    def _show_refusal(self, cell: Cell) -> None:
        self._refused = cell
        self._refusal.stop()
        self._refusal.start()

    def _on_animation_step(self) -> None:
        self.update()

    def _abandon_drag(self) -> None:
        if self._drag is not None:
            self._drag = None
            self.update()
