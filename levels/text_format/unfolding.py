"""Boards that were written, or squashed, onto one line."""

import re

from levels.grids import Alphabet

_WRITTEN_BREAK = re.compile(r"(?:\\r)?\\n|<br\s?/?>", re.IGNORECASE)
_BETWEEN_LISTS = re.compile(r"(?<=[\]})])\s?,?\s{0,8}(?=[\[{(])")
_BETWEEN_STRINGS = re.compile(r"""(?<=[^"',\s]{2}["'])\s?,\s{0,8}(?=["'][^"',\s]{2})""")
_SQUASHED_SQUARE = re.compile(r"\s*+([1-9][0-9]{0,2})((?: [0-9]){4,16384})\s*+")
NEGATIVE = re.compile(r"-\d")


def unfold(written: str, alphabet: Alphabet) -> list[str]:
    """The lines that one line stands for; nearly always just itself."""
    if len(parts := _WRITTEN_BREAK.split(written)) > 1:
        return [part for part in parts if part.strip("\"'`+,;) ")]
    # Tables of offsets in source code look like small boards, but for their minus signs.
    if not NEGATIVE.search(written):
        for between in (_BETWEEN_LISTS, _BETWEEN_STRINGS):
            parts = between.split(written)
            if len(parts) > 1 and _is_mostly_symbols(parts[-1], alphabet):
                return parts
    return _without_breaks(written.split(), alphabet) or [written]


def unsquash(text: str) -> str:
    """A whole text that is one line of N and then N×N digits, as a size line and its rows."""
    found = _SQUASHED_SQUARE.fullmatch(text)
    if not found or len(cells := found[2].split()) != (side := int(found[1])) ** 2:
        return text
    rows = (" ".join(cells[start : start + side]) for start in range(0, len(cells), side))
    return "<br>".join([found[1], *rows])


def _is_mostly_symbols(part: str, alphabet: Alphabet) -> bool:
    cells = re.sub(r"""[\s,;"'\[\](){}]""", "", part)
    return len(cells) > 1 and alphabet.known(cells) * 2 > len(cells)


def _without_breaks(words: list[str], alphabet: Alphabet) -> list[str] | None:
    """A size line and its rows, after a web page has turned their line breaks into spaces."""
    for count in (2, 1):
        size, rest = words[:count], words[count:]
        if len(rest) < 2 or not all(re.fullmatch("[1-9][0-9]{0,2}", word) for word in size):
            continue
        height, width = int(size[0]), int(size[-1])
        if width > 1 and len(rest) == height and all(len(word) == width for word in rest):
            return [" ".join(size), *rest] if _is_mostly_symbols("".join(rest), alphabet) else None
    return None
