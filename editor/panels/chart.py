"""The pack's chart: a bar for each level, by its length or by its estimated difficulty."""

import math

from PySide6.QtCore import QRectF, Qt
from PySide6.QtGui import QColor, QHideEvent, QMouseEvent, QPainter, QPaintEvent, QShowEvent
from PySide6.QtWidgets import QComboBox, QWidget

from editor.base.i18n import tr, translate
from editor.base.wording import describe, numbered_name
from editor.widgets.basics import column, plain_tooltip, row
from editor.widgets.theme import colours
from editor.workspace.workspace import Workspace
from levels import Level
from levels.model.flags import difficulty_text
from solvers.base.results import Status

_PAD, _MIN_BAR_HEIGHT, _MIN_BAR_WIDTH, _MAX_BAR_WIDTH = 7, 3, 1, 22


class PackChart(QWidget):
    """A bar chart of the levels, without the spares. If there is no room for all, it samples them.

    Lengths are in the unit of the current level, and a level in another unit has no bar. Difficulty
    spans powers of ten, so its scale is logarithmic.
    """

    def __init__(self, workspace: Workspace) -> None:
        super().__init__()
        self._workspace = workspace
        self.choice = QComboBox()
        self.choice.addItem(tr("Length"), "length")
        self.choice.addItem(tr("Difficulty"), "difficulty")
        self.choice.setProperty("role", "quiet")
        self.choice.setAccessibleName(tr("What the chart shows"))
        self.choice.setFocusPolicy(Qt.FocusPolicy.TabFocus)
        self.choice.activated.connect(self._on_choice_activated)
        self.setLayout(column(row(self.choice, None), None, margin=1))
        self.setFixedHeight(64)
        self.setMouseTracking(True)
        self.setCursor(Qt.CursorShape.PointingHandCursor)
        self.setAccessibleName(tr("Chart of the levels"))
        for sender in (workspace.pack_solver, workspace.metrics):
            sender.changed.connect(self.update)
        for signal in (workspace.document.selection_changed, workspace.document.outline_changed):
            signal.connect(self.update)
        workspace.settings.changed.connect(self._refresh)

    def showEvent(self, event: QShowEvent) -> None:
        self._refresh()

    def hideEvent(self, event: QHideEvent) -> None:
        self._workspace.metrics.set_needed(self, False)

    def _on_choice_activated(self) -> None:
        self._workspace.settings.chart = self.choice.currentData()

    def _refresh(self) -> None:
        self.choice.setCurrentIndex(self.choice.findData(self._workspace.settings.chart))
        text_width = self.fontMetrics().horizontalAdvance(self.choice.currentText())
        self.choice.setFixedWidth(text_width + 36)
        self.choice.view().setMinimumWidth(self.choice.sizeHint().width())
        self._workspace.metrics.set_needed(self, self.isVisible() and self._shows_difficulty)
        self.update()

    @property
    def _shows_difficulty(self) -> bool:
        return bool(self.choice.currentData() == "difficulty")

    def bar_value(self, level: Level) -> float | None:
        """The length or difficulty that a level's bar shows, or None if it has no bar."""
        workspace = self._workspace
        if self._shows_difficulty:
            metrics = workspace.metrics.of(level)
            return metrics.difficulty if metrics else None
        result, current = workspace.pack_solver.result(level), workspace.document.level or level
        same_unit = level.puzzle.wording.length(1) == current.puzzle.wording.length(1)
        return result.length if result and same_unit else None

    def paintEvent(self, event: QPaintEvent) -> None:
        scheme, rows, document = colours(), self._sampled_rows(), self._workspace.document
        values = [self.bar_value(document.levels[level_row]) or 0 for level_row in rows]
        maximum, scale = max(values, default=0), math.log1p if self._shows_difficulty else float
        plot = QRectF(self.rect()).adjusted(_PAD, self.choice.geometry().bottom() + 2, -_PAD, -_PAD)
        pitch = self._bar_pitch(len(rows))
        tints = {Status.SOLVED: scheme.disabled, Status.UNSOLVABLE: scheme.bad}
        with QPainter(self) as painter:
            painter.setRenderHint(QPainter.RenderHint.Antialiasing)
            painter.setPen(Qt.PenStyle.NoPen)
            painter.setBrush(QColor(scheme.card))
            painter.drawRoundedRect(self.rect(), 8, 8)
            if maximum and len(rows) == len(document.played_rows):  # a sample may miss the largest
                text = (
                    tr("Hardest: {value}", value=difficulty_text(maximum))
                    if self._shows_difficulty
                    else tr("Longest: {n:,}", n=int(maximum))
                )
                space = QRectF(self.choice.geometry())
                space.setCoords(space.right(), space.top(), plot.right(), space.bottom())
                if self.fontMetrics().horizontalAdvance(text) <= space.width():
                    painter.setPen(QColor(scheme.muted))
                    right = Qt.AlignmentFlag.AlignRight | Qt.AlignmentFlag.AlignVCenter
                    painter.drawText(space, right, text)
            for bar, (level_row, value) in enumerate(zip(rows, values, strict=True)):
                result = self._workspace.pack_solver.result(document.levels[level_row])
                height = max(plot.height() * scale(value) / scale(maximum or 1), _MIN_BAR_HEIGHT)
                tint = tints.get(result.status, scheme.warning) if result else scheme.hover
                if not value and tint == scheme.disabled:
                    tint = scheme.hover
                gap = min(pitch / 5, 4) if pitch > 4 else 0
                box = QRectF(plot.left() + bar * pitch, plot.bottom() - height, pitch - gap, height)
                painter.fillRect(box, QColor(scheme.accent if level_row == document.row else tint))

    def mousePressEvent(self, event: QMouseEvent) -> None:
        self.mouseMoveEvent(event)

    def mouseMoveEvent(self, event: QMouseEvent) -> None:
        if not (rows := self._sampled_rows()):
            return
        bar = int((event.position().x() - _PAD) / self._bar_pitch(len(rows)))
        level_row = rows[min(max(bar, 0), len(rows) - 1)]
        level = self._workspace.document.levels[level_row]
        number = self._workspace.document.number_of(level)
        name = numbered_name(number, level.name)
        self.setToolTip(plain_tooltip(f"{name}\n{self._value_text(level)}"))
        if event.buttons() & Qt.MouseButton.LeftButton:
            self._workspace.document.go_to(level_row)

    def _value_text(self, level: Level) -> str:
        result = self._workspace.pack_solver.result(level)
        metrics = self._workspace.metrics.of(level)
        if not self._shows_difficulty:
            return describe(level, result).brief if result else "…"
        if metrics and metrics.difficulty is not None:
            return f"{tr('Estimated difficulty')}: {difficulty_text(metrics.difficulty)}"
        return translate(metrics.why_missing) if metrics and metrics.why_missing else "…"

    def _bar_pitch(self, bars: int) -> float:
        """The width of a bar, including its gap."""
        return min((self.width() - 2 * _PAD) / max(bars, 1), _MAX_BAR_WIDTH)

    def _sampled_rows(self) -> list[int]:
        """The index of each bar's level. The current level has a bar, unless it is a spare."""
        document = self._workspace.document
        count = len(document.played_rows)
        bars = min(count, max((self.width() - 2 * _PAD) // _MIN_BAR_WIDTH, 1))
        rows = [document.played_rows[bar * count // bars] for bar in range(bars)]
        if bars < count and document.level and (number := document.number_of(document.level)):
            rows[(number - 1) * bars // count] = document.row
        return rows
