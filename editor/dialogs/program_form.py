"""The form of the Test My Program dialog."""

from dataclasses import dataclass, field
from functools import partial
from pathlib import Path

from PySide6.QtCore import QMimeData, Signal
from PySide6.QtWidgets import QComboBox, QWidget

from editor.base.i18n import tr, translate
from editor.widgets.basics import button, column, label, row, spin_box
from editor.widgets.numbered_code_text import NumberedCodeText
from editor.widgets.prompts import Prompts
from solvers.base.board import Board
from solvers.base.messages import InputError, Message
from solvers.kinds import KINDS, judge_problems
from solvers.runtime.foreign.program_spec import ProgramSpec, read_program
from solvers.runtime.foreign.source import SUFFIXES, Language, SourceCode, source_from_text
from solvers.stress.results import DEFAULT_SECONDS, NO_SANDBOX

_MAX_SECONDS = 3600


@dataclass
class ProgramFormState:
    """The form's values, which outlive the dialog."""

    text: str = ""
    file: Path | None = None
    """The chosen source file or executable. Editing the text clears it."""
    language: Language | None = None
    problem: str = ""
    seconds: int = DEFAULT_SECONDS
    counterexamples: dict[str, list[Board]] = field(default_factory=dict)
    """The boards that have failed, by problem, the latest first."""


def default_problem_for(kind: str) -> str:
    """The number of the best-known judge problem on this kind's boards, or "" if there is none."""
    tiles = KINDS[kind].tiles if kind in KINDS else ()
    problems = [problem for puzzle, problem in judge_problems().values() if puzzle.tiles == tiles]
    return max(problems, key=lambda problem: problem.is_default).number if problems else ""


class _SourceText(NumberedCodeText):
    """A code editor that emits the path of a dropped or pasted file instead of inserting it."""

    file_dropped = Signal(Path)

    def insertFromMimeData(self, source: QMimeData) -> None:
        if source.hasUrls() and source.urls()[0].isLocalFile():
            self.file_dropped.emit(Path(source.urls()[0].toLocalFile()))
        else:
            super().insertFromMimeData(source)


class ProgramForm(QWidget):
    """Asks which program to test, on which problem and for how long. It keeps `state` updated."""

    load_failed = Signal(InputError)
    """A chosen file could not be read as a program."""

    def __init__(self, state: ProgramFormState, folder: Path) -> None:
        super().__init__()
        self.state, self._folder = state, folder
        self.problem = QComboBox()
        for number, (puzzle, problem) in judge_problems().items():
            self.problem.addItem(f"{number} · {translate(problem.title or puzzle.title)}", number)
        self.problem.setCurrentIndex(max(self.problem.findData(state.problem), 0))
        choose_button = button(tr("Choose a File…"), self._ask_for_file)
        self._file_name = label(role="muted", wrap=False)
        self._file_name.setMinimumWidth(1)
        self.text = _SourceText(tr("Source code"), state.text)
        self.language = QComboBox()
        self.language.addItems([tr("Detect the language"), *Language])
        self.language.setCurrentText(state.language or "")
        self.seconds = spin_box(tr("Seconds to search"), 1, _MAX_SECONDS, state.seconds)
        problem_row = row(label(tr("Problem"), wrap=False), self.problem)
        file_row = row(choose_button, self._file_name)
        for stretched in (problem_row, file_row):
            stretched.setStretch(1, 1)
        seconds_label = label(self.seconds.accessibleName(), wrap=False)
        options = row(self.language, None, seconds_label, self.seconds)
        caution = label(translate(NO_SANDBOX), "muted")
        self.setLayout(column(problem_row, file_row, self.text, options, caution))
        self.problem.setAccessibleName(tr("Problem"))
        self.language.setAccessibleName(tr("Language"))
        self.text.file_dropped.connect(self._on_file_chosen)
        self.text.textChanged.connect(partial(self._set_file, None))
        for combo_box in (self.problem, self.language):
            combo_box.currentIndexChanged.connect(self._update_state)
        self.seconds.valueChanged.connect(self._update_state)
        self._set_file(state.file)

    def program(self) -> ProgramSpec:
        """The program to test. Raises InputError.

        A file is read again each time, since its author edits it between tests.
        """
        state = self.state
        if state.file:
            program = self._load_file(state.file)
            if not (isinstance(program, SourceCode) and state.language):
                return program
        if not state.text.strip():
            raise InputError(Message("choose a source file, or paste the code"))
        return source_from_text(state.text, state.language)

    def select_problem(self, number: str) -> None:
        self.problem.setCurrentIndex(self.problem.findData(number))

    def _ask_for_file(self) -> None:
        patterns = " ".join(f"*{suffix}" for suffix in SUFFIXES)
        filters = tr("Source code ({patterns});;All files (*)", patterns=patterns)
        start = self.state.file or self._folder
        if file := Prompts(self).file_to_open(tr("Choose a Program"), start, filters):
            self._on_file_chosen(file)

    def _on_file_chosen(self, file: Path) -> None:
        """Load a file, and select the problem whose number is in its name, if any."""
        try:
            self._load_file(file)
        except InputError as error:
            self.load_failed.emit(error)
            return
        self.language.setCurrentIndex(0)
        for number in judge_problems():
            if number in file.name:
                self.select_problem(number)

    def _load_file(self, file: Path) -> ProgramSpec:
        try:
            program = read_program(file)
        except InputError as error:
            message = Message("“{name}”: {cause}", name=file.name, cause=error.message)
            raise InputError(message) from None
        text = program.text if isinstance(program, SourceCode) else ""
        if text != self.state.text:
            self.text.setPlainText(text)
        self._set_file(file)
        return program

    def _set_file(self, file: Path | None) -> None:
        self.state.file = file
        self._file_name.setText(file.name if file else "")
        self.text.setPlaceholderText(
            tr("This is an executable. It is run as it is.")
            if file
            else tr("Or paste Python, C, C++, Java or JavaScript here.")
        )
        self._update_state()

    def _update_state(self) -> None:
        state, language_index = self.state, self.language.currentIndex()
        state.text, state.problem = self.text.toPlainText(), self.problem.currentData()
        state.language = list(Language)[language_index - 1] if language_index else None
        state.seconds = self.seconds.value()
