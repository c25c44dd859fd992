"""How a kind appears on the Baekjoon online judge: its problems and their input format."""

from collections.abc import Callable
from dataclasses import dataclass
from typing import TYPE_CHECKING, Any

from solvers.base.board import Board
from solvers.base.control import Control
from solvers.base.messages import Message
from solvers.base.results import Result
from solvers.puzzle.search_log import SearchLog
from solvers.puzzle.stress_suite import StressSuite

if TYPE_CHECKING:  # a puzzle has a judge
    from solvers.puzzle.puzzle import AnyPuzzle


@dataclass(frozen=True)
class JudgeProblem:
    """A Baekjoon problem: its number, its move limit, and the output that it expects."""

    number: str
    move_limit: int | None
    format_answer: Callable[[Result], str]
    title: Message | None = None
    is_default: bool = False
    """Whether it is the one to offer first, among several of one kind."""


class Judge:
    """The judge's problems and input format for one kind. This base class has no problems."""

    problems: tuple[JudgeProblem, ...] = ()
    symbols = ""
    """The symbols that judge text can hold. Adding one would change how old texts are read."""
    cell_separator = ""

    def size_line(self, board: Board) -> str:
        """The first line of the input, which gives the board's size."""
        return f"{board.height} {board.width}"

    def input_text(self, board: Board) -> str:
        """A board of `symbols`, exactly as the judge would give it to a program."""
        rows = map(self.cell_separator.join, board.rows)
        return "".join(f"{line}\n" for line in (self.size_line(board), *rows))

    def objections(self, board: Board) -> tuple[Message, ...]:
        """The reasons why this board is not a valid input of the judge's problems."""
        return ()

    def search_log(self, puzzle: "AnyPuzzle", board: Board, control: Control) -> SearchLog | None:
        """The search that the problems call for, unless that is the one over all positions."""
        return None

    def stress_suite(self, problem: JudgeProblem) -> StressSuite[Any] | None:
        """What is needed to test programs for one of the `problems`."""
        return None
