"""A problem of an online judge, and what a kind knows about examining programs for it."""

import re
from abc import ABC, abstractmethod
from collections.abc import Callable, Iterator, Sequence
from dataclasses import dataclass
from random import Random
from typing import Generic, NamedTuple, TypeVar

from solvers.base.board import Board
from solvers.base.messages import Message
from solvers.base.results import Result
from solvers.puzzle.insight import Report

NUMBER = r"-?\d+(?:\.\d+)?"


@dataclass(frozen=True)
class Judge:
    """A Baekjoon problem: its number, its move limit, and what it wants printed."""

    problem: str
    move_limit: int | None
    answer: Callable[[Result], str]
    title: Message | None = None
    is_foremost: bool = False
    """Whether it is the one to offer first, among several of one kind."""


class Variant(ABC):
    """A way to answer a problem: the right one, or one with a mistake in its rules."""

    @abstractmethod
    def prints(self, board: Board) -> str | None:
        """None if it would hang or crash."""

    def could_print(self, board: Board, answer: str | None) -> bool:
        """For a problem that has several right answers, any of them."""
        return answer == self.prints(board)


V = TypeVar("V", bound=Variant)


class Mistake(NamedTuple, Generic[V]):
    """It has several variants where details decide its answers, such as the order of moves."""

    code: str
    title: Message
    advice: Message
    variants: tuple[V, ...]


class Evidence(NamedTuple):
    """Where a mistake matters: after `position` moves of `run`, at what the report marks."""

    run: str
    position: int
    report: Report


class Exam(ABC, Generic[V]):
    """It works in plain Python, so that it never waits for the kernels."""

    right: V
    mistakes: Sequence[Mistake[V]]
    answer_form = NUMBER
    """A pattern for what looks like an answer."""

    @abstractmethod
    def boards(self, random: Random) -> Iterator[Board]:
        """Endless boards that the judge would accept. A slow program sees only the first 100."""

    @abstractmethod
    def smaller(self, board: Board) -> Iterator[Board]:
        """Acceptable boards like this one and of less `bulk`, the boldest cuts first."""

    @abstractmethod
    def bulk(self, board: Board) -> tuple[int, ...]: ...

    @abstractmethod
    def solve(self, board: Board) -> Result:
        """By the plain rules, with no move limit."""

    @abstractmethod
    def evidence(self, board: Board, variant: V) -> Evidence:
        """For a board that the variant gets wrong."""

    def read(self, output: str) -> tuple[str, bool]:
        """The answer at the end of some output, a word a line, and whether there was more."""
        output = output.strip()
        found = re.search(rf"(?:{self.answer_form})\Z", output[-2000:], re.ASCII)
        answer = found[0] if found else output
        return "\n".join(answer.split()), answer != output
