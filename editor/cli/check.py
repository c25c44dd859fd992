"""`tiltfin check`: checks each level against its `expect`, `intended` and `must_use`, for CI."""

import argparse
from collections.abc import Iterator, Sequence
from pathlib import Path
from typing import NamedTuple

from editor.cli import console, results
from editor.cli.errors import EXIT_BAD_INPUT, EXIT_FAILED, EXIT_OK, CommandError, with_location
from editor.cli.inputs import FILE_HELP, add_encoding_option, read_input
from editor.cli.kind_check import check_contract
from levels import Level
from levels.model.checking import intended_fault, meets_expect
from solvers.base.results import Problem, Result, Status
from solvers.kit.errors import KindError
from solvers.puzzle.must_use import Breach

SUMMARY = "check each level's expected answer, its intended solution and the tiles that it must use"


class _CheckedLevel(NamedTuple):
    file: str
    level: Level
    result: Result
    faults: list[str]


def add_arguments(parser: argparse.ArgumentParser) -> None:
    parser.add_argument("files", metavar="FILE", nargs="*", help=FILE_HELP)
    add_encoding_option(parser)
    parser.set_defaults(usage_error=parser.error)
    results.add_result_options(parser)


def run(arguments: argparse.Namespace) -> int:
    if not (arguments.files or arguments.kind_files):
        arguments.usage_error("the following arguments are required: FILE")
    packs: list[tuple[str, Sequence[Level]]] = []
    unreadable = 0
    for file in arguments.files:
        try:
            reading = read_input(file, arguments.encoding)
        except CommandError as error:
            console.print_error(str(error))
            unreadable += 1
            continue
        unreadable += bool(reading.errors)
        packs.append((file, reading.pack.levels))
    all_levels = [level for _, levels in packs for level in levels if not level.spare]
    write = console.print_error if arguments.json else console.print_line
    broken_kinds = [
        Path(file).stem
        for file in arguments.kind_files
        if not check_contract(file, all_levels, write)
    ]
    checked: list[_CheckedLevel] = []
    for file, levels in packs:
        if skipped := sum(level.kind in broken_kinds for level in levels):
            write(
                with_location(file, f"{skipped} of its levels cannot be checked with a broken kind")
            )
        levels = [level for level in levels if level.kind not in broken_kinds]
        checked += _check_levels(file, levels, arguments.max_positions)
    if arguments.json:
        results.print_json(map(_json_record, checked))
    elif arguments.files:
        _print_results(checked, unreadable)
    if unreadable:
        return EXIT_BAD_INPUT
    return EXIT_FAILED if broken_kinds or any(item.faults for item in checked) else EXIT_OK


def _check_levels(
    file: str, levels: Sequence[Level], budget: int | None
) -> Iterator[_CheckedLevel]:
    played = [level for level in levels if not level.spare]
    solved = results.solve_levels(played, budget)
    found = zip(solved, results.find_all_breaches(played, budget), strict=True)
    for level in levels:
        if level.spare:
            yield _CheckedLevel(file, level, _solve_spare(level, budget), [])
        else:
            result, breaches = next(found)
            yield _CheckedLevel(file, level, result, list(_find_faults(level, result, breaches)))


def _solve_spare(level: Level, budget: int | None) -> Result:
    """Solve a spare level. Not even a mistake of its kind on this board may fail the check."""
    try:
        return results.solve_levels([level], budget)[0]
    except KindError as error:
        return Result(Status.INVALID, problems=(Problem("kind_error", error.message),))


def _find_faults(level: Level, result: Result, breaches: Sequence[Breach]) -> Iterator[str]:
    if not meets_expect(level.expect, result):
        expected = _expected_text(level, result)
        yield f"expected {expected}, but {results.describe_result(level, result)}"
    if fault := intended_fault(level, result):
        yield str(fault)
    for breach in breaches:
        moves = f": {breach.moves}" if breach.moves else ""
        advice = "" if breach.is_proved else "; raise --max-positions to search further"
        yield f"must use {breach.name}, but {breach.cause}{moves}{advice}"


def _expected_text(level: Level, result: Result) -> str:
    if isinstance(level.expect, int):
        return str(level.puzzle.wording.length(level.expect))
    return level.expect or ("a proved solution" if result.is_unproved else "a solution")


def _json_record(item: _CheckedLevel) -> results.JsonRecord:
    return results.json_record(item.level, item.result) | {"file": item.file, "ok": not item.faults}


def _print_results(checked: list[_CheckedLevel], unreadable: int) -> None:
    for file, level, _, faults in checked:
        for fault in faults:
            console.print_line(
                console.printable(with_location(file, f"{level.name}: {fault}", level.line))
            )
    passed = sum(not item.faults for item in checked)
    summary = f"{passed} of {len(checked)} {'level' if len(checked) == 1 else 'levels'} passed"
    if unreadable:
        summary += f"; {unreadable} {'file has' if unreadable == 1 else 'files have'} errors"
    console.print_line(summary)
