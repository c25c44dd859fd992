"""Parses the text between two boards into remarks: titles, fields, saved games and notes."""

import re
from bisect import bisect
from collections import Counter
from collections.abc import Sequence
from dataclasses import dataclass, field
from enum import Enum, IntEnum, auto

from levels.base.progress import ReadProgress
from levels.formats.sokoban.lines import COMMENT_MARK, CollectionLine, CollectionLineType
from levels.formats.sokoban.moves import parse_lurd, wins
from solvers.base.board import Board

_LONGEST_TITLE = 80
_GAMES_TRIED = 20
"""So many saved games are played, to see which of two boards they are about."""
_LONGEST_LURD_WORD = 11
"""A line of up to so many such letters may be a title: Dull, or Rudd."""

_MARKER = re.compile(r"\s*(?:;+|//+|#+(?=[ \d]))?\s*")
_FIELD = re.compile(
    r"""(title|name|collection|set|authors?|comments?(?:[-_ ]?end)?|date[\w ]{0,20}|copyright
    |e-?mail|url|homepage|website|description|difficulty|notes?|hint|levels|moves|pushes|time
    |solver|optimizer|source)[ \t]*(?::(?!:)|(?<=end)$)\s*(.*)""",
    re.IGNORECASE | re.VERBOSE,
)
_ESCAPE = re.compile(rf"^> (?=(?:> )*+{COMMENT_MARK})", re.IGNORECASE)
_QUOTED = re.compile(r"'(.+)'|\"(.+)\"|‘(.+)’|“(.+)”")  # noqa: RUF001
_NUMBER = re.compile(r"(?:level|maze|no)?[-#*=. ]*\d+(?:[-*=. ]*| +['\"(].*['\")])", re.IGNORECASE)
_SENTENCE = re.compile(r"(?:\S++ ++){2}.*\w[.,]|.*(?:。|[다요]\.)")
_MOVES = re.compile(r"(?=.*[lurd])[lurd0-9()\[\]* ]++", re.IGNORECASE)
_GAME_LABEL = re.compile(
    r"(?:best )?(?:(?P<solution>solution|lurd)|snapshot|saved? ?game|moves(?=:))", re.IGNORECASE
)
_SCORE = re.compile(r" [(\[]\d+[ /,][^(\[]*[)\]]$")


class RemarkType(Enum):
    """What a remark says. A field is a `Key: value` line."""

    TITLE_FIELD = auto()
    COLLECTION_FIELD = auto()
    AUTHOR_FIELD = auto()
    COMMENT_FIELD = auto()
    OTHER_FIELD = auto()
    SAVED_GAME = auto()
    PRIVATE = auto()
    """A `::` line, which no program shows to a player."""
    FREE_TEXT = auto()
    """A note or a title line."""


class TitleRank(IntEnum):
    """How much a remark looks like a title. Its place decides whether it is one."""

    NONE = 0
    SENTENCE = 1
    """A sentence that stands alone above a board, or a line that the next may continue."""
    WORDS = 2
    MARKED = 3
    """Words in quotes or after a marker: `'Lane'` or `; Lane`."""
    NUMBER = 4
    """A level's number: `7`, `Level 7` or `7 'Nook'`."""
    FIELD = 5


class Side(Enum):
    """Where a remark stands, seen from the board that it is about."""

    ABOVE = auto()
    BELOW = auto()


_FIELD_TYPES = {
    "title": RemarkType.TITLE_FIELD,
    "name": RemarkType.TITLE_FIELD,
    "collection": RemarkType.COLLECTION_FIELD,
    "set": RemarkType.COLLECTION_FIELD,
    "author": RemarkType.AUTHOR_FIELD,
    "comment": RemarkType.COMMENT_FIELD,
}


@dataclass(eq=False, slots=True)
class Remark:
    """A line of text, or all the lines of a comment or of a saved game."""

    type: RemarkType
    text: str
    """As it is written, without its marker."""
    value: str
    """A field's value, a saved game's moves, or free text without its quotes."""
    marker: str = ""
    """The first character of the `;`, `//` or `#` in front of it, or else its quote."""
    line: int = 0
    starts_paragraph: bool = False
    is_solution: bool = False
    """Whether it is a saved game that the file calls a solution."""
    rank: TitleRank = TitleRank.NONE
    is_repeated: bool = False
    """Whether it is free text that also stands beside another board."""
    fits: Side | None = None
    """Its side, if it is a number or a saved game that suits only one of its two boards."""

    @property
    def is_quoted(self) -> bool:
        return self.type is RemarkType.FREE_TEXT and self.value != self.text

    @property
    def may_name_file(self) -> bool:
        return self.rank > TitleRank.SENTENCE or self.type is RemarkType.COLLECTION_FIELD


@dataclass(unsafe_hash=True)
class RemarkGap:
    """The remarks before the first board, between two boards, or after the last.

    Two gaps are equal if they are written alike, whatever their words.
    """

    remarks: list[Remark] = field(compare=False)
    blanks: tuple[int, ...]
    """The index of each remark below a blank line, and the number of remarks if one ends it."""
    is_first: bool
    shape: tuple[object, ...] = ()

    def has_blank(self, first: int, last: int) -> bool:
        """Whether there is a blank line between the remarks at two indexes."""
        return bisect(self.blanks, first) != bisect(self.blanks, last)

    def touches(self, index: int, side: Side) -> bool:
        """Whether a remark's paragraph touches the board that it would stand on `side` of."""
        if side is Side.ABOVE:
            return not self.has_blank(index, len(self.remarks))
        return not self.has_blank(-1, index)


def is_labelled(line: CollectionLine) -> bool:
    """Whether the line is a field, or part of a comment."""
    return line.type is CollectionLineType.COMMENT or bool(_FIELD.match(_unmarked(line)[1]))


def parse_gaps(
    gap_lines: Sequence[Sequence[CollectionLine]],
    blank_above: Sequence[bool],
    boards: Sequence[Board | None],
    progress: ReadProgress,
) -> list[RemarkGap]:
    """Parse the lines around the boards. `blank_above` tells which boards follow a blank line."""
    gaps = [
        _parse_gap(lines, boards[max(n - 1, 0) : n + 1], progress, n == 0, ends_blank)
        for n, (lines, ends_blank) in enumerate(zip(gap_lines, [*blank_above, True], strict=True))
    ]
    counts = Counter(text for gap in gaps for text in {each.text for each in gap.remarks})
    games = 0
    for n, gap in enumerate(gaps):
        # Below a level's other remarks, an outdated solution may happen to solve the next board.
        may_play = 0 < n < len(boards) and gap.blanks[:1] in ((), (0,))
        for remark in gap.remarks:
            if remark.rank is TitleRank.NUMBER and 0 < n < len(boards):
                number = int(re.findall(r"\d+", remark.text)[0])
                remark.fits = {n: Side.BELOW, n + 1: Side.ABOVE}.get(number)
            elif remark.type is RemarkType.SAVED_GAME and may_play and games < _GAMES_TRIED:
                lead = wins(boards[n], remark.value) - wins(boards[n - 1], remark.value)
                remark.fits, games = {-1: Side.BELOW, 1: Side.ABOVE}.get(lead), games + 1
            elif TitleRank.NONE < remark.rank < TitleRank.NUMBER:
                remark.is_repeated = counts[remark.text] > 1
        gap.shape = tuple((r.type, r.marker, r.rank, r.is_repeated, r.fits) for r in gap.remarks)
    return gaps


def _parse_gap(
    lines: Sequence[CollectionLine],
    neighbours: Sequence[Board | None],
    progress: ReadProgress,
    is_first: bool,
    ends_blank: bool,
) -> RemarkGap:
    """Parse the lines between two boards. A separator line counts as a blank one."""
    remarks: list[Remark] = []
    index, after_break = 0, is_first
    while index < len(lines):
        progress.check()
        line = lines[index]
        game, length = _saved_game(lines, index, neighbours)
        index, after_break = index + length, after_break or line.blanks_above > 0
        if line.type is CollectionLineType.COMMENT:
            remarks[-1].value += "\n" * (line.blanks_above + 1) + _ESCAPE.sub("", line.text)
        elif remark := game or _parse_line(line):
            remark.line, remark.starts_paragraph = line.number, after_break
            remarks.append(remark)
        elif not is_labelled(line):
            after_break = after_break or len(line.text.strip()) > 2  # a lone `;` is no separator
            continue
        after_break = False
    blanks = [n for n, remark in enumerate(remarks) if remark.starts_paragraph]
    gap = RemarkGap(remarks, (*blanks, *[len(remarks)] * (after_break or ends_blank)), is_first)
    for n, remark in enumerate(remarks):
        progress.check()
        remark.rank = _rank(gap, n)
    return gap


def _unmarked(line: CollectionLine) -> tuple[str, str]:
    """A line's comment marker, and the text after it."""
    text = _MARKER.sub("", line.text, count=1)
    marker = line.text.removesuffix(text).strip()[:1]
    return marker, text.rstrip("# ") if marker == "#" else text


def _parse_line(line: CollectionLine) -> Remark | None:
    """The remark on one line. A separator has none, and nor has `Comment-End:`."""
    marker, text = _unmarked(line)
    if text.startswith("::"):
        return Remark(RemarkType.PRIVATE, text.strip(": \t"), "")
    if found := _FIELD.fullmatch(text):
        key = found[1].lower().removesuffix("s")
        if key.endswith("end") and not found[2]:
            return None
        return Remark(_FIELD_TYPES.get(key, RemarkType.OTHER_FIELD), text, found[2], marker)
    if quoted := _QUOTED.fullmatch(text):
        return Remark(RemarkType.FREE_TEXT, text, quoted[quoted.lastindex or 0], marker or "'")
    if any(letter.isalnum() or not letter.isascii() for letter in text):
        return Remark(RemarkType.FREE_TEXT, text, text, marker)
    return None


def _saved_game(
    lines: Sequence[CollectionLine], start: int, neighbours: Sequence[Board | None]
) -> tuple[Remark | None, int]:
    """The saved game that begins at `start`, if one does, and how many lines to move on by.

    Moves with no label are a game if they are too many for a word, or if they solve a board.
    """
    text = _unmarked(lines[start])[1]
    label = _GAME_LABEL.match(text) if lines[start].type is CollectionLineType.TEXT else None
    parts, end = [], start + bool(label)
    if label:
        *named, moves = re.split("[:=]", _SCORE.sub("", text[label.end() :]))
        if _MOVES.fullmatch(moves) and (named or moves.strip().isalpha()):
            parts.append(moves.strip())
    while end < len(lines) and lines[end].type is CollectionLineType.TEXT:
        moves = _unmarked(lines[end])[1]
        if (parts and lines[end].blanks_above) or not _MOVES.fullmatch(moves):
            break
        parts.append(moves)
        end += 1
    if not (written := "".join(parts)):
        return None, 1
    moves = parse_lurd(written)
    is_plain_game = label or len(written) > _LONGEST_LURD_WORD
    if not (is_plain_game or (moves and any(wins(board, moves) for board in neighbours))):
        return None, 1
    text = "\n".join(line.text for line in lines[start:end])
    is_solution = bool(label and label["solution"])
    return Remark(RemarkType.SAVED_GAME, text, moves, is_solution=is_solution), end - start


def _rank(gap: RemarkGap, index: int) -> TitleRank:
    """How much the remark at an index looks like a title."""
    remark = gap.remarks[index]
    text, words = remark.text, len(remark.text.split())
    if remark.type is not RemarkType.FREE_TEXT:
        return TitleRank.FIELD if remark.type is RemarkType.TITLE_FIELD else TitleRank.NONE
    if len(text) > _LONGEST_TITLE or text.startswith("by "):
        return TitleRank.NONE
    if _NUMBER.fullmatch(text):
        return TitleRank.NUMBER
    if remark.is_quoted:
        return TitleRank.MARKED
    before, after = _text_beside(gap, index, -1), _text_beside(gap, index, 1)
    touches_board = gap.touches(index, Side.ABOVE)
    if before and (text[0].islower() or not touches_board):
        return TitleRank.NONE
    is_wrapped = words > 2 and after[:1].islower()
    if is_wrapped or (after and text[-1] in ".,"):
        return TitleRank.NONE
    if _SENTENCE.fullmatch(text):
        is_alone = index == len(gap.remarks) - 1 and gap.has_blank(index - 1, index)
        return TitleRank.SENTENCE if is_alone else TitleRank.NONE
    if remark.marker:
        return TitleRank.MARKED
    is_apart = not after or touches_board or (words <= 3 and after[0].isupper())
    return TitleRank.WORDS if is_apart else TitleRank.SENTENCE


def _text_beside(gap: RemarkGap, index: int, step: int) -> str:
    """The free text on the line before or after a remark, if it has the same marker."""
    if not 0 <= index + step < len(gap.remarks) or gap.has_blank(index, index + step):
        return ""
    other = gap.remarks[index + step]
    is_alike = other.type is RemarkType.FREE_TEXT and other.marker == gap.remarks[index].marker
    return other.text if is_alike and not other.text.startswith("by ") else ""
