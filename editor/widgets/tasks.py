"""One-off background work, with a progress dialog and Cancel if it takes a while."""

from collections.abc import Callable
from typing import TypeVar

from PySide6.QtWidgets import QProgressDialog

from editor.base.i18n import tr
from editor.base.jobs import Job, Jobs, Lane, Priority
from editor.base.settings import Settings
from editor.widgets.basics import label
from editor.widgets.prompts import Prompts, cause
from solvers.base.control import Progress
from solvers.base.messages import InputError

T = TypeVar("T")
_PATIENCE_MS = 400


class Tasks:
    def __init__(self, jobs: Jobs, settings: Settings, prompts: Prompts) -> None:
        self._jobs, self._settings, self._prompts = jobs, settings, prompts
        self._latest: dict[str, Lane] = {}

    def is_running(self, title: str) -> bool:
        return title in self._latest and self._latest[title].busy

    def run(self, title: str, work: Callable[[Job], T], on_done: Callable[[T], object]) -> None:
        """Editing goes on meanwhile, so `work` must hold only immutable values."""
        lane = Lane(self._jobs, Priority.BACKGROUND)
        dialog = QProgressDialog("", tr("Cancel"), 0, 0, self._prompts.parent)
        dialog.setWindowTitle("Tiltfin")
        dialog.setLabel(label(title))
        dialog.setMinimumWidth(360)
        dialog.setAutoReset(False)
        dialog.setMinimumDuration(_PATIENCE_MS)
        dialog.setValue(0)

        def dismiss() -> None:
            lane.cancel()
            dialog.reset()
            dialog.deleteLater()

        def show(progress: Progress) -> None:
            dialog.setMaximum(progress.total)
            dialog.setValue(progress.done)

        def warn(error: InputError) -> None:
            self._prompts.warn(cause(error))

        dialog.canceled.connect(dismiss)
        budget = self._settings.max_positions
        lane.start(work, on_done, on_progress=show, on_error=warn, on_end=dismiss, budget=budget)
        self._latest[title] = lane
