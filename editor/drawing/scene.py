"""The immutable description of one picture of a board."""

from collections.abc import Mapping, Sequence
from dataclasses import KW_ONLY, dataclass
from enum import Enum, auto
from functools import cached_property

from PySide6.QtGui import QColor

from editor.drawing.path_layout import PathLayout
from solvers.base.board import Board, Cell
from solvers.puzzle.insight import Mark, Route
from solvers.puzzle.position_map import Trap
from solvers.puzzle.puzzle import AnyPuzzle
from solvers.puzzle.rules import Movement
from solvers.puzzle.tiles import Passability
from solvers.puzzle.trace import Frame, Piece, static_frame

BACKDROP = QColor("#222731")  # the area around the board
BACKDROP_TEXT = QColor("#aab3c2")
_GROUND_CHANGE_FRACTION = 0.7


class PathMode(Enum):
    """How much of a run's path is drawn."""

    AUTO = auto()
    """The whole path where that is readable, and otherwise the leading lines, or a section."""
    WHOLE = auto()
    SO_FAR = auto()
    NEXT = auto()
    """Only the path to the next waypoint."""
    HIDDEN = auto()


@dataclass(frozen=True, eq=False)
class Scene:
    """Everything that one picture of a board shows.

    `position` counts the moves of `layout` made so far, and is fractional during a move.
    """

    puzzle: AnyPuzzle
    board: Board
    layout: PathLayout | None = None
    position: float = 0
    path: PathMode = PathMode.AUTO
    marks: tuple[Mark, ...] = ()
    routes: tuple[Route, ...] = ()
    _: KW_ONLY
    piece: int | None = None
    """The piece whose path to show alone, whether or not the layout is cluttered."""
    is_cluttered: bool | None = None
    """If set, it overrides `PathLayout.is_cluttered`."""
    highlighted: tuple[Cell, ...] = ()
    """Cells to put brackets around, because some displayed text names them."""
    dead_cells: frozenset[Cell] = frozenset()
    """Cells to shade, because a piece there cannot help to win."""
    preview: PathLayout | None = None
    """The solution after the what-if edit under the pointer."""
    is_static: bool = False
    """Whether it is a picture that cannot be stepped through, and so shows more of a long run."""
    playing: bool = False
    editable: bool = False
    """Whether a click edits the board, so that a replay must leave what was painted in sight."""
    traps: Sequence[Mapping[str, Trap]] = ()
    """For each position of the run, the moves to avoid, by their letters."""

    @property
    def focus(self) -> int | None:
        """The number of the only piece whose path is drawn, if there is such a piece."""
        is_shown = (
            self.layout and self.path is not PathMode.HIDDEN and self.piece in self.layout.alone
        )
        return self.piece if is_shown else None

    @property
    def is_at_end(self) -> bool:
        return self.layout is not None and 0 < self.position == self.layout.length

    @property
    def has_heat(self) -> bool:
        return bool(self.marks) and self.marks[0].heat is not None

    @property
    def passability(self) -> Mapping[str, Passability]:
        """What the player can do with each tile now, by symbol. It is empty outside Play."""
        return self.puzzle.passability(self.frame.state) if self.playing and self.layout else {}

    @cached_property
    def frame(self) -> Frame:
        """The frame before the current move."""
        if self.layout is None:
            return static_frame(self.puzzle, self.board)
        return self.layout.trace.frames[int(self.position)]

    @property
    def movements(self) -> tuple[tuple[Piece, Movement], ...]:
        """The pieces that are in the middle of a move."""
        if not (self.layout and self.position % 1):
            return ()
        return self.layout.trace.frames[int(self.position) + 1].movements

    @property
    def painted(self) -> Frame | None:
        """The level as it was painted, if it is `editable` and the replay has moved on from it."""
        is_shown = self.editable and self.position > 0
        return self.layout.trace.frames[0] if self.layout and is_shown else None

    @cached_property
    def pickups(self) -> Mapping[Cell, float]:
        return self.layout.pickup_progress(self.position) if self.layout else {}

    @property
    def ground(self) -> Board:
        """The tiles to draw under the pieces.

        A tile that the current move clears goes just before the piece arrives. In a move with
        pickups it goes at once, since those have their own layer.
        """
        is_early = self.position % 1 < _GROUND_CHANGE_FRACTION
        if self.layout is None or (is_early and not self.pickups):
            return self.frame.ground
        return self.layout.trace.frames[int(self.position) + 1].ground
