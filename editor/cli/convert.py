"""`tiltfin convert`: writes a file's levels in another format, or as a judge's test files."""

import argparse
from pathlib import Path

from editor.cli import outputs
from editor.cli.errors import (
    EXIT_OK,
    CommandError,
    as_command_error,
    print_problem,
    print_warning,
)
from editor.cli.inputs import add_input_arguments, read_input
from levels import LevelError, Pack
from levels.api import judge_files
from levels.api.converting import convert
from levels.api.reading import unreadable_boards
from levels.formats.table import WRITER_BY_SUFFIX
from solvers import Control
from solvers.kinds import judge_problems

SUMMARY = f"write a file's levels in another format: {', '.join(WRITER_BY_SUFFIX)}"


def add_arguments(parser: argparse.ArgumentParser) -> None:
    add_input_arguments(parser, "IN")
    outputs.add_output_arguments(
        parser, "the file to write; its suffix says in which format", positional=True
    )
    problems = list(judge_problems())
    parser.add_argument(
        "--problem",
        metavar="PROBLEM",
        choices=problems,
        help=f"make OUT a folder of 1.in, 1.out, 2.in... for one of {', '.join(problems)}",
    )


def run(arguments: argparse.Namespace) -> int:
    return _write_judge_files(arguments) if arguments.problem else _write_in_format(arguments)


def _read_whole_pack(arguments: argparse.Namespace) -> Pack:
    reading = read_input(arguments.file, arguments.encoding)
    if reading.errors:
        raise CommandError(arguments.output, "not written, since a board would be missing")
    return reading.pack


def _write_judge_files(arguments: argparse.Namespace) -> int:
    output, pack = arguments.output, _read_whole_pack(arguments)
    if refused := judge_files.refused_levels(pack, arguments.problem):
        for level, reason in refused:
            cause = f"the judge would not accept the level {level.name!r}: {reason}"
            print_problem(arguments.file, cause)
        raise CommandError(output, "not written")
    with as_command_error(output):
        files = judge_files.make_judge_files(pack, arguments.problem, Control())
        replaced, left_over = judge_files.files_already_in(Path(output), files)
        if replaced and not arguments.force:
            raise CommandError(output, f"{replaced[0]} exists; add --force to replace the files")
        judge_files.write_judge_files(Path(output), files)
    if left_over:
        print_warning(output, f"these are not from this pack, and stay: {', '.join(left_over)}")
    return EXIT_OK


def _write_in_format(arguments: argparse.Namespace) -> int:
    output = arguments.output
    level_format = WRITER_BY_SUFFIX[outputs.check_output(arguments, WRITER_BY_SUFFIX)]
    pack = _read_whole_pack(arguments)
    try:
        conversion = convert(pack, level_format, Control())
    except LevelError as error:
        raise CommandError(output, f"not written; {error.message}") from None
    for skipped in unreadable_boards(output):
        gone = (
            f"this board cannot be read, and will go when the file is replaced: {skipped.message}"
        )
        print_warning(output, gone, skipped.line)
    with outputs.writing_output(arguments) as file:
        file.write(conversion.data)
    if conversion.lost:
        lost = ", ".join(
            f"{field} ({count} {'level' if count == 1 else 'levels'})" if count else field
            for field, count in conversion.lost.items()
        )
        print_warning(output, f"{level_format.name} cannot hold: {lost}")
    for warning in conversion.warnings:
        print_warning(output, warning)
    return EXIT_OK
