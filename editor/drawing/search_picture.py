"""Draws a step of a watched search: the board, the moves tried, and the queue by depth."""

from bisect import bisect_left, bisect_right
from itertools import groupby
from operator import attrgetter

from PySide6.QtCore import QRect, QRectF, Qt
from PySide6.QtGui import QColor, QImage, QPainter, QPen

from editor.base.i18n import tr, translate
from editor.drawing.film import FilmRenderer
from editor.drawing.marks import TONE_COLOURS
from editor.drawing.method_cache import weak_lru_cache
from editor.drawing.path_layout import lay_out_path
from editor.drawing.primitives import PAPER, faded, set_text_style
from editor.drawing.scene import BACKDROP_TEXT, PathMode, Scene
from solvers.base.board import Board, Cell
from solvers.base.control import Control
from solvers.puzzle.insight import Mark, Route, Tone
from solvers.puzzle.puzzle import AnyPuzzle
from solvers.puzzle.search_log import (
    NEW,
    NOT_TRIED,
    SearchBranch,
    SearchLog,
    SearchNode,
    SearchStep,
)
from solvers.puzzle.trace import Trace

_GAP = 8
_NEWEST_SHOWN = 3
"""How many boards of the end of a long queue stay in sight."""
_EMPTY_FILL = faded(PAPER, 0.06)
_CENTRE, _LEFT = Qt.AlignmentFlag.AlignCenter, Qt.AlignmentFlag.AlignVCenter


class SearchPicture:
    """Draws the parts of a log's steps, on the dark backdrop. Each thread needs its own."""

    def __init__(self, puzzle: AnyPuzzle, board: Board, log: SearchLog) -> None:
        self.puzzle, self.board, self.log = puzzle, board, log
        self._film_renderer = FilmRenderer()
        self._thumbnail = weak_lru_cache(128, self._render_thumbnail)

    def counter(self, step: SearchStep) -> str:
        return tr(
            "Depth {depth} · Queue {queue:,} · Visited {visited:,}",
            depth=self.log.nodes[step.current].depth,
            queue=len(step.queue),
            visited=len(step.visited),
        )

    def scene(self, step: SearchStep) -> Scene:
        """The position being expanded, with the move just tried and the cells reached so far."""
        nodes, marks = self.log.nodes, dict[Cell, Mark]()
        for index in step.visited if nodes[step.current].cell else ():
            _, depth, _, cell, is_goal = nodes[index]
            tone = Tone.GOOD if is_goal else NEW.tone if index in step.queue else Tone.QUIET
            if cell and depth:
                marks[cell] = Mark(cell, tone, str(depth))
        for branch in step.drawn:
            marks |= {mark.cell: mark for mark in branch.marks}
        marks |= {mark.cell: mark for mark in step.marks}
        routes = tuple(route for branch in step.drawn for route in branch.routes)
        return self._scene_of(nodes[step.current], routes, tuple(marks.values()))

    def draw_branches(self, painter: QPainter, box: QRect, step: SearchStep) -> None:
        """Draw a small board for each move from the current position, above its outcome."""
        pitch = (box.width() + _GAP) // max(len(step.branches), 2)
        side = min(pitch - _GAP, box.height() * 4 // 5)
        caption = side // 4
        for number, branch in enumerate(step.branches):
            card = QRect(box.left() + number * (side + _GAP), box.top(), side, side + caption)
            self._draw_branch(painter, card, branch, is_current=branch in step.drawn)

    def draw_queue(self, painter: QPainter, box: QRect, step: SearchStep, skipped: int = 0) -> None:
        """Draw the queue from its head on, less `skipped` boards, under a heading for each depth.

        If it is too long, a count stands for the boards between those that fit and the newest.
        """
        heading, side, slots = _queue_geometry(box)
        title = QRect(box.left(), box.top() + heading, _title_width(box) - _GAP, side)
        _draw_text(painter, title, tr("Queue"), heading // 2, PAPER, _LEFT)
        box = box.adjusted(_title_width(box), 0, 0, 0)
        nodes, rest = self.log.nodes, step.queue[skipped:]
        shown = list(rest[:slots])
        if len(rest) > slots:
            shown[slots - _NEWEST_SHOWN :] = rest[-_NEWEST_SHOWN:]
        count_slot = slots - _NEWEST_SHOWN - 1 if len(rest) > slots else None
        places = [
            QRect(box.left() + slot * (side + _GAP), box.top() + heading, side, side)
            for slot in range(len(shown))
        ]
        if not shown:
            place = box.adjusted(0, heading, 0, 0)
            _draw_text(painter, place, tr("(empty)"), heading // 2, BACKDROP_TEXT, _LEFT)
        for slot, (index, place) in enumerate(zip(shown, places, strict=True)):
            if slot == count_slot:
                count = f"+{len(rest) - slots + 1:,}"
                _draw_text(painter, place, count, side // 5, BACKDROP_TEXT)
                continue
            self._draw_node(painter, place, nodes[index], NEW.tone)
            if index >= step.queue.stop - sum(map(_is_queued, step.drawn)):
                _draw_outline(painter, place, QColor(TONE_COLOURS[NEW.tone]).lighter(130))
        for depth, group in groupby(range(len(shown)), lambda slot: nodes[shown[slot]].depth):
            first, *others = (places[slot] for slot in group)
            span = first.united(others[-1] if others else first)
            self._draw_depth_heading(painter, span, heading, depth, step.queue)

    def _draw_depth_heading(
        self, painter: QPainter, boards: QRect, height: int, depth: int, queue: range
    ) -> None:
        first, end = (
            find(self.log.nodes, depth, queue.start, queue.stop, key=attrgetter("depth"))
            for find in (bisect_left, bisect_right)
        )
        colour = BACKDROP_TEXT if depth % 2 else PAPER
        title = QRect(boards.left(), boards.top() - height, boards.width(), height - _GAP)
        text = tr("Depth {depth} ({n:,})", depth=depth, n=end - first)
        _draw_text(painter, title, text, height // 2, colour, _LEFT)
        painter.fillRect(title.left(), title.bottom() + 1, title.width(), 2, colour)

    def _draw_branch(
        self, painter: QPainter, card: QRect, branch: SearchBranch, *, is_current: bool
    ) -> None:
        outcome, side = branch.outcome, card.width()
        picture, caption = QRect(card.x(), card.y(), side, side), card.adjusted(0, side, 0, 0)
        painter.fillRect(card, _EMPTY_FILL)
        if branch.node:
            self._draw_node(painter, picture.adjusted(4, 4, -4, -4), branch.node, outcome.tone)
        else:
            _draw_text(painter, picture, outcome.label or branch.sign, side // 3, BACKDROP_TEXT)
        if outcome != NOT_TRIED:
            painter.fillRect(caption, QColor(TONE_COLOURS[outcome.tone]).darker(115))
            text = f"{branch.sign} {translate(outcome.meaning)}".strip()
            _draw_text(painter, caption.adjusted(4, 0, -4, 0), text, side // 9, PAPER)
        if is_current:
            _draw_outline(painter, card, PAPER)

    def _draw_node(self, painter: QPainter, place: QRect, node: SearchNode, tone: Tone) -> None:
        """Draw a position as a small board, and a cell as its row and column."""
        if node.cell:
            painter.fillRect(place, faded(TONE_COLOURS[Tone.GOOD if node.is_goal else tone], 0.35))
            text = f"({node.cell[0] + 1}, {node.cell[1] + 1})"
            _draw_text(painter, place.adjusted(6, 0, -6, 0), text, place.height() // 4, PAPER)
            return
        side = round(place.width() * painter.device().devicePixelRatioF())
        painter.drawImage(place, self._thumbnail(node, tone, side))

    def _render_thumbnail(self, node: SearchNode, tone: Tone, side: int) -> QImage:
        routes = tuple(Route(line, tone) for line in node.lines)
        return self._film_renderer.image(self._scene_of(node, routes), side)

    def _scene_of(
        self, node: SearchNode, routes: tuple[Route, ...], marks: tuple[Mark, ...] = ()
    ) -> Scene:
        layout = lay_out_path(Trace(self.puzzle, self.board, "", (node.frame,), None), Control())
        cells = (node.cell,) if node.cell else ()
        return Scene(
            self.puzzle, self.board, layout, 0, PathMode.HIDDEN, marks, routes, highlighted=cells
        )


def queue_slots(box: QRect) -> int:
    """How many boards of a queue fit in a box."""
    return _queue_geometry(box)[2]


def _queue_geometry(box: QRect) -> tuple[int, int, int]:
    """The height of the headings, the side of a board, and the number of boards that fit."""
    heading = box.height() // 4
    side = box.height() - heading - 2
    slots = (box.width() - _title_width(box) + _GAP) // (side + _GAP)
    return heading, side, max(slots, _NEWEST_SHOWN + 2)


def _title_width(box: QRect) -> int:
    return box.height() * 3 // 5


def _is_queued(branch: SearchBranch) -> bool:
    return branch.outcome == NEW or bool(branch.node and branch.node.is_goal)


def _draw_outline(painter: QPainter, box: QRect, colour: QColor) -> None:
    painter.setPen(QPen(colour, 3))
    painter.setBrush(Qt.BrushStyle.NoBrush)
    painter.drawRoundedRect(QRectF(box).adjusted(1, 1, -1, -1), 3, 3)


def _draw_text(
    painter: QPainter,
    box: QRect,
    text: str,
    pixels: int,
    colour: QColor,
    alignment: Qt.AlignmentFlag = _CENTRE,
) -> None:
    """Draw a bold line of text, `pixels` high or as much smaller as it takes to fit the box."""
    set_text_style(painter, pixels, colour, bold=True)
    if (width := painter.fontMetrics().horizontalAdvance(text)) > box.width():
        set_text_style(painter, pixels * box.width() // width, colour, bold=True)
    painter.drawText(box, alignment, text)
