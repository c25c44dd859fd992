"""The edits that an insight suggests: a button each for the first few, and a menu of them all."""

from functools import partial

from PySide6.QtCore import QEvent, QObject
from PySide6.QtWidgets import QMenu, QWidget

from editor.base.i18n import tr, translate
from editor.model import edits
from editor.widgets.actions import escape_menu_text
from editor.widgets.basics import button, column, frame, label, row, show_text
from editor.workspace.workspace import Workspace
from solvers.base.messages import cells_named_in
from solvers.puzzle.insight import MAX_EDITS, SuggestedEdit, Tone

_MAX_LINES = 4
"""An edit takes one line, and so does each of its warnings."""
_ENTER_EVENTS = (QEvent.Type.Enter, QEvent.Type.FocusIn)
_LEAVE_EVENTS = (QEvent.Type.Leave, QEvent.Type.FocusOut)


class EditList(QWidget):
    """Lists suggested edits with their warnings. Pointing at one highlights its cells."""

    def __init__(self, workspace: Workspace) -> None:
        super().__init__()
        self._workspace = workspace
        self._edits: tuple[SuggestedEdit, ...] = ()
        self._titles = [label() for _ in range(_MAX_LINES)]
        self._warnings = [label() for _ in self._titles]
        self._buttons = [button("", partial(self._apply_at, n)) for n in range(_MAX_LINES)]
        self._entries = []
        for title, apply, warnings in zip(self._titles, self._buttons, self._warnings, strict=True):
            line = row(title, apply)
            line.setStretch(0, 1)
            self._entries.append(frame(column(line, warnings, spacing=2)))
            for watched in (self._entries[-1], apply):
                watched.installEventFilter(self)
        self._menu_button = button("", self._show_menu)
        self.setLayout(column(*self._entries, self._menu_button))

    def show_edits(self, suggested: tuple[SuggestedEdit, ...]) -> None:
        self._edits = suggested = suggested[:MAX_EDITS]
        self.setVisible(bool(suggested))
        lines = shown = 0
        for index, edit in enumerate(suggested):
            if index and (lines + 1 + len(edit.warnings)) > _MAX_LINES:
                break
            lines, shown = lines + 1 + len(edit.warnings), index + 1
            # A short title is its button's text. One that names a cell is too long for that.
            is_short = not any(cells_named_in(edit.title))
            title = translate(edit.title)
            show_text(self._titles[index], "" if is_short else title)
            self._buttons[index].setText(escape_menu_text(title) if is_short else tr("Apply"))
            self._buttons[index].setAccessibleName(title)
            warnings = "\n".join(f"! {translate(each)}" for each in edit.warnings)
            show_text(self._warnings[index], warnings, Tone.WARNING)
        for index, entry in enumerate(self._entries):
            entry.setVisible(index < shown)
        self._menu_button.setVisible(shown < len(suggested))
        self._menu_button.setText(tr("Apply One of {n} Edits…", n=len(suggested)))

    def eventFilter(self, watched: QObject, event: QEvent) -> bool:
        if event.type() in _ENTER_EVENTS:
            for edit, *widgets in zip(self._edits, self._entries, self._buttons, strict=False):
                if watched in widgets:
                    self._highlight(edit)
        elif event.type() in _LEAVE_EVENTS:
            self._workspace.overlay.highlight(())
        return False

    def _highlight(self, edit: SuggestedEdit) -> None:
        self._workspace.overlay.highlight(tuple(cells_named_in(edit.title)))

    def _show_menu(self) -> None:
        menu = QMenu(self)
        for edit in self._edits:
            parts = map(translate, (edit.title, *edit.warnings))
            text = "   ! ".join(map(escape_menu_text, parts))
            action = menu.addAction(text, partial(self._apply, edit))
            action.hovered.connect(partial(self._highlight, edit))
        menu.aboutToHide.connect(partial(self._workspace.overlay.highlight, ()))
        menu.aboutToHide.connect(menu.deleteLater)
        menu.popup(self._menu_button.mapToGlobal(self._menu_button.rect().bottomLeft()))

    def _apply_at(self, index: int) -> None:
        self._apply(self._edits[index])

    def _apply(self, edit: SuggestedEdit) -> None:
        report = self._workspace.insights.report
        if report and edit in report.edits:  # so it was computed for the current board
            edits.change_level(self._workspace.document, translate(edit.title), board=edit.board)
