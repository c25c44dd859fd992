"""The status bar of the main window."""

from PySide6.QtWidgets import QSizePolicy, QStatusBar

from editor.base.i18n import tr, translate
from editor.model.modes import Page
from editor.widgets.basics import label
from editor.workspace.workspace import Workspace
from solvers.puzzle.insight import CROSS


class StatusBar(QStatusBar):
    """Shows the cell under the cursor, the selection's size, and help for the tool or for Play."""

    def __init__(self, workspace: Workspace) -> None:
        super().__init__()
        self._workspace = workspace
        self.location, self._help = label(role="muted", wrap=False), label(role="muted", wrap=False)
        self.location.setMinimumWidth(self.fontMetrics().horizontalAdvance("0" * 30))
        self._help.setSizePolicy(QSizePolicy.Policy.Ignored, QSizePolicy.Policy.Preferred)
        self.setContentsMargins(6, 0, 0, 0)
        self.addWidget(self.location)
        self.addWidget(self._help, 1)
        workspace.toolbox.cursor_moved.connect(self._refresh)
        workspace.display.settled.connect(self._refresh)
        workspace.modes.page_changed.connect(self._refresh)

    def _refresh(self) -> None:
        workspace = self._workspace
        level, cell, location = workspace.document.level, workspace.toolbox.cursor, ""
        if level and cell and cell in level.board:
            base = 0 if workspace.settings.first_number == 0 else 1
            location = tr("Row {row}, column {column}", row=cell[0] + base, column=cell[1] + base)
        if region := workspace.selection.region:
            location += f"  [{region.height} × {region.width}]"
        self.location.setText(location)
        page = workspace.modes.page
        self.location.setVisible(not workspace.modes.playing and page is Page.BOARD)
        play_help = tr("Arrow keys move · Z takes back · Y redoes · R restarts · H gives a hint")
        help_by_page = {
            Page.BOARD: translate(workspace.toolbox.tool.hint),
            Page.CARDS: tr("Enter opens a level · drag to reorder · right-click for chapters"),
            Page.TABLE: tr("Enter opens a level · click a heading, or press Shift+Enter, to sort"),
        }
        if workspace.play_test_report.report:
            help_by_page[Page.BOARD] = tr(
                "Purple: where players went (darker: more often) · {cross}: where they gave up",
                cross=CROSS,
            )
        self._help.setText(play_help if workspace.modes.playing else help_by_page[page])
