"""Exports a replay with its move counter, as an animated GIF or as one PNG for each step."""

import itertools
import shutil
import uuid
from collections.abc import Iterator
from dataclasses import dataclass
from pathlib import Path
from typing import BinaryIO

from PySide6.QtCore import QRect, Qt
from PySide6.QtGui import QImage

from editor.base.wording import counter_text
from editor.drawing.path_layout import PathLayout, move_duration
from editor.drawing.primitives import PAPER, painter_on, set_text_style
from editor.drawing.renderer import SceneRenderer
from editor.drawing.scene import BACKDROP, BACKDROP_TEXT, PathMode, Scene
from editor.drawing.tiles import round_corners
from editor.export.gif import GifWriter
from editor.export.picture import cell_size, encode_png
from levels import LevelError
from levels.base.files import write_file
from solvers.base.control import Control, Progress
from solvers.base.messages import Message

_FRAME_MS, _FIRST_FRAME_MS, _LAST_FRAME_MS = 40, 800, 1800
_MAX_CELL, _MAX_BOARD_SIDE, _MIN_WIDTH = 56, 800, 400
_MARGIN, _FOOTER_HEIGHT = 16, 44
_PALETTE_SAMPLES = 4


@dataclass(frozen=True)
class Clip:
    """The part of a run to export: from just after move `since` to just after move `until`."""

    layout: PathLayout
    since: int
    until: int
    speed: float = 1
    path: PathMode = PathMode.AUTO

    def positions(self) -> Iterator[float]:
        """Yield the replay's position at each frame, in moves. It is fractional during a move."""
        yield self.since
        elapsed = 0.0  # when the last frame was, in frames since the start of this move
        for move in range(self.since + 1, self.until + 1):
            frames = move_duration(self.layout, move) * 1000 / _FRAME_MS / self.speed
            while elapsed + 1 <= frames:
                elapsed += 1
                yield move - 1 + elapsed / frames
            elapsed -= frames
        yield self.until


class _FrameRenderer:
    """Draws the frames of a clip: the board, above a footer with the gauges and the counter."""

    def __init__(self, clip: Clip) -> None:
        self._layout, self._renderer = clip.layout, SceneRenderer()
        self._path_mode = clip.path
        self._cell = cell_size(clip.layout.trace.board, _MAX_CELL, _MAX_BOARD_SIDE)

    def frame(self, position: float) -> QImage:
        trace, cell = self._layout.trace, self._cell
        width = max(trace.board.width * cell + 2 * _MARGIN, _MIN_WIDTH)
        height = trace.board.height * cell + _MARGIN + _FOOTER_HEIGHT
        image = QImage(width, height, QImage.Format.Format_RGB32)
        image.fill(BACKDROP)
        counter, gauges = counter_text(trace, int(position))
        footer = QRect(_MARGIN, height - _FOOTER_HEIGHT, width - 2 * _MARGIN, _FOOTER_HEIGHT)
        with painter_on(image) as painter:
            for text, size, colour, alignment in (
                (gauges, 14, BACKDROP_TEXT, Qt.AlignmentFlag.AlignLeft),
                (counter, 20, PAPER, Qt.AlignmentFlag.AlignRight),
            ):
                set_text_style(painter, size, colour, bold=text is counter)
                painter.drawText(footer, alignment | Qt.AlignmentFlag.AlignVCenter, text)
            painter.translate((width - trace.board.width * cell) // 2, _MARGIN)
            painter.scale(cell, cell)
            scene = Scene(trace.puzzle, trace.board, self._layout, position, self._path_mode)
            self._renderer.draw(painter, scene, cell)
            round_corners(painter, trace.board, BACKDROP)
        return image


def write_gif(clip: Clip, file: BinaryIO, control: Control) -> None:
    renderer, moves = _FrameRenderer(clip), clip.until - clip.since
    samples = (clip.since + moves * n // (_PALETTE_SAMPLES - 1) for n in range(_PALETTE_SAMPLES))
    writer = GifWriter(file, [renderer.frame(position) for position in samples])
    durations: dict[float, int] = {clip.since: _FIRST_FRAME_MS, clip.until: _LAST_FRAME_MS}
    for position, _ in itertools.groupby(clip.positions()):
        control.report(Progress(int(position) - clip.since, moves))
        writer.add(renderer.frame(position), durations.get(position, _FRAME_MS))
    writer.finish()


def write_steps(clip: Clip, parent: Path, name: str, control: Control) -> Path:
    """Write one PNG for each step into a new folder in `parent`, and return that folder.

    It appears only once it is complete, and gets a number if `name` is taken.
    """
    renderer, digits = _FrameRenderer(clip), len(str(clip.layout.length))
    staging = parent / f".tiltfin-{uuid.uuid4().hex}"
    try:
        for step in range(clip.since, clip.until + 1):
            control.report(Progress(step - clip.since, clip.until - clip.since))
            picture = encode_png(renderer.frame(step))
            write_file(staging / f"{name} {step:0{digits}}.png", picture, make_folder=True)
        names = itertools.chain([name], (f"{name} {n}" for n in itertools.count(2)))
        return staging.rename(next(parent / n for n in names if not (parent / n).exists()))
    except OSError as error:  # Windows cannot rename a folder that a virus scanner has open
        raise LevelError(Message("the system reports: {cause}", cause=error.strerror)) from error
    finally:
        shutil.rmtree(staging, ignore_errors=True)
