"""Lets a text field take moves as people and programs write them."""

import re

from PySide6.QtCore import QObject
from PySide6.QtGui import QValidator

from levels.base.run_lengths import expand_runs
from solvers.base.messages import InputError, Message
from solvers.base.moves import DIRECTIONS, MoveAlphabet
from solvers.teaching.parser import parse_move_text

MAX_MOVES = 100_000
MAX_TEXT_LENGTH = 10 * MAX_MOVES
"""It leaves room for moves that are written as words."""
_HEADING = re.compile(r"[;\s]*(?:best )?solution\b(?: \([^)\n]*\))?[ \t]*:?", re.IGNORECASE)


def read_moves(text: str, alphabet: MoveAlphabet) -> str:
    """The letters of moves that are written as letters, counts (`r3R`, `2(lu)`), words or arrows.

    A “Solution” heading is skipped, and so is the number of a line. Raises InputError.
    """
    text = _HEADING.sub("", text, count=1)
    is_numbered = re.search(r"^\s*\d+[ \t]", text, re.MULTILINE)
    moves = None if is_numbered else expand_runs("".join(text.upper().split()), MAX_MOVES)
    if moves is None or not set(moves).issubset(alphabet):
        moves = "".join(move for move, _ in parse_move_text(text, alphabet))
    if len(moves) > MAX_MOVES:
        raise InputError(Message("there are more moves than the limit of {n:,}", n=MAX_MOVES))
    return moves


class MovesValidator(QValidator):
    """Rewrites a field's text as bare letters. If it refuses an edit, `error` says why."""

    def __init__(self, parent: QObject) -> None:
        super().__init__(parent)
        self.alphabet: MoveAlphabet = DIRECTIONS
        self.error: InputError | None = None

    def validate(self, text: str, position: int) -> tuple[QValidator.State, str, int]:
        if set(text.upper()).issubset(self.alphabet):
            return QValidator.State.Acceptable, text, position  # a rewrite would clear its undo
        try:
            moves = read_moves(text, self.alphabet)
        except InputError as error:
            self.error = error
            return QValidator.State.Invalid, text, position
        return QValidator.State.Acceptable, moves, len(moves) - (len(text) - position)
