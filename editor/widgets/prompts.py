"""Modal message boxes and file dialogs."""

from collections.abc import Iterable
from pathlib import Path

from PySide6.QtCore import Qt
from PySide6.QtWidgets import (
    QDialog,
    QFileDialog,
    QInputDialog,
    QLabel,
    QListView,
    QMessageBox,
    QWidget,
)

from editor.base.i18n import as_sentence, tr, translate
from levels import LevelError
from levels.formats.interface import WritableFormat
from levels.formats.table import READABLE_SUFFIXES
from solvers.base.messages import InputError

_Role = QMessageBox.ButtonRole
_FileMode = QFileDialog.FileMode
_INPUT_WIDTH, _MAX_LIST_ROWS = 380, 18


def error_sentence(error: InputError) -> str:
    """An error as a translated sentence, with its line number if it has one."""
    line = error.line if isinstance(error, LevelError) else None
    text = as_sentence(error.message)
    return text if line is None else tr("Line {line}: {cause}", line=line, cause=text)


def format_filters(level_format: WritableFormat) -> dict[str, str]:
    """The name filters that `Prompts.file_to_save` takes, for a format of levels."""
    name_filter = _name_filter(translate(level_format.file_type), level_format.suffixes)
    return dict.fromkeys(level_format.suffixes, name_filter)


def _name_filter(title: str, suffixes: Iterable[str]) -> str:
    return f"{title} ({' '.join(f'*{suffix}' for suffix in suffixes)})"


def run_dialog(dialog: QDialog) -> bool:
    """Run a modal dialog, schedule its deletion, and return whether it was accepted.

    Its fields can be read until control returns to the event loop. Use this in place of Qt's
    static `get...` functions, which drop the answer, and raise, if any painting fails meanwhile.
    """
    outcome = dialog.exec()
    dialog.deleteLater()
    return outcome == QDialog.DialogCode.Accepted


def run_file_dialog(
    parent: QWidget | None, title: str, start: Path, filters: str, mode: QFileDialog.FileMode
) -> tuple[Path | None, str]:
    """Ask for a file or a folder. Returns it, or None for Cancel, and the chosen filter.

    `AnyFile` asks for a file to write.
    """
    dialog = QFileDialog(parent, title, str(start), filters)
    dialog.setFileMode(mode)
    dialog.setViewMode(QFileDialog.ViewMode.List)  # Qt's details are cut off, and partly English
    # Qt gave these two labels their mnemonics without updating its own Korean catalogue.
    dialog.setLabelText(QFileDialog.DialogLabel.LookIn, tr("&Look in:"))
    dialog.setLabelText(QFileDialog.DialogLabel.FileType, tr("Files of &type:"))
    dialog.setOption(QFileDialog.Option.ShowDirsOnly, mode is _FileMode.Directory)
    if mode is _FileMode.AnyFile:
        dialog.setAcceptMode(QFileDialog.AcceptMode.AcceptSave)
    path = Path(dialog.selectedFiles()[0]) if run_dialog(dialog) else None
    return path, dialog.selectedNameFilter()


class Prompts:
    """Shows modal questions, warnings and file dialogs over one window."""

    def __init__(self, parent: QWidget | None) -> None:
        self.parent = parent

    def choose(self, question: str, *answers: str, cancel: str = "") -> int | None:
        """Return the index of the chosen answer, or None for Cancel. The first is the default."""
        box = self._box(QMessageBox.Icon.Question, question)
        roles = [_Role.AcceptRole] + [_Role.DestructiveRole] * len(answers)
        buttons = [box.addButton(text, role) for text, role in zip(answers, roles, strict=False)]
        box.setEscapeButton(box.addButton(cancel or tr("Cancel"), _Role.RejectRole))
        box.setDefaultButton(buttons[0])
        run_dialog(box)
        return next((n for n, each in enumerate(buttons) if each is box.clickedButton()), None)

    def choose_from_list(
        self, title: str, question: str, items: list[str], current: int
    ) -> int | None:
        """Return the index of the chosen item, or None for Cancel."""
        dialog = self._input_dialog(title, question)
        dialog.setOption(QInputDialog.InputDialogOption.UseListViewForComboBoxItems)
        dialog.setComboBoxItems(items)
        dialog.setTextValue(items[current])
        for view in dialog.findChildren(QListView):
            view.setMinimumHeight(view.sizeHintForRow(0) * (min(len(items), _MAX_LIST_ROWS) + 1))
        dialog.resize(_INPUT_WIDTH, 0)
        return items.index(dialog.textValue()) if run_dialog(dialog) else None

    def ask_for_text(self, title: str, question: str, text: str) -> str | None:
        """Return a line that the user has typed in place of `text`, or None for Cancel."""
        dialog = self._input_dialog(title, question)
        dialog.setTextValue(text)
        dialog.resize(_INPUT_WIDTH, 0)
        return dialog.textValue() if run_dialog(dialog) else None

    def warn(self, *paragraphs: str) -> None:
        run_dialog(self._box(QMessageBox.Icon.Warning, "\n\n".join(paragraphs)))

    def file_to_open(self, title: str, start: Path, filters: str = "") -> Path | None:
        """Ask for a file that exists. The default filters offer packs and boards."""
        readable = _name_filter(tr("Packs and boards"), sorted(READABLE_SUFFIXES))
        filters = filters or f"{readable};;{tr('All files')} (*)"
        return run_file_dialog(self.parent, title, start, filters, _FileMode.ExistingFile)[0]

    def file_to_save(
        self, title: str, suggestion: Path, filter_by_suffix: dict[str, str]
    ) -> Path | None:
        """Ask where to save. A name without a known suffix gets that of the chosen filter."""
        filters = ";;".join(dict.fromkeys(filter_by_suffix.values()))
        path, chosen = run_file_dialog(self.parent, title, suggestion, filters, _FileMode.AnyFile)
        if not path or path.suffix.lower() in filter_by_suffix:
            return path
        suffixes = (suffix for suffix, each in filter_by_suffix.items() if each == chosen)
        path = path.with_name(path.name + next(suffixes, suggestion.suffix))
        question = tr("“{name}” already exists. Replace it?", name=path.name)
        return None if path.exists() and self.choose(question, tr("Replace")) is None else path

    def choose_folder(self, title: str, start: Path) -> Path | None:
        return run_file_dialog(self.parent, title, start, "", _FileMode.Directory)[0]

    def _input_dialog(self, title: str, question: str) -> QInputDialog:
        dialog = QInputDialog(self.parent)
        dialog.setWindowTitle(title)
        dialog.setLabelText(question)
        dialog.setOkButtonText(tr("OK"))
        dialog.setCancelButtonText(tr("Cancel"))
        for label in dialog.findChildren(QLabel):
            label.setTextFormat(Qt.TextFormat.PlainText)
        return dialog

    def _box(self, icon: QMessageBox.Icon, text: str) -> QMessageBox:
        box = QMessageBox(icon, "Tiltfin", "", parent=self.parent)
        box.setTextFormat(Qt.TextFormat.PlainText)
        box.setText(text)
        return box
