"""The rules of chapters and spares, as pure functions on a list of levels.

Only a chapter's first level holds its title, so every change to the list goes through here. A level
never changes its chapter unless it is moved, and a title lasts while its chapter has a level.
"""

from collections.abc import Callable, Container, Iterable, Sequence
from dataclasses import replace
from itertools import chain, count
from typing import Any, NamedTuple

from levels.model.pack import Level


class Chapter(NamedTuple):
    """A title and its levels. The levels before the first title are a chapter that has none."""

    title: str
    levels: list[Level]


class Place(NamedTuple):
    """The gap before the level at `row`.

    Between two chapters, that is the end of the first, or with `opens` the start of the second.
    """

    row: int
    opens: bool = False


def split(levels: Iterable[Level]) -> list[Chapter]:
    chapters: list[Chapter] = []
    for level in levels:
        if level.chapter or not chapters:
            chapters.append(Chapter(level.chapter, []))
        chapters[-1].levels.append(level)
    return chapters


def rows_of_chapter(levels: Sequence[Level], row: int) -> range:
    """The rows of the chapter that the level at `row` is in."""
    start = next((n for n in range(row, 0, -1) if levels[n].chapter), 0)
    end = next((n for n in range(row + 1, len(levels)) if levels[n].chapter), len(levels))
    return range(start, end)


def titles(levels: Iterable[Level]) -> list[str]:
    """For each level, the title of the chapter that it is in."""
    return [chapter.title for chapter in split(levels) for _ in chapter.levels]


def headings(levels: Iterable[Level]) -> dict[int, str]:
    """The title of each chapter, by the row at which it starts."""
    return {row: level.chapter for row, level in enumerate(levels) if level.chapter}


def numbers(levels: Iterable[Level]) -> list[int | None]:
    """For each level, the number that players see. A spare has none."""
    counter = count(1)
    return [None if level.spare else next(counter) for level in levels]


def played(levels: Sequence[Level]) -> list[Level]:
    """The levels that players get: no spares, and no chapter that has only spares."""
    return remove(levels, {level.id for level in levels if level.spare})


def remove(levels: Iterable[Level], ids: Container[int]) -> list[Level]:
    return _join(Chapter(title, _without(each, ids)) for title, each in split(levels))


def copy(levels: Iterable[Level], ids: Container[int]) -> list[Level]:
    """The levels with these ids, for the clipboard. Only a whole chapter takes its title along."""
    return _join(
        Chapter(each.title if _is_whole(each, ids) else "", _among(each.levels, ids))
        for each in split(levels)
    )


def insert(levels: Sequence[Level], new: Sequence[Level], place: Place) -> list[Level]:
    """Add levels at a place. Chapters among them go after the place's chapter, so as not to cut it.

    A lone chapter whose title the pack has already is a copy, and is added as plain levels.
    """
    added = split(new)
    if len(added) == 1 and any(level.chapter == added[0].title for level in levels):
        return _put(levels, place, new, [])
    loose = added.pop(0).levels if added and not added[0].title else []
    return _put(levels, place, loose, added)


def row_after_spares(levels: Sequence[Level], row: int) -> int:
    """The row after the level at `row` and the spares under it, so that nothing parts them."""
    row += 1
    while row < len(levels) and levels[row].spare and not levels[row].chapter:
        row += 1
    return row


def with_spares(levels: Sequence[Level], ids: Container[int]) -> set[int]:
    """These ids, and those of the spares under each of their levels that is no spare itself."""
    return {
        each.id
        for row, level in enumerate(levels)
        if level.id in ids
        for each in levels[row : row + 1 if level.spare else row_after_spares(levels, row)]
    }


def move(levels: Sequence[Level], ids: Container[int], place: Place) -> list[Level]:
    """Move levels to a place, where they join its chapter.

    A whole chapter stays a chapter if the place is between two, or at an end of the pack.
    """
    host = _host_rows(levels, place)
    is_at_end = not _without(levels[place.row : host.stop], ids)
    is_at_start = not _without(levels[host.start : place.row], ids)
    keeps_chapters = is_at_end or (is_at_start and levels[host.start].chapter)
    loose, whole = [], []
    for chapter in split(levels):
        is_host = chapter.levels[0] is levels[host.start]
        if keeps_chapters and _is_whole(chapter, ids) and not is_host:
            whole.append(chapter)
        else:
            loose += _among(chapter.levels, ids)
    return _put(levels, place, loose, whole, ids)


def next_place(levels: Sequence[Level], ids: Container[int], row: int, neighbour: int) -> Place:
    """Where one step takes moved levels, from the outermost at `row` towards a `neighbour` row.

    They pass that level. If it is in another chapter they only enter that, and if they are a whole
    chapter themselves they pass all of it.
    """
    own, other = rows_of_chapter(levels, row), rows_of_chapter(levels, neighbour)
    before, after, up = Place(neighbour, opens=True), Place(neighbour + 1), neighbour < row
    if own == other:
        return before if up else after
    is_whole = _is_whole(split(levels[own.start : own.stop])[0], ids)
    if is_whole and levels[other.start].chapter:
        return Place(other.start, opens=True) if up else Place(other.stop)
    return after if up else before


def sort(
    levels: Iterable[Level], key: Callable[[Level], Any], fixed: Container[int] = ()
) -> list[Level]:
    """Sort each chapter. Spares follow the level above them, and `fixed` ids keep their rows."""
    chapters = split(levels)
    for chapter in chapters:
        groups: list[list[Level]] = []
        for level in _without(chapter.levels, fixed):
            if level.spare and groups and not groups[-1][0].spare:
                groups[-1].append(level)
            else:
                groups.append([level])
        in_order = chain.from_iterable(sorted(groups, key=lambda group: key(group[0])))
        chapter.levels[:] = [old if old.id in fixed else next(in_order) for old in chapter.levels]
    return _join(chapters)


def _put(
    levels: Sequence[Level],
    place: Place,
    loose: Sequence[Level],
    whole: list[Chapter],
    removed: Container[int] = (),
) -> list[Level]:
    """Put `loose` levels at a place, and `whole` chapters beside its chapter."""
    rows = _host_rows(levels, place)
    title = levels[rows.start].chapter if levels else ""
    head = _without(levels[rows.start : place.row], removed)
    tail = _without(levels[place.row : rows.stop], removed)
    host = Chapter(title, [*head, *loose, *tail])
    middle = [*whole, host] if title and tail and not head else [host, *whole]
    return [
        *remove(levels[: rows.start], removed),
        *_join(middle),
        *remove(levels[rows.stop :], removed),
    ]


def _host_rows(levels: Sequence[Level], place: Place) -> range:
    """The rows of the chapter that a place is in."""
    is_before_a_level = place.opens and place.row < len(levels)
    return rows_of_chapter(levels, place.row if is_before_a_level else max(place.row - 1, 0))


def _join(chapters: Iterable[Chapter]) -> list[Level]:
    """The levels of some chapters, with each title on its first level and on no other."""
    joined = []
    for title, levels in chapters:
        for position, level in enumerate(levels):
            wanted = "" if position else title
            joined.append(level if level.chapter == wanted else replace(level, chapter=wanted))
    return joined


def _is_whole(chapter: Chapter, ids: Container[int]) -> bool:
    return bool(chapter.title) and not _without(chapter.levels, ids)


def _among(levels: Iterable[Level], ids: Container[int]) -> list[Level]:
    return [level for level in levels if level.id in ids]


def _without(levels: Iterable[Level], ids: Container[int]) -> list[Level]:
    return [level for level in levels if level.id not in ids]
