"""A monospaced text box, for source code or a program's output."""

from PySide6.QtCore import Qt
from PySide6.QtGui import QFontDatabase
from PySide6.QtWidgets import QPlainTextEdit

_TAB = " " * 4


class CodeText(QPlainTextEdit):
    """A text box with a fixed-width font. `name` is its accessible name."""

    def __init__(self, name: str, text: str = "", *, read_only: bool = False) -> None:
        super().__init__(text, tabChangesFocus=True, readOnly=read_only)
        self.setAccessibleName(name)
        font = QFontDatabase.systemFont(QFontDatabase.SystemFont.FixedFont)
        font.setPointSizeF(self.font().pointSizeF())
        self.setFont(font)
        self.setTabStopDistance(self.fontMetrics().horizontalAdvance(_TAB))
        self.setLineWrapMode(QPlainTextEdit.LineWrapMode.NoWrap)

    def keep_end_in_view(self) -> None:
        """Scroll to the end whenever the text or the size changes."""
        # Queued, since scrolling while Qt wraps the lines leaves the range a line short.
        queued = Qt.ConnectionType.QueuedConnection
        self.verticalScrollBar().rangeChanged.connect(self._scroll_to_end, queued)

    def _scroll_to_end(self) -> None:
        self.verticalScrollBar().setValue(self.verticalScrollBar().maximum())

    def show_tail(self, text: str, max_lines: int) -> None:
        """Show text, scrolled to its end, where an answer or an error is. Fit the height to it."""
        self.setPlainText(text)
        lines = min(max(self.blockCount(), 1), max_lines)
        frame = self.contentsMargins()
        margins = frame.top() + frame.bottom() + 2 * self.document().documentMargin()
        self.setLineWrapMode(QPlainTextEdit.LineWrapMode.WidgetWidth)
        self.setFixedHeight(round(lines * self.fontMetrics().lineSpacing() + margins) + 2)
        self.moveCursor(self.textCursor().MoveOperation.End)
