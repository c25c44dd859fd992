"""Names the causes of failure that are no mistake in the rules, from how the program behaves."""

import re
from collections import Counter
from collections.abc import Mapping, Sequence
from itertools import islice
from pathlib import Path
from random import Random
from typing import Any

from solvers.base.board import Board
from solvers.base.messages import Message
from solvers.puzzle.judge import Judge, JudgeProblem
from solvers.puzzle.puzzle import AnyPuzzle
from solvers.puzzle.stress_suite import StressSuite
from solvers.runtime.foreign.run_folder import stays_inside
from solvers.runtime.foreign.source import Language
from solvers.stress.input_files import missing_file
from solvers.stress.results import Diagnosis
from solvers.stress.trial_runner import Trial, TrialRunner

Problems = Mapping[str, tuple[AnyPuzzle, JudgeProblem]]

_SAMPLE_SIZE, _ALLOWED_MISSES = 8, 2


def sample_boards(suite: StressSuite[Any]) -> list[Board]:
    """A few small boards with varied answers. The first has an answer that is hard to guess."""
    repeats: Counter[str] = Counter()
    ranks = {}
    for board in sorted(islice(suite.boards(Random(0)), 30), key=suite.size)[:20]:
        number = suite.reference.output(board).split()[0]
        repeats[number] += 1
        ranks[board] = repeats[number], int(number) < 1, number == "1"
    return sorted(ranks, key=ranks.__getitem__)[:_SAMPLE_SIZE]


class PlainCauses:
    """Looks for a plain cause in a program's trials, and runs it again where that can tell."""

    def __init__(self, runner: TrialRunner, problem: JudgeProblem, problems: Problems) -> None:
        self._runner, self._problem, self._problems = runner, problem, problems
        self._suite = runner.suite

    def of_program(self, first: Trial, trials: Sequence[Trial]) -> Diagnosis | None:
        """A cause that spoils the answers as a whole. `first` is a trial that failed."""
        cause = self._missing_file(first, trials) or _missing_module(first)
        passed = sum(not trial.failed for trial in trials)
        failed = sum(trial.failed and not trial.is_cut_short for trial in trials)
        if not cause and 2 * failed >= passed:
            cause = (
                self._output_to_file(trials) or self._count_first() or self._wrong_problem(trials)
            )
        return cause or self._missing_return(first) or _no_output(trials)

    def of_output(self, trial: Trial) -> Diagnosis | None:
        """A cause that shows in what one failed trial printed."""
        answer, limit = trial.answer, self._problem.move_limit
        if not answer:
            return None
        if self._suite.has_two_answers(trial.process.output):
            return Diagnosis(
                "two_answers",
                Message("The program prints two answers, or more"),
                Message(
                    "The judge reads all of the output. Stop after printing the answer, and remove "
                    "any other print."
                ),
            )
        if answer in ("None", "undefined"):
            return Diagnosis(
                "missing_return",
                Message("A function ends without its return"),
                Message(
                    "That is why {word} is printed. Return a value on every path.", word=answer
                ),
            )
        if not self._suite.final_answer(answer):
            return Diagnosis(
                "not_an_answer",
                Message("The output does not end with an answer"),
                Message("Print the answer as the problem shows it, and nothing else."),
            )
        if limit and re.match(r"\d{1,18}$", answer, re.M) and int(answer.split()[0]) > limit:
            return Diagnosis(
                "answer_above_limit",
                Message("The program prints an answer above {n}", n=limit),
                Message(
                    "A win that takes more than {n} moves does not count. Check the limit before "
                    "you check for the win.",
                    n=limit,
                ),
            )
        return None

    def _missing_file(self, first: Trial, trials: Sequence[Trial]) -> Diagnosis | None:
        """An error names the file, or C or C++ opens one in silence and always prints the same.

        The name must be in the executable, as the source may have it only in a comment.
        """
        name, program = missing_file(first.process), self._runner.program
        is_native = program.language in (Language.C, Language.CPP)
        if not name and is_native and len({trial.process.output for trial in trials}) == 1:
            executable = Path(program.command[0]).read_bytes()
            kept = (name for name in program.named_files if name.encode() in executable)
            name = next((n for n in kept if not stays_inside(n) and n != "/dev/stdin"), None)
        if not name:
            return None
        return Diagnosis(
            "missing_input_file",
            Message("The program opens a file that the judge does not have: {file}", file=name),
            Message("Remove the line that opens it. Use only standard input and standard output."),
        )

    def _missing_return(self, first: Trial) -> Diagnosis | None:
        check = self._runner.program.return_check
        text = self._runner.judge.input_text(first.board)
        if not (check and check.is_reached(text, self._runner.control.check)):
            return None
        return Diagnosis(
            "missing_return",
            Message("A function ends without its return"),
            Message(
                "The compiler points to line {lines}. With the judge's optimization, such a "
                "function can crash or run on. Return a value on every path, or declare it void.",
                lines=", ".join(map(str, check.lines)),
            ),
        )

    def _output_to_file(self, trials: Sequence[Trial]) -> Diagnosis | None:
        """The cause if nothing is ever printed, and a file gets answers, which a log does not."""
        suite = self._suite
        names = Counter(
            name
            for trial in trials
            for name, text in trial.process.written_files.items()
            if suite.reference.could_output(trial.board, suite.read_answer(text)[0])
        )
        if 2 * names.total() < len(trials) or any(trial.answer for trial in trials):
            return None
        return Diagnosis(
            "output_to_file",
            Message("The output goes to a file: {file}", file=names.most_common(1)[0][0]),
            Message("The judge reads only standard output. Remove the line that opens the file."),
        )

    def _count_first(self) -> Diagnosis | None:
        if not self._solved_boards(self._runner.judge, self._suite, "1\n"):
            return None
        return Diagnosis(
            "count_of_cases",
            Message("The program expects a count of test cases first"),
            Message(
                "This judge gives one board, with no count before it. Remove the loop over the "
                "cases, and print the answer with no case number."
            ),
        )

    def _wrong_problem(self, trials: Sequence[Trial]) -> Diagnosis | None:
        others = [each for each in self._problems.values() if each[1] != self._problem]
        if not any(trial.answer for trial in trials):  # it would not answer the same input again
            others = [each for each in others if each[0].judge is not self._runner.judge]
        for puzzle, problem in sorted(others, key=lambda each: not each[1].is_default):
            suite = puzzle.judge.stress_suite(problem)
            solved = self._solved_boards(puzzle.judge, suite) if suite else {}
            if puzzle.judge is self._runner.judge:  # the two problems agree on many boards
                is_right = self._suite.reference.could_output
                solved = {
                    board: text for board, text in solved.items() if not is_right(board, text)
                }
            if len(solved) > _ALLOWED_MISSES:
                title = problem.title or puzzle.title
                return Diagnosis(
                    "wrong_problem",
                    Message("This is code for another problem, {number}", number=problem.number),
                    Message("It solves “{title}”. Test it as that problem.", title=title),
                    other_problem=problem.number,
                )
        return None

    def _solved_boards(
        self, judge: Judge, suite: StressSuite[Any], prefix: str = ""
    ) -> dict[Board, str]:
        """The right answers to sample boards that follow `prefix`. Empty if too many are missed."""
        solved = {}
        for count, board in enumerate(sample_boards(suite), 1):
            process = self._runner.probe(prefix + judge.input_text(board))
            if suite.reference.could_output(board, answer := suite.read_answer(process.output)[0]):
                solved[board] = answer
            elif (process.stopped_by and not solved) or count - len(solved) > min(
                len(solved) + 1, _ALLOWED_MISSES
            ):
                return {}
        return solved


def _missing_module(trial: Trial) -> Diagnosis | None:
    pattern = r"(?:No module named|Cannot find module|Cannot find package) '([^']+)'"
    if not (found := re.search(pattern, trial.process.errors)):
        return None
    return Diagnosis(
        "missing_module",
        Message("The program needs a module that the judge does not have: {name}", name=found[1]),
        Message("The judge has only the standard library."),
    )


def _no_output(trials: Sequence[Trial]) -> Diagnosis | None:
    if any(trial.answer != "" for trial in trials if not trial.is_cut_short):
        return None
    return Diagnosis(
        "no_output",
        Message("The program prints nothing at all"),
        Message("Check that your function is called, and that its result is printed and flushed."),
    )


def slowness(passed: int, *, has_answered: bool) -> Diagnosis:
    """The cause of a timeout, by whether more time brought the right answer to that board."""
    advice = Message(
        "All {n:,} answers that it gave were right. Look for work that is repeated, such as a "
        "position that is searched twice, or for a loop that never ends on this board.",
        n=passed,
    )
    if has_answered:
        return Diagnosis("too_slow", Message("The program is too slow on some boards"), advice)
    title = Message("On some boards the program never ends, or is far too slow")
    return Diagnosis("unfinished", title, advice)
