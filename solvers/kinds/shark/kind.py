"""The `Puzzle` classes of Baby Shark and Fastest Hunt."""

from pathlib import Path

from solvers.base.board import Board
from solvers.base.control import Control
from solvers.base.messages import Message
from solvers.base.moves import Move
from solvers.base.results import OnImprovement, Problem, Result
from solvers.kinds.shark import rules
from solvers.kinds.shark.compiled import hunt_solver
from solvers.kinds.shark.generation.generator import HuntGenerator, SharkGenerator
from solvers.kinds.shark.insights.greed import greed_insight
from solvers.kinds.shark.insights.leftovers import LEFTOVERS
from solvers.kinds.shark.insights.tutor import HuntTutor, SharkTutor
from solvers.kinds.shark.judge import SharkJudge
from solvers.kinds.shark.rules import FISH, INITIAL_SIZE, SHARK, WATER, SharkState
from solvers.kinds.shark.wording import HuntWording, SharkWording
from solvers.puzzle.puzzle import Puzzle
from solvers.puzzle.rules import Ending, Step
from solvers.puzzle.tiles import Mover, Passability, Tile
from solvers.puzzle.what_if_table import WhatIfTable
from solvers.runtime import loader
from solvers.teaching.tutor import HasTutor


class _SeaPuzzle(Puzzle[SharkState], HasTutor):
    """What the two kinds share. They differ only in how the next fish is chosen."""

    has_graph = False
    tiles = (
        *(
            Tile(
                s,
                Message("Fish of size {n}", n=s),
                f"fish{s}",
                int(s),
                piece=True,
                label=s,
                never_needed=True,
            )
            for s in FISH
        ),
        Tile(
            SHARK,
            Message("Shark"),
            "shark",
            9,
            most=1,
            label=str(INITIAL_SIZE),
            mover=Mover("#d6336c", rolls=False),
        ),
        Tile(WATER, Message("Water"), "water", 0),
    )
    web_script = Path(__file__).with_name("rules.js")
    default_size = (6, 6)
    examples = (Board(["0101", "0090", "2000"]), Board(["31204", "13910", "05231"]))
    spaces_between_cells = ending_is_slow = True

    def blank_board(self, height: int, width: int) -> Board:
        return Board([WATER * width] * height).with_cells({(height // 2, width // 2): SHARK})

    def problems(self, board: Board) -> tuple[Problem, ...]:
        return rules.problems(board)

    def start(self, board: Board) -> SharkState:
        return rules.start(board)

    def step(self, board: Board, state: SharkState, move: Move) -> Step[SharkState] | None:
        return rules.swim(board, state, move)

    def ending(self, board: Board, state: SharkState) -> Ending | None:
        return None if rules.can_reach_edible(board, state) else Ending.WON

    def passability(self, state: SharkState) -> dict[str, Passability]:
        smaller, larger = FISH[: state.size - 1], FISH[state.size :]
        return (
            dict.fromkeys(FISH, Passability.PASSABLE)
            | dict.fromkeys(smaller, Passability.EDIBLE)
            | dict.fromkeys(larger, Passability.BLOCKING)
        )


class Shark(_SeaPuzzle):
    """Baby Shark: the answer is the hunt of the greedy rule, which takes the nearest fish."""

    kind = "shark"
    title = Message("Baby Shark")
    wording = SharkWording()
    judge = SharkJudge()
    has_limits = False
    what_if_budget = 200_000_000
    generator = SharkGenerator()
    tutor = SharkTutor()
    insights = (greed_insight(answer_is_fastest=False), LEFTOVERS)

    def solve(
        self,
        board: Board,
        state: SharkState,
        control: Control,
        on_improvement: OnImprovement | None = None,
    ) -> Result:
        return hunt_solver.solve_greedy(board, state, control)

    def fill_what_if(self, board: Board, symbol: str, table: WhatIfTable, control: Control) -> None:
        if loader.use_kernels_for(board, control):
            from solvers.kinds.shark.compiled import greedy

            greedy.fill_what_if(board, symbol, table, control)


class Hunt(_SeaPuzzle):
    """Fastest Hunt: the answer is the hunt that takes the fewest seconds."""

    kind = "hunt"
    title = Message("Fastest Hunt")
    wording = HuntWording()
    symmetric = True
    what_if_budget = 8_000_000
    generator = HuntGenerator()
    tutor = HuntTutor()
    insights = (greed_insight(answer_is_fastest=True), LEFTOVERS)

    def default_budget(self, board: Board, state: SharkState) -> int:
        return hunt_solver.DEFAULT_BUDGET

    def solve(
        self,
        board: Board,
        state: SharkState,
        control: Control,
        on_improvement: OnImprovement | None = None,
    ) -> Result:
        return hunt_solver.solve_fastest(board, state, control, on_improvement)
