"""The Board menu: the painting tools, and commands that resize, flip or rotate the board."""

from collections.abc import Callable
from functools import partial

from PySide6.QtGui import QKeySequence

from editor.base.i18n import tr
from editor.dialogs.resize import ResizeDialog
from editor.menus.shell import Shell
from editor.menus.tools_menu import tools_menus
from editor.model import edits
from editor.model.modes import Page
from editor.tools.losses import report_losses
from editor.widgets.actions import Command, Condition, Menu
from editor.widgets.prompts import error_sentence, run_dialog
from editor.workspace.workspace import Workspace
from solvers.base.board import Board, Cell
from solvers.base.messages import InputError, Message
from solvers.puzzle import reshape, symmetry
from solvers.puzzle.puzzle import AnyPuzzle

BoardChange = Callable[[AnyPuzzle, Board, Cell], Board]
"""Returns a changed board. The cell is the one that the command was given at."""


def board_menu(workspace: Workspace, shell: Shell) -> Menu:
    document, can_edit_board = workspace.document, workspace.can_edit_board

    def apply(text: str, change: BoardChange) -> None:
        """Apply `change` at the cursor, and report any pieces that it loses."""
        document.finish_editing()
        level, cell = document.level, workspace.toolbox.target_cell or (0, 0)
        try:
            if level:
                edits.change_board(document, text, lambda b: change(level.puzzle, b, cell))
                report_losses(document, level.board)
        except InputError as error:
            shell.notices.show_toast(error_sentence(error))

    def change_command(
        key: str, text: str, shortcut: str, change: BoardChange, enabled: Condition
    ) -> Command:
        run = partial(apply, text, change)
        return Command(key, text, run, [shortcut] if shortcut else [], enabled)

    def row_or_column(key: str, text: str, shortcut: str, change: BoardChange) -> Command:
        def run() -> None:
            if workspace.toolbox.target_cell:
                apply(text, change)
            else:
                keys = QKeySequence(shortcut).toString(QKeySequence.SequenceFormat.NativeText)
                advice = tr("Select a cell first, or point at one and press {keys}.", keys=keys)
                shell.notices.show_toast(advice)

        return Command(key, text, run, [shortcut], shows_cells)

    def shows_cells() -> bool:
        return can_edit_board() and workspace.modes.page is Page.BOARD

    def transform(key: str, text: str, shortcut: str, change: symmetry.Symmetry) -> Command:
        run = partial(workspace.selection.transform, text, change)
        return Command(key, text, run, [shortcut], can_edit_board)

    def can_add_ring() -> bool:
        return can_edit_board() and bool(document.level and document.level.puzzle.wall)

    resize = partial(_resize, workspace, shell)
    rows_and_columns = [
        row_or_column(
            "row_above",
            tr("Insert Row Above"),
            "Alt+Up",
            lambda puzzle, board, cell: reshape.insert_row(puzzle, board, cell[0]),
        ),
        row_or_column(
            "row_below",
            tr("Insert Row Below"),
            "Alt+Down",
            lambda puzzle, board, cell: reshape.insert_row(puzzle, board, cell[0] + 1),
        ),
        row_or_column(
            "column_left",
            tr("Insert Column Left"),
            "Alt+Left",
            lambda puzzle, board, cell: reshape.insert_column(puzzle, board, cell[1]),
        ),
        row_or_column(
            "column_right",
            tr("Insert Column Right"),
            "Alt+Right",
            lambda puzzle, board, cell: reshape.insert_column(puzzle, board, cell[1] + 1),
        ),
        None,
        row_or_column(
            "delete_row",
            tr("Delete Row"),
            "Ctrl+K",
            lambda _, board, cell: reshape.delete_row(board, cell[0]),
        ),
        row_or_column(
            "delete_column",
            tr("Delete Column"),
            "Ctrl+Shift+K",
            lambda _, board, cell: reshape.delete_column(board, cell[1]),
        ),
    ]
    return Menu(
        tr("&Board"),
        [
            *tools_menus(workspace),
            None,
            Command("resize", tr("Resize…"), resize, ["Ctrl+R"], can_edit_board),
            change_command("crop", tr("Crop to Content"), "Ctrl+Shift+R", _crop, can_edit_board),
            Menu(tr("Rows and Columns"), rows_and_columns),
            change_command(
                "add_ring",
                tr("Surround with Walls"),
                "",
                lambda puzzle, board, _: reshape.add_wall_ring(puzzle.wall or "", board),
                can_add_ring,
            ),
            None,
            transform("flip_across", tr("Flip Left to Right"), "X", symmetry.FLIP_HORIZONTAL),
            transform("flip_down", tr("Flip Top to Bottom"), "Y", symmetry.FLIP_VERTICAL),
            transform("rotate_right", tr("Rotate Right"), "T", symmetry.ROTATE_RIGHT),
            transform("rotate_left", tr("Rotate Left"), "Shift+T", symmetry.ROTATE_LEFT),
        ],
    )


def _crop(puzzle: AnyPuzzle, board: Board, _cell: Cell) -> Board:
    if (cropped := reshape.crop_to_content(puzzle, board)) == board:
        raise InputError(Message("there is nothing to crop: every row and column is in use"))
    return cropped


def _resize(workspace: Workspace, shell: Shell) -> None:
    workspace.document.finish_editing()
    if level := workspace.document.level:
        dialog = ResizeDialog(level, shell.prompts.parent)
        if run_dialog(dialog):
            edits.change_board(
                workspace.document, tr("Resize"), lambda old: dialog.resized(old).board
            )
