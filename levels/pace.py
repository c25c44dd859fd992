"""Lets a long read be followed and cancelled."""

from solvers.base.control import Control, Progress

_STRIDE = 4096
"""Characters between two reports: a few milliseconds of the slowest reading."""


class Pace:
    """Is told how far into a text the reader is. What it reports never goes back."""

    def __init__(self, control: Control | None = None, total: int = 0) -> None:
        self._control, self._total = control, total
        self._last = -_STRIDE
        self._furthest = 0

    def reach(self, position: int) -> None:
        """Raises Cancelled once the control has been cancelled."""
        if self._control and abs(position - self._last) >= _STRIDE:
            self._last = position
            self._furthest = min(max(self._furthest, position), self._total)
            self._control.report(Progress(self._furthest, self._total))
