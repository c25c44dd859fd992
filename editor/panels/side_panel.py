"""The right column of the window."""

from PySide6.QtCore import Signal
from PySide6.QtWidgets import QStackedWidget, QTabWidget, QWidget

from editor.base.i18n import tr
from editor.panels.insight_card import InsightCard
from editor.panels.play_panel import PlayPanel
from editor.panels.players_tab import PlayersTab
from editor.panels.properties import LevelForm
from editor.panels.verdict_card import VerdictCard
from editor.widgets.actions import Actions
from editor.widgets.basics import VerticalScrollArea, column, frame
from editor.widgets.notices import Notices
from editor.widgets.panes import first_control
from editor.workspace.workspace import Workspace


class SidePanel(QStackedWidget):
    """Shows the verdict above the Level, Insight and Players tabs, or in Play the play panel."""

    focus_released = Signal()
    """The keyboard focus should go back to the board."""

    def __init__(self, workspace: Workspace, notices: Notices, actions: Actions) -> None:
        super().__init__()
        self._modes, self._insights = workspace.modes, workspace.insights
        self._insight_key: str | None = None
        level_form = LevelForm(workspace, actions)
        self.tabs = QTabWidget()
        self.tabs.tabBar().setAccessibleName(tr("Properties"))
        card, play = InsightCard(workspace, actions), PlayPanel(workspace, notices, actions)
        self._play_tests, self._players = workspace.play_tests, PlayersTab(workspace)
        for view in (card.map.view, play.map.view, self._players.map):
            view.play_started.connect(self.focus_released)
        self._main_views = (card.map.view, play.map.view, self._players.attempts)
        self._insight_tab = VerticalScrollArea(card)
        self._previous_tab: QWidget = level_form
        self.tabs.addTab(level_form, tr("Level"))
        self.tabs.addTab(self._insight_tab, tr("Insight"))
        self.tabs.addTab(self._players, tr("Players"))
        layout = column(VerdictCard(workspace, actions["edit_kind"].trigger), self.tabs, margin=8)
        layout.setStretchFactor(self.tabs, 1)
        self.addWidget(frame(layout))
        self.addWidget(play)
        self.setMinimumSize(255, 1)
        workspace.modes.changed.connect(self._on_mode_changed)
        workspace.insights.changed.connect(self._on_insight_changed)
        workspace.play_tests.applies_changed.connect(self._offer_players_tab)
        self.tabs.currentChanged.connect(self._on_tab_changed)
        self._on_mode_changed()
        self._offer_players_tab()

    def focus_target(self) -> QWidget:
        """The widget to focus on entry: a visible map or list, or else the first control."""
        shown = [each for each in self._main_views if each.isVisible()]
        return shown[0] if shown else first_control(self) or self

    def _on_mode_changed(self) -> None:
        self.setCurrentIndex(int(self._modes.playing))

    def _offer_players_tab(self) -> None:
        self.tabs.setTabVisible(self.tabs.indexOf(self._players), self._play_tests.applies)

    def _on_tab_changed(self) -> None:
        """Close the insight for the Players tab, since both draw on the board."""
        if self.tabs.currentWidget() is self._players:
            self._insights.show(None)

    def _on_insight_changed(self) -> None:
        """Switch to the Insight tab when an insight is chosen, and back when it is closed."""
        key, old_key = self._insights.key, self._insight_key
        self._insight_key = key
        in_front = self.tabs.currentWidget() is self._insight_tab
        if key and not old_key:
            self._previous_tab = self.tabs.currentWidget()
        if key and key != old_key:
            self.tabs.setCurrentWidget(self._insight_tab)
        elif old_key and not key and in_front:
            self.tabs.setCurrentWidget(self._previous_tab)
