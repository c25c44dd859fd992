"""Moves as people write them."""

import re
import unicodedata

from solvers.base.board import Direction
from solvers.base.messages import InputError, Message

_SPELLINGS = {
    Direction.UP: ("up", "u", "↑", "^", "위쪽", "위", "상"),
    Direction.DOWN: ("down", "d", "↓", "v", "아래쪽", "아래", "하"),
    Direction.LEFT: ("left", "l", "←", "<", "왼쪽", "좌"),
    Direction.RIGHT: ("right", "r", "→", ">", "오른쪽", "우"),
}
_MOVE_BY_SPELLING = {word: move for move, words in _SPELLINGS.items() for word in words}
_MOVE_TOKEN = re.compile(
    rf"(?:[-=]>|[\s,;.:'\"\[\]()-]|^\d+\b)|({'|'.join(map(re.escape, _MOVE_BY_SPELLING))})|(\w+|.)",
    re.MULTILINE,
)


def read_moves(text: str) -> str:
    """Letters, words or arrows, with any separators, and perhaps a number leading each line."""
    moves, text = [], unicodedata.normalize("NFKC", text).lower()
    if re.search(r"[^\W\dv]", text):  # between letters or words, an arrow only separates
        text = re.sub("[→>]", " ", text)
    for word, stranger in _MOVE_TOKEN.findall(text):
        if stranger:
            raise InputError(Message("“{text}” is not a move; use U, D, L and R", text=stranger))
        if word:
            moves.append(_MOVE_BY_SPELLING[word])
    if not moves:
        raise InputError(Message("there are no moves in the text"))
    return "".join(moves)
