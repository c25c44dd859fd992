"""The card at the top of the right column, with what a designer checks after each stroke."""

from collections.abc import Callable
from functools import partial

from PySide6.QtCore import QTimer
from PySide6.QtWidgets import QFrame, QSizePolicy

from editor.base.i18n import tr, translate
from editor.base.wording import describe, progress_text
from editor.panels.promises import answer_promise_lines, must_use_lines
from editor.panels.verdict_lines import Headline, VerdictLine, VerdictLines
from editor.widgets.basics import column
from editor.workspace.live_solver import LevelAnswer
from editor.workspace.workspace import Workspace
from levels.model.flags import difficulty_text, solutions_message
from solvers import api
from solvers.base.results import Status
from solvers.puzzle.insight import Tone
from solvers.teaching.tutor import tutor_of

_LINES = 6
_HOLD_MS = 250


class VerdictCard(QFrame):
    """States the answer, its metrics and any broken promises. Its height never changes.

    After an edit, each part keeps its old text for a moment, so that a quick answer does not blink.
    """

    def __init__(self, workspace: Workspace, edit_kind: Callable[[], object]) -> None:
        super().__init__()
        self._workspace, self._edit_kind = workspace, edit_kind
        self._level_id: int | None = None
        self._was_busy = False
        self._metrics_lines: list[VerdictLine] = []
        self._must_use_lines: list[VerdictLine] = []
        self._hold_timer = QTimer(self, singleShot=True, interval=_HOLD_MS)
        self._hold_timer.timeout.connect(self._refresh)
        self.headline, self.lines = Headline(), VerdictLines(_LINES)
        self.setProperty("role", "card")
        layout = column(self.headline, self.lines, spacing=3)
        layout.setContentsMargins(12, 8, 8, 6)
        self.setLayout(layout)
        self.setSizePolicy(QSizePolicy.Policy.Preferred, QSizePolicy.Policy.Fixed)
        workspace.display.settled.connect(self._refresh)
        workspace.live_metrics.changed.connect(self._refresh)

    def _refresh(self) -> None:
        workspace = self._workspace
        live, answer = workspace.live, workspace.live.answer
        is_holding = self._update_hold()
        if is_holding and live.busy and not answer:
            return
        if not (is_holding and workspace.live_metrics.busy):
            self._metrics_lines = self._describe_metrics(answer)
        if not (is_holding and workspace.must_use.busy):
            self._must_use_lines = must_use_lines(workspace)
        tone, headline, details = self._describe(answer)
        self.headline.show_headline(headline, tone)
        promises = [*answer_promise_lines(workspace), *self._must_use_lines]
        self.lines.show_lines([*self._metrics_lines, *promises, *details, *self._run_lines()])

    def _update_hold(self) -> bool:
        """Whether the old texts may stay: work on the same level began only a moment ago."""
        workspace, level = self._workspace, self._workspace.document.level
        is_busy = workspace.live.busy or workspace.live_metrics.busy or workspace.must_use.busy
        level_id = level.id if level else None
        if level_id != self._level_id or not is_busy:
            self._hold_timer.stop()
        elif not self._was_busy:
            self._hold_timer.start()
        self._level_id, self._was_busy = level_id, is_busy
        return self._hold_timer.isActive()

    def _describe_metrics(self, answer: LevelAnswer | None) -> list[VerdictLine]:
        """The line that says whether the solution is unique, and how difficult the level is."""
        metrics = self._workspace.live_metrics.metrics
        if not (answer and metrics):
            is_counting = self._workspace.live_metrics.busy
            return [VerdictLine(tr("Counting solutions…"))] if is_counting else []
        if metrics.incomplete:  # the pack's metrics have the whole budget
            metrics = self._workspace.metrics.of(answer.level) or metrics
        solutions = translate(solutions_message(metrics.solutions))
        difficulty = tr("Difficulty {n}", n=difficulty_text(metrics.difficulty))
        why = translate(metrics.why_missing) if metrics.why_missing else ""
        return [VerdictLine(f"{solutions} · {difficulty}", None, tip=why)]

    def _describe(self, answer: LevelAnswer | None) -> tuple[Tone, str, list[VerdictLine]]:
        """The card's tone and headline, and the lines that explain that."""
        live = self._workspace.live
        if answer:
            description = describe(answer.level, answer.result)
            tutor = tutor_of(answer.level.puzzle)
            summary = tutor.summary(answer.layout.trace) if answer.layout else None
            lines = [VerdictLine(translate(summary), brief="")] if summary else []
            lines += [VerdictLine(description.detail, brief=_brief_detail(answer))]
            lines += self._next_step(answer)
            return description.tone, description.headline, lines
        if self._workspace.document.level is None:
            return Tone.QUIET, tr("No level"), []
        if live.kind_error:
            edit = VerdictLine("", button=(tr("Edit Puzzle Type"), self._edit_kind))
            cause = VerdictLine(translate(live.kind_error.message))
            return Tone.BAD, "! " + tr("A mistake in the rules"), [edit, cause]
        return Tone.QUIET, tr("Solving…") if live.busy else tr("Not solved"), [self._search_line()]

    def _next_step(self, answer: LevelAnswer) -> list[VerdictLine]:
        """What can be done about an answer that is not a proved solution."""
        result, live = answer.result, self._workspace.live
        if not answer.is_final:
            return [self._search_line()]
        if result.status is Status.GAVE_UP and not result.out_of_memory:
            tip = tr("Multiplies the search budget, and its memory, by four")
            return [VerdictLine("", button=(tr("Search Further"), live.search_further), tip=tip)]
        insights = api.insights_of(answer.level.kind) if answer.level.has_kind else {}
        return [
            VerdictLine("", button=(tr("Show Why"), partial(self._workspace.insights.show, key)))
            for key, insight in insights.items()
            if result.status is Status.UNSOLVABLE
            and insight.explains_unsolvable
            and not result.reason
        ]

    def _search_line(self) -> VerdictLine:
        """The progress of a search with Stop, or why there is none with Solve Now."""
        live = self._workspace.live
        if not live.busy:
            was_stopped = live.automatic or live.answer
            why = tr("The search was stopped.") if was_stopped else tr("Live solving is off.")
            return VerdictLine(why, button=(tr("Solve Now"), live.solve_now))
        shows_progress = not live.answer or (live.progress and live.progress.preparing)
        text = progress_text(live.progress) if shows_progress else tr("Still searching…")
        return VerdictLine(text, button=(tr("Stop"), live.stop) if text else None)

    def _run_lines(self) -> list[VerdictLine]:
        overlay = self._workspace.overlay
        if overlay.run_title is None:
            return []
        return [
            VerdictLine(tr("On the board: {run}", run=overlay.run_title), None, brief=""),
            VerdictLine("", button=(tr("Back to the Solution"), overlay.show_answer)),
        ]


def _brief_detail(answer: LevelAnswer) -> str | None:
    """One line for a search that gave up, whose full explanation takes three."""
    result, limit = answer.result, answer.level.move_limit
    if result.status is not Status.GAVE_UP:
        return None
    if result.length and limit is not None and result.length > limit:
        return tr("None has been found within the limit of {n}.", n=limit)
    least = answer.level.puzzle.wording.length((result.ruled_out or 0) + 1)
    return tr("It takes at least {length}.", length=least)
