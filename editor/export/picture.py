"""One level as a PNG or an SVG."""

from typing import BinaryIO

from PySide6.QtCore import QBuffer
from PySide6.QtGui import QImage, QImageWriter

from editor.drawing.artist import Artist
from editor.drawing.scene import Scene
from editor.export.svg import svg
from solvers.base.board import Board

_CELL = 96
_LONGEST_SIDE = 3072


def cell_size(board: Board, largest: int, longest_side: int) -> int:
    return min(largest, longest_side // max(board.height, board.width))


def image(scene: Scene) -> QImage:
    return Artist().image(scene, cell_size(scene.board, _CELL, _LONGEST_SIDE))


def png(picture: QImage) -> bytes:
    buffer = QBuffer()
    QImageWriter(buffer, b"png").write(picture)
    return bytes(buffer.data().data())


def write(scene: Scene, title: str, suffix: str, file: BinaryIO) -> None:
    file.write(svg(scene, title, _CELL) if suffix == ".svg" else png(image(scene)))
