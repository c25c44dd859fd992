"""The Compare My Run dialog, which checks a pasted run or answer against the right one."""

from functools import partial
from typing import NamedTuple

from PySide6.QtCore import QTimer
from PySide6.QtWidgets import QComboBox, QDialog, QWidget

from editor.base.i18n import as_sentence, tr, translate
from editor.base.jobs import Job, Jobs, JobSlot, Priority
from editor.base.settings import Settings
from editor.base.wording import progress_text
from editor.dialogs.side_by_side import ComparedRun, RunPairLayout, SideBySideView, lay_out_run_pair
from editor.drawing.scene import Scene
from editor.panels.report_text import ReportText
from editor.widgets.basics import column, frame, label, row, show_text, size_to_screen
from editor.widgets.marked_text import MarkedText
from editor.widgets.prompts import error_sentence
from levels import Level
from solvers import api
from solvers.base.control import Progress
from solvers.base.messages import InputError, Message
from solvers.puzzle.insight import Report, RunPair, Tone
from solvers.teaching.parser import MoveSyntaxError
from solvers.teaching.tutor import CELL_NUMBERINGS, CellNumbering, Comparison, ParsedRun, tutor_of

_DEBOUNCE_MS = 200


class _ComparisonResult(NamedTuple):
    """What the worker returns: the parsed text, how it compares, and both runs ready to draw."""

    run: ParsedRun
    comparison: Comparison
    pair: RunPairLayout


class CompareDialog(QDialog):
    """Replays the user's run beside the right one, stopped at their first difference.

    If it is accepted, the caller should show `moves` on the editor's board.
    """

    def __init__(
        self, level: Level, moves: str, settings: Settings, jobs: Jobs, parent: QWidget | None
    ) -> None:
        super().__init__(parent)
        self.setWindowTitle(tr("Compare My Run"))
        self._level, self._budget = level, settings.max_positions
        self._slot = JobSlot(jobs, Priority.INTERACTIVE)
        self._result: _ComparisonResult | None = None
        tutor = tutor_of(level.puzzle)
        self.text = MarkedText(moves)
        self.text.setAccessibleName(tr("Your run"))
        self.numbering = QComboBox()
        self.numbering.setAccessibleName(tr("Row and Column Numbers"))
        self.numbering.addItem(tr("Detect the counting"))
        self.numbering.addItems([as_sentence(each.title).rstrip(".") for each in CELL_NUMBERINGS])
        self.status, self.headline, self.report_text = label(), label(role="heading"), ReportText()
        self.boards = SideBySideView(tr("Show My Run in the Editor"), self)
        prompt = label(translate(tutor.prompt), "muted")
        sidebar = frame(
            column(prompt, self.text, self.numbering, self.status, self.headline, self.report_text)
        )
        sidebar.setFixedWidth(300)
        self.numbering.hide()
        self.setLayout(row(sidebar, self.boards, margin=12, spacing=12))
        size_to_screen(self, 1180, 600)

        self._debounce_timer = QTimer(self, singleShot=True, interval=_DEBOUNCE_MS)
        self._debounce_timer.timeout.connect(self._compare)
        self.text.textChanged.connect(self._debounce_timer.start)
        self.numbering.activated.connect(self._compare)
        self.finished.connect(self._stop)
        self._compare()

    @property
    def moves(self) -> str:
        """The user's run, or "" while there is no comparison."""
        return self._result.pair.run_pair.runs[0] if self._result else ""

    def _stop(self) -> None:
        self._debounce_timer.stop()
        self._slot.cancel()

    def _compare(self) -> None:
        self._slot.cancel()
        self._show_result(None)
        text, index = self.text.toPlainText(), self.numbering.currentIndex()
        if text.strip():
            numbering = CELL_NUMBERINGS[index - 1] if index else None  # the first item is "Detect"
            self._slot.start(
                partial(_compute_comparison, self._level, text, numbering),
                self._show_result,
                on_progress=self._show_progress,
                on_error=self._show_error,
                budget=self._budget,
            )

    def _show_progress(self, progress: Progress) -> None:
        show_text(self.status, progress_text(progress), Tone.QUIET)

    def _show_error(self, error: InputError) -> None:
        show_text(self.status, error_sentence(error), Tone.BAD)
        self.text.mark(error.span if isinstance(error, MoveSyntaxError) else None)

    def _show_result(self, result: _ComparisonResult | None) -> None:
        self._result = result
        self.text.mark(result.comparison.error_span if result else None)
        show_text(self.status, _numbering_note(result.run) if result else "", Tone.QUIET)
        headline, tone = self._headline_for(result.comparison) if result else ("", None)
        show_text(self.headline, headline, tone)
        if result:
            self.numbering.setVisible(result.run.numbering is not None)
        self.report_text.show_report(result.pair.report if result else Report())
        if result:
            self.boards.show_pair(result.pair)
        else:
            bare = Scene(self._level.puzzle, self._level.board)
            titles = tr("Your run"), tr("The right run")
            self.boards.show_runs([ComparedRun(title, bare) for title in titles])

    def _headline_for(self, comparison: Comparison) -> tuple[str, Tone | None]:
        if comparison.is_right is None:
            return "? " + tr("Cannot tell"), Tone.WARNING
        if comparison.is_right:
            return "✓ " + tr("Correct"), Tone.GOOD
        line = self.text.marked_line
        return "✕ " + (tr("Wrong at line {n}", n=line) if line else tr("Wrong")), Tone.BAD


def _numbering_note(run: ParsedRun) -> str:
    """Say how the cell numbers of a pasted log were read. Empty if the text names no cells."""
    if run.numbering is None:
        return ""
    note = tr(
        "The log is read as {counting}. The boards and the text below count from 1.",
        counting=run.numbering.title,
    )
    return f"{note} {translate(run.note)}" if run.note else note


def _compute_comparison(
    level: Level, text: str, numbering: CellNumbering | None, job: Job
) -> _ComparisonResult:
    """Parse the text, compare it and lay out both runs. It runs on the worker."""
    run, comparison = api.compare(level.kind, level.board, text, numbering, job, level.move_limit)
    titles = Message("Your run"), comparison.right_title
    run_pair = RunPair((comparison.submitted, comparison.right), titles, comparison.diverge_at)
    return _ComparisonResult(
        run, comparison, lay_out_run_pair(level, run_pair, comparison.report, job)
    )
