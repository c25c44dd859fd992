"""The card of the view on show: its findings, its legend and the edits that it suggests."""

from functools import partial

from PySide6.QtWidgets import QFrame, QMenu, QProgressBar

from editor.base.i18n import say, tr
from editor.base.wording import describe, progress_text
from editor.menus.shell import Workbench
from editor.model import edits
from editor.panels.report import ReportText
from editor.widgets.basics import button, column, frame, label, row, show_text
from editor.workspace.insights import WHAT_IF, views_of
from solvers.base.messages import Message
from solvers.puzzle.insight import Edit, Report
from solvers.runtime import loader

_MOST_EDITS = 30


class InsightCard(QFrame):
    def __init__(self, bench: Workbench) -> None:
        super().__init__()
        self._bench = bench
        self._report = Report()
        self._run = 0
        self._title, self._status = label(role="heading"), label(role="muted")
        self.preview = label()
        self.findings = ReportText()
        self._bar = QProgressBar()
        self._bar.setAccessibleName(tr("Progress"))
        self._cancel = button(tr("Cancel"), bench.views.stop)
        self._apply = button("", self._apply_or_choose)
        self._run_number = label(wrap=False)
        previous, following = (
            button("←", partial(self._step, -1)),
            button("→", partial(self._step, 1)),
        )
        previous.setAccessibleName(tr("Previous solution"))
        following.setAccessibleName(tr("Next solution"))
        self._stepper = frame(row(previous, None, self._run_number, None, following))
        close = button(tr("Hide"), lambda: bench.views.toggle(None))
        heading = row(self._title, self._cancel, close)
        heading.setStretch(0, 1)
        self.setProperty("role", "card")
        parts = (self._status, self._bar, self.findings, self.preview, self._stepper, self._apply)
        self.setLayout(column(heading, *parts, margin=12))
        self.hide()
        bench.stage.changed.connect(self._refresh)

    def _refresh(self) -> None:
        views, level = self._bench.views, self._bench.document.level
        self.setVisible(views.key is not None)
        if not (level and views.key):
            return
        title, question = views_of(level.puzzle)[views.key]
        self._title.setText(say(title))
        progress = views.progress if views.busy else None
        waiting = views.busy and not loader.ready()
        status = tr("Getting the compiled search ready…") if waiting else progress_text(progress)
        show_text(self._status, status or say(question))
        self._cancel.setVisible(views.busy and (progress is not None or views.report is None))
        self._bar.setVisible(progress is not None)
        if progress:
            self._bar.setMaximum(progress.total)
            self._bar.setValue(progress.done)
        self._report = report = views.report or Report()
        self.findings.show_report(report)
        self._show_preview()
        if self._bench.stage.chosen_title is None:
            self._run = 0
        self._stepper.setVisible(len(report.runs) > 1)
        self._run_number.setText(f"{self._run + 1:,} / {len(report.runs):,}")
        self._apply.setVisible(bool(report.edits) and not views.busy)
        if report.edits:
            several = tr("Apply One of {n} Edits…", n=min(len(report.edits), _MOST_EDITS))
            self._apply.setText(several if report.edits[1:] else say(report.edits[0].title))

    def _show_preview(self) -> None:
        views = self._bench.views
        if preview := views.preview:
            words = describe(preview.level, preview.result)
            show_text(self.preview, tr("Painted here: {answer}", answer=words.brief), words.tone)
        else:
            show_text(
                self.preview, tr("Point at a cell to try it.") if views.key == WHAT_IF else ""
            )

    def _step(self, by: int) -> None:
        runs = self._report.runs
        self._run = (self._run + by) % len(runs)
        self._bench.stage.choose_run(runs[self._run], Message("solution {n}", n=self._run + 1))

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
        report = self._bench.views.report
        if report and edit in report.edits:  # it was worked out for the board as it now is
            edits.change_level(self._bench.document, say(edit.title), board=edit.board)
