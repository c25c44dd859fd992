"""Updates a window when a designer's kind is reloaded, and shows the errors of kinds."""

from functools import partial
from pathlib import Path

from PySide6.QtCore import QObject

from editor.base.i18n import tr, translate
from editor.storage.kind_files import KindFileWatcher
from editor.widgets.notices import Notices
from editor.widgets.prompts import error_sentence
from editor.widgets.text_editor import open_in_editor
from editor.workspace.workspace import Workspace
from solvers.base.messages import InputError
from solvers.kit.errors import KindError
from solvers.puzzle.puzzle import AnyPuzzle

_JOB_TOPIC = "kind error"


class KindNotifier(QObject):
    """Shows notices for kinds that were loaded or have an error, and for jobs that failed."""

    def __init__(self, files: KindFileWatcher, workspace: Workspace, notices: Notices) -> None:
        super().__init__(workspace)
        self._files, self._workspace, self._notices = files, workspace, notices
        self._shown: dict[Path, KindError] = {}
        files.changed.connect(self._on_kinds_changed)
        workspace.jobs.failed.connect(self._on_job_failed)
        self._show_load_errors()

    def _show_load_errors(self) -> None:
        """Show each new error once, and withdraw fixed ones. A guest is shown none."""
        errors = {} if self._workspace.modes.guest else dict(self._files.errors)
        for path in self._shown.keys() - errors.keys():
            self._notices.withdraw(str(path))
        for path, error in errors.items():
            if error is not self._shown.get(path):
                has_old_version = self._files.file_of(path.stem) == path
                self._show_error(error, str(path), has_old_version)
        self._shown = errors

    def _on_kinds_changed(self, loaded: list[AnyPuzzle]) -> None:
        if loaded:
            self._notices.withdraw(_JOB_TOPIC)
        self._workspace.update()
        self._show_load_errors()
        if loaded and not (self._shown or self._workspace.modes.guest):
            titles = ", ".join(translate(puzzle.title) for puzzle in loaded)
            self._notices.show_toast(tr("Loaded: {kinds}", kinds=titles))

    def _on_job_failed(self, error: InputError) -> None:
        if isinstance(error, KindError):
            self._show_error(error, _JOB_TOPIC, has_old_version=False)
        else:
            self._notices.post(error_sentence(error))

    def _show_error(self, error: KindError, topic: str, has_old_version: bool) -> None:
        text = translate(error.message)
        if has_old_version:
            text += "\n" + tr("The last version that worked stays in use.")
        edit = partial(open_in_editor, error.path, self._notices)
        self._notices.post(
            text,
            {tr("Edit Puzzle Type"): edit, tr("OK"): None},
            topic,
            persistent=topic != _JOB_TOPIC,
        )
