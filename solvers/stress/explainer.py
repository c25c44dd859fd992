"""Explains a failed stress test: finds the cause, and a small board that shows it."""

import time
from collections.abc import Callable, Iterator
from contextlib import closing
from itertools import islice
from random import Random

from solvers.base.board import Board
from solvers.base.messages import Message
from solvers.puzzle.judge import JudgeProblem
from solvers.puzzle.stress_suite import NamedMistake
from solvers.runtime.foreign.process import MAX_OUTPUT_BYTES, ProcessLimit
from solvers.runtime.memory import MIB
from solvers.stress.candidates import MistakeCandidates
from solvers.stress.plain_causes import PlainCauses, Problems, slowness
from solvers.stress.results import (
    Diagnosis,
    Failure,
    NextStep,
    StressProgress,
    StressVerdict,
)
from solvers.stress.trial_runner import Trial, TrialHistory, TrialRunner, distinct

_DIAGNOSTIC_BOARDS = range(20, 60)
"""How many more boards are run to identify the mistake: fewer for a slow program."""
_MAX_EXAMINED_BOARDS = 600
_DIAGNOSIS_SECONDS, _UNDECIDED_FACTOR = 5, 8
"""The time for those boards, and how many times as long it gets while the mistake is in doubt."""
_SHRINKING_SECONDS = 8
_EXTRA_SECONDS = 8
"""How far past its limit a slow program may run on one board, to show that it is right there."""


class FailureExplainer:
    """Runs a program that has failed on more boards, and adds those trials to `trials`."""

    def __init__(
        self,
        runner: TrialRunner,
        trials: TrialHistory,
        problem: JudgeProblem,
        problems: Problems,
        seed: int,
    ) -> None:
        self._runner, self._trials, self._problem, self._seed = runner, trials, problem, seed
        self._suite, self._control = runner.suite, runner.control
        self._candidates = MistakeCandidates(runner.suite, runner.control)
        self._plain_causes = PlainCauses(runner, problem, problems)
        self.is_nondeterministic = False
        """Whether the program both failed and passed the board that is shown."""

    def explain(self, first: Trial) -> tuple[StressVerdict, Failure]:
        """The verdict and the failure to show, given the first trial that failed."""
        shown, diagnosis = self._diagnose(first)
        return shown.verdict, self._describe_failure(first, shown, diagnosis)

    def _diagnose(self, first: Trial) -> tuple[Trial, Diagnosis | None]:
        """Find the cause of a failure, and a small board that shows it."""
        self._runner.cuts_short = True
        for trial in self._trials:
            self._candidates.record(trial.board, trial.answer, trial.failed)
        if not (first.timed_out and self._trials.has_enough_timeouts):
            self._run_diagnostic_boards(first)
        failures = self._trials.failures()
        if cause := self._plain_causes.of_program(failures[0], self._trials):
            return self._smallest_like(failures[0]), cause
        # A wrong answer says more than a crash, and one with a plain cause says most.
        best = min(
            failures, key=lambda each: (not self._plain_causes.of_output(each), not each.answer)
        )
        shrunk = self._shrink(self._smallest_like(best))
        if self._trials.has_only_timeouts and not self._trials.is_hopeless:
            return self._diagnose_timeout(self._smallest_like(best), shrunk)
        shown = self._confirm(best, shrunk)
        return shown, self._known_mistake(shown) or self._plain_causes.of_output(shown)

    def _diagnose_timeout(self, slow: Trial, shrunk: Trial) -> tuple[Trial, Diagnosis | None]:
        """Give more time to a program that was right wherever it ended, to see what it answers."""
        passed = sum(not trial.failed for trial in self._trials)
        for board in dict.fromkeys((shrunk.board, slow.board)):
            self._runner.on_progress(
                StressProgress(Message("Giving the program more time…"), board)
            )
            late = self._runner.run(board, _EXTRA_SECONDS)
            if late.timed_out:
                return late, self._known_mistake(late) or slowness(passed, has_answered=False)
            if late.failed:
                return late, self._plain_causes.of_output(late)
        return slow, slowness(passed, has_answered=True)

    def _known_mistake(self, shown: Trial) -> Diagnosis | None:
        if not (match := self._candidates.identify()):
            return None
        (code, title, advice, programs), program = match
        if not program.could_output(shown.board, shown.answer):
            return None
        evidence = self._suite.evidence(shown.board, program)
        named = NamedMistake(self._problem.number, code, programs.index(program))
        return Diagnosis(code, title, advice, len(self._candidates.answered), evidence, named)

    def _symptom(self, trial: Trial) -> object:
        """What two failed trials share if they fail in the same way."""
        cause = self._plain_causes.of_output(trial)
        return trial.verdict, bool(trial.answer), cause and cause.code

    def _smallest_like(self, failed: Trial) -> Trial:
        alike = (
            each for each in self._trials.failures() if self._symptom(each) == self._symptom(failed)
        )
        return min(alike, key=lambda trial: self._suite.size(trial.board))

    def _run_diagnostic_boards(self, first: Trial) -> None:
        """Run more boards to rule out mistakes, for longer while the mistake is in doubt."""
        started, candidates = time.monotonic(), self._candidates
        progress = StressProgress(Message("A board failed. Looking for the cause…"), first.board)

        def is_over() -> bool:
            elapsed = time.monotonic() - started
            return self._trials.is_hopeless or elapsed > _DIAGNOSIS_SECONDS * _UNDECIDED_FACTOR

        with closing(self._runner.run_parallel(self._diagnostic_boards(), is_over)) as trials:
            for count, trial in enumerate(trials, 1):
                self._runner.report(progress)
                self._record(trial)
                is_late = time.monotonic() - started > _DIAGNOSIS_SECONDS
                enough = _DIAGNOSTIC_BOARDS.start if is_late else _DIAGNOSTIC_BOARDS.stop
                if count >= enough and not candidates.is_in_doubt:
                    return

    def _diagnostic_boards(self) -> Iterator[Board]:
        """Yield new boards: an informative one, then whichever comes next, and so on."""
        count, candidates = 0, self._candidates
        boards = distinct(self._suite.boards(Random(self._seed + 1)))
        for board in islice(boards, _MAX_EXAMINED_BOARDS):
            self._control.yield_gil()
            if board in candidates.recorded:
                continue
            takes_any = count % 2 and count < _DIAGNOSTIC_BOARDS.stop
            if takes_any or not candidates or candidates.is_informative(board):
                count += 1
                yield board

    def _shrink(self, trial: Trial) -> Trial:
        """Greedily move to a smaller board that fails alike, until none does or time is up."""
        deadline = time.monotonic() + _SHRINKING_SECONDS

        def is_over() -> bool:
            return time.monotonic() > deadline

        while True:
            self._runner.report(StressProgress(Message("Shrinking the board…"), trial.board))
            boards = self._smaller_boards(trial, is_over)
            with closing(self._runner.run_parallel(boards, is_over)) as trials:
                for smaller in trials:
                    self._record(smaller)
                    if self._symptom(smaller) == self._symptom(trial):
                        trial = smaller
                        break
                else:
                    return trial

    def _smaller_boards(self, trial: Trial, is_over: Callable[[], bool]) -> Iterator[Board]:
        """Yield untried smaller boards, except those that the suspected mistakes would pass."""
        candidates = self._candidates
        is_guided = (trial.answer or candidates.identify()) and candidates.would_fail(trial.board)
        for smaller in distinct(self._suite.shrink(trial.board)):
            self._control.yield_gil()
            if is_over():
                return
            if smaller in candidates.recorded:
                continue
            if not (is_guided and candidates) or candidates.would_fail(smaller):
                yield smaller

    def _confirm(self, failed: Trial, shrunk: Trial) -> Trial:
        """Run the shrunk board again with the judge's time limit, and return the trial to show."""
        if shrunk.timed_out and not shrunk.is_cut_short:
            return shrunk
        rerun = self._runner.run(shrunk.board)
        self._record(rerun)
        if rerun.failed:
            return rerun
        if shrunk.is_cut_short:
            return failed
        self.is_nondeterministic = True
        return shrunk

    def _record(self, trial: Trial) -> None:
        self._trials.append(trial)
        self._candidates.record(trial.board, trial.answer, trial.failed)

    def _describe_failure(self, first: Trial, shown: Trial, diagnosis: Diagnosis | None) -> Failure:
        board, limit, program = shown.board, self._problem.move_limit, self._runner.program
        result = self._suite.solve(board).with_limit(limit)
        advice = self._suite.log_advice
        if line := shown.process.error_line:
            advice = Message(
                "The error points to line {n} of your code. If that is not enough: {advice:lower}",
                n=line,
                advice=advice,
            )
        return Failure(
            board,
            limit,
            result,
            input=self._runner.judge.input_text(board),
            expected=f"{self._problem.format_answer(result)}\n",
            got=shown.process.output,
            errors=shown.process.errors,
            headline=_headline(shown, diagnosis, program.time_limit),
            first_board=first.board,
            diagnosis=diagnosis,
            next_step=NextStep(advice, self._suite.log_code[program.language]),
        )


def _headline(trial: Trial, diagnosis: Diagnosis | None, time_limit: int) -> Message:
    if diagnosis and diagnosis.code == "too_slow":
        return Message("Right, but too slow: over {n} seconds", n=time_limit)
    if trial.timed_out:
        return Message("No answer within {n} seconds", n=time_limit)
    if trial.process.stopped_by is ProcessLimit.OUTPUT:
        return Message("More than {n} MiB of output", n=MAX_OUTPUT_BYTES // MIB)
    if trial.verdict is StressVerdict.CRASHED:
        guess = Message("Crashed with {fault}", fault=trial.process.crash_reason)
        return Message("Crashed") if diagnosis else guess
    return Message("Wrong answer") if trial.answer else Message("No answer was printed")
