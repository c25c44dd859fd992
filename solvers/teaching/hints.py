"""Finds the best next move from a player's position."""

from collections.abc import Callable
from typing import NamedTuple

from solvers.base.board import Board
from solvers.base.control import Control
from solvers.base.moves import ACTION_LETTER
from solvers.base.results import Result, Status
from solvers.puzzle.insight import Route, Tone
from solvers.puzzle.puzzle import AnyPuzzle
from solvers.puzzle.trace import play_moves


class Hint(NamedTuple):
    """The solution from a position, with an arrow for each piece that its first move steers."""

    result: Result
    routes: tuple[Route, ...]


def find_hint(
    puzzle: AnyPuzzle,
    board: Board,
    moves: str,
    known_solution: str | None,
    control: Control,
    on_partial: Callable[[Hint], None],
) -> Hint:
    """Solve from the position after `moves`, and pass each interim hint to `on_partial`.

    The search stops at the first win, so it works where the whole graph would be too large.
    `known_solution` wins from here. It is the first hint, and is kept until a search beats it.
    Otherwise unproved results could send a player back and forth forever.
    """
    state = play_moves(puzzle, board, moves, control)[1][-1].state

    def hint_of(result: Result) -> Hint:
        result = result.with_known(known_solution or None)
        # An arrow would say to steer, and what moves in a wait is somebody else.
        direction = (result.moves or "")[:1].replace(ACTION_LETTER, "")
        first_step = puzzle.steps(board, state, direction)
        movements = (movement for step in first_step for movement in step.movements)
        return Hint(result, tuple(Route(movement.points, Tone.GOOD) for movement in movements))

    if known_solution:
        on_partial(hint_of(Result(Status.GAVE_UP, ruled_out=0)))
    final = puzzle.solve(board, state, control, lambda result: on_partial(hint_of(result)))
    return hint_of(final)
