"""The Marble Escape kind, which ties together its rules, searches, generator and judge."""

from collections.abc import Callable
from functools import partial
from pathlib import Path
from typing import TypeVar

from solvers.base.board import Board
from solvers.base.control import Control
from solvers.base.messages import Message
from solvers.base.moves import Move
from solvers.base.results import OnImprovement, Problem, Result
from solvers.kinds.marble import baekjoon, rules
from solvers.kinds.marble.compiled import budget
from solvers.kinds.marble.generation.generator import MarbleGenerator
from solvers.kinds.marble.judge import MarbleJudge
from solvers.kinds.marble.rules import FLOOR, HOLE, RED, WALL, Marbles
from solvers.kinds.marble.tiles import TILES
from solvers.kinds.marble.wording import MarbleWording
from solvers.puzzle import graph
from solvers.puzzle.graph import Graph, Reach
from solvers.puzzle.puzzle import Puzzle
from solvers.puzzle.rules import Ending, Step
from solvers.puzzle.what_if_table import WhatIfTable
from solvers.runtime import loader

T = TypeVar("T", Result, Graph, Reach)


class Marble(Puzzle[Marbles]):
    """Marble Escape. Its searches run in pure Python until the kernels are ready."""

    kind = "marble"
    title = Message("Marble Escape")
    tiles = TILES
    wording = MarbleWording()
    web_script = Path(__file__).with_name("rules.js")
    default_size = (8, 8)
    default_move_limit = baekjoon.MOVE_LIMIT
    symmetric = True
    what_if_budget = 200_000_000  # positions
    examples = (
        Board(["######", "#RB.O#", "##.###", "######"]),
        Board(["R..#.", ".B..R", "#..O.", "..B.#"]),
        Board([".*~.X", "R#.v.", ".>O.*", "B..#."]),
    )

    def __init__(self) -> None:
        self.generator = MarbleGenerator(self)
        self.judge = MarbleJudge(self)

    def blank_board(self, height: int, width: int) -> Board:
        """A red and a hole in opposite corners, inside a wall ring where there is room for one."""
        board = Board([FLOOR * width] * height)
        inset = int(min(height, width) > 2 and max(height, width) > 3)
        if inset:
            board = self.paint(board, board.border(), WALL)
        far_corner = height - 1 - inset, width - 1 - inset
        return board.with_cells({far_corner: HOLE, (inset, inset): RED})

    def problems(self, board: Board) -> tuple[Problem, ...]:
        return rules.problems(board)

    def start(self, board: Board) -> Marbles:
        return rules.start(board)

    def step(self, board: Board, state: Marbles, move: Move) -> Step[Marbles] | None:
        return rules.tilt(board, state, move)

    def ending(self, board: Board, state: Marbles) -> Ending | None:
        return rules.ending(state)

    def solve(
        self,
        board: Board,
        state: Marbles,
        control: Control,
        on_improvement: OnImprovement | None = None,
    ) -> Result:
        max_positions = self.budget(board, state, control)
        in_python = partial(graph.search, self, board, state)
        if rules.ending(state):  # the kernels assume a game that goes on
            return in_python(max_positions, control)
        if result := _try_in_python(in_python, state, max_positions, control):
            return result
        from solvers.kinds.marble.compiled import search

        return search.solve(board, state, max_positions, control)

    def explore(self, board: Board, control: Control) -> Graph:
        state = rules.start(board)
        max_positions = control.max_positions or budget.for_graph(board, state)
        in_python = partial(graph.explore, self, board)
        if found := _try_in_python(in_python, state, max_positions, control):
            return found
        from solvers.kinds.marble.compiled.graph import explore

        return explore(board, max_positions, control)

    def reach(self, board: Board, control: Control) -> Reach:
        state = rules.start(board)
        max_positions = self.budget(board, state, control)
        in_python = partial(graph.reach, self, board, state.reds)
        if found := _try_in_python(in_python, state, max_positions, control):
            return found
        from solvers.kinds.marble.compiled.graph import reach

        return reach(board, max_positions, control)

    def default_budget(self, board: Board, state: Marbles) -> int:
        return budget.for_search(board, state)

    def fill_what_if(self, board: Board, symbol: str, table: WhatIfTable, control: Control) -> None:
        if loader.use_kernels_for(board, control):  # otherwise the caller solves cell by cell
            from solvers.kinds.marble.compiled import what_if

            what_if.fill_map(board, symbol, table, control)


def _try_in_python(
    work: Callable[[int, Control], T], state: Marbles, max_positions: int, control: Control
) -> T | None:
    """Run `work` in pure Python while the kernels are not ready.

    Python may have memory for fewer than `max_positions`, and its result then counts only if it
    is complete. Returns None if the caller must use the kernels, which are ready by then.
    """
    if loader.ready():
        return None
    limit = min(max_positions, budget.for_python(state))
    found = loader.run_until_ready(partial(work, limit), control)
    if found is not None and (limit == max_positions or found.complete):
        return found
    loader.wait(control)
    return None
