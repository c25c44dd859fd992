"""The traps layer: for each move to avoid, an arrow at that side or a disc in the corner."""

from PySide6.QtCore import QPointF, Qt
from PySide6.QtGui import QColor, QPainter, QPen, QPolygonF

from editor.drawing.marks import TONE_COLOURS
from editor.drawing.primitives import PAPER, Sprites
from editor.drawing.scene import Scene
from solvers.puzzle.insight import TRAP_LEGEND

_SIZE, _MIN_PIXELS = 0.3, 15
# The corners of the arrow, as distances along the move and across it, in multiples of its size.
_ARROW_SHAPE = ((1.2, 0), (0.25, 0.95), (-0.8, 0.95), (-0.8, -0.95), (0.25, -0.95))


def draw_traps(painter: QPainter, sprites: Sprites, scene: Scene) -> None:
    if not scene.traps or scene.position % 1 or scene.position >= len(scene.traps):
        return
    half = QPointF(scene.board.width, scene.board.height) / 2
    size = max(_SIZE, _MIN_PIXELS / sprites.pixels)
    for letter, trap in scene.traps[int(scene.position)].items():
        down, right = scene.puzzle.alphabet[letter].offset
        along, across = QPointF(right, down) * size, QPointF(down, right) * size
        middle = half + QPointF(right * half.x(), down * half.y()) - along * 1.35
        tone, sign, _ = TRAP_LEGEND[trap]
        pen = QPen(PAPER, size / 7)
        pen.setJoinStyle(Qt.PenJoinStyle.RoundJoin)
        painter.setPen(pen)
        painter.setBrush(QColor(TONE_COLOURS[tone]))
        if down or right:
            corners = [middle + along * a + across * b for a, b in _ARROW_SHAPE]
            painter.drawPolygon(QPolygonF(corners))
        else:
            middle = half * 2 - QPointF(size, size) * 1.35
            painter.drawEllipse(middle, size, size)
        sprites.draw_text(painter, sign, middle, size, 1.2 * size, PAPER)
