"""The window's three columns, of which the first takes the board's place in the overview."""

from PySide6.QtCore import QByteArray, QEvent, QObject
from PySide6.QtWidgets import QSplitter, QWidget

from editor.menus.shell import Shell
from editor.model.modes import Page
from editor.panels.pack_panel import PackPanel
from editor.workspace.workspace import Workspace


class Columns(QSplitter):
    """Holds the levels, the board and the side panel, and hides the board for the overview.

    The table takes the side panel's place too.
    Whatever needs the board brings it back: giving it the focus, or choosing a tool or an insight.
    """

    def __init__(
        self, workspace: Workspace, shell: Shell, levels: PackPanel, board: QWidget, side: QWidget
    ) -> None:
        super().__init__(childrenCollapsible=False, handleWidth=1)
        self._workspace, self._shell, self._levels, self._board = workspace, shell, levels, board
        self._side, self._state_with_board = side, QByteArray()
        self._board_aids: object = None
        for each in (levels, board, side):
            self.addWidget(each)
        self.setStretchFactor(1, 1)
        workspace.modes.page_changed.connect(self._show_page)
        for model in (workspace.toolbox, workspace.insights):
            model.changed.connect(self._on_aids_changed)
        shell.canvas.installEventFilter(self)

    def state_with_board(self) -> QByteArray:
        """The splitter's state as it is while the board is shown."""
        return self._state_with_board if self._board.isHidden() else self.saveState()

    def main_view(self) -> QWidget:
        """The board, or the overview's view that is in its place."""
        is_board = self._workspace.modes.page is Page.BOARD
        return self._shell.canvas if is_board else self._levels.focus_target()

    def eventFilter(self, watched: QObject, event: QEvent) -> bool:
        if event.type() is QEvent.Type.FocusIn:
            self._workspace.modes.show_page(Page.BOARD)
        return False

    def _aids(self) -> object:
        return self._workspace.toolbox.tool, self._workspace.insights.key

    def _on_aids_changed(self) -> None:
        if self._board.isHidden() and self._aids() != self._board_aids:
            self._workspace.modes.show_page(Page.BOARD)

    def _show_page(self) -> None:
        page = self._workspace.modes.page
        if page is Page.BOARD:
            self._side.show()
            self._board.show()
            self.setStretchFactor(0, 0)
            self.restoreState(self._state_with_board)
            self._shell.notices.float_over(self._shell.canvas)
            self._shell.canvas.setFocus()
            return
        self._levels.focus_target().setFocus()
        if not self._board.isHidden():
            self._state_with_board, self._board_aids = self.saveState(), self._aids()
            levels, board, side = self.sizes()
            self._board.hide()
            self.setStretchFactor(0, 1)
            self.setSizes([levels + board, 0, side])
            self._shell.notices.float_over(self._levels, at_foot=True)
        self._side.setVisible(page is not Page.TABLE)
