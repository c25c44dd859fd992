"""Decides which board each remark is about.

A paragraph that touches only one board is about that board. Any other remark could be about either
neighbour, so it is decided once for the file, for each type of remark, on which side it stands.
"""

from collections.abc import Callable, Sequence
from itertools import islice
from typing import NamedTuple

from levels.base.progress import ReadProgress
from levels.formats.sokoban.remarks import Remark, RemarkGap, RemarkType, Side, title_below
from levels.formats.sokoban.titles import Titles, find_titles

_TITLES = (RemarkType.TITLE_LINE, RemarkType.TITLE_FIELD)
_GAMES_TRIED = 5


class BoardRemarks(NamedTuple):
    """The remarks about one board."""

    leading: list[Remark]
    """Those that may hold its title line: the ones above it, and a title line below it."""
    trailing: list[Remark]


class Placement(NamedTuple):
    """The remarks of a file, by what they are about."""

    heading: list[Remark]
    boards: list[BoardRemarks]
    guessed_side: Side
    """The side that the titles were taken to stand on, if the file does not show it."""


def place_remarks(
    gaps: Sequence[RemarkGap], solves: Callable[[int, str], bool], progress: ReadProgress
) -> Placement:
    """Give each remark to a board or to the heading. `solves` takes a board's index and moves."""
    head, *between, tail = gaps
    # The last paragraph above the first board is no heading if it opens with such a field.
    sides = {r.type: Side.ABOVE for r in head.remarks[head.last_paragraph :][:1] if r.is_detail}
    sides |= {remark.type: Side.BELOW for remark in tail.remarks if remark.is_detail}
    sides[RemarkType.SAVED_GAME] = _side_of_games(gaps, solves)
    lines, fields = find_titles(gaps, sides)
    titles = [
        min((n for n in pair if n is not None), default=None)
        for pair in zip(lines.above, fields.above, strict=True)
    ]
    cuts = [_first_level_start(gaps, titles[0], lines)]
    above = {kind for kind in RemarkType if _stands_above(kind, head.remarks[cuts[0] :], gaps)}
    if sides[RemarkType.SAVED_GAME] is Side.ABOVE:
        above.add(RemarkType.SAVED_GAME)
    for gap, title in zip(between, titles[1:], strict=True):
        progress.check()
        cuts.append(_next_level_start(gap, title, above))
    cuts.append(len(tail.remarks))
    boards = []
    for n, gap in enumerate(gaps[:-1]):
        leading, trailing = gap.remarks[cuts[n] :], gaps[n + 1].remarks[: cuts[n + 1]]
        if lines.side is Side.BELOW and (title := title_below(trailing)) is not None:
            leading.append(trailing.pop(title))
        boards.append(BoardRemarks(leading, trailing))
    guessed = next((each.side for each in (lines, fields) if each.is_guess), Side.UNKNOWN)
    return Placement(head.remarks[: cuts[0]], boards, guessed)


def _side_of_games(gaps: Sequence[RemarkGap], solves: Callable[[int, str], bool]) -> Side:
    """The side of the saved games, by the ends of the file, or else by the boards they solve."""
    head, *between, tail = gaps
    kind = RemarkType.SAVED_GAME
    if head.find(kind) or tail.find(kind):
        return Side.BELOW if tail.find(kind) else Side.ABOVE
    games = (
        (n, gap.remarks[index].value)
        for n, gap in enumerate(between)
        for index in gap.find(kind)
        if gap.side(0) is not Side.BELOW  # an outdated solution may happen to solve the next board
    )
    tried = islice(games, _GAMES_TRIED)
    return Side.of(sum(solves(n + 1, moves) - solves(n, moves) for n, moves in tried))


def _stands_above(kind: RemarkType, first: Sequence[Remark], gaps: Sequence[RemarkGap]) -> bool:
    """Whether remarks of a type stand above their boards, by a vote of those that show a side.

    `first` are the remarks above the first board. Titles have no part in this.
    """
    votes = any(remark.type is kind for remark in first) - bool(gaps[-1].find(kind))
    votes += sum(sum({gap.side(n) for n in gap.find(kind)}) for gap in gaps[1:-1])
    return votes > 0 and kind not in _TITLES


def _first_level_start(gaps: Sequence[RemarkGap], title: int | None, lines: Titles) -> int:
    """Where the heading ends and the first level's remarks begin."""
    head, *between, tail = gaps
    names = {RemarkType.TITLE_FIELD}
    if not any(gap.find(RemarkType.COLLECTION_FIELD) for gap in gaps[1:]):
        names.add(RemarkType.COLLECTION_FIELD)  # unless levels have their own, it names the file
    own = head.find(RemarkType.SAVED_GAME) + ([] if title is None else [title])
    if own:
        start = head.paragraph(anchor := min(own)).start
        names_file = any(remark.type in names for remark in head.remarks[start:anchor])
        return anchor if names_file or (between and head.remarks[anchor].is_number) else start
    # The last paragraph is the level's if it touches the board, or if every board has one like it.
    types = [remark.type for remark in head.remarks[head.last_paragraph :]]
    titles_below = lines.side is Side.BELOW or any(g.find(RemarkType.TITLE_FIELD) for g in gaps[1:])
    if not types or names.intersection(types):
        is_own = False
    elif head.touches_next:
        is_own = head.last_paragraph > 0 or not (titles_below and RemarkType.TITLE_LINE in types)
    else:
        openers = {gap.remarks[gap.last_paragraph].type if gap.breaks else None for gap in between}
        is_own = openers == {types[0]} and not (tail.find(types[0]) or types[0] in _TITLES)
    return head.last_paragraph if is_own else len(head.remarks)


def _next_level_start(gap: RemarkGap, title: int | None, above: set[RemarkType]) -> int:
    """Where the remarks about the board below a gap begin: at the first that stands above."""
    span = gap.undecided
    if title is None:
        start = next((n for n in span if gap.remarks[n].type in above), span.stop)
    else:
        start = title
        while start > span.start and (before := gap.remarks[start - 1]).type in above:
            if before.is_free_text:
                break
            start -= 1
    is_apart = gap.breaks and gap.breaks[0] <= start < len(gap.remarks)
    return gap.paragraph(start).start if is_apart else start
