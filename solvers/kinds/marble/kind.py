"""Marble Escape as the rest of the program sees it."""

from collections.abc import Callable
from pathlib import Path
from typing import Any, TypeVar

from solvers.base.board import Board, Cell, Direction
from solvers.base.control import Control
from solvers.base.messages import Message
from solvers.base.results import Problem, Result, Status
from solvers.kinds.marble import baekjoon, insights, rules
from solvers.kinds.marble.compiled import budget
from solvers.kinds.marble.generation.generator import MarbleGenerator
from solvers.kinds.marble.rules import CLASSIC, FLOOR, GEM, HOLE, RED, WALL, Marbles
from solvers.kinds.marble.tiles import TILES
from solvers.puzzle import graph
from solvers.puzzle.graph import Graph, Reach
from solvers.puzzle.judge import Exam, Judge
from solvers.puzzle.puzzle import Puzzle
from solvers.puzzle.rules import Ending, Step
from solvers.puzzle.tally import Tally
from solvers.runtime import loader

T = TypeVar("T")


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
    goal = Message("Drop every red marble into a hole, and no blue one.")
    tiles = TILES
    script = Path(__file__).with_name("rules.js")
    usual_size = (8, 8)
    usual_move_limit = baekjoon.MOVE_LIMIT
    symmetric = True
    judge_symbols = CLASSIC
    judges = baekjoon.JUDGES
    map_budget = 200_000_000
    leader, leaders = Message("a red"), Message("the reds")
    examples = (
        Board(["######", "#RB.O#", "##.###", "######"]),
        Board(["R..#.", ".B..R", "#..O.", "..B.#"]),
        Board([".*~.X", "R#.v.", ".>O.*", "B..#."]),
    )

    def __init__(self) -> None:
        self.generator = MarbleGenerator(self)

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
        most = self.budget(board, state, control)
        if rules.ending(state):
            return graph.search(self, board, state, most, control)
        if result := _plainly(
            lambda fits, watch: graph.search(self, board, state, fits, watch),
            lambda result: result.status is not Status.GAVE_UP,
            state,
            most,
            control,
        ):
            return result
        from solvers.kinds.marble.compiled import search

        return search.solve(board, state, most, control)

    def explore(self, board: Board, control: Control) -> Graph:
        state = rules.start(board)
        most = control.max_positions or budget.for_graph(board, state)
        if found := _plainly(
            lambda fits, watch: graph.explore(self, board, fits, watch),
            lambda found: found.whole,
            state,
            most,
            control,
        ):
            return found
        from solvers.kinds.marble.compiled.graph import explore

        return explore(board, most, control)

    def reach(self, board: Board, control: Control) -> Reach:
        state = rules.start(board)
        most = self.budget(board, state, control)
        if found := _plainly(
            lambda fits, watch: graph.reach(self, board, state.reds, fits, watch),
            lambda found: found.whole,
            state,
            most,
            control,
        ):
            return found
        from solvers.kinds.marble.compiled.graph import reach

        return reach(board, most, control)

    def default_budget(self, board: Board, state: Marbles) -> int:
        return budget.compiled(board, state)

    def fill_map(self, board: Board, symbol: str, tally: Tally, control: Control) -> None:
        if loader.worth_having(board, control):
            from solvers.kinds.marble.compiled import edit_map

            edit_map.fill_map(board, symbol, tally, control)

    def goal_on(self, board: Board) -> Message:
        if board.find(GEM):
            return Message("Collect every gem. {goal}", goal=self.goal)
        return self.goal

    def gauges(self, state: Marbles) -> Message | None:
        if total := state.collected + len(state.gems):
            return Message("Gems {n} / {total}", n=state.collected, total=total)
        return None

    def event(self, board: Board, before: Marbles, after: Marbles) -> Message | None:
        if after.spilled:
            return Message("a blue marble drops")
        if after.gems and not after.reds:
            return Message("red drops with {n} {n:gem|gems} left", n=len(after.gems))
        dropped, taken = len(before.reds) - len(after.reds), after.collected - before.collected
        several = Message("{n} reds drop", n=dropped) if dropped else None
        drops = Message("red drops") if dropped == 1 else several
        gems = Message("+{n} {n:gem|gems}", n=taken) if taken else None
        return (
            Message("{gems}, {drops}", gems=gems, drops=drops) if gems and drops else gems or drops
        )

    def why_unsolvable(self, board: Board, reach: frozenset[Cell]) -> Message:
        return insights.why_unsolvable(board, reach)

    def exam(self, judge: Judge) -> Exam[Any]:
        from solvers.kinds.marble.exam.exam import MarbleExam  # NumPy is slow to import

        return MarbleExam(self, judge)

    def judge_objections(self, board: Board) -> tuple[Message, ...]:
        return baekjoon.objections(board)


def _plainly(
    work: Callable[[int, Control], T],
    is_final: Callable[[T], bool],
    state: Marbles,
    most: int,
    control: Control,
) -> T | None:
    """Stand in for the kernels, in what memory plain Python may take. After None they are ready."""
    if loader.ready():
        return None
    fits = min(most, budget.plain(state))
    found = loader.stand_in(lambda watch: work(fits, watch), control)
    if found is not None and (fits == most or is_final(found)):
        return found
    loader.wait(control)
    return None
