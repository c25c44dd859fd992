"""The Players tab, which shows what came of the play-tests of the current level."""

from PySide6.QtGui import QHideEvent, QShowEvent
from PySide6.QtWidgets import QFrame, QSizePolicy

from editor.base.i18n import tr, translate
from editor.panels import play_test_text
from editor.panels.attempt_list import AttemptList
from editor.panels.position_map.view import MapView
from editor.widgets.basics import button, column, label, row, show_text
from editor.workspace.play_tests import LevelResults
from editor.workspace.workspace import Workspace
from solvers.base.messages import Message
from solvers.puzzle.insight import Tone

_MIN_LIST_HEIGHT = 60


class PlayersTab(QFrame):
    """Who won, the commonest first wrong move, the map, and the attempts.

    While it is in view, the board shows the cells that players passed.
    """

    def __init__(self, workspace: Workspace) -> None:
        super().__init__()
        self._workspace = workspace
        self._headline, self._earlier, self._wrong_move = label(role="heading"), label(), label()
        self._watch = button(tr("Replay"), self._replay_wrong_move)
        self._watch.setToolTip(tr("Replay the most common mistake"))
        self._watch.setProperty("role", "link")
        self.map, self.attempts = MapView(workspace), AttemptList(workspace)
        self.attempts.setSizePolicy(QSizePolicy.Policy.Ignored, QSizePolicy.Policy.Ignored)
        self.attempts.setMinimumHeight(_MIN_LIST_HEIGHT)
        heading = row(self._headline, self._watch)
        heading.setStretch(0, 1)
        texts = heading, self._earlier, self._wrong_move
        layout = column(*texts, self.map, self.attempts, margin=10, spacing=4)
        layout.setStretchFactor(self.map, 5)
        layout.setStretchFactor(self.attempts, 2)
        layout.addStretch(0)
        self.setLayout(layout)
        self.setProperty("role", "card")
        for signal in (workspace.display.settled, workspace.play_tests.changed):
            signal.connect(self._refresh)

    def showEvent(self, event: QShowEvent) -> None:
        self._workspace.play_test_report.set_wanted(True)
        self._refresh()

    def hideEvent(self, event: QHideEvent) -> None:
        self._workspace.play_test_report.set_wanted(False)

    def _replay_wrong_move(self) -> None:
        if (report := self._workspace.play_test_report.report) and report.runs:
            self.attempts.replay(report.runs[0], Message("the most common mistake"))

    def _refresh(self) -> None:
        if not self.isVisible():
            return
        level, found = self._workspace.document.displayed_level, self._workspace.play_test_report
        results = self._workspace.play_tests.of(level) if level else LevelResults()
        text, tone = play_test_text.headline(results)
        show_text(self._headline, text or tr("No results for this level"), tone)
        show_text(self._earlier, play_test_text.earlier_note(results), Tone.WARNING)
        summary = " ".join(map(translate, found.report.summary if found.report else ()))
        show_text(self._wrong_move, tr("Looking for wrong moves…") if found.busy else summary)
        self._watch.setVisible(bool(found.report and found.report.runs))
        self.map.show_map(found.report.position_map if found.report else None)
        self.map.setVisible(self.map.map is not None)
        self.attempts.show_plays(results.plays)
        self.attempts.setVisible(bool(results.plays))
