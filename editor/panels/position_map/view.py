"""The interactive widget of the map of positions."""

from functools import partial

from PySide6.QtCore import QEvent, Qt, Signal
from PySide6.QtGui import (
    QColor,
    QFocusEvent,
    QHideEvent,
    QImage,
    QKeyEvent,
    QMouseEvent,
    QPainter,
    QPaintEvent,
)
from PySide6.QtWidgets import QSizePolicy, QWidget

from editor.base.i18n import tr
from editor.base.jobs import JobSlot, Priority
from editor.model.modes import Mode
from editor.panels.position_map import picture
from editor.panels.position_map.geometry import MapGeometry
from editor.panels.position_map.trails import Trails, draw_trails, find_trails
from editor.widgets.theme import colours
from editor.workspace.play_tests import LevelPlay
from editor.workspace.workspace import Workspace
from solvers.base.control import Control
from solvers.puzzle.position_map import PositionMap

_ARROW_STEPS: dict[int, tuple[int, int]] = {
    Qt.Key.Key_Left: (-1, 0),
    Qt.Key.Key_Right: (1, 0),
    Qt.Key.Key_Up: (0, 1),
    Qt.Key.Key_Down: (0, -1),
}
_PLAY_KEYS = (Qt.Key.Key_Return, Qt.Key.Key_Enter)
_OUTDATED_OPACITY = 0.35
_MAX_ITEMS_WITHOUT_WORKER = 300


class MapView(QWidget):
    """Shows a map. Hovering over a position shows it on the board, and a click plays from it.

    While the map of an edited board is being computed, the old one stays, faded and inactive.
    """

    hovered_changed = Signal()
    play_started = Signal()
    """Play was started from a position."""

    def __init__(self, workspace: Workspace) -> None:
        super().__init__()
        self._workspace = workspace
        self._slot = JobSlot(workspace.jobs, Priority.INTERACTIVE)
        self._trails_slot = JobSlot(workspace.jobs, Priority.INTERACTIVE)
        for slot in (self._slot, self._trails_slot):
            self.destroyed.connect(slot.cancel)
        self.plays: tuple[LevelPlay, ...] = ()
        self.trails = Trails()
        """Where the level's play-testers went."""
        self.map: PositionMap | None = None
        self.hovered: int | None = None
        self.visited: list[int] = []
        """The positions of the run on the board."""
        self._geometry: MapGeometry | None = None
        self._image, self._image_key = QImage(), object()
        self.setAccessibleName(tr("Map of Positions"))
        self.setMouseTracking(True)
        self.setFocusPolicy(Qt.FocusPolicy.TabFocus)
        self.setMinimumHeight(130)
        self.setSizePolicy(QSizePolicy.Policy.Expanding, QSizePolicy.Policy.Expanding)
        workspace.display.scene_changed.connect(self.update)
        # A pointer that merely rests on the map must not hide a move, or a hint.
        workspace.replay.changed.connect(self._clear_hover)
        workspace.attempt.changed.connect(self._clear_hover_for_hint)

    def show_map(self, position_map: PositionMap | None) -> None:
        workspace, level = self._workspace, self._workspace.document.displayed_level
        plays = workspace.play_tests.of(level).plays if level and workspace.modes.editing else ()
        if position_map is not self.map or plays is not self.plays:
            self._set_hovered(None)
            self.map, self.plays, self.trails = position_map, plays, Trails()
            self._trails_slot.cancel()
            if position_map and plays:
                work = partial(find_trails, position_map, plays)
                self._trails_slot.start(work, self._show_trails)
        layout, self.visited = workspace.replay.layout, []
        if position_map and layout and level and layout.trace.board == level.board:
            self.visited = position_map.visited(layout.trace.moves)
        self.update()

    @property
    def map_geometry(self) -> MapGeometry | None:
        """The geometry of the displayed map, brought up to date with the widget's size."""
        self._update_image()
        return self._geometry

    def _update_image(self) -> None:
        """Redraw the image if it is outdated. A worker draws a large one, or strokes would lag."""
        position_map = self.map or (self._geometry.map if self._geometry else None)
        scheme, ratio = colours(), self.devicePixelRatio()
        key = (position_map, self.size(), scheme, ratio)
        if not position_map or key == self._image_key:
            return
        self._image_key = key
        self._geometry = MapGeometry(position_map, self.size(), self.fontMetrics().height())
        draw = partial(picture.render_map, self._geometry, scheme, self.font(), ratio)
        self._slot.cancel()
        if len(position_map.best_successors) + len(position_map.rows) > _MAX_ITEMS_WITHOUT_WORKER:
            self._slot.start(draw, self._show_image)
        else:
            self._image = draw(Control())

    def _show_image(self, image: QImage) -> None:
        self._image = image
        self.update()

    def _show_trails(self, trails: Trails) -> None:
        self.trails = trails
        self.update()

    def paintEvent(self, event: QPaintEvent) -> None:
        if not (geometry := self.map_geometry):
            return
        with QPainter(self) as painter:
            painter.setRenderHint(QPainter.RenderHint.Antialiasing)
            painter.setOpacity(1 if self.map and not self._slot.busy else _OUTDATED_OPACITY)
            painter.drawImage(self.rect(), self._image)
            draw_trails(painter, geometry, self.trails)
            if self.visited:
                picture.draw_run(painter, geometry, self.visited, self._workspace.replay.position)
            if self.hovered is not None:
                picture.draw_hovered(painter, geometry, self.hovered)
            if self.hasFocus():
                painter.setPen(QColor(colours().accent))
                painter.setBrush(Qt.BrushStyle.NoBrush)
                painter.drawRoundedRect(self.rect().adjusted(0, 0, -1, -1), 6, 6)

    def mouseMoveEvent(self, event: QMouseEvent) -> None:
        geometry = self.map_geometry if self.map else None
        self._set_hovered(geometry.position_at(event.position()) if geometry else None)

    def mousePressEvent(self, event: QMouseEvent) -> None:
        self.mouseMoveEvent(event)
        if event.button() is Qt.MouseButton.LeftButton:
            self._play_from_hovered()

    def event(self, event: QEvent) -> bool:
        """Take the arrows and Enter as key presses, although in Play they are shortcuts."""
        is_our_key = isinstance(event, QKeyEvent) and event.key() in (*_ARROW_STEPS, *_PLAY_KEYS)
        if is_our_key and event.type() is QEvent.Type.ShortcutOverride:
            event.accept()
            return True
        return super().event(event)

    def keyPressEvent(self, event: QKeyEvent) -> None:
        if event.key() in _PLAY_KEYS:
            self._play_from_hovered()
        elif event.key() in _ARROW_STEPS and self.map and (geometry := self.map_geometry):
            self._set_hovered(
                geometry.neighbour(self._keyboard_position(), *_ARROW_STEPS[event.key()])
            )
        else:
            super().keyPressEvent(event)

    def focusInEvent(self, event: QFocusEvent) -> None:
        self._set_hovered(self._keyboard_position() if self.map else None)
        self.update()

    def focusOutEvent(self, event: QFocusEvent) -> None:
        self._set_hovered(None)
        self.update()

    def leaveEvent(self, event: QEvent) -> None:
        self._set_hovered(None)

    def hideEvent(self, event: QHideEvent) -> None:
        self._set_hovered(None)

    def _clear_hover(self) -> None:
        self._set_hovered(None)

    def _clear_hover_for_hint(self) -> None:
        if self._workspace.attempt.hint_wanted:
            self._clear_hover()

    def _keyboard_position(self) -> int:
        """The position that the arrow keys start from: the hovered one, or else the marker's."""
        if self.hovered is not None:
            return self.hovered
        passed = self.visited[: self._workspace.replay.moves_done + 1]
        return next((position for position in reversed(passed) if position >= 0), 0)

    def _set_hovered(self, position: int | None) -> None:
        if position != self.hovered:
            self.hovered = position
            moves = self.map.moves_to(position) if self.map and position is not None else None
            self._workspace.overlay.peek(moves)
            shape = Qt.CursorShape
            self.setCursor(shape.ArrowCursor if moves is None else shape.PointingHandCursor)
            self.hovered_changed.emit()
            self.update()

    def _play_from_hovered(self) -> None:
        if self.map and self.hovered is not None:
            moves = self.map.moves_to(self.hovered)
            self._set_hovered(None)
            self._workspace.modes.switch(Mode.PLAY)
            self._workspace.attempt.start_from(moves)
            self.play_started.emit()
