"""The widgets of the pack table."""

from PySide6.QtCore import QRect, Qt, QTimer
from PySide6.QtGui import QColor, QKeyEvent, QPainter, QPaintEvent, QShowEvent
from PySide6.QtWidgets import QHeaderView, QWidget

from editor.base.i18n import tr, translate
from editor.model.modes import Page
from editor.panels.level_model import LevelModel
from editor.panels.level_selection import SelectionSync
from editor.panels.pack_table.model import CHAPTER, FLAGS, NUMBER, PLAYERS, PackTableModel
from editor.widgets.basics import UniformListView, column, label, show_text
from editor.widgets.painting import draw_line
from editor.widgets.theme import colours
from editor.workspace.workspace import Workspace

_PAD, _SIDE_PAD, _REFRESH_MS, _PLAYERS_WIDTH = 5, 10, 50, 330
_ROWS_PER_MS = 4
"""A long table takes a while to sort, so it waits longer between refreshes."""


class PackTable(QWidget):
    """The table, above a note that says why the current level lacks a value, if it does.

    A click on a heading sorts by that column, and so does Shift+Enter in it.
    """

    def __init__(self, workspace: Workspace, levels: LevelModel) -> None:
        super().__init__()
        self._workspace, document = workspace, workspace.document
        self.model = PackTableModel(workspace, levels)
        height = self.fontMetrics().height() + 2 * _PAD
        self.rows = _TableView(self.model, height)
        self.rows.setContextMenuPolicy(Qt.ContextMenuPolicy.ActionsContextMenu)
        self.rows.doubleClicked.connect(self._open_level)
        self._set_up_header(self.rows.horizontalHeader())
        self.note = label(role="muted")
        self.setLayout(column(self.rows, self.note))
        self.setFocusProxy(self.rows)
        self._selection = SelectionSync(self.rows, self.model, document)
        self._refresh_timer = QTimer(self, singleShot=True)
        self._refresh_timer.timeout.connect(self._refresh)
        for sender in (workspace.pack_solver, workspace.metrics, workspace.play_tests):
            sender.changed.connect(self._schedule_refresh)
        for signal in (document.hidden_changed, document.levels_changed):
            signal.connect(self._refresh)
        document.selection_changed.connect(self._reveal_current_level)

    def showEvent(self, event: QShowEvent) -> None:
        self._refresh()
        self._reveal_current_level()

    def keyPressEvent(self, event: QKeyEvent) -> None:
        if event.key() not in (Qt.Key.Key_Return, Qt.Key.Key_Enter):
            super().keyPressEvent(event)
        elif event.modifiers() & Qt.KeyboardModifier.ShiftModifier:
            self._sort_by(max(self.rows.currentIndex().column(), NUMBER))
        else:
            self._open_level()

    def _set_up_header(self, header: QHeaderView) -> None:
        """Fit the columns of numbers to their titles, and let those of text share the rest."""
        metrics = self.fontMetrics()
        for section in range(self.model.columnCount()):
            if self.model.is_numeric(section):
                title = self.model.headerData(section, Qt.Orientation.Horizontal)
                widest = max(map(metrics.horizontalAdvance, (f"{title} ▾", "100,000", tr("Spare"))))
                header.setSectionResizeMode(section, QHeaderView.ResizeMode.Fixed)
                header.resizeSection(section, widest + 2 * _SIDE_PAD)
        header.setSectionResizeMode(PLAYERS, QHeaderView.ResizeMode.Interactive)
        header.resizeSection(PLAYERS, _PLAYERS_WIDTH)
        header.setStyleSheet(f"::section {{ padding: 4px {_SIDE_PAD - 2}px; }}")
        header.setHighlightSections(False)
        header.sectionPressed.disconnect()  # the view would select the whole column
        header.sectionEntered.disconnect()
        header.sectionClicked.connect(self._sort_by)
        header.show()

    def _open_level(self) -> None:
        self._workspace.modes.show_page(Page.BOARD)

    def _sort_by(self, section: int) -> None:
        model = self.model
        model.descending = section == model.sorted_by and not model.descending
        model.sorted_by = section
        model.headerDataChanged.emit(Qt.Orientation.Horizontal, NUMBER, FLAGS)
        self._refresh()
        self.rows.scrollToTop()

    def _schedule_refresh(self) -> None:
        if self.isVisible() and not self._refresh_timer.isActive():
            self._refresh_timer.start(_REFRESH_MS + self.model.rowCount() // _ROWS_PER_MS)

    def _refresh(self) -> None:
        if self.isVisible():
            self.model.refresh()
            has_chapters = any(level.chapter for level in self._workspace.document.levels)
            self.rows.setColumnHidden(CHAPTER, not has_chapters)
            self.rows.setColumnHidden(PLAYERS, not self._workspace.play_tests.applies)
            self._selection.show()
            self._show_note()

    def _reveal_current_level(self) -> None:
        if self.isVisible():
            self._selection.reveal()
            self._show_note()

    def _show_note(self) -> None:
        level = self._workspace.document.level
        metrics = self._workspace.metrics.of(level) if level else None
        why = metrics.why_missing if metrics else None
        show_text(self.note, translate(why) if why else tr("Difficulty is an estimate."))


class _TableView(UniformListView):
    """Paints all cells in one call. Qt would make several a cell, and each waits for the GIL."""

    def __init__(self, model: PackTableModel, row_height: int) -> None:
        super().__init__(tr("Levels and their figures"), model, row_height)
        self._model = model

    def paintEvent(self, event: QPaintEvent) -> None:
        model, scheme, area, current = self._model, colours(), event.rect(), self.currentIndex()
        sections = [each for each in range(model.columnCount()) if not self.isColumnHidden(each)]
        spans = [(self.columnViewportPosition(each), self.columnWidth(each)) for each in sections]
        with QPainter(self.viewport()) as painter:
            for row in range(max(self.rowAt(area.top()), 0), model.rowCount()):
                top, height = self.rowViewportPosition(row), self.rowHeight(row)
                if top > area.bottom():
                    break
                if self.selectionModel().isSelected(model.index(row, NUMBER)):
                    painter.fillRect(0, top, self.width(), height, QColor(scheme.chosen))
                for section, (left, width) in zip(sections, spans, strict=True):
                    box = QRect(left + _SIDE_PAD, top, width - 2 * _SIDE_PAD, height)
                    text, colour = model.text(row, section), model.colour(row, section, scheme)
                    draw_line(painter, box, text, colour, right=model.is_numeric(section))
            if self.hasFocus() and current.isValid():
                cell = self.visualRect(current)
                painter.fillRect(cell.adjusted(0, cell.height() - 2, 0, 0), QColor(scheme.accent))
