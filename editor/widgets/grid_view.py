"""An item view that shows its rows as a grid, in sections under headings."""

import math
from bisect import bisect_right
from collections.abc import Mapping

from PySide6.QtCore import (
    QAbstractItemModel,
    QItemSelection,
    QItemSelectionModel,
    QModelIndex,
    QPoint,
    QRect,
    QSize,
    Qt,
)
from PySide6.QtGui import QColor, QFont, QPainter, QPaintEvent, QRegion
from PySide6.QtWidgets import QAbstractButton, QAbstractItemView, QStyle, QStyleOptionViewItem

from editor.widgets.basics import ROOT, Index, UniformListView
from editor.widgets.painting import draw_line
from editor.widgets.theme import colours

HEADING_HEIGHT = 26
_SCROLL_STEP, _PAD = 28, 4
_Cursor = QAbstractItemView.CursorAction


class _Grid:
    """The positions of `count` items of one size. A section starts at row 0 and at each heading."""

    def __init__(self, count: int, headings: Mapping[int, str], item: QSize, columns: int) -> None:
        self.count, self.item, self.columns = count, item, columns
        self._starts = sorted({0, *headings})
        self._ends = [*self._starts[1:], count]
        self._tops: list[int] = []
        self.height = 0
        for start, end in zip(self._starts, self._ends, strict=True):
            self._tops.append(self.height + HEADING_HEIGHT * (start in headings))
            self.height = self._tops[-1] + math.ceil((end - start) / columns) * item.height()

    def rect(self, row: int) -> QRect:
        section = bisect_right(self._starts, row) - 1
        line, column = divmod(row - self._starts[section], self.columns)
        top = self._tops[section] + line * self.item.height()
        return QRect(QPoint(column * self.item.width(), top), self.item)

    def nearest(self, x: int, y: int) -> int:
        """The row that is nearest to a point, or -1. A heading counts as the line below it."""
        section = max(bisect_right(self._tops, y + HEADING_HEIGHT) - 1, 0)
        line = max(min(y, self.height - 1) - self._tops[section], 0) // self.item.height()
        column = min(max(x // self.item.width(), 0), self.columns - 1)
        return min(self._starts[section] + line * self.columns + column, self._ends[section] - 1)


class GridView(UniformListView):
    """Shows a list model in as many columns as fit, and visits only the rows that are in sight.

    It replaces all of the table's geometry, and keeps what the table tells a screen reader. Call
    `lay_out` whenever the model's rows change.
    """

    def __init__(self, name: str, model: QAbstractItemModel) -> None:
        self.headings: Mapping[int, str] = {}
        self._count, self._item_size = 0, QSize(0, 1)
        self._grid = _Grid(0, {}, QSize(1, 1), 1)
        super().__init__(name, model, 1)
        self.setHorizontalScrollBarPolicy(Qt.ScrollBarPolicy.ScrollBarAlwaysOff)
        for corner_button in self.findChildren(QAbstractButton):
            corner_button.hide()
        model.dataChanged.connect(self._repaint)

    @property
    def columns(self) -> int:
        return self._grid.columns

    def lay_out(self, item_size: QSize, headings: Mapping[int, str]) -> None:
        """Set an item's least size, where a width of 0 fills the line, and the headings by row."""
        self._item_size, self.headings = item_size, headings
        self._count = self.model().rowCount()
        self.updateGeometries()

    def nearest_row(self, point: QPoint) -> int:
        """The row that is nearest to a point of the viewport, or -1 if there are no rows."""
        return self._grid.nearest(point.x(), point.y() + self.verticalOffset())

    def rect_of(self, row: int) -> QRect:
        return self._grid.rect(row).translated(0, -self.verticalOffset())

    def heading_at(self, point: QPoint) -> int | None:
        """The first row under the heading at a point, if one is there."""
        row = self.nearest_row(QPoint(0, point.y()))
        return row if row in self.headings and point.y() < self.rect_of(row).top() else None

    def updateGeometries(self) -> None:
        width, height = max(self.viewport().width(), 1), self.viewport().height()
        columns = max(width // (self._item_size.width() or width), 1)
        item = QSize(width // columns, self._item_size.height())
        self._grid = _Grid(self._count, self.headings, item, columns)
        bar = self.verticalScrollBar()
        bar.setRange(0, max(self._grid.height - height, 0))
        bar.setPageStep(height)
        bar.setSingleStep(_SCROLL_STEP)
        self.updateEditorGeometries()
        self._repaint()

    def verticalOffset(self) -> int:
        return self.verticalScrollBar().value()

    def scrollContentsBy(self, dx: int, dy: int) -> None:
        self.viewport().scroll(0, dy)

    def visualRect(self, index: Index) -> QRect:
        return self.rect_of(index.row()) if index.isValid() else QRect()

    def indexAt(self, point: QPoint) -> QModelIndex:
        index = self.model().index(self.nearest_row(point), 0)
        return index if self.visualRect(index).contains(point) else ROOT

    def scrollTo(self, index: Index, hint: object = None) -> None:
        if index.isValid():
            rect, bar = self._grid.rect(index.row()), self.verticalScrollBar()
            first_in_line = self._grid.nearest(0, rect.top())
            top = rect.top() - HEADING_HEIGHT * (first_in_line in self.headings)
            bar.setValue(min(max(bar.value(), rect.bottom() + 1 - self.viewport().height()), top))

    def moveCursor(self, action: _Cursor, modifiers: Qt.KeyboardModifier) -> QModelIndex:
        grid, row = self._grid, max(self.currentIndex().row(), 0)
        rect, page = grid.rect(row), self.viewport().height()
        target = {
            _Cursor.MoveLeft: row - 1 if grid.columns > 1 else row,
            _Cursor.MoveRight: row + 1 if grid.columns > 1 else row,
            _Cursor.MoveUp: grid.nearest(rect.left(), rect.top() - HEADING_HEIGHT - 1),
            _Cursor.MoveDown: grid.nearest(rect.left(), rect.bottom() + 1),
            _Cursor.MovePageUp: grid.nearest(rect.left(), rect.top() - page),
            _Cursor.MovePageDown: grid.nearest(rect.left(), rect.top() + page),
            _Cursor.MoveHome: 0,
            _Cursor.MoveEnd: grid.count - 1,
        }.get(action, row)
        return self.model().index(min(max(target, 0), grid.count - 1), 0)

    def setSelection(self, rect: QRect, command: QItemSelectionModel.SelectionFlag) -> None:
        """Select the rows from one corner of `rect` to the other, in reading order."""
        rows = sorted(map(self.nearest_row, (rect.topLeft(), rect.bottomRight())))
        first, last = (self.model().index(row, 0) for row in rows)
        self.selectionModel().select(QItemSelection(first, last), command)

    def visualRegionForSelection(self, selection: QItemSelection) -> QRegion:
        return QRegion(self.viewport().rect())

    def paintEvent(self, event: QPaintEvent) -> None:
        area, option, delegate = event.rect(), QStyleOptionViewItem(), self.itemDelegate()
        self.initViewItemOption(option)
        focused = self.currentIndex().row() if self.hasFocus() else -1
        first = max(self.nearest_row(QPoint(0, area.top())), 0)
        last = self.nearest_row(QPoint(self.width(), area.bottom()))
        state = QStyle.StateFlag
        with QPainter(self.viewport()) as painter:
            for row in range(first, last + 1):
                index, option.rect = self.model().index(row, 0), self.rect_of(row)
                if row in self.headings:
                    self._draw_heading(painter, self.headings[row], option.rect.top())
                selected = self.selectionModel().isSelected(index)
                option.state = state.State_Selected if selected else state.State_None
                if row == focused:
                    option.state |= state.State_HasFocus
                delegate.paint(painter, option, index)

    def _draw_heading(self, painter: QPainter, title: str, bottom: int) -> None:
        """Draw a title on one line, with a rule from its end to the right edge."""
        font = QFont(self.font())
        font.setBold(True)
        painter.setFont(font)
        box = QRect(0, bottom - HEADING_HEIGHT, self.viewport().width(), HEADING_HEIGHT)
        box.adjust(_PAD, _PAD, -_PAD, 0)
        width = draw_line(painter, box, " ".join(title.split()), QColor(colours().muted))
        left, y = min(box.left() + width + 2 * _PAD, box.right()), box.center().y() + 1
        painter.setPen(QColor(colours().line))
        painter.drawLine(left, y, box.right(), y)

    def _repaint(self) -> None:
        self.viewport().update()
