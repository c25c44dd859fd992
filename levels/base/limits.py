"""How much input is read, and the refusals that name each limit."""

from levels.base.errors import LimitError
from solvers.base.board import MAX_SIDE
from solvers.base.messages import Message

MAX_BYTES = 64 * 2**20
MAX_LEVELS = 100_000
MAX_DEPTH = 32
MAX_VALUES = 500_000
"""YAML values in memory at once, and also the values that aliases may stand for."""
MAX_LINE = 200_000
"""Characters in a line of judge text: room for the largest board as a one-line array."""
MAX_OTHER_LINES = 500_000
"""Lines of a Sokoban collection that belong to no board."""
MAX_OTHER_JUDGE_LINES, OTHER_LINES_PER_BOARD = 30_000, 10
"""The same for judge text, and what each board adds. A table of numbers has boards by chance."""
MAX_TEXT_WITHOUT_BOARD = 1_000_000
"""Characters before the first board, and in judge text also between two or after the last."""


def check_size(size: int) -> None:
    if size > MAX_BYTES:
        raise LimitError(
            Message("the file is larger than the limit of {n} MiB", n=MAX_BYTES // 2**20)
        )


def check_level_count(count: int, line: int | None = None) -> None:
    if count > MAX_LEVELS:
        raise LimitError(
            Message("there are more levels than the limit of {n:,}", n=MAX_LEVELS), line
        )


def check_side(side: int, line: int | None) -> None:
    if side > MAX_SIDE:
        raise LimitError(Message("the board is larger than the limit of {n}×{n}", n=MAX_SIDE), line)


def too_deep(line: int) -> LimitError:
    return LimitError(Message("YAML is nested deeper than the limit of {n}", n=MAX_DEPTH), line)


def check_line_length(length: int, line: int) -> None:
    if length > MAX_LINE:
        raise LimitError(
            Message("this line is longer than any board within the limit of {n}×{n}", n=MAX_SIDE),
            line,
        )


def check_text_without_board(length: int, line: int) -> None:
    if length > MAX_TEXT_WITHOUT_BOARD:
        raise LimitError(
            Message(
                "the text goes on without a board for more than the limit of {n:,} characters",
                n=MAX_TEXT_WITHOUT_BOARD,
            ),
            line,
        )


def check_other_lines(count: int, limit: int, line: int) -> None:
    if count > limit:
        raise LimitError(
            Message("more lines belong to no board than the limit of {n:,}", n=limit), line
        )
