"""The part of `tiltfin check` that tests a user's kind against the contract of the kit."""

from collections.abc import Callable, Sequence
from pathlib import Path

from editor.cli import console, kind_files
from editor.cli.errors import with_location
from editor.cli.progress import showing_progress
from levels import Level
from solvers import api
from solvers.kit.errors import KindError


def check_contract(file: str, levels: Sequence[Level], write: Callable[[str], None]) -> bool:
    """Test a kind on those of `levels` that use it, and on random boards. Return whether it passed.

    Each line of the report is passed to `write`.
    """
    kind = Path(file).stem
    try:
        with showing_progress(f"Trying {kind}") as control:
            boards = [level.board for level in levels if level.kind == kind]
            result = api.check_kind(kind, boards, control)
    except KindError as error:  # the kind's child process crashed or hung
        write(console.printable(kind_files.format_error(error)))
        return False
    for warning in result.warnings:
        write(console.printable(kind_files.format_error(warning, "warning: ")))
    for breach, board, moves in result.violations:
        write(console.printable(kind_files.format_error(breach)))
        write(f"  on this board, with the moves {moves}:" if moves else "  on this board:")
        for row in board.rows:
            write(f"    {row}")
    if not result.violations:
        wins = f"{result.won} of them won" if result.won else "but no win was found on any"
        write(with_location(file, f"keeps the contract on {result.boards} boards, {wins}"))
    return not result.violations
