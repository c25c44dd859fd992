"""Pictures of levels with their paths, which are traced and rendered in the background."""

from collections import OrderedDict
from contextlib import suppress
from functools import partial
from typing import NamedTuple

from PySide6.QtCore import QObject, Signal
from PySide6.QtGui import QImage

from editor.base.jobs import Job, Jobs, JobSlot, Priority
from editor.drawing.scene import Scene
from editor.drawing.square_renderer import SquareRenderer
from editor.runs import trace_and_lay_out
from levels import Level
from solvers.base.board import Board
from solvers.kit.errors import KindError
from solvers.puzzle.puzzle import AnyPuzzle

MAX_PICTURES = 400
"""More than a large screen shows at once."""


class _Request(NamedTuple):
    puzzle: AnyPuzzle
    board: Board
    moves: str | None
    side: int


class PathPictures(QObject):
    """Caches a square picture of each level that was asked for lately.

    It makes one at a time, and keeps no queue, which a quick scroll would fill with levels that are
    out of sight again. A view repaints on `changed`, and so asks for the next.
    """

    changed = Signal()

    def __init__(self, jobs: Jobs, parent: QObject) -> None:
        super().__init__(parent)
        self._slot = JobSlot(jobs, Priority.BACKGROUND)
        self._pictures: OrderedDict[int, tuple[_Request, QImage | None]] = OrderedDict()
        # One job runs at a time, and none is cancelled, so no two threads share a renderer.
        self._squares = SquareRenderer()

    def get(self, level: Level, moves: str | None, side: int) -> QImage | None:
        """The level's picture. Until that is ready, it is its previous one, if there is one."""
        request = _Request(level.puzzle, level.board, moves, side)
        served, image = self._pictures.get(level.id, (None, None))
        if request != served and not self._slot.busy:
            self._pictures[level.id] = request, image  # so that a failure is not repeated
            work, store = partial(self._render, request), partial(self._store, level.id, request)
            self._slot.start(work, store, on_end=self.changed.emit)
        if level.id in self._pictures:
            self._pictures.move_to_end(level.id)
        return image

    def clear(self) -> None:
        self._pictures.clear()

    def _store(self, level_id: int, request: _Request, image: QImage) -> None:
        self._pictures[level_id] = request, image
        if len(self._pictures) > MAX_PICTURES:
            self._pictures.popitem(last=False)

    def _render(self, request: _Request, job: Job) -> QImage:
        (puzzle, board, moves, side), layout = request, None
        with suppress(KindError):  # the level's own answer reports it
            layout = trace_and_lay_out(puzzle.kind, board, moves, job) if moves else None
        return self._squares.image(Scene(puzzle, board, layout, is_static=True), side)
