"""The fields for a board's size and move limit."""

from PySide6.QtCore import Signal
from PySide6.QtWidgets import QSpinBox, QWidget

from editor.base.i18n import tr
from editor.widgets.basics import label, row, spin_box
from solvers.base.board import MAX_SIDE

MOST_MOVES = 999_999


def limit_box(limit: int | None) -> QSpinBox:
    return spin_box(tr("Move limit"), 0, MOST_MOVES, min(limit or 0, MOST_MOVES), tr("None"))


class SizeFields(QWidget):
    changed = Signal()

    def __init__(self, height: int, width: int) -> None:
        super().__init__()
        self.rows = spin_box(tr("Rows"), 1, MAX_SIDE, height)
        self.columns = spin_box(tr("Columns"), 1, MAX_SIDE, width)
        words = label(tr("rows ×"), wrap=False), label(tr("columns"), wrap=False)
        self.setLayout(row(self.rows, words[0], self.columns, words[1], None))
        for box in (self.rows, self.columns):
            box.valueChanged.connect(self.changed)

    @property
    def value(self) -> tuple[int, int]:
        return self.rows.value(), self.columns.value()

    def show_size(self, height: int, width: int) -> None:
        self.rows.setValue(height)
        self.columns.setValue(width)
