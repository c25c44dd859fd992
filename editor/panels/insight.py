"""The Insight tab: which one is on show, with its findings, its legend and its edits."""

from functools import partial

from PySide6.QtCore import Qt
from PySide6.QtWidgets import QComboBox, QFrame, QMenu, QProgressBar, QSizePolicy

from editor.base.i18n import say, tr
from editor.base.wording import describe, progress_text
from editor.model import edits
from editor.panels.report import ReportText
from editor.widgets.actions import Actions
from editor.widgets.basics import action_button, button, column, frame, label, row, show_text
from editor.workspace.insights import WHAT_IF, insight_titles
from editor.workspace.workspace import Workspace
from solvers.base.messages import Message, places_in
from solvers.puzzle.insight import Edit, Report, Tone
from solvers.runtime import loader

_MOST_EDITS = 30


class InsightCard(QFrame):
    def __init__(self, workspace: Workspace, actions: Actions) -> None:
        super().__init__()
        self._workspace = workspace
        self._report = Report()
        self._run = 0
        self._titles: dict[str, tuple[Message, Message]] = {}
        self.choice = QComboBox()
        self.choice.setAccessibleName(tr("Insight"))
        self.choice.setFocusPolicy(Qt.FocusPolicy.TabFocus)
        self.choice.setSizePolicy(QSizePolicy.Policy.Ignored, QSizePolicy.Policy.Fixed)
        self.choice.activated.connect(lambda: workspace.insights.show(self.choice.currentData()))
        self._status, self._warnings = label(role="muted"), label()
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
        heading = row(self.choice, self._cancel)
        heading.setStretch(0, 1)
        self.setProperty("role", "card")
        watch = action_button(actions["side_by_side"], "button", text=True)
        watch.setSizePolicy(QSizePolicy.Policy.Expanding, QSizePolicy.Policy.Fixed)
        parts = (watch, self.findings, self._warnings, self._apply, self._stepper, self.preview)
        self.setLayout(column(heading, self._status, self._bar, *parts, None, margin=12))
        workspace.stage.changed.connect(self._refresh)

    def _refresh(self) -> None:
        insights, level = self._workspace.insights, self._workspace.document.level
        self._offer(insight_titles(level.puzzle) if level else {})
        self.choice.setCurrentIndex(max(self.choice.findData(insights.key), 0))
        progress = insights.progress if insights.busy else None
        waiting = insights.busy and not loader.ready()
        status = tr("Getting the compiled search ready…") if waiting else progress_text(progress)
        show_text(self._status, status or self._question())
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
        warnings = report.edits[0].warnings if len(report.edits) == 1 else ()
        show_text(self._warnings, "\n".join(f"! {say(each)}" for each in warnings), Tone.WARNING)
        if report.edits:
            several = tr("Apply One of {n} Edits…", n=min(len(report.edits), _MOST_EDITS))
            self._apply.setText(several if report.edits[1:] else say(report.edits[0].title))

    def _offer(self, titles: dict[str, tuple[Message, Message]]) -> None:
        if titles != self._titles:
            self._titles = titles
            self.choice.clear()
            self.choice.addItem(tr("No insight"), None)
            for key, (title, _) in titles.items():
                self.choice.addItem(say(title), key)

    def _question(self) -> str:
        insights = self._workspace.insights
        if insights.key is None:
            return "\n\n".join(
                f"{say(title)}: {say(asks)}" for title, asks in self._titles.values()
            )
        if insights.key == WHAT_IF and not isinstance(insights.source, str):
            return tr("What would moving this piece to each cell do to the answer?")
        return say(self._titles[insights.key][1])

    def _show_preview(self) -> None:
        insights = self._workspace.insights
        if preview := insights.preview:
            words = describe(preview.level, preview.result)
            show_text(self.preview, tr("Painted here: {answer}", answer=words.brief), words.tone)
        else:
            advice = tr(
                "A blank cell changes nothing. Point at a cell to try it, or drag a piece to see "
                "where it could go."
            )
            show_text(self.preview, advice if insights.key == WHAT_IF else "", Tone.QUIET)

    def _step(self, by: int) -> None:
        runs = self._report.runs
        self._run = (self._run + by) % len(runs)
        self._workspace.stage.choose_run(runs[self._run], Message("solution {n}", n=self._run + 1))

    def _apply_or_choose(self) -> None:
        offered = self._report.edits[:_MOST_EDITS]
        if len(offered) == 1:
            self._apply_edit(offered[0])
            return
        menu, point_out = QMenu(self), self._workspace.stage.point_out
        for edit in offered:
            action = menu.addAction(say(edit.title), partial(self._apply_edit, edit))
            action.hovered.connect(partial(point_out, tuple(places_in(edit.title))))
        menu.aboutToHide.connect(partial(point_out, ()))
        menu.aboutToHide.connect(menu.deleteLater)
        menu.popup(self._apply.mapToGlobal(self._apply.rect().bottomLeft()))

    def _apply_edit(self, edit: Edit) -> None:
        report = self._workspace.insights.report
        if report and edit in report.edits:  # it was worked out for the board as it now is
            edits.change_level(self._workspace.document, say(edit.title), board=edit.board)
