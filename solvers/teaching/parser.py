"""Parses moves and answers as people write them, and records where each is in the text."""

import re
import unicodedata
from typing import NamedTuple

from solvers.base.messages import InputError, Message
from solvers.base.moves import Direction, Move, MoveAlphabet, list_letters

Span = tuple[int, int]
"""The start and end offsets of a part of a text."""

# A move can also be written as its English word, its letter or its arrow.
_OTHER_SPELLINGS: dict[Move, tuple[str, ...]] = {
    Direction.UP: ("^", "위쪽", "위", "상"),
    Direction.DOWN: ("v", "아래쪽", "아래", "하"),
    Direction.LEFT: ("<", "왼쪽", "좌"),
    Direction.RIGHT: (">", "오른쪽", "우"),
}
_SEPARATOR = r"[-=]>|[\s,;.:'\"\[\]()-]|^\d+\b"
_ANSWER = re.compile(
    r"\s*+(?:(?:(?:the )?(?:answer|ans|result|output)(?: is)?|정답|답|결과|출력) *+[:=]?"
    r"|(?P<other>[^\W\d][^\d:=\n]{0,30}[:=]))?\s*+"
    r"(?P<value>-?\d{1,18}) *+(?:s|secs?|seconds?|moves?|tilts?|steps?|초|수|번|회)?\.?\s*"
)
_DASHES = str.maketrans("\N{MINUS SIGN}\N{EN DASH}", "--")


class MoveSyntaxError(InputError):
    """The text has something that is not a move, at `span`."""

    def __init__(self, message: Message, span: Span | None = None) -> None:
        super().__init__(message)
        self.span = span


class PrintedAnswer(NamedTuple):
    """The number that a program printed."""

    value: int
    span: Span
    has_unknown_label: bool
    """Whether it has a label, such as “size:”, that may mean something other than the answer."""


def parse_move_text(text: str, alphabet: MoveAlphabet) -> list[tuple[Move, Span]]:
    """Parse moves written as letters, words or arrows, and return each with its span.

    Separators, and a number at the start of a line, are skipped. Raises InputError.
    """
    by_spelling = {
        _normalize(spelling)[0]: move
        for move in reversed(list(alphabet.values()))  # a direction keeps a spelling that is shared
        for spelling in (str(move.word), move, move.arrow, *_OTHER_SPELLINGS.get(move, ()))
        if spelling == move or not set(spelling.upper()) <= set(alphabet)  # “Add” is three moves
    }
    spellings = "|".join(map(re.escape, sorted(by_spelling, key=len, reverse=True)))
    moves, (normalized, offsets) = [], _normalize(text)
    if re.search(r"[^\W\dv]", normalized):  # between letters or words, an arrow only separates
        normalized = re.sub("[→>]", " ", normalized)
    for token in re.finditer(rf"(?:{_SEPARATOR})|({spellings})|(\w+|.)", normalized, re.MULTILINE):
        (word, unknown), span = token.groups(), (offsets[token.start()], offsets[token.end()])
        if unknown:
            letters = list_letters(alphabet)
            cause = Message("“{text}” is not a move; use {letters}", text=unknown, letters=letters)
            raise MoveSyntaxError(cause, span)
        if word:
            moves.append((by_spelling[word], span))
    if not moves:
        raise InputError(Message("there are no moves in the text, and no answer"))
    return moves


def parse_answer(text: str, start: int = 0, end: int | None = None) -> PrintedAnswer | None:
    """Parse `text[start:end]` as one number, with an optional label or unit. None if it is not."""
    normalized, offsets = _normalize(text[start:end])
    if not (match := _ANSWER.fullmatch(normalized)):
        return None
    span = start + offsets[match.start("value")], start + offsets[match.end("value")]
    return PrintedAnswer(int(match["value"]), span, has_unknown_label=bool(match["other"]))


def _normalize(text: str) -> tuple[str, list[int]]:
    """Return the text in lower-case NFKC, and the original offset of each character and the end."""
    parts: list[str] = []
    offsets: list[int] = []
    # Decomposed Hangul, as macOS writes it, must be normalized a syllable at a time.
    for letter in re.finditer(r".[\u1160-\u11ff]*", text, re.DOTALL):
        parts.append(unicodedata.normalize("NFKC", letter[0]).lower().translate(_DASHES))
        offsets += [letter.start()] * len(parts[-1])
    return "".join(parts), [*offsets, len(text)]
