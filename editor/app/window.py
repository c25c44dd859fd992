"""The main window: layout, dropped files and closing. It holds no level data."""

from pathlib import Path

from PySide6.QtCore import QEvent, QObject, Qt, QTimer, Signal
from PySide6.QtGui import QCloseEvent, QDragEnterEvent, QDropEvent, QKeyEvent
from PySide6.QtWidgets import (
    QAbstractButton,
    QAbstractItemView,
    QApplication,
    QComboBox,
    QMainWindow,
)

from editor.app.columns import Columns
from editor.menus.shell import Shell
from editor.menus.toolbar import toolbar
from editor.panels.pack_panel import PackPanel
from editor.panels.playback_bar import PlaybackBar
from editor.panels.side_panel import SidePanel
from editor.panels.status_bar import StatusBar
from editor.panels.version_strip import BoardWithVersions
from editor.storage.files import title_of
from editor.widgets.actions import Actions
from editor.widgets.basics import column, frame, size_to_screen
from editor.workspace.workspace import Workspace
from levels import Pack
from levels.formats.table import FORMAT_BY_SUFFIX

# Keys that go to a focused widget of these classes, and not to the window's shortcuts.
_WIDGET_KEYS = {
    QAbstractButton: (Qt.Key.Key_Space,),
    QComboBox: (Qt.Key.Key_Space, Qt.Key.Key_Up, Qt.Key.Key_Down),
    QAbstractItemView: (Qt.Key.Key_Home, Qt.Key.Key_End),
}


class Window(QMainWindow):
    """A main window. It is unusable until `set_up` is called."""

    closed = Signal()

    workspace: Workspace
    shell: Shell
    menus: Actions
    _discarded_pack: Pack | None = None
    """The modified pack that the user has already agreed to close without saving."""

    def set_up(self, workspace: Workspace, shell: Shell, actions: Actions) -> None:
        """Lay out the window. Its parts need it as their parent, so they come after `__init__`."""
        self.workspace, self.shell, self.menus = workspace, shell, actions
        self.setAttribute(Qt.WidgetAttribute.WA_DeleteOnClose)
        self.setAcceptDrops(True)
        if not workspace.modes.guest:
            self.addToolBar(toolbar(actions))
        self.setStatusBar(StatusBar(workspace))
        levels = PackPanel(workspace, shell.level_list, actions)
        canvas = BoardWithVersions(workspace, shell.canvas, actions)
        board = frame(column(canvas, PlaybackBar(workspace, actions), spacing=0))
        side = SidePanel(workspace, shell.notices, actions)
        side.focus_released.connect(shell.canvas.setFocus)
        self._columns = Columns(workspace, shell, levels, board, side)
        workspace.modes.page_changed.connect(actions.refresh_soon)
        shell.panes.add(board, lambda: shell.canvas)
        shell.panes.add(side, side.focus_target)
        shell.panes.add(levels, levels.focus_target)
        self.setCentralWidget(self._columns)
        self._restore_layout()
        workspace.document.metadata_changed.connect(self._show_title)
        workspace.document.history.cleanChanged.connect(self._show_title)
        shell.canvas.setFocus()
        self.installEventFilter(self)

    def eventFilter(self, watched: QObject, event: QEvent) -> bool:
        # An override of `event` would enclose all painting, whose errors PySide 6.8 then loses.
        if isinstance(event, QKeyEvent) and event.type() is QEvent.Type.ShortcutOverride:
            focus = self.focusWidget()
            if any(
                isinstance(focus, cls) and event.key() in keys for cls, keys in _WIDGET_KEYS.items()
            ):
                event.accept()
                return True
        if event.type() is QEvent.Type.WindowActivate and not self.workspace.modes.guest:
            self.workspace.play_tests.reload()
        return False

    def focusNextPrevChild(self, forward: bool, /) -> bool:
        """Qt also calls this when the focused widget is hidden or disabled. Go to the main view."""
        focus = self.focusWidget()
        if focus and self.isVisible() and not (focus.isVisible() and focus.isEnabled()):
            self._columns.main_view().setFocus()
            return True
        return super().focusNextPrevChild(forward)

    def keyPressEvent(self, event: QKeyEvent) -> None:
        if event.key() == Qt.Key.Key_Escape:
            self.shell.canvas.setFocus()
        else:
            super().keyPressEvent(event)

    def dragEnterEvent(self, event: QDragEnterEvent) -> None:
        if self.workspace.modes.editing and (_files_in(event) or event.mimeData().hasText()):
            event.setDropAction(Qt.DropAction.CopyAction)
            event.accept()

    def dropEvent(self, event: QDropEvent) -> None:
        """Open a single pack or collection. Add anything else, as results or as levels."""
        paths, text, shell = _files_in(event), event.mimeData().text(), self.shell
        event.setDropAction(Qt.DropAction.CopyAction)
        event.accept()

        def handle_drop() -> None:
            named = FORMAT_BY_SUFFIX.get(paths[0].suffix.lower()) if len(paths) == 1 else None
            if named and named.holds_packs:
                shell.files.open(paths[0])
            elif not paths:
                shell.clipboard.add_text(text)
            else:
                shell.files.add_levels_from(*shell.results.take_files(paths))

        QTimer.singleShot(0, self, handle_drop)  # a dialog now would block the drag's source

    def closeEvent(self, event: QCloseEvent) -> None:
        if not self.may_close():
            event.ignore()
            return
        self.prepare_to_close()
        self.workspace.close()
        self.closed.emit()

    def is_reusable(self) -> bool:
        """End any edit in progress, and say whether another pack can open here with no prompt."""
        self.workspace.document.finish_editing()
        return not (self.workspace.document.modified or QApplication.activeModalWidget())

    def may_close(self) -> bool:
        """Ask the user about running tasks and unsaved changes, and return whether to close."""
        document = self.workspace.document
        document.finish_editing()
        if self._discarded_pack is not None and self._discarded_pack == document.pack:
            return True
        return self.shell.tasks.may_close() and self.shell.files.may_close()

    def prepare_to_close(self) -> None:
        """Save the session and delete the recovery copy, once `may_close` has agreed.

        `may_close` will not ask again. On macOS it is called twice: at session end, and on closing.
        """
        document = self.workspace.document
        self._discarded_pack = document.pack if document.modified else None
        self.save_session()
        self.shell.recovery.discard()

    def save_session(self) -> None:
        """Store the layout, the open pack and the current level for the next launch."""
        workspace = self.workspace
        if not workspace.modes.guest:
            workspace.settings.geometry = self.saveGeometry()
            workspace.settings.columns = self._columns.state_with_board()
            workspace.settings.last_pack = str(workspace.document.origin or "")
            workspace.settings.last_encoding = self.shell.files.encoding.named_codec or ""
            workspace.settings.last_row = workspace.document.row

    def _restore_layout(self) -> None:
        if not self.restoreGeometry(self.workspace.settings.geometry):
            size_to_screen(self, 1280, 800)
        if not self._columns.restoreState(self.workspace.settings.columns):
            self._columns.setSizes([265, self.width() - 565, 300])

    def _show_title(self) -> None:
        name = title_of(self.workspace.document).replace("[*]", "[*][*]")
        self.setWindowTitle(f"{name}[*] – Tiltfin")
        self.setWindowModified(self.workspace.document.modified)


def close_all() -> None:
    """Close the main windows, until one refuses.

    Qt's `closeAllWindows` would also close a task's dialog, which cancels the task without asking.
    """
    for window in QApplication.topLevelWidgets():
        if isinstance(window, Window) and window.isVisible() and not window.close():
            return


def _files_in(event: QDropEvent) -> list[Path]:
    return [Path(url.toLocalFile()) for url in event.mimeData().urls() if url.isLocalFile()]
