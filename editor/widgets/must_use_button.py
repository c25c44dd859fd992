"""The button that shows and chooses the tiles that a level must use."""

from collections.abc import Sequence
from functools import partial

from PySide6.QtCore import Qt, Signal
from PySide6.QtGui import QKeyEvent, QResizeEvent
from PySide6.QtWidgets import QMenu, QPushButton, QSizePolicy

from editor.base.i18n import tr, translate
from editor.widgets.actions import escape_menu_text
from solvers.puzzle.must_use import tiles_to_offer
from solvers.puzzle.puzzle import AnyPuzzle
from solvers.puzzle.tile_names import name_of, tiles_named

_PADDING_AND_ARROW = 32


class _CheckListMenu(QMenu):
    """A menu in which Space ticks the highlighted item, as it does a check box."""

    def keyPressEvent(self, event: QKeyEvent) -> None:
        if event.key() == Qt.Key.Key_Space and (action := self.activeAction()):
            action.trigger()
        else:
            super().keyPressEvent(event)


class MustUseButton(QPushButton):
    """Opens a menu of a kind's tiles, with a check mark at each of `names`."""

    edited = Signal()
    """The user has changed `names`."""

    def __init__(self) -> None:
        super().__init__(autoDefault=False)
        self.names: tuple[str, ...] = ()
        self._titles: dict[str, str] = {}
        """The text of each of the menu's items, by name."""
        self._menu = _CheckListMenu(self)
        self._menu.aboutToShow.connect(self._fill_menu)
        self.setMenu(self._menu)
        self.setProperty("role", "choice")
        self.setAccessibleName(tr("Must use"))
        self.setToolTip(tr("Tiles that the level cannot be won without"))
        self.setFocusPolicy(Qt.FocusPolicy.TabFocus)
        self.setSizePolicy(QSizePolicy.Policy.Ignored, QSizePolicy.Policy.Fixed)

    def show_names(self, puzzle: AnyPuzzle, names: Sequence[str]) -> None:
        """Show `names`. One that the kind lacks is listed too, so that it can be taken off."""
        self._titles = {name_of(tile): translate(tile.name) for tile in tiles_to_offer(puzzle)}
        chosen = {}
        for typed in names:
            tile = next(iter(tiles_named(puzzle, typed)), None)
            chosen[name_of(tile) if tile else typed] = translate(tile.name) if tile else typed
        self.names = tuple(chosen)
        self._titles |= chosen
        self.setEnabled(bool(self._titles))
        self._update_text()

    def resizeEvent(self, event: QResizeEvent) -> None:
        self._update_text()

    def _update_text(self) -> None:
        text = ", ".join(self._titles[name] for name in self.names) or tr("Nothing")
        self.setAccessibleDescription(text)
        width = self.width() - _PADDING_AND_ARROW
        elided = self.fontMetrics().elidedText(text, Qt.TextElideMode.ElideRight, width)
        self.setText(escape_menu_text(elided))

    def _fill_menu(self) -> None:
        self._menu.clear()
        for name, title in self._titles.items():
            action = self._menu.addAction(escape_menu_text(title), partial(self._toggle, name))
            action.setCheckable(True)
            action.setChecked(name in self.names)

    def _toggle(self, name: str) -> None:
        others = tuple(each for each in self.names if each != name)
        self.names = others if name in self.names else (*others, name)
        self._update_text()
        self.edited.emit()
