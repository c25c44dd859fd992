"""Runs the chosen insight again after each edit, and previews an edit under the cursor."""

from collections.abc import Callable
from dataclasses import replace
from functools import partial

from PySide6.QtCore import QObject, QTimer, Signal

import solvers
from editor.base.jobs import Job, Jobs, JobSlot, Priority
from editor.base.settings import Settings
from editor.model.document import Document
from editor.model.modes import Mode, Modes
from editor.tools.toolbox import Toolbox
from editor.workspace.live_solver import LevelAnswer, LiveSolver, solve_key, with_layout
from editor.workspace.replay import Replay
from levels import Level
from solvers import api
from solvers.base.board import Board, Cell
from solvers.base.control import Progress, SubControl
from solvers.base.messages import Message
from solvers.base.results import Status
from solvers.kinds import KINDS
from solvers.puzzle.insight import POSITION_MAP, WHAT_MATTERS, InsightInput, Report
from solvers.puzzle.puzzle import AnyPuzzle
from solvers.puzzle.what_if_subject import with_untried
from solvers.teaching.tutor import tutor_of

WHAT_IF, WHY = "what_if", "why"
_QUICK_BUDGET = 20_000
_UNTRIED_DELAY_MS = 200
"""How long a what-if map may be empty. A quick one is never seen with its cells untried."""


def insight_titles(puzzle: AnyPuzzle) -> dict[str, tuple[Message, Message]]:
    """The insights that a kind offers, by key: the title and the question that each answers."""
    if puzzle.kind not in KINDS:
        return {}
    insights = {
        WHAT_IF: (Message("What If"), Message("What would painting each cell do to the answer?"))
    }
    if why := tutor_of(puzzle).explain_title:
        insights[WHY] = (why, Message("Why does the rule go there next?"))
    offered = api.insights_of(puzzle.kind).items()
    return insights | {key: (insight.title, insight.question) for key, insight in offered}


def run_pair_insight(puzzle: AnyPuzzle) -> str | None:
    """The key of the kind's insight that compares two runs, if it has one."""
    return next((insight.key for insight in puzzle.insights if insight.compares_runs), None)


class Insights(QObject):
    """Holds the `report` of one insight at a time. It is None, and never stale, while it runs."""

    changed = Signal()

    def __init__(
        self,
        document: Document,
        modes: Modes,
        live: LiveSolver,
        toolbox: Toolbox,
        replay: Replay,
        settings: Settings,
        jobs: Jobs,
        parent: QObject,
    ) -> None:
        super().__init__(parent)
        self._document, self._modes, self._settings = document, modes, settings
        self._live, self._toolbox, self._replay = live, toolbox, replay
        self._slot = JobSlot(jobs, Priority.BACKGROUND)
        self._preview_slot = JobSlot(jobs, Priority.INTERACTIVE)
        self._untried_timer = QTimer(self, singleShot=True, interval=_UNTRIED_DELAY_MS)
        self._untried_timer.timeout.connect(self._show_untried)
        self._chosen: str | None = None
        self._request: object = None
        self._preview_request: object = None
        self.report: Report | None = None
        self.progress: Progress | None = None
        self.preview: LevelAnswer | None = None

    @property
    def key(self) -> str | None:
        """The insight that is displayed. The chosen one is hidden while it does not apply.

        In Play only the map of positions applies.
        """
        level, mode = self._document.level, self._modes.mode
        applies = not self._modes.playing or (mode is Mode.PLAY and self._chosen == POSITION_MAP)
        if not (applies and level and self._chosen) or self._document.shown_version:
            return None
        return self._chosen if self._chosen in insight_titles(level.puzzle) else None

    @property
    def busy(self) -> bool:
        return self._slot.busy

    @property
    def previewing(self) -> bool:
        """Whether a preview is on its way."""
        return self._preview_slot.busy

    @property
    def what_if_subject(self) -> str | Cell:
        """What the what-if map is about: the symbol of the brush, or the cell of a piece to move.

        It is a piece while one is dragged, or while the cursor is on one that matches the brush.
        """
        toolbox, level = self._toolbox, self._document.level
        cell = None if toolbox.dragging else toolbox.cursor
        if level and cell and cell in level.board and level.board[cell] == toolbox.symbol:
            return cell if level.puzzle.tile[toolbox.symbol].piece else toolbox.symbol
        return toolbox.dragged_piece or toolbox.symbol

    def input_for(self, key: str, level: Level) -> InsightInput:
        """What an insight is given. One that compares runs also gets the answer on the board."""
        answer = None if self._live.busy else self._live.answer
        if answer and answer.level.board == level.board and key == run_pair_insight(level.puzzle):
            return level.insight_input._replace(answer=answer.result)
        return level.insight_input

    def preview_caption(self, answer: str) -> Message:
        """The line that gives the answer of the `preview`."""
        if self.key == WHAT_MATTERS:
            return Message("Without it: {answer}", answer=answer)
        return Message("Painted here: {answer}", answer=answer)

    def show(self, key: str | None) -> None:
        self._chosen = key
        self._document.show_version(None)  # an insight is about the level's own board
        self.update()

    def toggle(self, key: str | None) -> None:
        self.show(None if key == self.key else key)

    def stop(self) -> None:
        """Cancel, and keep whatever has arrived."""
        self._slot.cancel()
        self.changed.emit()

    def update(self) -> None:
        """Start the insight and the preview again, if what they depend on has changed."""
        key = self.key
        dragging_piece = key == WHAT_IF and self._toolbox.dragged_piece is not None
        level = self._document.level if dragging_piece else self._document.displayed_level
        detail = (
            self.what_if_subject
            if key == WHAT_IF
            else key == WHY and self._last_waypoint_state(level)
        )
        request = key and (
            key,
            solve_key(level),
            level and self.input_for(key, level),
            detail,
            self._settings.budget,
        )
        if request != self._request:
            self._request = request
            self._slot.cancel()
            self._untried_timer.stop()
            self.report = self.progress = None
            if key and level and not level.puzzle.problems(level.board):
                self._slot.start(
                    self._work(key, level),
                    self._receive,
                    on_progress=self._show_progress,
                    budget=self._settings.max_positions,
                )
                self._untried_timer.start()
            self._update_preview()
            self.changed.emit()
        else:
            self._update_preview()

    def _last_waypoint_state(self, level: Level | None) -> object:
        """The game's state at the last waypoint that the replay has passed."""
        layout = self._replay.layout
        if not (level and layout and layout.trace.board == level.board):
            return None
        frames = layout.trace.frames
        return frames[layout.waypoints[frames[self._replay.moves_done].waypoints]].state

    def _work(self, key: str, level: Level) -> Callable[[Job], Report]:
        kind, board, subject = level.kind, level.board, self.what_if_subject
        if key == WHAT_IF:
            return lambda job: api.what_if_report(
                kind, level.insight_input, subject, job, partial(job.deliver, self._receive)
            )
        if key == WHY:
            state = self._last_waypoint_state(level) or level.puzzle.start(board)
            return partial(api.explain, kind, board, state)
        given = self.input_for(key, level)
        return lambda job: api.insight(kind, key, given, job, partial(job.deliver, self._receive))

    def _show_untried(self) -> None:
        """Mark every cell as untried, if What If has delivered nothing so far."""
        level = self._document.level
        if level and self.key == WHAT_IF and self.report is None:
            self._receive(with_untried(level.puzzle, level.board, self.what_if_subject, Report()))

    def _receive(self, report: Report) -> None:
        self.report = report
        self.changed.emit()

    def _show_progress(self, progress: Progress) -> None:
        self.progress = progress
        self.changed.emit()

    def _update_preview(self) -> None:
        level, cell, symbol = self._document.level, self._toolbox.cursor, self._toolbox.symbol
        idle = not self._toolbox.dragging and self._replay.at_rest and self._replay.position == 0
        key = self.key if idle else None
        request = key in (WHAT_IF, WHAT_MATTERS) and (key, solve_key(level), cell, symbol)
        if request == self._preview_request:
            return
        self._preview_request = request
        self._preview_slot.cancel()
        if request and level and cell and (board := self._previewed_board(level, cell)):
            work = partial(_solve_edited, replace(level, board=board), self._show_preview)
            self._preview_slot.start(work, self._show_preview, budget=self._settings.max_positions)
        if self.preview:
            self._show_preview(None)

    def _previewed_board(self, level: Level, cell: Cell) -> Board | None:
        """The board with the cell painted, or for What Matters with its piece taken off."""
        puzzle, board, symbol = level.puzzle, level.board, self._toolbox.symbol
        if not (level.has_rules and cell in board):
            return None
        if self.key == WHAT_IF:
            return puzzle.paint(board, [cell], symbol) if board[cell] != symbol else None
        if board[cell] not in puzzle.special_symbols:
            return None
        without = puzzle.remove_top(board, cell)
        return None if puzzle.problems(without) else without

    def _show_preview(self, preview: LevelAnswer | None) -> None:
        self.preview = preview
        self.changed.emit()


def _solve_edited(level: Level, show: Callable[[LevelAnswer], None], job: Job) -> LevelAnswer:
    """Solve a previewed level. If that is slow, `show` first gets the best so far."""

    def answer_within(budget: int | None) -> LevelAnswer:
        result = solvers.solve(
            level.kind, level.board, level.move_limit, control=SubControl(job, budget)
        )
        return with_layout(LevelAnswer(level, result), job)

    quick = answer_within(min(job.max_positions or _QUICK_BUDGET, _QUICK_BUDGET))
    if quick.result.status is not Status.GAVE_UP:
        return quick
    if quick.result.is_unproved:
        job.deliver(show, quick)
    return answer_within(job.max_positions)
