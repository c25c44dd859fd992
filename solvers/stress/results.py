"""The result of a stress test, and the progress that it reports on the way."""

from collections.abc import Callable
from dataclasses import dataclass
from enum import StrEnum
from typing import NamedTuple

from solvers.base.board import Board
from solvers.base.messages import Message
from solvers.base.results import Result
from solvers.puzzle.stress_suite import Evidence, NamedMistake

DEFAULT_SECONDS = 10
"""How long a test looks for a failing board."""
MIN_BOARDS = 60
"""A pass on fewer boards says little, so the test goes on past its time."""

NO_SANDBOX = Message(
    "The program runs on this computer with your rights. Its time, output and memory are limited, "
    "but this is no sandbox: run only code that you trust."
)
NO_PROOF = Message("That is no proof that it is right.")
NO_CAUSE_FOUND = Message("The cause was not found.")


class StressVerdict(StrEnum):
    """The outcome of one board or of a whole test. The values appear in JSON output."""

    PASSED = "passed"
    WRONG = "wrong"
    CRASHED = "crashed"
    TIMED_OUT = "timed_out"


class StressProgress(NamedTuple):
    """What the test is doing, its current board, and the fraction of its time used, if known."""

    message: Message
    board: Board | None = None
    fraction: float | None = None


OnStressProgress = Callable[[StressProgress], None]


@dataclass(frozen=True)
class Diagnosis:
    """The cause of a failure: a known mistake in the rules, or a plain cause such as no output.

    Only a known mistake has `evidence`, the `mistake` that names its simulated program, and the
    number of `boards` on which the two programs agree.
    """

    code: str
    title: Message
    advice: Message
    boards: int = 0
    evidence: Evidence | None = None
    mistake: NamedMistake | None = None
    other_problem: str | None = None
    """The number of the problem that the program solves instead."""

    @property
    def heading(self) -> Message:
        return Message("Cause: {title}", title=self.title)

    @property
    def message(self) -> Message:
        return Message("{title}. {advice}", title=self.heading, advice=self.advice)

    @property
    def details(self) -> tuple[Message, ...]:
        """Where the mistake shows on the board."""
        return self.evidence.report.summary if self.evidence else ()

    @property
    def justification(self) -> Message:
        """Tells the user why this mistake is the one named."""
        return Message(
            "Rules with this mistake agree with your program on all {n} boards that it answered.",
            n=self.boards,
        )


class NextStep(NamedTuple):
    """The lines to add to a program so that Compare My Run can follow it, and where they go."""

    advice: Message
    code: str


@dataclass(frozen=True)
class Failure:
    """A small board that the program fails, with the expected and the actual output.

    `result` is the right answer under the judge's move limit. `errors` is the standard error.
    """

    board: Board
    move_limit: int | None
    result: Result
    input: str
    expected: str
    got: str
    errors: str
    headline: Message
    first_board: Board
    """The board that failed first, before shrinking."""
    diagnosis: Diagnosis | None
    next_step: NextStep

    @property
    def is_about_the_board(self) -> bool:
        """False for a plain cause, which the board does not help to understand."""
        return not self.diagnosis or self.diagnosis.evidence is not None


@dataclass(frozen=True)
class StressResult:
    """The outcome of a stress test.

    `boards` counts those tried, up to the first failure. `notes` warn of things that were tolerated
    here, but that the judge will reject.
    """

    verdict: StressVerdict
    boards: int
    seed: int
    notes: tuple[Message, ...]
    failure: Failure | None = None
    remarks: tuple[Message, ...] = ()
    """How earlier counterexamples fared, and whether the test went on past its time."""

    @property
    def has_too_few_boards(self) -> bool:
        return not self.failure and self.boards < MIN_BOARDS

    @property
    def summary(self) -> Message:
        if not self.failure:
            return Message("No failure in {n:,} {n:board|boards}", n=self.boards)
        first, board = self.failure.first_board, self.failure.board
        if board == first or not self.failure.is_about_the_board:
            return Message("Board {n:,} failed.", n=self.boards)
        return Message(
            "Board {n:,} failed. Here is a small one that fails too, of {height}×{width} cells.",
            n=self.boards,
            height=board.height,
            width=board.width,
        )
