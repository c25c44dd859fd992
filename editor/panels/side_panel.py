"""The right column: the answer and the level's fields, or the attempt in Play."""

from PySide6.QtCore import Qt
from PySide6.QtWidgets import QScrollArea

from editor.base.i18n import tr
from editor.panels.insight import InsightCard
from editor.panels.moves import MoveList
from editor.panels.play_panel import PlayPanel
from editor.panels.properties import Properties
from editor.panels.verdict import Verdict
from editor.widgets.actions import Actions
from editor.widgets.basics import column, frame, label
from editor.widgets.notices import Notices
from editor.workspace.workspace import Workspace


class SidePanel(QScrollArea):
    def __init__(self, workspace: Workspace, notices: Notices, actions: Actions) -> None:
        super().__init__()
        self._modes = workspace.modes
        moves = MoveList(workspace.replay)
        layout = column(
            Verdict(workspace),
            InsightCard(workspace),
            label(tr("Moves"), "heading"),
            moves,
            Properties(workspace.document, workspace.live, workspace.stage, actions),
            margin=8,
        )
        layout.setStretchFactor(moves, 1)
        self._editing, self._playing = frame(layout), PlayPanel(workspace, notices, actions)
        content = frame(column(self._editing, self._playing))
        content.setMinimumWidth(1)  # never wider than the column, whatever a label holds
        self.setWidget(content)
        self.setWidgetResizable(True)
        self.setFocusPolicy(Qt.FocusPolicy.NoFocus)
        self.setHorizontalScrollBarPolicy(Qt.ScrollBarPolicy.ScrollBarAlwaysOff)
        self.setMinimumWidth(255)
        workspace.modes.changed.connect(self._follow)
        self._follow()

    def _follow(self) -> None:
        self._editing.setVisible(not self._modes.playing)
        self._playing.setVisible(self._modes.playing)
