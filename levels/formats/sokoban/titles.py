"""Finds the levels' titles, and decides once for the file whether they stand above or below."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from typing import NamedTuple

from levels.formats.sokoban.remarks import (
    LONGEST_TITLE,
    Remark,
    RemarkGap,
    RemarkType,
    Side,
    title_below,
)

_NEARLY_ALL = 0.8

Sides = Mapping[RemarkType, Side]


class Titles(NamedTuple):
    """The titles of one type: the `Title:` fields of a file, or its title lines."""

    side: Side
    above: list[int | None]
    """For each board, the index of its title in the gap above it, if it has one there."""
    is_guess: bool
    """Whether they may as well stand on the other side."""


@dataclass
class _Candidate:
    """The remark in a gap that is likeliest to be a title."""

    gap: RemarkGap
    index: int

    @property
    def remark(self) -> Remark:
        return self.gap.remarks[self.index]

    @property
    def side(self) -> Side:
        return self.gap.side(self.index)

    @property
    def form(self) -> tuple[str, bool]:
        """How it is written: its marker, and whether it is a number."""
        return self.remark.marker, self.remark.is_number

    @property
    def spacing(self) -> tuple[bool, bool]:
        """How it stands to the board below it."""
        return self.index >= self.gap.last_paragraph, self.gap.touches_next

    @property
    def has_rival(self) -> bool:
        """Whether another title line could be meant, as both are alike and show no side."""
        lines = (_Candidate(self.gap, n) for n in self.gap.find(RemarkType.TITLE_LINE))
        alike = [line for line in lines if line.form == self.form and not line.side]
        return self.remark.is_free_text and not self.side and len(alike) > 1

    @property
    def followers(self) -> set[RemarkType]:
        """The types of the remarks that come after it in its gap."""
        return {remark.type for remark in self.gap.remarks[self.index + 1 :]}


def find_titles(gaps: Sequence[RemarkGap], sides: Sides) -> tuple[Titles, Titles]:
    """The file's title lines, and its title fields. `sides` are those of the other remarks."""
    fields = [_last_of(gap, gap.find(RemarkType.TITLE_FIELD)) for gap in gaps]
    lines = _title_lines(gaps)
    if sum(map(bool, fields[1:])) < max(sum(map(bool, lines[:-1])), 1):
        return _with_sentences(gaps, _place(gaps, lines, sides)), _place(gaps, fields, sides)
    # Fields name the levels. A line beside one is a note, unless it is a number or says the same.
    for n, (line, field) in enumerate(zip(lines, [*fields[1:], fields[-1]], strict=True)):
        if line and field and not line.remark.is_number and line.remark.value != field.remark.value:
            lines[n] = None
    return _place(gaps, lines, sides)._replace(is_guess=False), _place(gaps, fields, sides)


def _last_of(gap: RemarkGap, indexes: list[int]) -> _Candidate | None:
    return _Candidate(gap, indexes[-1]) if indexes else None


def _title_lines(gaps: Sequence[RemarkGap]) -> list[_Candidate | None]:
    """In each gap a number, or else the last title line that is written as most are."""
    found = [(gap, gap.find(RemarkType.TITLE_LINE)) for gap in gaps[:-1]]
    earlier = sum(lines[-1] < gap.last_paragraph for gap, lines in found if lines)
    may_be_earlier = len(found) > 1 and earlier * 2 > len(found)
    styled = sum(any(gap.remarks[n].is_styled for n in lines) for gap, lines in found)
    titles = []
    for gap, lines in found:
        numbers = [n for n in lines if gap.remarks[n].is_number]
        numbers = [n for n in numbers if gap.side(n) is not Side.BELOW or gap.remarks[n].marker]
        near = [n for n in lines if may_be_earlier or n >= gap.last_paragraph]
        if styled * 2 > len(found):
            near = [n for n in near if gap.side(n) is Side.ABOVE or not gap.remarks[n].is_phrase]
            near = [n for n in near if gap.remarks[n].is_styled] or near
        titles.append(_last_of(gap, numbers or near))
    last = title_below(gaps[-1].remarks)
    return [*titles, None if last is None else _Candidate(gaps[-1], last)]


def _place(gaps: Sequence[RemarkGap], found: list[_Candidate | None], sides: Sides) -> Titles:
    """Decide the side of the titles, and leave out those that are the file's or are notes."""
    first, *between, last = found
    inner = [title for title in between if title]
    if first and not _may_name_first_level(first, inner, gaps):
        first = None
    if last and inner and all(last.form != title.form for title in inner):
        last = None
    side, is_guess = _decide_side([first, *between, last], sides)
    above: list[int | None] = [None] * (len(gaps) - 1)
    for board, title in enumerate([first, *between] if side is Side.ABOVE else []):
        if title and (title.side is not Side.BELOW or title.remark.is_number or is_guess):
            above[board] = title.index
    return Titles(side, above, any(is_guess or title.has_rival for title in inner))


def _may_name_first_level(
    first: _Candidate, inner: list[_Candidate], gaps: Sequence[RemarkGap]
) -> bool:
    """Whether a title above the first board is written as a level's. If not, it is the file's."""
    head, *between, _ = gaps
    heading = RemarkGap(head.remarks[: head.paragraph(first.index).start], touches_next=False)
    if first.remark.is_number or heading.has_name_field:
        return True
    if not between:
        return first.index >= head.last_paragraph
    if inner:
        styles = {(title.remark.marker, title.spacing) for title in inner}
        return first.side is Side.ABOVE or (first.remark.marker, first.spacing) in styles
    has_notes = first.remark.is_free_text and any(gap.find(RemarkType.NOTE) for gap in between)
    return first.side is Side.ABOVE or has_notes


def _decide_side(found: list[_Candidate | None], sides: Sides) -> tuple[Side, bool]:
    """The side of the titles by the first clue that shows one, and whether that is a guess."""
    first, *between, last = found
    inner = [title for title in between if title]
    if first and (first.remark.is_number or (first.remark.is_free_text and not between)):
        return Side.ABOVE, False
    by_spacing = Side.of(sum(title.side for title in found if title))
    by_company = Side.of(sum(_side_by_company(title, sides) for title in inner))
    by_ends = Side.of(bool(first) - bool(last))
    if (
        last and not last.remark.is_free_text
    ):  # a field at the very end can only be the last level's
        by_ends = Side.BELOW
    if first and first.remark.is_free_text and by_spacing == -by_ends != 0 and not by_company:
        return Side.ABOVE, True  # every board has a line above it, which touches the board before
    if side := by_spacing or by_company:
        return side, False
    if by_ends is Side.ABOVE and first:
        # A title that opens the file, and is not laid out as the others are, may be the file's.
        is_unlike = all(first.followers != title.followers for title in inner)
        return by_ends, is_unlike and first.index == 0
    if side := by_ends or _side_by_numbers(between):
        return side, False
    follow_boards = all(title.index == 0 and not title.remark.starts_paragraph for title in inner)
    is_below = inner and follow_boards and not first and Side.ABOVE not in sides.values()
    return Side.BELOW if is_below else Side.ABOVE, True


def _side_by_company(title: _Candidate, sides: Sides) -> Side:
    """The side of the other remarks in a title's paragraph, which is about one board.

    A paragraph that touches both boards is split, so only what stands beyond the title counts.
    """
    gap = title.gap
    is_split = gap.touches_next and not gap.breaks
    for n in gap.paragraph(title.index):
        side = sides.get(gap.remarks[n].type, Side.UNKNOWN)
        if side and (not is_split or (n < title.index) == (side is Side.ABOVE)):
            return side
    return Side.UNKNOWN


def _side_by_numbers(between: list[_Candidate | None]) -> Side:
    """Between the first two boards, 1 stands below its board, and 2 above."""
    if not (between and between[0] and between[0].remark.is_number):
        return Side.UNKNOWN
    return {"1": Side.BELOW, "2": Side.ABOVE}.get(between[0].remark.text.split()[-1], Side.UNKNOWN)


def _with_sentences(gaps: Sequence[RemarkGap], titles: Titles) -> Titles:
    """Take a lone sentence for a title too, if nearly all boards have titles, or all have such."""
    sentences = [_lone_sentence(gap) for gap in gaps[:-1]]
    count = len(sentences) - titles.above.count(None)
    has_titles = count > 0 or any(gap.find(RemarkType.TITLE_FIELD) for gap in gaps)
    if count >= _NEARLY_ALL * len(sentences) or not (has_titles or None in sentences):
        for board, sentence in enumerate(sentences if titles.side is Side.ABOVE else []):
            if titles.above[board] is None and sentence is not None:
                gaps[board].remarks[sentence].type = RemarkType.TITLE_LINE
                titles.above[board] = sentence
    return titles


def _lone_sentence(gap: RemarkGap) -> int | None:
    """The index of a sentence that is the whole last paragraph, and fits a title's length."""
    last = gap.remarks[gap.last_paragraph :]
    is_lone = bool(gap.breaks) and len(last) == 1 and last[0].is_prose
    return gap.last_paragraph if is_lone and len(last[0].text) <= LONGEST_TITLE else None
