"""The pages of an A4 PDF: their headings, and text that keeps to its box."""

from PySide6.QtCore import QFileDevice, QMarginsF, QRectF, Qt
from PySide6.QtGui import QColor, QFont, QPageLayout, QPageSize, QPainter, QPdfWriter

from editor.drawing.art import INK

MUTED, BORDER = QColor("#5f6979"), QColor("#c3c9d3")
_DPI = 300
_HEADER, _HEADING = 130, 80
_LONGEST_TEXT, _SMALLEST_TEXT = 1500, 21


def a4_writer(device: QFileDevice, title: str) -> QPdfWriter:
    writer = QPdfWriter(device)
    writer.setTitle(title)
    writer.setCreator("Tiltfin")
    writer.setResolution(_DPI)
    writer.setPageSize(QPageSize(QPageSize.PageSizeId.A4))
    writer.setPageMargins(QMarginsF(36, 36, 36, 36), QPageLayout.Unit.Point)
    return writer


class Pages:
    def __init__(self, writer: QPdfWriter, painter: QPainter) -> None:
        self._writer, self.painter = writer, painter
        self._blank = True
        self.body = QRectF(0, _HEADER, writer.width(), writer.height() - _HEADER)
        painter.setRenderHint(QPainter.RenderHint.LosslessImageRendering)

    def begin(self, heading: str) -> None:
        if not self._blank:
            self._writer.newPage()
        self._blank = False
        self.line(QRectF(0, 0, self.body.width(), _HEADING), heading, 60, INK, bold=True)

    def line(
        self,
        box: QRectF,
        text: str,
        size: int,
        colour: QColor,
        *,
        bold: bool = False,
        centred: bool = False,
    ) -> None:
        self._set(size, colour, bold)
        metrics, one_line = self.painter.fontMetrics(), " ".join(text[:_LONGEST_TEXT].split())
        shown = metrics.elidedText(one_line, Qt.TextElideMode.ElideRight, int(box.width()))
        place = Qt.AlignmentFlag.AlignCenter if centred else Qt.AlignmentFlag.AlignVCenter
        self.painter.drawText(box, place, shown)

    def paragraph(
        self, room: QRectF, text: str, size: int, colour: QColor, *, bold: bool = False
    ) -> float:
        """At the foot of `room`, in a third of it: smaller if need be, and then cut. Its height."""
        text, wrap = text[:_LONGEST_TEXT], Qt.TextFlag.TextWordWrap
        self._set(size, colour, bold)
        while (height := self.painter.boundingRect(room, wrap, text).height()) > room.height() / 3:
            if size > _SMALLEST_TEXT:
                self._set(size := size - 1, colour, bold)
            elif len(text) < 10:
                return 0
            else:
                text = text[: len(text) * 9 // 10 - 1] + "…"
        self.painter.drawText(room.adjusted(0, room.height() - height, 0, 0), wrap, text)
        return height

    def _set(self, size: int, colour: QColor, bold: bool) -> None:
        font = QFont()
        font.setPixelSize(size)
        font.setBold(bold)
        self.painter.setFont(font)
        self.painter.setPen(colour)
