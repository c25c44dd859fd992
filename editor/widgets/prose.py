"""Text of any length to read: it shrinks to fit its room, and after that it scrolls."""

from PySide6.QtCore import QSize, Qt
from PySide6.QtGui import QResizeEvent
from PySide6.QtWidgets import QApplication, QTextEdit


class Prose(QTextEdit):
    def __init__(self, name: str, largest: int) -> None:
        """`largest` is in points. The text stays a little larger than that of a label."""
        super().__init__(readOnly=True)
        self._largest, self._text = largest, ""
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
            self._fit()

    def turn_page(self, by: int) -> None:
        bar = self.verticalScrollBar()
        bar.setValue(bar.value() + by * bar.pageStep() * 4 // 5)

    def resizeEvent(self, event: QResizeEvent) -> None:
        super().resizeEvent(event)
        self._fit()

    def _fit(self) -> None:
        """It measures a copy at the full width, so that the scroll bar cannot sway the choice."""
        trial, font, room = self.document().clone(), self.font(), self.maximumViewportSize()
        trial.setTextWidth(room.width())
        smallest = min(max(QApplication.font().pointSize(), 9) + 2, self._largest)
        for points in range(self._largest, smallest - 1, -1):
            font.setPointSize(points)
            trial.setDefaultFont(font)
            if trial.size().height() <= room.height():
                break
        if font != self.document().defaultFont():
            self.document().setDefaultFont(font)
