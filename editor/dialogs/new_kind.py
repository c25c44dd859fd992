"""Asks what a new kind of puzzle is called."""

from pathlib import Path

from PySide6.QtWidgets import QDialog, QFormLayout, QLineEdit, QWidget

from editor.base.i18n import tr
from editor.storage.starter import file_for
from editor.widgets.basics import label, ok_cancel, show_text
from editor.widgets.prompts import cause
from solvers.base.messages import InputError
from solvers.puzzle.insight import Tone

_LONGEST_TITLE, _WIDTH = 40, 460


class NewKindDialog(QDialog):
    def __init__(self, folder: Path, parent: QWidget | None) -> None:
        super().__init__(parent)
        self.setWindowTitle(tr("New Kind"))
        self._folder = folder
        self.title = QLineEdit(tr("My Game"), maxLength=_LONGEST_TITLE)
        self.title.setAccessibleName(tr("Name"))
        self.title.selectAll()
        self.remark = label(role="muted")
        buttons = ok_cancel(self, tr("Create"))
        self._create = next(
            each for each in buttons.buttons() if buttons.buttonRole(each).name == "AcceptRole"
        )
        about = tr(
            "A kind is a puzzle with rules of your own, in one Python file. This writes a small "
            "working game, opens it in your editor, and starts a pack to try it in."
        )
        form = QFormLayout(self)
        form.addRow(label(about))
        form.addRow(tr("Name"), self.title)
        form.addRow(self.remark)
        form.addRow(buttons)
        self.title.textChanged.connect(self._follow_title)
        self._follow_title()
        self.resize(_WIDTH, form.totalHeightForWidth(_WIDTH))

    def _follow_title(self) -> None:
        try:
            show_text(self.remark, str(file_for(self.title.text(), self._folder)))
            self._create.setEnabled(True)
        except InputError as error:
            show_text(self.remark, cause(error), Tone.BAD)
            self._create.setEnabled(False)
