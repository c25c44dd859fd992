"""Follows the brackets through lines of code, and hands on the rows of its literals.

    [0, 9, 1]   listOf('#', 'R')          cells: one row
    list("#R.")   yield return "#R.";     one row, whatever is wrapped around it
    ["#R.", "#.O"]   "#R.\\n#.O"           several rows: a block, which no other row joins

Each token, and each pair of brackets once it is closed, becomes an item with a one-letter code, so
that a pattern can describe an expression. `,` `;` `(` `+` `*` `=` stand for themselves, and:

    c  a cell       r  a string of rows   n  one that ends with a line break   a  an array of cells
    w  a word       s  another string     e  a line break by itself            g  other brackets
    b  a block      u  an unquoted row    p  +=                                .  another sign
"""

import re
from dataclasses import dataclass, field
from itertools import groupby
from typing import NamedTuple

from levels.formats.judge_text.lines import BareLine, is_mostly_symbols
from levels.formats.judge_text.source_code.tokens import tokenize
from solvers.base.messages import Message

_TORN = Message("a row on this line lacks a quote or a bracket")
_LACKS_CELL = Message("a row on this line lacks a cell")
_UNCLOSED = Message("the list of rows that ends here has no matching bracket")
_COMPUTED = Message("the code computes a row here; write it out as a string or a list of cells")
_IN_COMMENT = Message("a comment holds a row amid the rows of a board; remove it or its mark")
_SIGNS = {"+": "+", "*": "*", "=": "=", ":": "=", "+=": "p"}
_OPENERS = {")": "(", "]": "[", "}": "{"}
_CONSTANTS = {"true", "false", "null", "none", "nil"}
_MAKES_LIST = re.compile(r"(?i:list|array|^of$)")
_COMPUTES = re.compile(r"[rna]\*|\*[rna]|[ne]\+w|(?<![rw]\+)(?<!g)w\+e|a\+|\+a")
_ROW_IN_CODE = re.compile(
    r"""(?:(?<=\\n)|(?<![\w#.]))
    (?:[#.ROB]{3,}+ | \d{3,}+ | \d(?:\ \d)++ | [\d#.ROB](?:["']*+,\ ?["']*+[\d#.ROB](?!\ \d))++
    | (?<=["'])\d\d(?=["',\]}]) | \d\d(?=["']))""",
    re.VERBOSE,
)
_DEEPEST = 200


class _Item(NamedTuple):
    code: str
    line: BareLine
    """Where it starts, with the token's own text."""
    rows: tuple[BareLine, ...] = ()


@dataclass(slots=True)
class _Brackets:
    opener: BareLine
    items: list[_Item] = field(default_factory=list)
    has_rows: bool = False
    is_call: bool = False
    """They follow a name that does not speak of a list."""

    @property
    def last(self) -> str:
        return self.items[-1].code if self.items else "("


class LiteralParser:
    """Is fed lines of code, and returns the lines of their literals once their end is known."""

    def __init__(self) -> None:
        self._open = [_Brackets(BareLine(0))]
        self._abandoned = 0
        """Brackets that were open at a plain line, and may yet be closed."""
        self._found: list[BareLine] = []
        self.is_in_string = False
        """The last line of code left a quote open."""
        self._last_word = 0
        """The last line with a word on it. Rows amid words do not join the plain rows around."""

    @property
    def is_amid_rows(self) -> bool:
        return self._open[-1].has_rows and self._open[-1].last not in ";\n"

    def continues_with(self, line: BareLine, *, is_plain: bool) -> bool:
        """Whether a line belongs to the list that is open. `is_plain`: it looks like a bare row."""
        inner = self._open[-1]
        if not inner.opener.text:
            return False
        if not is_plain:
            return inner.has_rows or inner.last in ",c" or line.text.endswith(",")
        is_array = inner.opener.text == "[" or self._open[-2].last == "="
        awaits_value = inner.last == "," or (inner.last == "(" and is_array)
        if awaits_value and (len(line.text) == 1 or line.is_comment > inner.opener.is_comment):
            return True  # a cell on a line of its own, or a remark amid the rows
        is_amid_cells = any(item.code == "c" for item in inner.items[-2:]) and not inner.has_rows
        return is_amid_cells or (inner.last in ",(" and "," in line.text)

    def feed(self, line: BareLine) -> list[BareLine]:
        if not (tokens := list(tokenize(line.text))):
            return []
        self._start_line(tokens[0][0], line)
        if self._is_torn(line.text, tokens) and (torn := _ROW_IN_CODE.findall(line.text)):
            tokens = [("unquoted", row.replace('"', "").replace("'", "")) for row in torn]
        self.is_in_string, fault = tokens[-1][0] == "open_string", None
        if any(kind == "word" for kind, _ in tokens):
            self._found += [] if self._last_word else [BareLine(line.number)]
            self._last_word = line.number
        for index, (kind, text) in enumerate(tokens):
            token = BareLine(line.number, text, 0 if index else line.blanks, line.margin, True)
            if kind == "open_string" and (not text.strip("\\ ") or is_mostly_symbols(text)):
                rows = _lines_of(token, "\\n")
                edge = [BareLine(line.number)] if index or not rows else []
                return [*self.finish(), *edge, *rows]
            if kind == "comment":
                is_in_list = self._open[-1].opener.text and self._open[-1].last in "(,"
                fault = _IN_COMMENT if is_in_list or self._open[-1].has_rows else None
            elif kind == "opener":
                outer = self._open[-1]
                is_call = text == "(" and outer.last == "w"
                is_call = is_call and not _MAKES_LIST.search(outer.items[-1].line.text)
                self._open.append(_Brackets(token._replace(fault=fault), is_call=is_call))
            elif kind == "closer":
                self._close(token)
            else:
                self._add(_item(kind, token._replace(fault=fault) if fault else token))
        found, self._found = self._found, []
        return found + self.finish() if len(self._open) > _DEEPEST else found

    def _is_torn(self, code: str, tokens: list[tuple[str, str]]) -> bool:
        """Whether a quote has no partner. One may open a string of lines, but not after a row."""
        kinds = {kind for kind, _ in tokens}
        is_after_row = self.is_amid_rows or "unquoted" in kinds or "\\n" in code
        may_open = not is_after_row or code.endswith(('"""', "'''", "`", "(", "\\"))
        return "stray_quote" in kinds or ("open_string" in kinds and not may_open)

    def finish(self) -> list[BareLine]:
        """The code stops here."""
        while len(self._open) > 1:
            self._abandoned += 1
            self._close(None)
        self._end_statements()
        found = self._found + ([BareLine(self._last_word)] if self._last_word else [])
        self._found, self._last_word = [], 0
        return found

    def _start_line(self, kind: str, line: BareLine) -> None:
        """A line break ends a statement, unless a sign or a second string carries it on."""
        inner = self._open[-1]
        goes_on = kind in ("sign", "closer", "separator") or inner.last in "+=p.(,"
        goes_on |= (
            kind in ("string", "open_string", "stray_quote", "unquoted") and inner.last in "rnecu"
        )
        if len(self._open) == 1 and (line.blanks or not goes_on):
            self._end_statements()
        elif not goes_on:
            self._add(_Item("\n", inner.items[-1].line))

    def _end_statements(self) -> None:
        if self._open[0].items:
            outer, self._open[0] = self._open[0], _Brackets(BareLine(0))
            self._found += self._rows(outer) or [BareLine(outer.items[0].line.number)]

    def _add(self, item: _Item) -> None:
        inner = self._open[-1]
        inner.items.append(item)
        inner.has_rows |= bool(item.rows) and item.code != "c"

    def _close(self, closer: BareLine | None) -> None:
        """With no `closer`, the innermost brackets are left open."""
        if closer and len(self._open) == 1:
            self._open[0].opener = closer._replace(text="")
            is_matched, self._abandoned = self._abandoned > 0, max(self._abandoned - 1, 0)
            self._open.insert(0, _Brackets(BareLine(0)))
        else:
            is_matched = closer is not None and _OPENERS[closer.text] == self._open[-1].opener.text
        inner = self._open.pop()
        inner.is_call &= is_matched or closer is None  # a wrong closer is what is left of a list
        if closer and not closer.is_comment and not inner.opener.is_comment:
            live = [item for item in inner.items if not item.line.is_comment]
            inner.items = live if _is_list(live) and any(i.rows for i in live) else inner.items
        code, rows = "a", self._cell_rows(inner)
        if rows is None:
            is_torn = not is_matched and (bool(closer) or inner.opener.text != "(")
            code, rows = "r", self._rows(inner, is_torn=is_torn)
        # A fragment may stop amid a function, and prose may leave a bracket open above some code.
        is_body = code != "a" and (closer or inner.opener).text in "{}"
        is_body |= bool(rows) and rows[0].number > inner.opener.number
        is_body = is_body and not _is_list(inner.items)
        if rows and not is_matched and not is_body:
            rows[-1] = rows[-1]._replace(fault=rows[-1].fault or _UNCLOSED)
        if _count(rows) > 1 and not any(row.fault is _TORN for row in rows):
            self._add(self._block(rows))
        elif rows:
            rows[0] = rows[0]._replace(blanks=inner.opener.blanks)
            is_array = any(row.is_array for row in rows)
            self._add(_Item("a" if is_array else "r", inner.opener, tuple(rows)))
        else:
            codes = {item.code for item in inner.items}
            self._add(_Item(next((c for c in "be" if c in codes), "g"), inner.opener))

    def _block(self, rows: list[BareLine]) -> _Item:
        self._found += [BareLine(rows[0].number), *rows, BareLine(rows[-1].number)]
        return _Item("b", rows[0])

    def _cell_rows(self, inner: _Brackets) -> list[BareLine] | None:
        """The row of a list of cells, or the rows of a flat list with a line for each.

        None if the brackets hold something else. A name among the cells stays, to be reported.
        """
        items = [item for item in inner.items if item.code not in ";\n"]
        codes = "".join(item.code for item in items).replace(",", "")
        is_cells = not codes.strip("cw.") and codes.count("c") > max(len(codes) // 2, 1)
        is_half_pair = codes.strip("*") == "c" and len(items) == len(codes) + 1
        is_printed = "u" in codes and not codes.strip("uc")
        is_printed &= "c" in codes or not _is_list(inner.items)
        if not inner.opener.text or not (
            is_cells or is_half_pair or (is_printed and not inner.is_call)
        ):
            return None
        if inner.is_call:
            return []
        if is_half_pair:
            return [inner.opener._replace(text="", is_array=True, fault=_LACKS_CELL)]
        lines = [list(line) for _, line in groupby(items, lambda item: item.line.number)]
        widest = max(sum(item.code != "," for item in line) for line in lines)
        is_nested = inner.opener.text == self._open[-1].opener.text == "["
        if (widest == 1 and "u" not in codes) or (is_nested and not len(lines) == widest > 2):
            lines = [items]
        return [_array(line, inner.opener.fault) for line in lines]

    def _rows(self, inner: _Brackets, *, is_torn: bool = False) -> list[BareLine]:
        """The rows of a list's elements or of statements, with a break for whatever parts them."""
        if not inner.has_rows and not is_torn:
            return []
        is_list = _is_list(inner.items)
        parts = groupby(inner.items, lambda item: item.code in ",;\n")
        elements = [list(items) for is_between, items in parts if not is_between]
        if is_torn and not inner.has_rows and elements:
            del elements[0][:-1]  # what stood before a lost bracket, as in `g[1] = 9, 1]`
        if is_torn or any(item.code in "au" for item in inner.items):
            elements = _with_torn_arrays(elements)
        found = [self._element_rows(element, is_list=is_list) for element in elements]
        places = [index for index, rows in enumerate(found) if rows]
        rows: list[BareLine] = []
        for index, element in enumerate(elements if places else ()):
            codes = "".join(item.code for item in element)
            is_inside = places[0] < index < places[-1]
            may_be_row = is_list and (is_inside or bool(inner.opener.text and not inner.is_call))
            rows += found[index]
            if _COMPUTES.search(codes) and found[index]:
                rows.append(element[0].line._replace(text="", fault=_COMPUTED))
            elif found[index] or "e" in codes:
                continue
            elif may_be_row and {*"wg*"} & {*codes} and not {*"=b"} & {*codes}:
                rows.append(element[0].line._replace(text="", fault=_COMPUTED))
            elif is_inside:
                rows.append(BareLine(element[0].line.number))
        return rows

    def _element_rows(self, element: list[_Item], *, is_list: bool) -> list[BareLine]:
        """Several rows are handed on as a block, unless more of their board may follow."""
        codes = "".join(item.code for item in element)
        rows = [row for item in element for row in item.rows]
        if "=" in codes or ("w" in codes and not is_list):
            is_named = codes.endswith("=r") and len(rows) == 1
            rows = [row._replace(may_be_value=row.is_array or is_named) for row in rows]
        if rows:
            rows[0] = rows[0]._replace(blanks=element[0].line.blanks)
        lacks_comma = is_list and ("aa" in codes or "rr" in codes)
        is_open = "p" in codes or lacks_comma or any(row.fault for row in rows)
        if _count(rows) > 1 and not is_open and not _COMPUTES.search(codes):
            element[:], rows = [self._block(rows)], []
        return rows


def _item(kind: str, token: BareLine) -> _Item:
    text = token.text
    if kind == "string":
        rows = _lines_of(token, "\n")
        if len(text) < 2 and text != "\n":
            return _Item("c", token, rows if text.isdigit() else ())
        if any(is_mostly_symbols(row.text) for row in rows):
            return _Item("n" if text.endswith("\n") else "r", token, rows)
        return _Item("e" if text.isspace() else "s", token)
    if kind == "unquoted":
        return _Item("u", token, (token._replace(fault=_TORN),))
    if kind == "word":
        return _Item("s" if text.lower() in _CONSTANTS else "w", token)
    return _Item(
        {"separator": text, "cell": "c", "sign": _SIGNS.get(text, ".")}.get(kind, "s"), token
    )


def _lines_of(string: BareLine, line_break: str) -> tuple[BareLine, ...]:
    lines, blanks = [], 0
    for index, text in enumerate(string.text.split(line_break)):
        if text.strip("\\ "):
            lines.append(string._replace(text=text.strip(), blanks=blanks))
        blanks = 0 if text.strip() or not index else blanks + 1
    return tuple(lines)


def _array(cells: list[_Item], fault: Message | None) -> BareLine:
    text = " ".join(item.line.text for item in cells)
    return cells[0].line._replace(text=text, is_array=True, fault=fault or cells[-1].line.fault)


def _with_torn_arrays(elements: list[list[_Item]]) -> list[list[_Item]]:
    """Beside arrays of cells, cells that stand loose are a row that has lost a bracket."""
    joined = []
    for is_cell, same in groupby(elements, lambda items: [item.code for item in items] == ["c"]):
        run = list(same)
        if is_cell and len(run) > 1:
            row = _array([items[0] for items in run], _TORN)
            run = [[_Item("u", row, (row,))]]
        joined += run
    return joined


def _is_list(items: list[_Item]) -> bool:
    """As opposed to statements."""
    codes = {item.code for item in items}
    return "," in codes and not codes & {";", "\n"}


def _count(rows: list[BareLine]) -> int:
    return sum(bool(row.text or row.fault) for row in rows)
