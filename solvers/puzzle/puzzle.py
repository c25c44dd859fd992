"""A kind of puzzle. It must give `tiles`, `start`, `step` and `ending`; the rest has defaults."""

from collections.abc import Mapping
from pathlib import Path
from typing import Any

from solvers.base.board import Board, Cell
from solvers.base.control import Control
from solvers.base.messages import InputError, Message, place
from solvers.base.results import OnBetter, Result, Status
from solvers.puzzle import graph
from solvers.puzzle.generator import Generator
from solvers.puzzle.graph import Graph, Reach
from solvers.puzzle.insight import Insight
from solvers.puzzle.judge import Exam, Judge
from solvers.puzzle.rules import Rules, State
from solvers.puzzle.tally import Tally
from solvers.puzzle.tiles import Standing
from solvers.puzzle.tileset import Tileset

_SCRIPTED = {"tiles", "start", "step", "ending", "gauges", "badge", "standing", "event"}


class Puzzle(Tileset, Rules[State]):
    """Nothing outside a kind's folder asks which kind it has."""

    kind: str
    title: Message
    """Both follow the name of the class, unless it gives them."""
    rules: Message | None = None
    goal = Message("Win in as few moves as you can.")
    usual_size = (7, 7)
    has_limits = True
    """Whether its levels can have a move limit."""
    limit_name = Message("Move limit")
    usual_move_limit: int | None = None
    spaced = False
    """Whether text has a space between cells."""
    symmetric = False
    """Whether flipping and rotating a board keep the length of its answer."""
    has_graph = True
    """Whether its answer is the fewest moves, so that the graph of positions explains it."""
    map_budget = 20_000_000
    """The positions that the searches of one what-if map may hold in all. This bounds its time."""
    stop_name: Message | None = None
    """What a stop is called, where not every move is one."""
    finale: Message | None = None
    """What the leading piece says once the game is won."""
    leader = Message("a leading piece")
    leaders = Message("the leading pieces")
    judges: tuple[Judge, ...] = ()
    judge_symbols = ""
    """What judge text can hold of this kind. It never grows, or old texts would read otherwise."""
    insights: tuple[Insight, ...] = ()
    """Its own, besides those that every kind with a graph has."""
    examples: tuple[Board, ...] = ()
    """Valid boards that show the kind at work. Its contract is tried on these and a blank one."""
    generator: Generator | None = None
    """A faster or better informed one than the plain annealer."""
    script: Path | None = None
    """Its rules in JavaScript. Without them, a web page plays a level from its graph."""

    def __init_subclass__(cls) -> None:
        super().__init_subclass__()
        if "kind" not in vars(cls):
            cls.kind = cls.__name__.lower()
        if "title" not in vars(cls):
            cls.title = Message("{name}", name=cls.__name__)
        if "script" not in vars(cls) and not _SCRIPTED.isdisjoint(vars(cls)):
            cls.script = None  # the one that it inherits plays another game

    def check_symbols(self, board: Board) -> None:
        if unknown := set("".join(board.rows)).difference(self.tile):
            cell = board.find("".join(unknown))[0]
            raise InputError(
                Message(
                    "{symbol!r} at {place} is not a {kind} symbol",
                    symbol=board[cell],
                    place=place(cell),
                    kind=self.kind,
                )
            )

    def check_move_limit(self, move_limit: int | None) -> None:
        if move_limit is not None and not self.has_limits:
            raise InputError(Message("a {kind} level has no move limit", kind=self.kind))
        if move_limit is not None and move_limit < 1:
            raise InputError(Message("a move limit is 1 or more"))

    # Searching. A kind may override these with faster routes to the very same results.

    def default_budget(self, board: Board, state: State) -> int:
        """How many positions a search may hold when its control names no number."""
        return 1_000_000

    def budget(self, board: Board, state: State, control: Control) -> int:
        return control.max_positions or self.default_budget(board, state)

    def solve(self, board: Board, state: State, control: Control) -> Result:
        """The answer from any state, with no move limit."""
        return graph.search(self, board, state, self.budget(board, state, control), control)

    def solve_gradually(
        self, board: Board, state: State, control: Control, on_better: OnBetter | None
    ) -> Result:
        """What `solve` gives. A kind that has a solution before it has the answer tells of it."""
        return self.solve(board, state, control)

    def answer(self, board: Board, control: Control, on_better: OnBetter | None = None) -> Result:
        """The answer from the start of any board, a draft too."""
        if problems := self.problems(board):
            return Result(Status.INVALID, problems=problems)
        return self.solve_gradually(board, self.start(board), control, on_better)

    def explore(self, board: Board, control: Control) -> Graph:
        return graph.explore(self, board, self.budget(board, self.start(board), control), control)

    def reach(self, board: Board, control: Control) -> Reach:
        """Where the leading pieces can get to."""
        budget = self.budget(board, self.start(board), control)
        return graph.reach(self, board, board.find(self.leading), budget, control)

    def fill_map(self, board: Board, symbol: str, tally: Tally, control: Control) -> None:
        """Answer pending cells of a what-if map in bulk, on any board, a draft too.

        Cells that stay pending are painted and solved one by one.
        """
        return

    # Words

    def goal_on(self, board: Board) -> Message:
        return self.goal

    def measure(self, length: int) -> Message:
        return Message("{n} {n:move|moves}", n=length)

    def headline(self, length: int) -> Message:
        return Message("Solved in {length}", length=self.measure(length))

    def counter(self, done: int, total: int | None) -> Message:
        if total is None:
            return Message("Move {done}", done=done)
        return Message("Move {done} / {total}", done=done, total=total)

    def gauges(self, state: State) -> Message | None:
        """Further counters, shown beside the move counter."""
        return None

    def badge(self, state: State) -> str:
        """The label on the leading piece."""
        return ""

    def standing(self, state: State) -> Mapping[str, Standing]:
        """How the tiles whose role changes during a game stand now, by symbol."""
        return {}

    def event(self, board: Board, before: State, after: State) -> Message | None:
        """What a move achieved, if anything."""
        return None

    def why_unsolvable(self, board: Board, reach: frozenset[Cell]) -> Message | None:
        """What the reach of the leading pieces says of a level that has no solution."""
        return None

    # The judge

    def size_line(self, board: Board) -> str:
        return f"{board.height} {board.width}"

    def judge_text(self, board: Board) -> str:
        """A board of `judge_symbols`, exactly as the judge gives it."""
        rows = (" ".join(row) if self.spaced else row for row in board.rows)
        return "".join(f"{line}\n" for line in (self.size_line(board), *rows))

    def exam(self, judge: Judge) -> Exam[Any] | None:
        """How to test programs for one of its `judges`."""
        return None

    def judge_objections(self, board: Board) -> tuple[Message, ...]:
        """Why the judge would not accept this board as input."""
        return ()


AnyPuzzle = Puzzle[Any]
