"""A box of text in which one part can be marked as wrong."""

from PySide6.QtGui import QColor, QTextCursor, QTextFormat
from PySide6.QtWidgets import QPlainTextEdit, QTextEdit

from editor.drawing.art import PAPER, faded
from editor.drawing.marks import TONE_COLOURS
from solvers.puzzle.insight import Tone

_WRONG = TONE_COLOURS[Tone.BAD]


class MarkedText(QPlainTextEdit):
    def __init__(self, text: str) -> None:
        super().__init__(text, tabChangesFocus=True)

    @property
    def marked_line(self) -> int | None:
        """From 1. A text of one line has no need of the number."""
        marks = self.extraSelections()
        if not marks or "\n" not in self.toPlainText().strip():
            return None
        return marks[0].cursor.blockNumber() + 1

    def mark(self, span: tuple[int, int] | None) -> None:
        """Tint the line, stress the part, and bring it into view. The caret stays where it is."""
        if span is None:
            self.setExtraSelections([])
            return
        text = self.toPlainText()
        start, end = (len(text[:at].encode("utf-16-le", "surrogatepass")) // 2 for at in span)
        cursor = QTextCursor(self.document())
        cursor.setPosition(start)
        line, part = QTextEdit.ExtraSelection(), QTextEdit.ExtraSelection()
        line.cursor = QTextCursor(cursor)
        line.format.setBackground(faded(_WRONG, 0.2))
        line.format.setProperty(QTextFormat.Property.FullWidthSelection, True)
        if not self.viewport().rect().contains(self.cursorRect(cursor)):
            bar = self.verticalScrollBar()
            bar.setValue(cursor.block().firstLineNumber() - bar.pageStep() // 2)
        cursor.setPosition(end, QTextCursor.MoveMode.KeepAnchor)
        part.cursor = cursor
        part.format.setBackground(QColor(_WRONG))
        part.format.setForeground(PAPER)
        self.setExtraSelections([line, part])
