"""The right column: the answer and the level's fields, or the attempt in Play."""

from PySide6.QtCore import Qt
from PySide6.QtWidgets import QScrollArea

from editor.base.i18n import tr
from editor.menus.shell import Workbench
from editor.panels.insight import InsightCard
from editor.panels.moves import MoveList
from editor.panels.play_panel import PlayPanel
from editor.panels.properties import Properties
from editor.panels.verdict import Verdict
from editor.widgets.actions import Actions
from editor.widgets.basics import column, frame, label


class SidePanel(QScrollArea):
    def __init__(self, bench: Workbench, actions: Actions) -> None:
        super().__init__()
        self._modes = bench.modes
        moves = MoveList(bench.replay)
        layout = column(
            Verdict(bench),
            InsightCard(bench),
            label(tr("Moves"), "heading"),
            moves,
            Properties(bench.document, bench.live, bench.stage, actions),
            margin=8,
        )
        layout.setStretchFactor(moves, 1)
        self._editing, self._playing = frame(layout), PlayPanel(bench, actions)
        content = frame(column(self._editing, self._playing))
        content.setMinimumWidth(1)  # never wider than the column, whatever a label holds
        self.setWidget(content)
        self.setWidgetResizable(True)
        self.setFocusPolicy(Qt.FocusPolicy.NoFocus)
        self.setHorizontalScrollBarPolicy(Qt.ScrollBarPolicy.ScrollBarAlwaysOff)
        self.setMinimumWidth(255)
        bench.modes.changed.connect(self._follow)
        self._follow()

    def _follow(self) -> None:
        self._editing.setVisible(not self._modes.playing)
        self._playing.setVisible(self._modes.playing)
