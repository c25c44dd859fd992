"""Moves the keyboard focus between the panes of a window, which is quicker than Tab."""

from collections.abc import Callable

from PySide6.QtCore import Qt
from PySide6.QtWidgets import QWidget


class Panes:
    """The panes of a window, in the order in which the focus cycles through them."""

    def __init__(self) -> None:
        self._focus_targets: dict[QWidget, Callable[[], QWidget]] = {}

    def add(self, pane: QWidget, focus_target: Callable[[], QWidget]) -> None:
        """Add a pane. `focus_target` returns the widget to focus when the pane is entered."""
        self._focus_targets[pane] = focus_target

    def cycle_focus(self, offset: int) -> None:
        """Focus the next pane for an `offset` of 1, or the previous one for -1."""
        panes = [pane for pane in self._focus_targets if not pane.isHidden()]
        focus = panes[0].window().focusWidget()
        current = next((n for n, pane in enumerate(panes) if pane.isAncestorOf(focus)), 0)
        target = self._focus_targets[panes[(current + offset) % len(panes)]]()
        target.setFocus(Qt.FocusReason.TabFocusReason)


def first_control(parent: QWidget) -> QWidget | None:
    """The first widget inside `parent` that Tab can reach."""
    widget = parent.nextInFocusChain()
    while widget is not None and widget is not parent:
        takes_tab = widget.focusPolicy() & Qt.FocusPolicy.TabFocus
        if takes_tab and parent.isAncestorOf(widget) and widget.isVisible() and widget.isEnabled():
            return widget
        widget = widget.nextInFocusChain()
    return None
