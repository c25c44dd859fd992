"""The routes of some pieces, from which diagrams of all or part of a run are made and kept."""

from bisect import bisect_left
from collections import defaultdict
from collections.abc import Collection, Mapping, Sequence
from functools import cached_property

from PySide6.QtGui import QPainterPath

from editor.drawing.diagram import PathDiagram, make_diagram
from editor.drawing.method_cache import weak_lru_cache
from editor.drawing.stretches import Stretch, most_side_by_side
from solvers.puzzle.trace import Trace

# Past these, lines are too tangled to follow, or too slow to paint while the user draws.
_MAX_SIDE_BY_SIDE, _MAX_STRETCHES, _MAX_NUMBERS = 5, 64, 25
MAX_ANIMATED, MAX_IN_A_DIAGRAM = 160, 800  # stretches
_MAX_IN_A_SHORT_RUN = _MAX_LANES = 20
_SECTION_WAYPOINTS = (10, 5, 3, 1)
_MAX_SECTION_SIDE_BY_SIDE, _MAX_SECTION_STRETCHES = 3, 48


class RouteSet:
    """Stretches, in the order of their waypoints. The lines of the pieces in `bold` lead.

    `carriers` says, for each waypoint, whose line has its number.
    """

    def __init__(
        self,
        trace: Trace,
        stretches: Sequence[Stretch],
        bold: Collection[int],
        carriers: Mapping[int, int],
    ) -> None:
        self._trace, self.stretches, self.bold, self._carriers = trace, stretches, bold, carriers
        self._diagram = weak_lru_cache(8, self._make_diagram)
        self._is_readable = weak_lru_cache(16, self._is_readable_section)

    @cached_property
    def is_tangled(self) -> bool:
        """Whether there is too much to show at once."""
        return (
            len(self.stretches) > _MAX_STRETCHES
            or len({each.waypoint for each in self.stretches}) > _MAX_NUMBERS
            or self._side_by_side > _MAX_SIDE_BY_SIDE
        )

    @property
    def has_sections(self) -> bool:
        """Whether it is shown a part at a time. A short run never is."""
        return len(self.stretches) > _MAX_IN_A_SHORT_RUN and self.is_tangled

    def fits_whole(self, most: int) -> bool:
        """Whether it has at most this many stretches, and their lanes can be told apart."""
        return len(self.stretches) <= most and self._side_by_side <= _MAX_LANES

    def whole(self) -> PathDiagram | None:
        return self._diagram(0, len(self.stretches), ())

    def section(self, waypoint: int) -> PathDiagram | None:
        """The part of a long run that is shown on the way to a waypoint, as long as is readable.

        It includes the leg before it, so that the line never starts at the piece.
        """
        for size in _SECTION_WAYPOINTS:
            start = (waypoint - 1) // size * size
            first, last = self._index(start), self._index(start + size + 1)
            if self._is_readable(first, last):
                break
        return self._diagram(first, last, ())

    def leg(self, waypoint: int, without: Collection[int] = ()) -> PathDiagram | None:
        """The way to one waypoint. If some pieces are left out, so is the number."""
        return self._diagram(self._index(waypoint), self._index(waypoint + 1), tuple(without))

    def prepare(self) -> None:
        """Make what is drawn at the start of the run, so that the UI thread need not."""
        if self.has_sections:
            _ = self.section(1), self.outline
        else:
            self.whole()

    @cached_property
    def outline(self) -> dict[str, QPainterPath]:
        """The leading lines, plain and through the middles of the cells, by colour."""
        outline: dict[str, QPainterPath] = defaultdict(QPainterPath)
        bold = (each for each in self.stretches if each.piece in self.bold and each.is_straight)
        straight = {(each.start, each.end): each.mover.colour for each in bold}
        for (start, end), colour in straight.items():
            outline[colour].moveTo(start[1] + 0.5, start[0] + 0.5)
            outline[colour].lineTo(end[1] + 0.5, end[0] + 0.5)
        return outline

    @cached_property
    def _side_by_side(self) -> int:
        return most_side_by_side(self.stretches)

    def _index(self, waypoint: int) -> int:
        return bisect_left(self.stretches, waypoint, key=lambda stretch: stretch.waypoint)

    def _is_readable_section(self, first: int, last: int) -> bool:
        return (
            last - first <= _MAX_SECTION_STRETCHES
            and most_side_by_side(self.stretches[first:last]) <= _MAX_SECTION_SIDE_BY_SIDE
        )

    def _make_diagram(self, first: int, last: int, without: tuple[int, ...]) -> PathDiagram | None:
        stretches = [each for each in self.stretches[first:last] if each.piece not in without]
        del stretches[MAX_IN_A_DIAGRAM:]
        carriers = {} if without else self._carriers
        numbered = {each for each in stretches if each.piece == carriers.get(each.waypoint)}
        return make_diagram(self._trace, stretches, self.bold, numbered) if stretches else None
