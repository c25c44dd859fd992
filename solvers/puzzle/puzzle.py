"""The base class of every kind of puzzle."""

from collections.abc import Callable, Collection, Mapping
from pathlib import Path
from typing import Any, TypeVar

from solvers.base.board import Board, Cell
from solvers.base.control import Control
from solvers.base.messages import InputError, Message, cell_name
from solvers.base.results import OnImprovement, Result, Status
from solvers.puzzle import graph
from solvers.puzzle.generator import Generator
from solvers.puzzle.graph import Graph, Reach
from solvers.puzzle.insight import Insight
from solvers.puzzle.judge import Judge
from solvers.puzzle.rules import Rules, State
from solvers.puzzle.tiles import Passability
from solvers.puzzle.tileset import Tileset
from solvers.puzzle.what_if_table import WhatIfTable
from solvers.puzzle.wording import Wording

T = TypeVar("T")


class Puzzle(Tileset, Rules[State]):
    """One kind of puzzle: its tiles, its rules, and the searches over them.

    A subclass must define `tiles`, `start`, `step` and `ending`. The rest has defaults. Code
    outside a kind's folder works through this interface, and never asks which kind it has.
    """

    kind: str
    """The name that packs use. It and `title` default to the name of the class."""
    title: Message
    wording: Wording[State] = Wording()
    judge = Judge()
    generator: Generator | None = None
    """A level generator that is faster or better informed than the default one."""
    insights: tuple[Insight, ...] = ()
    """The kind's own insights, besides those that every kind with a graph has."""
    web_script: Path | None = None
    """The rules in JavaScript. Without them, a web page holds a table of every move of a level."""
    examples: tuple[Board, ...] = ()
    """Valid boards that exercise the rules. The contract tests run on these and a blank one."""
    default_size = (7, 7)
    has_limits = True
    """Whether its levels can have a move limit."""
    default_move_limit: int | None = None
    spaces_between_cells = False
    """Whether a pack's file has a space between the cells of a row."""
    symmetric = False
    """Whether flipping and rotating a board keep the length of its answer."""
    enclosed = False
    """Whether play stays inside the walls, so that the floor outside them is not drawn."""
    has_dead_cells = False
    """Whether `dead_cells` may give any."""
    has_graph = True
    """Whether its answer is the fewest moves, so that the graph of positions explains it."""
    what_if_budget = 20_000_000
    """The positions that the searches of one what-if map may hold in all. This bounds its time."""
    runs_in_children = False
    """Whether `run` waits for a child process, so that threads which call it use every core."""

    def __init_subclass__(cls) -> None:
        super().__init_subclass__()
        if "kind" not in vars(cls):
            cls.kind = cls.__name__.lower()
        if "title" not in vars(cls):
            cls.title = Message("{name}", name=cls.__name__)

    def check_symbols(self, board: Board) -> None:
        """Raise InputError if the board has a symbol that is not one of the kind's tiles."""
        if unknown := set("".join(board.rows)).difference(self.tile):
            cell = board.find("".join(unknown))[0]
            raise InputError(
                Message(
                    "{symbol!r} at {place} is not a {kind} symbol",
                    symbol=board[cell],
                    place=cell_name(cell),
                    kind=self.title,
                )
            )

    def check_move_limit(self, move_limit: int | None) -> None:
        """Raise InputError if a level of this kind cannot have this limit."""
        if move_limit is not None and not self.has_limits:
            raise InputError(Message("a {kind} level has no move limit", kind=self.title))
        if move_limit is not None and move_limit < 1:
            raise InputError(Message("a move limit is 1 or more"))

    def outside(self, board: Board) -> frozenset[Cell]:
        """The empty cells that walls part from every piece, and that lead to the board's edge."""
        if not self.enclosed or all(board[cell] != self.empty for cell in board.border()):
            return frozenset()
        contents = (t.symbol for t in self.tiles if not t.wall and t.symbol != self.empty)
        if not (inside := self.open_area(board, board.find("".join(contents)))):
            return frozenset()
        edge = (cell for cell in board.border() if board[cell] == self.empty and cell not in inside)
        return frozenset(self.open_area(board, edge))

    def passability(self, state: State) -> Mapping[str, Passability]:
        """Whether each tile can now be eaten or passed, by symbol, where that changes in play."""
        return {}

    def read_web_script(self) -> str | None:
        """The text of the kind's rules in JavaScript, if it has any."""
        return self.web_script.read_text(encoding="utf-8") if self.web_script else None

    def dead_cells(self, board: Board) -> Collection[Cell]:
        """The cells of a level or a draft to shade while editing: a piece there cannot help."""
        return ()

    # Searching. A kind may override these with faster code that gives exactly the same results.

    def run(self, work: Callable[..., T], *data: object, control: Control) -> T:
        """Call `work(puzzle, *data, control=control)` in the process that has the rules."""
        return work(self, *data, control=control)

    def default_budget(self, board: Board, state: State) -> int:
        """How many positions a search may hold when its control names no number."""
        return 1_000_000

    def budget(self, board: Board, state: State, control: Control) -> int:
        """How many positions this search may hold."""
        return control.max_positions or self.default_budget(board, state)

    def solve(
        self,
        board: Board,
        state: State,
        control: Control,
        on_improvement: OnImprovement | None = None,
    ) -> Result:
        """Find the answer from any state of a valid board, with no move limit.

        A kind that finds other solutions on the way gives each better one to `on_improvement`.
        """
        return graph.search(self, board, state, self.budget(board, state, control), control)

    def solve_board(
        self, board: Board, control: Control, on_improvement: OnImprovement | None = None
    ) -> Result:
        """Find the answer from the start of a board. One that is not playable gives `invalid`."""
        if problems := self.problems(board):
            return Result(Status.INVALID, problems=problems)
        return self.solve(board, self.start(board), control, on_improvement)

    def explore(self, board: Board, control: Control) -> Graph:
        """Build the graph of all positions that can be reached, as far as the budget allows."""
        return graph.explore(self, board, self.budget(board, self.start(board), control), control)

    def reach(self, board: Board, control: Control) -> Reach:
        """Find the cells that the primary pieces can get to."""
        budget = self.budget(board, self.start(board), control)
        return graph.reach(self, board, board.find(self.primary_symbols), budget, control)

    def fill_what_if(self, board: Board, symbol: str, table: WhatIfTable, control: Control) -> None:
        """Answer pending cells of a what-if map in bulk. The board need not be playable.

        The caller paints and solves the cells that stay pending, one by one.
        """
        return


AnyPuzzle = Puzzle[Any]
