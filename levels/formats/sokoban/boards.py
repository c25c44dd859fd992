"""Groups the rows of a collection into boards."""

import re
from collections.abc import Iterable, Iterator, Sequence
from dataclasses import dataclass
from functools import cached_property
from itertools import groupby

from levels.base import limits
from levels.base.errors import LevelError
from levels.formats.sokoban.lines import CollectionLine, CollectionLineType
from levels.formats.sokoban_notation import KIND, SYMBOLS, TO_SYMBOLS, rectangle
from solvers.base.board import MAX_SIDE, Board
from solvers.base.messages import Message
from solvers.kinds import KINDS

_TAB_WIDTHS = (8, 4, 2, 1)
_UNKNOWN_SYMBOL = re.compile(f"[^{re.escape(SYMBOLS)}]")
_TAB_SEPARATED = re.compile(r"[^\t]?(?:\t[^\t]?)*")
_COUNT_OR_LETTER = re.compile(r"[^;]*[\dpPbB]")
_HASH_TITLE = re.compile(
    r"""(?!.*[@$|]|.*\d[-_]$)(?:
        [-*+.\s]*+ \#++ \ ?[^\W_][^#]*                          # "#2 (b)", "-- #2 --"
      | \s*+ \#++ \  (?=.*[^\W_pPbB]) [^#]*+ (?<=\ ) \#+        # "## 2 ##"
    )""",
    re.VERBOSE,
)


@dataclass
class BoardText:
    """Lines that may make up one board."""

    lines: Sequence[CollectionLine]

    @cached_property
    def rows(self) -> list[str]:
        """The rows as they are spelt, with their run lengths expanded."""
        return [row for line in self.lines for row in line.rows]

    @cached_property
    def symbols(self) -> str:
        """All its cells, in Tiltfin's spelling."""
        return "".join(self.rows).translate(TO_SYMBOLS)

    def count(self, symbols: str) -> int:
        """How many cells hold one of `symbols`."""
        return sum(map(self.symbols.count, symbols))

    @cached_property
    def grids(self) -> list[tuple[str, ...]]:
        """The rectangles that its tabs allow, the likeliest first."""
        if "\t" not in self.symbols:
            return [rectangle(self.rows)]
        if all(map(_TAB_SEPARATED.fullmatch, self.rows)):
            cells = (row.split("\t") for row in self.rows)
            return [rectangle(["".join(cell or " " for cell in row) for row in cells])]
        grids = (rectangle([row.expandtabs(n) for row in self.rows]) for n in _TAB_WIDTHS)
        return sorted(dict.fromkeys(grids), key=lambda grid: find_wall_opening(grid) is not None)

    @cached_property
    def is_closed(self) -> bool:
        """Whether it has a keeper, who is walled in."""
        if not self.count("@+") or len(self.rows) > MAX_SIDE:
            return False
        return max(map(len, self.rows)) <= 2 * MAX_SIDE and find_wall_opening(self.grids[0]) is None

    def board(self) -> Board:
        """Build the board. Raises LevelError if it is too large or has an unknown symbol."""
        for line in self.lines:
            if odd := _UNKNOWN_SYMBOL.search(line.rows[0].replace("\t", " ").translate(TO_SYMBOLS)):
                unknown = Message(
                    "{cell!r} in column {column} is not a {kind} symbol; those are {symbols}",
                    cell=odd[0],
                    column=odd.end(),
                    kind=KINDS[KIND].title,
                    symbols=" ".join(SYMBOLS),
                )
                raise LevelError(unknown, line.number)
        top = self.lines[0].number
        limits.check_side(len(self.rows), top)
        limits.check_side(max(len(row.strip()) for row in self.rows) // 2, top)  # half may be tabs
        limits.check_side(len(self.grids[0][0]), top)
        return Board(self.grids[0])

    def warnings(self) -> Iterator[LevelError]:
        """The reasons why the board may not be the one that was meant."""
        numbers = [line.number for line in self.lines for _ in line.rows]
        if len(self.grids) > 1:
            tabs = Message("the width of a tab is a guess; write this level with spaces")
            yield LevelError(tabs, numbers[["\t" in row for row in self.rows].index(True)])
        if self.count("#") and not self.is_closed and (gap := find_wall_opening(self.grids[0])):
            opening = Message("the wall is open here, so a row may be missing or shifted")
            yield LevelError(opening, numbers[gap[0]])


def find_wall_opening(rows: Sequence[str]) -> tuple[int, int] | None:
    """A cell of the edge that a keeper could walk to, if no box were in the way."""
    height, width, cells = len(rows), len(rows[0]), "".join(rows)
    reached = [found.start() for found in re.finditer("[@+]", cells)]
    seen = set(reached)
    for cell in reached:
        row, column = divmod(cell, width)
        if row in (0, height - 1) or column in (0, width - 1):
            return row, column
        for near in (cell - width, cell + width, cell - 1, cell + 1):
            if near not in seen and cells[near] != "#":
                seen.add(near)
                reached.append(near)
    return None


def find_boards(lines: Iterable[CollectionLine]) -> Iterator[BoardText | CollectionLine]:
    """The boards, and the lines that belong to none, in order."""
    for has_rows, run in groupby(_without_titles(lines), lambda line: bool(line.rows)):
        if not has_rows:
            yield from run
            continue
        for text in _join(part for block in _blocks(run) for part in _split(block)):
            yield from _trim_separators(text) if _is_board(text) else text.lines


def _blocks(lines: Iterable[CollectionLine]) -> Iterator[list[CollectionLine]]:
    """The runs of rows that no blank line interrupts. A line of text is a block by itself."""
    block: list[CollectionLine] = []
    for line in lines:
        if block and (line.blanks_above or not (line.rows and block[-1].rows)):
            yield block
            block = []
        block.append(line)
        limits.check_other_lines(len(block), limits.MAX_OTHER_LINES, line.number)
    yield block


def _without_titles(lines: Iterable[CollectionLine]) -> Iterator[CollectionLine]:
    """Make text of each title that looks like a row, unless it is in the middle of a board."""
    for block in _blocks(lines):
        start = 0
        for n, line in enumerate(block):
            neighbours = block[max(n - 2, 0) : n] + block[n + 1 : n + 3]
            is_title = line.rows and _may_be_title(line, neighbours)
            if is_title and (n in (start, len(block) - 1) or _is_between_boards(block, start, n)):
                start = n + 1
                yield line._replace(type=CollectionLineType.TEXT, rows=())
            else:
                yield line


def _is_between_boards(block: list[CollectionLine], start: int, index: int) -> bool:
    """Whether the lines from `start` up to `index` are a closed board, and another follows."""
    fits = index - start <= MAX_SIDE
    return fits and _may_begin_board(block[index + 1]) and BoardText(block[start:index]).is_closed


def _may_begin_board(line: CollectionLine) -> bool:
    return len(line.rows) > 1 or not line.rows[0].strip("#-_ \t")


def _may_be_title(line: CollectionLine, neighbours: list[CollectionLine]) -> bool:
    """Whether a row also reads as a title: `#2 (b)` does, and so does `3*` beside plain rows."""
    if line.type is not CollectionLineType.WALL_FREE_ROW:
        return bool(_HASH_TITLE.fullmatch(line.text))
    is_encoded = _COUNT_OR_LETTER.match
    return bool(is_encoded(line.text)) and not any(is_encoded(each.text) for each in neighbours)


def _split(block: list[CollectionLine]) -> Iterator[BoardText]:
    """Split boards with no blank line between them, where one is closed and another can begin."""
    start, keepers = 0, BoardText(block).count("@+")
    for end, line in enumerate(block[1:], 1):
        if keepers < 2 or end - start > MAX_SIDE:
            break
        text = BoardText(block[start:end])
        if _may_begin_board(line) and text.is_closed and text.count("@+") < keepers:
            yield text
            start, keepers = end, keepers - text.count("@+")
    yield BoardText(block[start:])


def _join(texts: Iterable[BoardText]) -> Iterator[BoardText]:
    """Join the parts of a board that blank lines divide, if only together they are closed."""
    parts: list[BoardText] = []
    for text in texts:
        joined = BoardText([line for part in (*parts, text) for line in part.lines])
        if not parts or text.is_closed or len(joined.rows) > MAX_SIDE or joined.count("@+") > 1:
            yield from parts
            parts, joined = [], text
        parts.append(text)
        if joined.is_closed:
            yield joined
            parts = []
    yield from parts


def _is_board(text: BoardText) -> bool:
    """Whether the rows are a level or a draft, rather than a banner or an ornament."""
    types = [line.type for line in text.lines]
    if set(types) == {CollectionLineType.WALL_FREE_ROW}:
        has_spaces = " " in "".join(map(str.strip, text.rows))
        return bool(text.count("@+") and text.count("$*")) and not has_spaces
    if text.count("@$"):
        return CollectionLineType.ROW in types or len(types) > 1
    return types.count(CollectionLineType.ROW) > 2 or len(text.lines[0].rows) > 2


def _trim_separators(text: BoardText) -> Iterator[BoardText | CollectionLine]:
    """Take the separator lines off the top and the bottom of a closed board."""
    kept = [n for n, line in enumerate(text.lines) if not _is_separator(line, text)] or [0]
    start, end = kept[0], kept[-1] + 1
    if end - start < len(text.lines) and (inner := BoardText(text.lines[start:end])).is_closed:
        yield from text.lines[:start]
        yield inner
        yield from text.lines[end:]
    else:
        yield text


def _is_separator(line: CollectionLine, text: BoardText) -> bool:
    """Whether a line repeats one symbol, and does not fit the board as a row."""
    row = line.rows[0].strip()
    if line.type is not CollectionLineType.WALL_FREE_ROW or len(set(row.replace(" ", ""))) > 1:
        return False
    if row[0] in "@+":
        return True
    if len(set(map(len, text.rows))) == 1:
        return False
    width = max((len(each) for each in text.rows if "#" in each), default=0)
    is_unpaired = row[0] in "$." and text.count("$") != text.count(".+")
    return row[0] in "-_" or len(row) > width or is_unpaired
