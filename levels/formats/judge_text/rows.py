"""What can be said of some rows: their kind, pieces and outline, and whether they are alike."""

from collections.abc import Sequence

from levels.formats.grids import JUDGE_SYMBOLS
from levels.formats.judge_text.classify import ClassifiedLine
from solvers.base.board import Board
from solvers.puzzle.puzzle import AnyPuzzle

Rows = Sequence[ClassifiedLine]


def kind_of(rows: Rows) -> AnyPuzzle:
    """The kind of the first line that is a row by itself."""
    return next((row.kind for row in rows if row.kind), None) or JUDGE_SYMBOLS.nearest_kinds("")[0]


def count_wrong_cells(rows: Rows) -> int:
    spelling = JUDGE_SYMBOLS.spellings[kind_of(rows)]
    return sum(cell not in spelling for row in rows for cell in row.cells)


def _problems(rows: Rows, kind: AnyPuzzle) -> set[str]:
    """What a level with these pieces would lack, or have too many of. The rows may be damaged."""
    text = "".join("".join(row.cells) for row in rows if row.kind).upper()
    pieces = "".join(symbol * min(text.count(symbol), 2) for symbol in kind.judge.symbols)
    return {str(problem.message) for problem in kind.problems(Board([pieces + kind.empty]))}


def is_playable(rows: Rows) -> bool:
    return not _problems(rows, kind_of(rows))


def has_pieces(rows: Rows) -> bool:
    """Whether they have any piece that a level needs: a shark, a red marble or a hole."""
    return _problems(rows, kind_of(rows)) != _problems([], kind_of(rows))


def is_wall(row: ClassifiedLine) -> bool:
    return row.kind is not None and set(row.cells) == {row.kind.wall}


def has_side_walls(rows: Rows) -> bool:
    wall = kind_of(rows).wall
    return all(row.width > 2 and row.cells[0] == row.cells[-1] == wall for row in rows)


def is_whole(rows: Rows) -> bool:
    """Whether they have the judge's outline: a ring if their kind has walls, or else a square."""
    if len(rows) < 2 or kind_of(rows).wall is None:
        return len(rows) > 1 and len(rows) == rows[0].width == rows[-1].width
    is_closed = is_wall(rows[-1]) and is_wall(rows[0]) and not all(map(is_wall, rows))
    return is_closed and has_side_walls(rows)


def is_alike(line: ClassifiedLine, row: ClassifiedLine) -> bool:
    """Whether both are rows of one kind and width, and both or neither are digits alone."""
    is_as_wide = line.width == row.width and line.is_number == row.is_number
    return is_as_wide and line.kind is row.kind is not None


def is_numbered(line: ClassifiedLine, neighbour: ClassifiedLine) -> bool:
    """Whether a line is a label or an answer such as `#2` or `#1 14`, and no comment."""
    return line.width < 3 and line.source.hashes > neighbour.source.hashes


def is_row_like(line: ClassifiedLine, row: ClassifiedLine) -> bool:
    """Whether a line may be a row of the same board as `row`, if a damaged one."""
    if not (row.kind and line.cells) or is_numbered(line, row):
        return False
    if line.is_number and line.width > 1:  # an answer, unless such a row may be written so
        is_packed = isinstance(row.cells, str) or len(row.cells[0]) > 1
        is_long = line.width > 2 or row.width < 4
        return line.kind is row.kind and ((is_packed and is_long) or line.width == row.width == 2)
    if line.may_be_prose and line.kind is row.kind:
        is_word = line.source.text.isalpha()
        return line.width == row.width if is_word else line.width >= row.width - 1
    if line.kind is row.kind:
        return True
    count = sum(map(line.source.text.count, row.kind.judge.symbols))
    has_words = sum(map(str.isalpha, line.source.text)) > 1
    return abs(count - row.width) <= 1 and min(count, row.width - 1) > (1 if has_words else 0)
