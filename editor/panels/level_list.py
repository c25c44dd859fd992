"""The list of levels. Its selection and the document's are kept the same."""

from itertools import groupby

from PySide6.QtCore import QItemSelection, QItemSelectionModel, QModelIndex, Qt
from PySide6.QtWidgets import QAbstractItemDelegate, QAbstractItemView

from editor.base.i18n import tr
from editor.model.document import Document
from editor.panels.level_card import CARD_HEIGHT, LevelCard
from editor.panels.level_model import LevelModel
from editor.widgets.basics import Rows


class LevelList(Rows):
    def __init__(self, document: Document, model: LevelModel) -> None:
        super().__init__(tr("Levels"), model, CARD_HEIGHT)
        self._document = document
        self.levels = model
        self._syncing = False
        self.setProperty("role", "cards")
        self.setItemDelegate(LevelCard(document, model, self))
        self.setSelectionMode(QAbstractItemView.SelectionMode.ExtendedSelection)
        self.setEditTriggers(QAbstractItemView.EditTrigger.DoubleClicked)
        self.setDragDropMode(QAbstractItemView.DragDropMode.DragDrop)
        self.setDragDropOverwriteMode(False)
        self.setDefaultDropAction(Qt.DropAction.MoveAction)
        self.setContextMenuPolicy(Qt.ContextMenuPolicy.ActionsContextMenu)
        self.selectionModel().selectionChanged.connect(self._tell_document)
        self.selectionModel().currentChanged.connect(self._follow_current)
        document.selected.connect(self._follow_document)
        document.settling.connect(self._stop_renaming)
        model.modelReset.connect(self._follow_document)

    def rename(self) -> None:
        self._stop_renaming()
        self._follow_document()
        if self.currentIndex().isValid():
            self.edit(self.currentIndex())

    def set_filter(self, text: str) -> None:
        """What the filter hides is no longer selected, so that no command can reach it unseen."""
        self.levels.set_filter(text)
        if self.selectionModel().hasSelection():
            self._tell_document()
        elif self.levels.rowCount():
            self.setCurrentIndex(self.levels.index(0))
        else:
            self._document.go_to(self._document.row)

    def _stop_renaming(self) -> None:
        if editor := self.indexWidget(self.currentIndex()):
            self.closeEditor(editor, QAbstractItemDelegate.EndEditHint.NoHint)

    def _follow_current(self, current: QModelIndex) -> None:
        """Qt moves the current row after the selection for a click, and before it for a key."""
        if self.selectionModel().isSelected(current):
            self._tell_document()

    def _tell_document(self) -> None:
        if self._syncing:
            return
        selection = self.selectionModel().selection()
        spans = map(selection.at, range(selection.count()))
        rows = [row for span in spans for row in range(span.top(), span.bottom() + 1)]
        if not rows:
            self._follow_document()  # a level is always in hand
            return
        ids = {row: self.levels.level(self.levels.index(row)).id for row in rows}
        current = self.selectionModel().currentIndex().row()
        self._syncing = True
        try:
            self._document.select(ids.get(current, ids[rows[0]]), ids.values())
        finally:
            self._syncing = False

    def _follow_document(self) -> None:
        level = self._document.level
        if self._syncing or level is None:
            return
        selection = QItemSelection()
        rows = self.levels.rows_of(self._document.selection)
        for _, run in groupby(enumerate(rows), key=lambda pair: pair[1] - pair[0]):
            span = [row for _, row in run]
            selection.select(self.levels.index(span[0]), self.levels.index(span[-1]))
        flag = QItemSelectionModel.SelectionFlag
        self._syncing = True
        try:
            for row in self.levels.rows_of([level]):
                self.selectionModel().setCurrentIndex(self.levels.index(row), flag.NoUpdate)
                self.scrollTo(self.levels.index(row))
            self.selectionModel().select(selection, flag.ClearAndSelect)
        finally:
            self._syncing = False
