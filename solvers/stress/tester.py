"""Runs a stress test: build the program, find a failing board, diagnose it, and shrink it."""

import time
from collections.abc import Callable, Iterator, Sequence
from contextlib import closing
from dataclasses import replace
from itertools import islice
from random import Random, randrange

from solvers.base.board import Board
from solvers.base.control import Control
from solvers.base.messages import InputError, Message
from solvers.puzzle.judge import JudgeProblem
from solvers.puzzle.puzzle import AnyPuzzle
from solvers.puzzle.stress_suite import NamedMistake
from solvers.runtime.foreign.builder import build_program
from solvers.runtime.foreign.process import MAX_OUTPUT_BYTES, ProcessLimit
from solvers.runtime.foreign.program_spec import ProgramSpec
from solvers.runtime.memory import MIB
from solvers.stress.diagnosis import MistakeCandidates
from solvers.stress.input_files import find_input_file
from solvers.stress.plain_causes import PlainCauses, Problems, sample_boards, slowness
from solvers.stress.results import (
    MIN_BOARDS,
    Diagnosis,
    Failure,
    NextStep,
    OnStressProgress,
    StressProgress,
    StressResult,
    StressVerdict,
)
from solvers.stress.trial_runner import Trial, TrialRunner

_OVERTIME_SECONDS = 60
"""How long the search may go on past its time, to reach MIN_BOARDS."""
_HOPELESS_BOARDS = 6
"""A program that answers none of this many boards is not given more."""
_ENOUGH_TIMEOUTS = 15
"""Timeouts take long, so a program with this many gets no boards beyond the search's own time."""
_DIAGNOSTIC_BOARDS = range(20, 60)
"""How many more boards are run to identify the mistake: fewer for a slow program."""
_MAX_EXAMINED_BOARDS = 600
_DIAGNOSIS_SECONDS, _UNDECIDED_FACTOR = 5, 8
"""The time for those boards, and how many times as long it gets while the mistake is in doubt."""
_SHRINKING_SECONDS = 8
_EXTRA_SECONDS = 8
"""How far past its limit a slow program may run on one board, to show that it is right there."""
_SECONDS_BETWEEN_REPORTS = 0.1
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
        runner = TrialRunner(puzzle.judge, suite, program, control)
        return _StressTest(runner, problem, problems, seed, on_partial).run(seconds, earlier)


class _StressTest:
    def __init__(
        self,
        runner: TrialRunner,
        problem: JudgeProblem,
        problems: Problems,
        seed: int,
        on_progress: OnStressProgress,
    ) -> None:
        self._runner, self._problem, self._seed = runner, problem, seed
        self._suite, self._control, self._on_progress = runner.suite, runner.control, on_progress
        self._candidates = MistakeCandidates(runner.suite, runner.control)
        self._plain_causes = PlainCauses(runner, problem, problems)
        self._notes = dict.fromkeys(runner.program.notes)
        self._remarks: list[Message] = []
        self._trials: list[Trial] = []
        self._next_report_time = 0.0

    def run(self, seconds: float, earlier: Sequence[Board]) -> StressResult:
        self._provide_input_file()
        self._retest(earlier)
        self._search(seconds)
        verdict, tried, failure = StressVerdict.PASSED, len(self._trials), None
        if failures := self._failures():
            first = failures[0]
            tried = self._trials.index(first) + 1
            shown, diagnosis = self._explain(first)
            verdict, failure = shown.verdict, self._describe_failure(first, shown, diagnosis)
        if any(trial.has_extra_output for trial in self._trials) and (
            not failure or failure.is_about_the_board
        ):
            self._notes[_EXTRA_OUTPUT_NOTE] = None
        notes, remarks = tuple(self._notes), tuple(self._remarks)
        return StressResult(verdict, tried, self._seed, notes, failure, remarks)

    def _failures(self) -> list[Trial]:
        """The trials that the judge would fail too, with the timeouts last."""
        failed = (trial for trial in self._trials if trial.failed and not trial.is_cut_short)
        return sorted(failed, key=_timed_out)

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
        self._trials += self._runner.run_parallel(dict.fromkeys(earlier))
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
        if not all(map(_timed_out, self._failures())):
            return

        def is_over() -> bool:
            overtime = time.monotonic() - started - seconds
            if len(trials) < MIN_BOARDS and not self._has_enough_timeouts():
                return self._is_hopeless() or (bool(trials) and overtime > _OVERTIME_SECONDS)
            return overtime > 0

        boards, too_few = _distinct(self._suite.boards(Random(self._seed))), None
        with closing(self._runner.run_parallel(boards, is_over)) as running:
            for trial in running:
                trials.append(trial)
                if trial.failed and not _timed_out(trial):
                    return
                count, fraction = len(trials), (time.monotonic() - started) / seconds
                message = Message("{n:,} {n:board|boards} tried", n=count)
                if fraction > 1 and count < MIN_BOARDS:
                    too_few, fraction = too_few or count, count / MIN_BOARDS
                    message = Message("{n} {n:board is|boards are} too few. Going on…", n=count)
                self._report(StressProgress(message, trial.board, min(fraction, 1)))
        if too_few and not self._failures():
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

    def _is_hopeless(self) -> bool:
        trials = self._trials
        return len(trials) >= _HOPELESS_BOARDS and not any(trial.answer for trial in trials)

    def _has_enough_timeouts(self) -> bool:
        return sum(map(_timed_out, self._trials)) >= _ENOUGH_TIMEOUTS

    def _explain(self, first: Trial) -> tuple[Trial, Diagnosis | None]:
        """Find the cause of a failure, and a small board that shows it."""
        self._runner.cuts_short = True
        for trial in self._trials:
            self._candidates.record(trial.board, trial.answer, trial.failed)
        if not (_timed_out(first) and self._has_enough_timeouts()):
            self._run_diagnostic_boards(first)
        failures = self._failures()
        if cause := self._plain_causes.of_program(failures[0], self._trials):
            return self._smallest_like(failures[0]), cause
        # A wrong answer says more than a crash, and one with a plain cause says most.
        best = min(
            failures, key=lambda each: (not self._plain_causes.of_output(each), not each.answer)
        )
        shrunk = self._shrink(self._smallest_like(best))
        if all(map(_timed_out, self._failures())) and not self._is_hopeless():
            return self._explain_timeout(self._smallest_like(best), shrunk)
        shown = self._confirm(best, shrunk)
        return shown, self._known_mistake(shown) or self._plain_causes.of_output(shown)

    def _explain_timeout(self, slow: Trial, shrunk: Trial) -> tuple[Trial, Diagnosis | None]:
        """Give more time to a program that was right wherever it ended, to see what it answers."""
        passed = sum(not trial.failed for trial in self._trials)
        for board in dict.fromkeys((shrunk.board, slow.board)):
            self._on_progress(StressProgress(Message("Giving the program more time…"), board))
            late = self._runner.run(board, _EXTRA_SECONDS)
            if _timed_out(late):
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
        alike = (each for each in self._failures() if self._symptom(each) == self._symptom(failed))
        return min(alike, key=lambda trial: self._suite.size(trial.board))

    def _run_diagnostic_boards(self, first: Trial) -> None:
        """Run more boards to rule out mistakes, for longer while the mistake is in doubt."""
        started, candidates = time.monotonic(), self._candidates
        progress = StressProgress(Message("A board failed. Looking for the cause…"), first.board)

        def is_over() -> bool:
            elapsed = time.monotonic() - started
            return self._is_hopeless() or elapsed > _DIAGNOSIS_SECONDS * _UNDECIDED_FACTOR

        with closing(self._runner.run_parallel(self._diagnostic_boards(), is_over)) as trials:
            for count, trial in enumerate(trials, 1):
                self._report(progress)
                self._record(trial)
                is_late = time.monotonic() - started > _DIAGNOSIS_SECONDS
                enough = _DIAGNOSTIC_BOARDS.start if is_late else _DIAGNOSTIC_BOARDS.stop
                if count >= enough and not candidates.is_in_doubt:
                    return

    def _diagnostic_boards(self) -> Iterator[Board]:
        """Yield new boards: an informative one, then whichever comes next, and so on."""
        count, candidates = 0, self._candidates
        boards = _distinct(self._suite.boards(Random(self._seed + 1)))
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
            self._report(StressProgress(Message("Shrinking the board…"), trial.board))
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
        for smaller in _distinct(self._suite.shrink(trial.board)):
            self._control.yield_gil()
            if is_over():
                return
            if smaller in candidates.recorded:
                continue
            if not (is_guided and candidates) or candidates.would_fail(smaller):
                yield smaller

    def _confirm(self, failed: Trial, shrunk: Trial) -> Trial:
        """Run the shrunk board again with the judge's time limit, and return the trial to show."""
        if _timed_out(shrunk) and not shrunk.is_cut_short:
            return shrunk
        rerun = self._runner.run(shrunk.board)
        self._record(rerun)
        if rerun.failed:
            return rerun
        if shrunk.is_cut_short:
            return failed
        self._notes[_NONDETERMINISM_NOTE] = None
        return shrunk

    def _record(self, trial: Trial) -> None:
        self._trials.append(trial)
        self._candidates.record(trial.board, trial.answer, trial.failed)

    def _report(self, progress: StressProgress) -> None:
        if (now := time.monotonic()) >= self._next_report_time:
            self._next_report_time = now + _SECONDS_BETWEEN_REPORTS
            self._on_progress(progress)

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


def _timed_out(trial: Trial) -> bool:
    return trial.verdict is StressVerdict.TIMED_OUT


def _distinct(boards: Iterator[Board]) -> Iterator[Board]:
    seen = set()
    for board in boards:
        if board not in seen:
            seen.add(board)
            yield board


def _headline(trial: Trial, diagnosis: Diagnosis | None, time_limit: int) -> Message:
    if diagnosis and diagnosis.code == "too_slow":
        return Message("Right, but too slow: over {n} seconds", n=time_limit)
    if _timed_out(trial):
        return Message("No answer within {n} seconds", n=time_limit)
    if trial.process.stopped_by is ProcessLimit.OUTPUT:
        return Message("More than {n} MiB of output", n=MAX_OUTPUT_BYTES // MIB)
    if trial.verdict is StressVerdict.CRASHED:
        guess = Message("Crashed with {fault}", fault=trial.process.crash_reason)
        return Message("Crashed") if diagnosis else guess
    return Message("Wrong answer") if trial.answer else Message("No answer was printed")
