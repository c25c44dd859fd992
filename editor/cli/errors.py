"""Exit statuses, and errors in the form `FILE:LINE: cause`."""

from collections.abc import Iterator
from contextlib import contextmanager

from editor.cli import console
from levels import LevelError

EXIT_OK = 0
EXIT_FAILED = 1
"""A level is invalid or its search gave up, a check failed, or a target was missed."""
EXIT_BAD_INPUT = 2
"""The usage is wrong, or a file cannot be read or written."""

STANDARD_INPUT = "-"


class CommandError(Exception):
    """Ends a command, with its text on standard error and the status EXIT_BAD_INPUT."""

    def __init__(self, file: str, cause: object, line: int | None = None) -> None:
        super().__init__(with_location(file, cause, line))


def with_location(file: str, cause: object, line: int | None = None) -> str:
    """Prefix a message with `FILE: ` or `FILE:LINE: `."""
    name = "<stdin>" if file == STANDARD_INPUT else file
    return f"{name}: {cause}" if line is None else f"{name}:{line}: {cause}"


def print_problem(file: str, cause: object, line: int | None = None) -> None:
    """Write `FILE:LINE: cause` to standard error."""
    console.print_error(with_location(file, cause, line))


def print_warning(file: str, cause: object, line: int | None = None) -> None:
    print_problem(file, f"warning: {cause}", line)


@contextmanager
def as_command_error(file: str) -> Iterator[None]:
    """Turn a LevelError that the block raises into a CommandError about `file`."""
    try:
        yield
    except LevelError as error:
        raise CommandError(file, error.message, error.line) from None
