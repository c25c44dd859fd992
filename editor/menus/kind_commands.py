"""The File menu's commands for a designer's own kinds: New Puzzle Type and Edit Puzzle Type."""

from functools import partial
from pathlib import Path

from editor.base.i18n import tr
from editor.dialogs.new_kind import NewKindDialog
from editor.menus.shell import Shell
from editor.model.modes import Page
from editor.model.new_levels import unused_names
from editor.storage.starter import write_starter
from editor.widgets.actions import Command
from editor.widgets.prompts import error_sentence, run_dialog
from editor.widgets.text_editor import open_in_editor
from editor.workspace.workspace import Workspace
from levels import Level, Pack
from solvers.base.board import Board
from solvers.base.messages import InputError
from solvers.kinds import KINDS

_LOAD_TIMEOUT_SECONDS = 10
_FIRST_BOARD = Board(["#######", "#P.~~.#", "#.#~O*#", "#~~~..#", "#*O~#.#", "#..~~*#", "#######"])
"""The first level of a new kind's pack, in the tiles of the starter game."""


def kind_commands(workspace: Workspace, shell: Shell) -> list[Command]:
    def kind_file() -> Path | None:
        level = workspace.document.level
        return shell.kind_files.file_of(level.kind) if level and workspace.editing() else None

    def edit_kind() -> None:
        if file := kind_file():
            open_in_editor(file, shell.notices)

    return [
        Command(
            "new_kind",
            tr("New Puzzle Type…"),
            partial(_new_kind, workspace, shell),
            enabled=workspace.editing,
        ),
        Command("edit_kind", tr("Edit Puzzle Type"), edit_kind, visible=lambda: bool(kind_file())),
    ]


def _new_kind(workspace: Workspace, shell: Shell) -> None:
    """Ask for a title, write the starter game, start a pack for it and open its file to edit."""
    kind_files = shell.kind_files
    workspace.document.finish_editing()
    dialog = NewKindDialog(kind_files.folder, shell.prompts.parent)
    if not (run_dialog(dialog) and shell.files.may_close()):
        return
    try:
        file = write_starter(dialog.title.text(), kind_files.folder)
    except InputError as error:
        shell.prompts.warn(error_sentence(error))
        return
    kind_files.wait_until_loaded(_LOAD_TIMEOUT_SECONDS)
    if file.stem in KINDS:
        level = Level(next(unused_names(())), file.stem, _FIRST_BOARD)
        shell.files.set_pack(Pack((level,), title=dialog.title.text().strip()))
    workspace.modes.show_page(Page.BOARD)
    shell.canvas.setFocus()
    open_in_editor(file, shell.notices)
