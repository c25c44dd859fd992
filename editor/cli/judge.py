"""`tiltfin judge`: prints exactly the output that Baekjoon expects for one board."""

import argparse
from dataclasses import replace

from editor.cli import console, results
from editor.cli.errors import (
    EXIT_BAD_INPUT,
    EXIT_FAILED,
    EXIT_OK,
    STANDARD_INPUT,
    CommandError,
    print_problem,
)
from editor.cli.inputs import add_encoding_option, read_input
from levels.formats.table import JUDGE_TEXT
from solvers.base.results import Status
from solvers.kinds import judge_problems

SUMMARY = "read one board on standard input and print what Baekjoon expects"


def add_arguments(parser: argparse.ArgumentParser) -> None:
    problems = list(judge_problems())
    parser.add_argument("problem", metavar="PROBLEM", choices=problems, help=", ".join(problems))
    add_encoding_option(parser)


def run(arguments: argparse.Namespace) -> int:
    puzzle, problem = judge_problems()[arguments.problem]
    reading = read_input(STANDARD_INPUT, arguments.encoding)
    if reading.errors:
        return EXIT_BAD_INPUT
    if (count := len(reading.pack.levels)) != 1:
        raise CommandError(STANDARD_INPUT, f"the judge takes one board, but there are {count}")
    level = replace(reading.pack.levels[0], move_limit=problem.move_limit)
    if level.kind != puzzle.kind:
        message = f"problem {problem.number} takes a {puzzle.kind} board, not a {level.kind} board"
        raise CommandError(STANDARD_INPUT, message)
    if reason := JUDGE_TEXT.cannot_hold(level):
        raise CommandError(STANDARD_INPUT, str(reason))
    (result,) = results.solve_levels([level])
    if result.status is Status.INVALID:
        raise CommandError(STANDARD_INPUT, results.describe_result(level, result))
    if result.status is Status.GAVE_UP and not _covers_limit(problem.move_limit, result.ruled_out):
        print_problem(STANDARD_INPUT, "the search gave up; try solve with --max-positions")
        return EXIT_FAILED
    console.print_line(problem.format_answer(result))
    return EXIT_OK


def _covers_limit(move_limit: int | None, ruled_out: int | None) -> bool:
    """Whether the search ruled out every length within the limit, which settles the answer."""
    return move_limit is not None and ruled_out is not None and ruled_out >= move_limit
