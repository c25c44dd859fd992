"""The rules of Marble Escape and their search, in plain Python: the readable truth."""

from typing import NamedTuple

from solvers.base.board import Board, Cell, Direction
from solvers.base.control import Control, Progress
from solvers.base.messages import Message
from solvers.base.results import Problem, Result, Status
from solvers.puzzle.puzzle import Ending, Step, Travel

FLOOR, WALL, HOLE, RED, BLUE = ".#ORB"
MAX_MARBLES = 64
_ROLLED_CELLS_BETWEEN_REPORTS = 1024


class Marbles(NamedTuple):
    """Where the marbles lie, each colour in reading order. `spilled`: a blue has dropped."""

    reds: tuple[Cell, ...]
    blues: tuple[Cell, ...]
    spilled: bool = False


def problems(board: Board) -> tuple[Problem, ...]:
    found = []
    if not board.find(RED):
        found.append(Problem("no_red", Message("There is no red marble.")))
    if not board.find(HOLE):
        found.append(Problem("no_hole", Message("There is no hole.")))
    if len(marbles := board.find(RED + BLUE)) > MAX_MARBLES:
        message = Message(
            "There are {n} marbles, and the limit is {limit}.", n=len(marbles), limit=MAX_MARBLES
        )
        found.append(Problem("too_many_marbles", message, marbles))
    return tuple(found)


def start(board: Board) -> Marbles:
    return Marbles(board.find(RED), board.find(BLUE))


def ending(state: Marbles) -> Ending | None:
    if state.spilled:
        return Ending.LOST
    return None if state.reds else Ending.WON


def tilt(board: Board, state: Marbles, move: Direction) -> Step[Marbles] | None:
    """Roll every marble, the foremost first so that the others come to rest against it."""
    if ending(state):
        return None
    down, right = move.offset
    resting: dict[Cell, Cell] = {}
    travels = []
    for cell in sorted(state.reds + state.blues, reverse=down + right > 0):
        at = cell
        while board[at] != HOLE:
            ahead = at[0] + down, at[1] + right
            if ahead not in board or board[ahead] == WALL or ahead in resting:
                resting[at] = cell
                break
            at = ahead
        if at != cell:
            travels.append(Travel(cell, at, leaves=at not in resting))
    if not travels:
        return None
    reds = tuple(sorted(at for at, origin in resting.items() if origin in state.reds))
    blues = tuple(sorted(at for at, origin in resting.items() if origin not in state.reds))
    return Step(Marbles(reds, blues, spilled=len(blues) < len(state.blues)), tuple(travels))


def search(board: Board, origin: Marbles, budget: int, control: Control) -> Result:
    """Breadth first, holding at most `budget` positions.

    Positions are met in the order of their move lists, so the first win is the first shortest one.
    """
    if over := ending(origin):
        return Result(Status.SOLVED, "") if over is Ending.WON else Result(Status.UNSOLVABLE)
    moves_to = {origin: ""}
    queue = [origin]
    rolled = len(origin.reds + origin.blues) * max(board.height, board.width)
    positions_between_reports = max(1, _ROLLED_CELLS_BETWEEN_REPORTS // rolled)
    for count, state in enumerate(queue):
        moves = moves_to[state]
        if count % positions_between_reports == 0:
            control.report(Progress(depth=len(moves), positions=len(queue)))
        for move in Direction:
            step = tilt(board, state, move)
            if step is None or step.state.spilled or step.state in moves_to:
                continue
            if not step.state.reds:
                return Result(Status.SOLVED, moves + move, positions=len(queue))
            if len(queue) == budget:
                return Result(Status.GAVE_UP, ruled_out=len(moves), positions=len(queue))
            moves_to[step.state] = moves + move
            queue.append(step.state)
    return Result(Status.UNSOLVABLE, positions=len(queue))
