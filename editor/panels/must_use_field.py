"""The Must use field of the Level tab."""

from editor.base.i18n import tr
from editor.model import edits
from editor.model.document import Document
from editor.widgets.must_use_button import MustUseButton


class MustUseField(MustUseButton):
    """Shows and edits the current level's `must_use`."""

    def __init__(self, document: Document) -> None:
        super().__init__()
        self._document = document
        self.edited.connect(self._apply)
        for change in (document.selection_changed, document.levels_changed, document.kinds_changed):
            change.connect(self._show_level)

    def _show_level(self) -> None:
        if level := self._document.level:
            self.show_names(level.puzzle, level.must_use)
            if not level.has_kind:
                self.setEnabled(False)
        else:
            self.setText("")

    def _apply(self) -> None:
        edits.change_level(self._document, tr("Change Must Use"), must_use=self.names)
