"""The rules of Marble Escape in plain Python: the readable truth."""

from typing import NamedTuple

from solvers.base.board import Board, Cell, Direction
from solvers.base.messages import Message
from solvers.base.results import Problem
from solvers.puzzle.rules import Ending, Step, Travel

FLOOR, WALL, HOLE, RED, BLUE = ".#ORB"
MAX_MARBLES = 64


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
