"""Exports the steps of a watched search as an animated GIF."""

from typing import BinaryIO

from PySide6.QtCore import QPointF, QRect, Qt
from PySide6.QtGui import QImage

from editor.base.i18n import translate
from editor.drawing.guides import RULER_PIXELS, draw_rulers
from editor.drawing.primitives import PAPER, painter_on, set_text_style
from editor.drawing.renderer import SceneRenderer
from editor.drawing.scene import BACKDROP
from editor.drawing.search_picture import SearchPicture
from editor.export.gif import GifWriter
from editor.export.picture import cell_size
from solvers.base.control import Control, Progress
from solvers.puzzle.reshape import Region
from solvers.puzzle.search_log import SearchStep

_WIDTH, _HEIGHT = 960, 580
_BOARD = QRect(16, 16, 420, 420).adjusted(RULER_PIXELS, RULER_PIXELS, 0, 0)
_QUEUE = QRect(16, 452, 928, 112)
_COUNTER, _SUMMARY = QRect(460, 16, 484, 44), QRect(460, 64, 484, 212)
_BRANCHES = QRect(460, 286, 484, 150)
_MIN_FRAME_MS, _READING_MS = 20, 3000
_PALETTE_SAMPLES = 6


def write_search_gif(
    picture: SearchPicture, shown: range, step_seconds: float, file: BinaryIO, control: Control
) -> None:
    """Write a frame for each of the `shown` steps. The last, and the difference, stay longer."""
    log, renderer = picture.log, SceneRenderer()
    held = {index for index in (log.difference, shown[-1]) if index is not None and index in shown}
    samples = sorted({*shown[:: len(shown) // _PALETTE_SAMPLES + 1], *held})
    writer = GifWriter(file, [_frame(picture, renderer, log.steps[index]) for index in samples])
    step_ms = max(round(step_seconds * 1000), _MIN_FRAME_MS)
    for done, index in enumerate(shown):
        control.report(Progress(done, len(shown)))
        frame = _frame(picture, renderer, log.steps[index])
        writer.add(frame, _READING_MS if index in held else step_ms)
    writer.finish()


def _frame(picture: SearchPicture, renderer: SceneRenderer, step: SearchStep) -> QImage:
    image = QImage(_WIDTH, _HEIGHT, QImage.Format.Format_RGB32)
    image.fill(BACKDROP)
    cell = cell_size(picture.board, _BOARD.width(), _BOARD.width())
    board = renderer.image(picture.scene(step), cell)
    summary = "\n".join(map(translate, step.summary))
    with painter_on(image) as painter:
        picture.draw_branches(painter, _BRANCHES, step)
        picture.draw_queue(painter, _QUEUE, step)
        for box, text, pixels in ((_COUNTER, picture.counter(step), 21), (_SUMMARY, summary, 18)):
            set_text_style(painter, pixels, PAPER, bold=box is _COUNTER)
            painter.drawText(box, Qt.TextFlag.TextWordWrap, text)
        painter.translate(_BOARD.center() - board.rect().center())
        painter.drawImage(0, 0, board)
        painter.scale(cell, cell)
        draw_rulers(painter, renderer.sprites, Region.of(picture.board), QPointF(), 1, 1 / cell)
    return image
