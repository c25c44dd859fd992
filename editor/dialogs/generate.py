"""Asks what to generate, and shows the candidates as they are found."""

from functools import partial

from PySide6.QtCore import QSize, Qt
from PySide6.QtGui import QIcon, QPixmap
from PySide6.QtWidgets import (
    QCheckBox,
    QComboBox,
    QDialog,
    QFormLayout,
    QListWidget,
    QListWidgetItem,
    QProgressBar,
    QPushButton,
    QSpinBox,
    QWidget,
)

from editor.base.i18n import say, sentence, tr
from editor.base.jobs import Jobs, Lane, Priority
from editor.dialogs.new_level import KindBox
from editor.drawing.thumbnails import Thumbnails
from editor.model.document import Document
from editor.model.edits import fresh_names
from editor.widgets.basics import (
    button,
    column,
    frame,
    label,
    row,
    show_text,
    size_to_screen,
    spin_box,
)
from editor.widgets.prompts import cause
from editor.widgets.sizes import MOST_MOVES, SizeFields
from levels import Level
from levels.generated import level_of
from solvers.api import generate, options_of
from solvers.base.control import Progress
from solvers.base.messages import InputError
from solvers.generation.order import Harvest, Order
from solvers.kinds import KINDS
from solvers.puzzle.generator import Candidate
from solvers.puzzle.insight import Tone
from solvers.puzzle.reshape import Region

_PICTURE = 120
_MOST_LEVELS, _MOST_SECONDS = 200, 3600


class OrderForm(QWidget):
    def __init__(self, level: Level | None, selection: Region | None) -> None:
        super().__init__()
        self._level, self._selection = level, selection
        self.kind = KindBox(list(KINDS.values()), level)
        self.from_level = QCheckBox(
            tr("Start from this level, and keep the selection")
            if selection
            else tr("Start from this level")
        )
        self.from_level.setToolTip(tr("Select cells first to hold them fixed"))
        self.sides = SizeFields(1, 1)
        self.goal = QComboBox()
        self.goal.setAccessibleName(tr("Goal"))
        self.goal.addItems([tr("A range of lengths"), tr("The hardest")])
        self.shortest = spin_box(tr("Shortest length"), 1, MOST_MOVES, 6)
        self.longest = spin_box(tr("Longest length"), 1, MOST_MOVES, 10)
        self.count = spin_box(tr("Levels"), 1, _MOST_LEVELS, 8)
        self.seconds = spin_box(tr("Seconds"), 1, _MOST_SECONDS, 20)
        self.seed = spin_box(tr("Seed"), -1, 2**31 - 1, -1, tr("Random"))
        self._options: dict[str, QSpinBox | QCheckBox] = {}
        self._lengths = row(self.shortest, label("–"), self.longest)
        self._form = form = QFormLayout(self)
        form.setContentsMargins(0, 0, 0, 0)
        form.addRow(tr("Puzzle"), self.kind)
        form.addRow(self.from_level)
        form.addRow(tr("Size"), self.sides)
        form.addRow(tr("Goal"), self.goal)
        form.addRow(tr("Length"), self._lengths)
        for field in (self.count, self.seconds, self.seed):
            form.addRow(field.accessibleName(), field)
        self.kind.currentIndexChanged.connect(self._follow_kind)
        self.from_level.toggled.connect(self._follow_choices)
        self.goal.currentIndexChanged.connect(self._follow_choices)
        self._follow_kind()
        self.from_level.setChecked(selection is not None and self.from_level.isEnabled())

    def order(self) -> Order:
        start = self._level.board if self._level and self.from_level.isChecked() else None
        shortest, longest = sorted((self.shortest.value(), self.longest.value()))
        return Order(
            *((start.height, start.width) if start else self.sides.value),
            None if self.goal.currentIndex() else (shortest, longest),
            count=self.count.value(),
            seconds=self.seconds.value(),
            seed=None if self.seed.value() < 0 else self.seed.value(),
            options={
                key: field.value() if isinstance(field, QSpinBox) else int(field.isChecked())
                for key, field in self._options.items()
                if field.isEnabled()
            },
            start=start,
            fixed=self._selection if start else None,
        )

    def _follow_kind(self) -> None:
        puzzle = self.kind.puzzle
        for old in self._options.values():
            self._form.removeRow(old)
        self._options.clear()
        for option in options_of(puzzle.kind):
            title = say(option.title)
            if option.is_switch:
                self._options[option.key] = switch = QCheckBox(title)
                switch.setChecked(bool(option.default))
                self._form.addRow(switch)
            else:
                self._options[option.key] = spin_box(
                    title, option.least, option.most, option.default
                )
                self._form.addRow(title, self._options[option.key])
        self.sides.show_size(*puzzle.usual_size)
        self.from_level.setChecked(False)
        self.from_level.setEnabled(self._level is not None and self._level.kind == puzzle.kind)

    def _follow_choices(self) -> None:
        """A level to start from brings its own size and pieces."""
        for field in (self.sides, *self._options.values()):
            field.setEnabled(isinstance(field, QCheckBox) or not self.from_level.isChecked())
        self._form.setRowVisible(self._lengths, self.goal.currentIndex() == 0)


class GenerateDialog(QDialog):
    def __init__(
        self, document: Document, selection: Region | None, jobs: Jobs, parent: QWidget | None
    ) -> None:
        super().__init__(parent)
        self.setWindowTitle(tr("Generate Levels"))
        self._levels = document.levels
        self._lane = Lane(jobs, Priority.BACKGROUND)
        self._thumbnails = Thumbnails()
        self._kind = ""
        self._candidates: tuple[Candidate, ...] = ()
        self.form = OrderForm(document.level, selection)
        self.found = QListWidget()
        self.found.setViewMode(QListWidget.ViewMode.IconMode)
        self.found.setAccessibleName(tr("Candidates"))
        self.found.setIconSize(QSize(_PICTURE, _PICTURE))
        self.found.setSpacing(6)
        self.found.setMovement(QListWidget.Movement.Static)
        self.found.setResizeMode(QListWidget.ResizeMode.Adjust)
        self.found.setSelectionMode(QListWidget.SelectionMode.MultiSelection)
        self.found.itemSelectionChanged.connect(self._show_buttons)
        self.status, self._bar = label(), QProgressBar()
        self._bar.setAccessibleName(tr("Progress"))
        self.start = QPushButton(default=True)
        self.start.clicked.connect(self._start_or_stop)
        self.add = button("", self.accept)
        left = frame(column(self.form, None, self.start))
        buttons = row(None, self.add, button(tr("Close"), self.reject))
        right = column(self.found, self._bar, self.status, buttons)
        layout = row(left, right, margin=12, spacing=14)
        layout.setStretch(1, 1)
        self.setLayout(layout)
        size_to_screen(self, 960, 500)
        self.finished.connect(lambda: self._lane.cancel())
        self._show_status(tr("Levels appear here as they are found."), Tone.QUIET)

    def chosen(self) -> list[Level]:
        """The selected candidates, or else all."""
        rows = sorted(index.row() for index in self.found.selectedIndexes())
        candidates = [self._candidates[number] for number in rows] or self._candidates
        return [
            level_of(self._kind, candidate, name)
            for candidate, name in zip(candidates, fresh_names(self._levels), strict=False)
        ]

    def _start_or_stop(self) -> None:
        if self._lane.busy:
            self._lane.cancel()
            self._show_status(tr("The search was stopped."), Tone.QUIET)
            return
        kind, order = self.form.kind.puzzle.kind, self.form.order()
        self._show_candidates(())
        self._kind = kind
        self._bar.setMaximum(0)
        self._lane.start(
            lambda job: generate(kind, order, job, partial(job.deliver, self._show_candidates)),
            self._finish,
            on_progress=self._show_progress,
            on_error=self._fail,
        )
        self._show_status(tr("Searching…"), Tone.QUIET)

    def _show_progress(self, progress: Progress) -> None:
        self._bar.setMaximum(progress.total)
        self._bar.setValue(progress.done)

    def _show_candidates(self, candidates: tuple[Candidate, ...]) -> None:
        picked = {self._candidates[index.row()] for index in self.found.selectedIndexes()}
        self.found.clear()
        self._candidates = candidates
        for candidate in candidates:
            puzzle, side = KINDS[self._kind], round(_PICTURE * self.devicePixelRatioF())
            picture = QPixmap.fromImage(self._thumbnails.image(puzzle, candidate.board, side))
            icon = QIcon(picture)
            icon.addPixmap(picture, QIcon.Mode.Selected)
            item = QListWidgetItem(icon, say(puzzle.measure(candidate.length)), self.found)
            item.setTextAlignment(Qt.AlignmentFlag.AlignCenter)
            item.setSelected(candidate in picked)
        self._show_buttons()

    def _finish(self, harvest: Harvest) -> None:
        self._show_candidates(harvest.candidates)
        if harvest.shortfall:
            self._show_status(sentence(harvest.shortfall), Tone.WARNING)
        else:
            done = tr(
                "Done, with seed {seed}. Add them all, or click the ones to keep.",
                seed=harvest.seed,
            )
            self._show_status(done, Tone.GOOD)

    def _fail(self, error: InputError) -> None:
        self._show_status(cause(error), Tone.BAD)

    def _show_status(self, text: str, tone: Tone) -> None:
        show_text(self.status, text, tone)
        self._show_buttons()

    def _show_buttons(self) -> None:
        count = len(self.found.selectedIndexes()) or len(self._candidates)
        self.start.setText(tr("Stop") if self._lane.busy else tr("Generate"))
        self.add.setText(tr("Add {n} {n:Level|Levels}", n=count))
        self.add.setEnabled(count > 0)
        self._bar.setVisible(self._lane.busy)
