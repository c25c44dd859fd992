"""Finding the boards in a text. What looks like a board is read whole or reported."""

import re
from collections.abc import Iterator

from levels.base import limits
from levels.base.errors import LevelError, LimitError
from levels.base.progress import ReadProgress
from levels.formats.grids import GridRow, make_board, symbols_of
from levels.formats.judge_text.boards import make_judge_board, unsquash
from levels.formats.judge_text.candidates import doubt_about, is_board
from levels.formats.judge_text.classify import classify
from levels.formats.judge_text.group import RowGrouper
from levels.formats.judge_text.program import is_program
from levels.formats.judge_text.unwrap import unwrap
from levels.model.pack import Level, default_name
from solvers.base.board import Board
from solvers.base.messages import Message
from solvers.puzzle.puzzle import AnyPuzzle

_LINE = re.compile(r"([^\r\n]*+)(?:\r\n?|\n|\Z)")
_PAIRS_OR_SEA = Message(
    "this array in a program was read as a 2×2 sea, but may be just two pairs of numbers"
)


def read_boards(
    text: str, progress: ReadProgress
) -> tuple[list[Level], list[LevelError], list[LevelError]]:
    """The good boards, an error for each broken one, and the warnings. Raises if none is good."""
    levels: list[Level] = []
    errors: list[LevelError] = []
    warnings: list[LevelError] = []
    is_code = is_program(text, progress)
    lines = map(classify, unwrap(_numbered_lines(text, progress, levels)))
    for group in map(unsquash, RowGrouper(lines)):
        first, count = group.lines[0], len(levels) + len(errors)
        line = first.source.number
        if len(group.lines) == 1 and first.width == count and "".join(first.cells).isdigit():
            continue  # an answer for each board above it
        if not is_board(group, is_program=is_code):
            if doubt := doubt_about(group):
                warnings.append(LevelError(doubt, line))
            continue
        limits.check_level_count(count + 1, line)
        try:
            puzzle, board = make_judge_board(group, is_program=is_code)
        except LimitError:
            raise
        except LevelError as error:
            errors.append(error.with_traceback(None))
            continue
        limit = puzzle.default_move_limit if group.size_line else None
        levels.append(Level(default_name(count + 1), puzzle.kind, board, move_limit=limit))
        if is_code and first.source.is_array and board.width == 2:
            warnings.append(LevelError(_PAIRS_OR_SEA, line))
    if not levels:
        raise errors[0] if errors else _no_board(warnings, is_code=is_code)
    return levels, errors, warnings


def read_fragment(text: str, puzzle: AnyPuzzle) -> Board:
    """A piece of a board of a known kind: every line is a row."""
    alphabet, rows = symbols_of(puzzle), []
    for written in re.finditer(r"\S[^\r\n]*", text):
        line = text.count("\n", 0, written.start()) + 1
        limits.check_line_length(len(written[0]), line)
        rows.append(GridRow(line, alphabet.cells(written[0])))
        limits.check_side(len(rows), line)
    if not (rows := [row for row in rows if row.cells]):
        raise LevelError(Message("there is no board: the text is empty"))
    return make_board(rows, alphabet)[1]


def _numbered_lines(
    text: str, progress: ReadProgress, levels: list[Level]
) -> Iterator[tuple[int, str]]:
    """Reports progress on the way, and holds the text to its limits. `levels` grows meanwhile."""
    count = last_board = other_lines = 0
    for number, line in enumerate(_LINE.finditer(text), 1):
        progress.advance_to(line.start())
        if len(levels) > count:
            other_lines -= sum(level.board.height for level in levels[count:])
            count, last_board = len(levels), line.start()
        other_lines += bool(line[1].strip())
        allowed = limits.MAX_OTHER_JUDGE_LINES + limits.OTHER_LINES_PER_BOARD * count
        limits.check_other_lines(other_lines, allowed, number)
        limits.check_line_length(line.end(1) - line.start(), number)
        limits.check_text_without_board(line.start() - last_board, number)
        yield number, line[1]


def _no_board(warnings: list[LevelError], *, is_code: bool) -> LevelError:
    in_code = Message("there is no board in this code's strings, arrays or comments")
    nothing = in_code if is_code else Message("there is no board in the text")
    if warnings:
        nothing = Message(
            "{nothing}; if the rows at line {line} are one, copy them out by themselves",
            nothing=nothing,
            line=warnings[0].line,
        )
    return LevelError(nothing)
