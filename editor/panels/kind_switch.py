"""Switches the level in hand between the kinds that share its tiles."""

from PySide6.QtWidgets import QComboBox, QSizePolicy

from editor.base.i18n import say, tr
from editor.model import edits
from editor.model.document import Document
from levels import Level
from solvers.kinds import KINDS


class KindSwitch(QComboBox):
    def __init__(self, document: Document) -> None:
        super().__init__()
        self._document = document
        self.setAccessibleName(tr("Puzzle"))
        self.setSizePolicy(QSizePolicy.Policy.Ignored, QSizePolicy.Policy.Fixed)
        self.activated.connect(self._switch)

    def show_level(self, level: Level) -> None:
        kinds = [kind for kind, puzzle in KINDS.items() if puzzle.tiles == level.puzzle.tiles]
        if kinds != [self.itemData(row) for row in range(self.count())]:
            self.clear()
            for kind in kinds:
                self.addItem(say(KINDS[kind].title), kind)
        self.setCurrentIndex(kinds.index(level.kind))

    def _switch(self) -> None:
        if level := self._document.level:
            kind = self.currentData()
            limit = level.move_limit if KINDS[kind].has_limits else None
            edits.change_level(self._document, tr("Change Puzzle"), kind=kind, move_limit=limit)
