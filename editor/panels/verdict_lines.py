"""The verdict's headline and the lines under it, which have to fit a fixed height."""

from collections.abc import Callable, Sequence
from typing import NamedTuple

from PySide6.QtCore import Qt
from PySide6.QtGui import QResizeEvent
from PySide6.QtWidgets import QLabel, QSizePolicy, QWidget

from editor.base.i18n import tr
from editor.widgets.basics import (
    VerticalScrollArea,
    button,
    column,
    frame,
    label,
    plain_tooltip,
    row,
    show_text,
)
from solvers.puzzle.insight import Tone

_SPACING = 2


class VerdictLine(NamedTuple):
    """A sentence, and perhaps the text and the action of a button at its end."""

    text: str
    tone: Tone | None = Tone.QUIET
    button: tuple[str, Callable[[], object]] | None = None
    brief: str | None = None
    """What to show where room is short. If it is empty, the line is left out then."""
    tip: str = ""


class Headline(QLabel):
    """One line of large text. It takes the ordinary size if it would otherwise be cut off."""

    def __init__(self) -> None:
        super().__init__(textFormat=Qt.TextFormat.PlainText)
        self.setSizePolicy(QSizePolicy.Policy.Ignored, QSizePolicy.Policy.Fixed)
        self.setFixedHeight(self.fontMetrics().height() * 5 // 3)

    def show_headline(self, text: str, tone: Tone) -> None:
        show_text(self, text, tone)
        self._fit()

    def resizeEvent(self, event: QResizeEvent) -> None:
        self._fit()

    def _fit(self) -> None:
        for role in ("headline", "heading"):
            if role != self.property("role"):
                self.setProperty("role", role)
                self.style().polish(self)
            if self.fontMetrics().horizontalAdvance(self.text()) <= self.width():
                break


class _LineView(QWidget):
    def __init__(self) -> None:
        super().__init__()
        self._line = VerdictLine("")
        self._label, self._button = label(), button("", self._on_click)
        self._button.setProperty("role", "link")
        layout = row(self._label, self._button)
        layout.setStretch(0, 1)
        layout.setAlignment(self._button, Qt.AlignmentFlag.AlignLeft)
        self.setLayout(layout)

    def show_line(self, line: VerdictLine, *, briefly: bool) -> None:
        self._line = line
        text = line.brief if briefly and line.brief is not None else line.text
        show_text(self._label, text, line.tone)
        self._button.setText(line.button[0] if line.button else "")
        self._button.setVisible(line.button is not None)
        self.setToolTip(plain_tooltip(line.tip) if line.tip else "")
        self.setVisible(bool(text or line.button))
        self.updateGeometry()  # now, or the column would measure the old text

    def _on_click(self) -> None:
        if self._line.button:
            self._line.button[1]()


class VerdictLines(VerticalScrollArea):
    """Shows lines in full if they fit, and otherwise briefly, with the full text as a tooltip.

    If even that is too long, as a mistake in a kind's file can be, it scrolls.
    """

    def __init__(self, line_count: int) -> None:
        self._column = column(None, spacing=_SPACING)
        super().__init__(frame(self._column, "bar"))
        self._lines: Sequence[VerdictLine] = ()
        self._views: list[_LineView] = []
        self._add_views(2 * line_count)  # now, since Tab reaches later ones only after all else
        self.setAccessibleName(tr("Verdict"))
        self.setFixedHeight(line_count * (self.fontMetrics().lineSpacing() + _SPACING + 1))

    def show_lines(self, lines: Sequence[VerdictLine]) -> None:
        if lines != self._lines:
            self._lines = lines
            self._fit()

    def resizeEvent(self, event: QResizeEvent) -> None:
        super().resizeEvent(event)
        self._fit()

    def _add_views(self, total: int) -> None:
        while len(self._views) < total:
            self._views.append(_LineView())
            self._column.insertWidget(len(self._views) - 1, self._views[-1])

    def _fit(self) -> None:
        self._add_views(len(self._lines))
        for view in self._views[len(self._lines) :]:
            view.hide()
        for briefly in (False, True):
            for view, line in zip(self._views, self._lines, strict=False):
                view.show_line(line, briefly=briefly)
            self._column.invalidate()
            if fits := self._column.totalHeightForWidth(self.width()) <= self.height():
                break
        full_text = "\n".join(line.text for line in self._lines if line.text)
        self.setToolTip(plain_tooltip(full_text) if briefly else "")
        self.setAccessibleDescription(full_text)
        self.setFocusPolicy(Qt.FocusPolicy.NoFocus if fits else Qt.FocusPolicy.TabFocus)
