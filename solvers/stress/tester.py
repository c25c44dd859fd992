"""Runs a stress test: builds the program, and looks for a board that it fails."""

import time
from collections.abc import Sequence
from contextlib import closing
from dataclasses import replace
from random import Random, randrange

from solvers.base.board import Board
from solvers.base.control import Control
from solvers.base.messages import InputError, Message
from solvers.puzzle.judge import JudgeProblem
from solvers.puzzle.puzzle import AnyPuzzle
from solvers.runtime.foreign.builder import build_program
from solvers.runtime.foreign.program_spec import ProgramSpec
from solvers.stress.explainer import FailureExplainer
from solvers.stress.input_files import find_input_file
from solvers.stress.plain_causes import Problems, sample_boards
from solvers.stress.results import (
    MIN_BOARDS,
    OnStressProgress,
    StressProgress,
    StressResult,
    StressVerdict,
)
from solvers.stress.trial_runner import TrialHistory, TrialRunner, distinct

_OVERTIME_SECONDS = 60
"""How long the search may go on past its time, to reach MIN_BOARDS."""

_EXTRA_OUTPUT_NOTE = Message(
    "The program prints more than the answer. Tiltfin goes by the end of the output, but the judge "
    "will not: remove prompts and debug lines."
)
_NONDETERMINISM_NOTE = Message(
    "The program does not always answer this board in the same way. Look for a variable with no "
    "first value, or an index out of bounds."
)


def test_program(
    puzzle: AnyPuzzle,
    number: str,
    problems: Problems,
    spec: ProgramSpec,
    seconds: float,
    seed: int | None,
    earlier: Sequence[Board],
    control: Control,
    on_partial: OnStressProgress,
) -> StressResult:
    """Test a program for the judge's problem `number`, on `earlier` counterexamples first.

    `problems` are all that it might be meant for. `seconds` is the time to search for a failure.
    Raises ProgramError if the program cannot be built or started.
    """
    problem = next((each for each in puzzle.judge.problems if each.number == number), None)
    if not problem or not (suite := puzzle.judge.stress_suite(problem)):
        raise InputError(Message("programs cannot be tested for problem {name}", name=number))
    on_partial(StressProgress(Message("Building the program…")))
    with build_program(spec, control) as program:
        seed = randrange(1_000_000) if seed is None else seed
        runner = TrialRunner(puzzle.judge, suite, program, control, on_partial)
        return _StressTest(runner, problem, problems, seed).run(seconds, earlier)


class _StressTest:
    """One test of a built program, which collects its trials and the notes for the user."""

    def __init__(
        self, runner: TrialRunner, problem: JudgeProblem, problems: Problems, seed: int
    ) -> None:
        self._runner, self._suite, self._seed = runner, runner.suite, seed
        self._trials = TrialHistory()
        self._explainer = FailureExplainer(runner, self._trials, problem, problems, seed)
        self._notes = dict.fromkeys(runner.program.notes)
        self._remarks: list[Message] = []

    def run(self, seconds: float, earlier: Sequence[Board]) -> StressResult:
        self._provide_input_file()
        self._retest(earlier)
        self._search(seconds)
        verdict, tried, failure = StressVerdict.PASSED, len(self._trials), None
        if failures := self._trials.failures():
            tried = self._trials.index(failures[0]) + 1
            verdict, failure = self._explainer.explain(failures[0])
        if self._explainer.is_nondeterministic:
            self._notes[_NONDETERMINISM_NOTE] = None
        if any(trial.has_extra_output for trial in self._trials) and (
            not failure or failure.is_about_the_board
        ):
            self._notes[_EXTRA_OUTPUT_NOTE] = None
        notes, remarks = tuple(self._notes), tuple(self._remarks)
        return StressResult(verdict, tried, self._seed, notes, failure, remarks)

    def _provide_input_file(self) -> None:
        program = self._runner.program
        if name := find_input_file(self._runner, sample_boards(self._suite)[0]):
            self._runner.program = replace(program, input_files=(*program.input_files, name))
            note = Message(
                "The program reads {file}, so each board was put in that file too. The judge gives "
                "only standard input.",
                file=name,
            )
            self._notes[note] = None

    def _retest(self, earlier: Sequence[Board]) -> None:
        self._trials.extend(self._runner.run_parallel(dict.fromkeys(earlier)))
        passed, total = sum(not trial.failed for trial in self._trials), len(self._trials)
        if passed == total == 1:
            self._remarks.append(Message("The earlier counterexample now passes."))
        elif total == 1:
            self._remarks.append(Message("The earlier counterexample still fails."))
        elif total:
            remark = Message(
                "Earlier counterexamples: {n} of {total} now pass.", n=passed, total=total
            )
            self._remarks.append(remark)

    def _search(self, seconds: float) -> None:
        """Try boards until one is answered wrongly or crashes, or until enough have been tried."""
        started, trials = time.monotonic(), self._trials
        if not self._trials.has_only_timeouts:
            return

        def is_over() -> bool:
            overtime = time.monotonic() - started - seconds
            if len(trials) < MIN_BOARDS and not trials.has_enough_timeouts:
                return trials.is_hopeless or (bool(trials) and overtime > _OVERTIME_SECONDS)
            return overtime > 0

        boards, too_few = distinct(self._suite.boards(Random(self._seed))), None
        with closing(self._runner.run_parallel(boards, is_over)) as running:
            for trial in running:
                trials.append(trial)
                if trial.failed and not trial.timed_out:
                    return
                count, fraction = len(trials), (time.monotonic() - started) / seconds
                message = Message("{n:,} {n:board|boards} tried", n=count)
                if fraction > 1 and count < MIN_BOARDS:
                    too_few, fraction = too_few or count, count / MIN_BOARDS
                    message = Message("{n} {n:board is|boards are} too few. Going on…", n=count)
                self._runner.report(StressProgress(message, trial.board, min(fraction, 1)))
        if too_few and not self._trials.failures():
            self._remark_on_overtime(too_few)

    def _remark_on_overtime(self, in_time: int) -> None:
        remark = Message(
            "The time ran out at board {n}, which is too few for a pass, so the test went on.",
            n=in_time,
        )
        self._remarks.append(remark)
        if len(self._trials) < MIN_BOARDS:
            note = Message("These are too few boards to tell. Test again with more seconds.")
            self._notes[note] = None
