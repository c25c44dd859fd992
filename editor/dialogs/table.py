"""The Table of Moves dialog."""

import csv
import io
from typing import Any

from PySide6.QtCore import QAbstractTableModel, Qt
from PySide6.QtGui import QGuiApplication, QKeySequence
from PySide6.QtWidgets import QComboBox, QDialog, QHeaderView, QWidget

from editor.base.i18n import tr, translate
from editor.widgets.basics import (
    ROOT,
    Index,
    Role,
    UniformListView,
    button,
    column,
    row,
    size_to_screen,
)
from solvers.teaching.tutor import RunTable, format_table_value


class _TableModel(QAbstractTableModel):
    def __init__(self, table: RunTable) -> None:
        super().__init__()
        self.table = table
        self.base = 1
        """The number of a board's first row and column: 0 or 1."""

    def count_from(self, base: int) -> None:
        self.beginResetModel()
        self.base = base
        self.endResetModel()

    def rowCount(self, parent: Index = ROOT) -> int:
        return 0 if parent.isValid() else len(self.table.rows)

    def columnCount(self, parent: Index = ROOT) -> int:
        return len(self.table.headers)

    def headerData(self, section: int, orientation: Qt.Orientation, role: int = 0) -> Any:
        is_title = role == Role.DisplayRole and orientation is Qt.Orientation.Horizontal
        return translate(self.table.headers[section]) if is_title else None

    def data(self, index: Index, role: int = Role.DisplayRole) -> Any:
        if role == Role.DisplayRole:
            return format_table_value(self.table.rows[index.row()][index.column()], self.base)
        return Qt.AlignmentFlag.AlignCenter if role == Role.TextAlignmentRole else None


class TableDialog(QDialog):
    """Shows a run as a table, with a row for each waypoint, to read or to copy."""

    def __init__(self, table: RunTable, first_number: int, parent: QWidget | None) -> None:
        super().__init__(parent)
        self.setWindowTitle(tr("Table of Moves"))
        self._model = _TableModel(table)
        self._view = UniformListView(self.windowTitle(), self._model, 26)
        header = self._view.horizontalHeader()
        header.show()
        header.setSectionResizeMode(QHeaderView.ResizeMode.ResizeToContents)
        header.setResizeContentsPrecision(20)
        header.setMinimumSectionSize(80)
        header.setStretchLastSection(True)
        self.base = QComboBox()
        self.base.setAccessibleName(tr("Row and Column Numbers"))
        self.base.addItems([tr("Cells counted from 0"), tr("Cells counted from 1")])
        self.base.currentIndexChanged.connect(self._model.count_from)
        self.base.setCurrentIndex(abs(first_number))  # with the rulers hidden (-1), count from 1
        self._model.count_from(self.base.currentIndex())
        copy = button(tr("Copy"), self._copy)
        copy.setShortcut(QKeySequence.StandardKey.Copy)
        buttons = row(self.base, None, copy, button(tr("Close"), self.reject))
        self.setLayout(column(self._view, buttons, margin=12))
        size_to_screen(self, 560, 520)

    def _copy(self) -> None:
        """Copy the selected rows, or else all, as tab-separated text for a spreadsheet."""
        table, base = self._model.table, self._model.base
        selected = sorted(index.row() for index in self._view.selectionModel().selectedRows())
        rows = [table.rows[number] for number in selected] or table.rows
        text = io.StringIO()
        writer = csv.writer(text, csv.excel_tab, lineterminator="\n")
        writer.writerow(_escape_formula(translate(header)) for header in table.headers)
        writer.writerows([format_table_value(value, base) for value in values] for values in rows)
        QGuiApplication.clipboard().setText(text.getvalue())


def _escape_formula(text: str) -> str:
    """Put an apostrophe before text that a spreadsheet would take for a formula."""
    return f"'{text}" if text.lstrip().startswith(("=", "+", "-", "@")) else text
