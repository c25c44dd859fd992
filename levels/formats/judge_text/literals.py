"""Follows the brackets through lines of source code, and hands on the rows of its literals.

"#R."   [0, 9, 1]   list("#R.")       one row, which goes on to the brackets around it
["#R.", "#.O"]   "#R.\\n#.O"           several rows: a block, with a gap above and below
[wall, "#R."]   "#" * 5   "#R.]       a line with a fault stands for the row
"""

import re
from dataclasses import dataclass, field
from itertools import groupby
from operator import attrgetter

from levels.formats.judge_text.lines import BareLine, is_mostly_symbols
from levels.formats.judge_text.tokens import ROW_IN_CODE, tokenize
from solvers.base.messages import Message

_TORN = Message("a row on this line lacks a quote or a bracket")
_UNCLOSED = Message("the list of rows that ends here has no matching bracket")
_COMPUTED = Message("the code computes a row here; write it out as a string or a list of cells")
_CLOSERS = {"(": ")", "[": "]", "{": "}"}
_MAKES_LIST = re.compile(r"(?i:list|array|^of$)")
_OPENS_LIST = re.compile(r"(?:[=\](,{] ?|\]\w+|^)\{$")
"""Any other brace at the end of a line opens statements."""
_DEEPEST = 200


@dataclass(slots=True)
class _Brackets:
    """What has been seen since a bracket was opened. The outermost has no closer."""

    closer: str = ""
    is_call: bool = False
    cells: list[BareLine] = field(default_factory=list)
    """The numbers, single characters and names that stand directly in it."""
    rows: list[BareLine] = field(default_factory=list)
    """The rows before the last comma."""
    element: list[BareLine] = field(default_factory=list)
    """The rows since then."""
    name: BareLine | None = None
    """The last name since then, which may stand for a row."""
    has_line_break: bool = False
    """A string since then has one."""


class LiteralParser:
    """Is fed lines of code, and returns the rows of their literals once their end is known."""

    def __init__(self) -> None:
        self._open = [_Brackets()]
        self._found: list[BareLine] = []
        self._last_kind = self._last = self._last_but_one = ""

    @property
    def is_amid_rows(self) -> bool:
        inner = self._open[-1]
        has_rows = bool(inner.closer) and _count(inner.element[-2:] + inner.rows[-2:]) > 0
        return has_rows or (inner.closer == "]" and self._last_kind == "cell")

    @property
    def is_in_string(self) -> bool:
        return self._last_kind == "open_string"

    @property
    def awaits_element(self) -> bool:
        return len(self._open) > 1 and self._last in (",", *_CLOSERS)

    def feed(self, line: BareLine) -> list[BareLine]:
        """The rows that a line completes. One that has no literal and no open bracket is text."""
        tokens, gap = self._tokens(line.text), BareLine(line.number)
        kinds = [kind for kind, _ in tokens]
        is_new_statement = kinds[:1] == ["word"] and len(self._open) == 1 and self._last != "+"
        above = self.finish() if is_new_statement or (line.blanks and not self.is_amid_rows) else []
        was_open, self._last_kind = len(self._open) > 1, ""
        token = line._replace(is_literal=True, is_statement="word" in kinds)
        for kind, text in tokens:
            token = token._replace(text=text, margin=text if kind == "comment" else token.margin)
            self._take(kind, token)
            if kind == "string" and is_mostly_symbols(text):  # the next row is right below it
                token = token._replace(blanks=0)
            self._last_but_one, self._last, self._last_kind = self._last, text, kind
        if "open_string" in kinds and (is_mostly_symbols(text) or not text.strip("\\ ")):
            rows = _lines_of(token._replace(is_statement=False), "\\n")
            return [*above, *self.finish(), gap, *rows]  # the rest of the string is plain lines
        opens_statements = line.text.endswith("{") and not _OPENS_LIST.search(line.text[-20:])
        if opens_statements or len(self._open) > _DEEPEST:
            return [*above, *self.finish(), gap]
        rows = [
            row for row in self._found + self._open[0].element[-2:] if row.number == line.number
        ]
        if not (was_open or len(self._open) > 1 or _count(rows)):
            return [*above, *(row for row in self.finish() if row.number < line.number), line]
        return above + self._take_found()

    def finish(self) -> list[BareLine]:
        """The code stops here, so any list that is still open is torn."""
        while len(self._open) > 1:
            self._close("")
        self._end_element()
        self._open[0].cells.clear()
        return self._take_found()

    def _take_found(self) -> list[BareLine]:
        found, self._found = self._found, []
        return found

    def _tokens(self, code: str) -> list[tuple[str, str]]:
        """A line's tokens or, if a quote has no partner and opens no string of lines, its rows."""
        tokens = list(tokenize(code))
        kinds = {kind for kind, _ in tokens}
        is_after_row = self.is_amid_rows or "\\n" in code or ROW_IN_CODE.match(code)
        may_open = not is_after_row or code.endswith(('"""', "'''", "`", "(", "\\"))
        if "stray_quote" in kinds or ("open_string" in kinds and not may_open):
            rows = [re.sub("[\"']", "", row) for row in ROW_IN_CODE.findall(code)]
            return [("torn", row) for row in rows] or tokens
        return tokens

    def _take(self, kind: str, token: BareLine) -> None:
        inner, text = self._open[-1], token.text
        is_repeated = text == "*" and (self._last_kind == "string" or self._last == "]")
        is_inserted = kind == "word" and self._last == "+" and self._last_but_one.endswith("\n")
        if kind == "torn":
            inner.element.append(token._replace(fault=_TORN))
        elif kind == "cell" or (kind == "string" and len(text) == 1 and text != "\n"):
            inner.cells.append(token)
            if kind == "string" and text.isdigit():  # it may be a size line too
                inner.element.append(token)
        elif kind == "string":
            inner.has_line_break |= "\n" in text
            if _count(rows := _lines_of(token, "\n")) or self.is_amid_rows:
                inner.element += rows
        elif is_repeated or is_inserted:
            inner.element.append(token._replace(text="", fault=_COMPUTED))
        elif kind == "word":
            inner.name = token
            inner.cells.append(token)
        elif kind == "sign":
            self._take_sign(token)

    def _take_sign(self, sign: BareLine) -> None:
        inner, text = self._open[-1], sign.text
        is_named = self._last_kind == "word"
        if is_named and text in ("!", *_CLOSERS) and inner.cells:  # no cell, as vec in vec![0, 9]
            inner.cells.pop()
        if text in _CLOSERS:
            is_call = is_named and text == "(" and not _MAKES_LIST.search(self._last)
            self._open.append(_Brackets(_CLOSERS[text], is_call))
        elif text == "!":
            inner.name = None
        elif text in _CLOSERS.values() or (text == ";" and inner.closer):
            self._close(text)
        elif text in (",", ";", "+="):
            if self._last in (",", "*", *_CLOSERS):  # a cell is missing
                inner.cells.append(sign._replace(text=""))
            self._end_element()
        elif text in ("=", ":"):
            inner.name, inner.cells = None, []
            self._end_element()
            name = self._last_but_one if self._last == "]" else self._last
            if not name[-1:].isdigit():  # only `row1` or `row[1]` joins the row above
                inner.element.append(BareLine(sign.number))

    def _end_element(self) -> None:
        inner = self._open[-1]
        rows = self._set_apart(inner.element) if inner.has_line_break else inner.element
        if inner.name and inner.closer and not rows:
            rows = [inner.name._replace(text="", fault=_COMPUTED)]
        if (
            len(rows) == 2 and rows[0].is_gap and rows[1].is_array
        ):  # an array with a name of its own
            rows.append(rows[0])
        (inner.rows if inner.closer else self._found).extend(rows)
        inner.element, inner.name, inner.has_line_break = [], None, False

    def _close(self, closer: str) -> None:
        """Passes the rows of the innermost brackets outwards. The closer may be a wrong one."""
        inner = self._open[-1]
        if self._last == "," and len(inner.cells) == 1:
            inner.cells.append(inner.cells[0]._replace(text=""))
        if inner.closer:
            self._end_element()
            self._open.pop()
        else:  # their opener is lost, or stood above some plain lines
            self._open[0] = _Brackets()
            inner.rows = inner.element
        outer = self._open[-1]
        rows = _rows_of(inner, closer, is_nested=closer == outer.closer == "]")
        if _count(rows):
            outer.element += self._set_apart(rows)
        else:
            outer.element += [row for row in inner.rows if row.is_gap][:1]

    def _set_apart(self, rows: list[BareLine]) -> list[BareLine]:
        """Hands on several rows as a block, and leaves a gap. Torn rows may have more to come."""
        if _count(rows) < 2 or any(row.fault in (_TORN, _UNCLOSED) for row in rows):
            return rows
        gap = BareLine(rows[0].number)
        self._found += [gap, *(row._replace(is_statement=False) for row in rows), gap]
        return [gap]


def _rows_of(inner: _Brackets, closer: str, *, is_nested: bool) -> list[BareLine]:
    """The rows in a pair of brackets: those of its elements, or else its own cells."""
    rows, is_matched = inner.rows, closer == inner.closer
    if inner.is_call and (is_matched or closer in ("", ";")):
        places = [y for y, row in enumerate(rows) if row.text]
        rows = rows[places[0] : places[-1] + 1] if places else []  # less its other arguments
    elif arrays := _arrays(inner.cells, is_nested=is_nested):
        torn = [row._replace(fault=_TORN) for row in arrays]
        if not any(row.is_gap or len(row.text) > 1 for row in rows):
            rows = arrays if is_matched else torn
        elif any(row.is_array or row.fault is _TORN for row in rows):
            rows = sorted(rows + torn, key=attrgetter("number"))
    is_statements = (inner.closer, closer) == ("}", ";")
    if rows and not (is_matched or is_statements) and not any(row.fault is _TORN for row in rows):
        rows[-1] = rows[-1]._replace(fault=_UNCLOSED)
    return rows


def _arrays(cells: list[BareLine], *, is_nested: bool) -> list[BareLine]:
    """The row of a list of cells, or the rows of a flat list that has a line for each."""
    known = sum(
        not cell.text.strip("-0123456789") or is_mostly_symbols(cell.text) for cell in cells
    )
    if known < 2 or known * 2 <= len(cells):
        return []
    lines = [list(line) for _, line in groupby(cells, attrgetter("number"))]
    if len(lines) * 2 > len(cells) or (is_nested and len(lines) != len(lines[0])):
        lines = [cells]
    return [
        line[0]._replace(text=", ".join(cell.text for cell in line), is_array=True)
        for line in lines
    ]


def _lines_of(string: BareLine, line_break: str) -> list[BareLine]:
    """The lines of a string that are not blank."""
    lines, blanks = [], string.blanks
    for index, text in enumerate(string.text.split(line_break)):
        if text.strip("\\ \t"):
            lines.append(string._replace(text=text.strip(), blanks=blanks))
        blanks = 0 if text.strip() else blanks + (index > 0)
    return lines


def _count(rows: list[BareLine]) -> int:
    """How many of the lines may be rows or size lines."""
    return sum(is_mostly_symbols(row.text) for row in rows)
