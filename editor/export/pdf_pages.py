"""Lays out the pages of an A4 PDF: their headings, and text that is fitted to a box."""

from PySide6.QtCore import QFileDevice, QMarginsF, QRectF, Qt
from PySide6.QtGui import QColor, QPageLayout, QPageSize, QPainter, QPdfWriter

from editor.drawing.primitives import INK, set_text_style

MUTED, BORDER = QColor("#5f6979"), QColor("#c3c9d3")
_DPI = 300
_BODY_TOP, _HEADING_HEIGHT = 130, 80
_MAX_TEXT_LENGTH, _MIN_FONT_SIZE = 1500, 21


def a4_writer(device: QFileDevice, title: str) -> QPdfWriter:
    writer = QPdfWriter(device)
    writer.setTitle(title)
    writer.setCreator("Tiltfin")
    writer.setResolution(_DPI)
    writer.setPageSize(QPageSize(QPageSize.PageSizeId.A4))
    writer.setPageMargins(QMarginsF(36, 36, 36, 36), QPageLayout.Unit.Point)
    return writer


class PdfPages:
    """Starts pages and draws text on them. `body` is the area of a page below its heading."""

    def __init__(self, writer: QPdfWriter, painter: QPainter) -> None:
        self._writer, self.painter = writer, painter
        self._before_first_page = True
        self.body = QRectF(0, _BODY_TOP, writer.width(), writer.height() - _BODY_TOP)
        painter.setRenderHint(QPainter.RenderHint.LosslessImageRendering)

    def begin(self, heading: str) -> None:
        """Start a new page with this heading."""
        if not self._before_first_page:
            self._writer.newPage()
        self._before_first_page = False
        self.draw_line(
            QRectF(0, 0, self.body.width(), _HEADING_HEIGHT), heading, 60, INK, bold=True
        )

    def draw_line(
        self,
        box: QRectF,
        text: str,
        size: int,
        colour: QColor,
        *,
        bold: bool = False,
        centred: bool = False,
    ) -> None:
        """Draw text on one line. To fit in `box`, it is shrunk a little, and then elided."""
        one_line = " ".join(text[:_MAX_TEXT_LENGTH].split())
        for smaller in range(size, size * 3 // 4, -1):
            set_text_style(self.painter, smaller, colour, bold=bold)
            metrics = self.painter.fontMetrics()
            if metrics.horizontalAdvance(one_line) < box.width():
                break
        elided = metrics.elidedText(one_line, Qt.TextElideMode.ElideRight, int(box.width()))
        alignment = Qt.AlignmentFlag.AlignCenter if centred else Qt.AlignmentFlag.AlignVCenter
        self.painter.drawText(box, alignment, elided)

    def draw_paragraph(self, area: QRectF, text: str, size: int, *, bold: bool = False) -> float:
        """Draw wrapped text at the bottom of `area`, and return its height.

        To fit, the font is shrunk first, and then the text is truncated.
        """
        text, wrap = text[:_MAX_TEXT_LENGTH], Qt.TextFlag.TextWordWrap
        set_text_style(self.painter, size, INK, bold=bold)
        while (height := self.painter.boundingRect(area, wrap, text).height()) > area.height():
            if size > _MIN_FONT_SIZE:
                set_text_style(self.painter, size := size - 1, INK, bold=bold)
            elif len(text) < 10:
                return 0
            else:
                text = text[: len(text) * 9 // 10 - 1] + "…"
        self.painter.drawText(area.adjusted(0, area.height() - height, 0, 0), wrap, text)
        return height

    def paragraph_height(self, width: float, text: str, size: int) -> float:
        """The height that `draw_paragraph` needs for a text, so as not to shrink it."""
        set_text_style(self.painter, size, INK, bold=False)
        area, wrap = QRectF(0, 0, width, 1), Qt.TextFlag.TextWordWrap
        return self.painter.boundingRect(area, wrap, text[:_MAX_TEXT_LENGTH]).height()
