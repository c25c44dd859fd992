"""The Test My Program dialog."""

from dataclasses import replace
from functools import partial
from pathlib import Path

from PySide6.QtCore import Signal
from PySide6.QtWidgets import QDialog, QProgressBar, QPushButton, QSplitter, QStackedWidget, QWidget

from editor.base.i18n import in_every_language, tr, translate
from editor.base.jobs import Job, JobSlot, Priority
from editor.canvas.view import BoardView
from editor.dialogs.compare import CompareDialog
from editor.dialogs.counterexample import Counterexample, CounterexampleView, lay_out_counterexample
from editor.dialogs.program_form import ProgramForm, ProgramFormState
from editor.dialogs.watch_search import WatchSearchDialog
from editor.drawing.scene import Scene
from editor.model import edits
from editor.model.new_levels import unused_name
from editor.widgets.basics import button, column, frame, label, row, show_text, size_to_screen
from editor.widgets.code_text import CodeText
from editor.widgets.prompts import error_sentence, run_dialog
from editor.workspace.workspace import Workspace
from levels import Level
from levels.api.bundled import is_bundled
from levels.model.generated import judge_boards, level_from_failure
from solvers import api
from solvers.base.board import Board
from solvers.base.messages import InputError, Message
from solvers.kinds import judge_problems
from solvers.puzzle.insight import Tone
from solvers.runtime.foreign.process import ProgramError
from solvers.stress.results import NO_PROOF, Failure, StressProgress, StressResult

_PANE_WIDTHS, _PROGRESS_STEPS = (480, 740), 1000


class StressDialog(QDialog):
    """Stress-tests a program, with the form on the left and the progress or result on the right.

    A counterexample is added to the user's own pack at once, so closing the dialog loses nothing.
    """

    new_pack_requested = Signal(Level)
    """The user wants the counterexample in a new pack, as the open one is bundled."""

    def __init__(
        self,
        workspace: Workspace,
        form_state: ProgramFormState,
        folder: Path,
        parent: QWidget | None,
    ) -> None:
        super().__init__(parent)
        self.setWindowTitle(tr("Test My Program"))
        self._workspace, self._document = workspace, workspace.document
        self._slot = JobSlot(workspace.jobs, Priority.INTERACTIVE)
        self._problem, self._folder = "", folder
        self._failure: Failure | None = None
        self._seed: int | None = None
        """The seed of a test that failed, so that the fixed program gets the same boards."""
        self.form, self.start_button = ProgramForm(form_state, folder), QPushButton()
        self.headline, self.status, self.warnings = label(role="headline"), label(), label()
        self._progress_bar = QProgressBar(textVisible=False)
        self._progress_bar.setAccessibleName(tr("Progress"))
        self._board_view, self.result_view = BoardView(), CounterexampleView(self)
        self._board_view.empty_text = tr("A board that your program gets wrong is shown here.")
        self.compiler_output = CodeText(tr("What the compiler said"), read_only=True)
        self._pages = QStackedWidget()
        for page in (self._board_view, self.result_view, self.compiler_output):
            self._pages.addWidget(page)
        self._pack_note = label(role="muted")
        self._switch_button = button("", self._switch_problem)
        self._new_pack_button = button(tr("Open in a New Pack"), self._request_new_pack)
        self._compare_button = button(tr("Compare My Run…"), self._compare)
        self._watch_button = button(tr("Watch the Search…"), self._watch)
        self._failure_buttons = (
            self._switch_button,
            self._new_pack_button,
            self._watch_button,
            self._compare_button,
        )
        buttons = row(self._pack_note, *self._failure_buttons, button(tr("Close"), self.reject))
        buttons.setStretch(0, 1)
        right = column(
            self.headline, self.status, self.warnings, self._progress_bar, self._pages, buttons
        )
        right.setStretchFactor(self._pages, 1)
        panes = QSplitter(childrenCollapsible=False)
        panes.addWidget(frame(column(self.form, self.start_button, margin=6)))
        panes.addWidget(frame(row(right, margin=6)))
        panes.setSizes(_PANE_WIDTHS)
        self.setLayout(row(panes, margin=6))
        self.start_button.setDefault(True)
        self.start_button.clicked.connect(self._start_or_cancel)
        self.form.load_failed.connect(self._fail)
        self.finished.connect(self._slot.cancel)
        size_to_screen(self, 1260, 680)
        self._show_state("")
        (self.start_button if form_state.text or form_state.file else self.form.text).setFocus()

    def _start_or_cancel(self) -> None:
        if self._slot.busy:
            self._slot.cancel()
            self._show_state("", tr("The test was cancelled."))
            return
        try:
            program = self.form.program()
        except InputError as error:
            self._fail(error)
            return
        problem, seconds, seed = self.form.state.problem, self.form.state.seconds, self._seed
        self._problem, puzzle = problem, judge_problems()[problem][0]
        earlier = self._earlier_counterexamples()

        def work(job: Job) -> tuple[StressResult, Counterexample | None]:
            on_progress = partial(job.deliver, self._show_progress)
            result = api.stress(
                puzzle.kind, problem, program, seconds, seed, job, on_progress, earlier
            )
            return result, lay_out_counterexample(
                puzzle, result.failure, job
            ) if result.failure else None

        self._slot.start(work, lambda outcome: self._finish(*outcome), on_error=self._fail)
        self.start_button.setFocus()
        self._progress_bar.setMaximum(0)
        self._show_state(tr("Testing…"))

    def _earlier_counterexamples(self) -> list[Board]:
        """Those that this window has found, and those that the pack kept from another day."""
        templates = in_every_language(Message("Counterexample for {problem}"))
        names = tuple(template.format(problem=self._problem) for template in templates)
        kept = (level for level in self._document.levels if level.name.startswith(names))
        found = self.form.state.counterexamples.get(self._problem, [])
        return [*found, *judge_boards(self._problem, kept)]

    def _show_progress(self, progress: StressProgress) -> None:
        show_text(self.status, translate(progress.message))
        self._progress_bar.setMaximum(0 if progress.fraction is None else _PROGRESS_STEPS)
        self._progress_bar.setValue(round((progress.fraction or 0) * _PROGRESS_STEPS))
        if progress.board:
            puzzle = judge_problems()[self._problem][0]
            self._board_view.show_scene(Scene(puzzle, progress.board))

    def _finish(self, result: StressResult, example: Counterexample | None) -> None:
        self._seed = result.seed if example else None
        remarks = [translate(remark) for remark in result.remarks]
        if example:
            headline = "✕ " + translate(example.failure.headline)
            status = " ".join([*remarks, translate(result.summary)])
            self._show_state(headline, status, Tone.BAD, self.result_view)
            self.result_view.show_example(example)
            self._offer_next_steps(example.failure)
        else:
            sign, tone = ("?", Tone.WARNING) if result.has_too_few_boards else ("✓", Tone.GOOD)
            status = " ".join([*remarks, translate(NO_PROOF)])
            self._show_state(f"{sign} {translate(result.summary)}", status, tone)
        show_text(self.warnings, "\n".join(map(translate, result.notes)), Tone.WARNING)

    def _offer_next_steps(self, failure: Failure) -> None:
        """Keep the counterexample, and show the buttons that suit its cause."""
        self._failure = failure
        if failure.diagnosis and (other := failure.diagnosis.other_problem):
            self._switch_button.setText(tr("Test as {number}", number=other))
            self._switch_button.show()
            return
        self.form.state.counterexamples.setdefault(self._problem, []).insert(0, failure.board)
        if not failure.is_about_the_board:
            return
        level = self._level_of(failure)
        mistake = failure.diagnosis.mistake if failure.diagnosis else None
        self._workspace.settings.set_named_mistake(level.fingerprint, mistake)
        self._compare_button.show()
        self._watch_button.show()
        if self._document.origin and is_bundled(self._document.origin):
            self._pack_note.setText(tr("It was not added to this bundled pack."))
            self._new_pack_button.show()
        else:
            self._add_to_pack(level)

    def _level_of(self, failure: Failure) -> Level:
        kind = judge_problems()[self._problem][0].kind
        return level_from_failure(kind, self._problem, failure, translate)

    def _switch_problem(self) -> None:
        if self._failure and (diagnosis := self._failure.diagnosis) and diagnosis.other_problem:
            self.form.select_problem(diagnosis.other_problem)
            self._start_or_cancel()

    def _request_new_pack(self) -> None:
        if self._failure:
            self.new_pack_requested.emit(self._level_of(self._failure))
            self.accept()

    def _watch(self) -> None:
        if failure := self._failure:
            level = self._level_of(failure)
            run_dialog(WatchSearchDialog(self._workspace, level, self._folder, self))

    def _compare(self) -> None:
        if failure := self._failure:
            settings, jobs = self._workspace.settings, self._workspace.jobs
            dialog = CompareDialog(self._level_of(failure), failure.got, settings, jobs, self)
            if (
                run_dialog(dialog)
                and (level := self._document.level)
                and level.board == failure.board
            ):
                self._workspace.overlay.choose_run(dialog.moves, Message("your run"))
                self.accept()

    def _add_to_pack(self, level: Level) -> None:
        """Add the counterexample at the end of the pack, unless the pack has it already.

        A pack with a title is made for players, who should not get it, so there it is a spare.
        """
        document = self._document
        duplicates = (
            old
            for old in document.levels
            if old.kind == level.kind and old.insight_input == level.insight_input
        )
        if duplicate := next(duplicates, None):
            self._pack_note.setText(
                tr("The pack has this board already, as “{name}”.", name=duplicate.name)
            )
            return
        level = replace(level, name=unused_name(level.name, document.levels))
        level = replace(level, spare=bool(document.metadata.title))
        edits.add_levels(document, tr("Add Level"), [level], len(document.levels))
        self._pack_note.setText(
            tr("Kept as the spare level “{name}”.", name=level.name)
            if level.spare
            else tr("Added to the pack as “{name}”.", name=level.name)
        )

    def _fail(self, error: InputError) -> None:
        output = error.output if isinstance(error, ProgramError) else ""
        self.compiler_output.setPlainText(output)
        page = self.compiler_output if output else None
        self._show_state(tr("Nothing was tested"), error_sentence(error), Tone.WARNING, page)

    def _show_state(
        self, headline: str, status: str = "", tone: Tone | None = None, page: QWidget | None = None
    ) -> None:
        """Clear the previous result, and show these texts above `page`, by default the board."""
        show_text(self.headline, headline, tone)
        show_text(self.status, status)
        show_text(self.warnings, "")
        self._pack_note.clear()
        self._board_view.show_scene(None)
        self.result_view.show_example(None)
        self._pages.setCurrentWidget(page or self._board_view)
        for each in self._failure_buttons:
            each.hide()
        self._progress_bar.setVisible(self._slot.busy)
        self.form.setEnabled(not self._slot.busy)
        self.start_button.setText(tr("Cancel") if self._slot.busy else tr("Test"))
