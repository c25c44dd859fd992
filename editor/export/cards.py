"""Exports a pack as a PDF of puzzle cards, with a filmstrip of each solution at the back.

Sizes are in dots, at 300 to the inch.
"""

import shutil
from collections.abc import Mapping, Sequence
from pathlib import Path
from typing import BinaryIO

from PySide6.QtCore import QFileDevice, QRectF, QSizeF, Qt, QTemporaryFile
from PySide6.QtGui import QPainter, QPen

from editor.base.i18n import tr, translate
from editor.base.wording import describe, legend_text, legend_tiles, numbered_name
from editor.drawing.film import Film, FilmRenderer
from editor.drawing.primitives import INK, Sprites
from editor.drawing.renderer import SceneRenderer
from editor.drawing.scene import Scene
from editor.export.answers import quick_answer
from editor.export.pdf_pages import BORDER, MUTED, PdfPages, a4_writer
from editor.export.picture import cell_size
from editor.runs import trace_and_lay_out
from levels import Level, LevelError, Pack
from levels.model import chapters
from levels.model.checking import solve_level
from solvers import Status, api
from solvers.base.board import Board
from solvers.base.control import Control, Progress, SubControl
from solvers.base.messages import Message
from solvers.base.results import Result
from solvers.puzzle.puzzle import AnyPuzzle
from solvers.puzzle.tiles import Tile
from solvers.teaching.tutor import tutor_of

_COLUMNS, _ROWS = 2, 2
_GAP, _PADDING, _LINE_HEIGHT = 50, 40, 60
_MAX_VECTOR_CELLS = 1600  # beyond this a cell is under 2 mm wide, and a bitmap is good enough
_MAX_CELL = 170
_RULES_FONT_SIZE, _RULE_PICTURE_SIDE = 36, 100
_FRAMES_PER_ROW, _FRAME_GAP, _CAPTION_HEIGHT = 8, 16, 46
_MAX_FRAMES = 240


def write_pdf(
    pack: Pack,
    title: str,
    file: BinaryIO,
    control: Control,
    solved: Mapping[int, Result] = {},
    *,
    solutions: bool = True,
) -> list[tuple[Level, Result]]:
    """Write the cards to `file`, followed by the solutions if `solutions` is set.

    Spares are left out. Returns the levels whose solution is missing or not proved: drafts, and
    searches that gave up. `solved` has finished searches by level id.
    """
    temporary = QTemporaryFile()  # so that a long pack is never held in memory
    try:
        unanswered = []
        if temporary.open():  # a failure shows in `error` below
            unanswered = _draw_pack(pack, title, temporary, control, solved, solutions)
        if temporary.error() is not QFileDevice.FileError.NoError or not temporary.flush():
            raise LevelError(Message("the system reports: {cause}", cause=temporary.errorString()))
        with Path(temporary.fileName()).open("rb") as finished:
            shutil.copyfileobj(finished, file)
    finally:
        temporary.remove()
    return unanswered


def _draw_pack(
    pack: Pack,
    title: str,
    device: QFileDevice,
    control: Control,
    solved: Mapping[int, Result],
    solutions: bool,
) -> list[tuple[Level, Result]]:
    levels = chapters.played(pack.levels)
    writer, count, titles = a4_writer(device, title), len(levels), chapters.titles(levels)
    total, results, unproved = count * (1 + solutions), list[Result](), 0
    sub_control = SubControl(control, control.max_positions)
    with QPainter(writer) as painter:
        pages = PdfPages(writer, painter)
        card_pages = _CardPages(pages, " · ".join(filter(None, (title, pack.author))))
        card_pages.add_rules(levels)
        for number, level in enumerate(levels, 1):
            control.report(Progress(number, total))
            if solutions:
                answer = quick_answer(level, solved, unproved, sub_control)
                results.append(answer or solve_level(level, sub_control))
                unproved += results[-1].is_unproved
            card_pages.add(number, level, titles[number - 1], results[-1] if solutions else None)
        solution_pages = _SolutionPages(pages, tr("Solutions · {pack}", pack=title))
        for number, (level, result) in enumerate(zip(levels, results, strict=False), 1):
            control.report(Progress(count + number, total))
            solution_pages.add(number, level, result, sub_control)
    answers = zip(levels, results, strict=False)
    return [each for each in answers if each[1].status in (Status.INVALID, Status.GAVE_UP)]


def _par_and_limit(level: Level, result: Result | None) -> str:
    """A card's line with the best length, if it is proved, and the move limit, if there is one."""
    puzzle, parts = level.puzzle, []
    if puzzle.problems(level.board) or not api.is_playable(level.kind, level.board):
        return tr("Not playable yet")
    if result and result.proved_length is not None:
        parts.append(translate(tutor_of(puzzle).par(puzzle.wording.length(result.proved_length))))
    if level.move_limit:
        parts.append(tr("Limit: {length}", length=puzzle.wording.length(level.move_limit)))
    return " · ".join(parts)


def _rules_of(puzzle: AnyPuzzle, levels: Sequence[Level]) -> list[tuple[Tile | None, str]]:
    """The paragraphs of a kind's rules, and then the name and rule of each tile in its levels."""
    symbols = {tile.symbol for tile in puzzle.pieces if not tile.extra}  # some appear only in play
    symbols.update(*(row for each in levels if each.kind == puzzle.kind for row in each.board.rows))
    rules = translate(puzzle.wording.rules) if puzzle.wording.rules else ""
    return [(None, line) for line in rules.splitlines() if line] + [
        (tile, legend_text(tile)) for tile in legend_tiles(puzzle, symbols)
    ]


class _CardPages:
    """Draws cards in a grid on each page: those with the rules, and then one for each level."""

    def __init__(self, pages: PdfPages, heading: str) -> None:
        self._pages, self._heading, self._count = pages, heading, 0
        self._card_size = QSizeF(
            (pages.body.width() + _GAP) / _COLUMNS - _GAP,
            (pages.body.height() + _GAP) / _ROWS - _GAP,
        )
        self._vector, self._raster = SceneRenderer(Sprites(vector=True)), SceneRenderer()

    def add_rules(self, levels: Sequence[Level]) -> None:
        """Draw the rules of every kind in the pack once, on as few cards as they fit on."""
        pages, box, width = self._pages, QRectF(), self._card_size.width() - 2 * _PADDING
        for puzzle in dict.fromkeys(level.puzzle for level in levels):
            title = tr("Rules: {kind}", kind=puzzle.title)
            for index, (tile, text) in enumerate(_rules_of(puzzle, levels)):
                side = _RULE_PICTURE_SIDE if tile else 0
                indent = side + _PADDING / 2 if tile else 0
                text_height = pages.paragraph_height(width - indent, text, _RULES_FONT_SIZE)
                title_height = 0 if index else _LINE_HEIGHT + 2 * _PADDING
                if title_height + max(text_height, side) > box.height():
                    box = self._begin_card(title)
                elif not index:
                    box.setTop(box.top() + _PADDING)
                    self._draw_title(box, title)
                if tile:
                    picture = QRectF(box.left(), box.top(), side, side)
                    self._draw_board(picture, puzzle, Board([tile.symbol]))
                area = box.adjusted(indent, max(side - text_height, 0) / 2, 0, 0)
                area.setHeight(min(text_height + 1, box.height()))
                pages.draw_paragraph(area, text, _RULES_FONT_SIZE)
                box.setTop(box.top() + max(text_height, side) + _PADDING / 2)

    def add(self, number: int, level: Level, chapter: str, result: Result | None) -> None:
        """Draw a level's card. Each names its chapter, since the cards are cut apart."""
        box = self._begin_card(numbered_name(number, level.name))
        if chapter:
            line = QRectF(box.left(), box.top() - _PADDING / 2, box.width(), _CAPTION_HEIGHT)
            self._pages.draw_line(line, chapter, 34, MUTED)
            box.setTop(line.bottom() + _PADDING / 2)
        paragraphs_bottom_up = (
            (level.intro, 32, False),
            (_par_and_limit(level, result), 38, True),
            (translate(level.puzzle.wording.goal_on(level.board)), 36, False),
        )
        for text, size, bold in paragraphs_bottom_up:
            if text:
                last_third = box.adjusted(0, box.height() * 2 / 3, 0, 0)
                used = self._pages.draw_paragraph(last_third, text, size, bold=bold)
                box.setBottom(box.bottom() - used - _PADDING / 2)
        self._draw_board(box, level.puzzle, level.board)

    def _begin_card(self, title: str) -> QRectF:
        """Draw the next card's border and title, and return the space that is left in it."""
        pages, painter, size = self._pages, self._pages.painter, self._card_size
        row, column = divmod(self._count % (_COLUMNS * _ROWS), _COLUMNS)
        self._count += 1
        if row == column == 0:
            pages.begin(self._heading)
        box = QRectF(pages.body.topLeft(), size)
        box.translate(column * (size.width() + _GAP), row * (size.height() + _GAP))
        painter.setPen(QPen(BORDER, 3))
        painter.setBrush(Qt.BrushStyle.NoBrush)
        painter.drawRoundedRect(box.adjusted(2, 2, -2, -2), 24, 24)
        box.adjust(_PADDING, _PADDING, -_PADDING, -_PADDING)
        self._draw_title(box, title)
        return box

    def _draw_title(self, box: QRectF, title: str) -> None:
        """Draw a title at the top of `box`, and move the top of the box below it."""
        line = QRectF(box.left(), box.top(), box.width(), _LINE_HEIGHT)
        self._pages.draw_line(line, title, 50, INK, bold=True)
        box.setTop(line.bottom() + _PADDING / 2)

    def _draw_board(self, area: QRectF, puzzle: AnyPuzzle, board: Board) -> None:
        painter = self._pages.painter
        cell = min(area.width() / board.width, area.height() / board.height, _MAX_CELL)
        target = QRectF(0, 0, board.width * cell, board.height * cell)
        target.moveCenter(area.center())
        scene = Scene(puzzle, board)
        if board.height * board.width > _MAX_VECTOR_CELLS:
            painter.drawImage(
                target, self._raster.image(scene, cell_size(board, max_cell=32, max_side=1536))
            )
            return
        painter.save()
        painter.translate(target.topLeft())
        painter.scale(cell, cell)
        self._vector.draw(painter, scene, round(cell))
        painter.restore()


class _SolutionPages:
    """Draws solutions as filmstrips, one below the other. One that is split repeats its name."""

    def __init__(self, pages: PdfPages, heading: str) -> None:
        self._pages, self._heading, self._film_renderer = pages, heading, FilmRenderer()
        self._column_width = (pages.body.width() + _FRAME_GAP) / _FRAMES_PER_ROW
        self._top = pages.body.bottom()
        self._continued_title = ""

    def add(self, number: int, level: Level, result: Result, control: Control) -> None:
        pages, side = self._pages, round(self._column_width - _FRAME_GAP)
        row_height = side + _CAPTION_HEIGHT + _FRAME_GAP
        name, self._continued_title = numbered_name(number, level.name), ""
        if level.chapter:
            kept_with = _LINE_HEIGHT + _FRAME_GAP + row_height
            box = self._allocate(_LINE_HEIGHT + _FRAME_GAP, kept_with)
            pages.draw_line(box, level.chapter, 50, MUTED, bold=True)
        self._draw_title(
            f"{name}   {describe(level, result).brief}", row_height if result.moves else 0
        )
        self._continued_title = tr("{level} (continued)", level=name)
        if not result.moves:
            return
        film = Film(trace_and_lay_out(level.kind, level.board, result.moves, control))
        for first in range(0, min(len(film), _MAX_FRAMES), _FRAMES_PER_ROW):
            control.check()
            top = self._allocate(row_height).top()
            for frame in range(first, min(first + _FRAMES_PER_ROW, len(film))):
                box = QRectF((frame - first) * self._column_width, top, side, side)
                pages.painter.drawImage(box, self._film_renderer.image(film.scene(frame), side))
                caption = QRectF(box.left(), box.bottom(), side, _CAPTION_HEIGHT)
                pages.draw_line(caption, film.caption(frame), 26, INK, centred=True)
        if len(film) > _MAX_FRAMES:
            more = tr("The first {n} of {total:,} are shown.", n=_MAX_FRAMES, total=len(film))
            pages.draw_line(self._allocate(_LINE_HEIGHT), more, 32, MUTED)
        self._top += _PADDING

    def _draw_title(self, title: str, keep_with_next: float = 0) -> None:
        box = self._allocate(_LINE_HEIGHT + _FRAME_GAP, keep_with_next)
        self._pages.draw_line(box, title, 42, INK, bold=True)

    def _allocate(self, height: float, keep_with_next: float = 0) -> QRectF:
        """Reserve the next `height` of the page, or of a new page if it does not fit.

        There must also be space for `keep_with_next` below it.
        """
        body = self._pages.body
        if self._top + height + keep_with_next > body.bottom():
            self._pages.begin(self._heading)
            self._top = body.top()
            if self._continued_title:
                self._draw_title(self._continued_title)
        self._top += height
        return QRectF(0, self._top - height, body.width(), height)
