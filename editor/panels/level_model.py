"""The pack's levels as a Qt model, with a filter."""

from collections.abc import Sequence
from typing import Any, NamedTuple

from PySide6.QtCore import QAbstractListModel, QMimeData, QModelIndex, Qt, Signal

from editor.base import wording
from editor.base.i18n import tr, translate
from editor.model import edits
from editor.model.document import Document
from editor.model.modes import Page
from editor.model.new_tiles import first_appearances
from editor.panels import play_test_text
from editor.widgets.basics import ROOT, Index, Role, plain_tooltip
from editor.widgets.medals import medal_name
from editor.workspace.scores import score_of
from editor.workspace.workspace import Workspace
from levels import Level, LevelError
from levels.api.reading import read_text
from levels.api.writing import levels_as_text
from levels.model import chapters
from levels.model.flags import difficulty_text, table_flags
from solvers.puzzle.insight import Tone
from solvers.puzzle.tiles import Tile
from solvers.teaching.medals import Medal

LEVELS_MIME_TYPE = "application/x-tiltfin-levels"


class CardLines(NamedTuple):
    """The lines under a level's name."""

    tone: Tone
    text: str
    flags: str = ""


class _LevelMimeData(QMimeData):
    """Dragged levels: as text for other windows, and with their document for a move within one."""

    def __init__(self, source: Document) -> None:
        super().__init__()
        self.source = source
        self.setData(LEVELS_MIME_TYPE, levels_as_text(source.selection_to_copy).encode())


class LevelModel(QAbstractListModel):
    """A row for each level that passes the filter, or in Play for each that is not a spare.

    The filter is dropped if it would hide a level that has just been added or selected.
    """

    filter_dropped = Signal()

    def __init__(self, workspace: Workspace) -> None:
        super().__init__()
        self._workspace = workspace
        self._document = document = workspace.document
        self._pack_solver, self._live = workspace.pack_solver, workspace.live
        self._records, self._modes = workspace.records, workspace.modes
        self._metrics = workspace.metrics
        self._filter = ""
        self._new_tiles: dict[int, list[Tile]] | None = None
        self._ids_before: set[int] = set()
        self._pack_rows: Sequence[int] = range(len(document.levels))
        self._waiting_for_results = self._resetting = False
        document.about_to_rearrange.connect(self._on_about_to_rearrange)
        document.rearranged.connect(self._on_rearranged)
        document.selection_changed.connect(self._reveal_current_level)
        document.navigated.connect(self._reveal_current_level)
        document.levels_changed.connect(self._refresh)
        self._pack_solver.changed.connect(self._on_results_changed)
        self._modes.changed.connect(self._on_mode_changed)
        for sender in (self._records, self._metrics, workspace.play_tests):
            sender.changed.connect(self._refresh)
        for signal in (document.rearranged, document.levels_changed, document.kinds_changed):
            signal.connect(self._forget_new_tiles)

    @property
    def shows_answers(self) -> bool:
        return self._modes.editing and self._live.automatic

    def set_filter(self, text: str) -> None:
        if (wanted := text.casefold().strip()) or self._filter:
            self._filter = wanted
            self._reset()

    def select_spares(self) -> None:
        """Also select the spares of the selected levels. A filter that hides one is dropped."""
        document = self._document
        ids = chapters.with_spares(document.levels, {level.id for level in document.selection})
        if ids & document.hidden:
            self._drop_filter()
        if document.level and ids:
            document.select(document.level.id, ids)

    def level(self, index: Index) -> Level:
        return self._document.levels[self._pack_rows[index.row()]]

    def headings(self) -> dict[int, str]:
        """The title of each chapter that has a row, by the first of its rows."""
        levels = self._document.levels
        if len(self._pack_rows) < len(levels):
            listed = {levels[row].id for row in self._pack_rows}
            levels = chapters.remove(levels, {level.id for level in levels} - listed)
        return chapters.headings(levels)

    def rows_of(self, levels: Sequence[Level]) -> list[int]:
        """The model's rows for those of the levels that pass the filter."""
        wanted = {self._document.row_of(level.id) for level in levels}
        if len(self._pack_rows) == len(self._document.levels):
            return sorted(row for row in wanted if row is not None)
        return [row for row, pack_row in enumerate(self._pack_rows) if pack_row in wanted]

    def card_lines(self, level: Level) -> CardLines:
        """What a level's card says: the player's score, the answer and its flags, or the kind."""
        if self._modes.playing and (score := score_of(self._workspace, level)).description:
            tone, symbol = (Tone.GOOD, "✓") if score.is_won else (Tone.QUIET, "○")
            return CardLines(tone, f"{symbol} {score.description}")
        if not self.shows_answers:
            return CardLines(Tone.QUIET, translate(level.puzzle.title))
        if self._pack_solver.has_failed(level):
            return CardLines(Tone.BAD, "! " + tr("Solving failed"))
        result = self._pack_solver.result(level)
        flags = list(map(translate, self._pack_solver.faults(level)))
        if stuck := sum(play.gave_up for play in self._workspace.play_tests.of(level).plays):
            flags.append(tr("{n} gave up", n=stuck))
        tone, brief = wording.describe(level, result)[:2] if result else (Tone.QUIET, "…")
        return CardLines(tone, brief, " · ".join(flags))

    def all_flags(self, level: Level, *, with_status: bool = False) -> list[str]:
        """The list's flags, and those that only the overview shows."""
        if not (self.shows_answers or with_status):
            return []
        result = self._pack_solver.result(level) if with_status else None
        remarks = table_flags(result, self._metrics.of(level))
        return [translate(flag) for flag in (*self._pack_solver.faults(level), *remarks)]

    def difficulty(self, level: Level) -> str:
        metrics = self._metrics.of(level)
        if not self.shows_answers or (metrics and metrics.difficulty is None):
            return ""
        return tr("Difficulty {n}", n=difficulty_text(metrics.difficulty) if metrics else "…")

    def new_tiles(self, level: Level) -> list[Tile]:
        """The tiles that players first meet in this level."""
        if self._new_tiles is None:
            self._new_tiles = first_appearances(self._document.levels)
        return self._new_tiles.get(level.id, [])

    def tooltip(self, level: Level) -> str:
        return "\n".join([level.name, *self._facts(level)])

    def drop(self, data: QMimeData, row: int, *, after: bool) -> bool:
        """Move or add dragged levels beside a row, in its chapter. Row -1 means the end."""
        pack_row = self._pack_rows[row] + after if row >= 0 else len(self._document.levels)
        if isinstance(data, _LevelMimeData) and data.source is self._document:
            edits.move_selected(self._document, chapters.Place(pack_row, opens=not after))
            return True
        try:
            text = bytes(data.data(LEVELS_MIME_TYPE).data()).decode()
            levels = read_text(text, any_kind=True).pack.levels
        except LevelError:
            return False
        edits.add_levels(self._document, tr("Add Levels"), levels, pack_row, opens=not after)
        return True

    def medal(self, level: Level) -> Medal | None:
        return score_of(self._workspace, level).medal if self._modes.playing else None

    def rowCount(self, parent: Index = ROOT) -> int:
        return 0 if parent.isValid() else len(self._pack_rows)

    def data(self, index: Index, role: int = Role.DisplayRole) -> Any:
        if role in (Role.DisplayRole, Role.EditRole):
            return self.level(index).name
        if role == Role.ToolTipRole:
            return plain_tooltip(self.tooltip(self.level(index)))
        if role == Role.AccessibleDescriptionRole:
            return " ".join(self._facts(self.level(index)))
        return None

    def flags(self, index: Index) -> Qt.ItemFlag:
        flag = Qt.ItemFlag
        if not index.isValid():
            return flag.ItemIsDropEnabled if self._modes.editing else flag.NoItemFlags
        usable = flag.ItemIsEnabled | flag.ItemIsSelectable
        return (
            usable | flag.ItemIsEditable | flag.ItemIsDragEnabled if self._modes.editing else usable
        )

    def supportedDropActions(self) -> Qt.DropAction:
        return Qt.DropAction.CopyAction | Qt.DropAction.MoveAction

    def mimeTypes(self) -> list[str]:
        return [LEVELS_MIME_TYPE]

    def mimeData(self, indexes: Sequence[QModelIndex]) -> QMimeData:
        return _LevelMimeData(self._document)

    def _facts(self, level: Level) -> list[str]:
        """All that a level's card shows besides its name, in words."""
        status, medal = self.card_lines(level), self.medal(level)
        facts = [tr("Spare") if level.spare else "", status.text]
        if self._modes.page is Page.BOARD:
            facts += status.flags, medal_name(medal) if medal else ""
        else:
            facts += self.difficulty(level), *self.all_flags(level)
            if names := ", ".join(translate(tile.name) for tile in self.new_tiles(level)):
                facts.append(tr("First appears here: {tiles}", tiles=names))
            facts += play_test_text.in_sentences(self._workspace.play_tests.of(level))
        return [fact for fact in facts if fact]

    def _matches(self, level: Level) -> bool:
        kind = level.kind, translate(level.puzzle.title)
        outline = self._document.chapter_of(level), tr("Spare") if level.spare else ""
        texts = (level.name, *kind, *outline, level.intro, level.notes, level.private)
        return self._filter in "\n".join((*texts, *self.card_lines(level)[1:])).casefold()

    def _forget_new_tiles(self) -> None:
        self._new_tiles = None

    def _on_mode_changed(self) -> None:
        """List the rows again. The filter rests in Play, and then must not hide the level left."""
        level = self._document.level
        if self._filter and level and not (self._modes.playing or self._matches(level)):
            self._filter = ""
            self.filter_dropped.emit()
        self._reset()

    def _reveal_current_level(self) -> None:
        if self._document.level and self._document.level.id in self._document.hidden:
            self._drop_filter()

    def _drop_filter(self) -> None:
        self.set_filter("")
        self.filter_dropped.emit()

    def _on_about_to_rearrange(self) -> None:
        self._ids_before = {level.id for level in self._document.levels} if self._filter else set()
        self._begin_reset()

    def _on_rearranged(self) -> None:
        hidden = self._hidden_ids()
        hides_new_level = hidden - self._ids_before
        hides_selection = hidden and hidden >= {level.id for level in self._document.selection}
        if hides_new_level or hides_selection:
            self._filter, hidden = "", frozenset()
            self.filter_dropped.emit()
        self._end_reset(hidden)

    def _hidden_ids(self) -> frozenset[int]:
        levels = self._document.levels if self._filter and not self._modes.playing else ()
        return frozenset(level.id for level in levels if not self._matches(level))

    def _reset(self) -> None:
        self._begin_reset()
        self._end_reset(self._hidden_ids())

    def _begin_reset(self) -> None:
        """Start a model reset. Until it ends, the rows may refer to levels that are gone."""
        self._resetting = True
        self.beginResetModel()

    def _end_reset(self, hidden: frozenset[int]) -> None:
        levels = self._document.levels
        self._waiting_for_results = self._pack_solver.pending > 0
        self._pack_rows = range(len(levels))
        if self._modes.playing:
            self._pack_rows = [row for row in self._pack_rows if not levels[row].spare]
        elif hidden:
            self._pack_rows = [row for row in self._pack_rows if levels[row].id not in hidden]
        self._resetting = False
        self.endResetModel()
        self._document.hide(hidden)

    def _on_results_changed(self) -> None:
        """Repaint. A filter can match a status, so apply it again once all results are in."""
        if self._resetting:
            return
        if self._filter and self._waiting_for_results and not self._pack_solver.pending:
            self._reset()
        self._refresh()

    def _refresh(self) -> None:
        if self._pack_rows:
            self.dataChanged.emit(
                self.index(0), self.index(len(self._pack_rows) - 1), [Role.DecorationRole]
            )
