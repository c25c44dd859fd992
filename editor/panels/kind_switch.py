"""The drop-down that changes the current level's kind."""

from PySide6.QtWidgets import QComboBox, QSizePolicy

from editor.base.i18n import tr, translate
from editor.model import edits
from editor.model.document import Document
from levels import Level
from solvers.kinds import KINDS


class KindSwitch(QComboBox):
    """Offers the kinds that have the same tiles as the level's own."""

    def __init__(self, document: Document) -> None:
        super().__init__()
        self._document = document
        self.setAccessibleName(tr("Puzzle type"))
        self.setSizePolicy(QSizePolicy.Policy.Ignored, QSizePolicy.Policy.Fixed)
        self.activated.connect(self._switch)

    def show_level(self, level: Level) -> None:
        tiles = level.puzzle.tiles
        kinds = [
            (translate(each.title), kind) for kind, each in KINDS.items() if each.tiles == tiles
        ]
        if kinds != [(self.itemText(row), self.itemData(row)) for row in range(self.count())]:
            self.clear()
            for title, kind in kinds:
                self.addItem(title, kind)
        self.setCurrentIndex(self.findData(level.kind))

    def _switch(self) -> None:
        if level := self._document.level:
            kind = self.currentData()
            limit = level.move_limit if KINDS[kind].has_limits else None
            edits.change_level(self._document, tr("Change Puzzle"), kind=kind, move_limit=limit)
