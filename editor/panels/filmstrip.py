"""The displayed run as a row of small boards, or of arrows when it is folded."""

from functools import lru_cache
from typing import Any

from PySide6.QtCore import QAbstractTableModel, QRect, QRectF, Qt
from PySide6.QtGui import (
    QColor,
    QFont,
    QGuiApplication,
    QImage,
    QKeyEvent,
    QPainter,
    QPen,
    QWheelEvent,
)
from PySide6.QtWidgets import QHeaderView, QStyledItemDelegate, QStyleOptionViewItem, QTableView

from editor.base.i18n import tr
from editor.base.settings import Settings
from editor.drawing.film import Film, FilmRenderer
from editor.widgets.basics import ROOT, Index, Role
from editor.widgets.theme import colours
from editor.workspace.replay import Replay

_THUMBNAIL_SIZE, _PAD = 92, 4
_SHORT_SCREEN = 800
_MAX_FOLDED_ARROWS, _MAX_FRAMES_MEASURED = 5, 100
_SHORT_CAPTION = 12


def is_folded(settings: Settings) -> bool:
    """Whether the filmstrip shows only arrows. By default it does on a short screen."""
    if settings.filmstrip:
        return settings.filmstrip == "folded"
    return QGuiApplication.primaryScreen().size().height() < _SHORT_SCREEN


def toggle_filmstrip(settings: Settings) -> None:
    settings.filmstrip = "open" if is_folded(settings) else "folded"


class _FilmModel(QAbstractTableModel):
    """A table of one row, with a column for each frame."""

    def __init__(self, parent: QTableView) -> None:
        super().__init__(parent)
        self.film: Film | None = None

    def set_film(self, film: Film | None) -> None:
        self.beginResetModel()
        self.film = film
        self.endResetModel()

    def rowCount(self, parent: Index = ROOT) -> int:
        return 0 if parent.isValid() else 1

    def columnCount(self, parent: Index = ROOT) -> int:
        return len(self.film) if self.film and not parent.isValid() else 0

    def data(self, index: Index, role: int = Role.DisplayRole) -> Any:
        if self.film and role in (Role.DisplayRole, Role.ToolTipRole):
            frame = index.column()
            return f"{frame + 1} {self.film.arrows(frame)[:40]} {self.film.event(frame)}".strip()
        return None


class Filmstrip(QTableView):
    """Shows a frame for each waypoint of the replay. Choosing a frame seeks to its end.

    It is a table because QTableView, unlike QListView, never visits the items out of sight.
    """

    def __init__(self, replay: Replay, settings: Settings) -> None:
        super().__init__()
        self._replay, self._settings = replay, settings
        self._model = _FilmModel(self)
        self.setModel(self._model)
        self.setItemDelegate(_FrameDelegate(self))
        self.setAccessibleName(tr("Moves"))
        self.setProperty("role", "cards")
        self.setShowGrid(False)
        self.setTabKeyNavigation(False)
        self.setFocusPolicy(Qt.FocusPolicy.TabFocus)
        self.setSelectionMode(QTableView.SelectionMode.NoSelection)
        self.setHorizontalScrollMode(QTableView.ScrollMode.ScrollPerPixel)
        self.setHorizontalScrollBarPolicy(Qt.ScrollBarPolicy.ScrollBarAlwaysOff)
        self.setVerticalScrollBarPolicy(Qt.ScrollBarPolicy.ScrollBarAlwaysOff)
        self.horizontalHeader().hide()
        self.horizontalHeader().setMinimumSectionSize(1)
        self.verticalHeader().hide()
        self.verticalHeader().setSectionResizeMode(QHeaderView.ResizeMode.Stretch)
        self.setAutoScroll(False)
        self.pressed.connect(lambda index: self._seek_to_frame(index.column()))
        replay.changed.connect(self._on_replay_changed)
        settings.changed.connect(self._lay_out)
        self._lay_out()

    @property
    def film(self) -> Film | None:
        return self._model.film

    @property
    def folded(self) -> bool:
        return is_folded(self._settings)

    @property
    def current_frame(self) -> int:
        """The frame that is lit: the last that has been played. At the start it is -1."""
        return self.film.frame_at(self._replay.moves_done) if self.film else -1

    def wheelEvent(self, event: QWheelEvent) -> None:
        bar, delta = self.horizontalScrollBar(), event.angleDelta()
        bar.setValue(bar.value() - (delta.x() or delta.y()))

    def keyPressEvent(self, event: QKeyEvent) -> None:
        current, keys = self.current_frame, Qt.Key
        frames: dict[int, int] = {
            keys.Key_Left: current - 1,
            keys.Key_Right: current + 1,
            keys.Key_Home: -1,
            keys.Key_End: self._model.columnCount(),
        }
        if event.key() in frames:
            self._seek_to_frame(frames[event.key()])
        else:
            event.ignore()

    def _seek_to_frame(self, frame: int) -> None:
        if self.film:
            self._replay.seek(self.film.start(min(max(frame + 1, 0), len(self.film))))

    def _lay_out(self) -> None:
        line_height, width = self.fontMetrics().height(), _THUMBNAIL_SIZE + 2 * _PAD + 2
        if self.folded:
            moves = self.film.max_moves(_MAX_FRAMES_MEASURED) if self.film else 1
            text = f"{max(len(self.film or ()), 10)} {'→' * min(moves, _MAX_FOLDED_ARROWS)}"
            width = self.fontMetrics().horizontalAdvance(text) + 5 * _PAD
        self.horizontalHeader().setDefaultSectionSize(width)
        self.setFixedHeight(line_height + 3 * _PAD + (0 if self.folded else _THUMBNAIL_SIZE + _PAD))

    def _on_replay_changed(self) -> None:
        layout = self._replay.layout
        if layout is not (None if self.film is None else self.film.layout):
            self._model.set_film(Film(layout) if layout else None)
            self._lay_out()
        if self.film:
            current = max(self.current_frame, 0)
            if current != self.currentIndex().column():
                self.setCurrentIndex(self._model.index(0, current))
            for near in (current + 1, current - 1, current):  # so that the next one can be clicked
                self.scrollTo(self._model.index(0, near))
        self.viewport().update()


class _FrameDelegate(QStyledItemDelegate):
    def __init__(self, strip: Filmstrip) -> None:
        super().__init__(strip)
        self._strip, self._film_renderer = strip, FilmRenderer()
        self._film: Film | None = None
        self._cached_render = lru_cache(maxsize=64)(self._render)

    def paint(self, painter: QPainter, option: QStyleOptionViewItem, index: Index) -> None:
        film, frame, scheme = self._strip.film, index.column(), colours()
        if film is None:
            return
        box, current = option.rect.adjusted(1, 1, -1, -1), self._strip.current_frame
        painter.save()
        painter.setRenderHint(QPainter.RenderHint.Antialiasing)
        has_focus = self._strip.hasFocus() and frame == max(current, 0)
        if frame == current or has_focus or self._strip.folded:
            border = QColor(scheme.text if has_focus else scheme.accent)
            painter.setPen(
                QPen(border, 1.5) if frame == current or has_focus else Qt.PenStyle.NoPen
            )
            painter.setBrush(QColor(scheme.chosen if frame == current else scheme.window))
            painter.drawRoundedRect(QRectF(box), 6, 6)
        text = f"{frame + 1} {film.arrows(frame)[: 2 * _MAX_FOLDED_ARROWS]}"
        if not self._strip.folded:
            picture = QRect(box.left() + _PAD, box.top() + _PAD, _THUMBNAIL_SIZE, _THUMBNAIL_SIZE)
            painter.drawImage(
                picture, self._thumbnail(film, frame, painter.device().devicePixelRatioF())
            )
            box.setTop(picture.bottom())
            text = film.caption(frame)
        font = QFont(option.font)
        if len(text) > _SHORT_CAPTION:
            font.setPointSizeF(font.pointSizeF() * 0.88)
        painter.setFont(font)
        painter.setPen(QColor(scheme.muted if frame < current else scheme.text))
        text_width = box.width() - (2 * _PAD if self._strip.folded else 2)
        elided = painter.fontMetrics().elidedText(text, Qt.TextElideMode.ElideRight, text_width)
        painter.drawText(box, Qt.AlignmentFlag.AlignCenter, elided)
        painter.restore()

    def _thumbnail(self, film: Film, frame: int, ratio: float) -> QImage:
        if film is not self._film:  # or the cache would keep long runs alive
            self._film = film
            self._cached_render.cache_clear()
        return self._cached_render(film, frame, round(_THUMBNAIL_SIZE * ratio))

    def _render(self, film: Film, frame: int, side: int) -> QImage:
        return self._film_renderer.image(film.scene(frame), side)
