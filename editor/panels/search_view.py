"""Shows one step of a watched search: the board, the counter, the moves tried and the queue."""

from collections.abc import Callable

from PySide6.QtCore import QRect, Qt
from PySide6.QtGui import QPainter, QPaintEvent, QResizeEvent, QWheelEvent
from PySide6.QtWidgets import QFrame, QScrollBar, QWidget

from editor.base.i18n import tr, translate
from editor.canvas.view import BoardView
from editor.drawing.search_picture import SearchPicture, queue_slots
from editor.widgets.auto_fit_text import AutoFitText
from editor.widgets.basics import column, label, row
from solvers.puzzle.search_log import SearchStep

_WHEEL_ANGLE_PER_BOARD = 40


class SearchView(QFrame):
    """Its parts grow with it, so that it also fills a screen for a class."""

    def __init__(self, title: str) -> None:
        super().__init__()
        self.setProperty("role", "stage")
        self._shown: tuple[SearchPicture, SearchStep] | None = None
        self.board = BoardView(max_cell_size=320)
        self.board.first_number = 1
        self.counter = label(role="heading")
        self.summary = AutoFitText(tr("This step"), largest=15)
        self.branches = _PaintedStrip(tr("Moves tried"), self._paint_branches)
        self.queue = _PaintedStrip(tr("Queue"), self._paint_queue)
        self.scroll_bar = QScrollBar(Qt.Orientation.Horizontal)
        self.scroll_bar.setAccessibleName(tr("Queue"))
        self.scroll_bar.setFocusPolicy(Qt.FocusPolicy.TabFocus)
        self.scroll_bar.valueChanged.connect(lambda: self.queue.update())
        policy = self.scroll_bar.sizePolicy()
        policy.setRetainSizeWhenHidden(True)
        self.scroll_bar.setSizePolicy(policy)
        self.scroll_bar.hide()
        name = label(title, "muted", wrap=False)
        name.setMinimumWidth(1)
        side = column(name, self.counter)
        side.addWidget(self.summary, 1)
        side.addWidget(self.branches, 1)
        top = row(spacing=16)
        top.addWidget(self.board, 6)
        top.addLayout(side, 5)
        layout = column(spacing=8)
        layout.addLayout(top, 15)
        layout.addWidget(self.queue, 4)
        layout.addWidget(self.scroll_bar)
        layout.setContentsMargins(16, 12, 16, 4)
        self.setLayout(layout)

    def show_step(self, picture: SearchPicture, step: SearchStep) -> None:
        self._shown = picture, step
        self.board.show_scene(picture.scene(step))
        self.counter.setText(picture.counter(step))
        self.summary.show_paragraphs("\n".join(map(translate, step.summary)))
        self._fit_scroll_bar()
        self.branches.update()
        self.queue.update()

    def resizeEvent(self, event: QResizeEvent) -> None:
        font = self.counter.font()
        font.setPointSize(max(min(self.height() // 42, self.width() // 78), 10))
        self.counter.setFont(font)
        self.summary.set_largest(font.pointSize())
        self._fit_scroll_bar()

    def wheelEvent(self, event: QWheelEvent) -> None:
        bar, turn = self.scroll_bar, event.angleDelta()
        bar.setValue(bar.value() - round((turn.x() or turn.y()) / _WHEEL_ANGLE_PER_BOARD))

    def _fit_scroll_bar(self) -> None:
        slots = queue_slots(self.queue.rect())
        hidden = len(self._shown[1].queue) - slots if self._shown else 0
        self.scroll_bar.setRange(0, max(hidden, 0))
        self.scroll_bar.setPageStep(slots)
        self.scroll_bar.setVisible(hidden > 0)

    def _paint_branches(self, painter: QPainter, box: QRect) -> None:
        if self._shown:
            picture, step = self._shown
            picture.draw_branches(painter, box, step)

    def _paint_queue(self, painter: QPainter, box: QRect) -> None:
        if self._shown:
            picture, step = self._shown
            picture.draw_queue(painter, box, step, self.scroll_bar.value())


class _PaintedStrip(QWidget):
    def __init__(self, name: str, paint: Callable[[QPainter, QRect], None]) -> None:
        super().__init__()
        self._paint = paint
        self.setAccessibleName(name)

    def paintEvent(self, event: QPaintEvent) -> None:
        with QPainter(self) as painter:
            painter.setRenderHint(QPainter.RenderHint.Antialiasing)
            self._paint(painter, self.rect())
