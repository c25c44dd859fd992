"""Solving one board of any kind."""

from solvers.board import Board
from solvers.control import Control
from solvers.kinds import puzzle_for
from solvers.messages import InputError, Message, place
from solvers.puzzle import AnyPuzzle
from solvers.results import Result, Status


def solve(
    kind: str, board: Board, move_limit: int | None = None, *, control: Control | None = None
) -> Result:
    """The shortest solution of a board, or why there is none.

    Raises ValueError for an unknown kind or symbol, or a limit that the kind cannot have.
    """
    puzzle = puzzle_for(kind)
    check_symbols(puzzle, board)
    check_move_limit(puzzle, move_limit)
    if problems := puzzle.problems(board):
        return Result(Status.INVALID, problems=problems)
    return puzzle.solve(board, puzzle.start(board), control or Control()).under(move_limit)


def check_symbols(puzzle: AnyPuzzle, board: Board) -> None:
    if unknown := set("".join(board.rows)).difference(puzzle.tile):
        cell = board.find("".join(unknown))[0]
        raise InputError(
            Message(
                "{symbol!r} at {place} is not a {kind} symbol",
                symbol=board[cell],
                place=place(cell),
                kind=puzzle.kind,
            )
        )


def check_move_limit(puzzle: AnyPuzzle, move_limit: int | None) -> None:
    if move_limit is None:
        return
    if puzzle.usual_move_limit is None:
        raise InputError(Message("a {kind} level has no move limit", kind=puzzle.kind))
    if move_limit < 1:
        raise InputError(Message("a move limit is 1 or more"))
