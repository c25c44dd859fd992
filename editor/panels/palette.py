"""The tiles that the current level can be painted with."""

import math
from functools import partial

from PySide6.QtCore import QSize, Qt
from PySide6.QtGui import QIcon, QPixmap
from PySide6.QtWidgets import QButtonGroup, QFrame, QGridLayout, QSizePolicy, QToolButton

from editor.base.i18n import tr, translate
from editor.drawing.primitives import Sprites
from editor.model.document import Document
from editor.tools.toolbox import Toolbox
from editor.widgets.basics import label, plain_tooltip
from solvers.kinds import KINDS
from solvers.puzzle.puzzle import AnyPuzzle
from solvers.puzzle.tiles import Tile

_ICON_SIZE, _MAX_COLUMNS = 36, 5


class Palette(QFrame):
    """A grid of tile buttons. `buttons` is keyed by the digit that chooses each.

    `heading` names the chosen tile, and is for the owner to place.
    """

    def __init__(self, document: Document, toolbox: Toolbox) -> None:
        super().__init__()
        self._document, self._toolbox = document, toolbox
        self._puzzle: AnyPuzzle | None = None
        self._group = QButtonGroup(self)
        self._shown_tiles: dict[int, Tile] = {}
        self.buttons: dict[int, QToolButton] = {}
        self.heading = label(role="heading", wrap=False)
        self.heading.setSizePolicy(QSizePolicy.Policy.Ignored, QSizePolicy.Policy.Preferred)
        self.setProperty("role", "card")
        self._grid = QGridLayout(self)
        self._grid.setContentsMargins(4, 4, 4, 4)
        self._grid.setSpacing(1)
        document.selection_changed.connect(self._refresh)
        toolbox.changed.connect(self._refresh)

    def _refresh(self) -> None:
        level = self._document.level
        if (puzzle := KINDS.get(level.kind) if level else None) is not self._puzzle:
            self._rebuild(puzzle)
        heading = tr("Tiles")
        for key, button in self.buttons.items():
            if puzzle and (tile := self._toolbox.palette_tile(key)):
                if self._shown_tiles.get(key) != tile:
                    self._shown_tiles[key] = tile
                    _show_tile(button, puzzle, tile)
                if tile.symbol == self._toolbox.symbol:
                    button.setChecked(True)
                    heading = tr("Tile: {name}", name=button.accessibleName())
        self.heading.setText(heading)

    def _rebuild(self, puzzle: AnyPuzzle | None) -> None:
        for old in self.buttons.values():
            self._grid.removeWidget(old)
            old.hide()
            old.deleteLater()
        self._puzzle, self._shown_tiles = puzzle, {}
        self.buttons = {key: self._make_button(key) for key in puzzle.palette} if puzzle else {}
        rows = math.ceil(len(self.buttons) / _MAX_COLUMNS) or 1
        columns = math.ceil(len(self.buttons) / rows)  # so that the rows are about equally full
        for index, button in enumerate(self.buttons.values()):
            self._grid.addWidget(button, *divmod(index, columns))

    def _make_button(self, key: int) -> QToolButton:
        button = QToolButton()
        button.setIconSize(QSize(_ICON_SIZE, _ICON_SIZE))
        button.setText(str(key))
        button.setCheckable(True)
        button.setProperty("role", "tile")
        button.setFocusPolicy(Qt.FocusPolicy.TabFocus)
        button.setToolButtonStyle(Qt.ToolButtonStyle.ToolButtonTextUnderIcon)
        button.setSizePolicy(QSizePolicy.Policy.Ignored, QSizePolicy.Policy.Fixed)
        button.clicked.connect(partial(self._choose, key))
        self._group.addButton(button)
        return button

    def _choose(self, key: int, _checked: bool = False) -> None:
        self._toolbox.choose_palette_key(key)


def _show_tile(button: QToolButton, puzzle: AnyPuzzle, tile: Tile) -> None:
    icon = QIcon()
    for scale in (1, 1.25, 1.5, 2, 3):
        icon.addPixmap(
            QPixmap.fromImage(Sprites(round(_ICON_SIZE * scale)).tile_image(puzzle, tile))
        )
    button.setIcon(icon)
    name = translate(tile.name) + (f", {translate(tile.points.word)}" if tile.points else "")
    button.setAccessibleName(name)
    details = [translate(tile.rule)] if tile.rule else []
    if len(puzzle.rotations(tile.symbol)) > 1:
        details.append(tr("Choose it again to turn it, or drag the way it should point."))
    button.setToolTip("".join(map(plain_tooltip, (f"{name} ({tile.key})", *details))))
