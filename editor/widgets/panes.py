"""The columns of a window, as stops for a keyboard that would rather not Tab through them."""

from collections.abc import Callable

from PySide6.QtCore import Qt
from PySide6.QtWidgets import QWidget


class Panes:
    def __init__(self) -> None:
        self._entrances: dict[QWidget, Callable[[], QWidget]] = {}

    def add(self, pane: QWidget, entrance: Callable[[], QWidget]) -> None:
        """`entrance` gives the control that takes the keyboard when the pane is entered."""
        self._entrances[pane] = entrance

    def step(self, by: int) -> None:
        panes = list(self._entrances)
        focus = panes[0].window().focusWidget()
        at = next((n for n, pane in enumerate(panes) if pane.isAncestorOf(focus)), 0)
        entrance = self._entrances[panes[(at + by) % len(panes)]]()
        entrance.setFocus(Qt.FocusReason.TabFocusReason)


def first_control(within: QWidget) -> QWidget | None:
    """The first in the order of Tab."""
    each = within.nextInFocusChain()
    while each is not None and each is not within:
        takes_tab = each.focusPolicy() & Qt.FocusPolicy.TabFocus
        if takes_tab and within.isAncestorOf(each) and each.isVisible() and each.isEnabled():
            return each
        each = each.nextInFocusChain()
    return None
