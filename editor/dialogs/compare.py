"""Somebody's run beside the right one, stopped where they part."""

from functools import partial
from typing import NamedTuple

from PySide6.QtCore import QTimer
from PySide6.QtWidgets import QComboBox, QDialog, QPlainTextEdit, QWidget

from editor.base.i18n import say, sentence, tr
from editor.base.jobs import Job, Jobs, Lane, Priority
from editor.base.settings import Settings
from editor.base.wording import progress_text
from editor.dialogs.side_by_side import Race, SideBySide, lay_out_race
from editor.panels.report import ReportText
from editor.widgets.basics import column, frame, label, row, show_text, size_to_screen
from editor.widgets.prompts import cause
from levels import Level
from solvers import api
from solvers.base.control import Progress
from solvers.base.messages import InputError, Message
from solvers.puzzle.insight import Report, Rivals, Tone
from solvers.teaching.tutor import COUNTINGS, Counting, Run, tutor_of

_TYPING_MS = 200


class _Compared(NamedTuple):
    run: Run
    race: Race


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
        tutor = tutor_of(level.puzzle)
        self.text = QPlainTextEdit(moves, tabChangesFocus=True)
        self.text.setAccessibleName(tr("Your run"))
        self.counting = QComboBox()
        self.counting.setAccessibleName(tr("Row and Column Numbers"))
        self.counting.addItem(tr("Detect the counting"))
        self.counting.addItems([sentence(each.title).rstrip(".") for each in COUNTINGS])
        self.status, self.verdict = label(), ReportText()
        titles = tr("Your run"), tr("The right run")
        self.boards = SideBySide(level, titles, tr("Show My Run in the Editor"), self)
        prompt = label(say(tutor.prompt), "muted")
        side = frame(column(prompt, self.text, self.counting, self.status, self.verdict))
        side.setFixedWidth(300)
        self.counting.setVisible(tutor.reads_cells)
        self.setLayout(row(side, self.boards, margin=12, spacing=12))
        size_to_screen(self, 1180, 600)

        self._typing = QTimer(self, singleShot=True, interval=_TYPING_MS)
        self._typing.timeout.connect(self._compare)
        self.text.textChanged.connect(self._typing.start)
        self.counting.activated.connect(self._compare)
        self.finished.connect(self._stop)
        self._compare()

    @property
    def moves(self) -> str:
        return self._compared.race.rivals.runs[0] if self._compared else ""

    def _stop(self) -> None:
        self._typing.stop()
        self._lane.cancel()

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
        self.verdict.show_report(compared.race.report if compared else Report())
        self.boards.show_race(compared.race if compared else None)


def _work(level: Level, text: str, counting: Counting | None, job: Job) -> _Compared:
    run, found = api.compare(level.kind, level.board, text, counting, job)
    titles = Message("Your run"), found.right_title
    rivals = Rivals((found.mine, found.right), titles, found.position)
    return _Compared(run, lay_out_race(level, rivals, found.report, job))
