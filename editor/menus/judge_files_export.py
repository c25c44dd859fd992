"""The command that exports a pack as a judge's test files."""

from functools import partial
from pathlib import Path

from editor.base.i18n import tr, translate
from editor.dialogs.program_form import default_problem_for
from editor.menus.export_commands import ask_for_folder, describe_levels, list_names
from editor.menus.shell import Shell
from editor.workspace.workspace import Workspace
from levels.api import judge_files
from solvers.kinds import judge_problems


def export_judge_files(workspace: Workspace, shell: Shell) -> None:
    """Ask for the problem and the folder, and write `1.in`, `1.out` and so on."""
    workspace.document.finish_editing()
    pack, level = workspace.document.pack, workspace.document.level
    if not (level and (problem := _ask_for_problem(shell, level.kind))):
        return
    if refused := judge_files.refused_levels(pack, problem):
        shell.prompts.warn(
            tr("Nothing was exported, since the judge would not accept these levels:"),
            describe_levels(refused),
            tr("Change them, or make them spares, which are left out."),
        )
    elif folder := ask_for_folder(shell, tr("Export Test Files")):
        work = partial(judge_files.make_judge_files, pack, problem)
        shell.tasks.run(tr("Exporting…"), work, partial(_write, shell, folder))


def _ask_for_problem(shell: Shell, kind: str) -> str | None:
    numbers = list(judge_problems())
    titles = [
        f"{number} · {translate(problem.title or puzzle.title)}"
        for number, (puzzle, problem) in judge_problems().items()
    ]
    question = tr("Each level becomes a pair of files, such as 1.in and 1.out, for this problem:")
    default = numbers.index(default_problem_for(kind) or numbers[0])
    chosen = shell.prompts.choose_from_list(tr("Export Test Files"), question, titles, default)
    return None if chosen is None else numbers[chosen]


def _write(shell: Shell, folder: Path, files: dict[str, bytes]) -> None:
    replaced, left_over = judge_files.files_already_in(folder, files)
    question = tr("The folder already has {names}. Replace them?", names=list_names(replaced))
    if replaced and shell.prompts.choose(question, tr("Replace")) is None:
        return
    old = tr("It also has {names}, which are not from this pack.", names=list_names(left_over))
    shell.tasks.run(
        tr("Exporting…"),
        lambda _: judge_files.write_judge_files(folder, files),
        lambda _: shell.notices.report_exported(folder, old if left_over else ""),
    )
