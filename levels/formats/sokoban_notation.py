"""What Sokoban collections share, in text and in XML: how boards and authors are written."""

from collections.abc import Sequence

KIND = "sokoban"
SYMBOLS = "#-@$.+*"
TO_SYMBOLS = str.maketrans(" \xa0_pPbB", "---@+$*")
"""Turns the other spellings of the symbols into Tiltfin's."""
AUTHOR_PREFIX = "Author: "
"""A level has no field for an author of its own, so that is the first line of its notes."""


def rectangle(rows: Sequence[str]) -> tuple[str, ...]:
    """The rows in Tiltfin's spelling, without their indentation and filled up with floor."""
    indent = min((len(row) - len(row.lstrip(" \xa0")) for row in rows if row), default=0)
    width = max(map(len, rows))
    return tuple(row.ljust(width)[indent:].translate(TO_SYMBOLS) for row in rows)


def author_note(author: str, pack_author: str) -> str:
    """The line of a level's notes that names its author, or "" if that is the pack's."""
    return "" if author in ("", pack_author) else AUTHOR_PREFIX + author
