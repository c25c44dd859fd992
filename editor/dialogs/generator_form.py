"""The form of the Generate dialog."""

import json
from typing import Any

from PySide6.QtWidgets import QCheckBox, QComboBox, QFormLayout, QSpinBox, QWidget

from editor.base.i18n import tr, translate
from editor.base.settings import MAX_SPIN_BOX_VALUE
from editor.dialogs.new_level import KindBox
from editor.widgets.basics import label, row, spin_box
from editor.widgets.must_use_button import MustUseButton
from editor.widgets.size_fields import MAX_MOVE_LIMIT, SizeFields
from levels import Level
from solvers.api import generator_options
from solvers.generation.request import GeneratorRequest
from solvers.kinds import KINDS
from solvers.puzzle.generator import GeneratorOption
from solvers.puzzle.reshape import Region
from solvers.puzzle.tile_names import tiles_named

Field = QSpinBox | QCheckBox | QComboBox

_MAX_LEVELS, _MAX_SECONDS = 200, 3600


class GeneratorForm(QWidget):
    """Asks what to generate. It remembers its fields, with a size and options for each kind.

    `saved_state` is what `save_state` returned. Any part of it that cannot be read is ignored.
    """

    def __init__(self, level: Level | None, selection: Region | None, saved_state: str) -> None:
        super().__init__()
        self._level, self._selection = level if level and level.has_rules else None, selection
        self._values = _parse_state(saved_state)
        self.kind = KindBox(list(KINDS.values()), level)
        self._opened_on = level.kind if level else ""
        # Restore the saved kind only if the form was last opened on a level of this same kind.
        restore_kind = not selection and self._values.get("opened_on", "") == self._opened_on
        if restore_kind and (index := self.kind.findData(str(self._values.get("kind")))) >= 0:
            self.kind.setCurrentIndex(index)
        self.from_level = QCheckBox(tr("Start from this level"))
        self.from_level.setToolTip(tr("Select cells first to hold them fixed"))
        hint = tr("Its size and its pieces stay.")
        if selection:
            hint = tr("Its size, its pieces and the selected cells stay.")
        self._from_level_hint = label(hint, "muted")
        self.size_fields = SizeFields(1, 1)
        self.target = QComboBox()
        self.target.setAccessibleName(tr("Goal"))
        self.target.addItems([tr("A range of lengths"), tr("The hardest")])
        self.shortest = spin_box(tr("Shortest length"), 1, MAX_MOVE_LIMIT, 6)
        self.longest = spin_box(tr("Longest length"), 1, MAX_MOVE_LIMIT, 10)
        self.must_use = MustUseButton()
        self._must_use_hint = label(tr("One is added if the board would have none."), "muted")
        self.count = spin_box(tr("Levels to find"), 1, _MAX_LEVELS, 8)
        self.seconds = spin_box(tr("Seconds to search"), 1, _MAX_SECONDS, 20)
        self.seed = spin_box(tr("Seed"), -1, MAX_SPIN_BOX_VALUE, -1, tr("Random"))
        self.options: dict[GeneratorOption, Field] = {}
        self._common_fields: dict[str, Field] = {
            "goal": self.target,
            "shortest": self.shortest,
            "longest": self.longest,
            "count": self.count,
            "seconds": self.seconds,
            "seed": self.seed,
        }
        self._length_row = row(self.shortest, label("–", wrap=False), self.longest)
        self._length_row.setStretchFactor(self.shortest, 1)
        self._length_row.setStretchFactor(self.longest, 1)
        self._form = form = QFormLayout(self)
        form.setContentsMargins(0, 0, 0, 0)
        form.setVerticalSpacing(5)
        form.addRow(tr("Puzzle type"), self.kind)
        form.addRow(self.from_level)
        form.addRow(self._from_level_hint)
        form.addRow(tr("Size"), self.size_fields)
        form.addRow(tr("Goal"), self.target)
        form.addRow(tr("Length"), self._length_row)
        form.addRow(self.must_use.accessibleName(), self.must_use)
        form.addRow(self._must_use_hint)
        for field in (self.count, self.seconds, self.seed):
            form.addRow(field.accessibleName(), field)
        self._displayed_kind = self.kind.puzzle.kind
        self._rebuild_options()
        if self.from_level.isEnabled() and (selection or self._values.get("from_level") is True):
            self.from_level.setChecked(True)
            self._restore_values()
        self.kind.currentIndexChanged.connect(self._on_kind_changed)
        self.from_level.toggled.connect(self._on_from_level_toggled)
        self.target.currentIndexChanged.connect(self._refresh_fields)
        self.must_use.edited.connect(self._refresh_fields)

    def request(self) -> GeneratorRequest:
        start = self._level.board if self._level and self.from_level.isChecked() else None
        shortest, longest = sorted((self.shortest.value(), self.longest.value()))
        return GeneratorRequest(
            *self.size_fields.value,
            None if self.target.currentIndex() else (shortest, longest),
            count=self.count.value(),
            seconds=self.seconds.value(),
            seed=None if self.seed.value() < 0 else self.seed.value(),
            options={
                o.key: _field_value(field) for o, field in self.options.items() if self._applies(o)
            },
            start=start,
            fixed=self._selection if start else None,
            must_use=self.must_use.names,
        )

    def save_state(self) -> str:
        """The values of the fields as JSON, for the next form to open with."""
        self._store_values()
        choices = {"kind": self._displayed_kind, "from_level": self.from_level.isChecked()}
        return json.dumps(self._values | choices | {"opened_on": self._opened_on})

    def _fields_by_key(self) -> dict[str, Field]:
        """The fields by their keys in the saved state. The size is left out if a level gives it."""
        per_kind = {f"option {option.key}": field for option, field in self.options.items()}
        if self.size_fields.isEnabled():
            per_kind |= {"rows": self.size_fields.rows, "columns": self.size_fields.columns}
        kind = self._displayed_kind
        return self._common_fields | {f"{kind} {key}": field for key, field in per_kind.items()}

    def _store_values(self) -> None:
        self._values |= {key: _field_value(field) for key, field in self._fields_by_key().items()}
        self._values[f"{self._displayed_kind} must use"] = ",".join(self.must_use.names)

    def _restore_values(self) -> None:
        self.size_fields.setEnabled(True)
        self.size_fields.show_size(*self.kind.puzzle.default_size)
        for key, field in self._fields_by_key().items():
            if isinstance(value := self._values.get(key), int):
                _set_field_value(field, value)
        self._restore_must_use()
        self._refresh_fields()

    def _restore_must_use(self) -> None:
        """Show the tiles that the level to start from must use, or else the last ones chosen."""
        puzzle = KINDS[self._displayed_kind]
        names = str(self._values.get(f"{puzzle.kind} must use", "")).split(",")
        if self._level and self._level.must_use and self.from_level.isChecked():
            names = list(self._level.must_use)
        self.must_use.show_names(puzzle, [name for name in names if tiles_named(puzzle, name)])
        self._form.setRowVisible(self.must_use, self.must_use.isEnabled())

    def _on_kind_changed(self) -> None:
        self.from_level.setChecked(False)
        self._store_values()
        self._displayed_kind = self.kind.puzzle.kind
        self._rebuild_options()

    def _on_from_level_toggled(self) -> None:
        self._store_values()
        self._restore_values()

    def _rebuild_options(self) -> None:
        """Replace the option fields with those of the chosen kind, and restore their values."""
        for old in self.options.values():
            self._form.removeRow(old)
        self.options = {}
        previous: QWidget = self.seed
        for option in generator_options(self._displayed_kind):
            title = translate(option.title)
            if option.is_switch:
                field: Field = QCheckBox(title)
                _set_field_value(field, option.default)
                self._form.addRow(field)
            else:
                field = spin_box(title, option.minimum, option.maximum, option.default)
                self._form.addRow(label(title), field)
            self.setTabOrder(previous, field)
            self.options[option] = previous = field
        self.from_level.setEnabled(
            self._level is not None and self._level.kind == self._displayed_kind
        )
        self._restore_values()

    def _applies(self, option: GeneratorOption) -> bool:
        return option.applies_to_start_level or not self.from_level.isChecked()

    def _refresh_fields(self) -> None:
        """Offer only the fields that apply. A level to start from sets the size and the pieces."""
        start = self._level.board if self._level and self.from_level.isChecked() else None
        self.size_fields.setEnabled(start is None)
        if start:
            self.size_fields.show_size(start.height, start.width)
        self._form.setRowVisible(self._from_level_hint, start is not None)
        self._form.setRowVisible(self._must_use_hint, bool(self.must_use.names))
        for option, field in self.options.items():
            self._form.setRowVisible(field, self._applies(option))
        self._form.setRowVisible(self._length_row, self.target.currentIndex() == 0)


def _parse_state(saved_state: str) -> dict[str, Any]:
    try:
        values = json.loads(saved_state)
    except ValueError:
        return {}
    return values if isinstance(values, dict) else {}


def _field_value(field: Field) -> int:
    if isinstance(field, QSpinBox):
        return field.value()
    return int(field.isChecked()) if isinstance(field, QCheckBox) else field.currentIndex()


def _set_field_value(field: Field, value: int) -> None:
    if isinstance(field, QSpinBox):
        field.setValue(min(max(value, field.minimum()), field.maximum()))  # a huge int overflows
    elif isinstance(field, QCheckBox):
        field.setChecked(bool(value))
    elif 0 <= value < field.count():
        field.setCurrentIndex(value)
