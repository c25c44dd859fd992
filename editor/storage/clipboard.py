"""Copies and pastes cells, levels, moves and judge input, as plain text."""

from contextlib import suppress
from dataclasses import replace
from functools import partial

from PySide6.QtCore import QMimeData
from PySide6.QtGui import QGuiApplication

from editor.base.i18n import tr, translate
from editor.model.document import Document
from editor.model.results_line import has_results
from editor.storage.files import FileController
from editor.storage.results_importer import ResultsImporter
from editor.tools.catalogue import SELECT
from editor.tools.selection import Selection
from editor.tools.toolbox import Toolbox
from editor.widgets.notices import Notices
from editor.widgets.prompts import error_sentence
from editor.widgets.tasks import Tasks
from levels import Level, LevelError, Pack
from levels.api.reading import read_grid, read_text
from levels.api.writing import board_text, grid_text, levels_as_text
from levels.formats.interface import Reading
from levels.formats.table import JUDGE_TEXT, text_format_for
from levels.model.pack import default_name
from solvers.base.board import Board
from solvers.base.control import Cancelled, Control
from solvers.kinds import KINDS
from solvers.puzzle.reshape import Region, crop
from solvers.puzzle.trace import Trace

_TOPIC = "clipboard"
_CELLS_MIME = "application/x-tiltfin-cells"
"""Marks text that was copied as cells, and not as a level. Its data is the name of the kind."""


class Clipboard:
    """The Copy and Paste commands of one window."""

    def __init__(
        self,
        document: Document,
        toolbox: Toolbox,
        selection: Selection,
        files: FileController,
        results: ResultsImporter,
        tasks: Tasks,
        notices: Notices,
    ) -> None:
        self._document, self._toolbox, self._selection = document, toolbox, selection
        self._files, self._results, self._tasks, self._notices = files, results, tasks, notices
        document.selection_changed.connect(partial(notices.withdraw, _TOPIC))

    def copy_cells(self) -> None:
        self._document.finish_editing()
        if (level := self._document.level) and (region := self._selection.region):
            data = QMimeData()
            data.setText(grid_text(crop(level.board, region), level.puzzle))
            data.setData(_CELLS_MIME, level.kind.encode())
            QGuiApplication.clipboard().setMimeData(data)

    def copy_levels(self) -> bool:
        """Copy the selected levels as YAML, and return whether they were copied."""
        self._document.finish_editing()
        levels = self._document.selection_to_copy
        if not levels:
            return False
        try:
            text = self._tasks.wait_for(tr("Copying…"), lambda _: levels_as_text(levels))
        except Cancelled:
            return False
        QGuiApplication.clipboard().setText(text)
        self._notices.show_toast(tr("Copied {n} {n:level|levels}.", n=len(levels)))
        return True

    def copy_moves(self, trace: Trace) -> None:
        moves = text_format_for(trace.puzzle.kind).moves_text(trace)
        QGuiApplication.clipboard().setText(moves)
        self._notices.show_toast(tr("Copied {n:,} {n:move|moves}.", n=len(moves)))

    def copy_as_text(self) -> None:
        """Copy the current level in its kind's text format, or failing that as YAML."""
        self._document.finish_editing()
        if (level := self._document.level) is None:
            return
        text_format = text_format_for(level.kind)
        try:
            QGuiApplication.clipboard().setText(board_text(level, text_format))
        except LevelError as error:
            bare = Level(level.name, level.kind, level.board, move_limit=level.move_limit)
            QGuiApplication.clipboard().setText(levels_as_text([bare]))
            instead = tr("Copied as YAML instead, which Tiltfin can paste.")
            self._notices.post(f"{error_sentence(error)}\n{instead}", topic=_TOPIC)
            return
        if bullets := [f"• {translate(each)}" for each in text_format.objections(level)]:
            warning = tr("Copied, but the judge would not accept this board:")
            self._notices.post("\n".join([warning, *bullets]), topic=_TOPIC)
        else:
            self._notices.withdraw(_TOPIC)
            self._notices.show_toast(translate(text_format.copied))

    def paste(self) -> Region | None:
        """Paste cells at the pointer and return their region, or paste levels and return None.

        A playable board becomes a new level, unless it was copied as cells or Select is the active
        tool.
        """
        level, toolbox = self._document.level, self._toolbox
        corner = toolbox.cursor or toolbox.target_cell or (0, 0)
        try:
            cells = self._cells_to_paste(level) if level and level.has_kind else None
        except Cancelled:
            return None
        if level is None or cells is None:
            self.paste_levels()
            return None
        toolbox.choose_tool(SELECT)
        self._notices.dismiss_toast()
        self._selection.paste(tr("Paste"), cells, corner)
        if not self._notices.has_toast:  # keep a notice about pieces that the paste lost
            fits = cells.height <= level.board.height and cells.width <= level.board.width
            self._notices.show_toast(
                tr("Pasted. Drag the selection to move it.")
                if fits
                else tr("The pasted cells are larger than the board, and were cut to fit.")
            )
        return self._selection.region

    def paste_levels(self) -> None:
        self.add_text(QGuiApplication.clipboard().text())

    def add_text(self, text: str) -> None:
        """Add the play-test results or the levels in `text`, or show why there are none."""
        self._notices.withdraw(_TOPIC)
        if self._results.take_text(text):
            return
        level = self._document.level
        try:
            reading = self._tasks.wait_for(tr("Pasting…"), partial(_read_levels, text, level))
        except Cancelled:
            return
        except LevelError as error:
            reason = _other_kind_message(text, level) or error_sentence(error)
            self._notices.post(f"{tr('Nothing was pasted.')}\n{reason}", topic=_TOPIC)
        else:
            self._files.add(reading, tr("Paste Levels"))

    def _cells_to_paste(self, level: Level) -> Board | None:
        """The cells on the clipboard, or None if its text should be pasted as levels."""
        clipboard = QGuiApplication.clipboard()
        if has_results(text := clipboard.text()):
            return None
        with suppress(LevelError):
            cells = self._tasks.wait_for(tr("Pasting…"), lambda _: read_grid(text, level.puzzle))
            copied_as_cells = clipboard.mimeData().hasFormat(_CELLS_MIME)
            is_playable = not replace(level, board=cells).puzzle.problems(cells)
            if copied_as_cells or self._toolbox.tool is SELECT or not is_playable:
                return cells
        return None


def _other_kind_message(text: str, current: Level | None) -> str:
    """An explanation if `text` is cells copied from a level of another kind. Otherwise empty."""
    data = QGuiApplication.clipboard().mimeData()
    kind = bytes(data.data(_CELLS_MIME).data()).decode() if data and data.text() == text else ""
    if current is None or kind == current.kind or kind not in KINDS:
        return ""
    return tr("These are cells of {puzzle}, and this level is not.", puzzle=KINDS[kind].title)


def _read_levels(text: str, current: Level | None, control: Control) -> Reading:
    """Parse pasted text as levels. Bare rows may also be a board of the current level's kind.

    That is tried if no format accepts the text, or only one that is meant for another kind.
    """
    try:
        reading = read_text(text, control=control, any_kind=True)
    except LevelError:
        if fallback := _read_as_current_kind(text, current):
            return fallback
        raise
    is_ambiguous = current is not None and not reading.format.is_for(current)
    return (_read_as_current_kind(text, current) if is_ambiguous else None) or reading


def _read_as_current_kind(text: str, current: Level | None) -> Reading | None:
    """Parse bare rows as a board of the current kind. None if judge text could hold that board."""
    if current and current.has_kind:
        with suppress(LevelError):
            level = Level(default_name(1), current.kind, read_grid(text, current.puzzle))
            if JUDGE_TEXT.cannot_hold(level):
                return Reading(JUDGE_TEXT, Pack((level,)))
    return None
