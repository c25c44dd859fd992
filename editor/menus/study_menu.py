"""The Study menu: what students and teachers use to test a program and to see a search."""

from functools import partial

from editor.base.i18n import tr, translate
from editor.dialogs.compare import CompareDialog
from editor.dialogs.program_form import ProgramFormState, default_problem_for
from editor.dialogs.stress import StressDialog
from editor.dialogs.table import TableDialog
from editor.dialogs.watch_search import WatchSearchDialog
from editor.menus.judge_files_export import export_judge_files
from editor.menus.shell import Shell
from editor.widgets.actions import Command, Menu
from editor.widgets.prompts import run_dialog
from editor.workspace.live_solver import solve_key
from editor.workspace.workspace import Workspace
from levels import Level, Pack
from levels.formats.table import text_format_for
from solvers.base.messages import Message
from solvers.teaching import tutor


def study_menu(workspace: Workspace, shell: Shell) -> Menu:
    playable = workspace.is_editing_playable_level

    def has_run() -> bool:
        return workspace.editing() and workspace.replay.layout is not None

    def has_judge_problem() -> bool:
        level = workspace.document.level
        return bool(workspace.editing() and level and default_problem_for(level.kind))

    def copy_as_text_title() -> str:
        level = workspace.document.level
        return translate(text_format_for(level.kind if level else None).copy_title)

    return Menu(
        tr("S&tudy"),
        [
            Command(
                "stress",
                tr("Test My Program…"),
                partial(_test_program, workspace, shell, ProgramFormState()),
                ["Ctrl+Shift+T"],
                workspace.editing,
            ),
            Command(
                "watch_search",
                tr("Watch the Search…"),
                partial(_watch_search, workspace, shell),
                ["F7"],
                playable,
            ),
            Command(
                "compare",
                tr("Compare My Run…"),
                partial(open_compare_dialog, workspace, shell),
                ["Ctrl+Shift+M"],
                playable,
            ),
            Command(
                "table",
                tr("Table of Moves…"),
                partial(_show_table, workspace, shell),
                ["Ctrl+T"],
                has_run,
            ),
            None,
            Command(
                "copy_judge",
                copy_as_text_title,
                shell.clipboard.copy_as_text,
                ["Ctrl+Shift+C"],
                workspace.can_edit_level,
            ),
            Command(
                "judge_files",
                tr("Export Test Files (1.in, 1.out)…"),
                partial(export_judge_files, workspace, shell),
                enabled=has_judge_problem,
            ),
        ],
    )


def _watch_search(workspace: Workspace, shell: Shell) -> None:
    workspace.document.finish_editing()
    if level := workspace.document.level:
        run_dialog(WatchSearchDialog(workspace, level, shell.files.folder, shell.prompts.parent))


def open_compare_dialog(workspace: Workspace, shell: Shell, moves: str = "") -> None:
    """Open Compare My Run with `moves` filled in. If it is accepted, show that run on the board."""
    workspace.document.finish_editing()
    if level := workspace.document.level:
        dialog = CompareDialog(
            level, moves, workspace.settings, workspace.jobs, shell.prompts.parent
        )
        if run_dialog(dialog) and solve_key(level) == solve_key(workspace.document.level):
            workspace.overlay.choose_run(dialog.moves, Message("your run"))


def _test_program(workspace: Workspace, shell: Shell, form_state: ProgramFormState) -> None:
    workspace.document.finish_editing()
    level = workspace.document.level
    if level and not (form_state.text or form_state.file):
        form_state.problem = default_problem_for(level.kind) or form_state.problem

    def open_in_new_pack(counterexample: Level) -> None:
        if shell.files.may_close():
            shell.files.set_pack(Pack((counterexample,)))

    dialog = StressDialog(workspace, form_state, shell.files.folder, shell.prompts.parent)
    dialog.new_pack_requested.connect(open_in_new_pack)
    run_dialog(dialog)


def _show_table(workspace: Workspace, shell: Shell) -> None:
    def show(table: tutor.RunTable) -> None:
        run_dialog(TableDialog(table, workspace.settings.first_number, shell.prompts.parent))

    if layout := workspace.replay.layout:
        shell.tasks.run(tr("Making the table…"), lambda _: tutor.table(layout.trace), show)
