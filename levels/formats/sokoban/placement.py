"""Decides which board each remark is about, by one rule: the levels of a file are written alike.

Each layout that a file may have gives a reading of it, and `costs` says how unusual that is.
The cheapest reading wins. If another costs nearly as little, what they disagree on is in doubt.
"""

from collections import Counter
from collections.abc import Iterator, Sequence
from functools import cache
from itertools import combinations, product
from typing import NamedTuple

from levels.base.progress import ReadProgress
from levels.formats.sokoban import costs
from levels.formats.sokoban.costs import REACH, GapSplit, TitleStyle, split_at
from levels.formats.sokoban.remarks import Remark, RemarkGap, RemarkType, Side, TitleRank

_MAX_GAPS, _MAX_TYPES = 16, 5
"""Readings are judged by so many of the commonest gaps and types, which bounds the time."""
_NEARLY_ALL = 0.8


class LevelRemarks(NamedTuple):
    """The remarks about one board. Its title is its `Title:` if it has one, or else its line."""

    remarks: list[Remark]
    title: Remark | None
    title_line: Remark | None


class _Layout(NamedTuple):
    """How a file may be written."""

    style: TitleStyle
    needs_blank: bool
    """Whether a level begins only at a blank line, in a gap that has one."""
    above: tuple[RemarkType, ...]
    """The types of remark that stand above their boards, apart from title lines."""

    def disagreement(self, split: GapSplit) -> tuple[int, ...]:
        """A key that sorts the splits of a gap by how well they suit this layout."""
        others = (t for t in split.traits if not (t.is_title and t.type is RemarkType.FREE_TEXT))
        return (
            self.needs_blank and costs.NO_BLANK in split.costs,
            costs.WRONG_GAME in split.costs,
            split.title_line is None,
            sum((each.type in self.above) != (each.side is Side.ABOVE) for each in others),
            sum(split.costs.values()),
            -split.start,
        )


class _Reading(NamedTuple):
    cost: int
    layout: _Layout
    first: GapSplit
    """Where the heading ends."""


def place_remarks(
    gaps: Sequence[RemarkGap], progress: ReadProgress
) -> tuple[list[Remark], list[LevelRemarks], Remark | None]:
    """The file's heading, the remarks of each board, and the first remark that is in doubt."""
    best, *others = sorted(_readings(gaps, progress), key=lambda reading: reading.cost)
    levels = list(_levels(gaps, best, progress))
    rivals = (_levels(gaps, r, progress) for r in others if r.cost < best.cost + costs.CLEAR)
    doubts = (doubt for rival in rivals for doubt in map(_difference, levels, rival) if doubt)
    return gaps[0].remarks[: best.first.start], levels, next(doubts, None)


def _readings(gaps: Sequence[RemarkGap], progress: ReadProgress) -> Iterator[_Reading]:
    """The readings that differ, the more usual first."""
    head, *between, tail = gaps
    common = dict(Counter(between).most_common(_MAX_GAPS))
    later = Counter(remark.type for gap in (*common, tail) for remark in gap.remarks)
    types = [each for each, _ in later.most_common(_MAX_TYPES)]
    subsets = [each for size in range(len(types) + 1) for each in combinations(types, size)]
    for style in _title_styles(gaps):
        options = [list(_splits(gap, style, progress)) for gap in common]
        layouts: dict[tuple[int, ...], tuple[_Layout, list[GapSplit]]] = {}
        for needs_blank, above in product((True, False), subsets):
            progress.check()
            layout = _Layout(style, needs_blank, above)
            chosen = [min(splits, key=layout.disagreement) for splits in options]
            layouts.setdefault(tuple(split.start for split in chosen), (layout, chosen))
        lasts = costs.last_splits(tail, style)
        for first in _splits(head, style, progress):
            heading = costs.heading_cost(head, first.start, set(later))
            for (layout, chosen), last in product(layouts.values(), lasts):
                counted = [*zip(chosen, common.values(), strict=True), (last, 1)]
                yield _Reading(heading + costs.levels_cost(head, first, counted), layout, first)


def _title_styles(gaps: Sequence[RemarkGap]) -> list[TitleStyle]:
    """The styles to try. Sentences are titles only among titles, or if all boards have one."""
    boards = len(gaps) - 1
    best = [max((each.rank for each in gap.remarks), default=TitleRank.NONE) for gap in gaps]
    ranks = [TitleRank.NUMBER, TitleRank.MARKED]
    ranks = [rank for rank in ranks if 2 * sum(each >= rank for each in best) >= boards]
    sentences = best[:-1].count(TitleRank.SENTENCE)
    titled = sum(rank > TitleRank.SENTENCE for rank in best[:-1])
    if sentences == boards or (sentences and titled >= _NEARLY_ALL * boards):
        ranks.insert(0, TitleRank.SENTENCE)
    repeats = {True, not any(each.is_repeated for gap in gaps for each in gap.remarks)}
    return [TitleStyle(*each) for each in product(Side, [*ranks, TitleRank.WORDS], sorted(repeats))]


def _splits(gap: RemarkGap, style: TitleStyle, progress: ReadProgress) -> Iterator[GapSplit]:
    """The ways to share a gap. One with blank lines is split at those, or else at a title line."""
    titles = [n for n, remark in enumerate(gap.remarks) if remark.rank]
    ends = (each[-REACH:] for each in (gap.blanks, titles, range(len(gap.remarks) + 1)))
    for start in sorted({start for each in ends for start in each}):
        progress.check()
        split = split_at(gap, start, style)
        if start in gap.blanks or not gap.blanks or gap.is_first:
            yield split
        elif split.title_line == start:
            if gap.remarks[start].fits is not Side.ABOVE:
                split.costs[costs.NO_BLANK] = costs.STRONG
            yield split


def _levels(
    gaps: Sequence[RemarkGap], reading: _Reading, progress: ReadProgress
) -> Iterator[LevelRemarks]:
    """The remarks of each board, as a reading has them."""
    style, key = reading.layout.style, reading.layout.disagreement
    choose = cache(lambda gap: min(_splits(gap, style, progress), key=key))
    last = split_at(gaps[-1], len(gaps[-1].remarks), style)
    splits = [reading.first, *map(choose, gaps[1:-1]), last]
    for n in range(len(gaps) - 1):
        remarks = gaps[n].remarks[splits[n].start :] + gaps[n + 1].remarks[: splits[n + 1].start]
        titled = n if style.side is Side.ABOVE else n + 1
        index = splits[titled].title_line
        line = None if index is None else gaps[titled].remarks[index]
        title = next((each for each in remarks if each.type is RemarkType.TITLE_FIELD), line)
        yield LevelRemarks(remarks, title, line)


def _difference(level: LevelRemarks, other: LevelRemarks) -> Remark | None:
    """A remark on which two readings of a level disagree."""
    if level.title is not other.title:
        return level.title or other.title
    return min({*level.remarks} ^ {*other.remarks}, key=lambda each: each.line, default=None)
