"""Tilting any number of marbles, and packing a position into a few words.

A marble is `cell * 2 + colour`, with 1 for blue. A position is its marbles in ascending order,
which makes marbles of one colour interchangeable. Its key holds them as `marble + 1` in fields of
`bits` bits, so that an empty field is a red that has dropped.
"""

from typing import NamedTuple

from solvers.base.board import MOVES
from solvers.kinds.marble.compiled.roll_kernel import DROPS, is_forward, stride
from solvers.runtime.arrays import I64, U8, U16, U32
from solvers.runtime.jit import inline, offset, wide

SPILLED, WON = -1, 0
DROPPED = 2 * DROPS
_WORD_BITS = 64


class Tray(NamedTuple):
    """A board, and scratch space for one position on it.

    `before` is tilted into `ends`, marble for marble, and those settle into `after`, which is
    packed into `key`. `piles` counts the marbles that lie against each stop, and is zero between
    tilts.
    """

    rolls: U16
    width: int
    bits: int
    piles: U8
    before: U32
    ends: U32
    after: U32
    key: I64


@inline
def cell_of(marble: int) -> int:
    return marble >> 1


@inline
def is_blue(marble: int) -> int:
    return marble & 1


@inline
def _stop(tray: Tray, marble: int, move: int) -> int:
    return wide(tray.rolls[offset(cell_of(marble) * MOVES + move)])


@inline
def insert(marbles: U32, count: int, marble: int) -> None:
    """Add one to the `count` marbles that are in order."""
    while count > 0 and marbles[count - 1] > marble:
        marbles[count] = marbles[count - 1]
        count -= 1
    marbles[count] = marble


@inline
def roll_all(tray: Tray, count: int, move: int) -> int:
    """Tilt `before` into `ends`. The number of reds left, or SPILLED.

    The foremost goes first, so that each finds the pile of those ahead of it. A marble that drops
    ends in its hole, with DROPPED added.
    """
    step = stride(move, tray.width)
    reds, spilled = 0, 0
    for turn in range(count):
        index = count - 1 - turn if is_forward(move) else turn
        marble = wide(tray.before[index])
        stop = _stop(tray, marble, move)
        if stop < DROPS:
            pile = tray.piles[stop]
            tray.piles[stop] = pile + 1
            stop -= pile * step
            reds += 1 - is_blue(marble)
        else:
            spilled |= is_blue(marble)
        tray.ends[index] = stop * 2 + is_blue(marble)
    for index in range(count):
        tray.piles[_stop(tray, wide(tray.before[index]), move) & (DROPS - 1)] = 0
    return SPILLED if spilled else reds


@inline
def settle(tray: Tray, count: int) -> int:
    """Sort the `ends` that are still on the board into `after`. How many there are."""
    kept = 0
    for index in range(count):
        if tray.ends[index] < DROPPED:
            insert(tray.after, kept, wide(tray.ends[index]))
            kept += 1
    return kept


@inline
def pack(tray: Tray, count: int) -> None:
    """Make `key` from `after`."""
    index = 0
    for word in range(len(tray.key)):
        fields = shift = 0
        while index < count and shift + tray.bits <= _WORD_BITS:
            fields |= (tray.after[index] + 1) << shift
            shift += tray.bits
            index += 1
        tray.key[word] = fields


@inline
def unpack(tray: Tray, keys: I64, position: int) -> int:
    """Make `before` from one of the stored keys. The number of marbles."""
    words, mask, count = len(tray.key), (1 << tray.bits) - 1, 0
    for word in range(words):
        fields, shift = keys[position * words + word], 0
        while shift + tray.bits <= _WORD_BITS and fields >> shift & mask:
            tray.before[count] = (fields >> shift & mask) - 1
            shift += tray.bits
            count += 1
    return count
