"""Why a marble level has no solution, from where its reds can get to."""

from solvers.base.board import Board, Cell, Direction
from solvers.base.messages import Message
from solvers.kinds.marble.rules import BLUE, HOLE, RED, WALL


def why_unsolvable(board: Board, reach: frozenset[Cell]) -> Message:
    if reach.isdisjoint(board.find(HOLE)):
        if board.find(BLUE) and _hole_is_not_walled_off(board):
            return Message("No red can get to a hole in any run that keeps the blues on the board.")
        return Message("No red can get to a hole.")
    return Message("A red can drop, but there is no way to drop them all.")


def _hole_is_not_walled_off(board: Board) -> bool:
    open_to_reds = list(board.find(RED))
    seen = set(open_to_reds)
    for cell in open_to_reds:
        for near in (move.next_to(cell) for move in Direction):
            if near not in seen and near in board and board[near] != WALL:
                seen.add(near)
                open_to_reds.append(near)
    return not seen.isdisjoint(board.find(HOLE))
