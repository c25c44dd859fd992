"""The only code that changes a pack. Each change is one undo command, which is named by `text`."""

from collections import Counter
from collections.abc import Callable, Sequence
from dataclasses import replace
from typing import Any

from PySide6.QtGui import QUndoCommand

from editor.base.i18n import tr
from editor.model.document import Document
from levels import Level
from levels.model import chapters
from levels.model.chapters import Place
from solvers import Board


class _SetValue(QUndoCommand):
    """Replaces an old value with a new one. Consecutive commands with equal `merge_key` merge."""

    def __init__(
        self, text: str, setter: Callable[[Any], None], old: Any, new: Any, merge_key: object = None
    ) -> None:
        super().__init__(text)
        self._setter, self._old, self._new, self._merge_key = setter, old, new, merge_key

    def redo(self) -> None:
        self._setter(self._new)

    def undo(self) -> None:
        self._setter(self._old)

    def id(self) -> int:
        return -1 if self._merge_key is None else 1

    def mergeWith(self, other: QUndoCommand) -> bool:
        if not isinstance(other, _SetValue) or other._merge_key != self._merge_key:
            return False
        self._new = other._new
        self.setObsolete(self._new == self._old)
        return True


def change_levels(
    document: Document, text: str, change: Callable[[Level], Level], levels: Sequence[Level]
) -> None:
    """Apply `change` to those of `levels` that are still in the pack, as one undo step."""
    document.finish_editing()
    rows = (document.row_of(level.id) for level in levels)
    existing = [document.levels[row] for row in rows if row is not None]
    pairs = [(old, new) for old in existing if (new := change(old)) != old]
    if pairs:
        old_levels, new_levels = zip(*pairs, strict=True)
        document.history.push(_SetValue(text, document.replace_levels, old_levels, new_levels))


def change_level(document: Document, text: str, **fields: Any) -> None:
    """Change fields of the current level."""
    if level := document.level:
        change_levels(document, text, lambda level: replace(level, **fields), [level])


def change_board(document: Document, text: str, change: Callable[[Board], Board]) -> None:
    """Apply `change` to the board of the current level."""
    if level := document.level:
        change_levels(document, text, lambda old: replace(old, board=change(old.board)), [level])


def type_into_level(document: Document, text: str, **field: Any) -> None:
    """Apply a keystroke to a field of the current level. Consecutive ones are one undo step."""
    if (old := document.level) and (new := replace(old, **field)) != old:
        merge_key = (old.id, *field)
        document.history.push(_SetValue(text, document.replace_levels, (old,), (new,), merge_key))


def type_into_pack(document: Document, text: str, **field: Any) -> None:
    """Like `type_into_level`, for the pack's title or author."""
    old = document.metadata
    if (new := replace(old, **field)) != old:
        document.history.push(_SetValue(text, document.set_metadata, old, new, tuple(field)))


def add_levels(
    document: Document,
    text: str,
    levels: Sequence[Level],
    row: int | None = None,
    *,
    opens: bool = False,
    select: bool = True,
) -> None:
    """Insert levels at `Place(row, opens)`, or else after the current level and its spares."""
    document.finish_editing()
    row = chapters.row_after_spares(document.levels, document.row) if row is None else row
    selection = levels if select else [document.levels[document.row]]
    inserted = chapters.insert(document.levels, levels, Place(row, opens))
    _set_levels(document, text, inserted, selection)


def delete_selected(document: Document) -> None:
    """Delete the selected levels, and select the nearest one left, preferring a visible one."""
    document.finish_editing()
    deleted = document.selection
    if not deleted:
        return
    ids = {level.id for level in deleted}
    kept = chapters.remove(document.levels, ids)
    row = document.row_of(deleted[0].id) or 0
    nearest = [*kept[row:], *reversed(kept[:row])]
    successor = [level for level in nearest if level.id not in document.hidden] or nearest
    _set_levels(document, tr("Delete {n:Level|Levels}", n=len(ids)), kept, successor[:1])
    if len(ids) > 1:  # some may have been out of sight
        document.side_effect_reported.emit(tr("Deleted {n:,} levels.", n=len(ids)))


def move_selected(document: Document, place: Place) -> None:
    """Move the selected levels with their spares. Say so if that empties a chapter."""
    document.finish_editing()
    moved = document.selection
    ids = chapters.with_spares(document.levels, {level.id for level in moved})
    end = chapters.row_after_spares(document.levels, place.row - 1)
    if 0 < place.row < end and not all(level.spare for level in moved):
        place = Place(end)  # so as not to part another level from its spares
    levels = chapters.move(document.levels, ids, place)
    before, after = (Counter(level.chapter for level in each) for each in (document.levels, levels))
    gone = [title for title in before - after if title]  # counted, since titles can repeat
    _set_levels(document, tr("Move {n:Level|Levels}", n=len(moved)), levels, moved)
    if gone:
        notice = tr("The chapter “{title}” has no level left, and is gone.", title=gone[0])
        document.side_effect_reported.emit(notice)


def sort_levels(document: Document, text: str, key: Callable[[Level], tuple[object, ...]]) -> None:
    """Sort the visible levels of each chapter. Hidden ones keep their places."""
    document.finish_editing()
    levels = chapters.sort(document.levels, key, document.hidden)
    _set_levels(document, text, levels, document.selection)


def _set_levels(
    document: Document, text: str, levels: list[Level], selection: Sequence[Level]
) -> None:
    """Push a command that replaces the list of levels and the selection, if the list differs."""
    old_order = [(level.id, level.chapter) for level in document.levels]
    if [(level.id, level.chapter) for level in levels] != old_order:
        old_selection = document.selection or document.levels[document.row : document.row + 1]
        old = tuple(document.levels), [level.id for level in old_selection]
        new = tuple(levels), [level.id for level in selection]
        document.history.push(_SetValue(text, lambda state: document.set_levels(*state), old, new))
