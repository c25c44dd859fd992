"""The Summary dialog of Play: the medals won in a pack, and the levels that are left."""

import math
from collections import Counter
from typing import Any

from PySide6.QtCore import QAbstractListModel, QRect, QRectF, QSize, Qt, Signal
from PySide6.QtGui import QColor, QPainter, QPen
from PySide6.QtWidgets import (
    QDialog,
    QPushButton,
    QStyle,
    QStyledItemDelegate,
    QStyleOptionViewItem,
    QWidget,
)

from editor.base.i18n import tr
from editor.storage.files import title_of
from editor.widgets.basics import (
    ROOT,
    Index,
    Role,
    button,
    column,
    label,
    plain_tooltip,
    row,
    size_to_screen,
)
from editor.widgets.grid_view import HEADING_HEIGHT, GridView
from editor.widgets.medals import MedalView, draw_medal, medal_name
from editor.widgets.theme import colours
from editor.workspace.scores import Score, next_level_to_play, score_of
from editor.workspace.workspace import Workspace
from levels.model import chapters
from solvers.teaching.medals import Medal

_ITEM_SIZE, _MEDAL_SIZE = QSize(52, 66), 42
_ITEMS_PER_ROW, _MAX_LIST_HEIGHT = 10, 280


class SummaryDialog(QDialog):
    """Shows the medals by chapter. If it is accepted, `selected_row` is the level to play."""

    send_requested = Signal()
    """A guest wants to send their results."""

    def __init__(self, workspace: Workspace, parent: QWidget | None) -> None:
        super().__init__(parent)
        self._workspace, document = workspace, workspace.document
        self.setWindowTitle(tr("Summary"))
        self.selected_row = document.row
        levels = chapters.played(document.levels)
        self._model = _ScoreModel([score_of(workspace, level) for level in levels], self)
        title = label(document.metadata.title or title_of(document), "muted")
        self._headline, self._detail = label(role="title"), label()
        self._counts = {medal: label(role="title") for medal in Medal}
        totals_row = row(None, spacing=36)
        for medal, count in self._counts.items():
            name = label(medal_name(medal), "muted", wrap=False)
            medal_column = column(row(None, MedalView(92, medal), None), count, name, spacing=0)
            name.setAlignment(Qt.AlignmentFlag.AlignCenter)
            totals_row.addLayout(medal_column)
        totals_row.addStretch(1)
        totals_row.setContentsMargins(0, 12, 0, 12)
        for each in (title, self._headline, self._detail, *self._counts.values()):
            each.setAlignment(Qt.AlignmentFlag.AlignCenter)
        self.levels = GridView(tr("Levels"), self._model)
        self.levels.setSelectionMode(GridView.SelectionMode.SingleSelection)
        self.levels.setMinimumHeight(_ITEM_SIZE.height() + 4)
        self.levels.setItemDelegate(_MedalDelegate(self._model))
        self.levels.lay_out(_ITEM_SIZE, chapters.headings(levels))
        self.levels.doubleClicked.connect(self.accept)
        self._play_button, close = QPushButton(), button(tr("Close"), self.reject)
        self._play_button.clicked.connect(self.accept)
        labels, buttons = (title, self._headline, self._detail), row(None, self._play_button, close)
        if workspace.modes.guest:
            buttons.insertWidget(0, button(tr("Send My Results…"), self.send_requested.emit))
        layout = column(*labels, totals_row, self.levels, buttons, margin=20)
        layout.setStretchFactor(self.levels, 1)
        self.setLayout(layout)
        self._play_button.setDefault(True)
        self._play_button.setVisible(bool(levels))
        self._refresh_totals()
        next_row = next_level_to_play(self._model.scores)
        self.levels.selectionModel().currentChanged.connect(self._on_current_changed)
        self.levels.setCurrentIndex(self._model.index(next_row or 0))
        lines = sum(math.ceil(len(each.levels) / _ITEMS_PER_ROW) for each in chapters.split(levels))
        height = lines * _ITEM_SIZE.height() + len(self.levels.headings) * HEADING_HEIGHT
        width = _ITEM_SIZE.width() * _ITEMS_PER_ROW + 64
        size_to_screen(self, width, 340 + min(height, _MAX_LIST_HEIGHT))
        self.levels.setFocus()
        workspace.pack_solver.changed.connect(self._on_results_changed)

    def _on_current_changed(self, index: Index) -> None:
        level = self._model.scores[index.row()].level
        self.selected_row = self._workspace.document.row_of(level.id) or 0
        self._play_button.setText(tr("Play Level {n}", n=index.row() + 1))

    def _on_results_changed(self) -> None:
        """Update the scores, since a medal depends on its level's answer, which may come late."""
        result = self._workspace.pack_solver.result
        self._model.scores = [s._replace(answer=result(s.level)) for s in self._model.scores]
        self._refresh_totals()
        self.levels.viewport().update()

    def _refresh_totals(self) -> None:
        scores = [score for score in self._model.scores if score.can_be_won]
        medals = Counter(score.medal for score in scores)
        won = sum(score.is_won for score in scores)
        for medal, count in self._counts.items():
            count.setText(str(medals[medal]))
        headline = tr("{won} of {n} {n:level|levels} won", won=won, n=len(scores))
        detail = tr("{n} {n:is|are} still to be won.", n=len(scores) - won)
        if not scores:
            detail = tr("No level of this pack can be won.")
        elif medals[Medal.GOLD] == len(scores):
            headline, detail = tr("A perfect pack!"), tr("Every level is won, and with gold.")
        elif won == len(scores):
            headline = tr("Pack complete!")
            detail = tr("Every level is won. Gold is left on {n}.", n=won - medals[Medal.GOLD])
        self._headline.setText(headline)
        self._detail.setText(detail)


class _ScoreModel(QAbstractListModel):
    def __init__(self, scores: list[Score], parent: QWidget) -> None:
        super().__init__(parent)
        self.scores = scores

    def rowCount(self, parent: Index = ROOT) -> int:
        return 0 if parent.isValid() else len(self.scores)

    def data(self, index: Index, role: int = Role.DisplayRole) -> Any:
        if role not in (Role.AccessibleTextRole, Role.ToolTipRole):
            return None
        score = self.scores[index.row()]
        lines = [score.level.name]
        if score.medal:
            lines.append(medal_name(score.medal))
        if score.record is not None:
            lines.append(score.description)
        elif not score.can_be_won:
            lines.append(tr("This level cannot be won."))
        return plain_tooltip("\n".join(lines)) if role == Role.ToolTipRole else ", ".join(lines)


class _MedalDelegate(QStyledItemDelegate):
    """Draws a level's number under its medal, or under an empty ring if one can still be won."""

    def __init__(self, model: _ScoreModel) -> None:
        super().__init__(model)
        self._model = model

    def paint(self, painter: QPainter, option: QStyleOptionViewItem, index: Index) -> None:
        score, scheme, rect = self._model.scores[index.row()], colours(), QRect(option.rect)
        left = rect.left() + (rect.width() - _MEDAL_SIZE) / 2
        medal_rect = QRectF(left, rect.top() + 5, _MEDAL_SIZE, _MEDAL_SIZE)
        painter.save()
        painter.setRenderHint(QPainter.RenderHint.Antialiasing)
        if option.state & QStyle.StateFlag.State_Selected:
            painter.setPen(Qt.PenStyle.NoPen)
            painter.setBrush(QColor(scheme.chosen))
            painter.drawRoundedRect(rect.adjusted(1, 1, -1, -1), 8, 8)
        if score.medal:
            draw_medal(painter, score.medal, medal_rect)
        elif score.can_be_won:
            painter.setPen(QPen(QColor(scheme.disabled), 1.5, Qt.PenStyle.DashLine))
            painter.setBrush(Qt.BrushStyle.NoBrush)
            painter.drawEllipse(medal_rect.adjusted(7, 4, -7, -10))
        painter.setPen(QColor(scheme.muted))
        align = Qt.AlignmentFlag.AlignHCenter | Qt.AlignmentFlag.AlignBottom
        painter.drawText(rect.adjusted(0, 0, 0, -2), align, str(index.row() + 1))
        painter.restore()
