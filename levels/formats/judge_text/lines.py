"""The line of text that `unwrap` hands to `classify`."""

import re
from typing import NamedTuple

from levels.formats.grids import JUDGE_SYMBOLS
from solvers.base.messages import Message

_SYMBOLS = dict.fromkeys(map(ord, JUDGE_SYMBOLS.symbols | set("78")))
_SPACING = re.compile(r"[\s,;|]+|\\[rn]?")


class BareLine(NamedTuple):
    """A line without its wrapping. One with no text is a gap: code that parts two rows."""

    number: int
    text: str = ""
    blanks: int = 0
    """How many blank lines are above it."""
    margin: str = ""
    """The comment marks that were taken off its front."""
    is_literal: bool = False
    """It comes from a string or an array."""
    is_array: bool = False
    """It is an array of cells, here without its brackets and quotes."""
    is_statement: bool = False
    """It is the only row in a statement, as in `add("#R.O#");`."""
    fault: Message | None = None
    """Why the board that it belongs to cannot be read."""

    @property
    def is_gap(self) -> bool:
        return not self.text and not self.fault

    @property
    def hashes(self) -> int:
        return self.margin.count("#")

    @property
    def is_comment(self) -> bool:
        return "#" in self.margin or "//" in self.margin


def is_mostly_symbols(text: str) -> bool:
    """Whether a text may be a row or a size line, if a faulty one."""
    marks = _SPACING.sub("", text)
    return len(marks.translate(_SYMBOLS)) * 2 < len(marks)
