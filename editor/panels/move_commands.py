"""The commands that make a move in Play."""

from functools import partial

from editor.base.i18n import translate
from editor.widgets.actions import Command, Condition
from editor.workspace.workspace import Workspace
from solvers.base.moves import ACTION_LETTER, Direction, Move


def move_commands(workspace: Workspace, playing: Condition) -> list[Command]:
    """One for each direction, and `act` for the fifth move, which shows if the kind has one."""
    attempt = workspace.attempt

    def action() -> Move | None:
        level = workspace.document.level
        return level.puzzle.alphabet.get(ACTION_LETTER) if level else None

    def action_name() -> str:
        return translate(move.word) if (move := action()) else ""

    def act() -> None:
        if move := action():
            attempt.move(move)

    directions = [
        Command(
            f"move_{move}",
            translate(move.word),
            partial(attempt.move, move),
            [move.name.title()],
            playing,
        )
        for move in Direction
    ]
    return [
        *directions,
        Command(
            "act", action_name, act, ["Space", "X"], playing, "act", visible=lambda: bool(action())
        ),
    ]
