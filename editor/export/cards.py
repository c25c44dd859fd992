"""A pack as a PDF of puzzle cards, with the solutions at the back."""

import shutil
import textwrap
from pathlib import Path
from typing import BinaryIO

from PySide6.QtCore import QFileDevice, QMarginsF, QRectF, Qt, QTemporaryFile
from PySide6.QtGui import QColor, QFont, QPageLayout, QPageSize, QPainter, QPdfWriter, QPen

import solvers
from editor.base.i18n import say, tr
from editor.base.wording import ARROWS, describe
from editor.drawing.art import INK
from editor.drawing.artist import Artist
from editor.drawing.course import Course, plot
from editor.export.picture import cell_size, still
from levels import Level, LevelError, Pack
from solvers import Status
from solvers.base.control import Control, Part, Progress
from solvers.base.messages import Message

_DPI = 300
_COLUMNS, _ROWS = 2, 3
_HEADER, _GAP, _PAD, _LINE = 130, 50, 36, 54
_MOST_VECTOR_CELLS = 1600  # beyond this a cell is under two millimetres, and a bitmap serves
_LARGEST_CELL = 170
_ARROW_LINES, _MOST_ARROWS = 5, 200
_MUTED, _BORDER = QColor("#5f6979"), QColor("#c3c9d3")


def write_pdf(
    pack: Pack, title: str, file: BinaryIO, control: Control, *, solutions: bool = True
) -> bool:
    """Returns False if a level whose solution was wanted is invalid, or its search gave up."""
    scratch = QTemporaryFile()  # so that a long pack is never held in memory
    try:
        answered = scratch.open() and _print(pack, title, scratch, control, solutions)
        if scratch.error() is not QFileDevice.FileError.NoError or not scratch.flush():
            raise LevelError(Message("the system reports: {cause}", cause=scratch.errorString()))
        with Path(scratch.fileName()).open("rb") as finished:
            shutil.copyfileobj(finished, file)
    finally:
        scratch.remove()
    return answered


def _print(pack: Pack, title: str, device: QFileDevice, control: Control, solutions: bool) -> bool:
    writer = QPdfWriter(device)
    writer.setTitle(title)
    writer.setCreator("Tiltfin")
    writer.setResolution(_DPI)
    writer.setPageSize(QPageSize(QPageSize.PageSizeId.A4))
    writer.setPageMargins(QMarginsF(36, 36, 36, 36), QPageLayout.Unit.Point)
    heading, count = " · ".join(filter(None, (title, pack.author))), len(pack.levels)
    total, answered = count * (1 + solutions), True
    with QPainter(writer) as painter:
        pages = _Pages(writer, painter)
        for number, level in enumerate(pack.levels, 1):
            control.report(Progress(number, total))
            limit = level.move_limit
            terms = [say(level.puzzle.title), tr("The limit is {n}.", n=limit) if limit else ""]
            pages.card(heading, number, level, None, terms)
        for number, level in enumerate(pack.levels if solutions else (), 1):
            control.report(Progress(count + number, total))
            part = Part(control, control.max_positions)
            result = solvers.solve(level.kind, level.board, level.move_limit, control=part)
            answered &= result.status not in (Status.INVALID, Status.GAVE_UP)
            moves = result.moves or ""
            course = plot(level.kind, level.board, moves, part) if moves else None
            answer = [describe(level, result).brief, *_arrow_lines(moves)]
            pages.card(tr("Solutions · {pack}", pack=title), number, level, course, answer)
    return answered


def _arrow_lines(moves: str) -> list[str]:
    """In groups of five. A run too long for a card is left to its drawn path."""
    arrows = "".join(ARROWS[move] for move in moves[:_MOST_ARROWS])
    groups = " ".join(textwrap.wrap(arrows, 5))
    return textwrap.wrap(groups, 30, max_lines=_ARROW_LINES, placeholder=" …")


class _Pages:
    """Lays cards on pages. Card 1 always begins a page."""

    def __init__(self, writer: QPdfWriter, painter: QPainter) -> None:
        self._writer, self._painter = writer, painter
        self._vector, self._raster = Artist(vector=True), Artist()
        self._blank = True

    def card(
        self, heading: str, number: int, level: Level, course: Course | None, lines: list[str]
    ) -> None:
        writer, painter = self._writer, self._painter
        row, column = divmod((number - 1) % (_COLUMNS * _ROWS), _COLUMNS)
        if row == column == 0:
            if not self._blank:
                writer.newPage()
            self._blank = False
            self._text(QRectF(0, 0, writer.width(), _HEADER - _GAP), heading, 60, INK, bold=True)
        width = (writer.width() + _GAP) / _COLUMNS
        height = (writer.height() - _HEADER + _GAP) / _ROWS
        box = QRectF(column * width, _HEADER + row * height, width - _GAP, height - _GAP)
        painter.setPen(QPen(_BORDER, 3))
        painter.setBrush(Qt.BrushStyle.NoBrush)
        painter.drawRoundedRect(box.adjusted(2, 2, -2, -2), 24, 24)
        box.adjust(_PAD, _PAD, -_PAD, -_PAD)
        line = QRectF(box.left(), box.top(), box.width(), _LINE)
        self._text(line, f"{number}. {level.name}", 46, INK, bold=True)
        for offset, text in enumerate(lines, -len(lines)):
            line.moveTop(box.bottom() + offset * _LINE)
            self._text(line, text, 38, _MUTED)
        self._board(box.adjusted(0, _LINE + 16, 0, -len(lines) * _LINE - 16), level, course)

    def _board(self, room: QRectF, level: Level, course: Course | None) -> None:
        board, painter = level.board, self._painter
        cell = min(room.width() / board.width, room.height() / board.height, _LARGEST_CELL)
        target = QRectF(0, 0, board.width * cell, board.height * cell)
        target.moveCenter(room.center())
        scene = still(level, course)
        if board.height * board.width > _MOST_VECTOR_CELLS:
            painter.drawImage(target, self._raster.image(scene, cell_size(board, 32, 1536)))
            return
        painter.save()
        painter.translate(target.topLeft())
        painter.scale(cell, cell)
        self._vector.draw(painter, scene, round(cell))
        painter.restore()

    def _text(
        self, box: QRectF, text: str, size: int, colour: QColor, *, bold: bool = False
    ) -> None:
        painter, font = self._painter, QFont()
        font.setPixelSize(size)
        font.setBold(bold)
        painter.setFont(font)
        painter.setPen(colour)
        one_line = " ".join(text[:500].split())
        shown = painter.fontMetrics().elidedText(
            one_line, Qt.TextElideMode.ElideRight, int(box.width())
        )
        painter.drawText(box, Qt.AlignmentFlag.AlignVCenter, shown)
