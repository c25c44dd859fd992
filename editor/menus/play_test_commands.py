"""The commands with which a guest sends results, and a designer manages them."""

from editor.base.i18n import tr
from editor.dialogs.send_results import SendResultsDialog
from editor.dialogs.testers import TestersDialog
from editor.menus.shell import Shell
from editor.widgets.actions import Command
from editor.widgets.prompts import run_dialog
from editor.workspace.play_tests import pack_title
from editor.workspace.workspace import Workspace


def send_results(workspace: Workspace, shell: Shell) -> None:
    document, title = workspace.document, pack_title(workspace.document)
    if workspace.guest_log and document.level:
        results = workspace.guest_log.results(title, document.levels, document.level)
        run_dialog(SendResultsDialog(results, title, shell.files.folder, shell.prompts.parent))


def play_test_commands(workspace: Workspace, shell: Shell) -> list[Command]:
    def manage() -> None:
        folder, parent = shell.files.folder, shell.prompts.parent
        run_dialog(TestersDialog(workspace.play_tests, shell.tasks, folder, parent))

    return [
        Command(
            "send_results",
            tr("Send My Results…"),
            lambda: send_results(workspace, shell),
            visible=lambda: workspace.modes.guest and workspace.document.level is not None,
        ),
        Command("play_test_results", tr("Play-Test Results…"), manage, visible=workspace.editing),
    ]
