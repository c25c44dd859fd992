"""Finds what a click grabs while a replay shows the pieces away from their painted cells."""

import math

from editor.workspace.replay import Replay
from solvers.base.board import Board, Cell
from solvers.puzzle.reshape import Region


def painted_at(replay: Replay, board: Board, cell: Cell) -> Cell | None:
    """The cell of `board` in which the tile now seen in `cell` was painted. None if it is gone.

    A moving piece can be grabbed anywhere along its move, or by its small copy where it started.
    """
    if not (replay.layout and replay.position and replay.layout.trace.board == board):
        return cell
    frames, fraction = replay.layout.trace.frames, replay.position % 1
    first, now = frames[0], frames[replay.moves_done]
    movements = dict(frames[replay.moves_done + 1].movements) if fraction else {}
    hits = []
    for piece in now.pieces:
        end = movements[piece].end if piece in movements else piece.cell
        if Region.spanning(piece.cell, end).contains(cell):
            centre = [a + (b - a) * fraction for a, b in zip(piece.cell, end, strict=True)]
            hits.append((math.dist(centre, cell), piece.number))
    if hits:
        return next((piece.cell for piece in first.pieces if piece.number == min(hits)[1]), None)
    return cell if now.ground[cell] == first.ground[cell] else None
