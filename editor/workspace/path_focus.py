"""Whose paths are drawn: the hovered piece's alone, or during a stroke the same as before."""

from dataclasses import replace
from typing import NamedTuple

from PySide6.QtCore import QObject, Signal

from editor.drawing.path_layout import PathLayout
from editor.drawing.scene import Scene
from solvers.base.board import Cell


class HoveredPiece(NamedTuple):
    """A piece's number means something only in the layout that it comes from."""

    layout: PathLayout
    number: int


class FrozenStyle(NamedTuple):
    """How the path was drawn when a stroke began, so that it does not switch under the brush."""

    is_cluttered: bool


Focus = HoveredPiece | FrozenStyle | None


def apply_focus(scene: Scene, focus: Focus) -> Scene:
    """The scene with the path that the focus asks for."""
    if focus is None or scene.layout is None:
        return scene
    if isinstance(focus, HoveredPiece):
        return replace(scene, piece=focus.number) if focus.layout is scene.layout else scene
    return replace(scene, is_cluttered=focus.is_cluttered)


class PathFocus(QObject):
    """Follows the cursor and the stroke, and holds the resulting `focus`."""

    changed = Signal()

    def __init__(self, parent: QObject) -> None:
        super().__init__(parent)
        self.focus: Focus = None
        self._cursor: Cell | None = None

    def update(self, scene: Scene | None, cursor: Cell | None, *, dragging: bool) -> None:
        """Only a move of the cursor hovers a piece. One that rolls under it is not hovered."""
        cursor_moved, self._cursor = cursor != self._cursor, cursor
        focus = self.focus
        if dragging:
            focus = focus if isinstance(focus, FrozenStyle) else _style_of(scene)
        elif cursor_moved:
            focus = _piece_at(scene, cursor)
        elif isinstance(focus, FrozenStyle):
            focus = None
        if focus != self.focus:
            self.focus = focus
            self.changed.emit()


def _piece_at(scene: Scene | None, cell: Cell | None) -> HoveredPiece | None:
    if not (scene and (layout := scene.layout)):
        return None
    return next(
        (HoveredPiece(layout, p.number) for p in scene.frame.pieces if p.cell == cell), None
    )


def _style_of(scene: Scene | None) -> FrozenStyle | None:
    return FrozenStyle(scene.layout.is_cluttered) if scene and scene.layout else None
