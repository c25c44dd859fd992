"""`tiltfin report`: prints a table of the levels, with the difficulty and the flags of each."""

import argparse
import unicodedata
from collections import Counter
from collections.abc import Iterator, Sequence

from editor.cli import console, results
from editor.cli.errors import EXIT_BAD_INPUT, EXIT_FAILED, EXIT_OK
from editor.cli.inputs import add_input_arguments, read_input
from editor.cli.progress import showing_progress
from levels import Level
from levels.model import flags
from levels.model.checking import failing_intended
from solvers.api import metrics_for_all
from solvers.base.results import Result
from solvers.puzzle.metrics import LevelMetrics
from solvers.puzzle.must_use import Breach
from solvers.puzzle.symmetry import canonical_form

SUMMARY = "tabulate each level's length, solutions, estimated difficulty and dead ends"

_HEADERS = ("#", "Level", "Length", "Solutions", "Difficulty", "Dead ends", "Flags")
_LEFT_ALIGNED = ("Level", "Flags")

_Entry = tuple[Level, Result, LevelMetrics]


def add_arguments(parser: argparse.ArgumentParser) -> None:
    add_input_arguments(parser)
    results.add_result_options(parser)


def run(arguments: argparse.Namespace) -> int:
    reading = read_input(arguments.file, arguments.encoding)
    levels = reading.pack.levels
    solved = results.solve_levels(levels, arguments.max_positions)
    with showing_progress("Measuring", arguments.max_positions) as control:
        all_metrics = metrics_for_all([(level.kind, level.board) for level in levels], control)
    entries = list(zip(levels, solved, all_metrics, strict=True))
    if arguments.json:
        results.print_json(_json_record(*entry) for entry in entries)
    else:
        _print_table(entries, results.find_all_breaches(levels, arguments.max_positions))
    if reading.errors:
        return EXIT_BAD_INPUT
    return EXIT_OK if all(map(results.is_answer, solved)) else EXIT_FAILED


def _json_record(level: Level, result: Result, metrics: LevelMetrics) -> results.JsonRecord:
    return results.json_record(level, result) | {
        "positions": metrics.positions,
        "hopeless": metrics.hopeless,
        "solutions": metrics.solutions,
        "difficulty": metrics.difficulty and float(f"{metrics.difficulty:.4g}"),
        "needless": metrics.needless,
        "roles": metrics.roles and [{"cell": cell, "role": role} for cell, role in metrics.roles],
    }


def _print_table(entries: Sequence[_Entry], breaches: Sequence[Sequence[Breach]]) -> None:
    rows = [_HEADERS, *_rows(entries, breaches)]
    widths = [max(map(_display_width, column)) for column in zip(*rows, strict=True)]
    for row in rows:
        console.print_line("  ".join(map(_pad, row, widths, _HEADERS)).rstrip())
    console.print_line("Difficulty is an estimate: the moves that a simulated player needs.")
    numbers_by_reason: dict[str, list[str]] = {}
    for number, (_, _, metrics) in enumerate(entries, 1):
        if metrics.why_missing:
            advice = " Raise --max-positions to search further." if metrics.incomplete else ""
            numbers_by_reason.setdefault(f"{metrics.why_missing}{advice}", []).append(str(number))
    for reason, numbers in numbers_by_reason.items():
        console.print_line(
            f"{'Level' if len(numbers) == 1 else 'Levels'} {', '.join(numbers)}: {reason}"
        )


def _rows(
    entries: Sequence[_Entry], breaches: Sequence[Sequence[Breach]]
) -> Iterator[tuple[str, ...]]:
    forms = [canonical_form(level.puzzle, level.board) for level, _, _ in entries]
    counts = Counter(form for form, entry in zip(forms, entries, strict=True) if not entry[0].spare)
    for row, (level, result, metrics) in enumerate(entries):
        faults = flags.fault_flags(
            level,
            result,
            breaches[row],
            intended_fails=failing_intended(level) is not None,
            is_duplicate=counts[forms[row]] > 1 and not level.spare,
        )
        length = result.length
        yield (
            str(row + 1),
            console.printable(level.name),
            flags.ABSENT if length is None else str(level.puzzle.wording.length(length)),
            flags.count_text(metrics.solutions),
            flags.difficulty_text(metrics.difficulty),
            flags.share_text(metrics.hopeless_share),
            console.printable("; ".join(map(str, (*flags.table_flags(result, metrics), *faults)))),
        )


def _pad(text: str, width: int, header: str) -> str:
    gap = " " * (width - _display_width(text))
    return text + gap if header in _LEFT_ALIGNED else gap + text


def _display_width(text: str) -> int:
    """The number of terminal columns that text takes. A wide character, as in Hangul, takes two."""
    return len(text) + sum(unicodedata.east_asian_width(letter) in "WF" for letter in text)
