"""Moves in LURD notation, in which a step is a small letter and a push is a capital."""

import re

from levels.base.run_lengths import expand_runs
from levels.formats.sokoban_notation import KIND
from solvers import api
from solvers.base.board import Board
from solvers.kinds import puzzle_for
from solvers.puzzle.trace import Trace

_MAX_MOVES = 100_000


def lurd(trace: Trace) -> str:
    """The moves of a run in LURD. Those that were not played count as steps."""
    moves = zip(trace.moves, trace.frames[1:], strict=True)
    played = "".join(move if len(frame.movements) > 1 else move.lower() for move, frame in moves)
    return played + trace.unplayed.lower()


def lurd_on(board: Board, moves: str) -> str:
    """`moves` in LURD. On a draft, which cannot be played, they all count as steps."""
    return moves.lower() if _is_draft(board) else lurd(api.trace(KIND, board, moves))


def parse_lurd(written: str) -> str:
    """The moves of a saved game as capitals, or "" if it is too long or has jumps in it."""
    moves = expand_runs(re.sub(r"[ *]", "", written).upper(), _MAX_MOVES) or ""
    return moves if moves.isalpha() and len(moves) <= _MAX_MOVES else ""


def wins(board: Board | None, moves: str) -> bool:
    """Whether `moves` solve the board. None stands for a board that could not be read."""
    return board is not None and not _is_draft(board) and api.trace(KIND, board, moves).wins()


def _is_draft(board: Board) -> bool:
    return bool(puzzle_for(KIND).problems(board))
