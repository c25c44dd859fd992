"""Step 1: the lines of a text without markup, comment marks or code. Each keeps its number."""

import html
import re
from collections.abc import Iterable, Iterator
from itertools import groupby

from levels.base.scanning import match_end
from levels.formats.grids import normalise
from levels.formats.judge_text.lines import BareLine, is_mostly_symbols
from levels.formats.judge_text.literals import LiteralParser

_TAG = re.compile(
    r"""<(/?[A-Za-z][\w:.-]*+)(?:\s++[\w:.-]++=(?:"[^"]*+"|'[^']*+'|\w++))*+\s*+/?>"""
)
_TAG_TEXT = dict.fromkeys(("br", "/tr", "/p", "/li", "/div", "/pre", "/body"), "\n")
_TAG_TEXT |= {"td": "\t", "th": "\t"}
_CELL_LINE = re.compile(r"\s*+<t[dh]\b.*</t[dh]>\s*+", re.IGNORECASE)
_LINE_BREAK_TAG = re.compile(r"<br\b", re.IGNORECASE)
_CELL_BORDER = re.compile(r"\||</t[dh]>", re.IGNORECASE)
_HTML_TAG = re.compile(r"/?(?:pre|code|p|div|span|table|thead|tbody|t[rdh]|b|i|em|strong|mark|li)")
_FENCE = re.compile(r"`{3,}+(?:[A-Za-z][\w+#-]*+\s*+$)?")
_REFERENCE = re.compile(r"&#?\w{1,30};")
_EMPHASIS = re.compile(
    r"(?<![\w*/])\*\*([^*\s](?:[^*]*[^*\s])?)\*\*(?![\w*/])|(?<=[#.])\*\*(\w)\*\*"
    r"|(?<=[\[, ])\*\*?(\d)\*\*?(?=[,\]])"
)
_STRAIGHT_QUOTES = str.maketrans("“”‘’", "\"\"''")  # noqa: RUF001
_TABLE_RULE = re.compile(r"[|+][:=|+ ]*+-[-:=|+ ]*+")
_MARGIN = re.compile(
    r"""(?:\s*+(?:
      //++!? | /\*++ | \*++ | --++ | ;++ | %++ | <!-- | (?i:rem)\s | '\s(?!.*')  # comments
    | >++ | [-+•]\s | \d\d?[:)]\s | \.{3}\s(?=.*[\[\]"'])  # quotations, lists and prompts
    # A # is also a wall. It starts a comment only before what follows no wall:
    | \#\s*+(?=\d(?![\d ]*+[.ROB](?![a-z])|\d*+\#[^ \d]|[ \#]*\#$))  # a number,
    | \#\s++(?=\S\S|[^\#.ROBrob\d,;|]|\w\ =|\#\s(?:\S\S++$|\d\b[^\#]*$))  # a word,
    | \#(?=[^\#.ROB\s,;|].*["'\[\](){}])  # or code
    ))*+\s*+""",
    re.VERBOSE,
)
_QUOTES = ('"', "'", "`")
_QUOTE_OR_BRACKET = re.compile(r"""["'`\[\](){}]""")
_STARTS_AS_ROW = re.compile(
    r"""(?:[\d#.]|[ROB][ ,]?[#.ROB])(?![a-z]{2})(?![\d\s|]*+\[[\["'])"""  # not 3 [[0, …
)
_QUOTED_CELLS = re.compile(r"""(?:(?:"(?:[^"\\]?|\d+)"|'.')(?![^,;\t])|[,;\t] ?)*+""")
_STRING_END = re.compile(
    r"""(?!r\#) (?P<row>[^"'`\[\](){}]*?[^"'`\[\](){}\s,]) \s?
    (?:\)\w*)? (?:"{3}|'{3}|["'`]) \#*                           # raw strings end in )tag" or "#
    (?=\s*+(?:$ | [,;)\]}+] | // | \#\s | == | \|\ \S\S) | [.\s][a-z]{2})  # what follows a string
    """,
    re.VERBOSE,
)
_SQUASHED = re.compile(r"([1-9]\d{0,2}(?: [1-9]\d{0,2})??) (\S\S++(?: \S\S++)++)")


def unwrap(lines: Iterable[tuple[int, str]]) -> Iterator[BareLine]:
    """The lines that are not blank. One that holds several rows comes once for each.

    The inside of a comment or of a string of several lines needs no care: it is plain lines.
    """
    code, blanks, above = LiteralParser(), 0, BareLine(0)
    for number, written in _with_cells_joined(lines):
        for text in _without_markup(written):
            start = match_end(_MARGIN, text)
            if _TABLE_RULE.fullmatch(text):
                continue
            is_blank = not text[start:].strip(" " if code.awaits_element else ",;| \t")
            if (is_blank and "--" not in text) or (text == "#" and above.hashes):
                blanks += 1
                continue
            line = BareLine(number, text[start:], blanks, text[:start])
            yield from _rows_in(line, "" if blanks else above.text, code)
            blanks, above = 0, line
    yield from code.finish()


def _with_cells_joined(lines: Iterable[tuple[int, str]]) -> Iterator[tuple[int, str]]:
    """Makes one line of an HTML table's row that has a line for each cell."""
    for is_cell, same in groupby(lines, lambda line: bool(_CELL_LINE.fullmatch(line[1]))):
        if is_cell:
            numbers, cells = zip(*same, strict=True)
            yield numbers[0], "".join(map(str.strip, cells))
        else:
            yield from same


def _without_markup(text: str) -> list[str]:
    """Undoes HTML, Markdown's bold type and fences, and the odd letters of word processors."""
    if "<" in text:
        if _LINE_BREAK_TAG.search(text) and text.lstrip().lower().startswith(("|", "<t")):
            text = _CELL_BORDER.sub("\n\n", text)  # a table's cell holds a whole board
        text = _TAG.sub(_text_of_tag, text)
    if "&" in text:
        text = _REFERENCE.sub(lambda found: html.unescape(found[0]), text)
    if "```" in text:
        text = _FENCE.sub("\n```\n", text)  # in a chat, a fence shares its line with a row
    if "**" in text:
        text = _EMPHASIS.sub(r"\1\2\3", text)
    if not text.isascii():
        text = normalise(text).translate(_STRAIGHT_QUOTES)
    return [part.strip().strip("\x1a") for part in text.rstrip().split("\n")]


def _text_of_tag(tag: re.Match[str]) -> str:
    """Attributes always go. A tag that is not HTML's stays, so that its line is no row."""
    name = tag[1].lower()
    return _TAG_TEXT.get(name, "" if _HTML_TAG.fullmatch(name) else f"<{name}>")


def _rows_in(line: BareLine, above: str, code: LiteralParser) -> list[BareLine]:
    """Tells code from a plain line, which ends the code above it."""
    text = line.text
    marks, is_row = _QUOTE_OR_BRACKET.findall(text), is_mostly_symbols(text)
    if code.awaits_element and (len(text) == 1 or "," in text):
        return code.feed(line)
    if code.awaits_element and line.is_comment and not marks:
        return [line]  # a remark in a list
    if (code.is_amid_rows and marks) or (code.awaits_element and not is_row):
        return code.feed(line)
    # A single quote or bracket in a row is a slip of the finger, unless a string starts or ends.
    may_start = text.startswith(_QUOTES) and (text[0] in above or not is_mostly_symbols(above))
    is_slip = is_row and len(marks) == 1 and not (may_start or code.is_in_string)
    if not marks or (is_slip and not text.endswith(",")) or text == "```":
        return code.finish() + _unfolded(line)
    if (end := _STRING_END.match(text)) and is_mostly_symbols(end["row"]):
        rows = code.finish() + _unfolded(line._replace(text=end["row"], is_literal=True))
        return [*rows, BareLine(line.number), *code.feed(line._replace(text=text[end.end() :]))]
    if _QUOTED_CELLS.fullmatch(text):
        return [*code.finish(), line._replace(text=_QUOTE_OR_BRACKET.sub("", text))]
    return code.finish() + _unfolded(line) if _STARTS_AS_ROW.match(text) else code.feed(line)


def _unfolded(line: BareLine) -> list[BareLine]:
    """The lines that one stands for, if their breaks are written `\\n` or have become spaces."""
    parts = [line.text]
    if "\\n" in line.text:
        parts = [part for part in line.text.replace("\\r", "").split("\\n") if part.strip("\\ ")]
    elif (found := _SQUASHED.fullmatch(line.text)) and is_mostly_symbols(found[2]):
        size, rows = found[1].split(), found[2].split()
        if not found[2][0].isdigit() or {len(rows), *map(len, rows)} == {int(size[-1])}:
            parts = [found[1], *rows]
    return [
        line._replace(text=part, blanks=0 if n else line.blanks) for n, part in enumerate(parts)
    ]
