"""Step 2: what one line is, seen alone: a row, a size line, or neither."""

import re
from collections.abc import Sequence
from functools import lru_cache
from typing import NamedTuple

from levels.base.scanning import match_end
from levels.formats.grids import JUDGE_SYMBOLS, split_cells
from levels.formats.judge_text.lines import BareLine, is_mostly_symbols
from solvers.puzzle.puzzle import AnyPuzzle

_LABEL = re.compile(
    r"[^:=]{0,80}[^\W\d_][^:=]{0,80}[:=]+(?:[^:=]{1,40}=)?|\[[^\]]{1,40}\]|\(?\w{1,9}\)(?= )"
)
_ANSWER = re.compile(r"\bans|\bout|expect|result|답|출력|결과|기대", re.IGNORECASE)
_REMARK = re.compile(
    r"""(?<=\S) (?: \s*+(?://|/\*|\*/|<-|[-=]{1,3}>|[→←⇒]|[=:]\s*+-?\d++$)  # a sign,
    | \s++(?:[(\[](?=.{0,200}[)\]])|"\w|--|[=:]\s|-\s-?\d++$)               # one after a space,
    | (?<=\d)\s*+\#(?![\#.ROB]) | \s\s++\#\s(?=\w\w|\w\s\w\w)               # a # that is no wall,
    | (?<=[\#.ROB]{2})\s++(?:\#\s|-?\d++$)                                  # an answer,
    | (?P<words>(?<![,;\s])[\s,;]++(?:[^\x00-\x7f×]|(?![ROB]{2})[A-Za-z]{2})|[가-힣]) )""",
    re.VERBOSE,
)
_NAMED_SIZE = re.compile(
    r"(?:n|h|r|rows?|height) ?[:=] ?(\d{1,9})[\s,;]+"
    r"(?:m|w|c|cols?|columns?|width) ?[:=] ?(\d{1,9})",
    re.IGNORECASE,
)
_ITEM_OR_ANSWER = re.compile(
    r"\d\d?[.):]|\(\d++\)|(?:[=:]|[-=]+>|→)\s*-?\d++(?: \D.*)?|(?:\d\d? )?-1"
)
_NUMBERS = re.compile(r"([0-9]{1,9})(?:(?:[\s,;|]+|\s*[x×*]\s*)([1-9][0-9]{0,8}))?", re.IGNORECASE)
_WORD_OR_DATE = re.compile(r"[^\W\d_]{3}(?<![ROB]{3})|[^\W\x00-\x7f]{2}|\d[-./:]\d")


class ClassifiedLine(NamedTuple):
    """What a line says. `2 3` is both a row and a size line, until its neighbours tell."""

    source: BareLine
    cells: Sequence[str] = ()
    kind: AnyPuzzle | None = None
    """Set for a row: the kind that has most of its cells as symbols."""
    numbers: tuple[int, ...] = ()
    """The one or two numbers that it consists of."""
    is_labelled: bool = False
    may_be_prose: bool = False
    """It is a row that may be words: `Bob`, `#### Input` or `0 9 1 is the sea`."""

    @property
    def width(self) -> int:
        return len(self.cells)

    @property
    def is_number(self) -> bool:
        """Whether it is digits alone, which may be a packed row, a size line or an answer."""
        return isinstance(self.cells, str) and self.cells.isdigit()

    @property
    def may_be_answer(self) -> bool:
        return self.is_number and (self.width == 1 or (self.width == 2 and self.cells[0] != "0"))

    @property
    def size(self) -> tuple[int, int] | None:
        """The height and width that it would promise as a size line."""
        is_size = self.numbers and 0 not in self.numbers and self.cells[:1] != "0"
        return (self.numbers[0], self.numbers[-1]) if is_size else None


def classify(line: BareLine) -> ClassifiedLine:
    """Finds the cells and the numbers between a line's label and its remark."""
    return ClassifiedLine(line, *_classify_text(line.text)[1:])


@lru_cache(maxsize=256)
def _classify_text(text: str) -> ClassifiedLine:
    source = BareLine(0, text)
    if size := _NAMED_SIZE.fullmatch(text):
        return ClassifiedLine(source, numbers=(int(size[1]), int(size[2])), is_labelled=True)
    if _ITEM_OR_ANSWER.fullmatch(text):
        return ClassifiedLine(source)
    starts_with_row = is_mostly_symbols(text[:3]) and not text[:3].isalpha() and text[1:2] != ")"
    label = "" if starts_with_row else text[: match_end(_LABEL, text)]
    row, has_words = _without_remark(text[len(label) :].strip())
    cells = split_cells(row, JUDGE_SYMBOLS)
    found = None if has_words else _NUMBERS.fullmatch(row)
    numbers = tuple(int(number) for number in found.groups() if number) if found else ()
    is_row = _is_row(row, cells) and not (label and len(numbers) == 1 and row[0] != "0")
    is_prose = has_words and len(cells) < 3 and not _ANSWER.search(text)
    if _ANSWER.search(label) or is_prose or not (is_row or numbers):
        return ClassifiedLine(source, split_cells(text, JUDGE_SYMBOLS))
    symbols = re.sub("[78]", "0", "".join(cells))  # 7 and 8 are wrong fish
    kind = JUDGE_SYMBOLS.nearest_kinds(symbols)[0] if is_row else None
    may_be_prose = has_words or (row.isalpha() and not row.isupper())
    return ClassifiedLine(source, cells, kind, numbers, bool(label), may_be_prose)


def _without_remark(text: str) -> tuple[str, bool]:
    """The text before a remark, and whether that is words with no mark. A second row is none."""
    if remark := _REMARK.search(text):
        row = text[: remark.start()].strip(",;| \t")
        width, rest = len(split_cells(row, JUDGE_SYMBOLS)), text[remark.end() :].strip()
        cells = split_cells(rest.removeprefix("# "), JUDGE_SYMBOLS)
        if not width == len(cells) == JUDGE_SYMBOLS.count_known(cells) > 2:
            return row, remark["words"] is not None
    return text.rstrip("\\+").strip(",;| \t"), False


def _is_row(text: str, cells: Sequence[str]) -> bool:
    """Whether most of the cells are symbols. A wrong one among them is reported later."""
    known = JUDGE_SYMBOLS.count_known(cells)
    if known == len(cells) or all(map(str.isdigit, cells)):
        return bool(cells)
    return len(cells) > 2 and is_mostly_symbols(text) and not _WORD_OR_DATE.search(text)
