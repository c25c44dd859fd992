"""Baby Shark and the fastest hunt, as the rest of the program sees them."""

from pathlib import Path
from typing import Any

from solvers.base.board import Board, Direction
from solvers.base.control import Control
from solvers.base.messages import Message
from solvers.base.results import OnBetter, Problem, Result
from solvers.kinds.shark import rules
from solvers.kinds.shark.compiled import answers
from solvers.kinds.shark.generation.generator import HuntGenerator, SharkGenerator
from solvers.kinds.shark.insights.greed import GREED
from solvers.kinds.shark.insights.leftovers import LEFTOVERS
from solvers.kinds.shark.insights.tutor import HuntTutor, SharkTutor
from solvers.kinds.shark.rules import FIRST_SIZE, FISH, SHARK, WATER, Hunter
from solvers.puzzle.judge import Exam, Judge
from solvers.puzzle.puzzle import Puzzle
from solvers.puzzle.rules import Ending, Step
from solvers.puzzle.tally import Tally
from solvers.puzzle.tiles import Mover, Standing, Tile
from solvers.runtime import loader
from solvers.teaching.tutor import Tutored


class _Sea(Puzzle[Hunter], Tutored):
    """All that the two kinds share. They differ in who steers, and so in the answer."""

    has_graph = False
    script = Path(__file__).with_name("rules.js")
    tiles = (
        *(
            Tile(s, Message("Fish of size {n}", n=s), f"fish{s}", int(s), piece=True, label=s)
            for s in FISH
        ),
        Tile(
            SHARK,
            Message("Shark"),
            "shark",
            9,
            most=1,
            label=str(FIRST_SIZE),
            mover=Mover("#d6336c", rolls=False),
        ),
        Tile(WATER, Message("Water"), "water", 0),
    )
    usual_size = (6, 6)
    examples = (Board(["0101", "0090", "2000"]), Board(["31204", "13910", "05231"]))
    spaced = costly_ending = True
    stop_name = Message("Meal")
    finale = Message("Mum!")
    insights = (GREED, LEFTOVERS)

    def blank(self, height: int, width: int) -> Board:
        return Board([WATER * width] * height).with_cells({(height // 2, width // 2): SHARK})

    def problems(self, board: Board) -> tuple[Problem, ...]:
        return rules.problems(board)

    def start(self, board: Board) -> Hunter:
        return rules.start(board)

    def step(self, board: Board, state: Hunter, move: Direction) -> Step[Hunter] | None:
        return rules.swim(board, state, move)

    def ending(self, board: Board, state: Hunter) -> Ending | None:
        return None if rules.can_feed(board, state) else Ending.WON

    def measure(self, length: int) -> Message:
        return Message("{n} {n:second|seconds}", n=length)

    def counter(self, done: int, total: int | None) -> Message:
        if total is None:
            return Message("{done} s", done=done)
        return Message("{done} / {total} s", done=done, total=total)

    def gauges(self, state: Hunter) -> Message:
        return Message(
            "Size {size} · grows in {n} {n:meal|meals}", size=state.size, n=state.size - state.meals
        )

    def badge(self, state: Hunter) -> str:
        return str(state.size)

    def standing(self, state: Hunter) -> dict[str, Standing]:
        smaller, larger = FISH[: state.size - 1], FISH[state.size :]
        return (
            dict.fromkeys(FISH, Standing.PASSABLE)
            | dict.fromkeys(smaller, Standing.PREY)
            | dict.fromkeys(larger, Standing.BLOCKING)
        )

    def event(self, board: Board, before: Hunter, after: Hunter) -> Message | None:
        if before.eaten == after.eaten:
            return None
        if after.size > before.size:
            return Message("eats a {fish}, grows to {n}", fish=board[after.cell], n=after.size)
        return Message("eats a {fish}", fish=board[after.cell])


class Shark(_Sea):
    kind = "shark"
    title = Message("Baby Shark")
    goal = Message("Eat every fish that can be eaten, as fast as the rule does or faster.")
    rules = Message(
        "The shark starts at size 2 and swims one cell a second. It eats smaller fish, passes "
        "fish of its own size, and is blocked by larger ones. After as many meals as its size, "
        "it grows by one.\n"
        "It always heads for the edible fish that is nearest by swimming distance. Among equally "
        "near ones it takes the topmost, then the leftmost.\n"
        "When no edible fish is in reach it calls its mother. The answer is the time of its last "
        "meal. When you steer, try to match or beat that time."
    )
    has_limits = False
    map_budget = 200_000_000
    generator = SharkGenerator()
    tutor = SharkTutor()
    judge_symbols = WATER + FISH + SHARK
    judges = (Judge("16236", None, lambda result: str(result.length)),)

    def solve(self, board: Board, state: Hunter, control: Control) -> Result:
        return answers.by_the_rule(board, state, control)

    def fill_map(self, board: Board, symbol: str, tally: Tally, control: Control) -> None:
        if loader.worth_having(board, control):
            from solvers.kinds.shark.compiled import hunting

            hunting.fill_map(board, symbol, tally, control)

    def headline(self, length: int) -> Message:
        return Message("Hunts for {length}", length=self.measure(length))

    def size_line(self, board: Board) -> str:
        return str(board.height) if board.height == board.width else super().size_line(board)

    def exam(self, judge: Judge) -> Exam[Any]:
        from solvers.kinds.shark.exam.exam import SharkExam

        return SharkExam()

    def judge_objections(self, board: Board) -> tuple[Message, ...]:
        found = []
        if board.height != board.width or board.height not in rules.JUDGE_SIDES:
            found.append(Message("it must be a square of 2 to 20 cells a side"))
        if self.problems(board):
            found.append(Message("it needs exactly one shark"))
        return tuple(found)


class Hunt(_Sea):
    kind = "hunt"
    goal = Message("Eat every fish that can be eaten, in as few seconds as you can.")
    title = Message("Fastest Hunt")
    rules = Message(
        "The shark starts at size 2 and swims one cell a second. It eats smaller fish, passes "
        "fish of its own size, and is blocked by larger ones. After as many meals as its size, "
        "it grows by one.\n"
        "You steer, and the nearest fish is not always the best. You win when no edible fish is "
        "in reach.\n"
        "The answer is the fewest seconds. With a limit, a win must come within it."
    )
    limit_name = Message("Time limit")
    symmetric = True
    map_budget = 8_000_000
    generator = HuntGenerator()
    tutor = HuntTutor()

    def default_budget(self, board: Board, state: Hunter) -> int:
        return answers.BUDGET

    def solve(self, board: Board, state: Hunter, control: Control) -> Result:
        return answers.fastest(board, state, control)

    def solve_gradually(
        self, board: Board, state: Hunter, control: Control, on_better: OnBetter | None
    ) -> Result:
        return answers.fastest(board, state, control, on_better)

    def headline(self, length: int) -> Message:
        return Message("Proved fastest: {n} s", n=length)
