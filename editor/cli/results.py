"""Solves levels for the commands, and formats the results as text and as JSON."""

import argparse
import json
from collections.abc import Iterable, Sequence

from editor.cli import console
from editor.cli.inputs import parse_positive_int
from editor.cli.progress import showing_progress
from levels import Level
from levels.model.checking import must_use_breaches, with_intended
from solvers.api import solve_all
from solvers.base.control import Progress, SubControl
from solvers.base.results import Result, Status
from solvers.puzzle.must_use import Breach

JsonRecord = dict[str, object]


def add_result_options(parser: argparse.ArgumentParser) -> None:
    parser.add_argument("--json", action="store_true", help="print one array, an object a level")
    parser.add_argument(
        "--max-positions",
        type=parse_positive_int,
        metavar="N",
        help="give up on a level after this many positions",
    )


def solve_levels(levels: Sequence[Level], max_positions: int | None = None) -> list[Result]:
    with showing_progress("Solving", max_positions) as control:
        found = solve_all([(each.kind, each.board, each.move_limit) for each in levels], control)
        return [with_intended(*pair, control) for pair in zip(levels, found, strict=True)]


def find_all_breaches(
    levels: Sequence[Level], max_positions: int | None
) -> list[tuple[Breach, ...]]:
    """Check each level's `must_use`."""
    found: list[tuple[Breach, ...]] = []
    with showing_progress("Checking", max_positions) as control:
        for level in levels:
            control.report(Progress(len(found), len(levels)))
            found.append(must_use_breaches(level, SubControl(control, max_positions)))
    return found


def is_answer(result: Result) -> bool:
    """Whether the result is conclusive. `unsolvable` and `over_limit` count as answers."""
    return result.status not in (Status.INVALID, Status.GAVE_UP)


def describe_result(level: Level, result: Result) -> str:
    """Describe a result in a few words, without its moves."""
    length_text = level.puzzle.wording.length
    if result.status is Status.INVALID:
        return "invalid: " + "; ".join(str(problem.message) for problem in result.problems)
    if result.status is Status.GAVE_UP:
        detail = (
            f"out of memory at {result.positions:,} positions"
            if result.out_of_memory
            else "raise --max-positions to search further"
        )
        if result.length is not None:
            detail += f"; the best found, not proved, takes {length_text(result.length)}"
        return f"gave up: no solution of up to {length_text(result.ruled_out or 0)}; {detail}"
    if result.length is None:
        return f"unsolvable: {result.reason}" if result.reason else "unsolvable"
    if result.status is Status.OVER_LIMIT:
        return (
            f"over the limit of {level.move_limit}: the shortest takes {length_text(result.length)}"
        )
    return f"solved in {length_text(result.length)}"


def json_record(level: Level, result: Result) -> JsonRecord:
    """The JSON fields that `solve`, `check` and `report` all print for a level."""
    fields: JsonRecord = {
        "name": level.name,
        "kind": level.kind,
        "status": result.status.value,
        "length": result.length,
        "moves": result.moves,
        "problems": [
            {"code": problem.code, "message": str(problem.message), "cells": problem.cells}
            for problem in result.problems
        ],
    }
    if result.status is Status.GAVE_UP:
        fields["ruled_out"] = result.ruled_out
    if result.out_of_memory:
        fields["out_of_memory"] = True
    return fields


def print_json(records: Iterable[JsonRecord]) -> None:
    """Print a JSON array with one object a line. It is ASCII, to suit any console encoding."""
    lines = ",\n".join(" " + json.dumps(fields) for fields in records)
    console.print_line(f"[\n{lines}\n]" if lines else "[]")
