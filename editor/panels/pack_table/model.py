"""The model of the pack table. Sorting it does not reorder the pack."""

from collections.abc import Callable, Sequence
from statistics import fmean
from typing import Any, NamedTuple

from PySide6.QtCore import QAbstractTableModel, Qt
from PySide6.QtGui import QColor

from editor.base.i18n import tr
from editor.drawing.colours import Colours
from editor.panels import play_test_text
from editor.panels.level_model import LevelModel
from editor.widgets.basics import ROOT, Index, Role, plain_tooltip
from editor.workspace.workspace import Workspace
from levels import Level
from levels.model import flags

NUMBER, NAME, CHAPTER, LENGTH, SOLUTIONS, DIFFICULTY, PLAYERS, HOPELESS, FLAGS = range(9)
_WAITING = "…"
_TEXT_ALIGNMENT = Qt.AlignmentFlag.AlignLeft | Qt.AlignmentFlag.AlignVCenter
_NUMBER_ALIGNMENT = Qt.AlignmentFlag.AlignRight | Qt.AlignmentFlag.AlignVCenter


class _Column(NamedTuple):
    """A column. A level whose `sort_key` is None comes last in either order."""

    title: str
    tip: str
    text: Callable[[Level], str]
    sort_key: Callable[[Level], Any]
    is_numeric: bool = True


class PackTableModel(QAbstractTableModel):
    """A row for each level that the filter shows, in any order. Call `refresh` after a change."""

    def __init__(self, workspace: Workspace, levels: LevelModel) -> None:
        super().__init__()
        self._document, self._pack_solver = workspace.document, workspace.pack_solver
        self._metrics, self._level_model = workspace.metrics, levels
        self._play_tests = workspace.play_tests
        self._levels: list[Level] = []
        self.sorted_by, self.descending = NUMBER, False
        self._columns = self._create_columns()

    def refresh(self) -> None:
        """Reload and sort the rows."""
        key, visible = self._columns[self.sorted_by].sort_key, self._document.visible_levels
        keys = {level.id: key(level) for level in visible}
        levels = [level for level in visible if keys[level.id] is not None]
        levels.sort(key=lambda level: keys[level.id], reverse=self.descending)
        levels += [level for level in visible if keys[level.id] is None]
        if len(levels) != len(self._levels):
            self.beginResetModel()
            self._levels = levels
            self.endResetModel()
        elif levels:
            self._levels = levels
            self.dataChanged.emit(self.index(0, 0), self.index(len(levels) - 1, FLAGS))

    def level(self, index: Index) -> Level:
        return self._levels[index.row()]

    def rows_of(self, levels: Sequence[Level]) -> list[int]:
        ids = {level.id for level in levels}
        return [row for row, level in enumerate(self._levels) if level.id in ids]

    def rowCount(self, parent: Index = ROOT) -> int:
        return 0 if parent.isValid() else len(self._levels)

    def columnCount(self, parent: Index = ROOT) -> int:
        return 0 if parent.isValid() else len(self._columns)

    def text(self, row: int, column: int) -> str:
        return " ".join(self._columns[column].text(self._levels[row]).split())

    def is_numeric(self, column: int) -> bool:
        return self._columns[column].is_numeric

    def colour(self, row: int, column: int, scheme: Colours) -> QColor:
        if column == FLAGS:
            return QColor(scheme.warning)
        is_quiet = self._levels[row].spare or column in (NUMBER, CHAPTER)
        return QColor(scheme.muted if is_quiet else scheme.text)

    def data(self, index: Index, role: int = Role.DisplayRole) -> Any:
        if role in (Role.DisplayRole, Role.AccessibleTextRole):
            return self.text(index.row(), index.column())
        if role == Role.ToolTipRole:
            return plain_tooltip(self._level_model.tooltip(self.level(index)))
        return None

    def headerData(self, section: int, axis: Qt.Orientation, role: int = Role.DisplayRole) -> Any:
        if axis is Qt.Orientation.Vertical:
            return None
        column = self._columns[section]
        arrow = (" ▾" if self.descending else " ▴") if section == self.sorted_by else ""
        by_role: dict[int, object] = {
            Role.DisplayRole: column.title + arrow,
            Role.ToolTipRole: column.tip,
            Role.TextAlignmentRole: _NUMBER_ALIGNMENT if column.is_numeric else _TEXT_ALIGNMENT,
        }
        return by_role.get(role)

    def _create_columns(self) -> list[_Column]:
        document, all_flags = self._document, self._level_model.all_flags

        def pack_row(level: Level) -> int | None:
            return document.row_of(level.id)

        def length(level: Level) -> str:
            result = self._pack_solver.result(level)
            return flags.count_text(result.length) if result else _WAITING

        def unit_and_length(level: Level) -> tuple[str, int] | None:
            """Lengths are grouped by unit, so that seconds are never ranked among moves."""
            result = self._pack_solver.result(level)
            if result is None or result.length is None:
                return None
            return level.puzzle.wording.length(1).template, result.length

        def metric(title: str, tip: str, name: str, as_text: Callable[[Any], str]) -> _Column:
            def value(level: Level) -> float | None:
                return getattr(self._metrics.of(level), name, None)

            def text(level: Level) -> str:
                return as_text(value(level)) if self._metrics.of(level) else _WAITING

            return _Column(title, tip, text, value)

        def players(level: Level) -> str:
            results = self._play_tests.of(level)
            parts = (
                play_test_text.headline(results)[0],
                ", ".join(play_test_text.player_outcomes(results)),
            )
            return ": ".join(filter(None, parts))

        def struggle(level: Level) -> tuple[float, float] | None:
            """The share of players who did not win, and then their mean number of attempts."""
            if not (plays := [each for each in self._play_tests.of(level).plays if each.attempts]):
                return None
            attempts = (each.won_at or len(each.attempts) for each in plays)
            return fmean(not each.won_at for each in plays), fmean(attempts)

        return [
            _Column(
                "#",
                tr("The order of the pack"),
                lambda level: str(document.number_of(level) or tr("Spare")),
                pack_row,
            ),
            _Column(
                tr("Level"),
                "",
                lambda level: level.name,
                lambda level: level.name.casefold(),
                is_numeric=False,
            ),
            _Column(tr("Chapter"), "", document.chapter_of, pack_row, is_numeric=False),
            _Column(tr("Length"), tr("The length of the answer"), length, unit_and_length),
            metric(
                tr("Solutions"),
                tr("How many shortest solutions there are"),
                "solutions",
                flags.count_text,
            ),
            metric(
                tr("Difficulty"),
                tr("An estimate: the moves that a simulated player needs"),
                "difficulty",
                flags.difficulty_text,
            ),
            _Column(
                tr("Players"),
                tr("Who won in play-tests, and in how many attempts"),
                players,
                struggle,
                is_numeric=False,
            ),
            metric(
                tr("Dead ends"),
                tr("The share of positions that cannot be won"),
                "hopeless_share",
                flags.share_text,
            ),
            _Column(
                tr("Flags"),
                "",
                lambda level: " · ".join(all_flags(level, with_status=True)),
                lambda level: len(all_flags(level, with_status=True)) or None,
                is_numeric=False,
            ),
        ]
