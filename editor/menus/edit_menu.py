"""The Edit menu. It acts on cells, or on levels in the overview and in their list."""

from PySide6.QtGui import QKeySequence

from editor.base.i18n import tr
from editor.menus.shell import Shell
from editor.model import edits
from editor.model.modes import Page
from editor.tools.catalogue import SELECT
from editor.widgets.actions import Command, Menu
from editor.workspace.workspace import Workspace
from solvers.puzzle.reshape import Region

Standard = QKeySequence.StandardKey


def edit_menu(workspace: Workspace, shell: Shell) -> Menu:
    document, history, clipboard = workspace.document, workspace.document.history, shell.clipboard

    def acts_on_levels() -> bool:
        return shell.level_list.hasFocus() or workspace.modes.page is not Page.BOARD

    def acts_on_cells() -> bool:
        return workspace.selection.region is not None and not acts_on_levels()

    def copy() -> None:
        if acts_on_cells():
            clipboard.copy_cells()
        else:
            clipboard.copy_levels()

    def delete(undo_name: str) -> None:
        if document.shown_version and not acts_on_levels():
            return  # the cursor and the selection belong to the present board, which is not shown
        document.finish_editing()
        region, cursor = workspace.selection.region, workspace.toolbox.cursor
        if acts_on_levels():
            edits.delete_selected(document)
        elif region:
            workspace.selection.erase(undo_name, region)
        elif (
            document.level and document.level.has_kind and cursor and cursor in document.level.board
        ):
            workspace.selection.erase(tr("Erase"), Region.spanning(cursor, cursor))

    def cut() -> None:
        if acts_on_cells():
            clipboard.copy_cells()
            delete(tr("Cut"))
        elif acts_on_levels():
            shell.level_list.levels.select_spares()  # Cut and Paste move a level, as a drag does
            if clipboard.copy_levels():
                edits.delete_selected(document)

    def paste() -> None:
        if workspace.modes.page is not Page.BOARD:
            clipboard.paste_levels()
        elif pasted := clipboard.paste():
            workspace.replay.seek(0)
            shell.canvas.reveal(pasted.corner)
            shell.canvas.setFocus()

    def select_all() -> None:
        if acts_on_levels():
            shell.level_list.selectAll()
        elif document.level and document.level.has_kind:
            workspace.toolbox.choose_tool(SELECT)
            workspace.selection.select(Region.of(document.level.board))

    def copy_moves() -> None:
        if layout := workspace.replay.layout:
            clipboard.copy_moves(layout.trace)

    def undo_text() -> str:
        return tr("Undo {change}", change=history.undoText()).strip()

    def redo_text() -> str:
        return tr("Redo {change}", change=history.redoText()).strip()

    def can_undo() -> bool:
        return workspace.editing() and (history.canUndo() or workspace.toolbox.dragging)

    def can_redo() -> bool:
        return workspace.editing() and history.canRedo()

    can_edit = workspace.can_edit_level
    return Menu(
        tr("&Edit"),
        [
            Command("undo", undo_text, document.undo, [Standard.Undo], can_undo, "undo"),
            Command("redo", redo_text, document.redo, [Standard.Redo, "Ctrl+Y"], can_redo, "redo"),
            None,
            Command("cut", tr("Cut"), cut, [Standard.Cut], can_edit),
            Command("copy", tr("Copy"), copy, [Standard.Copy], can_edit),
            Command("paste", tr("Paste"), paste, [Standard.Paste], workspace.editing),
            Command(
                "delete", tr("Delete"), lambda: delete(tr("Delete")), ["Del", "Backspace"], can_edit
            ),
            Command("select_all", tr("Select All"), select_all, [Standard.SelectAll], can_edit),
            None,
            Command(
                "paste_levels",
                tr("Paste as New Level"),
                clipboard.paste_levels,
                ["Ctrl+Shift+V"],
                workspace.editing,
            ),
            Command(
                "copy_moves",
                tr("Copy Solution"),
                copy_moves,
                ["Ctrl+Shift+L"],
                lambda: can_edit() and workspace.replay.length > 0,
            ),
            Command(
                "copy_levels",
                tr("Copy Levels"),
                clipboard.copy_levels,
                enabled=workspace.has_selected_levels,
            ),
        ],
    )
