"""The pack's difficulty curve: a bar for each level, as tall as its answer is long."""

from PySide6.QtCore import QRectF, Qt
from PySide6.QtGui import QColor, QMouseEvent, QPainter, QPaintEvent
from PySide6.QtWidgets import QWidget

from editor.base.i18n import tr
from editor.base.wording import describe
from editor.model.document import Document
from editor.widgets.basics import plain_tip
from editor.widgets.theme import colours
from editor.workspace.pack_answers import PackAnswers
from solvers.base.results import Status

_PAD, _STUB, _NARROWEST_BAR, _WIDEST_BAR = 7, 3, 2, 22


class Chart(QWidget):
    """A pack with more levels than there is room for bars is sampled evenly."""

    def __init__(self, document: Document, answers: PackAnswers) -> None:
        super().__init__()
        self._document, self._answers = document, answers
        self.setFixedHeight(60)
        self.setMouseTracking(True)
        self.setCursor(Qt.CursorShape.PointingHandCursor)
        self.setAccessibleName(tr("Length by level"))
        answers.changed.connect(self.update)
        document.selected.connect(self.update)

    def paintEvent(self, event: QPaintEvent) -> None:
        scheme, rows = colours(), self._rows()
        results = [self._answers.result(self._document.levels[row]) for row in rows]
        longest = max((result.length or 0 for result in results if result), default=0) or 1
        plot = QRectF(self.rect()).adjusted(_PAD, _PAD, -_PAD, -_PAD)
        plot.setTop(plot.top() + self.fontMetrics().height())
        pitch = self._pitch(len(rows))
        tints = {Status.SOLVED: scheme.disabled, Status.UNSOLVABLE: scheme.bad}
        with QPainter(self) as painter:
            painter.setRenderHint(QPainter.RenderHint.Antialiasing)
            painter.setPen(Qt.PenStyle.NoPen)
            painter.setBrush(QColor(scheme.card))
            painter.drawRoundedRect(self.rect(), 8, 8)
            painter.setPen(QColor(scheme.muted))
            painter.drawText(self.rect().adjusted(_PAD, 4, 0, 0), self.accessibleName())
            for bar, (row, result) in enumerate(zip(rows, results, strict=True)):
                length = (result.length if result else None) or 0
                height = max(plot.height() * length / longest, _STUB)
                tint = tints.get(result.status, scheme.warning) if result else scheme.hover
                gap = min(pitch / 5, 4) if pitch > 4 else 0
                box = QRectF(plot.left() + bar * pitch, plot.bottom() - height, pitch - gap, height)
                painter.fillRect(box, QColor(scheme.accent if row == self._document.row else tint))

    def mousePressEvent(self, event: QMouseEvent) -> None:
        self.mouseMoveEvent(event)

    def mouseMoveEvent(self, event: QMouseEvent) -> None:
        if not (rows := self._rows()):
            return
        bar = int((event.position().x() - _PAD) / self._pitch(len(rows)))
        row = rows[min(max(bar, 0), len(rows) - 1)]
        level = self._document.levels[row]
        result = self._answers.result(level)
        brief = describe(level, result).brief if result else "…"
        self.setToolTip(plain_tip(f"{row + 1}. {level.name}\n{brief}"))
        if event.buttons() & Qt.MouseButton.LeftButton:
            self._document.go_to(row)

    def _pitch(self, bars: int) -> float:
        return min((self.width() - 2 * _PAD) / max(bars, 1), _WIDEST_BAR)

    def _rows(self) -> list[int]:
        """The level that each bar stands for. The level in hand stands for its neighbours."""
        count = len(self._document.levels)
        bars = min(count, max((self.width() - 2 * _PAD) // _NARROWEST_BAR, 1))
        rows = [bar * count // bars for bar in range(bars)]
        if bars < count:
            rows[self._document.row * bars // count] = self._document.row
        return rows
