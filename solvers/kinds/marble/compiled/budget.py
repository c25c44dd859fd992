"""How many positions of a marble search fit in its share of memory."""

from solvers.base.board import Board
from solvers.kinds.marble.rules import Marbles
from solvers.runtime.memory import PLAIN_BYTES, SEAT_BYTES

MOST_POSITIONS = 1 << 29
"""All that a link can number, whatever the budget."""

SLOTS_PER_POSITION = 2
GRAPH_BYTES = 28
"""A position's edges, and as much more as the passes over them need once its key is gone."""
_WORD_BITS, _WORD_BYTES, _NUMBER_BYTES = 64, 8, 4
# Python's tuples and dictionary entry.
_PLAIN_POSITION_BYTES, _PLAIN_MARBLE_BYTES = 600, 72


def marble_bits(board: Board) -> int:
    return (2 * board.height * board.width).bit_length()


def key_words(board: Board, marbles: int) -> int:
    return -(-marbles // (_WORD_BITS // marble_bits(board)))


def position_bytes(words: int, extra: int = 0) -> int:
    """At the peak: with the table and any `extra`, or while the keys move to a larger array."""
    key = words * _WORD_BYTES
    return _NUMBER_BYTES + key + max(SLOTS_PER_POSITION * _NUMBER_BYTES + extra, key)


def compiled(board: Board, state: Marbles) -> int:
    return SEAT_BYTES // position_bytes(key_words(board, _count(state)))


def for_graph(board: Board, state: Marbles) -> int:
    return SEAT_BYTES // position_bytes(key_words(board, _count(state)), GRAPH_BYTES)


def plain(state: Marbles) -> int:
    return PLAIN_BYTES // (_PLAIN_POSITION_BYTES + _PLAIN_MARBLE_BYTES * _count(state))


def _count(state: Marbles) -> int:
    return len(state.reds) + len(state.blues)
