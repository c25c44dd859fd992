"""Somebody's run beside the right one, stopped where they part."""

from dataclasses import replace
from functools import partial
from typing import NamedTuple

from PySide6.QtCore import QTimer
from PySide6.QtWidgets import QComboBox, QDialog, QPlainTextEdit, QWidget

from editor.base.i18n import say, sentence, tr
from editor.base.jobs import Job, Jobs, Lane, Priority
from editor.base.settings import Settings
from editor.base.wording import counter_text, progress_text
from editor.canvas.view import BoardView
from editor.drawing.course import Course, plot
from editor.drawing.scene import PathMode, Scene
from editor.panels.replay_menu import replay_menu
from editor.panels.report import ReportText
from editor.panels.transport import ReplayControls
from editor.widgets.actions import Actions
from editor.widgets.basics import button, column, frame, label, row, show_text, size_to_screen
from editor.widgets.prompts import cause
from editor.workspace.replay import Replay
from levels import Level
from solvers import api
from solvers.base.control import Progress
from solvers.base.messages import InputError
from solvers.puzzle.insight import Report, Tone
from solvers.teaching.tutor import COUNTINGS, Comparison, Counting, Run, tutor_of

_TYPING_MS = 200


class _Compared(NamedTuple):
    run: Run
    comparison: Comparison
    courses: tuple[Course, Course]


class CompareDialog(QDialog):
    """Accepting it asks for `moves` to be put on the editor's board."""

    def __init__(
        self, level: Level, moves: str, settings: Settings, jobs: Jobs, parent: QWidget | None
    ) -> None:
        super().__init__(parent)
        self.setWindowTitle(tr("Compare My Run"))
        self._level, self._budget = level, settings.max_positions
        self._lane = Lane(jobs, Priority.PROMPT)
        self._compared: _Compared | None = None
        self.replay = Replay(self)
        actions = Actions(self)
        actions.add_menu(replay_menu(self.replay, lambda: True))
        tutor = tutor_of(level.puzzle)
        self.text = QPlainTextEdit(moves, tabChangesFocus=True)
        self.text.setAccessibleName(tr("Your run"))
        self.counting = QComboBox()
        self.counting.setAccessibleName(tr("Row and Column Numbers"))
        self.counting.addItem(tr("Detect the counting"))
        self.counting.addItems([sentence(each.title).rstrip(".") for each in COUNTINGS])
        self.status, self.verdict = label(), ReportText()
        self._jump = button(tr("To the First Difference"), self._to_difference)
        self._keep = button(tr("Show My Run in the Editor"), self.accept)
        self.views = BoardView(), BoardView()
        self._counters = label(wrap=False), label(wrap=False)
        boards = row(spacing=8)
        for title, view, counter in zip(
            (tr("Your run"), tr("The right run")), self.views, self._counters, strict=True
        ):
            view.first_number = 1
            boards.addLayout(
                column(row(label(title, "heading", wrap=False), None, counter), view), 1
            )
        prompt = label(say(tutor.prompt), "muted")
        side = frame(column(prompt, self.text, self.counting, self.status, self.verdict))
        side.setFixedWidth(300)
        self.counting.setVisible(tutor.reads_cells)
        buttons = row(self._jump, None, self._keep, button(tr("Close"), self.reject))
        main = column(boards, ReplayControls(self.replay, actions), buttons)
        self.setLayout(row(side, main, margin=12, spacing=12))
        size_to_screen(self, 1180, 600)

        self._typing = QTimer(self, singleShot=True, interval=_TYPING_MS)
        self._typing.timeout.connect(self._compare)
        self.text.textChanged.connect(self._typing.start)
        self.counting.activated.connect(self._compare)
        self.replay.moved.connect(self._show_boards)
        self.replay.changed.connect(actions.refresh)
        self.finished.connect(self._stop)
        self._compare()

    @property
    def moves(self) -> str:
        return self._compared.comparison.mine if self._compared else ""

    def _stop(self) -> None:
        self._typing.stop()
        self._lane.cancel()
        self.replay.seek(0)

    def _compare(self) -> None:
        self._lane.cancel()
        self._show(None)
        text, choice = self.text.toPlainText(), self.counting.currentIndex()
        if text.strip():
            self._lane.start(
                partial(_work, self._level, text, COUNTINGS[choice - 1] if choice else None),
                self._show,
                on_progress=self._show_progress,
                on_error=self._show_error,
                budget=self._budget,
            )

    def _show_progress(self, progress: Progress) -> None:
        show_text(self.status, progress_text(progress), Tone.QUIET)

    def _show_error(self, error: InputError) -> None:
        show_text(self.status, cause(error), Tone.BAD)

    def _show(self, compared: _Compared | None) -> None:
        self._compared = compared
        counting = compared.run.counting if compared else None
        reading = counting and tr(
            "The log is read as {counting}. The boards and the text below count from 1.",
            counting=counting.title,
        )
        show_text(self.status, reading or "", Tone.QUIET)
        self.verdict.show_report(compared.comparison.report if compared else Report())
        self._jump.setEnabled(compared is not None and compared.comparison.position is not None)
        self._keep.setEnabled(bool(self.moves))
        self.replay.show(max(compared.courses, key=lambda c: c.length) if compared else None)
        self._to_difference()

    def _to_difference(self) -> None:
        self.replay.seek((self._compared.comparison.position if self._compared else 0) or 0)

    def _show_boards(self) -> None:
        level, compared, position = self._level, self._compared, self.replay.position
        courses = compared.courses if compared else (None, None)
        for view, counter, course, tone in zip(
            self.views, self._counters, courses, (Tone.BAD, Tone.GOOD), strict=True
        ):
            at = min(position, course.length) if course else 0
            scene = Scene(level.puzzle, level.board, course, at, PathMode.SO_FAR)
            if compared and position == compared.comparison.position:
                report = compared.comparison.report
                routes = tuple(route for route in report.routes if route.tone is tone)
                scene = replace(
                    scene,
                    path=PathMode.HIDDEN,
                    marks=report.marks,
                    routes=routes,
                    named=report.named,
                )
            view.show_scene(scene)
            counter.setText(counter_text(course.trace if course else None, int(at))[0])


def _work(level: Level, text: str, counting: Counting | None, job: Job) -> _Compared:
    run, comparison = api.compare(level.kind, level.board, text, counting, job)
    mine, right = (
        plot(level.kind, level.board, m, job) for m in (comparison.mine, comparison.right)
    )
    return _Compared(run, comparison, (mine, right))
