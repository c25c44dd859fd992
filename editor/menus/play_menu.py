"""The Play menu."""

from functools import partial

from PySide6.QtWidgets import QAbstractSpinBox, QApplication, QLineEdit, QPlainTextEdit

from editor.base.i18n import tr
from editor.dialogs.send_results import SendResultsDialog
from editor.dialogs.summary import SummaryDialog
from editor.dialogs.testers import TestersDialog
from editor.menus.shell import Shell
from editor.menus.study_menu import open_compare_dialog
from editor.model import edits
from editor.model.modes import Mode
from editor.panels.move_commands import move_commands
from editor.widgets.actions import Command, Menu
from editor.widgets.prompts import run_dialog
from editor.workspace.play_all import PlayAll, player_place
from editor.workspace.play_tests import pack_title
from editor.workspace.scores import score_of
from editor.workspace.workspace import Workspace
from solvers.base.messages import Message


def play_menu(workspace: Workspace, shell: Shell) -> Menu:
    document, modes, attempt = workspace.document, workspace.modes, workspace.attempt

    def switch(mode: Mode) -> None:
        head_start = _replayed_moves(workspace) if modes.editing else ""
        modes.switch(mode)
        if head_start and modes.playing:
            attempt.start_from(head_start)
        if modes.playing and document.level and document.level.spare:
            shell.notices.show_toast(tr("You are trying a spare. Players do not get it."))
        shell.canvas.setFocus()

    def toggle() -> None:
        switch(Mode.EDIT if modes.playing else Mode.PLAY)

    def show_testers() -> None:
        folder, parent = shell.files.folder, shell.prompts.parent
        run_dialog(TestersDialog(workspace.play_tests, shell.tasks, folder, parent))

    def is_not_guest() -> bool:
        return not modes.guest

    def playing() -> bool:
        return modes.playing

    def has_moved() -> bool:
        return modes.playing and bool(attempt.moves)

    def can_advance() -> bool:
        level = document.level if modes.playing else None
        return level is not None and (attempt.won or not score_of(workspace, level).can_be_won)

    def next_row() -> int | None:
        return document.adjacent_visible_row(document.row, 1, spares=False)

    def is_last() -> bool:
        return next_row() is None

    def advance() -> None:
        if (row := next_row()) is None:
            _show_summary(workspace, shell)
        else:
            document.go_to(row)

    def toggle_hopeless_warning() -> None:
        workspace.settings.tell_hopeless = not workspace.settings.tell_hopeless

    def keep_intended() -> None:
        edits.change_level(document, tr("Change Intended Solution"), intended=attempt.moves)
        shell.notices.show_toast(
            tr("Kept as the intended solution. It is checked after each edit.")
        )

    def is_new_win() -> bool:
        return (
            is_not_guest()
            and attempt.won
            and bool(document.level and document.level.intended != attempt.moves)
        )

    def review(*, with_comparison: bool) -> None:
        moves = attempt.moves
        switch(Mode.EDIT)
        workspace.overlay.choose_run(moves, Message("your run"))
        if with_comparison:
            open_compare_dialog(workspace, shell, moves)

    def can_review() -> bool:
        return is_not_guest() and has_moved()

    play_all = PlayAll(workspace, shell.canvas, _is_user_busy)

    def toggle_play_all() -> None:
        shell.canvas.setFocus()
        play_all.toggle()

    def show_level_name() -> None:
        level = document.level if play_all.running else None
        parts = (player_place(document), level.name) if level else ()
        if not workspace.toolbox.dragging:  # or the board would shift under the brush
            shell.canvas.show_caption(" · ".join(filter(None, parts)))

    play_all.changed.connect(show_level_name)
    workspace.toolbox.changed.connect(show_level_name)

    return Menu(
        tr("&Play"),
        [
            Command("toggle_play", tr("Switch Between Edit and Play"), toggle, ["P"], is_not_guest),
            Command(
                "play_all",
                tr("Play All Solutions"),
                toggle_play_all,
                ["Shift+Space"],
                workspace.can_edit_level,
                checked=lambda: play_all.running,
            ),
            None,
            Command(
                "take_back",
                tr("Take Back"),
                attempt.undo,
                ["Z", "Ctrl+Z", "Backspace"],
                playing,
                "undo",
            ),
            Command(
                "redo_move",
                tr("Redo"),
                attempt.redo,
                ["Y", "Shift+Z", "Ctrl+Y", "Ctrl+Shift+Z"],
                playing,
                "redo",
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
                lambda: tr("See the Summary") if is_last() else tr("Next Level"),
                advance,
                ["Return", "Enter"],
                visible=can_advance,
            ),
            None,
            Command(
                "tell_hopeless",
                tr("Tell Me When I Cannot Win"),
                toggle_hopeless_warning,
                ["T"],
                playing,
                checked=lambda: workspace.settings.tell_hopeless,
            ),
            Command(
                "summary",
                tr("Summary…"),
                partial(_show_summary, workspace, shell),
                ["S"],
                lambda: playing() and bool(document.levels),
            ),
            Command(
                "send_results",
                tr("Send My Results…"),
                partial(_send_results, workspace, shell),
                visible=lambda: modes.guest and document.level is not None,
            ),
            Command(
                "play_test_results",
                tr("Play-Test Results…"),
                show_testers,
                visible=workspace.editing,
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
                partial(review, with_comparison=False),
                visible=can_review,
            ),
            Command(
                "compare_run",
                tr("Compare My Run…"),
                partial(review, with_comparison=True),
                visible=can_review,
            ),
        ],
        unlisted=[
            Command("stop_play_all", "", play_all.stop, ["Esc"], lambda: play_all.running),
            Command(
                "edit_mode",
                tr("Edit"),
                partial(switch, Mode.EDIT),
                checked=workspace.editing,
                visible=is_not_guest,
                tip=tr("Edit the level (P)"),
            ),
            Command(
                "play_mode",
                tr("Play"),
                partial(switch, Mode.PLAY),
                checked=playing,
                visible=is_not_guest,
                tip=tr("Play the level yourself (P)"),
            ),
            *move_commands(workspace, playing),
        ],
    )


def _is_user_busy() -> bool:
    """Whether a dialog is open or a field is being typed in, so that the level must stay."""
    is_typing = isinstance(
        QApplication.focusWidget(), QLineEdit | QPlainTextEdit | QAbstractSpinBox
    )
    return is_typing or QApplication.activeModalWidget() is not None


def _replayed_moves(workspace: Workspace) -> str:
    """The moves replayed so far, which Play continues from. Empty at the end of the replay."""
    replay, level = workspace.replay, workspace.document.level
    if not (level and replay.layout and replay.layout.trace.board == level.board):
        return ""
    return replay.moves_made if len(replay.moves_made) < replay.length else ""


def _send_results(workspace: Workspace, shell: Shell) -> None:
    document, title = workspace.document, pack_title(workspace.document)
    if workspace.guest_log and document.level:
        results = workspace.guest_log.results(title, document.levels, document.level)
        run_dialog(SendResultsDialog(results, title, shell.files.folder, shell.prompts.parent))


def _show_summary(workspace: Workspace, shell: Shell) -> None:
    dialog = SummaryDialog(workspace, shell.prompts.parent)
    dialog.send_requested.connect(partial(_send_results, workspace, shell))
    if run_dialog(dialog):
        workspace.document.go_to(dialog.selected_row)
        workspace.attempt.restart()
