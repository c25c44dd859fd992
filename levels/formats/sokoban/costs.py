"""Rates a reading of a collection by how its levels differ, and by what else is odd about it.

A *gap* is the text between two boards, and a *remark* is a line or a field of it. A *reading*
splits each gap between the board above and the board below. The lower its cost, the likelier it is.
"""

from collections import Counter
from collections.abc import Iterator
from dataclasses import replace
from typing import NamedTuple

from levels.formats.sokoban.remarks import RemarkGap, RemarkType, Side, TitleRank

SLIGHT, CLEAR, STRONG = 1, 2, 4
"""What a reading pays. One that costs only slightly more than the best is still possible."""
REACH = 10
"""How many of a gap's last paragraphs, titles and remarks are tried as the start of a level."""
NO_BLANK = "a level begins with no blank line"
WRONG_GAME = "a game solves the other board"
_CLOSING_WORD = "the last line is about no level"
_TEXT = RemarkType.FREE_TEXT
_APART = "a blank line parts a remark from its title"


class TitleStyle(NamedTuple):
    """Where a file's title lines stand, and which lines may be titles."""

    side: Side
    least_rank: TitleRank
    may_repeat: bool


class LevelTrait(NamedTuple):
    """A remark that a level has, and how it is written."""

    type: RemarkType
    side: Side
    is_title: bool
    rank: TitleRank
    look: tuple[object, ...]


class GapSplit(NamedTuple):
    """One way to share a gap: the remarks from `start` on are about the board below."""

    start: int
    title_line: int | None
    traits: set[LevelTrait]
    costs: dict[str, int]
    """What is odd about it, by name. A reading pays for each name once."""


def split_at(gap: RemarkGap, start: int, style: TitleStyle) -> GapSplit:
    """Split a gap at an index. In the first gap, what comes before is the file's heading."""
    below, above = _ends(0, 0 if gap.is_first else start), _ends(start, len(gap.remarks))
    line = _title_line(gap, above if style.side is Side.ABOVE else below, style)
    split = GapSplit(start, line, set(), {})
    for side, part in ((Side.BELOW, below), (Side.ABOVE, above)):
        fields = [n for n in part if gap.remarks[n].type is RemarkType.TITLE_FIELD][:1]
        titles = [n for n in part if n in fields or n == line]
        spare = 0
        for n in part:
            remark, is_title = gap.remarks[n], n in titles
            counts = is_title or (remark.rank > TitleRank.SENTENCE and not remark.is_repeated)
            rank = min(remark.rank, TitleRank.MARKED) if counts else TitleRank.NONE
            spare += counts and not is_title
            is_second = counts and not is_title and spare > 1
            is_early = remark.type is _TEXT and side is Side.ABOVE and n < min(titles, default=0)
            look = (remark.marker, gap.touches(n, side), is_early, is_second)
            split.traits.add(LevelTrait(remark.type, side, is_title, rank, look))
            split.costs.update(_oddities(gap, n, side, titles))
    return split


def _ends(start: int, stop: int) -> list[int]:
    """The first and the last indexes of a range. Those between say little, and would take time."""
    return sorted({*range(start, stop)[:REACH], *range(start, stop)[-REACH:]})


def _title_line(gap: RemarkGap, part: list[int], style: TitleStyle) -> int | None:
    """The index of the last number among some remarks, or else of the first likely title."""
    lines = [n for n in part if style.least_rank <= gap.remarks[n].rank < TitleRank.FIELD]
    lines = [n for n in lines if style.may_repeat or not gap.remarks[n].is_repeated]
    numbers = [n for n in lines if gap.remarks[n].rank is TitleRank.NUMBER]
    return min(numbers[-1:] or lines, default=None)


def _oddities(gap: RemarkGap, n: int, side: Side, titles: list[int]) -> Iterator[tuple[str, int]]:
    """What is odd if the remark at index `n` stands on `side` of its board, as `titles` do."""
    remark = gap.remarks[n]
    if remark.fits not in (None, side):
        yield "a number is the other board's" if remark.rank else WRONG_GAME, STRONG
    if n in titles:
        if remark.is_repeated:
            yield "a title is repeated", CLEAR
        if side is Side.BELOW and not gap.touches(n, side):
            yield "a title stands apart below", SLIGHT
        if side is Side.ABOVE and n == 0 and not gap.blanks:
            is_lone_field = remark.rank is TitleRank.FIELD and len(gap.remarks) == 1
            yield "a title is right below another board", CLEAR if is_lone_field else SLIGHT
        return
    if remark.rank >= TitleRank.NUMBER or (remark.rank is TitleRank.MARKED and not titles):
        yield f"{remark.rank.name} is no title", STRONG if remark.rank > TitleRank.MARKED else CLEAR
    if side is Side.ABOVE and not (titles and titles[0] < n):
        yield "a remark stands above, with no title before it", CLEAR
    elif side is Side.ABOVE and gap.has_blank(titles[0], n):
        yield _APART, CLEAR


def last_splits(tail: RemarkGap, style: TitleStyle) -> list[GapSplit]:
    """The text after the last board, and the same without a closing word, such as `The end`."""
    splits = [split_at(tail, len(tail.remarks), style)]
    last = len(tail.remarks) - 1
    is_word = last >= 0 and tail.remarks[last].rank in (TitleRank.WORDS, TitleRank.MARKED)
    if is_word and style.side is Side.ABOVE and not tail.touches(last, Side.BELOW):
        splits.append(split_at(replace(tail, remarks=tail.remarks[:last]), last, style))
        splits[-1].costs[_CLOSING_WORD] = SLIGHT
    return splits


def heading_cost(head: RemarkGap, start: int, later: set[RemarkType]) -> int:
    """What it costs to end the heading at `start`. `later` are the types below the first board."""
    heading, own = head.remarks[:start], head.remarks[start : start + 1]
    names = [heading[n] for n in head.blanks if n < start and heading[n].may_name_file]
    cost = 0
    if start not in head.blanks and not (own and own[0].rank is TitleRank.NUMBER):
        cost += STRONG if names and not own and RemarkType.TITLE_FIELD in later else STRONG + CLEAR
    if own and own[0].type is RemarkType.COLLECTION_FIELD and own[0].type not in later:
        cost += 3 * STRONG
    if any(each.rank is TitleRank.NUMBER or each.type is RemarkType.SAVED_GAME for each in heading):
        cost += 2 * STRONG
    # A file has one name. A second is likelier a level's, unless no level has any words.
    has_words = later & {_TEXT, RemarkType.TITLE_FIELD}
    if names and (has_words or names[0].type is not _TEXT):
        cost += STRONG * (len(names) - 1)
    return cost


def levels_cost(head: RemarkGap, first: GapSplit, others: list[tuple[GapSplit, int]]) -> int:
    """What the levels of a reading cost: much for each difference, and a little for each oddity.

    `first` is the split above the first board. `others` come with the number of gaps split so.
    """
    levels = sum(count for _, count in others)
    traits, costs = Counter(first.traits), dict[str, int]()
    for split, count in others:
        traits.update(dict.fromkeys(split.traits, count))
        costs |= split.costs
    differences = _trait_differences(traits, first, levels)
    packed = sum(count for split, count in others if NO_BLANK in split.costs)
    differences += 2 * min(packed, levels - 1 - packed)
    differences += _APART in first.costs and _APART not in costs and levels > 1
    differences += _CLOSING_WORD in costs and first.title_line is None
    # A level at either end pays in full only once for what it lacks.
    usual = {trait for trait, count in traits.items() if 2 * count > levels}
    for side, end in ((Side.ABOVE, first), (Side.BELOW, others[-1][0])):
        if (lacking := sum(trait.side is side for trait in usual - end.traits)) > 1:
            differences -= lacking - 1
            costs[f"the level at one end lacks much {side.name}"] = SLIGHT
    if head.touches(first.start, Side.ABOVE):  # then its extra remarks are hardly the heading's
        differences -= max(len(first.traits - usual) - 1, 0)
    return STRONG * differences + sum((costs | first.costs).values()) + _naming_cost(traits)


def _trait_differences(traits: Counter[LevelTrait], first: GapSplit, levels: int) -> int:
    """For each trait, the levels that have it or those that lack it, whichever are fewer."""
    # Where titles are rare, the first level's is no reason to take it for the file's.
    shared = {trait for trait in first.traits if trait.is_title and traits[trait] > 1}
    return sum(min(count - (trait in shared), levels - count) for trait, count in traits.items())


def _naming_cost(traits: Counter[LevelTrait]) -> int:
    """What it costs if levels are named in several ways, or have text and yet no titles."""
    ways = {(trait.type, trait.side) for trait in traits if trait.is_title}
    if ways:
        return CLEAR * (len(ways) > 1)
    texts = [count if trait.rank else 1 for trait, count in traits.items() if trait.type is _TEXT]
    return CLEAR * (1 + max(texts, default=0))
