"""The game that a person is playing on the current level. It never changes the level."""

from collections.abc import Callable
from functools import partial

from PySide6.QtCore import QObject, Signal

from editor.base.jobs import Job, Jobs, JobSlot, Priority
from editor.base.settings import Settings
from editor.drawing.path_layout import PathLayout
from editor.model.document import Document
from editor.model.modes import Modes
from editor.runs import trace_and_lay_out
from editor.workspace.guest_log import GuestLog
from editor.workspace.live_solver import solve_key
from editor.workspace.play_history import PlayHistory
from editor.workspace.records import Records
from levels import Level
from levels.model.checking import winning_intended
from solvers import api
from solvers.base.board import Cell
from solvers.base.moves import Move
from solvers.base.results import Result
from solvers.puzzle.insight import Route
from solvers.puzzle.trace import Trace
from solvers.teaching.gestures import PointerGesture
from solvers.teaching.hints import Hint
from solvers.teaching.play_log import PlayerAction

_Input = Move | PointerGesture | PlayerAction
Inputs = tuple[_Input, ...]
"""What the player did, in order."""
_Change = tuple[PlayerAction, str, str]
"""What one input was, with the moves on the board before it and after it."""
_COMMANDS: dict[PlayerAction, Callable[[PlayHistory], PlayHistory]] = {
    PlayerAction.UNDO: PlayHistory.undo,
    PlayerAction.REDO: PlayHistory.redo,
    PlayerAction.RESTART: PlayHistory.restart,
}


class Attempt(QObject):
    """Holds the moves made so far, and the hint from the position that they lead to.

    Keys and gestures are queued and played by a worker, since either can take a search.
    Each level keeps its history while another is displayed, until it is played with another board.
    """

    changed = Signal()
    refused = Signal(object)
    """A gesture made no move. It carries the cell where the gesture ended."""

    def __init__(
        self,
        document: Document,
        modes: Modes,
        records: Records,
        log: GuestLog | None,
        settings: Settings,
        jobs: Jobs,
        parent: QObject,
    ) -> None:
        super().__init__(parent)
        self._document, self._modes = document, modes
        self._records, self._log, self._settings = records, log, settings
        self._move_slot = JobSlot(jobs, Priority.INTERACTIVE)
        self._hint_slot = JobSlot(jobs, Priority.BACKGROUND)
        self._level: Level | None = None
        self._key: object = None
        self._history = PlayHistory()
        self._queue: Inputs = ()
        self._suspended: dict[int, tuple[object, PlayHistory, Inputs]] = {}
        """The solve key, the history and the queue of each level that was left, by its id."""
        self._plan = ""
        """The winning run that the last hint was taken from."""
        self.unanimated = 0
        """How many of the first moves were given or restored, and so appear at once."""
        self.layout: PathLayout | None = None
        self.result_from_here: Result | None = None
        """The answer from the player's position, once it is known."""
        self.hint: tuple[Route, ...] = ()
        self.hint_wanted = False

    @property
    def moves(self) -> str:
        return self.layout.trace.moves if self.layout else ""

    @property
    def head_start(self) -> int:
        """How many of the first moves are not the player's own. With any, a win sets no record."""
        return self._history.run.head_start

    @property
    def can_undo_restart(self) -> bool:
        """Whether Take Back would bring back an earlier run."""
        return not self._history.run.moves and bool(self._history.abandoned)

    @property
    def starting(self) -> bool:
        return self.layout is None and self._move_slot.busy

    @property
    def over(self) -> bool:
        return self.layout is not None and self.layout.trace.ending is not None

    @property
    def won(self) -> bool:
        """Whether the player has won. A game that is over before the first move does not count."""
        layout, level = self.layout, self._level
        return bool(layout and layout.length and level and layout.trace.wins(level.move_limit))

    def move(self, move: Move) -> None:
        self._press(move)

    def gesture(self, gesture: PointerGesture) -> None:
        self._press(gesture)

    def undo(self) -> None:
        self._press(PlayerAction.UNDO)

    def redo(self) -> None:
        self._press(PlayerAction.REDO)

    def restart(self) -> None:
        self._load(self._history, (*self._queue, PlayerAction.RESTART))

    def start_from(self, moves: str) -> None:
        """Begin with `moves` made. They count like any others, and can be taken back."""
        self._load(self._history.restart(moves), ())

    def show_hint(self) -> None:
        if self._log and self._level:
            moves = self._history.run.moves
            self._log.record(self._level, PlayerAction.HINT, moves, moves)
        self.hint_wanted = True
        self.changed.emit()

    def update(self) -> None:
        """Switch to the current level's attempt, if the level or the mode has changed."""
        level = self._document.level if self._modes.playing else None
        if level and level.puzzle.problems(level.board):
            level = None
        if (key := solve_key(level)) == self._key:
            return
        if self._level and (self._queue or self._history != PlayHistory()):
            # A level that was won begins anew.
            inputs = self._queue or ((PlayerAction.RESTART,) if self.won else ())
            self._suspended[self._level.id] = self._key, self._history, inputs
        self._level, self._key, self._plan = level, key, ""
        suspended = self._suspended.pop(level.id, None) if level else None
        self._load(*(suspended[1:] if suspended and suspended[0] == key else (PlayHistory(), ())))

    def _load(self, history: PlayHistory, inputs: Inputs) -> None:
        """Leave the run that is on the board, and go on from `history` with `inputs`."""
        self.layout, self._history, self._queue = None, history, inputs
        self._press()
        self.changed.emit()

    def _press(self, *inputs: _Input) -> None:
        self._move_slot.cancel()
        self._hint_slot.cancel()
        self.result_from_here, self.hint, self.hint_wanted = None, (), False
        if self._level:
            self._queue += inputs
            work = partial(_play, self._level, self._history, self._queue)
            self._move_slot.start(work, self._on_played, on_end=self._clear_queue)

    def _clear_queue(self) -> None:
        """Empty the queue. This also happens after an error, or each later key would repeat it."""
        self._queue = ()

    def _on_played(
        self, played: tuple[PathLayout, PlayHistory, Cell | None, list[_Change]]
    ) -> None:
        layout, history, refused, changes = played
        if self._log and self._level:
            for change in changes:
                self._log.record(self._level, *change)
        is_other_run = self.layout is None or history.abandoned != self._history.abandoned
        self.unanimated = layout.length if is_other_run else min(self.unanimated, layout.length)
        self.layout, self._history = layout, history
        if self._level and self.won and not self.head_start:
            self._records.record_win(self._level, layout.length)
        if not self.over:
            self._find_hint(layout.trace)
            if refused:
                self.refused.emit(refused)
        self.changed.emit()

    def _find_hint(self, trace: Trace) -> None:
        level, plan = self._level, self._plan

        def work(job: Job) -> Hint:
            runs = plan, level and winning_intended(level, job)
            rests = (run[len(trace.moves) :] for run in runs if run and run.startswith(trace.moves))
            known = min(rests, key=len, default=None)
            so_far = partial(job.deliver, self._on_hint)
            return api.hint(trace.puzzle.kind, trace.board, trace.moves, job, so_far, known)

        self._hint_slot.start(work, self._on_hint, budget=self._settings.max_positions)

    def _on_hint(self, found: Hint) -> None:
        self.result_from_here, self.hint = found
        self._plan = self.moves + found.result.moves if found.result.moves else ""
        self.changed.emit()


def _play(
    level: Level, history: PlayHistory, inputs: Inputs, job: Job
) -> tuple[PathLayout, PlayHistory, Cell | None, list[_Change]]:
    """Apply queued inputs to a history. One that makes no move leaves the run as it is.

    Returns the new run, laid out, the new history, the last cell where a gesture was refused, and
    what each input changed.
    """

    def after(moves: str) -> PlayHistory:
        trace = api.trace(level.kind, level.board, history.run.moves + moves, job)
        return history.with_moves(trace.moves)

    refused, changes = None, []
    for each in inputs:
        made, action = history.run.moves, PlayerAction.MOVE
        if isinstance(each, PointerGesture):
            history = after(api.gesture_moves(level.kind, level.board, made, each, job))
            if history.run.moves == made:
                refused = each.end
        elif isinstance(each, PlayerAction):
            history, action = _COMMANDS[each](history), each
        else:
            history = after(each)
        changes.append((action, made, history.run.moves))
    layout = trace_and_lay_out(level.kind, level.board, history.run.moves, job)
    return layout, history.with_moves(layout.trace.moves), refused, changes
