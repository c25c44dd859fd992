"""Everything that one picture of a board shows."""

from dataclasses import dataclass
from enum import Enum, auto
from functools import cached_property

from PySide6.QtGui import QColor

from editor.drawing.course import Course
from solvers.base.board import Board
from solvers.puzzle.insight import Mark, Route
from solvers.puzzle.puzzle import AnyPuzzle
from solvers.puzzle.trace import Frame, still

SURROUND = QColor("#222731")
ON_SURROUND = QColor("#aab3c2")
_BITE = 0.7


class PathMode(Enum):
    WHOLE = auto()
    """A long run is strong around the current move, and faint elsewhere."""
    COMPLETE = auto()
    """Every leg in full, as far as that is legible at all."""
    SO_FAR = auto()
    NEXT = auto()
    """Only the way to the next stop."""
    HIDDEN = auto()


@dataclass(frozen=True, eq=False)
class Scene:
    """`position` counts the moves of `course` made so far, and is fractional during one."""

    puzzle: AnyPuzzle
    board: Board
    course: Course | None = None
    position: float = 0
    path: PathMode = PathMode.WHOLE
    marks: tuple[Mark, ...] = ()
    routes: tuple[Route, ...] = ()

    @cached_property
    def frame(self) -> Frame:
        """The position before the move under way."""
        if self.course is None:
            return still(self.puzzle, self.board)
        return self.course.trace.frames[int(self.position)]

    @property
    def ground(self) -> Board:
        """The tiles. One that is being cleared goes just before the mover arrives."""
        if self.course is None or self.position % 1 < _BITE:
            return self.frame.ground
        return self.course.trace.frames[int(self.position) + 1].ground
