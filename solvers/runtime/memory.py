"""Keeps the compiled searches of one process under 1 GiB together, on any number of cores.

A search starts in a small allowance that every core can have at once. To outgrow it, it needs one
of three seats, each the size of the default budget. A search that pauses in its control cannot keep
a seat from one that wants to run: it loses its arrays, and starts again when it wakes.
"""

import threading
import time
from collections.abc import Callable
from typing import Any, TypeVar

from solvers.base.control import Control, Progress
from solvers.runtime.pool import CORES

T = TypeVar("T")

MIB = 1 << 20
SEAT_BYTES = 224 * MIB
SEATS = 3
SMALL_BYTES = min(16 * MIB, 128 * MIB // CORES)
PLAIN_BYTES = 64 * MIB
"""For a plain search, which runs only until the kernels are ready and never on the pool."""

_SECONDS_TO_COUNT_AS_PAUSED = 0.02
_POLL_SECONDS = 0.002

_lock = threading.Lock()
_seated: list["Room"] = []


class _Evicted(Exception):
    """The search's arrays were taken while it paused."""


class Room:
    """The home of one search's big arrays. Keep no other reference to them across `report`."""

    def __init__(self, control: Control, patience: float) -> None:
        self.arrays: dict[str, Any] = {}
        self._control, self._patience = control, patience
        self._resting_since: float | None = None
        self._evicted = False

    def report(self, progress: Progress) -> None:
        """Call between slices of work, in place of the control's own `report`."""
        self._resting_since = time.monotonic()
        self._control.report(progress)
        with _lock:
            self._resting_since = None
            if self._evicted:
                raise _Evicted

    def claim(self, size: int) -> None:
        """Call before the arrays grow to `size` bytes in all."""
        while size > SMALL_BYTES and not self._sit():
            self._control.check()
            time.sleep(_POLL_SECONDS)

    def leave(self) -> None:
        self.arrays.clear()
        with _lock:
            if self in _seated:
                _seated.remove(self)

    def _sit(self) -> bool:
        with _lock:
            if self in _seated:
                return True
            if len(_seated) >= SEATS:
                paused = next((room for room in _seated if room._rested() > self._patience), None)
                if paused is None:
                    return False
                paused._evicted = True
                paused.arrays.clear()
                _seated.remove(paused)
            _seated.append(self)
            return True

    def _rested(self) -> float:
        since = self._resting_since
        return 0 if since is None else time.monotonic() - since


def in_room(work: Callable[[Room], T], control: Control) -> T:
    """Do `work` in a room of its own, from the start again if it is evicted."""
    patience = _SECONDS_TO_COUNT_AS_PAUSED
    while True:
        room = Room(control, patience)
        try:
            return work(room)
        except _Evicted:
            # Otherwise searches with slow progress callbacks could evict each other for ever.
            patience *= 2
        finally:
            room.leave()
