"""The list of players' attempts at a level, from which one is replayed."""

from collections.abc import Iterator, Sequence
from typing import Any, NamedTuple

from PySide6.QtCore import QAbstractListModel, QModelIndex, Qt
from PySide6.QtGui import QFont, QKeyEvent

from editor.base.i18n import tr
from editor.panels import play_test_text
from editor.widgets.basics import ROOT, Index, Role, UniformListView, plain_tooltip
from editor.widgets.theme import colours
from editor.workspace.play_tests import LevelPlay
from editor.workspace.workspace import Workspace
from solvers.base.messages import Message
from solvers.puzzle.insight import Tone
from solvers.teaching.play_review import ReviewedRun, RunEnd

_MAX_FACTS_IN_ROW, _ROW_PADDING = 2, 4


class _RunRow(NamedTuple):
    """A run of a player's attempt. It is put into words only when it is shown."""

    name: str
    number: int
    run: ReviewedRun
    hints: int
    is_taken_back: bool


class _TextRow(NamedTuple):
    text: str
    is_heading: bool


class _AttemptModel(QAbstractListModel):
    def __init__(self, workspace: Workspace) -> None:
        super().__init__()
        self._document = workspace.document
        self.rows: list[_RunRow | _TextRow] = []

    def show_plays(self, plays: Sequence[LevelPlay]) -> None:
        self.beginResetModel()
        self.rows = [row for play in plays for row in _rows_of(play)]
        self.endResetModel()

    def rowCount(self, parent: Index = ROOT) -> int:
        return 0 if parent.isValid() else len(self.rows)

    def data(self, index: Index, role: int = Role.DisplayRole) -> Any:
        row = self.rows[index.row()]
        if role == Role.FontRole and isinstance(row, _TextRow) and row.is_heading:
            font = QFont()
            font.setBold(True)
            return font
        if role == Role.DisplayRole:
            return self._describe(row)[0]
        if role == Role.ToolTipRole:
            return plain_tooltip(self._describe(row)[0].strip())
        if role == Role.ForegroundRole and (tone := self._describe(row)[1]):
            return colours().of(tone)
        return None

    def _describe(self, row: _RunRow | _TextRow) -> tuple[str, Tone | None]:
        if isinstance(row, _TextRow):
            return row.text, None if row.is_heading else Tone.QUIET
        if not (level := self._document.level):
            return "", None
        text, tone = play_test_text.describe_run(level.puzzle, row.run)
        if row.is_taken_back and row.run.end is RunEnd.STOPPED:
            length = level.puzzle.wording.length(len(row.run.moves))
            text, tone = tr("Went back after {length}", length=length), Tone.QUIET
        elif row.is_taken_back:
            text = tr("{run}, went back", run=text)
        elif row.hints:
            text += " · " + tr("{n} {n:hint|hints}", n=row.hints)
        return f"▸ {row.number}.  {text}", tone


def _rows_of(play: LevelPlay) -> Iterator[_RunRow | _TextRow]:
    yield _TextRow(f"{play.name}: {play_test_text.outcome(play)}", is_heading=True)
    facts = play_test_text.details(play)
    for start in range(0, len(facts), _MAX_FACTS_IN_ROW):
        yield _TextRow(" · ".join(facts[start : start + _MAX_FACTS_IN_ROW]), is_heading=False)
    for number, attempt in enumerate(play.attempts, 1):
        for count, run in enumerate(attempt.runs, 1):
            yield _RunRow(play.name, number, run, attempt.hints, count < len(attempt.runs))


class AttemptList(UniformListView):
    """The current row's run is on the board, and a click or Enter replays it."""

    def __init__(self, workspace: Workspace) -> None:
        self._model = _AttemptModel(workspace)
        super().__init__(tr("Attempts"), self._model, 0)
        self._workspace = workspace
        self._plays: Sequence[LevelPlay] = ()
        self._to_replay: Message | None = None
        """The title of the run that starts to play once it is on the board."""
        self.verticalHeader().setMinimumSectionSize(1)
        self.verticalHeader().setDefaultSectionSize(self.fontMetrics().height() + _ROW_PADDING)
        self.setSelectionMode(UniformListView.SelectionMode.SingleSelection)
        self.selectionModel().currentChanged.connect(self._show_current)
        self.clicked.connect(self._replay_current)
        workspace.display.settled.connect(self._start_replay)

    def show_plays(self, plays: Sequence[LevelPlay]) -> None:
        if plays is not self._plays:
            self._plays = plays
            self._model.show_plays(plays)

    def replay(self, moves: str, title: Message) -> None:
        """Put any run on the board, and play it."""
        self._workspace.overlay.choose_run(moves, title)
        self._to_replay = title

    def keyPressEvent(self, event: QKeyEvent) -> None:
        if event.key() in (Qt.Key.Key_Return, Qt.Key.Key_Enter):
            self._replay_current()
        else:
            super().keyPressEvent(event)

    def moveCursor(
        self, action: UniformListView.CursorAction, _: Qt.KeyboardModifier
    ) -> QModelIndex:
        """Home and End go to the first and the last row, as they do in a table with Ctrl."""
        is_jump = action in (self.CursorAction.MoveHome, self.CursorAction.MoveEnd)
        keys = Qt.KeyboardModifier
        return super().moveCursor(action, keys.ControlModifier if is_jump else keys.NoModifier)

    def _show_current(self) -> Message | None:
        """Put the current row's run on the board, and return its title."""
        index, self._to_replay = self.currentIndex(), None
        row = self._model.rows[index.row()] if index.isValid() else None
        if not isinstance(row, _RunRow):
            self._workspace.overlay.show_answer()
            return None
        title = Message("attempt {n} by {name}", n=row.number, name=row.name)
        self._workspace.overlay.choose_run(row.run.moves, title)
        return title

    def _replay_current(self) -> None:
        self._to_replay = self._show_current()

    def _start_replay(self) -> None:
        overlay, replay = self._workspace.overlay, self._workspace.replay
        is_on_board = overlay.run_title is self._to_replay and replay.layout is overlay.run
        if self._to_replay and is_on_board:
            self._to_replay = None
            replay.seek(0)
            replay.toggle()
