"""Chooses how much of a run's path a scene shows."""

from bisect import bisect_right
from typing import NamedTuple

from PySide6.QtGui import QPainterPath

from editor.drawing.diagram import PathDiagram
from editor.drawing.route_set import MAX_ANIMATED, MAX_IN_A_DIAGRAM
from editor.drawing.scene import PathMode, Scene


class VisiblePath(NamedTuple):
    """The parts of a path to draw.

    `next_leg` is the way to the next waypoint of the pieces that `main` leaves out. `outline` is
    all of a long path, of which `main` has only the section around the current move.
    """

    main: PathDiagram | None = None
    next_leg: PathDiagram | None = None
    outline: dict[str, QPainterPath] | None = None


def visible_path(scene: Scene) -> VisiblePath:
    """The diagrams to draw for a scene's path mode, position and hovered piece."""
    layout, mode = scene.layout, scene.path
    if layout is None or mode is PathMode.HIDDEN:
        return VisiblePath()
    waypoint = bisect_right(layout.waypoints, scene.position)  # the number of the next one
    is_cluttered = layout.is_cluttered if scene.is_cluttered is None else scene.is_cluttered
    if scene.focus is not None:
        routes = layout.alone[scene.focus]
    elif mode is PathMode.NEXT:
        return VisiblePath(layout.everyone.leg(waypoint))
    else:
        routes = layout.leading if is_cluttered and mode is not PathMode.WHOLE else layout.everyone
    next_leg = None
    if routes is not layout.everyone and (scene.position or layout.trace.is_all_pushes):
        next_leg = layout.everyone.leg(waypoint, without=routes.bold)
    most = MAX_ANIMATED if mode is PathMode.WHOLE or scene.is_static else 0
    if scene.is_at_end or (scene.is_static and not scene.position):
        most = MAX_IN_A_DIAGRAM
    if not routes.has_sections or routes.fits_whole(most):
        return VisiblePath(routes.whole(), next_leg)
    hides_rest = mode is PathMode.SO_FAR and not scene.is_at_end
    section = routes.section(min(waypoint, routes.stretches[-1].waypoint))
    return VisiblePath(section, next_leg, None if hides_rest else routes.outline)
