"""The list of generated levels in the Generate dialog."""

from collections.abc import Iterable
from functools import partial
from typing import NamedTuple

from PySide6.QtCore import QSignalBlocker, QSize, Qt
from PySide6.QtGui import QIcon, QPixmap
from PySide6.QtWidgets import QListWidget, QListWidgetItem

from editor.base.i18n import tr, translate
from editor.base.jobs import Jobs, JobSlot, Priority
from editor.drawing.thumbnails import Thumbnails
from levels import Level
from levels.model.flags import difficulty_text, solutions_message
from levels.model.generated import level_from_candidate
from solvers import api
from solvers.kinds import KINDS
from solvers.puzzle.generator import Candidate
from solvers.puzzle.metrics import LevelMetrics

_THUMBNAIL_SIZE = 96
_METRICS_BUDGET = 200_000


class CandidateEntry(NamedTuple):
    """A generated board, with the kind and the tiles to use that it was generated for."""

    kind: str
    candidate: Candidate
    must_use: tuple[str, ...]

    def level(self, name: str) -> Level:
        return level_from_candidate(self.kind, self.candidate, name, self.must_use)


class CandidateList(QListWidget):
    """Shows candidates as thumbnails with check boxes. `entries` has one for each row.

    Each one's difficulty and number of solutions follow, as they are measured in the background.
    """

    def __init__(self, jobs: Jobs) -> None:
        super().__init__()
        self._slot = JobSlot(jobs, Priority.BACKGROUND)
        self._measured: set[CandidateEntry] = set()
        self._thumbnails = Thumbnails()
        self.entries: list[CandidateEntry] = []
        self.setViewMode(QListWidget.ViewMode.IconMode)
        self.setAccessibleName(tr("Candidates"))
        self.setProperty("role", "candidates")
        self.setIconSize(QSize(_THUMBNAIL_SIZE, _THUMBNAIL_SIZE))
        self.setSpacing(4)
        self.setMovement(QListWidget.Movement.Static)
        self.setResizeMode(QListWidget.ResizeMode.Adjust)
        self.itemDoubleClicked.connect(_toggle_checked)

    @property
    def current(self) -> CandidateEntry | None:
        return self.entries[self.currentRow()] if self.currentRow() >= 0 else None

    @property
    def picked(self) -> list[CandidateEntry]:
        """The entries whose boxes are checked."""
        return [entry for row, entry in enumerate(self.entries) if _is_checked(self.item(row))]

    def show_entries(
        self, entries: Iterable[CandidateEntry], *, keep_current: bool = False
    ) -> None:
        """Replace the entries, except the picked ones and, with `keep_current`, the current one.

        Those come first, unless they are among the new. Existing items are moved rather than
        rebuilt, so they keep their check marks.
        """
        new, current = list(entries), self.current
        kept = set(self.picked)
        if current and keep_current:
            kept.add(current)
        kept.difference_update(new)
        wanted = [entry for entry in self.entries if entry in kept] + new
        with QSignalBlocker(self):
            for row, entry in enumerate(wanted):
                if self.entries[row : row + 1] != [entry]:
                    self.insertItem(row, self._take_item(entry) or self._make_item(entry))
                    self.entries.insert(row, entry)
            for entry in self.entries[len(wanted) :]:
                self._take_item(entry)
            if wanted:
                self.setAutoScroll(False)  # the user may be looking elsewhere in the list
                self.setCurrentRow(wanted.index(current) if current in wanted else 0)
                self.setAutoScroll(True)
        self._measure_next()

    def stop_measuring(self) -> None:
        self._slot.cancel()

    def _measure_next(self) -> None:
        self._measured.intersection_update(self.entries)
        waiting = (x for x in self.entries if x not in self._measured and KINDS[x.kind].has_graph)
        if not self._slot.busy and (entry := next(waiting, None)):
            self._slot.start(
                partial(api.metrics, entry.kind, entry.candidate.board, graph_only=True),
                partial(self._show_metrics, entry),
                on_error=lambda _: self._show_metrics(entry, LevelMetrics()),
                budget=_METRICS_BUDGET,
            )

    def _show_metrics(self, entry: CandidateEntry, metrics: LevelMetrics) -> None:
        if entry in self.entries:
            self._measured.add(entry)
            self.item(self.entries.index(entry)).setText(_caption(entry, metrics))
        self._measure_next()

    def _take_item(self, entry: CandidateEntry) -> QListWidgetItem | None:
        """Remove an entry and return its item, or None if it is not in the list."""
        if entry not in self.entries:
            return None
        row = self.entries.index(entry)
        del self.entries[row]
        return self.takeItem(row)

    def _make_item(self, entry: CandidateEntry) -> QListWidgetItem:
        puzzle, side = KINDS[entry.kind], round(_THUMBNAIL_SIZE * self.devicePixelRatioF())
        thumbnail = QPixmap.fromImage(self._thumbnails.image(puzzle, entry.candidate.board, side))
        icon = QIcon(thumbnail)
        icon.addPixmap(thumbnail, QIcon.Mode.Selected)
        item = QListWidgetItem(icon, _caption(entry, None))
        item.setTextAlignment(Qt.AlignmentFlag.AlignCenter)
        item.setCheckState(Qt.CheckState.Unchecked)
        return item


def _caption(entry: CandidateEntry, metrics: LevelMetrics | None) -> str:
    """The length, the difficulty and the solutions. Lines are kept for those still to come."""
    puzzle = KINDS[entry.kind]
    lines = [translate(puzzle.wording.length(entry.candidate.length))]
    if metrics:
        lines.append(tr("Difficulty {n}", n=difficulty_text(metrics.difficulty)))
        lines.append(translate(solutions_message(metrics.solutions)))
    elif puzzle.has_graph:
        lines += ["…", "…"]
    return "\n".join(lines)


def _is_checked(item: QListWidgetItem) -> bool:
    return item.checkState() is Qt.CheckState.Checked


def _toggle_checked(item: QListWidgetItem) -> None:
    item.setCheckState(Qt.CheckState.Unchecked if _is_checked(item) else Qt.CheckState.Checked)
