"""The New Level dialog."""

from collections.abc import Sequence

from PySide6.QtWidgets import QComboBox, QDialog, QFormLayout, QLineEdit, QWidget

from editor.base.i18n import tr, translate
from editor.model.new_levels import initial_move_limit, last_level_of_kind, unused_names
from editor.widgets.basics import ok_cancel
from editor.widgets.size_fields import SizeFields, limit_box, update_limit_row
from levels import Level
from solvers.kinds import KINDS
from solvers.puzzle.puzzle import AnyPuzzle


class KindBox(QComboBox):
    """A combo box of kinds. It starts on the kind of `level`, or else on the first."""

    def __init__(self, puzzles: Sequence[AnyPuzzle], level: Level | None) -> None:
        super().__init__()
        self.setAccessibleName(tr("Puzzle type"))
        for puzzle in puzzles:
            self.addItem(translate(puzzle.title), puzzle.kind)
        self.setCurrentIndex(max(self.findData(level.kind), 0) if level else 0)

    @property
    def puzzle(self) -> AnyPuzzle:
        return KINDS[self.currentData()]


class NewLevelDialog(QDialog):
    """Asks for a new level's name, kind, size and move limit.

    The size and the limit start as those of the last level of that kind at or before `row`.
    """

    def __init__(self, levels: Sequence[Level], row: int, parent: QWidget | None) -> None:
        super().__init__(parent)
        self.setWindowTitle(tr("New Level"))
        self._earlier_levels = levels[: row + 1]
        self.name = QLineEdit(next(unused_names(levels)))
        self.name.setAccessibleName(tr("Name"))
        self.name.selectAll()
        self.kind = KindBox(list(KINDS.values()), levels[row] if levels else None)
        self.size_fields, self.limit = SizeFields(1, 1), limit_box(None)
        self._form = QFormLayout(self)
        self._form.addRow(tr("Name"), self.name)
        self._form.addRow(tr("Puzzle type"), self.kind)
        self._form.addRow(tr("Size"), self.size_fields)
        self._form.addRow(tr("Move limit"), self.limit)
        self._form.addRow(ok_cancel(self, tr("Add Level")))
        self.kind.currentIndexChanged.connect(self._on_kind_changed)
        self._on_kind_changed()

    def level(self) -> Level:
        puzzle = self.kind.puzzle
        board = puzzle.blank_board(*self.size_fields.value)
        return Level(self.name.text(), puzzle.kind, board, move_limit=self.limit.value() or None)

    def _on_kind_changed(self) -> None:
        puzzle = self.kind.puzzle
        previous = last_level_of_kind(puzzle, self._earlier_levels)
        size = (previous.board.height, previous.board.width) if previous else puzzle.default_size
        self.size_fields.show_size(*size)
        self.limit.setValue(initial_move_limit(puzzle, self._earlier_levels) or 0)
        update_limit_row(self._form, self.limit, puzzle)
