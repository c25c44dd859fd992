"""The fields for a board's size and move limit, and the dialog that sets many limits."""

from collections.abc import Sequence

from PySide6.QtCore import Signal
from PySide6.QtWidgets import QDialog, QFormLayout, QRadioButton, QSpinBox, QWidget

from editor.base.i18n import tr
from editor.widgets.basics import label, ok_cancel, row, spin_box
from levels import Level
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


class LimitDialog(QDialog):
    """Levels of a kind that has no limit are passed over."""

    def __init__(
        self, selected: Sequence[Level], everything: Sequence[Level], parent: QWidget | None
    ) -> None:
        super().__init__(parent)
        self.setWindowTitle(tr("Set Move Limit"))
        self._selected, self._everything = (
            [level for level in levels if level.puzzle.usual_move_limit is not None]
            for levels in (selected, everything)
        )
        self.limit = limit_box(self._selected[0].move_limit if self._selected else None)
        some = QRadioButton(tr("The selected levels ({n})", n=len(self._selected)))
        some.setChecked(True)
        self.whole_pack = QRadioButton(tr("The whole pack ({n})", n=len(self._everything)))
        form = QFormLayout(self)
        form.addRow(tr("Move limit"), self.limit)
        form.addRow(tr("For"), some)
        form.addRow("", self.whole_pack)
        form.addRow(ok_cancel(self, tr("Set")))

    def levels(self) -> list[Level]:
        return self._everything if self.whole_pack.isChecked() else self._selected
