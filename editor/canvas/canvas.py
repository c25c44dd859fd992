"""The editable board, which passes mouse and keyboard input to the toolbox."""

from PySide6.QtCore import QEvent, Qt
from PySide6.QtGui import QFocusEvent, QKeyEvent, QMouseEvent

from editor.base.i18n import tr, translate
from editor.canvas.play_view import PlayView
from editor.drawing.guides import Guides
from editor.tools.gestures import clamp
from editor.workspace.workspace import Workspace
from solvers.base.messages import cell_name
from solvers.base.moves import Direction

_ARROWS = {
    Qt.Key.Key_Up.value: Direction.UP,
    Qt.Key.Key_Down.value: Direction.DOWN,
    Qt.Key.Key_Left.value: Direction.LEFT,
    Qt.Key.Key_Right.value: Direction.RIGHT,
}
_PAINT_BUTTONS = Qt.MouseButton.LeftButton | Qt.MouseButton.RightButton


class Canvas(PlayView):
    """The main window's board view.

    By keyboard, arrows move the cell cursor, Enter clicks, and Shift with the arrows drags.
    """

    def __init__(self, workspace: Workspace) -> None:
        super().__init__(workspace)
        display, toolbox, settings = workspace.display, workspace.toolbox, workspace.settings
        self._document, self._display, self._toolbox = workspace.document, display, toolbox
        self._settings, self._overlay = settings, workspace.overlay
        self._insights = workspace.insights
        self._level_id: int | None = None
        self._shift_drag = False
        self._set_empty_text()
        workspace.modes.changed.connect(self._set_empty_text)
        self.setMouseTracking(True)
        self.setFocusPolicy(Qt.FocusPolicy.StrongFocus)
        self.setContextMenuPolicy(Qt.ContextMenuPolicy.PreventContextMenu)
        display.scene_changed.connect(self._on_scene_changed)
        display.settled.connect(self._refresh_guides)
        toolbox.cursor_moved.connect(self._refresh_guides)
        for sender in (toolbox, workspace.selection, workspace.replay, settings):
            sender.changed.connect(self._refresh_guides)

    def mousePressEvent(self, event: QMouseEvent) -> None:
        super().mousePressEvent(event)
        if not (self._modes.editing and event.button() & _PAINT_BUTTONS):
            return
        if self._toolbox.dragging and event.buttons() & _PAINT_BUTTONS == _PAINT_BUTTONS:
            self._toolbox.cancel()  # the other button abandons the stroke
            return
        cell, modifiers = self.cell_at(event.position()), event.modifiers()
        self._toolbox.move_cursor(cell)
        self._toolbox.press(
            cell,
            erase=event.button() is Qt.MouseButton.RightButton,
            pick=bool(modifiers & Qt.KeyboardModifier.ControlModifier),
            carry=not modifiers & Qt.KeyboardModifier.ShiftModifier,
        )

    def mouseMoveEvent(self, event: QMouseEvent) -> None:
        super().mouseMoveEvent(event)
        cell = self.cell_at(event.position())
        on_board = self.scene is not None and cell in self.scene.board
        self._toolbox.move_cursor(cell if on_board or self._toolbox.dragging else None)

    def mouseReleaseEvent(self, event: QMouseEvent) -> None:
        super().mouseReleaseEvent(event)
        if event.button() & _PAINT_BUTTONS:
            self.mouseMoveEvent(event)
            self._toolbox.release()

    def leaveEvent(self, event: QEvent) -> None:
        if not self._toolbox.dragging:
            self._toolbox.move_cursor(None)

    def focusOutEvent(self, event: QFocusEvent) -> None:
        self._shift_drag = False
        self._toolbox.finish()

    def keyPressEvent(self, event: QKeyEvent) -> None:
        level, toolbox = self._document.level, self._toolbox
        if not (level and self._modes.editing):
            event.ignore()
            return
        start = toolbox.cursor or toolbox.target_cell
        cell = clamp(start or (level.board.height // 2, level.board.width // 2), level.board)
        if direction := _ARROWS.get(event.key()):
            if event.modifiers() & Qt.KeyboardModifier.ShiftModifier and not toolbox.dragging:
                self._shift_drag = True
                toolbox.press(cell)
            cell = clamp(direction.next_to(cell), level.board) if start else cell
            toolbox.move_cursor(cell)
            self.reveal(cell)
        elif event.key() in (Qt.Key.Key_Return, Qt.Key.Key_Enter):
            was_shown = toolbox.cursor is not None  # or else this Enter only shows the cursor
            toolbox.move_cursor(cell)
            if toolbox.dragging:
                toolbox.release()
            elif was_shown:
                toolbox.press(cell)
                if not toolbox.tool.needs_two_cells:
                    toolbox.release()
        elif event.key() == Qt.Key.Key_Escape:
            self._go_back()
        else:
            event.ignore()

    def keyReleaseEvent(self, event: QKeyEvent) -> None:
        if event.key() == Qt.Key.Key_Shift and self._shift_drag:
            self._shift_drag = False
            self._toolbox.release()

    def _set_empty_text(self) -> None:
        self.empty_text = (
            tr("This pack has no levels. Add one with the + button.")
            if self._modes.editing
            else tr("This pack has no levels to play.")
        )
        self.update()

    def _go_back(self) -> None:
        """End any stroke, selection, earlier version or chosen run, or else close the insight."""
        if not (self._toolbox.can_cancel or self._overlay.run):
            self._insights.show(None)
        self._toolbox.cancel()
        self._overlay.show_answer()
        self.setFocus()  # a notice may have it

    def _on_scene_changed(self) -> None:
        level = self._document.level
        if (level_id := level.id if level else None) != self._level_id:
            self._level_id = level_id
            self.fit()
        old, new = self.scene, self._display.scene
        self.show_scene(new)
        if old and new and old.board is not new.board:
            self._refresh_guides()
            self.repaint()  # now, since waiting for the panels would double the delay

    def _refresh_guides(self) -> None:
        """Update the tool's guides, the rulers, the mouse cursor and the screen reader's text."""
        if self._display.pending:
            return  # a new scene is coming, and one repaint will serve for both
        editing, cell = self._modes.editing, self._toolbox.cursor
        level = self._document.displayed_level
        guides = self._toolbox.guides() if editing else Guides()
        if (guides, self._settings.first_number) != (self.guides, self.first_number):
            self.guides, self.first_number = guides, self._settings.first_number
            self.update()
        can_grab = editing and cell is not None and self._toolbox.can_drag(cell)
        self.setCursor(Qt.CursorShape.OpenHandCursor if can_grab else Qt.CursorShape.ArrowCursor)
        if level and cell and cell in level.board:
            tile = level.puzzle.tile[level.board[cell]]
            self.setAccessibleDescription(f"{translate(cell_name(cell))}: {translate(tile.name)}")
