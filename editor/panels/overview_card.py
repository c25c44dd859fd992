"""Draws one level as a card of the overview."""

import textwrap
from collections.abc import Sequence
from typing import NamedTuple

from PySide6.QtCore import QPoint, QRect, QRectF, QSize, Qt, QTimer
from PySide6.QtGui import QColor, QFontMetrics, QImage, QPainter
from PySide6.QtWidgets import QAbstractItemView, QStyleOptionViewItem

from editor.base.i18n import tr
from editor.drawing.colours import Colours
from editor.drawing.primitives import blank_image, painter_on
from editor.drawing.thumbnails import Thumbnails
from editor.panels import play_test_text
from editor.panels.level_card import SPARE_OPACITY, LevelDelegate, draw_card
from editor.panels.level_model import LevelModel
from editor.widgets.basics import Index
from editor.widgets.painting import draw_line
from editor.widgets.theme import colours
from editor.workspace.path_pictures import MAX_PICTURES, PathPictures
from editor.workspace.workspace import Workspace
from levels import Level
from solvers.base.board import Board
from solvers.puzzle.insight import Tone
from solvers.puzzle.tiles import Tile

_PICTURE_SIDE, _MIN_WIDTH, _TILE_SIDE, _GAP, _PAD = 120, 146, 18, 4, 7
_PICTURE_ROOM, _MAX_FLAGS = 132, 3
"""The height that a picture shares with the label above it and the flags under it."""
_TEXT_LINES, _PLAY_TEST_LINES = 3, 3
_MAX_NEW_CARDS = 2
"""How many cards are drawn afresh in one repaint, so that a long jump fits in a frame."""


class _Content(NamedTuple):
    """All that decides how a card looks, apart from its background. It is the key of the cache."""

    level: Level
    number: int | None
    answer: object
    """What its lines and flags are made from, which is quicker to compare than to put in words."""
    new_tiles: list[Tile]
    picture: QImage | None
    size: QSize
    scheme: Colours


class OverviewCardDelegate(LevelDelegate):
    """Paints a level's path above its name, answer, difficulty and players, and caches it.

    The picture shrinks to make room for its flags, and for the tiles that first appear in it.
    """

    def __init__(self, workspace: Workspace, model: LevelModel, view: QAbstractItemView) -> None:
        super().__init__(workspace.document, model, view)
        self._pack_solver, self._viewport = workspace.pack_solver, view.viewport()
        self._pictures, self._thumbnails = PathPictures(workspace.jobs, self), Thumbnails()
        self._pictures.changed.connect(self._viewport.update)
        self._metrics, self._play_tests = workspace.metrics, workspace.play_tests
        self._cards: dict[int, tuple[_Content, QImage]] = {}
        self._new_cards = 0
        self._after_repaint = QTimer(self, singleShot=True)
        self._after_repaint.timeout.connect(self._continue)
        workspace.document.about_to_load.connect(self._forget)

    def item_size(self, line_height: int) -> QSize:
        lines = _TEXT_LINES + _PLAY_TEST_LINES * self._play_tests.applies
        return QSize(_MIN_WIDTH, _PICTURE_ROOM + lines * (line_height + 1) + 4 * _GAP + _PAD)

    def name_box(self, item: QRect) -> QRect:
        return item.adjusted(_GAP + _PAD, 2 * _GAP + _PAD + _PICTURE_ROOM, -_GAP - _PAD, 0)

    def paint(self, painter: QPainter, option: QStyleOptionViewItem, index: Index) -> None:
        level, item = self._model.level(index), option.rect
        draw_card(painter, item.adjusted(_GAP, _GAP, -_GAP, -_GAP), option, level)
        content, (old, image) = self._content(level, item), self._cards.get(level.id, (None, None))
        if content != old:
            self._new_cards += 1
            self._after_repaint.start()
            if self._new_cards <= _MAX_NEW_CARDS:
                if len(self._cards) > MAX_PICTURES:
                    del self._cards[next(iter(self._cards))]  # the oldest
                image = self._render(content, option)
                self._cards[level.id] = content, image
        if image:
            painter.drawImage(item.topLeft(), image)

    def _forget(self) -> None:
        """Free the images of a pack that is being replaced."""
        self._cards.clear()
        self._pictures.clear()

    def _continue(self) -> None:
        """Repaint if some cards had to wait."""
        if self._new_cards > _MAX_NEW_CARDS:
            self._viewport.update()
        self._new_cards = 0

    def _content(self, level: Level, item: QRect) -> _Content:
        solver, result, answer = self._pack_solver, None, None
        if self._model.shows_answers:
            result = solver.result(level)
            answer = result, solver.has_failed(level), solver.faults(level), self._metrics.of(level)
        side = round(_PICTURE_SIDE * self._viewport.devicePixelRatioF())
        picture = self._pictures.get(level, result.moves if result else None, side)
        number, new_tiles = self._document.number_of(level), self._model.new_tiles(level)
        facts = answer, self._play_tests.of(level)
        return _Content(level, number, facts, new_tiles, picture, item.size(), colours())

    def _render(self, content: _Content, option: QStyleOptionViewItem) -> QImage:
        scheme, level, ratio = content.scheme, content.level, self._viewport.devicePixelRatioF()
        item, pixels = QRect(QPoint(), content.size), content.size * ratio
        image = blank_image(pixels.width(), pixels.height())
        image.setDevicePixelRatio(ratio)
        with painter_on(image) as painter:
            line = self.name_box(item)
            line.setHeight(option.fontMetrics.height())
            self._draw_picture(painter, line, content)
            self.draw_name(painter, line, option, level)
            status, results = self._model.card_lines(level), self._play_tests.of(level)
            players = _wrap(
                play_test_text.player_outcomes(results), option.fontMetrics, line.width()
            )
            for text, tone in (
                (status.text, status.tone),
                (self._model.difficulty(level), Tone.QUIET),
                play_test_text.headline(results),
                *((each, Tone.QUIET) for each in players),
            ):
                if text:
                    line.translate(0, line.height() + 1)
                    draw_line(painter, line, text, scheme.of(tone))
        return image

    def _draw_picture(self, painter: QPainter, name: QRect, content: _Content) -> None:
        """Draw all that is above the name's line: a label, the picture and the flags."""
        level, scheme, line = content.level, content.scheme, QRect(name)
        label = QRect(2 * _GAP, 2 * _GAP, content.size.width() - 4 * _GAP, _TILE_SIDE + _GAP)
        if level.spare:
            _draw_label(painter, label, tr("Spare"), scheme.muted)
        elif content.new_tiles:
            self._draw_new_tiles(painter, label, level, content.new_tiles)
        for flag in reversed(self._model.all_flags(level)[:_MAX_FLAGS]):
            line.translate(0, -line.height())
            draw_line(painter, line, f"! {flag}", scheme.of(Tone.WARNING))
        top = label.bottom() + 1 if level.spare or content.new_tiles else label.top()
        side = min(_PICTURE_SIDE, line.top() - top - _GAP)
        box = QRectF((content.size.width() - side) // 2, (top + line.top() - side) // 2, side, side)
        if content.picture:
            painter.setOpacity(SPARE_OPACITY if level.spare else 1)
            painter.drawImage(box, content.picture)
            painter.setOpacity(1)

    def _draw_new_tiles(
        self, painter: QPainter, box: QRect, level: Level, tiles: Sequence[Tile]
    ) -> None:
        """Draw a label with a picture of each tile. They shrink if there are many."""
        text = tr("New")
        room = box.width() - painter.fontMetrics().horizontalAdvance(text) - 3 * _PAD
        pitch = min(_TILE_SIDE + 1, room / len(tiles))
        end = _draw_label(painter, box, text, colours().accent, round(pitch * len(tiles)) + _GAP)
        side = round(_TILE_SIDE * painter.device().devicePixelRatioF())
        for position, tile in enumerate(tiles):
            left = end - pitch * (len(tiles) - position)
            target = QRectF(left, box.top() + (box.height() - pitch + 1) / 2, pitch - 1, pitch - 1)
            image = self._thumbnails.image(level.puzzle, Board([tile.symbol]), side)
            painter.drawImage(target, image)


def _wrap(players: Sequence[str], metrics: QFontMetrics, width: int) -> list[str]:
    """As many of the first players as fit on two lines."""
    text = ", ".join(each.replace(" ", "\N{NO-BREAK SPACE}") for each in players)
    letters = max(len(text) * width // (metrics.horizontalAdvance(text) + 1), 2)
    return textwrap.wrap(text, letters, max_lines=2, placeholder="…", break_long_words=False)


def _draw_label(painter: QPainter, box: QRect, text: str, fill: str, extra_width: int = 0) -> int:
    """Draw text on a filled label at the left of `box`, and return where its content ends."""
    width = painter.fontMetrics().horizontalAdvance(text) + 1 + extra_width + 2 * _PAD
    label = QRect(box.left(), box.top(), min(width, box.width()), box.height())
    painter.setPen(Qt.PenStyle.NoPen)
    painter.setBrush(QColor(fill))
    painter.drawRoundedRect(label, 6, 6)
    draw_line(painter, label.adjusted(_PAD, 0, -_GAP, 0), text, QColor(colours().card))
    return label.right() - _GAP
