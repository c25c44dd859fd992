"""Step 1: the lines of a text without markup, comment marks or code. Each keeps its number."""

import html
import re
from collections.abc import Iterable, Iterator
from itertools import groupby

from levels.base.scanning import match_end
from levels.formats.grids import normalise
from levels.formats.judge_text.lines import BareLine, is_mostly_symbols
from levels.formats.judge_text.source_code.literals import LiteralParser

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
_QUOTE_OR_BRACKET = re.compile(r"""["'`\[\](){}]""")
_PLAIN_ROW = re.compile(
    r"""# Any quote or bracket is in the row itself or in a remark after it,
      (?:[\d\#.]|[ROB][ ,]?[\#.ROB])(?![a-z]{2}) (?![\d\s|]*+\[[\["'])  # not 3 [[0, …
    # or else in a label before it.
    | (?!(?>.*?\d\ \d).*[\])]) [^"',=]{0,40} [:\])] \ *+ (?!\#\ \d+$) [\d\#.ROB][\d\#.ROB \t,]{2,}$
    """,
    re.VERBOSE,
)
_QUOTED_CELLS = re.compile(r"""(?:(?:"(?:[^"\\]?|\d+)")?[,;\t] ?)*+(?:"(?:[^"\\]?|\d+)")?""")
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
            is_blank = not text[start:].strip(",;| \t") and "--" not in text
            if is_blank or (text == "#" and above.hashes):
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


def _rows_in(line: BareLine, above: str, code: LiteralParser) -> Iterator[BareLine]:
    """Tells code from a plain line, which ends the code above it."""
    text = line.text
    marks = _QUOTE_OR_BRACKET.findall(text)
    is_plain = _PLAIN_ROW.match(text) is not None
    end = _STRING_END.match(text) if marks else None
    end = end if end and is_mostly_symbols(end["row"]) else None
    # One quote or bracket in a row is a slip of the finger, unless a string starts or ends there.
    is_slip = len(marks) == 1 and is_mostly_symbols(text) and not text.endswith(",")
    is_slip = is_slip and not (code.is_amid_rows or code.is_in_string)
    if is_slip and text[0] in "\"'`":
        is_slip = len(above) > 2 and is_mostly_symbols(above) and text[0] not in above
    if code.continues_with(line, is_plain=is_plain and not marks) or (end and code.is_amid_rows):
        yield from code.feed(line)
    elif end and not is_slip:
        yield from code.finish()
        yield from _unfolded(line._replace(text=end["row"], is_literal=True))
        yield BareLine(line.number)
        yield from code.feed(line._replace(text=text[end.end() :], blanks=0))
    elif marks and _QUOTED_CELLS.fullmatch(text):
        yield from code.finish()
        yield line._replace(text=text.replace('"', ""))
    elif marks and not (is_plain or is_slip or text == "```"):
        yield from code.feed(line)
    else:
        yield from code.finish()
        yield from _unfolded(line)


def _unfolded(line: BareLine) -> list[BareLine]:
    """The lines that one stands for, if their breaks are written `\\n` or have become spaces."""
    parts = [line.text]
    if "\\n" in line.text:
        parts = [part for part in line.text.replace("\\r", "").split("\\n") if part.strip("\\ ")]
    elif (found := _SQUASHED.fullmatch(line.text)) and is_mostly_symbols(found[2]):
        size, rows = found[1].split(), found[2].split()
        if not found[2][0].isdigit() or {len(rows), *map(len, rows)} == {int(size[-1])}:
            parts = [found[1], *rows]
    if parts == [line.text]:
        return [line]
    return [
        line._replace(text=part, blanks=0 if n else line.blanks) for n, part in enumerate(parts)
    ]
