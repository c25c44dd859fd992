"""Parses the text between two boards into remarks: titles, fields, saved games and notes."""

import re
from collections.abc import Callable, Sequence
from dataclasses import dataclass
from enum import Enum, IntEnum, auto
from functools import cached_property
from itertools import zip_longest

from levels.base.progress import ReadProgress
from levels.formats.sokoban.lines import COMMENT_MARK, CollectionLine, CollectionLineType
from levels.formats.sokoban.moves import parse_lurd

LONGEST_TITLE = 80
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
_NUMBER = re.compile(r"(?:(?:level|maze|no\.?) *)?#?\d+\.?(?: +['\"(].*['\")])?", re.IGNORECASE)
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
    TITLE_LINE = auto()
    """Free text that looks like a title. Its place decides whether it is one."""
    NOTE = auto()


class Side(IntEnum):
    """Where a remark stands, seen from the board that it is about. Sides add up as votes."""

    ABOVE = 1
    UNKNOWN = 0
    BELOW = -1

    @classmethod
    def of(cls, votes: int) -> "Side":
        """The side that has the most votes."""
        return cls((votes > 0) - (votes < 0))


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
    starts_paragraph: bool = False
    is_solution: bool = False
    """Whether it is a saved game that the file calls a solution."""
    is_prose: bool = False
    """Whether it is free text that is too long for a title, or part of a sentence."""

    @property
    def is_free_text(self) -> bool:
        return self.type in (RemarkType.TITLE_LINE, RemarkType.NOTE)

    @property
    def is_number(self) -> bool:
        """Whether it is a level's number, such as `7`, `Level 7` or `7 'Nook'`."""
        return self.is_free_text and bool(_NUMBER.fullmatch(self.text))

    @property
    def is_quoted(self) -> bool:
        return self.is_free_text and self.value != self.text

    @property
    def is_styled(self) -> bool:
        """Whether it is more than bare words: `; Lane`, `'Lane'` or `Level 2`."""
        return bool(self.marker) or self.is_number

    @property
    def is_phrase(self) -> bool:
        """Whether it is three or more bare words."""
        return not self.is_styled and self.text.count(" ") > 1 and self.text[0].isalpha()

    @property
    def is_detail(self) -> bool:
        """Whether it is labelled, and is no title."""
        return not self.is_free_text and self.type is not RemarkType.TITLE_FIELD


@dataclass
class RemarkGap:
    """The remarks before the first board, between two boards, or after the last."""

    remarks: list[Remark]
    touches_next: bool
    """Whether its last line is right above the next board."""

    @cached_property
    def breaks(self) -> list[int]:
        """The index of each remark that has a blank line above it."""
        return [n for n, remark in enumerate(self.remarks) if remark.starts_paragraph]

    @property
    def last_paragraph(self) -> int:
        """The index at which the last paragraph begins."""
        return self.breaks[-1] if self.breaks else 0

    @cached_property
    def undecided(self) -> range:
        """The indexes of the remarks that show no side: they touch both boards, or neither."""
        if not self.touches_next:
            return range(min(self.breaks, default=len(self.remarks)), len(self.remarks))
        return range(self.breaks[0], self.breaks[-1]) if self.breaks else range(len(self.remarks))

    def side(self, index: int) -> Side:
        """The side that a remark shows, by being in a paragraph that touches only one board."""
        return Side((index >= self.undecided.stop) - (index < self.undecided.start))

    def paragraph(self, index: int) -> range:
        """The indexes of the remarks in the same paragraph as one."""
        start = max((n for n in self.breaks if n <= index), default=0)
        return range(start, min((n for n in self.breaks if n > index), default=len(self.remarks)))

    @property
    def has_name_field(self) -> bool:
        """Whether it has a `Title:` or a `Collection:`."""
        return bool(self.find(RemarkType.TITLE_FIELD) or self.find(RemarkType.COLLECTION_FIELD))

    def find(self, kind: RemarkType) -> list[int]:
        """The index of each remark of a type."""
        return [n for n, remark in enumerate(self.remarks) if remark.type is kind]


def title_below(remarks: Sequence[Remark]) -> int | None:
    """The index of a title line among the remarks below a board: their first free text."""
    index = next((n for n, remark in enumerate(remarks) if remark.is_free_text), None)
    return index if index is not None and remarks[index].type is RemarkType.TITLE_LINE else None


def is_labelled(line: CollectionLine) -> bool:
    """Whether the line is a field, or part of a comment."""
    return line.type is CollectionLineType.COMMENT or bool(_FIELD.match(_unmarked(line)[1]))


def parse_gap(
    lines: Sequence[CollectionLine],
    solves_a_board: Callable[[str], bool],
    progress: ReadProgress,
    *,
    touches_previous: bool,
    touches_next: bool,
) -> RemarkGap:
    """Parse the lines between two boards. A separator line counts as a blank one."""
    remarks: list[Remark] = []
    index, after_break = 0, not touches_previous
    while index < len(lines):
        progress.check()
        line = lines[index]
        game, length = _saved_game(lines, index, solves_a_board)
        index, after_break = index + length, after_break or line.blanks_above > 0
        if line.type is CollectionLineType.COMMENT:
            remarks[-1].value += "\n" * (line.blanks_above + 1) + _ESCAPE.sub("", line.text)
        elif remark := game or _parse_line(line):
            remark.starts_paragraph = after_break
            remarks.append(remark)
        elif not is_labelled(line):
            after_break = after_break or len(line.text.strip()) > 2  # a lone `;` is no separator
            continue
        after_break = False
    gap = RemarkGap(remarks, touches_next and not after_break)
    _mark_title_lines(gap)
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
    if field := _FIELD.fullmatch(text):
        key = field[1].lower().removesuffix("s")
        if key.endswith("end") and not field[2]:
            return None
        return Remark(_FIELD_TYPES.get(key, RemarkType.OTHER_FIELD), text, field[2], marker)
    if quoted := _QUOTED.fullmatch(text):
        return Remark(RemarkType.NOTE, text, quoted[quoted.lastindex or 0], marker or "'")
    if any(letter.isalnum() or not letter.isascii() for letter in text):
        return Remark(RemarkType.NOTE, text, text, marker)
    return None


def _saved_game(
    lines: Sequence[CollectionLine], start: int, solves_a_board: Callable[[str], bool]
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
    if not (label or len(written) > _LONGEST_LURD_WORD or (moves and solves_a_board(moves))):
        return None, 1
    text = "\n".join(line.text for line in lines[start:end])
    is_solution = bool(label and label["solution"])
    return Remark(RemarkType.SAVED_GAME, text, moves, is_solution=is_solution), end - start


def _mark_title_lines(gap: RemarkGap) -> None:
    """Tell the free text that looks like a title from notes.

    A title is a number, or in quotes, or words that are no sentence. Such words open a paragraph
    or a run of comment lines, follow a saved game, or are the last thing before a board.
    """
    for before, remark, after in zip_longest([None, *gap.remarks], gap.remarks, gap.remarks[1:]):
        if not (remark and remark.is_free_text):
            continue
        text, words = remark.text, len(remark.text.split())
        goes_on = after and after.is_free_text and not after.starts_paragraph
        next_line = after.text if goes_on and after.marker == remark.marker else ""
        is_plain = not (remark.is_number or remark.is_quoted)
        is_wrapped = next_line and (text[-1] in ".," or (words > 2 and next_line[0].islower()))
        is_sentence = is_plain and bool(is_wrapped or _SENTENCE.fullmatch(text[:LONGEST_TITLE]))
        remark.is_prose = is_sentence or len(text) > LONGEST_TITLE
        is_first = not before or remark.starts_paragraph or before.type is RemarkType.SAVED_GAME
        if is_first or (before and remark.marker not in ("", before.marker)):
            fits = not next_line or (words <= 3 and bool(remark.marker or next_line[0].isupper()))
        else:
            fits = not after and gap.touches_next and not text[0].islower()
        if (fits or not is_plain) and not remark.is_prose:
            remark.type = RemarkType.TITLE_LINE
