"""What the user has put on the board in place of the solution, or on top of it."""

from collections.abc import Callable
from functools import partial

from PySide6.QtCore import QObject, Signal

from editor.base.jobs import Jobs, JobSlot, Priority
from editor.drawing.path_layout import PathLayout
from editor.model.document import Document
from editor.runs import trace_and_lay_out
from editor.workspace.live_solver import solve_key
from editor.workspace.replay import Replay
from solvers.base.board import Board, Cell
from solvers.base.messages import Message

_SUPERSEDED = Message("an earlier, longer solution, until its replay ends")


class Overlay(QObject):
    """A chosen run, a peeked position and highlighted cells. An edit clears all three."""

    changed = Signal()

    def __init__(self, document: Document, jobs: Jobs, parent: QObject) -> None:
        super().__init__(parent)
        self._document = document
        self._run_slot = JobSlot(jobs, Priority.INTERACTIVE)
        self._peek_slot = JobSlot(jobs, Priority.INTERACTIVE)
        self._key: object = None
        self._solution: PathLayout | None = None
        self.run: PathLayout | None = None
        self.run_title: Message | None = None
        self.peeked: PathLayout | None = None
        self.highlighted: tuple[Cell, ...] = ()

    def choose_run(self, moves: str, title: Message, board: Board | None = None) -> None:
        """Show other moves in place of the solution. `board` is the level with tiles taken off."""
        self._lay_out(self._run_slot, moves, partial(self._set_run, title=title), board)

    def show_answer(self) -> None:
        """Go back from a chosen run to the solution."""
        self._run_slot.cancel()
        self._set_run(None, None)

    def peek(self, moves: str | None) -> None:
        """Show the position that some moves lead to, and leave the replay alone. None ends that."""
        if moves is None or not self._lay_out(self._peek_slot, moves, self._set_peeked):
            self._peek_slot.cancel()
            self._set_peeked(None)

    def highlight(self, cells: tuple[Cell, ...]) -> None:
        """Mark the cells that a message names."""
        self.highlighted = cells
        self.changed.emit()

    def update(self, solution: PathLayout | None, replay: Replay) -> None:
        """Clear what an edit has outdated, and let a superseded solution finish its replay."""
        if (key := solve_key(self._document.displayed_level)) != self._key:
            self._key = key
            self._run_slot.cancel()
            self._peek_slot.cancel()
            self.run = self.run_title = self.peeked = self._solution = None
            self.highlighted = ()
        previous, self._solution = self._solution, solution
        is_better = previous and solution and solution.length < previous.length
        if is_better and previous is replay.layout and replay.in_progress:
            self._set_run(previous, _SUPERSEDED)
        elif self.run_title is _SUPERSEDED and not replay.in_progress:
            self._set_run(None, None)

    def _lay_out(
        self,
        slot: JobSlot,
        moves: str,
        on_done: Callable[[PathLayout], None],
        board: Board | None = None,
    ) -> bool:
        """Start laying out moves, unless the board is not playable. Returns whether it started.

        For a moment after an edit, the panels still offer the runs of the board before it.
        """
        level = self._document.displayed_level
        if level is None or level.puzzle.problems(level.board):
            return False
        slot.start(partial(trace_and_lay_out, level.kind, board or level.board, moves), on_done)
        return True

    def _set_run(self, run: PathLayout | None, title: Message | None) -> None:
        self.run, self.run_title = run, title
        self.changed.emit()

    def _set_peeked(self, run: PathLayout | None) -> None:
        if run is not self.peeked:
            self.peeked = run
            self.changed.emit()
