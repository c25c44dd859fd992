"""The preview of a candidate in the Generate dialog."""

from functools import partial

from PySide6.QtCore import Qt
from PySide6.QtWidgets import QWidget

from editor.base.i18n import tr
from editor.base.settings import Settings
from editor.base.wording import counter_line
from editor.canvas.play_view import PlayView
from editor.model.modes import Mode
from editor.panels.move_commands import move_commands
from editor.panels.playback_bar import ReplayControls
from editor.panels.replay_menu import replay_menu
from editor.widgets.actions import Actions, Command
from editor.widgets.basics import action_button, column, frame, label, row, show_text
from editor.widgets.medals import MedalView
from editor.workspace.play_status import play_status
from editor.workspace.workspace import Workspace
from levels import Level, Pack


class CandidatePreview(QWidget):
    """Replays the solution of a level that is not in the pack yet, or lets the user play it.

    It has a workspace of its own, so the open pack is left alone. Call `stop` to join its threads.
    """

    def __init__(self, settings: Settings) -> None:
        super().__init__()
        self.workspace = workspace = Workspace(settings, Mode.PRESENT, self)
        self.view = PlayView(workspace)
        self.view.empty_text = tr("A candidate is shown here with its solution.")
        self.view.setFocusPolicy(Qt.FocusPolicy.StrongFocus)
        self._actions = actions = self._create_actions()
        self.counter, self._medal = label(role="heading", wrap=False), MedalView(30)
        self.status = label()
        self.status.setMinimumHeight(2 * self.fontMetrics().lineSpacing())
        self._replay_controls = ReplayControls(workspace.replay, actions)
        buttons = (
            action_button(actions[key], text=True)
            for key in ("act", "take_back", "redo_move", "restart", "hint")
        )
        status_row = row(self._medal, self.status)
        status_row.setStretch(1, 1)
        self._play_controls = frame(column(status_row, row(*buttons, None)))
        mode_buttons = (action_button(actions[key], "mode") for key in ("solution", "play"))
        top = row(*mode_buttons, None, self.counter, spacing=2)
        self.setLayout(column(top, self.view, self._replay_controls, self._play_controls))
        workspace.display.scene_changed.connect(
            lambda: self.view.show_scene(workspace.display.scene)
        )
        workspace.display.settled.connect(self._refresh)
        workspace.replay.changed.connect(self._refresh)
        self._refresh()

    def show_level(self, level: Level | None) -> None:
        if level != self.workspace.document.level:
            self.workspace.document.load(Pack((level,) if level else ()), None, None)

    def stop(self) -> None:
        self.workspace.replay.seek(0)
        self.workspace.close()

    def _create_actions(self) -> Actions:
        workspace, actions = self.workspace, Actions(self)
        attempt, modes = workspace.attempt, workspace.modes

        def has_level() -> bool:
            return workspace.document.level is not None

        def playing() -> bool:
            return modes.playing and has_level()

        def watching() -> bool:
            return not modes.playing

        def switch(mode: Mode) -> None:
            modes.switch(mode)
            self.view.setFocus()

        def toggle() -> None:
            switch(Mode.PRESENT if modes.playing else Mode.PLAY)

        actions.add_menu(replay_menu(workspace.replay, watching))
        for command in move_commands(workspace, playing):
            actions.add(command)
        for action in self.actions():  # the list and the form need Space and the arrows too
            action.setShortcutContext(Qt.ShortcutContext.WidgetWithChildrenShortcut)
        for command in (
            Command("take_back", tr("Take Back"), attempt.undo, ["Z"], playing, "undo"),
            Command("redo_move", tr("Redo"), attempt.redo, ["Y", "Shift+Z"], playing, "redo"),
            Command("restart", tr("Restart"), attempt.restart, ["R"], playing, "restart"),
            Command("hint", tr("Hint"), attempt.show_hint, ["H"], playing, "insight"),
            Command("toggle_play", "", toggle, ["P"], has_level),
            Command("solution", tr("Solution"), partial(switch, Mode.PRESENT), checked=watching),
            Command(
                "play",
                tr("Play"),
                partial(switch, Mode.PLAY),
                checked=lambda: modes.playing,
                tip=tr("Play the level yourself (P)"),
            ),
        ):
            actions.add(command)
        return actions

    def _refresh(self) -> None:
        replay, playing = self.workspace.replay, self.workspace.modes.playing
        trace = replay.layout.trace if replay.layout else None
        self.counter.setText(counter_line(trace, replay.moves_done, total=not playing))
        self._replay_controls.setVisible(not playing)
        self._play_controls.setVisible(playing)
        if playing:
            status = play_status(self.workspace)
            show_text(self.status, f"{status.headline_with_symbol}\n{status.detail}", status.tone)
            self._medal.show_medal(status.medal)
        self._actions.refresh()
