"""The clock that plays the steps of a watched search."""

from editor.workspace.replay import Replay
from solvers.base.messages import Message
from solvers.puzzle.search_log import SearchLog

STEP_SECONDS = 0.6


class SearchReplay(Replay):
    """A replay whose moves are the steps of a log. Playing stops at the log's difference."""

    log: SearchLog | None = None

    @property
    def length(self) -> int:
        return len(self.log.steps) - 1 if self.log else 0

    @property
    def waypoints(self) -> tuple[int, ...]:
        return self.log.waypoints if self.log else (0,)

    @property
    def waypoint_name(self) -> Message | None:
        return self.log.waypoint_name if self.log else None

    def _duration(self, move: int) -> float:
        return STEP_SECONDS

    def _move_to(self, target: int, *, playing: bool = False) -> None:
        if not playing:  # there is no motion between two steps to wait for
            self.position = min(max(target, 0), self.length)
        elif self.log and self.log.difference and self.position < self.log.difference:
            target = self.log.difference
        super()._move_to(target, playing=playing)
