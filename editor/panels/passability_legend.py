"""The legend in Play for a kind whose tiles change their passability, such as the shark's fish."""

from PySide6.QtGui import QPixmap
from PySide6.QtWidgets import QWidget

from editor.base.i18n import tr
from editor.drawing.primitives import Sprites
from editor.drawing.scene import Scene
from editor.widgets.basics import column, frame, label, row
from solvers.puzzle.tiles import Passability

_ICON_SIZE = 34


class PassabilityLegend(QWidget):
    """Explains how edible, passable and blocking tiles are drawn."""

    def __init__(self) -> None:
        super().__init__()
        self._shown: object = None
        meanings = {
            Passability.EDIBLE: tr("Can be eaten"),
            Passability.PASSABLE: tr("Can be passed"),
            Passability.BLOCKING: tr("Blocks the way"),
        }
        self._icons = {passability: label(wrap=False) for passability in Passability}
        self._rows = {
            passability: frame(row(self._icons[passability], label(text, wrap=False), None))
            for passability, text in meanings.items()
        }
        self.setLayout(column(*self._rows.values(), spacing=2))

    def show_scene(self, scene: Scene | None) -> None:
        """Show a row for each passability in the scene, with the first such tile as its icon."""
        by_symbol = scene.passability if scene else {}
        self.setVisible(bool(by_symbol))
        if scene is None or by_symbol == self._shown:
            return
        self._shown, ratio = by_symbol, self.devicePixelRatioF()
        sprites = Sprites(round(_ICON_SIZE * ratio))
        for passability, entry in self._rows.items():
            symbols = [symbol for symbol, value in by_symbol.items() if value is passability]
            entry.setVisible(bool(symbols))
            if symbols:
                image = sprites.tile_image(scene.puzzle, scene.puzzle.tile[symbols[0]], passability)
                image.setDevicePixelRatio(ratio)
                self._icons[passability].setPixmap(QPixmap.fromImage(image))
