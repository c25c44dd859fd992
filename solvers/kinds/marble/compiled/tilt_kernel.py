"""Tilting any number of marbles: where each roll would end alone, less what lies in its way.

A tilt turns `before` into `ends`, and gives the number of reds left, or LOST. The foremost marble
goes first. One that drops ends in its hole, with DROPPED added.
"""

from solvers.base.board import MOVES
from solvers.kinds.marble.compiled.budget import COLOURS
from solvers.kinds.marble.compiled.roll_kernel import DROPS, LEFT, is_forward, stride
from solvers.kinds.marble.compiled.tray_kernel import (
    AFTER,
    BEFORE,
    DROPPED,
    IS_BLOCK,
    IS_BLUE,
    IS_RED,
    Tray,
    is_classic,
)
from solvers.runtime.jit import inline, offset, wide

LOST, WON = -1, 0


@inline
def _stop(tray: Tray, marble: int, move: int) -> int:
    return wide(tray.rolls[offset((marble >> 1) * MOVES + move)])


@inline
def _tilt_classic(tray: Tray, count: int, move: int) -> int:
    """Marbles meet only if their rolls end alike, so it is enough to count the pile at each stop.

    `_tilt_with_extras` would give the same, but takes longer over it.
    """
    step = stride(move, tray.width)
    reds, spilled = 0, 0
    for turn in range(count):
        index = offset(count - 1 - turn if is_forward(move) else turn)
        marble = wide(tray.before[index])
        stop, is_blue = _stop(tray, marble, move), marble & IS_BLUE
        if stop < DROPS:
            pile = tray.piles[stop]
            tray.piles[stop] = pile + 1
            stop -= pile * step
            reds += 1 - is_blue
        else:
            spilled |= is_blue
        tray.ends[index] = stop * 2 + is_blue
    for index in range(count):
        tray.piles[_stop(tray, wide(tray.before[index]), move) & (DROPS - 1)] = 0
    return LOST if spilled else reds


@inline
def _tilt_with_extras(tray: Tray, count: int, move: int) -> int:
    """Piles will not do here: a block on a hole, or a marble stuck on sand, cuts other rolls short.

    So each line has a front, the farthest cell still free. Cells times `sign` grow along the move.
    """
    step, sign = stride(move, tray.width), 1 if is_forward(move) else -1
    lines = tray.width if move < LEFT else 1  # Rows can share a front, since they come in turn.
    for index in range(count):
        tray.fronts[offset(tray.before[index] // COLOURS) % offset(lines)] = DROPS
    reds, spilled, gems = 0, False, wide(tray.gems[BEFORE])
    for turn in range(count):
        index = offset(count - 1 - turn if is_forward(move) else turn)
        cell = wide(offset(tray.before[index]) // offset(COLOURS))
        colour, line = wide(tray.before[index]) - cell * COLOURS, offset(cell) % offset(lines)
        roll = cell * MOVES + move
        stop = wide(tray.rolls[offset(roll + (colour == IS_BLOCK) * len(tray.gems_ahead))])
        alone, front = sign * (stop & (DROPS - 1)), wide(tray.fronts[line])
        end, drops = sign * min(alone, front), (stop >= DROPS) & (alone <= front)
        tray.fronts[line] = front if drops else sign * (end - step)
        tray.ends[index] = end * COLOURS + colour + drops * DROPPED
        passed = tray.gems_ahead[offset(roll)] ^ tray.gems_ahead[offset(end * MOVES + move)]
        gems &= ~(wide(passed) * (colour == IS_RED))
        reds += (colour == IS_RED) & (not drops)
        spilled |= (colour == IS_BLUE) & drops
    tray.gems[AFTER] = gems
    return LOST if spilled or (reds == 0 and gems != 0) else reds


@inline
def tilt(tray: Tray, count: int, move: int) -> int:
    if is_classic(tray):
        return _tilt_classic(tray, count, move)
    return _tilt_with_extras(tray, count, move)
