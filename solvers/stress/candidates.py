"""Identifies the known mistake in a program, by ruling out those that contradict its answers.

Several mistakes can explain one board, or even most of the answers. So a mistake is named only when
it alone explains every answer, and several of those answers are wrong. A run without an
answer rules nothing out, since the program may only be slow, or have a second bug.
"""

from collections.abc import Iterator
from itertools import islice
from typing import Any

from solvers.base.board import Board
from solvers.base.control import Control
from solvers.puzzle.stress_suite import KnownMistake, SimulatedProgram, StressSuite

_MIN_FAILURES = 4


class MistakeCandidates:
    """The known mistakes that match every answer so far. Its length is their number."""

    def __init__(self, suite: StressSuite[Any], control: Control) -> None:
        self._suite, self._control = suite, control
        self._remaining = {mistake.code: list(mistake.programs) for mistake in suite.mistakes}
        self.recorded: set[Board] = set()
        self.answered: set[Board] = set()
        self._wrong: set[Board] = set()
        self._unanswered: dict[Board, str | None] = {}

    def __len__(self) -> int:
        return len(self._remaining)

    def record(self, board: Board, answer: str | None, failed: bool) -> None:
        """Record the program's answer, and drop the simulated programs that could not give it."""
        self.recorded.add(board)
        if not answer:
            self._unanswered[board] = answer
            return
        self.answered.add(board)
        if failed:
            self._wrong.add(board)
        matching = {
            code: [
                each for each in self._yielding_gil(programs) if each.could_output(board, answer)
            ]
            for code, programs in self._remaining.items()
        }
        self._remaining = {code: programs for code, programs in matching.items() if programs}

    @property
    def is_in_doubt(self) -> bool:
        """Whether there are wrong answers that more boards might yet explain."""
        return bool(self._wrong and self._remaining) and not self.identify()

    def would_fail(self, board: Board) -> bool:
        """Whether any remaining mistake predicts a wrong answer for this board."""
        outputs = self._predicted_outputs(board)
        return any(not self._suite.reference.could_output(board, output) for output in outputs)

    def is_informative(self, board: Board) -> bool:
        """Whether a board would tell the remaining mistakes apart, or trigger the last one."""
        return len(self._predicted_outputs(board)) > 1 if len(self) > 1 else self.would_fail(board)

    def identify(self) -> tuple[KnownMistake[Any], SimulatedProgram] | None:
        """The mistake and a simulated program that matches, or None if it is not certain."""
        if self._wrong:
            is_certain = len(self._wrong) >= _MIN_FAILURES and len(self) == 1
            matches = {code: programs[0] for code, programs in self._remaining.items()}
        else:
            matches = {
                code: program
                for code, programs in self._remaining.items()
                for program in self._yielding_gil(programs)
                if self._predicts_silence(program)
            }
            is_certain = len(matches) == 1
        if not is_certain:
            return None
        mistake = next(each for each in self._suite.mistakes if each.code in matches)
        return mistake, matches[mistake.code]

    def _predicts_silence(self, program: SimulatedProgram) -> bool:
        """Whether it too hangs, or prints nothing, on nearly all boards that got no answer."""
        runs = self._unanswered.items()
        if min(len(runs), len(self.answered)) < _MIN_FAILURES:
            return False
        misses = (board for board, answer in runs if not program.could_output(board, answer))
        return next(islice(misses, len(runs) // 5, None), None) is None

    def _predicted_outputs(self, board: Board) -> set[str | None]:
        """The outputs of the remaining mistakes, going by one simulated program of each."""
        samples = [programs[0] for programs in self._remaining.values()]
        return {program.output(board) for program in self._yielding_gil(samples)}

    def _yielding_gil(self, programs: list[SimulatedProgram]) -> Iterator[SimulatedProgram]:
        for program in programs:
            self._control.yield_gil()
            yield program
