"""What a kind supplies so that people's programs for a judge's problem can be stress-tested."""

import re
from abc import ABC, abstractmethod
from collections.abc import Iterator, Mapping, Sequence
from random import Random
from typing import TYPE_CHECKING, Generic, NamedTuple, TypeVar

from solvers.base.board import Board
from solvers.base.control import Control
from solvers.base.messages import Message
from solvers.base.results import Result
from solvers.puzzle.insight import Report
from solvers.puzzle.search_log import SearchLog
from solvers.runtime.foreign.source import Language

if TYPE_CHECKING:  # a puzzle's judge has a suite
    from solvers.puzzle.puzzle import AnyPuzzle

NUMBER = r"-?\d+(?:\.\d+)?"


class SimulatedProgram(ABC):
    """Predicts the output of a program that is either right or makes one known mistake."""

    @abstractmethod
    def output(self, board: Board) -> str | None:
        """What the program would print for a board, or None if it would hang or crash."""

    def could_output(self, board: Board, answer: str | None) -> bool:
        """Whether it could print `answer`. Override this if a board has several right outputs."""
        return answer == self.output(board)


P = TypeVar("P", bound=SimulatedProgram)


class KnownMistake(NamedTuple, Generic[P]):
    """A common bug in solutions, with advice on fixing it and the programs that simulate it.

    It has several programs when details, such as the order of trying moves, affect the output.
    """

    code: str
    title: Message
    advice: Message
    programs: tuple[P, ...]


class NamedMistake(NamedTuple):
    """A tested program's mistake, and which of that mistake's `programs` simulates it."""

    problem: str
    code: str
    variant: int


class Evidence(NamedTuple):
    """Where a mistake shows on a board: after `position` moves of `run`, as the report marks."""

    run: str
    position: int
    report: Report


class StressSuite(ABC, Generic[P]):
    """The test boards, the reference solution and the known mistakes for one problem.

    It uses only pure Python, so a test never waits for the kernels to compile.
    """

    reference: P
    mistakes: Sequence[KnownMistake[P]]
    answer_pattern = NUMBER
    """A regular expression that matches a well-formed answer."""
    log_advice: Message
    log_code: Mapping[Language, str]
    """What a program should print for Compare My Run, in words and as lines to add to it."""

    @abstractmethod
    def boards(self, random: Random) -> Iterator[Board]:
        """Yield valid judge inputs without end. A slow program sees only the first 60."""

    @abstractmethod
    def shrink(self, board: Board) -> Iterator[Board]:
        """Yield valid inputs like this one but of smaller `size`, the largest cuts first."""

    @abstractmethod
    def size(self, board: Board) -> tuple[int, ...]:
        """The measure that shrinking reduces."""

    @abstractmethod
    def solve(self, board: Board) -> Result:
        """Solve a board in pure Python, with no move limit."""

    @abstractmethod
    def evidence(self, board: Board, program: P) -> Evidence:
        """Show where a faulty program goes wrong on a board that it fails."""

    @abstractmethod
    def search_log(
        self, puzzle: "AnyPuzzle", board: Board, program: P, control: Control
    ) -> SearchLog:
        """The right search of a board that a program fails, with the step at which they part."""

    def program_of(self, mistake: NamedMistake) -> P | None:
        """The program that simulates a mistake. None for a stored name that is not known."""
        programs = next((each.programs for each in self.mistakes if each.code == mistake.code), ())
        return dict(enumerate(programs)).get(mistake.variant)

    def read_answer(self, output: str) -> tuple[str, bool]:
        """Extract the answer at the end of a program's output.

        Returns the answer with one word on each line, and whether other text came before it. With
        no answer at its end, or with two answers, the whole output counts as the answer.
        """
        output = output.strip()
        found = self.final_answer(output)
        answer = found if found and not self.has_two_answers(output) else output
        return "\n".join(answer.split()), answer != output

    def final_answer(self, output: str) -> str:
        """The well-formed answer with which the output ends, or ""."""
        found = re.search(rf"(?:{self.answer_pattern})\Z", output.strip()[-2000:], re.ASCII)
        return found[0] if found else ""

    def has_two_answers(self, output: str) -> bool:
        """Whether the final answer follows another, which is alone on a line or beside it."""
        final, is_answer = self.final_answer(output), re.compile(self.answer_pattern).fullmatch
        *lines, beside = output.strip().removesuffix(final).split("\n")
        is_beside = bool(beside.split()) and all(map(is_answer, beside.split()))
        return bool(final) and (is_beside or any(is_answer(line.strip()) for line in lines))
