"""The moves of the run on show. Choosing one jumps the replay there."""

from typing import Any

from PySide6.QtCore import QAbstractTableModel, QModelIndex, QSize, Qt
from PySide6.QtWidgets import QHeaderView

from editor.base.i18n import say, tr
from editor.base.wording import ARROWS
from editor.drawing.course import Course
from editor.widgets.basics import ROOT, Index, Role, Rows
from editor.widgets.theme import colours
from editor.workspace.replay import Replay
from solvers.base.board import Direction
from solvers.puzzle.insight import Tone

_NUMBER, _MOVE, _EVENT = range(3)


class _MoveModel(QAbstractTableModel):
    def __init__(self) -> None:
        super().__init__()
        self.course: Course | None = None

    def show(self, course: Course | None) -> None:
        self.beginResetModel()
        self.course = course
        self.endResetModel()

    def rowCount(self, parent: Index = ROOT) -> int:
        return self.course.length if self.course and not parent.isValid() else 0

    def columnCount(self, parent: Index = ROOT) -> int:
        return 3

    def data(self, index: Index, role: int = Role.DisplayRole) -> Any:
        if role == Role.DisplayRole and self.course:
            return _text(self.course, index.row(), index.column())
        if role == Role.ForegroundRole and index.column() != _MOVE:
            return colours().of(Tone.QUIET)
        if role == Role.TextAlignmentRole and index.column() == _NUMBER:
            return Qt.AlignmentFlag.AlignRight | Qt.AlignmentFlag.AlignVCenter
        return None


def _text(course: Course, row: int, column: int) -> str:
    trace = course.trace
    if column == _NUMBER:
        return str(row + 1)
    if column == _MOVE:
        return f" {ARROWS[trace.moves[row]]}  {say(Direction(trace.moves[row]).word)}"
    event = trace.puzzle.event(trace.board, trace.frames[row].state, trace.frames[row + 1].state)
    return say(event) if event else ""


class MoveList(Rows):
    def __init__(self, replay: Replay) -> None:
        self._moves = _MoveModel()
        super().__init__(tr("Moves"), self._moves, 26)
        self._replay = replay
        self._following = False
        self.setSelectionMode(Rows.SelectionMode.SingleSelection)
        self.setHorizontalScrollBarPolicy(Qt.ScrollBarPolicy.ScrollBarAlwaysOff)
        self.setMinimumHeight(84)
        for column in (_NUMBER, _MOVE):
            self.horizontalHeader().setSectionResizeMode(column, QHeaderView.ResizeMode.Fixed)
        self.setColumnWidth(_MOVE, self.fontMetrics().horizontalAdvance(" →  " + "0" * 6) + 10)
        self.selectionModel().selectionChanged.connect(self._jump)
        replay.changed.connect(self._follow)

    def sizeHint(self) -> QSize:
        return QSize(200, self.minimumHeight())

    def _jump(self) -> None:
        if not self._following and (rows := self.selectionModel().selectedRows()):
            self._replay.seek(rows[0].row() + 1)

    def _follow(self) -> None:
        self._following = True
        if self._moves.course is not self._replay.course:
            self._moves.show(self._replay.course)
            digits = max(len(str(self._replay.length)), 2)
            self.setColumnWidth(_NUMBER, self.fontMetrics().horizontalAdvance("0" * digits) + 14)
        if done := self._replay.done:
            self.setCurrentIndex(self._moves.index(done - 1, 0))
        else:
            self.setCurrentIndex(QModelIndex())
            self.clearSelection()
            self.scrollToTop()
        self._following = False
