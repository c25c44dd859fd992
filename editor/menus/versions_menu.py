"""The Versions menu: going through a level's history, keeping a variant, and comparing."""

from dataclasses import replace
from functools import partial

from editor.base.i18n import tr
from editor.dialogs.compare_levels import CompareLevelsDialog
from editor.menus.shell import Shell
from editor.model import edits
from editor.model.modes import Page
from editor.model.new_levels import unused_name
from editor.widgets.actions import Command, Menu
from editor.widgets.prompts import run_dialog
from editor.workspace.versions import Version
from editor.workspace.workspace import Workspace
from levels.model.chapters import row_after_spares


def versions_menu(workspace: Workspace, shell: Shell) -> Menu:
    document, versions, can_edit = workspace.document, workspace.versions, workspace.can_edit_level

    def neighbour(step: int) -> Version | None:
        history, displayed = versions.of(document.level), versions.displayed
        index = history.index(displayed) + step if displayed else -1
        return history[index] if 0 <= index < len(history) else None

    def show(version: Version | None) -> None:
        workspace.modes.show_page(Page.BOARD)
        versions.show(version)

    def step_command(key: str, text: str, shortcut: str, step: int) -> Command:
        return Command(key, text, lambda: show(neighbour(step)), [shortcut], can_edit)

    def is_showing() -> bool:
        return document.shown_version is not None

    return Menu(
        tr("Versions and Variants"),
        [
            step_command("earlier_version", tr("Earlier Version"), "Ctrl+[", -1),
            step_command("later_version", tr("Later Version"), "Ctrl+]", 1),
            Command(
                "longest_version",
                tr("Longest Version"),
                lambda: show(versions.longest),
                enabled=lambda: can_edit() and versions.longest is not None,
            ),
            Command(
                "restore_version",
                tr("Restore"),
                partial(_restore, workspace),
                ["Ctrl+Shift+Return"],
                is_showing,
            ),
            None,
            Command(
                "keep_variant",
                tr("Keep as Variant"),
                partial(_keep_as_variant, workspace, shell),
                ["Ctrl+Shift+D"],
                workspace.has_selected_levels,
            ),
            Command(
                "compare_levels",
                tr("Compare…"),
                partial(_compare, workspace, shell),
                ["Ctrl+Shift+B"],
                can_edit,
            ),
        ],
        unlisted=[
            Command(
                "leave_version",
                tr("Back to the Present Board"),
                partial(document.show_version, None),
                enabled=is_showing,
                icon="close",
            )
        ],
    )


def _restore(workspace: Workspace) -> None:
    if (version := workspace.versions.displayed) and (level := workspace.document.level):
        text = tr("Restore Version {n}", n=version.number)
        edits.change_levels(workspace.document, text, version.applied_to, [level])


def _keep_as_variant(workspace: Workspace, shell: Shell) -> None:
    """Add a spare copy of what is on the board under the current level, which stays selected."""
    document = workspace.document
    shown = document.shown_version
    document.finish_editing()
    if level := document.level:
        original = replace(shown, expect=None) if shown else level  # Expect is of another board
        name = unused_name(tr("{name} variant", name=level.name), document.levels)
        variant = replace(original.duplicate(), name=name, spare=True, chapter="")
        edits.add_levels(document, tr("Keep as Variant"), [variant], document.row + 1, select=False)
        shell.notices.show_toast(tr("Kept as the spare level “{name}”.", name=name))


def _compare(workspace: Workspace, shell: Shell) -> None:
    """Open the comparison on the likeliest pair. Any other can be chosen there."""
    document, versions = workspace.document, workspace.versions
    shown = versions.displayed if document.shown_version else None
    if not shown:
        document.finish_editing()
    present = versions.present(document.level)
    neighbours = document.levels[document.row + 1 : document.row + 2] or document.levels[-2:]
    spares = document.levels[document.row + 1 : row_after_spares(document.levels, document.row)]
    variants = [each for each in spares if document.level and each.board != document.level.board]
    candidates = (
        shown,
        *map(versions.present, [*document.selection, *variants]),
        *reversed(versions.of(document.level)),
        *map(versions.present, neighbours),
    )
    other = next((each for each in candidates if each and each is not present), present)
    run_dialog(CompareLevelsDialog(workspace, (other, present), shell.prompts.parent))
