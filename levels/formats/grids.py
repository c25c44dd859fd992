"""Splits rows into cells, and makes a board of them and finds its kind."""

import re
import unicodedata
from collections import Counter
from collections.abc import Collection, Mapping, Sequence
from functools import lru_cache
from typing import NamedTuple

from levels.base import limits
from levels.base.errors import LevelError
from levels.model.missing_kind import BUILT_IN_NAMES
from solvers.base.board import MAX_SIDE, Board
from solvers.base.messages import Message
from solvers.kinds import BUILT_IN, KINDS
from solvers.puzzle.puzzle import AnyPuzzle

_INVISIBLE = dict.fromkeys(map(ord, "\u200b\u200c\u200d\u200e\u200f\u2060\ufeff\u00ad"))
_SEPARATORS = re.compile(r"[,;|\t]")
_WHOLE_DECIMAL = re.compile(r"\d\.0*")
_WHOLE_EXPONENT = re.compile(r"\d(?:\.0*)?[eE]\+0+")
_LOOKALIKES = {"0": "O", "O": "0", "o": "0", "l": "1", "I": "1"}
_MAX_QUOTED_LENGTH = 20
_MAX_SYMBOLS = 128


class GridRow(NamedTuple):
    """A row's cells, and its line in the file. A cell is one character, unless the row is bad."""

    line: int
    cells: Sequence[str]


class SymbolSet:
    """The symbols of some kinds. A letter may come in either case, unless the kind has both."""

    def __init__(self, symbols: Mapping[AnyPuzzle, Collection[str]]) -> None:
        self.spellings = {
            puzzle: {symbol.swapcase(): symbol for symbol in own}
            | {symbol: symbol for symbol in own}
            for puzzle, own in symbols.items()
        }
        self._symbols = {puzzle: frozenset(own) for puzzle, own in symbols.items()}
        self.symbols = frozenset().union(*self.spellings.values())

    def cells(self, row: str) -> Sequence[str]:
        """Split a row into cells. One of known symbols is not normalised, which would change ㄱ."""
        return split_cells(row if self.symbols.issuperset(row.strip()) else normalise(row), self)

    def exact_kinds(self, cells: Sequence[str]) -> list[AnyPuzzle]:
        """The kinds that have all of these cells as symbols, in exactly this case."""
        used = set(cells)
        return [puzzle for puzzle, symbols in self._symbols.items() if used <= symbols]

    def count_known(self, cells: Sequence[str]) -> int:
        """How many of the cells are symbols of the kind that fits best."""
        return max(sum(map(spelling.__contains__, cells)) for spelling in self.spellings.values())

    def nearest_kinds(self, cells: Sequence[str]) -> list[AnyPuzzle]:
        """The kinds that know the most of these cells."""
        if exact := self.exact_kinds(cells):
            return exact
        best = self.count_known(cells)
        return [
            puzzle
            for puzzle, spelling in self.spellings.items()
            if sum(map(spelling.__contains__, cells)) == best
        ]


class _AnySymbols(SymbolSet):
    def cells(self, row: str) -> Sequence[str]:
        row = row.translate(_INVISIBLE).strip()
        words = row.split()
        return words if all(len(word) == 1 for word in words) else row

    def count_known(self, cells: Sequence[str]) -> int:
        return len(cells) if all(map(_is_visible, cells)) else 0


ANY_SYMBOLS: SymbolSet = _AnySymbols({})
"""Accepts any visible character, so a designer's grid reads the same without its kind's file."""

JUDGE_SYMBOLS = SymbolSet({kind: kind.judge.symbols for kind in BUILT_IN if kind.judge.symbols})
"""The symbols of judge text. They are fixed, so reading never depends on which kinds exist."""


@lru_cache(maxsize=16)
def _all_symbols(puzzles: tuple[AnyPuzzle, ...]) -> SymbolSet:
    return SymbolSet({puzzle: puzzle.tile for puzzle in puzzles})


def symbols_of(puzzle: AnyPuzzle | None = None) -> SymbolSet:
    """The symbols of one kind, or of all the kinds that are registered now."""
    return _all_symbols((puzzle,) if puzzle else tuple(KINDS.values()))


@lru_cache(maxsize=16)
def _judge_symbols(puzzle: AnyPuzzle) -> SymbolSet:
    return SymbolSet({puzzle: puzzle.judge.symbols})


def symbols_of_lost_row(board: Board, puzzle: AnyPuzzle) -> SymbolSet:
    """The symbols that a lost row of this board would have: the judge's, if it has no others."""
    is_judge_board = not "".join(board.rows).strip(puzzle.judge.symbols)
    return _judge_symbols(puzzle) if is_judge_board else symbols_of(puzzle)


def normalise(text: str) -> str:
    """Undo what web pages and word processors do to text: wide letters, odd spaces, an ellipsis."""
    return text if text.isascii() else unicodedata.normalize("NFKC", text).translate(_INVISIBLE)


def split_cells(row: str, alphabet: SymbolSet) -> Sequence[str]:
    """Split a row whose cells are packed or separated. An empty cell between separators is ''."""
    row = row.strip()
    if alphabet.symbols.issuperset(row):
        return row
    words = row.split()
    if "\t" not in row and alphabet.symbols.issuperset(words):
        return words
    if _SEPARATORS.search(row):
        words = _split_at_separators(row)
    if len(words) < 2:
        return words[0] if words else ""
    words = [word[0] if _WHOLE_EXPONENT.fullmatch(word) else word for word in words]
    if all(map(_WHOLE_DECIMAL.fullmatch, words)):
        return [word[0] for word in words]
    singles = sum(len(word) < 2 or word.isdigit() for word in words)
    is_apart = singles * 2 > len(words) or len(words[0]) == len(words[1]) == 1
    return words if is_apart else row


def _split_at_separators(row: str) -> list[str]:
    if re.search(r"[,;|]", row):
        row = row.replace("\t", " ")
    fields = [field.strip() for field in _SEPARATORS.split(row.strip(",;| \t"))]
    return [word for field in fields for word in field.split() or [""]]


def usual_width(rows: Sequence[GridRow]) -> int:
    """The most common number of cells in a row."""
    return Counter(len(row.cells) for row in rows).most_common(1)[0][0]


def make_board(
    rows: Sequence[GridRow], alphabet: SymbolSet, width: int | None = None
) -> tuple[AnyPuzzle, Board]:
    """Make a board and find its kind. Raises LevelError at the first bad row.

    `width` is the width that the text states, if it does.
    """
    cells = [cell for row in rows[:MAX_SIDE] for cell in row.cells[:MAX_SIDE]]
    kinds = alphabet.nearest_kinds(cells)
    spelling = alphabet.spellings[kinds[0]]
    if set(cells) <= spelling.keys():  # or else it may be no board, and its size is not the cause
        limits.check_side(len(rows), rows[0].line)
        for row in rows:
            limits.check_side(len(row.cells), row.line)
    width = width or usual_width(rows)
    for row in rows:
        _check_row(row, kinds[0], spelling, width)
    board = Board("".join(map(spelling.__getitem__, row.cells)) for row in rows)
    return likeliest_kind(alphabet.exact_kinds("".join(board.rows)), board), board


def make_literal_board(rows: Sequence[GridRow], puzzle: AnyPuzzle | None) -> Board:
    """Make a board of a designer's kind. With no `puzzle`, any visible character is a symbol."""
    limits.check_side(len(rows), rows[0].line)
    width = usual_width(rows)
    for row in rows:
        limits.check_side(len(row.cells), row.line)
        if puzzle:
            _check_row(row, puzzle, {symbol: symbol for symbol in puzzle.tile}, width)
        for column, cell in enumerate(row.cells, 1):
            if not _is_visible(cell):
                invisible = Message(
                    "{cell!r} in column {column} is no symbol: that is one visible character",
                    cell=shorten(cell),
                    column=column,
                )
                raise LevelError(invisible, row.line)
        if len(row.cells) != width:
            raise LevelError(wrong_width_message(len(row.cells), width), row.line)
    board = Board("".join(row.cells) for row in rows)
    if len(set().union(*board.rows)) > _MAX_SYMBOLS:
        too_many = Message("the grid has more than {n} different symbols", n=_MAX_SYMBOLS)
        raise LevelError(too_many, rows[0].line)
    return board


def _is_visible(cell: str) -> bool:
    return len(cell) == 1 and cell.isprintable() and not cell.isspace()


def likeliest_kind(kinds: Sequence[AnyPuzzle], board: Board) -> AnyPuzzle:
    """Choose among kinds that all have a board's symbols: the first in which it can be played.

    A built-in kind comes before any other, so that a stored draft never changes its kind.
    """
    if len(kinds) == 1 or kinds[0].kind in BUILT_IN_NAMES:
        return kinds[0]
    return next((puzzle for puzzle in kinds if not puzzle.problems(board)), kinds[0])


def grid_rows(board: Board, puzzle: AnyPuzzle) -> Sequence[str]:
    """A board's rows as they are written, with spaces between the cells if its kind has them."""
    return [" ".join(row) for row in board.rows] if puzzle.spaces_between_cells else board.rows


def shorten(text: str) -> str:
    """Cut text from a file to a length that suits a message."""
    return text if len(text) <= _MAX_QUOTED_LENGTH else text[:_MAX_QUOTED_LENGTH] + "…"


def wrong_width_message(cells: int, width: int) -> Message:
    """The error for a row of the wrong width."""
    return Message("this row has {n} {n:cell|cells}, not {width}", n=cells, width=width)


def _check_row(row: GridRow, puzzle: AnyPuzzle, spelling: dict[str, str], width: int) -> None:
    for column, cell in enumerate(row.cells, 1):
        if cell not in spelling:
            raise LevelError(_unknown_symbol(cell, column, puzzle, spelling.values()), row.line)
    if len(row.cells) != width:
        raise LevelError(wrong_width_message(len(row.cells), width), row.line)


def _unknown_symbol(cell: str, column: int, puzzle: AnyPuzzle, symbols: Collection[str]) -> Message:
    if not cell.strip():
        return Message(
            "column {column} is blank; an empty cell is written {empty!r}",
            column=column,
            empty=puzzle.empty,
        )
    if tile := puzzle.tile.get(cell):
        return Message(
            "judge text cannot hold the {tile:lower} ({cell!r}) in column {column}; "
            "write the level as YAML, below 'grid: |'",
            tile=tile.name,
            cell=cell,
            column=column,
        )
    if meant := puzzle.tile.get(_LOOKALIKES.get(cell, "")):
        spelt = (
            Message("the digit {symbol}", symbol=meant.symbol)
            if meant.symbol.isdigit()
            else Message("the letter {symbol}", symbol=meant.symbol)
        )
        return Message(
            "{cell!r} in column {column} is not a {kind} symbol; did you mean {meant} ({tile})?",
            cell=cell,
            column=column,
            kind=puzzle.title,
            meant=spelt,
            tile=meant.name,
        )
    return Message(
        "{cell!r} in column {column} is not a {kind} symbol; those are {symbols}",
        cell=shorten(cell),
        column=column,
        kind=puzzle.title,
        symbols=" ".join(sorted(set(symbols))),
    )
