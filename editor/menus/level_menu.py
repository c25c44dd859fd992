"""The Level menu: commands that add, delete, reorder and go through the levels of the pack."""

import math
from collections.abc import Callable
from dataclasses import replace
from functools import partial

from editor.base.i18n import tr
from editor.dialogs.generate import GenerateDialog
from editor.dialogs.limit import LimitDialog
from editor.dialogs.new_level import NewLevelDialog
from editor.menus.chapter_menu import chapter_menu
from editor.menus.shell import Shell
from editor.menus.versions_menu import versions_menu
from editor.model import edits
from editor.model.modes import Page
from editor.model.new_levels import copies_of
from editor.widgets.actions import Command, Menu
from editor.widgets.prompts import run_dialog
from editor.workspace.pack_metrics import compute_metrics
from editor.workspace.workspace import Workspace
from levels import Level
from levels.model.chapters import Place, next_place, row_after_spares, with_spares
from levels.model.checking import expect_value_of
from solvers.puzzle.metrics import LevelMetrics


def level_menu(workspace: Workspace, shell: Shell) -> Menu:
    document = workspace.document
    can_edit = workspace.has_selected_levels

    def neighbour(step: int) -> int | None:
        return document.adjacent_visible_row(document.row, step, spares=workspace.editing())

    def has_neighbour(step: int) -> bool:
        return neighbour(step) is not None

    def go_to_neighbour(step: int) -> None:
        if (row := neighbour(step)) is not None:
            document.go_to(row)

    def if_solved(command: Callable[[Workspace], None]) -> None:
        """Run a command that needs every level's answer, or say why it must wait."""
        if n := workspace.pack_solver.pending:
            wait = tr("{n:,} {n:level is|levels are} not solved yet. Try again in a moment.", n=n)
            shell.notices.show_toast(wait)
        else:
            command(workspace)

    order_commands = [
        Command(
            "move_up",
            tr("Move Up"),
            partial(_move_selected, workspace, up=True),
            ["Ctrl+PgUp"],
            can_edit,
        ),
        Command(
            "move_down",
            tr("Move Down"),
            partial(_move_selected, workspace, up=False),
            ["Ctrl+PgDown"],
            can_edit,
        ),
        None,
        Command("sort", tr("Sort by Length"), partial(if_solved, _sort_by_length), (), can_edit),
        Command(
            "sort_by_difficulty",
            tr("Sort by Estimated Difficulty"),
            partial(_sort_by_difficulty, workspace, shell),
            enabled=can_edit,
        ),
    ]
    return Menu(
        tr("&Level"),
        [
            Command(
                "new_level",
                tr("New Level…"),
                partial(_new_level, workspace, shell),
                ["Ctrl+Shift+N"],
                workspace.editing,
                "add",
            ),
            Command(
                "generate",
                tr("Generate…"),
                partial(_generate, workspace, shell),
                ["Ctrl+G"],
                workspace.editing,
            ),
            Command(
                "import",
                tr("Add Levels from a File…"),
                partial(_add_from_file, shell),
                enabled=workspace.editing,
            ),
            None,
            Command(
                "duplicate_levels",
                tr("Duplicate"),
                partial(_duplicate, workspace),
                ["Ctrl+D"],
                can_edit,
                "duplicate",
            ),
            versions_menu(workspace, shell),
            Command("rename", tr("Rename"), shell.level_list.rename, ["F2"], can_edit),
            Command(
                "delete_levels",
                tr("Delete Level"),
                partial(edits.delete_selected, document),
                ["Ctrl+Del"],
                can_edit,
                "delete",
            ),
            None,
            Command(
                "previous_level",
                tr("Previous Level"),
                partial(go_to_neighbour, -1),
                ["PgUp"],
                partial(has_neighbour, -1),
            ),
            Command(
                "next_level",
                tr("Next Level"),
                partial(go_to_neighbour, 1),
                ["PgDown"],
                partial(has_neighbour, 1),
            ),
            Menu(tr("Order"), order_commands),
            chapter_menu(workspace, shell),
            Command(
                "spare",
                tr("Spare (Not Played)"),
                partial(_toggle_spare, workspace),
                ["Shift+S"],
                can_edit,
                checked=lambda: bool(document.level and document.level.spare),
            ),
            None,
            Command(
                "set_limit",
                tr("Set Move or Time Limit…"),
                partial(_set_limit, workspace, shell),
                enabled=can_edit,
            ),
            Command(
                "expect_answers",
                tr("Lock All Lengths"),
                partial(if_solved, _expect_answers),
                enabled=can_edit,
            ),
        ],
    )


def _new_level(workspace: Workspace, shell: Shell) -> None:
    workspace.document.finish_editing()
    dialog = NewLevelDialog(workspace.document.levels, workspace.document.row, shell.prompts.parent)
    if run_dialog(dialog):
        edits.add_levels(workspace.document, tr("Add Level"), [dialog.level()])
        workspace.modes.show_page(Page.BOARD)
        shell.canvas.setFocus()


def _generate(workspace: Workspace, shell: Shell) -> None:
    workspace.document.finish_editing()
    dialog = GenerateDialog(workspace, shell.prompts.parent)
    if run_dialog(dialog):
        edits.add_levels(workspace.document, tr("Add Generated Levels"), dialog.levels_to_add())


def _add_from_file(shell: Shell) -> None:
    if path := shell.prompts.file_to_open(tr("Add Levels"), shell.files.folder):
        shell.files.add_levels_from(*shell.results.take_files([path]))


def _duplicate(workspace: Workspace) -> None:
    document = workspace.document
    document.finish_editing()
    originals = document.selection
    after = row_after_spares(document.levels, document.row_of(originals[-1].id) or 0)
    edits.add_levels(document, tr("Duplicate"), copies_of(originals, document.levels), after)


def _toggle_spare(workspace: Workspace) -> None:
    """Make the selected levels spares, or ordinary levels if the current one is a spare."""
    document = workspace.document
    change = partial(replace, spare=not (document.level and document.level.spare))
    edits.change_levels(document, tr("Change Spare"), change, document.selection)


def _move_selected(workspace: Workspace, *, up: bool) -> None:
    """Move the selected levels a step, towards the nearest level that the filter shows."""
    document, selection = workspace.document, workspace.document.selection
    ids = with_spares(document.levels, {level.id for level in selection})
    row = (min if up else max)(document.row_of(each) or 0 for each in ids)
    step, spares = -1 if up else 1, all(level.spare for level in selection)
    neighbour = document.adjacent_visible_row(row, step, spares=spares)
    if neighbour is None:  # only spares are left to pass
        neighbour = document.adjacent_visible_row(row, step)
    if neighbour is None:  # they only close ranks
        place = Place(row, opens=True)
    else:
        place = next_place(document.levels, ids, row, neighbour)
    edits.move_selected(document, place)


def _sort_by_length(workspace: Workspace) -> None:
    """Sort each chapter by the length of its solutions. Levels that have none come last."""

    def length(level: Level) -> tuple[float]:
        result = workspace.pack_solver.result(level)
        return (math.inf if result is None or result.length is None else result.length,)

    edits.sort_levels(workspace.document, tr("Sort by Length"), length)


def _sort_by_difficulty(workspace: Workspace, shell: Shell) -> None:
    """Compute any missing metrics in the background, and then sort the pack by difficulty.

    Levels with no estimate come last, in the order that they had.
    """
    workspace.document.finish_editing()
    metrics, title = workspace.metrics, tr("Estimating difficulty…")

    def difficulty(level: Level) -> tuple[float]:
        known = metrics.of(level)
        return (math.inf if known is None or known.difficulty is None else known.difficulty,)

    def on_computed(computed: list[LevelMetrics]) -> None:
        metrics.store(missing, computed)
        if workspace.editing():
            _sort_by_difficulty(workspace, shell)  # levels may have changed meanwhile

    missing = [level for level in workspace.document.visible_levels if not metrics.of(level)]
    if not missing:
        edits.sort_levels(workspace.document, tr("Sort by Estimated Difficulty"), difficulty)
    elif not shell.tasks.is_running(title):
        shell.tasks.run(title, partial(compute_metrics, missing), on_computed)


def _set_limit(workspace: Workspace, shell: Shell) -> None:
    document = workspace.document
    dialog = LimitDialog(document, shell.prompts.parent)
    if run_dialog(dialog):
        change = partial(replace, move_limit=dialog.limit.value() or None)
        edits.change_levels(document, tr("Change Limit"), change, dialog.levels())


def _expect_answers(workspace: Workspace) -> None:
    """Make the current answer the expected one, for all levels or for several selected ones."""

    def with_expectation(level: Level) -> Level:
        result = workspace.pack_solver.result(level)
        answer = expect_value_of(result) if result else None
        return level if answer is None else replace(level, expect=answer)

    document = workspace.document
    levels = document.selection if len(document.selection) > 1 else document.visible_levels
    edits.change_levels(document, tr("Change Expected Answer"), with_expectation, levels)
