"""The dialog that asks which moves of a replay to export, and how fast."""

from PySide6.QtWidgets import QDialog, QFormLayout, QWidget

from editor.base.i18n import tr
from editor.drawing.path_layout import SPEEDS
from editor.widgets.basics import ok_cancel, speed_box, spin_box


class ClipDialog(QDialog):
    """Asks for the first and the last move. It asks for the speed only if the export is `timed`."""

    def __init__(
        self,
        length: int,
        speed: float,
        parent: QWidget | None,
        *,
        timed: bool,
        names: tuple[str, str] | None = None,
    ) -> None:
        """`names` label the first two fields, where the replay is not one of moves."""
        super().__init__(parent)
        self.setWindowTitle(tr("Export the Replay"))
        self.setMinimumWidth(320)
        first_name, last_name = names or (tr("First move"), tr("Last move"))
        self.first = spin_box(first_name, 1, length, 1)
        self.last = spin_box(last_name, 1, length, length)
        self.speed = speed_box(speed)
        form = QFormLayout(self)
        for field in (self.first, self.last, self.speed):
            form.addRow(field.accessibleName(), field)
        form.setRowVisible(self.speed, timed)
        form.addRow(ok_cancel(self, tr("Export")))

    def choice(self) -> tuple[int, int, float]:
        """The position before the first move, that after the last, and the speed."""
        first, last = sorted((self.first.value(), self.last.value()))
        return first - 1, last, SPEEDS[self.speed.currentIndex()]
