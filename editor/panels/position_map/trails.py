"""Where players went on the map of positions, and where they gave up."""

from collections import Counter
from collections.abc import Sequence
from itertools import pairwise
from typing import NamedTuple

from PySide6.QtCore import QPointF, QRectF, Qt
from PySide6.QtGui import QColor, QPainter, QPen

from editor.drawing.marks import TONE_COLOURS
from editor.drawing.primitives import PAPER, faded
from editor.panels.position_map.geometry import MapGeometry
from editor.workspace.play_tests import LevelPlay
from solvers.base.control import Control
from solvers.puzzle.insight import CROSS, Tone
from solvers.puzzle.position_map import LOSS, PositionMap

TRAIL_COLOUR = "#12a5a0"
_MAX_STEPS, _MIN_WIDTH, _MAX_WIDTH = 600, 2, 7
_TAG_OFFSET = 7


class Trails(NamedTuple):
    """How many attempts made each step between two positions, and who gave up at each position.

    All dead ends count as one position, as the map has them. A loss counts where it was made.
    """

    steps: Sequence[tuple[tuple[int, int], int]] = ()
    stops: Sequence[tuple[int, int]] = ()


def find_trails(position_map: PositionMap, plays: Sequence[LevelPlay], control: Control) -> Trails:
    def places(moves: str) -> list[int]:
        control.yield_gil()
        return [
            each
            if each < 0 or position_map.moves_to_win[each]
            else position_map.first_dead_end or 0
            for each in position_map.visited(moves)
            if each != LOSS
        ]

    steps = Counter(
        step
        for play in plays
        for attempt in play.attempts
        for step in {step for run in attempt.runs for step in pairwise(places(run.moves))}
    )
    stops = Counter(places(play.attempts[-1].runs[-1].moves)[-1] for play in plays if play.gave_up)
    return Trails(steps.most_common(_MAX_STEPS), stops.most_common())


def draw_trails(painter: QPainter, geometry: MapGeometry, trails: Trails) -> None:
    """Draw a line for each step, wider the more attempts made it, and a dot for each stop.

    Stops have a tag with their count, unless it would cover that of a commoner one.
    """
    most = max((count for _, count in trails.steps), default=1)
    for (before, after), count in trails.steps:
        width = _MIN_WIDTH + (_MAX_WIDTH - _MIN_WIDTH) * (count - 1) / most
        colour = faded(TRAIL_COLOUR, 0.6)
        painter.setPen(QPen(colour, width, Qt.PenStyle.SolidLine, Qt.PenCapStyle.RoundCap))
        painter.drawLine(geometry.point(before), geometry.point(after))
    painter.setPen(Qt.PenStyle.NoPen)
    painter.setBrush(QColor(TONE_COLOURS[Tone.BAD]))
    for position, _ in trails.stops:
        painter.drawEllipse(geometry.point(position), 4.5, 4.5)
    metrics, tags = painter.fontMetrics(), list[QRectF]()
    for position, count in trails.stops:
        point, text = geometry.point(position), f"{CROSS}{count}"
        tag = QRectF(0, 0, metrics.horizontalAdvance(text) + 8, metrics.height() - 2)
        side = 1 if point.x() + tag.width() + _TAG_OFFSET < geometry.size.width() else -1
        tag.moveCenter(point + QPointF(side * (tag.width() / 2 + _TAG_OFFSET), 0))
        if any(map(tag.intersects, tags)):
            continue
        tags.append(tag)
        painter.setPen(Qt.PenStyle.NoPen)
        painter.drawRoundedRect(tag, 5, 5)
        painter.setPen(PAPER)
        painter.drawText(tag, Qt.AlignmentFlag.AlignCenter, text)
