"""The open pack, with its file, its undo stack and its selected levels."""

from collections.abc import Iterable, Sequence
from dataclasses import replace
from pathlib import Path

from PySide6.QtCore import QObject, Signal
from PySide6.QtGui import QGuiApplication, QUndoStack

from editor.model.reloading import with_old_ids
from levels import Level, Pack
from levels.model import chapters
from solvers import Board


class Document(QObject):
    """The pack that is open in a window. Change it through `edits`, so that it can be undone.

    Only `edits` may call `replace_levels`, `set_levels` and `set_metadata`. A stroke in progress is
    a *draft*: it is displayed and solved, and becomes one undo command when it ends.
    """

    finishing_editing = Signal()
    """Asks listeners to finish strokes and half-typed text now, before something else changes."""
    about_to_load = Signal(object)
    """Carries the pack that will replace this one."""
    about_to_rearrange = Signal()
    rearranged = Signal()
    """Levels were added, removed or reordered."""
    levels_changed = Signal(list)
    """Carries the levels that were edited."""
    outline_changed = Signal()
    """An edit started, renamed or removed a chapter, or changed which levels are spares."""
    hidden_changed = Signal()
    """`visible_levels` has been worked out anew, after a change of the levels or the filter."""
    metadata_changed = Signal()
    """The title, the author or the path changed."""
    selection_changed = Signal()
    navigated = Signal()
    """The user went to a level, perhaps the current one, so views should bring it into sight."""
    displayed_level_changed = Signal()
    kinds_changed = Signal()
    """A kind was added, removed or replaced, so any level may have another `puzzle`."""
    side_effect_reported = Signal(str)
    """Carries a message about an edit's side effect that is easily overlooked."""

    def __init__(self, parent: QObject | None = None) -> None:
        super().__init__(parent)
        self.history = QUndoStack(self)
        self.path: Path | None = None
        self.origin: Path | None = None
        """The file that the pack came from. Unlike `path`, it need not be one to save to."""
        self.levels: list[Level] = []
        self.metadata = Pack()
        """The pack without its levels."""
        self._row_by_id: dict[int, int] = {}
        self.played_rows: list[int] = []
        """The rows of the levels that players see, which are all but the spares."""
        self._numbers: list[int | None] = []
        self._chapter_titles: list[str] = []
        self._current_id: int | None = None
        self._selected_ids: frozenset[int] = frozenset()
        self.hidden: frozenset[int] = frozenset()
        """The ids of the levels that the filter hides. They are never in the `selection`."""
        self._draft: Level | None = None
        self.shown_version: Level | None = None
        """The current level with an earlier board, while that is displayed in its place."""
        self._finishing = False

    @property
    def pack(self) -> Pack:
        return replace(self.metadata, levels=tuple(self.levels))

    @property
    def modified(self) -> bool:
        return not self.history.isClean()

    @property
    def row(self) -> int:
        """The index of the current level, or -1 in an empty pack."""
        return -1 if self._current_id is None else self._row_by_id[self._current_id]

    @property
    def level(self) -> Level | None:
        return None if self._current_id is None else self.levels[self.row]

    @property
    def displayed_level(self) -> Level | None:
        """The current level, including the stroke in progress, or the version that is shown."""
        return self._draft or self.shown_version or self.level

    @property
    def selection(self) -> list[Level]:
        """The selected levels in pack order. The current level is one, unless all are hidden."""
        rows = sorted(self._row_by_id[id] for id in self._selected_ids - self.hidden)
        return [self.levels[row] for row in rows]

    @property
    def visible_levels(self) -> list[Level]:
        """The levels that the filter does not hide."""
        return [level for level in self.levels if level.id not in self.hidden]

    @property
    def selection_to_copy(self) -> list[Level]:
        """The selected levels, with the titles of only those chapters that are selected whole."""
        return chapters.copy(self.levels, self._selected_ids - self.hidden)

    def adjacent_visible_row(self, row: int, step: int, *, spares: bool = True) -> int | None:
        """The nearest row before (-1) or after (1) this one that is not hidden."""
        for each in range(row + step, len(self.levels) if step > 0 else -1, step):
            level = self.levels[each]
            if level.id not in self.hidden and (spares or not level.spare):
                return each
        return None

    def number_of(self, level: Level) -> int | None:
        """The number that players see. A spare has none."""
        return self._numbers[self._row_by_id[level.id]]

    def chapter_of(self, level: Level) -> str:
        """The title of the chapter that a level is in, or "" before the first."""
        return self._chapter_titles[self._row_by_id[level.id]]

    def row_of(self, level_id: int) -> int | None:
        return self._row_by_id.get(level_id)

    def load(self, pack: Pack, path: Path | None, origin: Path | None, row: int = 0) -> None:
        """Replace the whole pack, clear the undo stack, and select the level at `row`.

        Levels that are read again from the same file keep their ids, and so their versions and any
        game in progress. If `row` is the current one, its level stays current wherever it now is.
        """
        self.finish_editing()
        old = {level.id: level for level in self.levels}
        if origin and origin == self.origin:
            pack = replace(pack, levels=tuple(with_old_ids(self.levels, pack.levels)))
        if row == self.row:
            row = next((n for n, x in enumerate(pack.levels) if x.id == self._current_id), row)
        self.about_to_load.emit(pack)
        self.history.clear()
        self.path, self.origin = path, origin
        self.metadata = replace(pack, levels=())
        row = min(max(row, 0), len(pack.levels) - 1)
        self.set_levels(pack.levels, [level.id for level in pack.levels[row : row + 1]])
        if changed := [level for level in pack.levels if old.get(level.id, level) != level]:
            self.levels_changed.emit(changed)
            self.displayed_level_changed.emit()
        self.metadata_changed.emit()

    def mark_saved(self, path: Path, saved: Pack) -> None:
        """Record that `saved` was written to `path`.

        The document stays modified if a worker's edit arrived during the write.
        """
        self.path = self.origin = path
        if saved == self.pack:
            self.history.setClean()
        else:
            self.history.resetClean()
        self.metadata_changed.emit()

    def select(self, level_id: int, others: Iterable[int] = ()) -> None:
        """Make a level the current one, and select `others` along with it."""
        selection = frozenset((level_id, *others))
        if (level_id, selection) != (self._current_id, self._selected_ids):
            self.finish_editing()
            self._current_id, self._selected_ids = level_id, selection
            self.selection_changed.emit()
            self.displayed_level_changed.emit()

    def go_to(self, row: int) -> None:
        """Select only the level at `row`, and have the views show it."""
        if 0 <= row < len(self.levels):
            self.select(self.levels[row].id)
            self.navigated.emit()

    def hide(self, ids: frozenset[int]) -> None:
        """Set which levels are hidden, and deselect them.

        If the current level is hidden, a visible one takes its place, unless there is none.
        """
        self.hidden = ids
        self.hidden_changed.emit()
        if ids and (shown := [level.id for level in self.selection or self.visible_levels[:1]]):
            self.select(self._current_id if self._current_id in shown else shown[0], shown)

    def set_draft(self, board: Board | None) -> None:
        """Display the board of a stroke in progress, or with None the level's own again."""
        if board != (self._draft and self._draft.board):
            self._draft = replace(self.level, board=board) if self.level and board else None
            self.displayed_level_changed.emit()

    def show_version(self, version: Level | None) -> None:
        """Display another version of the current level, until any edit or change of level."""
        if version != self.shown_version:
            self.shown_version = version
            self.displayed_level_changed.emit()

    def finish_editing(self) -> None:
        """End any stroke or text entry in progress, so that it goes to the level where it began."""
        if not self._finishing:
            self._finishing = True
            try:
                QGuiApplication.inputMethod().commit()  # a Korean syllable that is being composed
                self.finishing_editing.emit()
                self.show_version(None)
            finally:
                self._finishing = False

    def undo(self) -> None:
        self.finish_editing()
        self.history.undo()

    def redo(self) -> None:
        self.finish_editing()
        self.history.redo()

    def replace_levels(self, levels: Sequence[Level]) -> None:
        """Replace levels by their ids, and select the first unless one of them is current."""
        changes_outline = False
        for level in levels:
            old = self.levels[row := self._row_by_id[level.id]]
            changes_outline |= (old.chapter, old.spare) != (level.chapter, level.spare)
            self.levels[row] = level
        self._draft = self.shown_version = None
        if changes_outline:
            self._update_outline()
            self.outline_changed.emit()
        self.levels_changed.emit(list(levels))
        if all(level.id != self._current_id for level in levels):
            first = levels[0].id
            self.select(first, self._selected_ids if first in self._selected_ids else ())
        self.displayed_level_changed.emit()

    def set_levels(self, levels: Iterable[Level], selection: Sequence[int]) -> None:
        """Replace the list of levels. The first id in `selection` becomes the current level."""
        self.about_to_rearrange.emit()
        self.levels = list(levels)
        self._row_by_id = {level.id: row for row, level in enumerate(self.levels)}
        self._update_outline()
        self._current_id = selection[0] if selection else None
        self._selected_ids, self._draft = frozenset(selection), None
        self.hidden = frozenset()
        self.rearranged.emit()
        self.selection_changed.emit()
        self.displayed_level_changed.emit()

    def set_metadata(self, metadata: Pack) -> None:
        self.metadata = metadata
        self.metadata_changed.emit()

    def _update_outline(self) -> None:
        self._numbers = chapters.numbers(self.levels)
        self.played_rows = [row for row, number in enumerate(self._numbers) if number]
        self._chapter_titles = chapters.titles(self.levels)
