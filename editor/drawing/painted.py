"""The layer that shows, during a replay, what was painted where something else is now seen.

A brush edits the level as it was painted, so this is what a click would overwrite. A tile that has
only gone, such as a collected gem, is drawn by `TileLayer`, since there can be thousands.
"""

from PySide6.QtCore import QPointF, Qt
from PySide6.QtGui import QPainter, QPen

from editor.drawing.primitives import INK, PAPER, Sprites, centre
from editor.drawing.scene import PathMode, Scene
from solvers.base.board import Cell
from solvers.puzzle.tiles import Tile

_INSET_CENTRE, _INSET_RADIUS = QPointF(-0.28, 0.28), 0.19
_START_RADIUS, _SCALE_PER_RADIUS = 0.22, 1.8


def draw_departed_pieces(painter: QPainter, sprites: Sprites, scene: Scene) -> None:
    """Mark the start of each piece that has left it: a small, solid copy, unlike a ghost."""
    shows_route = scene.path not in (PathMode.HIDDEN, PathMode.NEXT)
    if not (scene.layout and scene.position and (scene.editable or shows_route)):
        return
    now = set(scene.frame.pieces).difference(piece for piece, _ in scene.movements)
    for piece in scene.layout.trace.frames[0].pieces:
        if piece not in now:
            tile = scene.puzzle.tile[piece.symbol]
            _draw_small_copy(painter, sprites, tile, centre(piece.cell), _START_RADIUS)


def draw_covered_tiles(painter: QPainter, sprites: Sprites, scene: Scene) -> None:
    """Draw a small copy, in its cell's corner, of each tile that is hidden by another."""
    for cell in covered_cells(scene):
        tile = scene.puzzle.tile[scene.board[cell]]
        _draw_small_copy(painter, sprites, tile, centre(cell) + _INSET_CENTRE, _INSET_RADIUS)


def _draw_small_copy(
    painter: QPainter, sprites: Sprites, tile: Tile, at: QPointF, radius: float
) -> None:
    painter.save()
    painter.translate(at)
    painter.setPen(QPen(INK, 0.02, Qt.PenStyle.DashLine))
    painter.setBrush(PAPER)
    painter.drawEllipse(QPointF(), radius, radius)
    painter.scale(_SCALE_PER_RADIUS * radius, _SCALE_PER_RADIUS * radius)
    sprites.draw_sprite(painter, tile.picture)
    painter.restore()


def covered_cells(scene: Scene) -> list[Cell]:
    """The cells whose painted tile has turned into another, or has another piece standing on it.

    A pair that the kind has one tile for, such as a box on a goal, shows both as it is.
    """
    if scene.painted is None:
        return []
    puzzle, board, before, ground = scene.puzzle, scene.board, scene.painted.ground, scene.ground
    covered = {
        (row, column)
        for row, (old_row, new_row) in enumerate(zip(before.rows, ground.rows, strict=True))
        if old_row != new_row
        for column, (old, new) in enumerate(zip(old_row, new_row, strict=True))
        if new != old and new != puzzle.beneath(old)
    }
    leaving = {piece for piece, _ in scene.movements}
    for piece in set(scene.frame.pieces).difference(scene.painted.pieces, leaving):
        seen = puzzle.tile[puzzle.stacked_symbol(piece.symbol, ground[piece.cell])].layers
        if not set(puzzle.tile[board[piece.cell]].layers).issubset(seen):
            covered.add(piece.cell)
    return sorted(cell for cell in covered if board[cell] != puzzle.empty)
