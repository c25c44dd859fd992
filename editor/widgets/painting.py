"""Draws the text of views that paint their own items."""

from PySide6.QtCore import QRect, Qt
from PySide6.QtGui import QColor, QPainter


def draw_line(
    painter: QPainter, box: QRect, text: str, colour: QColor, *, right: bool = False
) -> int:
    """Draw a line of text, elided if it is wider than `box`, and return its width.

    It draws at a point. The overload that takes a rectangle releases the GIL, and beside a busy
    worker then takes eighty times as long.
    """
    if not text:
        return 0
    metrics = painter.fontMetrics()
    if (width := metrics.horizontalAdvance(text)) > box.width():
        text = metrics.elidedText(text, Qt.TextElideMode.ElideRight, box.width())
        width = metrics.horizontalAdvance(text)
    baseline = box.top() + (box.height() - metrics.height()) // 2 + metrics.ascent()
    painter.setPen(colour)
    painter.drawText(box.left() + (box.width() - width) * right, baseline, text)
    return width
