"""The pieces layer: the movable pieces, at rest or in the middle of a move."""

import math

from PySide6.QtCore import QPointF, QRectF
from PySide6.QtGui import QColor, QPainter, QPainterPath, QPen

from editor.base.i18n import translate
from editor.drawing.path_layout import distance, drop_progress, offset_after
from editor.drawing.primitives import INK, PAPER, Sprites, centre, face_of, faded
from editor.drawing.scene import PathMode, Scene
from solvers.base.moves import DIRECTIONS, Direction
from solvers.puzzle.rules import Ending, Movement
from solvers.puzzle.tiles import Tile
from solvers.puzzle.trace import Trace

_CELLS_PER_TURN = 2
_BALL_RADIUS, _HALO_RADIUS = 0.26, 0.42
_HEADING_DEGREES = {Direction.UP: -90, Direction.DOWN: 90, Direction.LEFT: 0, Direction.RIGHT: 0}


def draw_pieces(painter: QPainter, sprites: Sprites, scene: Scene) -> None:
    focus, movements = scene.focus, dict(scene.movements)
    for piece in scene.frame.pieces:
        tile = scene.puzzle.tile[piece.symbol]
        painter.save()
        painter.translate(centre(piece.cell))
        turns = 0.0
        if scene.layout and piece in movements:
            covered = scene.layout.distance_covered(scene.position, tile.mover)
            turns = _apply_movement(painter, scene.layout.trace, movements[piece], covered)
        if tile.mover and piece.number == focus:
            painter.setPen(QPen(QColor(tile.mover.colour), 0.035))
            painter.setBrush(faded(PAPER, 0.8))
            painter.drawEllipse(QPointF(), _HALO_RADIUS, _HALO_RADIUS)
        if tile.mover and tile.mover.rolls:
            _draw_ball(painter, sprites, tile, _heading(scene), turns)
        else:
            _draw_facing_piece(painter, sprites, scene, tile)
        painter.restore()


def draw_win_bubble(painter: QPainter, sprites: Sprites, scene: Scene) -> None:
    """Draw the first piece's speech bubble at the end of a winning run, if the kind has one."""
    layout, speech = scene.layout, scene.puzzle.wording.win_speech
    if not (layout and speech and scene.frame.pieces):
        return
    if scene.position < layout.length or layout.trace.ending is not Ending.WON:
        return
    if layout.length == 0 and not scene.playing and not scene.is_static:
        return  # a level that is still being painted, such as a sea with no fish yet
    row, column = cell = scene.frame.pieces[0].cell
    size = max(1, 40 / sprites.pixels)
    side = -1 if row >= size else 1
    shift = min(max(column + 0.5, 0.7 * size), scene.board.width - 0.7 * size) - column - 0.5
    painter.save()
    painter.translate(centre(cell) + QPointF(0, side * 0.3))
    painter.scale(size, size)
    middle = QPointF(shift / size, side * 0.45)
    bubble = QPainterPath()
    bubble.addRoundedRect(QRectF(-0.62, -0.25, 1.24, 0.5).translated(middle), 0.2, 0.2)
    tail = QPainterPath(QPointF(0, 0))
    tail.lineTo(-0.14, middle.y())
    tail.lineTo(0.14, middle.y())
    tail.closeSubpath()
    painter.setPen(QPen(INK, 0.025))
    painter.setBrush(PAPER)
    painter.drawPath(tail)
    painter.drawPath(bubble)
    painter.fillPath(tail, PAPER)
    sprites.draw_text(painter, translate(speech), middle, 0.21, 1, INK)
    painter.restore()


def _heading(scene: Scene) -> Direction:
    """The direction of the latest move that had one, which is the way that pieces face."""
    moves = scene.layout.trace.moves[: math.ceil(scene.position)] if scene.layout else ""
    return next((DIRECTIONS[m] for m in reversed(moves) if m in DIRECTIONS), Direction.RIGHT)


def _apply_movement(painter: QPainter, trace: Trace, movement: Movement, covered: float) -> float:
    """Move the painter to where a piece is in the current move. Return the turns it has rolled.

    All pieces go at one speed, so that those in a row never overlap.
    """
    progress = min(covered / (distance(movement) or 1), 1)
    painter.translate(*offset_after(trace, movement, covered))
    if drop := drop_progress(movement, covered):
        painter.setOpacity(1 - drop**2)
        painter.scale(1 - 0.7 * drop, 1 - 0.7 * drop)
    return progress * max(round(distance(movement) / _CELLS_PER_TURN), 1)


def _draw_ball(
    painter: QPainter, sprites: Sprites, tile: Tile, heading: Direction, turns: float
) -> None:
    sprites.draw_sprite(painter, tile.picture)
    if face := face_of(tile.picture):
        # The ball has a face on both sides, so the visible one is within a quarter turn of the top.
        angle = (turns % 0.5 - 0.5 * (turns % 0.5 > 0.25)) * math.tau
        down, right = heading.offset
        shift, squash = _BALL_RADIUS * math.sin(angle), max(math.cos(angle), 0.01)
        painter.translate(right * shift, down * shift)
        painter.scale(squash if right else 1, squash if down else 1)
        sprites.draw_sprite(painter, face)


def _draw_facing_piece(painter: QPainter, sprites: Sprites, scene: Scene, tile: Tile) -> None:
    """Draw a piece that faces the way it goes, such as the shark. It grows with its label."""
    label = scene.puzzle.wording.badge(scene.frame.state) if scene.layout else tile.label
    growth = int(label) - int(tile.label) if label.isdigit() and tile.label.isdigit() else 0
    size = min(0.95 + 0.06 * growth, 1.3)
    if scene.path is not PathMode.NEXT:  # enlarge it on tiny cells, unless that hides its line
        size *= max(1, 18 / sprites.pixels)
    heading = _heading(scene)
    painter.save()
    painter.rotate(_HEADING_DEGREES[heading] + 6 * math.sin(scene.position * math.tau))
    painter.scale(-size if heading is Direction.LEFT else size, size)
    sprites.draw_sprite(painter, tile.picture)
    painter.restore()
    sprites.draw_label(painter, label, box=INK)
