"""The view of the pack's levels: a list beside the board, or the cards of the overview."""

from PySide6.QtCore import QPoint, QRect, Qt, Signal
from PySide6.QtGui import (
    QColor,
    QDrag,
    QDragLeaveEvent,
    QDragMoveEvent,
    QDropEvent,
    QKeyEvent,
    QMouseEvent,
    QPainter,
    QPaintEvent,
    QResizeEvent,
    QShowEvent,
)
from PySide6.QtWidgets import QAbstractItemDelegate, QAbstractItemView

from editor.base.i18n import tr
from editor.model.modes import Page
from editor.panels.level_card import LevelDelegate, LevelRowDelegate, drag_icon
from editor.panels.level_model import LevelModel
from editor.panels.level_selection import SelectionSync
from editor.panels.overview_card import OverviewCardDelegate
from editor.widgets.grid_view import GridView
from editor.widgets.theme import colours
from editor.workspace.workspace import Workspace
from levels.model.chapters import rows_of_chapter

_DROP_LINE_WIDTH = 4


class LevelList(GridView):
    """Shows levels under their chapters, to select, drag and rename."""

    heading_activated = Signal()
    """A chapter's heading was double-clicked, and its levels are selected."""

    def __init__(self, workspace: Workspace) -> None:
        self.levels = model = LevelModel(workspace)
        super().__init__(tr("Levels"), model)
        self._document, self._modes = document, modes = workspace.document, workspace.modes
        self._row_delegate = LevelRowDelegate(document, model, self)
        self._card_delegate = OverviewCardDelegate(workspace, model, self)
        self._selection = SelectionSync(self, model, document)
        self._drop_line = QRect()
        self._is_heading_pressed = self._is_level_pressed = False
        self.setDropIndicatorShown(False)
        self.setProperty("role", "cards")
        self.setEditTriggers(QAbstractItemView.EditTrigger.NoEditTriggers)
        self.setDragDropMode(QAbstractItemView.DragDropMode.DragDrop)
        self.setDragDropOverwriteMode(False)
        self.setDefaultDropAction(Qt.DropAction.MoveAction)
        self.setContextMenuPolicy(Qt.ContextMenuPolicy.ActionsContextMenu)
        for signal in (model.modelReset, document.outline_changed, modes.page_changed):
            signal.connect(self._arrange)
        workspace.play_tests.applies_changed.connect(self._arrange)
        document.selection_changed.connect(self._selection.reveal)
        document.navigated.connect(self._selection.reveal)
        document.hidden_changed.connect(self._selection.show)
        document.finishing_editing.connect(self._stop_renaming)
        self._arrange()

    def rename(self) -> None:
        """Start editing the current level's name."""
        if self._modes.page is Page.TABLE:
            self._modes.show_page(Page.CARDS)
        self._stop_renaming()
        self._selection.reveal()
        if self.currentIndex().isValid():
            self.edit(self.currentIndex())

    def resizeEvent(self, event: QResizeEvent) -> None:
        """Keep the current level in view when the columns change, or the list gets shorter."""
        card = self.visualRect(self.currentIndex())
        was_visible = card.bottom() >= 0 and card.top() < event.oldSize().height()
        super().resizeEvent(event)
        if was_visible or not self.isVisible():
            self.scrollTo(self.currentIndex())

    def showEvent(self, event: QShowEvent) -> None:
        super().showEvent(event)
        if not event.spontaneous():
            self._selection.reveal()

    def keyPressEvent(self, event: QKeyEvent) -> None:
        is_enter = event.key() in (Qt.Key.Key_Return, Qt.Key.Key_Enter)
        if is_enter and self._modes.page is Page.CARDS and self.hasFocus():
            self._modes.show_page(Page.BOARD)
        else:
            super().keyPressEvent(event)

    def mousePressEvent(self, event: QMouseEvent) -> None:
        """Select a whole chapter by its heading. A press on empty space changes nothing."""
        point = event.position().toPoint()
        row = self.heading_at(point)
        self._is_heading_pressed = row is not None and self._modes.editing
        self._is_level_pressed = self.indexAt(point).isValid()
        if row is not None:
            document, first = self._document, self.levels.level(self.levels.index(row))
            rows = rows_of_chapter(document.levels, document.row_of(first.id) or 0)
            ids = {document.levels[each].id for each in rows} - document.hidden
            document.select(first.id, ids if self._modes.editing else ())
        elif self._is_level_pressed:
            super().mousePressEvent(event)

    def mouseMoveEvent(self, event: QMouseEvent) -> None:
        """Drag the chapter whose heading was pressed, once the pointer leaves the heading."""
        if self._is_heading_pressed and event.buttons() & Qt.MouseButton.LeftButton:
            if self.heading_at(event.position().toPoint()) is None:
                self._is_heading_pressed = False
                self.startDrag(self.levels.supportedDropActions())
        elif self._is_level_pressed:
            super().mouseMoveEvent(event)

    def mouseDoubleClickEvent(self, event: QMouseEvent) -> None:
        point = event.position().toPoint()
        if self.heading_at(point) is not None:
            self.heading_activated.emit()
        elif self.indexAt(point).isValid() and self._modes.page is Page.CARDS:
            self._modes.show_page(Page.BOARD)
        elif self.indexAt(point).isValid() and self._modes.editing:
            self.rename()

    def startDrag(self, actions: Qt.DropAction) -> None:
        """Drag a small icon. Qt would drag whole cards, which hide the drop line."""
        drag = QDrag(self)
        drag.setMimeData(self.levels.mimeData([]))  # it always holds the document's selection
        drag.setPixmap(drag_icon(self._document.selection, self))
        drag.setHotSpot(QPoint(-16, -16))  # beside the pointer, not under it
        drag.exec(actions, self.defaultDropAction())

    def dragMoveEvent(self, event: QDragMoveEvent) -> None:
        super().dragMoveEvent(event)
        row, after = self._drop_target(event)
        self._show_drop_line(self._edge(row, after) if event.isAccepted() and row >= 0 else QRect())

    def dragLeaveEvent(self, event: QDragLeaveEvent) -> None:
        super().dragLeaveEvent(event)
        self._show_drop_line(QRect())

    def dropEvent(self, event: QDropEvent) -> None:
        self._show_drop_line(QRect())
        self.stopAutoScroll()
        self.setState(QAbstractItemView.State.NoState)
        row, after = self._drop_target(event)
        if self.levels.drop(event.mimeData(), row, after=after):
            event.accept()

    def paintEvent(self, event: QPaintEvent) -> None:
        super().paintEvent(event)
        with QPainter(self.viewport()) as painter:
            line = self._drop_line.translated(0, -self.verticalOffset())
            if line.isValid():
                painter.fillRect(line, QColor(colours().accent))
            if self._modes.page is Page.CARDS and not self._document.levels:
                text = tr("This pack has no levels. Add one with the + button.")
                painter.drawText(self.viewport().rect(), Qt.AlignmentFlag.AlignCenter, text)

    def _arrange(self) -> None:
        delegate: LevelDelegate = (
            self._row_delegate if self._modes.page is Page.BOARD else self._card_delegate
        )
        self.setItemDelegate(delegate)
        self.lay_out(delegate.item_size(self.fontMetrics().height()), self.levels.headings())
        self._selection.reveal()

    def _drop_target(self, event: QDropEvent) -> tuple[int, bool]:
        """The row beside which a drop here would land, and whether it lands after that row."""
        point = event.position().toPoint()
        if (row := self.heading_at(point)) is not None:
            return row, False
        row = self.nearest_row(point)
        card = self.rect_of(max(row, 0))
        if self.columns == 1:
            return row, point.y() > card.center().y()
        return row, point.x() > card.center().x() or point.y() > card.bottom()

    def _edge(self, row: int, after: bool) -> QRect:
        """A line along a card's first or last edge, in the coordinates of the whole content."""
        line = self.rect_of(row).translated(0, self.verticalOffset())
        if self.columns == 1:
            line.translate(0, (line.height() - _DROP_LINE_WIDTH) * after)
            line.setHeight(_DROP_LINE_WIDTH)
        else:
            line.translate((line.width() - _DROP_LINE_WIDTH) * after, 0)
            line.setWidth(_DROP_LINE_WIDTH)
        return line

    def _show_drop_line(self, line: QRect) -> None:
        self._drop_line = line
        self.viewport().update()

    def _stop_renaming(self) -> None:
        if editor := self.indexWidget(self.currentIndex()):
            self.closeEditor(editor, QAbstractItemDelegate.EndEditHint.NoHint)
