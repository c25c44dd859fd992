"""Shows a notice when the open pack uses kinds that are not installed."""

from PySide6.QtCore import QObject

from editor.base.i18n import tr
from editor.model.document import Document
from editor.storage.kind_files import KindFileWatcher
from editor.widgets.notices import Notices
from solvers.kinds import KINDS

_TOPIC = "needs"
_MAX_KINDS_NAMED = 5


class MissingKindsNotifier(QObject):
    """Keeps the notice up to date as levels and kinds come and go."""

    def __init__(
        self, document: Document, files: KindFileWatcher, notices: Notices, parent: QObject
    ) -> None:
        super().__init__(parent)
        self._document, self._files, self._notices = document, files, notices
        self._last_state: object = None
        document.rearranged.connect(self._refresh)
        document.kinds_changed.connect(self._refresh)
        files.changed.connect(self._refresh)

    def _refresh(self) -> None:
        # A kind whose file has an error gets a notice of its own.
        broken = (path.stem for path in self._files.errors)
        missing = sorted({level.kind for level in self._document.levels}.difference(KINDS, broken))
        if (state := (missing, self._document.origin)) == self._last_state:
            return
        self._last_state, named = state, missing[:_MAX_KINDS_NAMED]
        if not missing:
            self._notices.withdraw(_TOPIC)
            return
        text = tr(
            "This pack needs the {n:puzzle type|puzzle types} {kinds}. Put {files} in {folder}.",
            n=len(missing),
            kinds=", ".join(f"“{kind}”" for kind in named) + "…" * (named != missing),
            files=", ".join(f"{kind}.py" for kind in named),
            folder=self._files.folder,
        )
        self._notices.post(text, topic=_TOPIC)
