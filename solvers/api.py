"""Solving one board of any kind, as it is or with one cell repainted."""

from collections.abc import Mapping, Sequence

from solvers.analysis.edit_map import EditMap, OnPartial
from solvers.base.board import Board, Cell
from solvers.base.control import Control
from solvers.base.messages import InputError, Message, place
from solvers.base.results import Result, Status
from solvers.kinds import puzzle_for
from solvers.puzzle.puzzle import AnyPuzzle
from solvers.puzzle.tally import Outcome
from solvers.runtime import pool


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


def what_if(
    kind: str,
    board: Board,
    symbol: str,
    move_limit: int | None = None,
    *,
    control: Control | None = None,
    on_partial: OnPartial | None = None,
) -> Mapping[Cell, Outcome]:
    """For every cell, the `.status` and `.length` had the brush painted `symbol` there.

    While a heavy map is made, `on_partial` is given the cells so far, on the calling thread.
    Raises ValueError as `solve` does.
    """
    puzzle = puzzle_for(kind)
    check_symbols(puzzle, board)
    check_move_limit(puzzle, move_limit)
    if symbol not in puzzle.tile:
        raise InputError(Message("{symbol!r} is not a {kind} symbol", symbol=symbol, kind=kind))
    return EditMap(puzzle, board, symbol, move_limit, control or Control(), on_partial).run()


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


def solve_all(
    tasks: Sequence[tuple[str, Board, int | None]], control: Control | None = None
) -> list[Result]:
    """The result of each (kind, board, move limit), in order. Each has the whole budget."""
    results: dict[int, Result] = {}

    def solve_one(number: int, part: Control) -> None:
        results[number] = solve(*tasks[number], control=part)

    pool.spread(solve_one, len(tasks), control or Control())
    return [results[number] for number in range(len(tasks))]
