"""Plays players' logs through the rules, to find what each attempt really did."""

from collections.abc import Sequence
from enum import Enum, auto
from functools import cache
from typing import NamedTuple

from solvers.base.board import Board, Cell
from solvers.base.control import Control, SubControl
from solvers.base.results import Result
from solvers.puzzle.puzzle import AnyPuzzle
from solvers.puzzle.rules import Ending
from solvers.puzzle.trace import MOVES_BETWEEN_CHECKS, Frame, next_frame, static_frame
from solvers.teaching.play_log import HINT, TAKE_BACK, split_attempts
from solvers.teaching.tutor import tutor_of

_PAR_BUDGET = 200
"""The budget for the answer. Only Baby Shark's wins depend on that, and it needs no search."""
_MAX_RUNS = 20
"""How many of the runs that an attempt took back are kept, besides the first that won."""


class RunEnd(Enum):
    WON = auto()
    TOO_SLOW = auto()
    """The game ended well, but over the move limit, or slower than the kind allows."""
    LOST = auto()
    STOPPED = auto()
    ILLEGAL = auto()
    """The log goes on with an event that the rules do not allow."""


class ReviewedRun(NamedTuple):
    """Legal moves from the start of a level, and how they end."""

    moves: str
    end: RunEnd


class ReviewedAttempt(NamedTuple):
    """An attempt as the rules found it. All `runs` but the last were partly taken back.

    `cells` are those that the primary pieces touched, and `last_cells` where they were at the end.
    """

    runs: tuple[ReviewedRun, ...]
    hints: int
    take_backs: int
    cells: frozenset[Cell]
    last_cells: tuple[Cell, ...]

    @property
    def is_won(self) -> bool:
        ends = {run.end for run in self.runs}
        return RunEnd.WON in ends and RunEnd.ILLEGAL not in ends


class _Position(NamedTuple):
    frame: Frame
    ending: Ending | None
    cells: tuple[Cell, ...]
    """Where the primary pieces are, or where they left the board."""


def review_logs(
    puzzle: AnyPuzzle, board: Board, logs: Sequence[tuple[str, int | None]], control: Control
) -> list[tuple[ReviewedAttempt, ...]]:
    """Review the attempts of each log, which comes with the move limit that its wins must keep."""
    reviewer = _Reviewer(puzzle, board, control)
    review = cache(reviewer.review)
    return [tuple(review(events, limit) for events in split_attempts(log)) for log, limit in logs]


class _Reviewer:
    def __init__(self, puzzle: AnyPuzzle, board: Board, control: Control) -> None:
        self._puzzle, self._board, self._control = puzzle, board, control
        self._primary = puzzle.primary_symbols
        self._answer: Result | None = None
        frame = static_frame(puzzle, board)._replace(state=puzzle.start(board))
        self._start = _Position(frame, puzzle.ending(board, frame.state), self._cells_of(frame))

    def review(self, events: str, limit: int | None) -> ReviewedAttempt:
        path, moves, runs, cells = [self._start], "", list[ReviewedRun](), set(self._start.cells)
        has_moved_on, end = False, None
        for number, event in enumerate(events.replace(HINT, "")):
            if number % MOVES_BETWEEN_CHECKS == 0:
                self._control.yield_gil()
            if event == TAKE_BACK and moves:
                if has_moved_on:
                    run = ReviewedRun(moves, self._end(path, limit))
                    is_first_win = run.end is RunEnd.WON and all(e is not run.end for _, e in runs)
                    runs += [run] if len(runs) < _MAX_RUNS or is_first_win else []
                path.pop()
                moves, has_moved_on = moves[:-1], False
            elif position := self._after(path[-1], event):
                path.append(position)
                moves, has_moved_on = moves + event, True
                for piece, movement in position.frame.movements:
                    cells.update(movement.cells() if piece.symbol in self._primary else ())
            else:
                end = RunEnd.ILLEGAL
                break
        runs.append(ReviewedRun(moves, end or self._end(path, limit)))
        counts = events.count(HINT), events.count(TAKE_BACK)
        return ReviewedAttempt(tuple(runs), *counts, frozenset(cells), path[-1].cells)

    def _after(self, position: _Position, letter: str) -> _Position | None:
        """The position after a move, or None if it cannot be made."""
        puzzle, move = self._puzzle, self._puzzle.alphabet.get(letter)
        if position.ending or not move:
            return None
        if not (step := puzzle.step(self._board, position.frame.state, move)):
            return None
        frame = next_frame(puzzle, position.frame, step)
        ending = puzzle.ending(self._board, step.state) if step.is_waypoint else None
        return _Position(frame, ending, self._cells_of(frame))

    def _cells_of(self, frame: Frame) -> tuple[Cell, ...]:
        gone = (piece._replace(cell=way.end) for piece, way in frame.movements if way.leaves)
        return tuple(each.cell for each in (*frame.pieces, *gone) if each.symbol in self._primary)

    def _end(self, path: list[_Position], limit: int | None) -> RunEnd:
        ending, length = path[-1].ending, len(path) - 1
        if ending is not Ending.WON or not length:
            return RunEnd.LOST if ending is Ending.LOST else RunEnd.STOPPED
        if self._answer is None:
            control = SubControl(self._control, _PAR_BUDGET)
            self._answer = self._puzzle.solve_board(self._board, control)
        is_win = length <= (limit or length) and tutor_of(self._puzzle).is_win(length, self._answer)
        return RunEnd.WON if is_win else RunEnd.TOO_SLOW
