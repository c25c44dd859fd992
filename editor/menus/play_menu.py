"""The Play menu."""

from functools import partial

from editor.base.i18n import say, tr
from editor.menus.shell import Shell
from editor.menus.solve_menu import compare
from editor.model import edits
from editor.model.modes import Mode
from editor.widgets.actions import Command, Menu
from editor.workspace.workspace import Workspace
from solvers.base.board import Direction
from solvers.base.messages import Message
from solvers.base.results import Status

_UNWINNABLE = (Status.INVALID, Status.UNSOLVABLE, Status.OVER_LIMIT)


def play_menu(workspace: Workspace, shell: Shell) -> Menu:
    document, modes, attempt = workspace.document, workspace.modes, workspace.attempt

    def switch(mode: Mode) -> None:
        modes.switch(mode)
        shell.canvas.setFocus()

    def toggle() -> None:
        switch(Mode.EDIT if modes.playing else Mode.PLAY)

    def host() -> bool:
        return not modes.guest

    def playing() -> bool:
        return modes.playing

    def has_moved() -> bool:
        return modes.playing and bool(attempt.moves)

    def can_go_on() -> bool:
        answer = workspace.live.answer
        impossible = modes.playing and answer is not None and answer.result.status in _UNWINNABLE
        return (attempt.won or impossible) and document.row + 1 < len(document.levels)

    def keep_intended() -> None:
        edits.change_level(document, tr("Change Intended Solution"), intended=attempt.moves)
        shell.notices.tell(tr("Kept as the intended solution. It is checked after each edit."))

    def is_new_win() -> bool:
        return (
            host()
            and attempt.won
            and bool(document.level and document.level.intended != attempt.moves)
        )

    def review(*, against_answer: bool) -> None:
        moves = attempt.moves
        switch(Mode.EDIT)
        workspace.stage.choose_run(moves, Message("your run"))
        if against_answer:
            compare(workspace, shell, moves)

    def can_review() -> bool:
        return host() and has_moved()

    return Menu(
        tr("&Play"),
        [
            Command("toggle_play", tr("Switch Between Edit and Play"), toggle, ["P"], host),
            None,
            Command(
                "take_back",
                tr("Take Back"),
                attempt.undo,
                ["Z", "Ctrl+Z", "Backspace"],
                playing,
                "undo",
            ),
            Command("restart", tr("Restart"), attempt.restart, ["R"], playing, "restart"),
            Command(
                "hint",
                tr("Hint"),
                attempt.show_hint,
                ["H"],
                lambda: playing() and not attempt.over,
                "insight",
            ),
            Command(
                "play_on",
                tr("Next Level"),
                lambda: document.go_to(document.row + 1),
                ["Return", "Enter"],
                icon="forward",
                visible=can_go_on,
            ),
            None,
            Command(
                "keep_intended",
                tr("Keep as the Intended Solution"),
                keep_intended,
                ["K"],
                visible=is_new_win,
            ),
            Command(
                "review_run",
                tr("Replay My Run"),
                partial(review, against_answer=False),
                visible=can_review,
            ),
            Command(
                "compare_run",
                tr("Compare My Run…"),
                partial(review, against_answer=True),
                visible=can_review,
            ),
        ],
        unlisted=[
            Command(
                "edit_mode",
                tr("Edit"),
                partial(switch, Mode.EDIT),
                checked=workspace.editing,
                visible=host,
                tip=tr("Edit the level (P)"),
            ),
            Command(
                "play_mode",
                tr("Play"),
                partial(switch, Mode.PLAY),
                checked=playing,
                visible=host,
                tip=tr("Play the level yourself (P)"),
            ),
            *(
                Command(
                    f"move_{move}",
                    say(move.word),
                    partial(attempt.move, move),
                    [move.name.title()],
                    playing,
                )
                for move in Direction
            ),
        ],
    )
