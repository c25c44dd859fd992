"""Cells, levels and judge input, to and from the clipboard as plain text."""

from contextlib import suppress

from PySide6.QtCore import QMimeData
from PySide6.QtGui import QGuiApplication

from editor.base.i18n import say, tr
from editor.base.jobs import Jobs
from editor.model.document import Document
from editor.storage.files import Files
from editor.tools.catalogue import SELECT
from editor.tools.selection import Selection
from editor.tools.toolbox import Toolbox
from editor.widgets.notices import Notices
from editor.widgets.prompts import cause
from levels import Level, LevelError
from levels.reading import read_grid, read_text
from levels.writing import grid_text, judge_text, levels_as_text
from solvers.base.board import Board
from solvers.puzzle.reshape import crop

_TOPIC = "clipboard"
_CELLS_TYPE = "application/x-tiltfin-cells"


class Clipboard:
    def __init__(
        self,
        document: Document,
        toolbox: Toolbox,
        selection: Selection,
        files: Files,
        jobs: Jobs,
        notices: Notices,
    ) -> None:
        self._document, self._toolbox, self._selection = document, toolbox, selection
        self._files, self._jobs, self._notices = files, jobs, notices

    def copy_cells(self) -> None:
        self._document.settle()
        if (level := self._document.level) and (region := self._selection.region):
            data = QMimeData()
            data.setText(grid_text(crop(level.board, region), level.puzzle))
            data.setData(_CELLS_TYPE, level.kind.encode())
            QGuiApplication.clipboard().setMimeData(data)

    def copy_levels(self) -> None:
        self._document.settle()
        levels = self._document.selection
        QGuiApplication.clipboard().setText(self._jobs.wait_for(lambda: levels_as_text(levels)))
        self._notices.tell(tr("Copied {n} {n:level|levels}.", n=len(levels)))

    def copy_judge_input(self) -> None:
        self._document.settle()
        if level := self._document.level:
            try:
                QGuiApplication.clipboard().setText(judge_text(level))
            except LevelError as error:
                self._notices.offer(cause(error), topic=_TOPIC)
                return
            if objections := level.puzzle.judge_objections(level.board):
                warning = tr("Copied, but the judge would not accept this board:")
                self._notices.offer(
                    "\n".join([warning, *(f"• {say(o)}" for o in objections)]), topic=_TOPIC
                )
            else:
                self._notices.withdraw(_TOPIC)
                self._notices.tell(tr("Copied as judge input."))

    def paste(self) -> None:
        """Cells go onto the board. A whole level becomes a new one, unless Select is in hand."""
        level = self._document.level
        fragment = self._fragment(level) if level else None
        if fragment is None:
            self.paste_levels()
            return
        corner = self._toolbox.focus or (0, 0)
        self._toolbox.choose_tool(SELECT)
        self._selection.paste(tr("Paste"), fragment, corner)
        if level and (fragment.height > level.board.height or fragment.width > level.board.width):
            self._notices.tell(
                tr("The pasted cells are larger than the board, and were cut to fit.")
            )

    def paste_levels(self) -> None:
        self.add_text(QGuiApplication.clipboard().text())

    def add_text(self, text: str) -> None:
        self._notices.withdraw(_TOPIC)
        try:
            self._files.add(self._jobs.wait_for(lambda: read_text(text)), tr("Paste Levels"))
        except LevelError as error:
            self._notices.offer(f"{tr('Nothing was pasted.')}\n{cause(error)}", topic=_TOPIC)

    def _fragment(self, level: Level) -> Board | None:
        clipboard = QGuiApplication.clipboard()
        with suppress(LevelError):
            fragment = read_grid(clipboard.text(), level.puzzle)
            ours = clipboard.mimeData().hasFormat(_CELLS_TYPE)
            if ours or self._toolbox.tool is SELECT or level.puzzle.problems(fragment):
                return fragment
        return None
