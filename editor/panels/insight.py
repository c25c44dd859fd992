"""The card of the insight on show: its findings, its legend and the edits that it suggests."""

from functools import partial

from PySide6.QtWidgets import QFrame, QMenu, QProgressBar

from editor.base.i18n import say, tr
from editor.base.wording import describe, progress_text
from editor.model import edits
from editor.panels.report import ReportText
from editor.widgets.basics import button, column, frame, label, row, show_text
from editor.workspace.insights import WHAT_IF, insight_titles
from editor.workspace.workspace import Workspace
from solvers.base.messages import Message
from solvers.puzzle.insight import Edit, Report
from solvers.runtime import loader

_MOST_EDITS = 30


class InsightCard(QFrame):
    def __init__(self, workspace: Workspace) -> None:
        super().__init__()
        self._workspace = workspace
        self._report = Report()
        self._run = 0
        self._title, self._status = label(role="heading"), label(role="muted")
        self.preview = label()
        self.findings = ReportText()
        self._bar = QProgressBar()
        self._bar.setAccessibleName(tr("Progress"))
        self._cancel = button(tr("Cancel"), workspace.insights.stop)
        self._apply = button("", self._apply_or_choose)
        self._run_number = label(wrap=False)
        previous, following = (
            button("←", partial(self._step, -1)),
            button("→", partial(self._step, 1)),
        )
        previous.setAccessibleName(tr("Previous solution"))
        following.setAccessibleName(tr("Next solution"))
        self._stepper = frame(row(previous, None, self._run_number, None, following))
        close = button(tr("Hide"), lambda: workspace.insights.toggle(None))
        heading = row(self._title, self._cancel, close)
        heading.setStretch(0, 1)
        self.setProperty("role", "card")
        parts = (self._status, self._bar, self.findings, self.preview, self._stepper, self._apply)
        self.setLayout(column(heading, *parts, margin=12))
        self.hide()
        workspace.stage.changed.connect(self._refresh)

    def _refresh(self) -> None:
        insights, level = self._workspace.insights, self._workspace.document.level
        self.setVisible(insights.key is not None)
        if not (level and insights.key):
            return
        title, question = insight_titles(level.puzzle)[insights.key]
        self._title.setText(say(title))
        progress = insights.progress if insights.busy else None
        waiting = insights.busy and not loader.ready()
        status = tr("Getting the compiled search ready…") if waiting else progress_text(progress)
        show_text(self._status, status or say(question))
        self._cancel.setVisible(insights.busy and (progress is not None or insights.report is None))
        self._bar.setVisible(progress is not None)
        if progress:
            self._bar.setMaximum(progress.total)
            self._bar.setValue(progress.done)
        self._report = report = insights.report or Report()
        self.findings.show_report(report)
        self._show_preview()
        if self._workspace.stage.chosen_title is None:
            self._run = 0
        self._stepper.setVisible(len(report.runs) > 1)
        self._run_number.setText(f"{self._run + 1:,} / {len(report.runs):,}")
        self._apply.setVisible(bool(report.edits) and not insights.busy)
        if report.edits:
            several = tr("Apply One of {n} Edits…", n=min(len(report.edits), _MOST_EDITS))
            self._apply.setText(several if report.edits[1:] else say(report.edits[0].title))

    def _show_preview(self) -> None:
        insights = self._workspace.insights
        if preview := insights.preview:
            words = describe(preview.level, preview.result)
            show_text(self.preview, tr("Painted here: {answer}", answer=words.brief), words.tone)
        else:
            show_text(
                self.preview, tr("Point at a cell to try it.") if insights.key == WHAT_IF else ""
            )

    def _step(self, by: int) -> None:
        runs = self._report.runs
        self._run = (self._run + by) % len(runs)
        self._workspace.stage.choose_run(runs[self._run], Message("solution {n}", n=self._run + 1))

    def _apply_or_choose(self) -> None:
        offered = self._report.edits[:_MOST_EDITS]
        if len(offered) == 1:
            self._apply_edit(offered[0])
            return
        menu = QMenu(self)
        for edit in offered:
            menu.addAction(say(edit.title), partial(self._apply_edit, edit))
        menu.aboutToHide.connect(menu.deleteLater)
        menu.popup(self._apply.mapToGlobal(self._apply.rect().bottomLeft()))

    def _apply_edit(self, edit: Edit) -> None:
        report = self._workspace.insights.report
        if report and edit in report.edits:  # it was worked out for the board as it now is
            edits.change_level(self._workspace.document, say(edit.title), board=edit.board)
