"""The Replay menu."""

from collections.abc import Callable
from functools import partial

from editor.base.i18n import tr
from editor.drawing.path_layout import SPEEDS
from editor.widgets.actions import Command, Condition, Menu
from editor.workspace.replay import Replay
from solvers.base.messages import Message


def replay_menu(replay: Replay, allowed: Condition) -> Menu:
    """The commands that control `replay`. They are enabled only while `allowed` returns true."""

    def enabled() -> bool:
        return allowed() and replay.length > 0

    def waypoint_command(
        key: str, text: Callable[[], str], shortcut: str, icon: str, *, forward: bool
    ) -> Command:
        return Command(
            key,
            text,
            partial(replay.step_to_waypoint, forward=forward),
            [shortcut],
            enabled,
            icon,
            visible=lambda: replay.waypoint_name is not None,
        )

    def change_speed(by: int) -> None:
        replay.set_speed(SPEEDS[min(max(SPEEDS.index(replay.speed) + by, 0), len(SPEEDS) - 1)])

    return Menu(
        tr("Replay"),
        [
            Command(
                "run",
                lambda: tr("Pause") if replay.playing else tr("Play the Replay"),
                replay.toggle,
                ["Space"],
                enabled,
                lambda: "pause" if replay.playing else "play",
            ),
            Command("step_back", tr("Step Back"), partial(replay.step, -1), [","], enabled, "back"),
            Command(
                "step_on", tr("Step Forward"), partial(replay.step, 1), ["."], enabled, "forward"
            ),
            waypoint_command(
                "stop_back",
                lambda: tr("Previous {stop}", stop=replay.waypoint_name or Message("Move")),
                "[",
                "rewind",
                forward=False,
            ),
            waypoint_command(
                "stop_on",
                lambda: tr("Next {stop}", stop=replay.waypoint_name or Message("Move")),
                "]",
                "skip",
                forward=True,
            ),
            Command(
                "to_start", tr("To the Start"), partial(replay.seek, 0), ["Home"], enabled, "first"
            ),
            Command(
                "to_end",
                tr("To the End"),
                lambda: replay.seek(replay.length),
                ["End"],
                enabled,
                "last",
            ),
            None,
            Command("slower", tr("Slower"), partial(change_speed, -1), ["-"], allowed),
            Command("faster", tr("Faster"), partial(change_speed, 1), ["+", "="], allowed),
        ],
    )
