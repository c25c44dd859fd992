"""The tiles that the level in hand can be painted with."""

from functools import partial

from PySide6.QtCore import QSize, Qt
from PySide6.QtGui import QIcon, QPixmap
from PySide6.QtWidgets import QButtonGroup, QFrame, QGridLayout, QSizePolicy, QToolButton

from editor.base.i18n import say
from editor.drawing.art import Art
from editor.model.document import Document
from editor.tools.toolbox import Toolbox
from solvers.puzzle.puzzle import AnyPuzzle
from solvers.puzzle.tiles import Tile

_SIDE, _MOST_IN_A_ROW = 36, 5


class Palette(QFrame):
    def __init__(self, document: Document, toolbox: Toolbox) -> None:
        super().__init__()
        self._document, self._toolbox = document, toolbox
        self._puzzle: AnyPuzzle | None = None
        self._group = QButtonGroup(self)
        self.buttons: dict[str, QToolButton] = {}
        self.setProperty("role", "card")
        self._grid = QGridLayout(self)
        self._grid.setContentsMargins(4, 4, 4, 4)
        self._grid.setSpacing(1)
        document.selected.connect(self._follow)
        toolbox.changed.connect(self._follow)

    def _follow(self) -> None:
        level = self._document.level
        if (puzzle := level.puzzle if level else None) is not self._puzzle:
            self._puzzle = puzzle
            for old in self.buttons.values():
                self._grid.removeWidget(old)
                old.hide()
                old.deleteLater()
            self.buttons = (
                {t.symbol: self._button(puzzle, t) for t in puzzle.tiles} if puzzle else {}
            )
            rows = -(-len(self.buttons) // _MOST_IN_A_ROW)
            for number, new in enumerate(self.buttons.values()):
                self._grid.addWidget(new, *divmod(number, -(-len(self.buttons) // rows)))
        if chosen := self.buttons.get(self._toolbox.symbol):
            chosen.setChecked(True)

    def _button(self, puzzle: AnyPuzzle, tile: Tile) -> QToolButton:
        icon = QIcon()
        for scale in (1, 1.25, 1.5, 2, 3):
            icon.addPixmap(QPixmap.fromImage(Art(round(_SIDE * scale)).tile_image(puzzle, tile)))
        button = QToolButton()
        button.setIcon(icon)
        button.setIconSize(QSize(_SIDE, _SIDE))
        button.setText(str(tile.key))
        button.setToolTip(f"{say(tile.name)} ({tile.key})")
        button.setAccessibleName(say(tile.name))
        button.setCheckable(True)
        button.setProperty("role", "tile")
        button.setFocusPolicy(Qt.FocusPolicy.TabFocus)
        button.setToolButtonStyle(Qt.ToolButtonStyle.ToolButtonTextUnderIcon)
        button.setSizePolicy(QSizePolicy.Policy.Ignored, QSizePolicy.Policy.Fixed)
        button.clicked.connect(partial(self._choose, tile.symbol))
        self._group.addButton(button)
        return button

    def _choose(self, symbol: str, _checked: bool = False) -> None:
        self._toolbox.choose_symbol(symbol)
