"""Marble Escape as the rest of the program sees it."""

from solvers.analysis.solutions import insights_of
from solvers.base.board import Board, Direction
from solvers.base.control import Control
from solvers.base.messages import Message
from solvers.base.results import Problem, Result
from solvers.kinds.marble import baekjoon, rules, solving
from solvers.kinds.marble.compiled import budget
from solvers.kinds.marble.generation.generator import MarbleGenerator
from solvers.kinds.marble.rules import BLUE, FLOOR, HOLE, RED, WALL, Marbles
from solvers.puzzle.puzzle import Ending, Mover, Puzzle, Step, Tile
from solvers.puzzle.tally import Tally
from solvers.runtime import loader


class Marble(Puzzle[Marbles]):
    kind = "marble"
    title = Message("Marble Escape")
    rules = Message(
        "A move tilts the board up, down, left or right, and every marble rolls until a wall, the "
        "edge or another marble stops it. A marble that reaches a hole drops.\n"
        "You win when every red marble has dropped. If a blue one drops you lose, even in the "
        "same tilt.\n"
        "A tilt that moves nothing is not a move. With a move limit, a win must come within it."
    )
    tiles = (
        Tile(WALL, Message("Wall"), "wall", 1),
        Tile(FLOOR, Message("Floor"), "floor", 2),
        Tile(HOLE, Message("Hole"), "hole", 3, piece=True),
        Tile(RED, Message("Red marble"), "red", 4, piece=True, mover=Mover("#dc3f2a")),
        Tile(
            BLUE, Message("Blue marble"), "blue", 5, piece=True, mover=Mover("#1f6fd0", leads=False)
        ),
    )
    empty = FLOOR
    first_brush = ring = WALL
    usual_size = (8, 8)
    usual_move_limit = baekjoon.MOVE_LIMIT
    symmetric = True
    judge_symbols = FLOOR + WALL + HOLE + RED + BLUE
    judges = baekjoon.JUDGES
    generator = MarbleGenerator()

    def __init__(self) -> None:
        self.insights = insights_of(self)

    def blank(self, height: int, width: int) -> Board:
        """A red and a hole in opposite corners, inside a wall ring where there is room for one."""
        board = Board([FLOOR * width] * height)
        inset = int(min(height, width) > 2 and max(height, width) > 3)
        if inset:
            board = self.paint(board, board.edge(), WALL)
        far_corner = height - 1 - inset, width - 1 - inset
        return board.with_cells({far_corner: HOLE, (inset, inset): RED})

    def problems(self, board: Board) -> tuple[Problem, ...]:
        return rules.problems(board)

    def start(self, board: Board) -> Marbles:
        return rules.start(board)

    def step(self, board: Board, state: Marbles, move: Direction) -> Step[Marbles] | None:
        return rules.tilt(board, state, move)

    def ending(self, board: Board, state: Marbles) -> Ending | None:
        return rules.ending(state)

    def solve(self, board: Board, state: Marbles, control: Control) -> Result:
        return solving.solve(board, state, control)

    def default_budget(self, board: Board, state: Marbles) -> int:
        return budget.compiled(board, state)

    def fill_map(self, board: Board, symbol: str, tally: Tally, control: Control) -> None:
        if loader.worth_having(board, control):
            from solvers.kinds.marble.compiled import edit_map

            edit_map.fill_map(board, symbol, tally, control)

    def event(self, board: Board, before: Marbles, after: Marbles) -> Message | None:
        if after.spilled:
            return Message("a blue marble drops")
        if dropped := len(before.reds) - len(after.reds):
            return Message("{n} {n:red drops|reds drop}", n=dropped)
        return None

    def judge_objections(self, board: Board) -> tuple[Message, ...]:
        return baekjoon.objections(board)
