"""Splits a collection into lines, and tells the rows of boards from other text."""

import re
from collections.abc import Iterator
from enum import Enum, auto
from typing import NamedTuple

from levels.base import limits
from levels.base.progress import ReadProgress
from levels.base.run_lengths import expand_runs
from levels.formats.grids import normalise
from levels.formats.sokoban_notation import SYMBOLS

COMMENT_MARK = r"[ \t]*+comments?(?:(?P<end>[-_ ]?end\b)|[ \t]*:(?!:))"
"""The start of a `Comment:` or `Comment-End:` line."""

_LINE = re.compile(r"([^\r\n]*)(?:\r{0,2}\n|\r|\Z)")
_CLEAN_UP = str.maketrans("\xa0", " ", "\x1a\f\ufeff")
_COMMENT_MARK = re.compile(rf"(?<![^\r\n]){COMMENT_MARK}", re.IGNORECASE)
_PLAIN_ROW = re.compile(r"[-#@$.+*_pPbB \t]+")
_RUN_LENGTH_ROW = re.compile(r"[-#@$.+*_pPbB 0-9|()]+")
_WALL_FREE_ROW = re.compile(r"[-@$.+*_ \t]+|(?=.*[*B])(?=.*[-_ *])[-_ *B0-9]+")
_MARBLE_ROW = re.compile(r"[\Wb]*+[ro][\Wrbo]*#", re.IGNORECASE)
_STRING_LITERAL = re.compile(r"""\s*["']([^"'#]*+#[^"']*+)["'],?""")
_MARKED_TEXT = re.compile(r"\s*+(?:#{1,4} ?\w[^#]*|[A-Za-z]{3}[^#]*:.*)|.*::.*")
"""A heading, a `Key: value` line or a `::` line, however many symbols it has."""

_KEEPER = r"@+pP\uff20"
_NO_KEEPER = r"""-#$.*_bB \t0-9|()"',\xa0\u2000-\u200d\u2026\u3000\uff03-\uff0e"""
_KEEPER_ROW = re.compile(
    rf"[\r\n][{_NO_KEEPER}]*+[{_KEEPER}][{_NO_KEEPER}]*+([{_NO_KEEPER}{_KEEPER}]*+)(?![^\r\n;\x1a])"
)


class CollectionLineType(Enum):
    """What a line looks like by itself. Its neighbours may still show that a row is text."""

    ROW = auto()
    """Symbols, with a wall among them."""
    WALL_FREE_ROW = auto()
    """Symbols with no wall, which may also be a separator."""
    DAMAGED_ROW = auto()
    """Mostly symbols."""
    TEXT = auto()
    COMMENT = auto()
    """Between `Comment:` and `Comment-End:`, where nothing has a meaning."""


class CollectionLine(NamedTuple):
    """A line that is not blank."""

    number: int
    text: str
    blanks_above: int
    type: CollectionLineType
    rows: tuple[str, ...] = ()
    """The rows that it spells: several where bars part them, and none if it is text."""


def may_hold_keeper(text: str) -> bool:
    """Whether a keeper's row may stand where a first board can. It rules out most other texts."""
    rows = _KEEPER_ROW.finditer("\n" + text[: limits.MAX_TEXT_WITHOUT_BOARD])
    # Neither `+` nor `+--+` is one.
    return any("#" in row[0] or (len(row[0].strip()) > 1 and not row[1]) for row in rows)


def read_lines(text: str, progress: ReadProgress) -> Iterator[CollectionLine]:
    """Classify the lines of `text`. A Markdown fence counts as a blank line."""
    blanks = comment_end = 0
    for number, found in enumerate(_LINE.finditer(text), 1):
        progress.advance_to(found.start())
        limits.check_line_length(len(found[1]), number)
        line = found[1].translate(_CLEAN_UP).rstrip()
        if line and found.start() < comment_end:
            yield CollectionLine(number, line, blanks, CollectionLineType.COMMENT)
        elif line and not line.startswith("```"):
            yield CollectionLine(number, line, blanks, *_classify(line))
            if (mark := _COMMENT_MARK.match(text, found.start())) and not mark["end"]:
                closing = _COMMENT_MARK.search(text, found.end())
                comment_end = closing.start() if closing and closing["end"] else 0
        else:
            blanks += 1
            continue
        blanks = 0


def _classify(line: str) -> tuple[CollectionLineType, tuple[str, ...]]:
    """The type of a line, and its rows. A row may have a `;` comment after it."""
    row = normalise(line).partition(";")[0].rstrip()
    if literal := _STRING_LITERAL.fullmatch(row):
        row = literal[1].rstrip()
    if "#" not in row:
        if _WALL_FREE_ROW.fullmatch(row) and (plain := expand_runs(row, limits.MAX_LINE)):
            return CollectionLineType.WALL_FREE_ROW, (plain,)
    elif _PLAIN_ROW.fullmatch(row):
        return CollectionLineType.ROW, (row,)
    elif _RUN_LENGTH_ROW.fullmatch(row) and (plain := expand_runs(row, limits.MAX_LINE)):
        rows = plain.strip().strip("|").split("|") if "|" in plain else [plain]
        return CollectionLineType.ROW, tuple(each.rstrip() for each in rows)
    elif _is_damaged_row(row):
        return CollectionLineType.DAMAGED_ROW, (row,)
    return CollectionLineType.TEXT, ()


def _is_damaged_row(row: str) -> bool:
    """Whether a line with a `#` and some unknown character is still meant as a row."""
    cells = "".join(row.split())
    is_walled = cells[0] == cells[-1] == "#" and not re.search(r"[^\W\d]{3}", row)
    is_mostly_symbols = sum(map(cells.count, SYMBOLS)) * 2 > len(cells)
    if is_walled or _MARBLE_ROW.fullmatch(row):
        return True
    return is_mostly_symbols and not _MARKED_TEXT.fullmatch(row)
