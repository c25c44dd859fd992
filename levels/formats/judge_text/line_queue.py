"""The classified lines of a text, with a look ahead."""

from collections import deque
from collections.abc import Iterator

from levels.formats.judge_text.classify import ClassifiedLine
from levels.formats.judge_text.lines import BareLine

END = ClassifiedLine(BareLine(0, blanks=1))
"""What lies past the last line."""


class LineQueue:
    """The lines that are not yet dealt with, by their offset from the first of them."""

    def __init__(self, lines: Iterator[ClassifiedLine]) -> None:
        self._lines = lines
        self._ahead: deque[ClassifiedLine] = deque()

    def __getitem__(self, offset: int) -> ClassifiedLine:
        while len(self._ahead) <= offset:
            line = next(self._lines, END)
            is_repeated = self._ahead and self._ahead[-1].source.is_break and line.source.is_break
            if line is END or not is_repeated:
                self._ahead.append(line)
        return self._ahead[offset]

    def drop(self, count: int) -> ClassifiedLine:
        """Remove so many lines from the front, and return the last of them."""
        return [self._ahead.popleft() for _ in range(count)][-1]
