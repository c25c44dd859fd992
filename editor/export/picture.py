"""One level as a PNG or an SVG."""

from html import escape
from typing import BinaryIO

from PySide6.QtCore import QBuffer, QRect, QSize
from PySide6.QtGui import QImage, QImageWriter, QPainter
from PySide6.QtSvg import QSvgGenerator

from editor.drawing.artist import Artist
from editor.drawing.course import Course
from editor.drawing.scene import PathMode, Scene
from levels import Level
from solvers.base.board import Board

_CELL = 96
_LONGEST_SIDE = 3072


def cell_size(board: Board, largest: int, longest_side: int) -> int:
    return min(largest, longest_side // max(board.height, board.width))


def still(level: Level, course: Course | None) -> Scene:
    """A picture cannot be stepped through, so it shows all of its run."""
    return Scene(level.puzzle, level.board, course, path=PathMode.COMPLETE)


def image(scene: Scene) -> QImage:
    return Artist().image(scene, cell_size(scene.board, _CELL, _LONGEST_SIDE))


def png(picture: QImage) -> bytes:
    buffer = QBuffer()
    QImageWriter(buffer, b"png").write(picture)
    return bytes(buffer.data().data())


def svg(scene: Scene, title: str) -> bytes:
    buffer, generator = QBuffer(), QSvgGenerator()
    size = QSize(scene.board.width, scene.board.height) * _CELL
    generator.setOutputDevice(buffer)
    generator.setSize(size)
    generator.setViewBox(QRect(0, 0, size.width(), size.height()))
    generator.setTitle("{title}")
    generator.setDescription("Tiltfin")
    with QPainter(generator) as painter:
        painter.scale(_CELL, _CELL)
        Artist(vector=True).draw(painter, scene, _CELL)
    # Some versions of Qt escape a title and some do not, so it goes in afterwards.
    text = escape("".join(letter if letter.isprintable() else " " for letter in title))
    return bytes(buffer.data().data()).replace(b"{title}", text.encode(), 1)


def write(scene: Scene, title: str, suffix: str, file: BinaryIO) -> None:
    file.write(svg(scene, title) if suffix == ".svg" else png(image(scene)))
