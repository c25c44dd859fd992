"""A read-only view for text of any length."""

from PySide6.QtCore import QSize, Qt
from PySide6.QtGui import QResizeEvent
from PySide6.QtWidgets import QApplication, QTextEdit


class AutoFitText(QTextEdit):
    """Shows text in a font that shrinks until it fits. If the smallest does not fit, it scrolls."""

    def __init__(self, name: str, largest: int) -> None:
        """`largest` is the maximum font size in points. The minimum is a little above a label's."""
        super().__init__(readOnly=True)
        self._max_points, self._text = largest, ""
        self.setAccessibleName(name)
        self.setProperty("role", "prose")
        self.setFocusPolicy(Qt.FocusPolicy.NoFocus)
        self.setTextInteractionFlags(Qt.TextInteractionFlag.NoTextInteraction)
        self.document().setDocumentMargin(0)

    def minimumSizeHint(self) -> QSize:
        return QSize(80, 2 * self.fontMetrics().lineSpacing())

    def show_paragraphs(self, *paragraphs: str) -> None:
        text = "\n\n".join(each.strip() for each in paragraphs if each.strip())
        if text != self._text:
            self._text = text
            self.setPlainText(text)
            self._fit_font()

    def set_largest(self, points: int) -> None:
        self._max_points = points
        self._fit_font()

    def scroll_pages(self, pages: int) -> None:
        bar = self.verticalScrollBar()
        bar.setValue(bar.value() + pages * bar.pageStep() * 4 // 5)

    def resizeEvent(self, event: QResizeEvent) -> None:
        super().resizeEvent(event)
        self._fit_font()

    def _fit_font(self) -> None:
        """Pick the largest font that fits. It measures at full width, ignoring any scroll bar."""
        copy, font, available = self.document().clone(), self.font(), self.maximumViewportSize()
        copy.setTextWidth(available.width())
        min_points = min(max(QApplication.font().pointSize(), 9) + 2, self._max_points)
        for points in range(self._max_points, min_points - 1, -1):
            font.setPointSize(points)
            copy.setDefaultFont(font)
            if copy.size().height() <= available.height():
                break
        if font != self.document().defaultFont():
            self.document().setDefaultFont(font)
