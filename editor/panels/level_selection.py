"""Keeps the selection of a view of levels equal to the document's."""

from collections.abc import Sequence
from itertools import groupby
from typing import Protocol

from PySide6.QtCore import QItemSelection, QItemSelectionModel, QModelIndex, QObject
from PySide6.QtWidgets import QAbstractItemView

from editor.model.document import Document
from editor.widgets.basics import Index
from levels import Level

_Flag = QItemSelectionModel.SelectionFlag


class LevelRows(Protocol):
    """An item model with a level in each row."""

    def level(self, index: Index) -> Level: ...

    def rows_of(self, levels: Sequence[Level]) -> list[int]: ...


class SelectionSync(QObject):
    """Passes the user's selection to the document. Call `show` for the other direction."""

    def __init__(self, view: QAbstractItemView, rows: LevelRows, document: Document) -> None:
        super().__init__(view)
        self._view, self._rows, self._document = view, rows, document
        self._syncing = False
        view.setSelectionMode(QAbstractItemView.SelectionMode.ExtendedSelection)
        view.selectionModel().selectionChanged.connect(self._store)
        view.selectionModel().currentChanged.connect(self._on_current_changed)

    def show(self) -> None:
        """Select the document's levels in the view, without scrolling."""
        view, level = self._view, self._document.level
        if self._syncing or level is None:
            return
        model, selection = view.model(), QItemSelection()
        rows = self._rows.rows_of(self._document.selection)
        # Consecutive rows differ from their indexes by the same amount, and become one range.
        for _, group in groupby(enumerate(rows), key=lambda pair: pair[1] - pair[0]):
            span = [row for _, row in group]
            selection.select(model.index(span[0], 0), model.index(span[-1], 0))
        self._syncing = True
        view.setAutoScroll(False)
        try:
            for row in self._rows.rows_of([level]):
                current = model.index(row, max(view.currentIndex().column(), 0))
                view.selectionModel().setCurrentIndex(current, _Flag.NoUpdate)
            view.selectionModel().select(selection, _Flag.ClearAndSelect | _Flag.Rows)
        finally:
            view.setAutoScroll(True)
            self._syncing = False

    def reveal(self) -> None:
        """Show the selection, and scroll to the current level, unless the view itself chose it."""
        if not self._syncing:
            self.show()
            self._view.scrollTo(self._view.currentIndex())

    def _on_current_changed(self, current: QModelIndex) -> None:
        """Store again after a click, since Qt then updates the selection before the current row.

        For a key it updates the current row first.
        """
        if self._view.selectionModel().isSelected(current):
            self._store()

    def _store(self) -> None:
        if self._syncing:
            return
        selection = self._view.selectionModel().selection()
        spans = map(selection.at, range(selection.count()))
        rows = [row for span in spans for row in range(span.top(), span.bottom() + 1)]
        if not rows:
            self.show()  # one level always stays selected
            return
        ids = {row: self._rows.level(self._view.model().index(row, 0)).id for row in rows}
        self._syncing = True
        try:
            current = self._view.currentIndex().row()
            self._document.select(ids.get(current, ids[rows[0]]), ids.values())
        finally:
            self._syncing = False
