"""The clock that animates a run."""

import math
from bisect import bisect_left, bisect_right

from PySide6.QtCore import QElapsedTimer, QObject, Qt, QTimer, Signal

from editor.drawing.path_layout import PathLayout, move_duration
from solvers.base.messages import Message

_FRAME_MS = 16


class Replay(QObject):
    """Moves `position` towards a target, in real time.

    The position counts the moves made, and is fractional during a move.
    """

    moved = Signal()
    """The position changed, perhaps by a fraction of a move."""
    changed = Signal()
    """The run, the number of whole moves made, the speed or `playing` changed."""

    def __init__(self, parent: QObject | None = None) -> None:
        super().__init__(parent)
        self.layout: PathLayout | None = None
        self.position = 0.0
        self.playing = False
        self.speed: float = 1
        self._target = 0
        self._clock = QElapsedTimer()
        self._timer = QTimer(self, interval=_FRAME_MS, timerType=Qt.TimerType.PreciseTimer)
        self._timer.timeout.connect(lambda: self.advance(self._clock.restart() / 1000))

    @property
    def length(self) -> int:
        return self.layout.length if self.layout else 0

    @property
    def waypoints(self) -> tuple[int, ...]:
        return self.layout.waypoints if self.layout else (0,)

    @property
    def waypoint_name(self) -> Message | None:
        """What the waypoints are called, unless every move is one."""
        return self.layout.trace.puzzle.wording.waypoint_name if self.layout else None

    @property
    def moves_done(self) -> int:
        return int(self.position)

    @property
    def at_rest(self) -> bool:
        return self.position == self._target

    @property
    def in_progress(self) -> bool:
        """Whether it is moving, or is paused between the start and the end."""
        return not self.at_rest or 0 < self.position < self.length

    @property
    def moves_made(self) -> str:
        """The moves up to the position, or up to where the steps under way will end."""
        moves = self.layout.trace.moves if self.layout else ""
        return moves[: self.moves_done if self.playing else self._target]

    def load(self, layout: PathLayout | None) -> None:
        """Stop, and go to the start of another run."""
        self.layout = layout
        self.seek(0)

    def extend(self, layout: PathLayout, made: int = 0) -> None:
        """Switch to a run that begins like this one, and animate to its end.

        The first `made` moves are not animated.
        """
        old = self.layout.trace.moves if self.layout else ""
        pairs = enumerate(zip(old, layout.trace.moves, strict=False))
        shared = next((n for n, (a, b) in pairs if a != b), layout.length)
        self.position = max(min(self.position, shared), made)
        self.layout = layout
        self._move_to(layout.length)

    def seek(self, position: int) -> None:
        self.position = min(max(position, 0), self.length)
        self._move_to(self.moves_done)

    def toggle(self) -> None:
        """Play or pause. A pause finishes the move under way."""
        if self.playing:
            self._move_to(math.ceil(self.position))
        elif self.length:
            if self.position == self.length:
                self.position = 0
            self._move_to(self.length, playing=True)

    def step(self, moves: int) -> None:
        """Animate this many moves forwards, or backwards if it is negative."""
        start = self._target
        if self.playing:
            start = self.moves_done if moves > 0 else math.ceil(self.position)
        self._move_to(start + moves)

    def step_to_waypoint(self, *, forward: bool) -> None:
        waypoints, start = self.waypoints, self.position if self.playing else self._target
        if forward:
            index = bisect_right(waypoints, start)
            self._move_to(waypoints[index] if index < len(waypoints) else self.length)
        else:
            self._move_to(waypoints[max(bisect_left(waypoints, start) - 1, 0)])

    def set_speed(self, speed: float) -> None:
        self.speed = speed
        self.changed.emit()

    def advance(self, seconds: float) -> None:
        """Let time pass. Steps that have piled up are played faster, so that none is dropped."""
        done = self.moves_done
        while seconds > 0 and not self.at_rest:
            forward = self._target > self.position
            goal = self.moves_done + 1 if forward else math.ceil(self.position) - 1
            speed_up = 1 if self.playing else max(1.5, abs(self._target - self.position))
            moves_per_second = self.speed * speed_up / self._duration(goal if forward else goal + 1)
            gap = abs(goal - self.position)
            if seconds * moves_per_second >= gap:
                self.position = goal
            else:
                self.position += seconds * moves_per_second * (1 if forward else -1)
            seconds -= gap / moves_per_second
        if self.at_rest:
            self._move_to(self._target)
            return
        self.moved.emit()
        if self.moves_done != done:
            self.changed.emit()

    def _duration(self, move: int) -> float:
        """The seconds that a move, counted from 1, lasts at normal speed."""
        assert self.layout
        return move_duration(self.layout, move)

    def _move_to(self, target: int, *, playing: bool = False) -> None:
        self._target, self.playing = min(max(target, 0), self.length), playing
        if self.at_rest:
            self._timer.stop()
        elif not self._timer.isActive():
            self._clock.start()
            self._timer.start()
        self.moved.emit()
        self.changed.emit()
