"""Responds when the open file changes on disk."""

from PySide6.QtCore import QObject

from editor.base.i18n import tr
from editor.model.document import Document
from editor.model.modes import Modes
from editor.storage.files import FileController
from editor.storage.watcher import DocumentWatcher
from editor.widgets.notices import NoticeButtons, Notices
from editor.widgets.prompts import error_sentence
from levels import LevelError
from solvers.base.control import Cancelled

_TOPIC = "disk"


class DocumentReloader(QObject):
    """Reloads the pack, or asks first if it has unsaved edits.

    A pack that no longer matches its file counts as unsaved, so that closing asks about it.
    """

    def __init__(
        self,
        document: Document,
        modes: Modes,
        watcher: DocumentWatcher,
        files: FileController,
        notices: Notices,
        parent: QObject,
    ) -> None:
        super().__init__(parent)
        self._document, self._modes, self._watcher = document, modes, watcher
        self._files, self._notices = files, notices
        self._modified_only_by_disk = False
        """Whether the pack counts as unsaved only because its file changed, with no edits made."""
        watcher.changed.connect(self._on_file_changed)
        watcher.restarted.connect(self._reset)
        document.history.indexChanged.connect(self._on_edit)

    def _reset(self) -> None:
        self._modified_only_by_disk = False
        self._notices.withdraw(_TOPIC)

    def _on_edit(self) -> None:
        self._modified_only_by_disk = False

    def _on_file_changed(self) -> None:
        document = self._document
        if document.path is None:
            return
        if self._modified_only_by_disk:
            document.history.setClean()
        self._reset()
        name, disk_digest = document.path.name, self._watcher.disk_digest
        if disk_digest is None:
            self._keep_as_unsaved(tr("“{name}” is gone from the disk. Save to keep it.", name=name))
        elif disk_digest == self._watcher.known_digest:
            return
        elif document.modified or document.displayed_level not in (
            document.level,
            document.shown_version,
        ):
            document.history.resetClean()
            self._notices.post(
                tr("“{name}” has changed on disk, and you have unsaved edits.", name=name),
                {tr("Keep Mine"): None, tr("Discard Mine and Reload"): self._reload},
                _TOPIC,
            )
        else:
            self._reload()

    def _reload(self) -> None:
        if path := self._document.path:
            try:
                self._files.load(path, self._document.row, self._files.encoding.named_codec)
            except Cancelled:
                stale = tr("“{name}” has changed on disk, and was not reloaded.", name=path.name)
                self._keep_as_unsaved(
                    stale, {tr("Keep Mine"): None, tr("Reload"): self._on_file_changed}
                )
            except LevelError as error:
                broken = tr("“{name}” has changed on disk, and cannot be read.", name=path.name)
                self._keep_as_unsaved(f"{broken}\n{error_sentence(error)}")
            else:
                if not self._notices.isVisible():
                    self._notices.show_toast(
                        tr("“{name}” changed on disk and was reloaded.", name=path.name)
                    )

    def _keep_as_unsaved(self, notice: str, choices: NoticeButtons | None = None) -> None:
        """Keep the open pack, mark it as unsaved and show a notice. For a guest it does nothing."""
        if not self._modes.guest:
            unedited = not self._document.modified
            self._document.history.resetClean()
            self._modified_only_by_disk = unedited
            self._notices.post(notice, choices, _TOPIC)
