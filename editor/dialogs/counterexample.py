"""Shows a board that a tested program fails: its input, both answers, and the cause."""

from dataclasses import replace
from typing import NamedTuple

from PySide6.QtGui import QGuiApplication
from PySide6.QtWidgets import QDialog, QGridLayout, QWidget

from editor.base.i18n import tr, translate
from editor.base.jobs import Job
from editor.base.wording import counter_line
from editor.canvas.view import BoardView
from editor.drawing.path_layout import PathLayout
from editor.drawing.scene import PathMode, Scene
from editor.panels.playback_bar import ReplayControls
from editor.panels.replay_menu import replay_menu
from editor.panels.report_text import ReportText
from editor.runs import trace_and_lay_out
from editor.widgets.actions import Actions
from editor.widgets.basics import button, column, frame, label, row, show_text
from editor.widgets.code_text import CodeText
from editor.workspace.replay import Replay
from solvers.puzzle.insight import Report, Tone
from solvers.puzzle.puzzle import AnyPuzzle
from solvers.stress.results import NO_CAUSE_FOUND, Failure

_MAX_OUTPUT_LINES = 4
_INPUT_WIDTH = 150


class Counterexample(NamedTuple):
    """A failure that is ready to draw."""

    failure: Failure
    mistake_scene: Scene
    """The position at which the program's mistake matters. With no diagnosis, the bare board."""
    solution_scene: Scene


def lay_out_counterexample(puzzle: AnyPuzzle, failure: Failure, job: Job) -> Counterexample:
    """Build the two scenes of a failure. It runs on the worker."""

    def layout_of(moves: str | None) -> PathLayout | None:
        return trace_and_lay_out(puzzle.kind, failure.board, moves, job) if moves else None

    mistake_scene = bare_scene = Scene(puzzle, failure.board, None, 0, PathMode.HIDDEN)
    if failure.diagnosis and failure.diagnosis.evidence:
        run, position, report = failure.diagnosis.evidence
        mistake_scene = replace(
            bare_scene,
            layout=layout_of(run[:position]),
            position=position,
            marks=report.marks,
            routes=report.routes,
        )
    solution_scene = replace(bare_scene, layout=layout_of(failure.result.moves), path=PathMode.AUTO)
    return Counterexample(failure, mistake_scene, solution_scene)


class CounterexampleView(QWidget):
    """The cause, above the input, the program's output and mistake, and a replay of the solution.

    The replay's shortcuts are added to `dialog`.
    """

    def __init__(self, dialog: QDialog) -> None:
        super().__init__()
        self._example: Counterexample | None = None
        self.replay = Replay(self)
        actions = Actions(dialog)
        actions.add_menu(replay_menu(self.replay, lambda: self._example is not None))
        titles = tr("Your program"), tr("The right answer")
        self.got, self.expected = (CodeText(title, read_only=True) for title in titles)
        self.views = BoardView(), BoardView()
        self._counters = label(wrap=False), label(wrap=False)
        grid = QGridLayout()
        grid.setHorizontalSpacing(16)
        for side, output in enumerate((self.got, self.expected)):
            self.views[side].first_number = 1
            heading = label(titles[side], "heading", wrap=False)
            grid.addLayout(row(heading, None, self._counters[side]), 0, side + 1)
            grid.addWidget(output, 1, side + 1)
            grid.addWidget(self.views[side], 2, side + 1)
            grid.setColumnStretch(side + 1, 1)
        grid.setRowStretch(2, 1)
        self.input = CodeText(tr("Input"), read_only=True)
        self.input.setFixedWidth(_INPUT_WIDTH)
        grid.addWidget(label(tr("Input"), "heading"), 0, 0)
        grid.addWidget(self.input, 1, 0, 2, 1)
        grid.addLayout(column(button(tr("Copy the Input"), lambda: _copy(self.input)), None), 3, 0)
        self._evidence = ReportText()
        grid.addWidget(self._evidence, 3, 1)
        grid.addLayout(column(ReplayControls(self.replay, actions), None), 3, 2)
        self._cause, self._advice, self._footnote = label(role="heading"), label(), label()
        self.log_code = CodeText(tr("Lines to add"), read_only=True)
        copy_code = button(tr("Copy the Code"), lambda: _copy(self.log_code))
        self._log_row = frame(row(self.log_code, copy_code))
        cause = column(self._cause, self._advice, self._log_row, self._footnote, margin=10)
        layout = column(frame(cause, "card"), grid)
        layout.setStretch(1, 1)
        self.setLayout(layout)
        self.got.keep_end_in_view()
        self.replay.moved.connect(self._show_solution)
        self.replay.changed.connect(actions.refresh)
        dialog.finished.connect(lambda: self.replay.seek(0))

    def show_example(self, example: Counterexample | None) -> None:
        self._example = example
        self.replay.load(example.solution_scene.layout if example else None)
        if example is None:
            return
        failure, mistake_scene = example.failure, example.mistake_scene
        printed = "\n".join(filter(None, (failure.got.strip("\n"), failure.errors.strip("\n"))))
        self.got.show_tail(printed if printed.strip() else tr("(nothing)"), _MAX_OUTPUT_LINES)
        self.expected.show_tail(failure.expected.strip(), _MAX_OUTPUT_LINES)
        height = max(self.got.height(), self.expected.height())
        for output in (self.got, self.expected):
            output.setFixedHeight(height)
        self.input.setPlainText(failure.input)
        self._show_cause(failure)
        self.views[0].show_scene(mistake_scene)
        moves = int(mistake_scene.position)
        self._counters[0].setText(tr("After {n} {n:move|moves}", n=moves) if moves else "")
        self._show_solution()

    def _show_cause(self, failure: Failure) -> None:
        """Show the diagnosis, or else the next step."""
        diagnosis, footnote = failure.diagnosis, ""
        evidence = diagnosis.evidence if diagnosis else None
        if not diagnosis:
            footnote = tr(
                "Then press Test again, and Compare My Run. It gets the output, and shows the "
                "first wrong step."
            )
        elif evidence:
            footnote = translate(diagnosis.justification)
        show_text(self._cause, translate(diagnosis.heading if diagnosis else NO_CAUSE_FOUND))
        show_text(self._advice, translate((diagnosis or failure.next_step).advice))
        show_text(self._footnote, footnote, Tone.QUIET if diagnosis else None)
        self.log_code.show_tail(failure.next_step.code, _MAX_OUTPUT_LINES)
        self._log_row.setVisible(not diagnosis)
        self._evidence.show_report(evidence.report if evidence else Report())

    def _show_solution(self) -> None:
        if self._example:
            scene, position = self._example.solution_scene, self.replay.position
            self.views[1].show_scene(replace(scene, position=position))
            trace = scene.layout.trace if scene.layout else None
            self._counters[1].setText(counter_line(trace, int(position)))


def _copy(box: CodeText) -> None:
    QGuiApplication.clipboard().setText(box.toPlainText())
