"""The New Puzzle Type dialog."""

from pathlib import Path

from PySide6.QtWidgets import QDialog, QFormLayout, QLineEdit, QWidget

from editor.base.i18n import tr
from editor.storage.starter import file_for
from editor.widgets.basics import label, ok_cancel, show_text
from editor.widgets.prompts import error_sentence
from solvers.base.messages import InputError
from solvers.puzzle.insight import Tone

_MAX_TITLE_LENGTH, _WIDTH = 40, 460


class NewKindDialog(QDialog):
    """Asks for a new kind's title, and shows the file in `folder` that it would be written to."""

    def __init__(self, folder: Path, parent: QWidget | None) -> None:
        super().__init__(parent)
        self.setWindowTitle(tr("New Puzzle Type"))
        self._folder = folder
        self.title = QLineEdit(tr("My Game"), maxLength=_MAX_TITLE_LENGTH)
        self.title.setAccessibleName(tr("Name"))
        self.title.selectAll()
        self.file_label = label(role="muted")
        buttons = ok_cancel(self, tr("Create"))
        self._create_button = next(
            each for each in buttons.buttons() if buttons.buttonRole(each).name == "AcceptRole"
        )
        explanation = tr(
            "A puzzle type is a game with your own rules, in one Python file. This writes a small "
            "working game, opens it in your editor, and starts a pack to try it in."
        )
        form = QFormLayout(self)
        form.addRow(label(explanation))
        form.addRow(tr("Name"), self.title)
        form.addRow(self.file_label)
        form.addRow(buttons)
        self.title.textChanged.connect(self._on_title_changed)
        self._on_title_changed()
        self.resize(_WIDTH, form.totalHeightForWidth(_WIDTH))

    def _on_title_changed(self) -> None:
        try:
            show_text(self.file_label, str(file_for(self.title.text(), self._folder)))
            self._create_button.setEnabled(True)
        except InputError as error:
            show_text(self.file_label, error_sentence(error), Tone.BAD)
            self._create_button.setEnabled(False)
