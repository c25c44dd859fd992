"""The Edit menu. Cut, Copy and Delete mean cells, or levels if their list has the focus."""

from PySide6.QtGui import QKeySequence

from editor.base.i18n import tr
from editor.menus.shell import Workbench
from editor.model import edits
from editor.tools.catalogue import SELECT
from editor.widgets.actions import Command, Menu
from solvers.puzzle.reshape import Region

Standard = QKeySequence.StandardKey


def edit_menu(bench: Workbench) -> Menu:
    document, history, clipboard = bench.document, bench.document.history, bench.clipboard

    def means_cells() -> bool:
        return bench.selection.region is not None and not bench.level_list.hasFocus()

    def copy() -> None:
        (clipboard.copy_cells if means_cells() else clipboard.copy_levels)()

    def delete(text: str) -> None:
        document.settle()
        region, cursor = bench.selection.region, bench.toolbox.cursor
        if bench.level_list.hasFocus():
            edits.delete_selected(document)
        elif region:
            bench.selection.erase(text, region)
        elif document.level and cursor and cursor in document.level.board:
            bench.selection.erase(tr("Erase"), Region.spanning(cursor, cursor))

    def cut() -> None:
        if means_cells() or bench.level_list.hasFocus():
            copy()
            delete(tr("Cut"))

    def select_all() -> None:
        if bench.level_list.hasFocus():
            bench.level_list.selectAll()
        elif document.level:
            bench.toolbox.choose_tool(SELECT)
            bench.selection.hold(Region.of(document.level.board))

    def undo_text() -> str:
        return tr("Undo {change}", change=history.undoText()).strip()

    def redo_text() -> str:
        return tr("Redo {change}", change=history.redoText()).strip()

    def can_undo() -> bool:
        return bench.editing() and (history.canUndo() or bench.toolbox.dragging)

    def can_redo() -> bool:
        return bench.editing() and history.canRedo()

    level = bench.editing_level
    return Menu(
        tr("&Edit"),
        [
            Command("undo", undo_text, document.undo, [Standard.Undo], can_undo, "undo"),
            Command("redo", redo_text, document.redo, [Standard.Redo, "Ctrl+Y"], can_redo, "redo"),
            None,
            Command("cut", tr("Cut"), cut, [Standard.Cut], level),
            Command("copy", tr("Copy"), copy, [Standard.Copy], level),
            Command("paste", tr("Paste"), clipboard.paste, [Standard.Paste], bench.editing),
            Command(
                "delete", tr("Delete"), lambda: delete(tr("Delete")), ["Del", "Backspace"], level
            ),
            Command("select_all", tr("Select All"), select_all, [Standard.SelectAll], level),
            None,
            Command(
                "paste_levels",
                tr("Paste as New Level"),
                clipboard.paste_levels,
                ["Ctrl+Shift+V"],
                bench.editing,
            ),
            Command(
                "copy_judge",
                tr("Copy as Judge Input"),
                clipboard.copy_judge_input,
                ["Ctrl+Shift+C"],
                level,
            ),
            Command("copy_levels", tr("Copy Levels"), clipboard.copy_levels, enabled=level),
        ],
    )
