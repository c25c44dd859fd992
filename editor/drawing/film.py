"""The frames of a filmstrip: a small board for each waypoint, with the lines that lead there."""

from bisect import bisect_right
from itertools import pairwise

from PySide6.QtGui import QImage

from editor.base.i18n import translate
from editor.drawing.path_layout import PathLayout
from editor.drawing.path_visibility import visible_path
from editor.drawing.scene import PathMode, Scene
from editor.drawing.square_renderer import SquareRenderer
from solvers.puzzle.reshape import Region, has_wall_ring

_MAX_UNCROPPED_SIDE = 12
_CROP_SIZES = (7, 12, 20, 40, 128)
"""The sides that a cropped board can have, in cells. They are few so that sprites stay cached."""
_WALL_RING_CROP = 0.7
"""How much of a wall ring is left out, in cells."""


class Film:
    """Splits a run into frames, counted from 0, that each end at a waypoint.

    Any moves after the last waypoint get one more frame.
    """

    def __init__(self, layout: PathLayout) -> None:
        self.layout = layout
        self._boundaries = layout.waypoints
        if layout.waypoints[-1] < layout.length:
            self._boundaries += (layout.length,)

    def __len__(self) -> int:
        return len(self._boundaries) - 1

    def start(self, frame: int) -> int:
        """The position in the run at which a frame starts."""
        return self._boundaries[frame]

    def max_moves(self, frames: int) -> int:
        """The largest number of moves in any of the first `frames` frames."""
        bounds = pairwise(self._boundaries[: frames + 1])
        return max((end - start for start, end in bounds), default=1)

    def frame_at(self, position: float) -> int:
        """The last frame that has been played by a position, as the counter has it, or -1."""
        return bisect_right(self._boundaries, position) - 2

    def arrows(self, frame: int) -> str:
        """The frame's moves, as arrow characters."""
        moves = self.layout.trace.moves[self._boundaries[frame] : self._boundaries[frame + 1]]
        return "".join(self.layout.trace.puzzle.alphabet[move].arrow for move in moves)

    def event(self, frame: int) -> str:
        """What the frame's last move achieves, such as "red drops". It may be empty."""
        trace, end = self.layout.trace, self._boundaries[frame + 1]
        event = trace.puzzle.wording.event(
            trace.board, trace.frames[end - 1].state, trace.frames[end].state
        )
        return translate(event) if event else ""

    def caption(self, frame: int) -> str:
        if self.layout.trace.puzzle.wording.waypoint_name:
            return " · ".join(filter(None, (str(frame + 1), self.event(frame))))
        return " ".join(filter(None, (str(frame + 1), self.arrows(frame), self.event(frame))))

    def scene(self, frame: int) -> Scene:
        trace = self.layout.trace
        return Scene(trace.puzzle, trace.board, self.layout, self._boundaries[frame], PathMode.NEXT)


class FilmRenderer:
    """Renders the frames of a `Film` as square images. Each thread needs its own."""

    def __init__(self) -> None:
        self._squares = SquareRenderer()

    def image(self, scene: Scene, side: int) -> QImage:
        region = _crop_region(scene)
        is_whole = region == Region.of(scene.board)
        inset = _WALL_RING_CROP if is_whole and has_wall_ring(scene.puzzle, scene.board) else 0
        return self._squares.image(scene, side, region, inset=inset)


def _crop_region(scene: Scene) -> Region:
    """The part of the board to show: all of a small one, or else the part around the lines."""
    board = scene.board
    diagram = visible_path(scene).main
    curves = diagram.curves if diagram else ()
    cells = [cell for curve in curves for cell in (curve.stretch.start, curve.stretch.end)]
    cells += (cell for route in scene.routes for cell in route.cells)
    if max(board.height, board.width) <= _MAX_UNCROPPED_SIDE or not cells:
        return Region.of(board)
    rows, columns = zip(*cells, strict=True)
    bounds = Region.spanning((min(rows), min(columns)), (max(rows), max(columns)))
    size = next(n for n in _CROP_SIZES if n >= max(bounds.height, bounds.width))
    height, width = min(size, board.height), min(size, board.width)
    top = min(max(bounds.top - (height - bounds.height) // 2, 0), board.height - height)
    left = min(max(bounds.left - (width - bounds.width) // 2, 0), board.width - width)
    return Region(top, left, height, width)
