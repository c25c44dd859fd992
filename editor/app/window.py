"""The main window: layout, dropped files and closing. It holds no level data."""

from pathlib import Path

from PySide6.QtCore import QEvent, Qt, QTimer, Signal
from PySide6.QtGui import QCloseEvent, QDragEnterEvent, QDropEvent, QKeyEvent
from PySide6.QtWidgets import QAbstractButton, QAbstractItemView, QComboBox, QMainWindow, QSplitter

from editor.menus.shell import Workbench
from editor.menus.toolbar import toolbar
from editor.panels.pack_panel import PackPanel
from editor.panels.side_panel import SidePanel
from editor.panels.status import StatusBar
from editor.panels.transport import Transport
from editor.storage.files import title_of
from editor.widgets.actions import Actions
from editor.widgets.basics import column, frame, size_to_screen
from levels.reading import PACK_SUFFIXES

# Keys that a focused control needs more than the replay does.
_OWN_KEYS = {
    QAbstractButton: (Qt.Key.Key_Space,),
    QComboBox: (Qt.Key.Key_Space,),
    QAbstractItemView: (Qt.Key.Key_Home, Qt.Key.Key_End),
}


class Window(QMainWindow):
    closed = Signal()

    bench: Workbench
    commands: Actions

    def furnish(self, bench: Workbench, commands: Actions) -> None:
        self.bench, self.commands = bench, commands
        self.setAttribute(Qt.WidgetAttribute.WA_DeleteOnClose)
        self.setAcceptDrops(True)
        if not bench.modes.guest:
            self.addToolBar(toolbar(commands))
        self.setStatusBar(StatusBar(bench))
        self._columns = QSplitter(childrenCollapsible=False, handleWidth=1)
        self._columns.addWidget(PackPanel(bench, commands))
        transport = Transport(bench.replay, bench.modes, commands)
        self._columns.addWidget(frame(column(bench.canvas, transport, spacing=0)))
        self._columns.addWidget(SidePanel(bench, commands))
        self._columns.setStretchFactor(1, 1)
        self.setCentralWidget(self._columns)
        self._restore_layout()
        bench.document.described.connect(self._show_title)
        bench.document.history.cleanChanged.connect(self._show_title)
        bench.canvas.setFocus()

    def event(self, event: QEvent) -> bool:
        if isinstance(event, QKeyEvent) and event.type() is QEvent.Type.ShortcutOverride:
            self.commands.catch_up()  # keys can come faster than the refresh
            focus = self.focusWidget()
            if any(
                isinstance(focus, kind) and event.key() in keys for kind, keys in _OWN_KEYS.items()
            ):
                event.accept()
                return True
        return super().event(event)

    def keyPressEvent(self, event: QKeyEvent) -> None:
        if event.key() == Qt.Key.Key_Escape:
            self.bench.canvas.setFocus()
        else:
            super().keyPressEvent(event)

    def dragEnterEvent(self, event: QDragEnterEvent) -> None:
        if self.bench.modes.editing and (_files_in(event) or event.mimeData().hasText()):
            event.setDropAction(Qt.DropAction.CopyAction)
            event.accept()

    def dropEvent(self, event: QDropEvent) -> None:
        """One pack is opened. Boards, text and several files are added to the open pack."""
        paths, text, bench = _files_in(event), event.mimeData().text(), self.bench
        event.setDropAction(Qt.DropAction.CopyAction)
        event.accept()

        def take() -> None:
            if len(paths) == 1 and paths[0].suffix.lower() in PACK_SUFFIXES:
                bench.files.open(paths[0])
            elif not paths:
                bench.clipboard.add_text(text)
            else:
                for path in paths:
                    bench.files.add_from(path)

        QTimer.singleShot(0, self, take)  # a question asked now would hold up the drag's source

    def closeEvent(self, event: QCloseEvent) -> None:
        bench = self.bench
        if not bench.files.may_close():
            event.ignore()
            return
        if not bench.modes.guest:
            bench.settings.geometry = self.saveGeometry()
            bench.settings.columns = self._columns.saveState()
            bench.settings.last_pack = str(bench.document.origin or "")
            bench.settings.last_row = bench.document.row
        bench.document.history.blockSignals(True)  # it speaks once more as it is destroyed
        bench.recovery.discard()
        bench.jobs.close()
        self.closed.emit()

    def _restore_layout(self) -> None:
        if not self.restoreGeometry(self.bench.settings.geometry):
            size_to_screen(self, 1280, 800)
        if not self._columns.restoreState(self.bench.settings.columns):
            self._columns.setSizes([265, self.width() - 565, 300])

    def _show_title(self) -> None:
        name = title_of(self.bench.document).replace("[*]", "[*][*]")
        self.setWindowTitle(f"{name}[*] – Tiltfin")
        self.setWindowModified(self.bench.document.modified)


def _files_in(event: QDropEvent) -> list[Path]:
    return [Path(url.toLocalFile()) for url in event.mimeData().urls() if url.isLocalFile()]
