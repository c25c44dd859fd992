"""The form of the current level. Each keystroke is applied as an edit."""

from collections.abc import Callable
from typing import Any

from PySide6.QtCore import QSignalBlocker, QSize, Qt
from PySide6.QtGui import QResizeEvent
from PySide6.QtWidgets import (
    QCheckBox,
    QComboBox,
    QFormLayout,
    QLineEdit,
    QPlainTextEdit,
    QSizePolicy,
    QSpinBox,
    QWidget,
)

from editor.base.i18n import tr
from editor.base.wording import expect_text
from editor.model import edits
from editor.panels.kind_switch import KindSwitch
from editor.panels.moves_validator import MAX_TEXT_LENGTH, MovesValidator
from editor.panels.must_use_field import MustUseField
from editor.widgets.actions import Actions
from editor.widgets.basics import action_button, button, label, row, show_text, spin_box
from editor.widgets.prompts import error_sentence
from editor.widgets.size_fields import MAX_MOVE_LIMIT, limit_box, update_limit_row
from editor.workspace.workspace import Workspace
from solvers.base.results import Result
from solvers.puzzle.insight import Tone

_EXPECT_LENGTH = "length"
_MAX_TEXT_LINES = 8


def _form(owner: QWidget) -> QFormLayout:
    form = QFormLayout(owner)
    form.setContentsMargins(0, 8, 0, 0)
    form.setVerticalSpacing(5)
    form.setFieldGrowthPolicy(QFormLayout.FieldGrowthPolicy.AllNonFixedFieldsGrow)
    return form


def _line_edit(name: str, on_edit: Callable[[str], None]) -> QLineEdit:
    field = QLineEdit()
    field.setAccessibleName(name)
    field.textEdited.connect(on_edit)
    return field


def _set_value(field: QLineEdit | QSpinBox, value: Any) -> None:
    """Set a field without emitting signals. If it has the value already, its caret stays put."""
    with QSignalBlocker(field):
        if isinstance(field, QSpinBox):
            if field.value() != value:
                field.setValue(min(value, field.maximum()))
        elif field.text() != value:
            field.setText(value)
            field.setCursorPosition(0)


class _TextBox(QPlainTextEdit):
    """A multi-line text field. It is as high as its text, up to a limit, and then scrolls."""

    def __init__(self, name: str, purpose: str, on_edit: Callable[[str], None]) -> None:
        super().__init__(tabChangesFocus=True, placeholderText=purpose)
        self.setAccessibleName(name)
        self.setToolTip(purpose)
        self.document().setDocumentMargin(2)
        self.setHorizontalScrollBarPolicy(Qt.ScrollBarPolicy.ScrollBarAlwaysOff)
        self.setSizePolicy(QSizePolicy.Policy.Ignored, QSizePolicy.Policy.Maximum)
        self.document().contentsChanged.connect(self.updateGeometry)
        self.textChanged.connect(lambda: on_edit(self.text()))

    def sizeHint(self) -> QSize:
        document, limit = self.document(), _MAX_TEXT_LINES * self.fontMetrics().lineSpacing()
        blocks = map(document.findBlockByNumber, range(min(self.blockCount(), _MAX_TEXT_LINES)))
        height = sum(self.blockBoundingRect(block).height() for block in blocks)
        return QSize(80, round(min(height, limit)) + 12).expandedTo(self.minimumSizeHint())

    def minimumSizeHint(self) -> QSize:
        return QSize(80, self.fontMetrics().lineSpacing() + 14)

    def resizeEvent(self, event: QResizeEvent) -> None:
        super().resizeEvent(event)
        self.updateGeometry()  # the text may wrap differently

    def text(self) -> str:
        """The exact text. `toPlainText` would replace no-break spaces and line separators."""
        return self.document().toRawText().replace("\N{PARAGRAPH SEPARATOR}", "\n")

    def show_text(self, text: str) -> None:
        with QSignalBlocker(self):
            self.setPlainText(text)


class LevelForm(QWidget):
    """The Level tab: the name, kind, size and limit, what the level promises, and its texts."""

    def __init__(self, workspace: Workspace, actions: Actions) -> None:
        super().__init__()
        self._workspace = workspace
        self._document = document = workspace.document
        self._level_id: int | None = None
        self.name = _line_edit(
            tr("Name"), lambda text: self._edit_field(tr("Rename Level"), name=text)
        )
        self.kind = KindSwitch(document)
        self._size_button = button("", actions["resize"].trigger)
        self._size_button.setAccessibleName(tr("Size"))
        self._size_button.setToolTip(actions["resize"].toolTip())
        self.limit = limit_box(None)
        self.limit.valueChanged.connect(
            lambda limit: self._edit_field(tr("Change Limit"), move_limit=limit or None)
        )
        self.expect = QComboBox()
        self.expect.setAccessibleName(tr("Expect"))
        self.expect.setSizePolicy(QSizePolicy.Policy.Ignored, QSizePolicy.Policy.Fixed)
        self.expect.setToolTip(tr("Warns you when an edit changes the answer"))
        self.expect.addItem(tr("Any answer"), None)
        self.expect.addItem(tr("Length"), _EXPECT_LENGTH)
        for value in ("unsolvable", "over_limit"):
            self.expect.addItem(expect_text(value), value)
        self.expect.activated.connect(self._on_expect_activated)
        self.length = spin_box(tr("Expected length"), 0, MAX_MOVE_LIMIT, 0)
        self.length.valueChanged.connect(self._set_expect)
        self.lock = action_button(actions["lock_answer"], "field")
        self.intended = _line_edit(tr("Intended"), self._set_intended)
        self._moves_validator = MovesValidator(self)
        self._moves_error = label()
        self.intended.setMaxLength(MAX_TEXT_LENGTH)
        self.intended.inputRejected.connect(self._show_moves_error)
        self.intended.setValidator(self._moves_validator)
        self.intended.setPlaceholderText(tr("Your own solution"))
        self.intended.setToolTip(
            tr("Type the moves, or record them in Play. You are warned of any shortcut.")
        )
        self.intro = _TextBox(
            tr("Intro"),
            tr("Shown from the start"),
            lambda text: self._edit_field(tr("Edit Intro"), intro=text),
        )
        self.notes = _TextBox(
            tr("Hint"),
            tr("Shown when a player asks"),
            lambda text: self._edit_field(tr("Edit Hint"), notes=text),
        )
        self.private = _TextBox(
            tr("Private"),
            tr("Notes for yourself only"),
            lambda text: self._edit_field(tr("Edit Private Notes"), private=text),
        )
        self._text_boxes = (self.intro, self.notes, self.private)
        self.chapter = _line_edit(
            tr("Chapter"), lambda text: self._edit_field(tr("Change Chapter"), chapter=text)
        )
        self.chapter.setToolTip(tr("Type a title to start a chapter at this level"))
        self.spare = QCheckBox(tr("Spare"))
        self.spare.setToolTip(tr("Saved and solved, but never played or exported"))
        self.spare.clicked.connect(
            lambda spare: edits.change_level(document, tr("Change Spare"), spare=spare)
        )

        self._form = _form(self)
        self._form.addRow(tr("Name"), self.name)
        self._form.addRow(tr("Chapter"), row(self.chapter, self.spare))
        self._form.addRow(self.kind.accessibleName(), self.kind)
        self._form.addRow(tr("Size"), self._size_button)
        self._form.addRow(tr("Move limit"), self.limit)
        expect = row(self.expect, self.length, self.lock, spacing=2)
        expect.setStretch(0, 1)
        self.length.setFixedWidth(self.fontMetrics().horizontalAdvance("000") + 36)
        self._form.addRow(tr("Expect"), expect)
        self._form.addRow(
            tr("Intended"),
            row(self.intended, action_button(actions["show_intended"], "field"), spacing=2),
        )
        self._form.addRow(self._moves_error)
        self.must_use = MustUseField(document)
        self._form.addRow(self.must_use.accessibleName(), self.must_use)
        for box in self._text_boxes:
            self._form.addRow(box.accessibleName(), box)
        document.selection_changed.connect(self._show_level)
        document.levels_changed.connect(self._show_level)
        document.kinds_changed.connect(self._show_level)
        document.rearranged.connect(self._show_level)

    def _result(self) -> Result | None:
        level = self._document.level
        return self._workspace.pack_solver.result(level) if level else None

    def _edit_field(self, text: str, **field: Any) -> None:
        edits.type_into_level(self._document, text, **field)

    def _set_intended(self, moves: str) -> None:
        self._edit_field(tr("Change Intended Solution"), intended=moves.upper() or None)

    def _show_moves_error(self) -> None:
        if error := self._moves_validator.error:
            show_text(self._moves_error, error_sentence(error), Tone.WARNING)
            self._form.setRowVisible(self._moves_error, True)

    def _set_expect(self, expect: int | str | None) -> None:
        self._edit_field(tr("Change Expected Answer"), expect=expect)

    def _on_expect_activated(self) -> None:
        choice, result = self.expect.currentData(), self._result()
        self._set_expect(((result and result.length) or 0) if choice == _EXPECT_LENGTH else choice)

    def _show_level(self) -> None:
        level = self._document.level
        self.setEnabled(level is not None)
        self._form.setRowVisible(self._moves_error, False)
        if (level_id := level.id if level else None) != self._level_id:
            self._level_id = level_id
            self._clear_fields()
        if level is None:
            self._size_button.setText("")
            self.chapter.setPlaceholderText("")
            self.spare.setChecked(False)
            _set_value(self.limit, 0)
            self.expect.setCurrentIndex(0)
            self.length.hide()
            return
        _set_value(self.name, level.name)
        _set_value(self.chapter, level.chapter)
        chapter = "" if level.chapter else self._document.chapter_of(level)
        self.chapter.setPlaceholderText(
            tr("In “{chapter}”", chapter=chapter) if chapter else tr("Name a new chapter")
        )
        self.spare.setChecked(level.spare)
        self.kind.show_level(level)
        self._form.setRowVisible(self.kind, self.kind.count() > 1)
        self._size_button.setText(f"{level.board.height} × {level.board.width}")
        self._size_button.setEnabled(level.has_kind)
        _set_value(self.limit, level.move_limit or 0)
        update_limit_row(self._form, self.limit, level.puzzle)
        is_length = isinstance(level.expect, int)
        self.expect.setCurrentIndex(
            max(self.expect.findData(_EXPECT_LENGTH if is_length else level.expect), 0)
        )
        self.length.setVisible(is_length)
        _set_value(self.length, level.expect if is_length else 0)
        self._moves_validator.alphabet = level.puzzle.alphabet
        if self.intended.text().upper() != (level.intended or ""):
            _set_value(self.intended, level.intended or "")
        for box, text in zip(
            self._text_boxes, (level.intro, level.notes, level.private), strict=True
        ):
            if box.text() != text:
                box.show_text(text)

    def _clear_fields(self) -> None:
        """Clear the text fields, and so their undo histories, which belong to the last level."""
        for field in (self.name, self.chapter, self.intended):
            field.setText("")
        for box in self._text_boxes:
            box.show_text("")
