"""Keeps the cells that are shaded while editing, such as those where a box is stuck for good."""

from collections.abc import Collection
from functools import partial

from PySide6.QtCore import QObject, Signal

from editor.base.jobs import Jobs, JobSlot, Priority
from editor.model.document import Document
from editor.model.modes import Modes
from solvers import api
from solvers.base.board import Cell


class DeadCells(QObject):
    """Asks the kind for the displayed board's dead cells after each change."""

    changed = Signal()

    def __init__(self, document: Document, modes: Modes, jobs: Jobs, parent: QObject) -> None:
        super().__init__(parent)
        self._document, self._modes = document, modes
        self._slot = JobSlot(jobs, Priority.INTERACTIVE)
        self._key: tuple[object, ...] = ()
        self.cells = frozenset[Cell]()
        """After a stroke they stay until the new ones come, so that they do not flicker."""

    @property
    def busy(self) -> bool:
        return self._slot.busy

    def update(self) -> None:
        level = self._document.displayed_level
        if not (level and self._modes.editing and level.has_rules and level.puzzle.has_dead_cells):
            self._slot.cancel()
            self._key, self.cells = (), frozenset()
            return
        board = level.board
        key = (level.id, level.puzzle, board.height, board.width), board
        if key == self._key:
            return
        if key[:1] != self._key[:1]:
            self.cells = frozenset()
        self._key = key
        self._slot.start(partial(api.dead_cells, level.kind, board), self._show)

    def _show(self, cells: Collection[Cell]) -> None:
        self.cells = frozenset(cells)
        self.changed.emit()
