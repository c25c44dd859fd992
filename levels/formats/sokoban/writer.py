"""Writes a pack of Sokoban levels as a collection, in the plain form that most programs read."""

import re
from collections.abc import Iterator

from levels.formats.sokoban.boards import find_wall_opening
from levels.formats.sokoban.lines import COMMENT_MARK
from levels.formats.sokoban.moves import lurd_on
from levels.formats.sokoban_notation import AUTHOR_PREFIX, KIND
from levels.model.pack import Level, Pack
from solvers.base.board import Board
from solvers.base.control import Control
from solvers.base.messages import Message

_MOVES_PER_LINE = 70
_AUTHOR_LINE = re.compile(rf"{AUTHOR_PREFIX}(\S.*+)(?!\n\n)")
_NEEDS_ESCAPE = re.compile(rf"^(?=(?:> )*+{COMMENT_MARK})", re.IGNORECASE | re.MULTILINE)
"""The start of a line of notes that would open or close a comment."""


def why_unsupported(level: Level) -> Message | None:
    """Why a collection cannot hold a level, if it cannot."""
    if level.kind == KIND:
        return None
    return Message("a Sokoban collection cannot hold a {kind} level", kind=level.puzzle.title)


def collection_text(pack: Pack, control: Control) -> str:
    """The text of the file: a heading, and then each board with its remarks below it."""
    heading = [*_field("Title", pack.title), *_field("Author", pack.author)]
    paragraphs = ["\n".join(heading)] if heading else []
    authors = {_own_author(level) for level in pack.levels}
    pack_author = pack.author or (authors.pop() if len(authors) == 1 else "")
    for level in pack.levels:
        control.check()
        paragraphs.append("\n".join(_level_lines(level, pack_author)))
    return "\n\n".join(paragraphs) + "\n"


def _own_author(level: Level) -> str:
    found = _AUTHOR_LINE.match(level.notes)
    return found[1] if found else ""


def _level_lines(level: Level, pack_author: str) -> Iterator[str]:
    """A level's lines. An author who would be read as the pack's stays in the comment."""
    yield from _rows(level.board)
    yield f"Title: {' '.join(level.name.split())}".rstrip()
    notes = level.notes.strip("\n")
    if _own_author(level) not in ("", pack_author):
        author, _, notes = notes.partition("\n")
        yield author
    if notes:
        yield from ("Comment:", _NEEDS_ESCAPE.sub("> ", notes), "Comment-End:")
    if level.intended:
        moves = lurd_on(level.board, level.intended)
        yield from ("", "Solution")
        yield from (moves[n : n + _MOVES_PER_LINE] for n in range(0, len(moves), _MOVES_PER_LINE))


def _rows(board: Board) -> list[str]:
    """A board's rows. Floor is a space, unless the board needs hyphens to keep its size."""
    rows = [row.replace("-", " ").rstrip() for row in board.rows]
    spans = any(row[:1].strip() for row in rows) and max(map(len, rows)) == board.width
    is_plain = spans and all("#" in row for row in rows) and find_wall_opening(board.rows) is None
    return rows if is_plain else list(board.rows)


def _field(key: str, text: str) -> list[str]:
    return [f"{key}: {' '.join(text.split())}"] if text.strip() else []
