"""A box for source code, with line numbers in its margin."""

from PySide6.QtCore import QRectF, Qt
from PySide6.QtGui import QPainter, QPaintEvent, QResizeEvent
from PySide6.QtWidgets import QWidget

from editor.widgets.code_text import CodeText

_GAP = 6
_MIN_DIGITS = 2


class NumberedCodeText(CodeText):
    """A `CodeText` whose lines are numbered from 1, as a compiler's messages count them."""

    def __init__(self, name: str, text: str = "") -> None:
        super().__init__(name, text)
        self.margin = _LineNumbers(self)
        self.blockCountChanged.connect(self._fit_margin)
        self.updateRequest.connect(lambda *_: self.margin.update())

    def resizeEvent(self, event: QResizeEvent) -> None:
        super().resizeEvent(event)
        self._fit_margin()

    def _fit_margin(self) -> None:
        digits = max(len(str(self.blockCount())), _MIN_DIGITS)
        width = self.fontMetrics().horizontalAdvance("9" * digits) + _GAP
        self.setViewportMargins(width, 0, 0, 0)
        view = self.viewport().geometry()
        self.margin.setGeometry(view.left() - width, view.top(), width, view.height())


class _LineNumbers(QWidget):
    def __init__(self, text: CodeText) -> None:
        super().__init__(text)
        self._text = text

    def paintEvent(self, event: QPaintEvent) -> None:
        text, block = self._text, self._text.firstVisibleBlock()
        with QPainter(self) as painter:
            painter.setFont(text.font())
            painter.setOpacity(0.55)
            while block.isValid():
                line = text.blockBoundingGeometry(block).translated(text.contentOffset())
                if line.top() > self.height():
                    break
                area = QRectF(0, line.top(), self.width() - _GAP, line.height())
                painter.drawText(area, Qt.AlignmentFlag.AlignRight, str(block.blockNumber() + 1))
                block = block.next()
