"""The bar under the board: the filmstrip, replay controls, and the move counter."""

from PySide6.QtCore import QSignalBlocker, Qt
from PySide6.QtGui import QResizeEvent
from PySide6.QtWidgets import QFrame, QMenu, QSizePolicy, QSlider, QToolButton, QWidget

from editor.base.i18n import tr
from editor.base.wording import counter_text
from editor.drawing.path_layout import SPEEDS
from editor.panels.filmstrip import Filmstrip
from editor.widgets.actions import Actions
from editor.widgets.basics import action_button, column, frame, label, row, show_text, speed_box
from editor.workspace.path_setting import path_titles
from editor.workspace.replay import Replay
from editor.workspace.workspace import Workspace

_MIN_WIDTH, _MIN_WIDTH_FOR_OUTER_BUTTONS, _MIN_WIDTH_FOR_PATH_TEXT = 200, 360, 680
_WAYPOINT_BUTTONS_WIDTH = 130
_BUTTONS = ("to_start", "stop_back", "step_back", "run", "step_on", "stop_on", "to_end")


class ReplayControls(QWidget):
    """The buttons, position slider and speed box of a replay."""

    def __init__(self, replay: Replay, actions: Actions) -> None:
        super().__init__()
        self._replay = replay
        self.slider = QSlider(Qt.Orientation.Horizontal)
        self.slider.setPageStep(1)
        self.slider.setAccessibleName(tr("Position in the replay"))
        self.slider.setFocusPolicy(Qt.FocusPolicy.TabFocus)
        self.slider.setMinimumWidth(40)
        self.slider.valueChanged.connect(replay.seek)
        self.speed = speed_box(replay.speed)
        self.speed.setToolTip(tr("Speed"))
        self.speed.setFocusPolicy(Qt.FocusPolicy.TabFocus)
        self.speed.activated.connect(lambda index: replay.set_speed(SPEEDS[index]))
        start, waypoint_back, back, play, forward, waypoint_on, end = (
            action_button(actions[key]) for key in _BUTTONS
        )
        self._outer_buttons = [
            frame(row(start, waypoint_back, spacing=0)),
            frame(row(waypoint_on, end, spacing=0)),
        ]
        buttons = row(
            self._outer_buttons[0], back, play, forward, self._outer_buttons[1], spacing=0
        )
        self.setLayout(row(buttons, self.slider, self.speed, spacing=10))
        self.setMinimumWidth(_MIN_WIDTH)
        replay.changed.connect(self._refresh)
        self._refresh()

    def resizeEvent(self, event: QResizeEvent) -> None:
        """Hide the outer buttons in a narrow window. Their keys and menu items remain."""
        for group in self._outer_buttons:
            group.setVisible(self.width() >= _MIN_WIDTH_FOR_OUTER_BUTTONS)

    def _refresh(self) -> None:
        with QSignalBlocker(self.slider):
            self.slider.setMaximum(self._replay.length)
            self.slider.setValue(self._replay.moves_done)
        self.slider.setEnabled(self._replay.length > 0)
        self.speed.setCurrentIndex(SPEEDS.index(self._replay.speed))


class PlaybackBar(QFrame):
    """Shows the move counter with the replay's controls, or in Play with the player's buttons."""

    def __init__(self, workspace: Workspace, actions: Actions) -> None:
        super().__init__()
        replay, modes, settings = workspace.replay, workspace.modes, workspace.settings
        self._replay, self._modes = replay, modes
        self.film = Filmstrip(replay, settings)
        self.path = action_button(actions["path"], "button")
        menu = QMenu(self.path)
        menu.addActions([actions[f"path_{mode.name.lower()}"] for mode in path_titles()])
        self.path.setMenu(menu)
        self.path.setPopupMode(QToolButton.ToolButtonPopupMode.InstantPopup)
        self.controls = ReplayControls(replay, actions)
        keys = ("act", "take_back", "redo_move", "restart", "hint")
        self._play_controls = frame(
            row(*(action_button(actions[k], text=True) for k in keys), None)
        )
        self._play_controls.setMinimumWidth(_MIN_WIDTH)
        self.counter = label(role="counter", wrap=False)
        self.gauges = label(role="muted", wrap=False)
        for each in (self.counter, self.gauges):
            each.setAlignment(Qt.AlignmentFlag.AlignRight | Qt.AlignmentFlag.AlignVCenter)
        counters = frame(column(self.counter, self.gauges, spacing=0))
        counters.setMinimumWidth(self.fontMetrics().horizontalAdvance("0" * 21))
        line = row(self.controls, self._play_controls, self.path, counters, spacing=10)
        line.setStretch(0, 1)
        line.setStretch(1, 1)
        bar = frame(line)
        bar.setFixedHeight(max(48, 3 * self.fontMetrics().height()))
        self._strip = frame(row(self.film, action_button(actions["filmstrip"])))
        layout = column(self._strip, bar, spacing=0)
        layout.setContentsMargins(10, 6, 12, 2)
        self.setLayout(layout)
        self.setProperty("role", "bar")
        self.setSizePolicy(QSizePolicy.Policy.Preferred, QSizePolicy.Policy.Fixed)
        for sender in (replay, modes):
            sender.changed.connect(self._refresh)
        self._refresh()

    def resizeEvent(self, event: QResizeEvent) -> None:
        self._fit_path_button()

    def _fit_path_button(self) -> None:
        """Drop the button's text if the slider needs the room, as it does with waypoint buttons."""
        style, layout = Qt.ToolButtonStyle, self._replay.layout
        has_waypoints = bool(layout and layout.trace.puzzle.wording.waypoint_name)
        fits_text = (
            self.width() >= _MIN_WIDTH_FOR_PATH_TEXT + _WAYPOINT_BUTTONS_WIDTH * has_waypoints
        )
        self.path.setToolButtonStyle(
            style.ToolButtonTextBesideIcon if fits_text else style.ToolButtonIconOnly
        )

    def _refresh(self) -> None:
        playing, replay = self._modes.playing, self._replay
        self.controls.setVisible(not playing)
        self._strip.setVisible(not playing)
        self.path.setVisible(not playing)
        self._fit_path_button()
        self._play_controls.setVisible(playing)
        counter, gauges = counter_text(
            replay.layout.trace if replay.layout else None, replay.moves_done, total=not playing
        )
        self.counter.setText(counter)
        show_text(self.gauges, gauges)
