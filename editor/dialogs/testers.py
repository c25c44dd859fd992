"""The dialog that lists who has sent play-test results."""

from pathlib import Path

from PySide6.QtCore import Qt
from PySide6.QtGui import QGuiApplication, QKeySequence, QShortcut
from PySide6.QtWidgets import QDialog, QTreeWidget, QTreeWidgetItem, QWidget

from editor.base.i18n import tr
from editor.model.testers import Tester
from editor.storage.results_importer import ResultsImporter, describe_levels
from editor.widgets.basics import button, column, label, row, size_to_screen
from editor.widgets.prompts import Prompts
from editor.widgets.tasks import Tasks
from editor.workspace.play_tests import PlayTests

_NAME_WIDTH = 170


class TestersDialog(QDialog):
    """Adds, renames and removes results. Each change is stored at once."""

    def __init__(
        self, play_tests: PlayTests, tasks: Tasks, folder: Path, parent: QWidget | None
    ) -> None:
        super().__init__(parent)
        self._play_tests, self._folder, self._status = play_tests, folder, label()
        self._importer = ResultsImporter(play_tests, tasks, Prompts(self), self._status.setText)
        self.setWindowTitle(tr("Play-Test Results"))
        self.list = QTreeWidget()
        self.list.setRootIsDecorated(False)
        self.list.setAccessibleName(tr("Players"))
        self.list.setHeaderLabels([tr("Player"), tr("Results")])
        self.list.setSelectionMode(QTreeWidget.SelectionMode.ExtendedSelection)
        self.list.setColumnWidth(0, _NAME_WIDTH)
        self.list.itemActivated.connect(self._rename)
        self._edit_buttons = button(tr("Rename…"), self._rename), button(tr("Remove"), self._remove)
        add = button(tr("Paste"), self._paste), button(tr("Add a File…"), self._add_file)
        buttons = row(*add, *self._edit_buttons, None, button(tr("Close"), self.reject))
        how = tr(
            "Players find Send My Results under Levels on the web page, or in the Play menu. "
            "Paste what they send you here. The list of levels then marks where they gave up, "
            "and each level's Players tab shows what they tried."
        )
        self.setLayout(column(label(how, "muted"), self.list, self._status, buttons, margin=14))
        QShortcut(QKeySequence.StandardKey.Paste, self, self._paste)
        QShortcut(QKeySequence.StandardKey.Delete, self, self._remove)
        QShortcut(QKeySequence(Qt.Key.Key_F2), self, self._rename)
        play_tests.changed.connect(self._refresh)
        self._testers: list[Tester] | None = None
        self._refresh()
        size_to_screen(self, 640, 360)

    def _refresh(self) -> None:
        if self._testers is self._play_tests.testers:
            return
        current = max(self.list.currentIndex().row(), 0)
        self._testers = testers = self._play_tests.testers
        self.list.clear()
        for tester in testers:
            QTreeWidgetItem(self.list, [tester.name, describe_levels(self._play_tests, tester)])
        self.list.setCurrentIndex(self.list.model().index(min(current, len(testers) - 1), 0))
        for each in self._edit_buttons:
            each.setEnabled(bool(testers))

    def _selected(self) -> list[Tester]:
        rows = self.list.selectionModel().selectedRows()
        return [self._play_tests.testers[index.row()] for index in rows]

    def _paste(self) -> None:
        self._show_if_none(self._importer.take_text(QGuiApplication.clipboard().text()))

    def _add_file(self) -> None:
        filters = f"{tr('All files')} (*)"
        if path := Prompts(self).file_to_open(tr("Play-Test Results"), self._folder, filters):
            self._show_if_none(not self._importer.take_files([path]))

    def _show_if_none(self, has_results: bool) -> None:
        if not has_results:
            text = tr("That holds no results. A line of them begins with “Tiltfin-results”.")
            self._status.setText(text)

    def _rename(self) -> None:
        if selected := self._selected():
            self._importer.rename(selected[0])

    def _remove(self) -> None:
        if selected := self._selected():
            self._importer.remove(selected)
