"""The Send My Results dialog of Play a Pack."""

from pathlib import Path

from PySide6.QtGui import QGuiApplication, QTextOption
from PySide6.QtWidgets import QDialog, QPlainTextEdit, QWidget

from editor.base.file_names import file_name
from editor.base.i18n import tr
from editor.model.results_line import PlayerResults, write_line
from editor.widgets.basics import button, column, label, row, show_text, size_to_screen
from editor.widgets.prompts import Prompts, error_sentence
from levels import LevelError
from levels.base.files import write_file
from solvers.puzzle.insight import Tone
from solvers.teaching.play_log import split_attempts


class SendResultsDialog(QDialog):
    """Shows the line of results and says what it holds. The player copies it or saves it."""

    def __init__(
        self, results: PlayerResults, title: str, folder: Path, parent: QWidget | None
    ) -> None:
        super().__init__(parent)
        self.setWindowTitle(tr("Send My Results"))
        self._line = write_line(results)
        self._suggestion = folder / f"{file_name(title)} - {tr('Results')}.txt"
        logs = [log for _, log in results.logs if log]
        holds = tr(
            "This line holds {attempts} {attempts:attempt|attempts} at {n} {n:level|levels}: your "
            "moves, take-backs, restarts and hints, and where you stopped. A random number tells "
            "it from other players' lines. It holds no name and no time.",
            attempts=sum(len(split_attempts(log)) for log in logs),
            n=len(logs),
        )
        how = label(tr("Nothing is sent from here. Give it to whoever made the levels."), "muted")
        text = QPlainTextEdit(self._line, readOnly=True, tabChangesFocus=True)
        text.setWordWrapMode(QTextOption.WrapMode.WrapAnywhere)
        text.setAccessibleName(tr("Results"))
        self._status, copy = label(), button(tr("Copy"), self._copy)
        save, close = button(tr("Save as a File"), self._save), button(tr("Close"), self.reject)
        buttons = row(copy, save, None, close)
        self.setLayout(column(label(holds), how, text, self._status, buttons, margin=16))
        copy.setDefault(True)
        copy.setFocus()
        size_to_screen(self, 500, 300)

    def _copy(self) -> None:
        QGuiApplication.clipboard().setText(self._line)
        show_text(self._status, tr("Copied. Paste it into a chat or an e-mail."), Tone.GOOD)

    def _save(self) -> None:
        filters = {".txt": f"{tr('Results')} (*.txt)"}
        if path := Prompts(self).file_to_save(self.windowTitle(), self._suggestion, filters):
            try:
                write_file(path, f"{self._line}\n".encode())
            except LevelError as error:
                show_text(self._status, error_sentence(error), Tone.BAD)
            else:
                show_text(self._status, tr("Saved “{name}”.", name=path.name), Tone.GOOD)
