"""`tiltfin stress`: finds a board that the user's program gets wrong."""

import argparse
import json
import math
import signal
import threading
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path

from editor.cli import console, outputs
from editor.cli.errors import (
    EXIT_BAD_INPUT,
    EXIT_FAILED,
    EXIT_OK,
    STANDARD_INPUT,
    CommandError,
    as_command_error,
    print_warning,
    with_location,
)
from editor.cli.inputs import add_encoding_option, read_input, read_standard_input
from editor.cli.progress import progress_line
from levels import Pack
from levels.api.writing import encode
from levels.formats.table import YAML
from levels.model.generated import judge_boards, level_from_failure
from solvers import api
from solvers.base.board import Board
from solvers.base.control import Control
from solvers.base.messages import InputError, Message
from solvers.kinds import judge_problems
from solvers.runtime.foreign.process import ProgramError
from solvers.runtime.foreign.program_spec import ProgramSpec, parse_command, read_program
from solvers.runtime.foreign.source import source_from_bytes
from solvers.stress.results import (
    DEFAULT_SECONDS,
    NO_CAUSE_FOUND,
    NO_PROOF,
    NO_SANDBOX,
    StressResult,
)

SUMMARY = "find a board that your program gets wrong"

_TEXT_SUFFIXES = (".txt", ".in")
_MAX_QUOTED_LINES = 24


def add_arguments(parser: argparse.ArgumentParser) -> None:
    parser.epilog = str(NO_SANDBOX)
    problems = list(judge_problems())
    parser.add_argument("problem", metavar="PROBLEM", choices=problems, help=", ".join(problems))
    program = parser.add_mutually_exclusive_group(required=True)
    program.add_argument(
        "program",
        metavar="PROGRAM",
        nargs="?",
        help="a .py, .c, .cpp, .java or .js file, or an executable; - is standard input",
    )
    program.add_argument(
        "--run", dest="command", metavar="COMMAND", help="in place of PROGRAM; no shell reads it"
    )
    parser.add_argument("--json", action="store_true", help="print one JSON object")
    parser.add_argument(
        "--seconds",
        metavar="S",
        type=_parse_seconds,
        default=DEFAULT_SECONDS,
        help="the time for trying boards (default %(default)g)",
    )
    parser.add_argument("--seed", metavar="N", type=int, help="gives the same boards again")
    parser.add_argument("--retest", metavar="FILE", help="earlier counterexamples, to try first")
    add_encoding_option(parser)
    outputs.add_output_arguments(
        parser, "gets the failing board, as judge text or a pack", required=False
    )


def run(arguments: argparse.Namespace) -> int:
    if arguments.output is not None:
        outputs.check_output(arguments, (*_TEXT_SUFFIXES, *YAML.suffixes))
    kind = judge_problems()[arguments.problem][0].kind
    name = "--run" if arguments.program is None else arguments.program
    earlier = _read_counterexamples(arguments) if arguments.retest else []
    try:
        program = _load_program(arguments)
        with progress_line() as show, _signals_as_interrupts():
            result = api.stress(
                kind,
                arguments.problem,
                program,
                arguments.seconds,
                arguments.seed,
                Control(),
                lambda stage: show(str(stage.message)),
                earlier,
            )
    except ProgramError as error:
        for line in (with_location(name, error.message), *error.output.splitlines()):
            console.print_error(line.expandtabs())
        return EXIT_BAD_INPUT
    except InputError as error:
        raise CommandError(name, error.message) from None
    for note in result.notes:
        print_warning(name, note)
    if arguments.json:
        console.print_line(json.dumps(_json_record(result)))
    else:
        for line in _report_lines(result):
            console.print_line(console.printable(line.expandtabs()))
    if result.failure and arguments.output is not None:
        data = result.failure.input.encode()
        if Path(arguments.output).suffix.lower() in YAML.suffixes:
            with as_command_error(arguments.output):
                level = level_from_failure(kind, arguments.problem, result.failure, str)
                data = encode(Pack((level,)))
        with outputs.writing_output(arguments) as file:
            file.write(data)
    return EXIT_FAILED if result.failure else EXIT_OK


def _read_counterexamples(arguments: argparse.Namespace) -> list[Board]:
    levels = read_input(arguments.retest, arguments.encoding).pack.levels
    if boards := judge_boards(arguments.problem, levels):
        return boards
    cause = Message("it has no board of problem {number}", number=arguments.problem)
    raise CommandError(arguments.retest, cause)


def _load_program(arguments: argparse.Namespace) -> ProgramSpec:
    if arguments.program is None:
        return parse_command(arguments.command)
    if arguments.program == STANDARD_INPUT:
        return source_from_bytes(read_standard_input("program"))
    return read_program(Path(arguments.program))


@contextmanager
def _signals_as_interrupts() -> Iterator[None]:
    """Make SIGTERM and SIGHUP raise KeyboardInterrupt, where they would kill this process.

    The tested program has a session of its own, so it would outlive us unless we stop it first.
    """
    on_main_thread = threading.current_thread() is threading.main_thread()
    numbers = [getattr(signal, name) for name in ("SIGTERM", "SIGHUP") if hasattr(signal, name)]
    fatal = [n for n in numbers if on_main_thread and signal.getsignal(n) is signal.SIG_DFL]
    for number in fatal:
        signal.signal(number, signal.default_int_handler)
    try:
        yield
    finally:
        for number in fatal:
            signal.signal(number, signal.SIG_DFL)


def _json_record(result: StressResult) -> dict[str, object]:
    failure = result.failure
    diagnosis = failure and failure.diagnosis
    return {
        "verdict": result.verdict,
        "boards": result.boards,
        "input": failure and failure.input,
        "expected": failure and failure.expected,
        "got": failure and failure.got,
        "mistake": diagnosis and {"code": diagnosis.code, "message": str(diagnosis.message)},
        "errors": failure and failure.errors,
        "warnings": [str(note) for note in result.notes],
        "seed": result.seed,
        "remarks": [str(remark) for remark in result.remarks],
    }


def _report_lines(result: StressResult) -> Iterator[str]:
    yield from map(str, result.remarks)
    if not (failure := result.failure):
        yield f"{result.summary} (seed {result.seed}). {NO_PROOF}"
        return
    yield f"{failure.headline} (seed {result.seed}). {result.summary}"
    yield from ("", *failure.input.splitlines(), "")
    yield from _quote("Expected:", failure.expected)
    yield from _quote("Got:", failure.got if failure.got.strip() else "(nothing)")
    yield from _quote("Errors:", failure.errors)
    yield ""
    if diagnosis := failure.diagnosis:
        yield from map(str, (diagnosis.message, *diagnosis.details))
        if diagnosis.evidence:
            yield str(diagnosis.justification)
    else:
        yield f"{NO_CAUSE_FOUND} {failure.next_step.advice}"
        yield from ("", *(f"    {line}" for line in failure.next_step.code.splitlines()), "")
        yield "Run it on this board. Then paste the board into the editor, and the output into"
        yield "Compare My Run, which shows the first wrong step."


def _quote(title: str, text: str) -> Iterator[str]:
    """Yield the lines of `text`, indented beside a title. A long text loses its middle."""
    lines = text.strip("\n").splitlines()
    if len(lines) > _MAX_QUOTED_LINES:
        lines[_MAX_QUOTED_LINES // 2 : -_MAX_QUOTED_LINES // 2] = ["…"]
    for number, line in enumerate(lines):
        yield f"{'' if number else title:10}{line}"


def _parse_seconds(text: str) -> float:
    try:
        seconds = float(text)
    except ValueError:
        seconds = 0
    if not 0 < seconds < math.inf:
        raise argparse.ArgumentTypeError(f"{text!r} is not a number of seconds above 0")
    return seconds
