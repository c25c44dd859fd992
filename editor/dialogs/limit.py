"""Sets the move limit or the time limit of many levels."""

from PySide6.QtWidgets import QDialog, QFormLayout, QRadioButton, QWidget

from editor.base.i18n import tr
from editor.model.document import Document
from editor.widgets.basics import ok_cancel
from editor.widgets.sizes import fit_limit_row, limit_box
from levels import Level


class LimitDialog(QDialog):
    """Levels of a kind that has no limit are passed over."""

    def __init__(self, document: Document, parent: QWidget | None) -> None:
        super().__init__(parent)
        self.setWindowTitle(tr("Set Limit"))
        self._selected, self._everything = (
            [level for level in levels if level.has_kind and level.puzzle.has_limits]
            for levels in (document.selection, document.listed)
        )
        self.limit = limit_box(self._selected[0].move_limit if self._selected else None)
        some = QRadioButton(tr("The selected levels ({n})", n=len(self._selected)))
        some.setChecked(True)
        n = len(self._everything)
        self.whole_pack = QRadioButton(
            tr("All that the filter shows ({n})", n=n)
            if document.hidden
            else tr("The whole pack ({n})", n=n)
        )
        form = QFormLayout(self)
        form.addRow(tr("Move limit"), self.limit)
        if self._selected:
            fit_limit_row(form, self.limit, self._selected[0].puzzle)
        form.addRow(tr("For"), some)
        form.addRow("", self.whole_pack)
        form.addRow(ok_cancel(self, tr("Set")))

    def levels(self) -> list[Level]:
        return self._everything if self.whole_pack.isChecked() else self._selected
