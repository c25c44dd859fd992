"""What can be said of some rows: whether they look like a whole board, a playable one, or none."""

from collections.abc import Sequence
from math import isqrt

from levels.formats.grids import JUDGE_SYMBOLS
from levels.formats.judge_text.classify import ClassifiedLine
from levels.formats.judge_text.lines import is_mostly_symbols
from solvers.base.board import Board
from solvers.puzzle.puzzle import AnyPuzzle

Rows = Sequence[ClassifiedLine]
_AS_SPACES = str.maketrans(",;\"'`", "     ")


def kind_of(rows: Rows) -> AnyPuzzle:
    """The kind of the first line that is a row by itself."""
    return next((row.kind for row in rows if row.kind), None) or JUDGE_SYMBOLS.nearest_kinds("")[0]


def count_wrong_cells(rows: Rows) -> int:
    spelling = JUDGE_SYMBOLS.spellings[kind_of(rows)]
    return sum(cell not in spelling for row in rows for cell in row.cells)


def _problems(rows: Rows, kind: AnyPuzzle) -> set[str]:
    """What a level with these pieces would lack, or have too many of. The rows may be damaged."""
    drawn = (row for row in rows if row.kind or is_mostly_symbols(row.source.text))
    text = "".join("".join(row.cells) for row in drawn).upper()
    pieces = "".join(symbol * min(text.count(symbol), 2) for symbol in kind.judge.symbols)
    return {str(problem.message) for problem in kind.problems(Board([pieces + kind.empty]))}


def is_playable(rows: Rows) -> bool:
    return not _problems(rows, kind_of(rows))


def has_pieces(rows: Rows) -> bool:
    """Whether it has any piece that a level needs: a shark, a red marble or a hole."""
    return _problems(rows, kind_of(rows)) != _problems([], kind_of(rows))


def is_wall(row: ClassifiedLine) -> bool:
    return row.kind is not None and set(row.cells) == {row.kind.wall}


def has_side_walls(rows: Rows) -> bool:
    wall = kind_of(rows).wall
    return all(row.width > 2 and row.cells[0] == row.cells[-1] == wall for row in rows)


def is_whole(rows: Rows) -> bool:
    """Whether it has the judge's outline: a ring of walls if the kind has those, else a square."""
    if len(rows) < 2 or kind_of(rows).wall is None:
        return len(rows) > 1 and len(rows) == rows[0].width == rows[-1].width
    is_closed = is_wall(rows[-1]) and is_wall(rows[0]) and not all(map(is_wall, rows))
    return is_closed and has_side_walls(rows)


def is_damaged_pair(rows: Rows) -> bool:
    """Whether it may be a 2×2 sea that has lost a cell, a space, a quote or a bracket."""
    if len(rows) != 2 or max(row.width for row in rows) != 2:
        return False
    if kind_of(rows).wall or count_wrong_cells(rows):
        return False
    top, bottom = ((row.width, row.is_digits) for row in rows)
    is_torn = any(row.source.fault for row in rows)
    return is_torn or (top != bottom and not all(row.is_digits for row in rows))


def is_letters(rows: Rows) -> bool:
    """Whether the cells spell words, such as `ROB`."""
    return all("".join(row.cells).isalpha() for row in rows)


def are_named_values(rows: Rows) -> bool:
    """Whether they are numbers or positions that the code names, as in `start = [0, 9]`."""
    is_narrow = all(row.width < 3 for row in rows)
    are_numbers = any(row.is_digits for row in rows) and not is_whole(rows)
    return (is_narrow or are_numbers) and any(row.source.may_be_value for row in rows)


def is_scrap(rows: Rows) -> bool:
    """Whether they have no piece, and are too narrow for a board, or words, or a banner."""
    is_narrow = all(row.width < 3 for row in rows) and not is_whole(rows)
    are_words = all(row.may_be_prose or count_wrong_cells([row]) for row in rows)
    has_title = any(map(str.isalpha, rows[1].source.text.split())) and not rows[1].kind
    is_banner = len(rows) == 3 and is_wall(rows[0]) and has_title
    return (is_narrow or are_words or is_banner) and not has_pieces(rows)


def square_on_one_line(line: ClassifiedLine) -> Rows:
    """The rows of a line that holds a size and then a square of that size, or else none."""
    side, cells = isqrt(line.width), line.cells
    is_square = side > 1 and side * side + 1 == line.width and cells[0] == str(side)
    if not is_square or line.is_digits or line.source.is_array:
        return []
    return [line._replace(cells=cells[at : at + side]) for at in range(1, len(cells), side)]


def is_like_a_board(rows: Rows) -> bool:
    """Whether rows in code are a board, maybe a damaged one, and not a table or a diagram."""
    if len(rows := [row for row in rows if not row.source.is_break]) < 2:
        return False
    cells, widest = sum(row.width for row in rows), max(row.width for row in rows)
    wrong = sorted(count_wrong_cells([row]) for row in rows if row.kind)
    if kind_of(rows).wall:
        is_walled = any(map(is_wall, rows)) and has_pieces(rows)
        is_drawn = is_walled or (is_playable(rows) and not is_letters(rows))
        return is_drawn and widest > 2 and sum(wrong[:-1]) * 5 <= cells
    if sum(wrong) > max(cells // 10, 1) or widest < min(len(rows), 3):
        return False
    return is_playable(rows) or _is_square_but_for_a_row(rows)  # what is lost may be the shark


def _is_square_but_for_a_row(rows: Rows) -> bool:
    side = len(rows)
    odd = [row for row in rows if row.width != side or not row.kind or "" in [*row.cells]]
    if len(odd) != 1:
        return False
    return side > 2 and abs(odd[0].width - side) < 2 if odd[0].kind else not odd[0].source.is_array


def resembles(line: ClassifiedLine, model: ClassifiedLine, *, missing: int) -> bool:
    """Whether a line that is no row holds one like `model`, with at most `missing` cells wrong."""
    if not line.cells:
        return False
    symbols = kind_of([model]).judge.symbols
    words = line.source.text.translate(_AS_SPACES).split()
    if isinstance(model.cells, str):
        words = [word for word in (*words, *line.source.text.split()) if not word.isalpha()]
        counts = [sum(map(symbols.__contains__, word)) for word in words]
        is_as_wide = missing > 0 and line.width == model.width and max(counts, default=0) > 1
        return is_as_wide or any(
            abs(model.width - count) <= missing and count > 1 for count in counts
        )
    has_letters = any(map(str.islower, line.source.text)) or not line.source.text.isascii()
    cells = [word.strip("()[]{}:") for word in words] if has_letters else line.source.text
    count = sum(cell in tuple(symbols) for cell in cells)
    return 0 <= model.width - count <= missing and count > (len(words) > model.width)
