"""What a size line promises, and whether the rows below it keep the promise."""

from itertools import takewhile

from levels.formats.judge_text.classify import ClassifiedLine
from levels.formats.judge_text.line_queue import LineQueue
from levels.formats.judge_text.rows import Rows, count_wrong_cells, is_playable, kind_of, resembles
from solvers.base.board import MAX_SIDE


def size_at(lines: LineQueue, offset: int) -> tuple[int, int] | None:
    """The rows and columns that a line would promise as a size line."""
    line = lines[offset]
    if not line.numbers or 0 in line.numbers or line.cells[:1] == "0":
        return None
    below = lines[offset + 1]
    if line.source.is_array and (below.source.is_literal or not below.kind):
        return None
    if line.source.is_literal and line.numbers == (2, 3) and below.kind is line.kind:
        return None  # it may be the first row of a square, and have lost a cell
    if line.source.text.startswith(",") and not below.source.text.startswith(","):
        return None  # a spreadsheet's row whose first cell is blank
    return line.numbers[0], line.numbers[-1]


def first_row_below(lines: LineQueue, offset: int) -> int:
    """Where the rows below a size line start. A label may stand between them."""
    header, below = lines[offset], lines[offset + 1]
    if len(header.numbers) != 2 or header.source.is_literal:
        return offset + 1
    is_row = below.kind or below.numbers or below.source.fault
    return offset + (1 if is_row or resembles(below, lines[offset + 2], missing=1) else 2)


def promised_rows(lines: LineQueue, offset: int) -> Rows:
    """The rows below a size line, if there are at least as many as it says, and as wide."""
    header, size = lines[offset], size_at(lines, offset)
    if not size or max(size) > MAX_SIDE:
        return []
    (height, width), start = size, first_row_below(lines, offset)
    below = (unmarked(lines[start + y], header) for y in range(height))
    rows = list(takewhile(lambda row: row.kind and row.width == width, below))
    if len(rows) < height or (len(header.numbers) == 1 and kind_of(rows).wall):
        return []
    if any(row.may_be_answer for row in rows) and (width == 2 or height == 1):
        is_packed = all(row.is_digits for row in rows)
        return rows if is_packed and is_playable(rows) and not count_wrong_cells(rows) else []
    return rows


def unmarked(row: ClassifiedLine, header: ClassifiedLine) -> ClassifiedLine:
    """A row less its first #, if its size line shows that to be a comment's mark and no wall."""
    if not header.source.hashes or row.source.hashes or "#" not in row.cells[:1]:
        return row
    is_marked = row.width > header.numbers[-1] or row.source.text.startswith("# ")
    return row._replace(cells=row.cells[1:]) if is_marked and len(header.numbers) == 2 else row
