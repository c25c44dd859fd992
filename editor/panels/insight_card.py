"""The Insight tab."""

from functools import partial
from typing import cast

from PySide6.QtCore import Qt
from PySide6.QtWidgets import QComboBox, QFrame, QLayout, QProgressBar, QSizePolicy, QWidget

from editor.base.i18n import tr, translate
from editor.base.wording import describe, progress_text
from editor.panels.edit_list import EditList
from editor.panels.position_map.panel import MapPanel
from editor.panels.report_text import ReportText
from editor.widgets.actions import Actions
from editor.widgets.basics import action_button, button, column, frame, label, row, show_text
from editor.workspace.insights import WHAT_IF, insight_titles
from editor.workspace.workspace import Workspace
from solvers.base.messages import Message
from solvers.puzzle.insight import TRAP_LEGEND, Report, Tone
from solvers.puzzle.what_if_subject import subject_name


class InsightCard(QFrame):
    """Lets the user choose an insight, and shows its progress, report and suggested edits."""

    def __init__(self, workspace: Workspace, actions: Actions) -> None:
        super().__init__()
        self._workspace = workspace
        self._report = Report()
        self._run_index = 0
        self._titles: dict[str, tuple[Message, Message]] = {}
        self.choice = QComboBox()
        self.choice.setAccessibleName(tr("Insight"))
        self.choice.setFocusPolicy(Qt.FocusPolicy.TabFocus)
        self.choice.setSizePolicy(QSizePolicy.Policy.Ignored, QSizePolicy.Policy.Fixed)
        self.choice.activated.connect(lambda: workspace.insights.show(self.choice.currentData()))
        self._status, self.traps = label(role="muted"), ReportText()
        self.map = MapPanel(workspace, with_legend=True)
        self._map_frame = frame(column(self.map))
        self._details = button(tr("Details"), self._refresh)
        self._details.setCheckable(True)
        self._details.setToolTip(tr("The solutions, dead ends and traps in words"))
        self._insight_buttons = frame(column(spacing=2))
        self.preview = label()
        self.report_text = ReportText()
        self._progress_bar = QProgressBar()
        self._progress_bar.setAccessibleName(tr("Progress"))
        self._cancel = button(tr("Cancel"), workspace.insights.stop)
        self._edits = EditList(workspace)
        self._run_label = label(wrap=False)
        previous_button = button("←", partial(self._step_run, -1))
        next_button = button("→", partial(self._step_run, 1))
        previous_button.setAccessibleName(tr("Previous solution"))
        next_button.setAccessibleName(tr("Next solution"))
        self._stepper = frame(row(previous_button, None, self._run_label, None, next_button))
        heading = row(self.choice, self._cancel, self._details)
        heading.setStretch(0, 1)
        self.setProperty("role", "card")
        side_by_side = action_button(actions["side_by_side"], "button", text=True)
        side_by_side.setSizePolicy(QSizePolicy.Policy.Expanding, QSizePolicy.Policy.Fixed)
        self._side_by_side = frame(row(side_by_side))
        above = (heading, self._status, self._progress_bar, self._insight_buttons)
        below = (self._stepper, self.report_text, self.traps, self._edits, self.preview)
        layout = column(*above, self._map_frame, self._side_by_side, *below, margin=12)
        layout.setStretchFactor(self._map_frame, 1)
        layout.addStretch(0)
        self.setLayout(layout)
        workspace.replay.changed.connect(self._show_traps)
        workspace.display.settled.connect(self._refresh)
        workspace.replay.changed.connect(self._show_preview)

    def _refresh(self) -> None:
        insights, level = self._workspace.insights, self._workspace.document.level
        self._set_choices(insight_titles(level.puzzle) if level else {})
        self.choice.setCurrentIndex(max(self.choice.findData(insights.key), 0))
        self.choice.setVisible(insights.key is not None)
        progress = insights.progress if insights.busy else None
        status = self._question() if self.map.isHidden() else "", progress_text(progress)
        show_text(self._status, "\n".join(filter(None, status)))
        self._cancel.setVisible(insights.busy)
        self._progress_bar.setVisible(progress is not None)
        if progress:
            self._progress_bar.setMaximum(progress.total)
            self._progress_bar.setValue(progress.done)
        has_map = not self.map.isHidden()
        self._details.setVisible(has_map)
        self._map_frame.setVisible(has_map and not self._details.isChecked())
        # While the old map stays for a new one, so does the rest, or the map would change size.
        is_outdated = has_map and insights.report is None
        for part in (self._stepper, self.report_text, self.traps):
            part.setEnabled(not is_outdated)
        if is_outdated:
            return
        self._report = report = insights.report or Report()
        self.report_text.show_report(report if self._map_frame.isHidden() else Report())
        self._side_by_side.setVisible(report.run_pair is not None)
        self._show_preview()
        if self._workspace.overlay.run_title is None:
            self._run_index = 0
        self._stepper.setVisible(len(report.runs) > 1)
        self._run_label.setText(
            tr("Solution {n:,} / {total:,}", n=self._run_index + 1, total=len(report.runs))
        )
        self._edits.show_edits(() if insights.busy else report.edits)
        self._insight_buttons.setVisible(insights.key is None)
        self._show_traps()

    def _set_choices(self, titles: dict[str, tuple[Message, Message]]) -> None:
        """Rebuild the drop-down and the buttons, if the kind's insights have changed."""
        if titles != self._titles:
            self._titles = titles
            self.choice.clear()
            self.choice.addItem(tr("No insight"), None)
            for old in self._insight_buttons.findChildren(QWidget):
                old.hide()
                old.deleteLater()
            for key, (title, question) in titles.items():
                self.choice.addItem(translate(title), key)
                entry = button(translate(title), partial(self._workspace.insights.show, key))
                entry.setAccessibleDescription(translate(question))
                explanation = label(translate(question), "muted")
                explanation.setContentsMargins(2, 0, 2, 6)
                for widget in (entry, explanation):
                    cast(QLayout, self._insight_buttons.layout()).addWidget(widget)

    def _show_traps(self) -> None:
        """List in words the traps that the board shows, unless the map is in their place."""
        scene, done = self._workspace.display.scene, self._workspace.replay.moves_done
        if not (scene and self._report.position_map and self._map_frame.isHidden()):
            self.traps.hide()
            return
        traps, legend = scene.traps[done] if done < len(scene.traps) else {}, []
        for trap, entry in TRAP_LEGEND.items():
            arrows = [scene.puzzle.alphabet[move].arrow for move in traps if traps[move] is trap]
            moves = " ".join(arrows) or "–"
            meaning = Message("{trap}: {moves}", trap=entry.meaning, moves=moves)
            legend.append(entry._replace(meaning=meaning))
        heading = Message("From the position on the board:")
        self.traps.show_report(Report((heading,), legend=tuple(legend)))

    def _question(self) -> str:
        """The question that the chosen insight answers."""
        insights, level = self._workspace.insights, self._workspace.document.level
        if insights.key is None:
            return ""
        if insights.key != WHAT_IF or level is None:
            return translate(self._titles[insights.key][1])
        tile = subject_name(level.puzzle, level.board, subject := insights.what_if_subject)
        if isinstance(subject, str):
            return tr("What would painting “{tile}” on each cell do to the answer?", tile=tile)
        return tr(
            "What would moving this piece, “{tile}”, to each cell do to the answer?", tile=tile
        )

    def _show_preview(self) -> None:
        """Show the answer after the edit under the pointer, or else how to use What If."""
        insights = self._workspace.insights
        if preview := insights.preview:
            description = describe(preview.level, preview.result)
            text, tone = translate(insights.preview_caption(description.brief)), description.tone
        else:
            text, tone = self._what_if_help() if insights.key == WHAT_IF else "", Tone.QUIET
        show_text(self.preview, text, tone)

    def _what_if_help(self) -> str:
        if self._workspace.replay.position:
            return tr("The map is about the start of the level. Home brings it back.")
        blank = tr("A blank cell changes nothing.") if self._workspace.insights.report else ""
        how = tr("Point at a cell to try it, or drag a piece to see where it could go.")
        return f"{blank} {how}".strip()

    def _step_run(self, by: int) -> None:
        """Put the report's previous (-1) or next (1) solution on the board."""
        runs = self._report.runs
        self._run_index = (self._run_index + by) % len(runs)
        self._workspace.overlay.choose_run(
            runs[self._run_index], Message("solution {n}", n=self._run_index + 1)
        )
