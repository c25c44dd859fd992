"""The Generate Levels dialog."""

from functools import partial

from PySide6.QtWidgets import QDialog, QProgressBar, QPushButton, QWidget

from editor.base.i18n import as_sentence, tr
from editor.base.jobs import JobSlot, Priority
from editor.base.wording import progress_text
from editor.dialogs.candidate_list import CandidateEntry, CandidateList
from editor.dialogs.candidate_preview import CandidatePreview
from editor.dialogs.generator_form import GeneratorForm
from editor.model.new_levels import unused_names
from editor.widgets.basics import (
    VerticalScrollArea,
    button,
    column,
    frame,
    label,
    row,
    show_text,
    size_to_screen,
)
from editor.widgets.prompts import error_sentence
from editor.workspace.workspace import Workspace
from levels import Level
from solvers.api import generate
from solvers.base.control import Progress
from solvers.base.messages import InputError
from solvers.generation.request import GeneratedLevels
from solvers.puzzle.generator import Candidate
from solvers.puzzle.insight import Tone


class GenerateDialog(QDialog):
    """The generator's form, the candidates as they are found, and a preview of the current one."""

    def __init__(self, workspace: Workspace, parent: QWidget | None) -> None:
        super().__init__(parent)
        self.setWindowTitle(tr("Generate Levels"))
        document, self._settings = workspace.document, workspace.settings
        self._levels = document.levels
        self._slot = JobSlot(workspace.jobs, Priority.BACKGROUND)
        self._kind, self._must_use = "", tuple[str, ...]()
        """Those of the latest search. The form may show others by now."""
        self.form = GeneratorForm(
            document.level, workspace.selection.region, self._settings.generator_form
        )
        self.start_button = QPushButton()
        self.start_button.clicked.connect(self._start_or_stop)
        self.result_view, self.preview = (
            CandidateList(workspace.jobs),
            CandidatePreview(self._settings),
        )
        self.result_view.itemChanged.connect(self._refresh_buttons)
        self.result_view.currentRowChanged.connect(self._preview_current)
        self.status, self._progress_bar = label(), QProgressBar()
        self._progress_bar.setAccessibleName(tr("Progress"))
        self.add_button = button("", self.accept)
        self.form_scroll_area = VerticalScrollArea(self.form)  # for a kind with very many options
        left = frame(column(self.form_scroll_area, self.start_button))
        left.setFixedWidth(max(self.form.minimumSizeHint().width() + 12, 310))
        results = row(self.result_view, self.preview, spacing=14)
        results.setStretch(0, 8)  # enough for three candidates abreast
        results.setStretch(1, 7)
        buttons = row(self.status, self.add_button, button(tr("Close"), self.reject))
        buttons.setStretch(0, 1)
        right = column(results, self._progress_bar, buttons, spacing=10)
        right.setStretch(0, 1)
        self.setLayout(row(left, right, margin=12, spacing=14))
        self.start_button.setDefault(True)  # this has no effect before setLayout
        size_to_screen(self, 1240, 640)
        self.finished.connect(self._on_finished)
        self._refresh_buttons()

    def levels_to_add(self) -> list[Level]:
        """The picked candidates as named levels, or all of them if none is picked."""
        entries = self.result_view.picked or self.result_view.entries
        names = unused_names(self._levels)
        return [entry.level(name) for entry, name in zip(entries, names, strict=False)]

    def _on_finished(self) -> None:
        self._slot.cancel()
        self.result_view.stop_measuring()
        self.preview.stop()
        self._settings.generator_form = self.form.save_state()

    def _start_or_stop(self) -> None:
        if self._slot.busy:
            self._slot.cancel()
            self._show_status(tr("The search was stopped."), Tone.QUIET)
            return
        kind, request = self.form.kind.puzzle.kind, self.form.request()
        self._show_candidates(())
        self._kind, self._must_use = kind, request.must_use
        self._progress_bar.setMaximum(0)
        self._slot.start(
            lambda job: generate(kind, request, job, partial(job.deliver, self._show_candidates)),
            self._finish,
            on_progress=self._show_progress,
            on_error=self._fail,
        )
        self._show_status(tr("Searching…"), Tone.QUIET)

    def _show_progress(self, progress: Progress) -> None:
        self._progress_bar.setMaximum(progress.total)
        self._progress_bar.setValue(progress.done)
        text = progress_text(progress) if progress.preparing else tr("Searching…")
        show_text(self.status, text, Tone.QUIET)

    def _show_candidates(self, candidates: tuple[Candidate, ...]) -> None:
        """Update the list, but keep the current candidate if it is being played or replayed."""
        workspace = self.preview.workspace
        in_use = bool(candidates and (workspace.attempt.moves or workspace.replay.position))
        entries = (CandidateEntry(self._kind, each, self._must_use) for each in candidates)
        self.result_view.show_entries(entries, keep_current=in_use)
        self._preview_current()
        self._refresh_buttons()

    def _preview_current(self) -> None:
        entry = self.result_view.current
        self.preview.show_level(entry.level("") if entry else None)

    def _finish(self, generated: GeneratedLevels) -> None:
        self._show_candidates(generated.candidates)
        if generated.shortfall:
            self._show_status(as_sentence(generated.shortfall), Tone.WARNING)
        else:
            done = tr(
                "Done. Tick the levels to keep: they stay if you generate again (seed {seed}).",
                seed=generated.seed,
            )
            self._show_status(done, Tone.GOOD)

    def _fail(self, error: InputError) -> None:
        self._show_status(error_sentence(error), Tone.BAD)

    def _show_status(self, text: str, tone: Tone) -> None:
        show_text(self.status, text, tone)
        self._refresh_buttons()

    def _refresh_buttons(self) -> None:
        count = len(self.result_view.picked or self.result_view.entries)
        self.start_button.setText(tr("Stop") if self._slot.busy else tr("Generate"))
        self.add_button.setText(
            tr("Add {n} {n:Level|Levels}", n=count) if count else tr("Add Levels")
        )
        self.add_button.setEnabled(count > 0)
        self._progress_bar.setVisible(self._slot.busy)
