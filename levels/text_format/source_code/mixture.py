"""Tells code from plain lines, and puts the rows of its literals in its place.

The inside of a comment or of a string of several lines needs no care: it is plain lines.
"""

import re
from collections.abc import Iterable, Iterator

from levels.text_format.source_code.literals import Literals
from levels.text_format.written import Written, end_of, is_mostly_symbols

_MARKS = r"""\"'`\[\](){}"""
_QUOTE_OR_BRACKET = re.compile(f"[{_MARKS}]")
_MARGIN = re.compile(
    r"""(?:\s*+(?:
      /\*++(?!.{0,200}?\*/\s*+[^\s*]) | \*++(?!/) | <!-- | --+ | [;%]\s | '\s(?!.*')  # comments
    | >+ | \.{3}\s | [-•]\s | \d+[:)]\s                      # quotes, prompts, lists, line numbers
    ))*+\s*""",
    re.VERBOSE,
)
_COMMENT_MARK = re.compile(
    r"""(?://+!?\s*)+|(?:\#{1,2}(?=[\s"'\[({]|[^\W\dROBrob]|\w\w[a-z])\s*){1,2}"""
)
_STRING_END = re.compile(
    rf"""(?!r\#)(?P<row>[^{_MARKS}]+?) (?:\)\w*)? (?P<quote>"{{3}}|'{{3}}|["'`]) \#*
    (?=\s*(?:$|[,;)\]}}+]|[.\s][a-z]{{2}}|//|\#\s[^#.]|==))""",
    re.VERBOSE,
)
_OPENS = re.compile(r"""[\s#/]*+(?:[\[{(] *\d|["`])|.*(?:, |[\s\d]=\s?)[\[{(]$""")
_QUOTED_CELLS = re.compile(r"""(?:(?:"[^"\\]?"|"\d+")?[,;\t] ?)*+(?:"[^"\\]?"|"\d+")?""")
_ROW_AND_REMARK = re.compile(
    rf"""(?:(?=[ROB]*+[\d#.])[\d#.ROB](?:[ \t,;|]*+[\d#.ROB]){{2,}}+ | \d++\ \d++
    | \d++(?=\s++(?://|<-|←)))
    (?: \s*+[^\s,\\{_MARKS}] | \s++\([^()"]*+\)$ | \s++\[[^,"'\[\]]*+\]$ )""",
    re.VERBOSE,
)
_LABEL_AND_ROW = re.compile(
    r"""(?!.*\d \d.*[\])])[^"',=]{0,40}[:\])] *+(?!\# \d+$)[\d#.ROB][\d#.ROB \t,]{2,}"""
)
_STATEMENT = re.compile(
    r"""^[ \t]*+(?:
      \#include\b | int[ ]main\b | return\b.*; | from[ ][\w.]+[ ]import[ ]
    | (?:import|package|using)[ ](?:.*;|\S++(?:\r?$|[ ]as[ ]|(?<=,))|.*\bfrom[ ]["'])
    | (?:def|fn|fun|func|function|class|struct|void|public|private)[ ].*(?:\w\(|\{|:\r?$)
    | (?:\}[ ]?)?(?:if|for|while|else|elif|switch)\b(?:.*\{|(?=.*[(\[=<>]).*[:;])[ \t]*\r?$
    )""",
    re.VERBOSE | re.MULTILINE,
)
_SAMPLE = 2**16


def is_program(text: str) -> bool:
    """Whether it has statements, and not just data. Most numbers in a program are no board."""
    return _STATEMENT.search(text, 0, _SAMPLE) is not None


def without_code(lines: Iterable[Written]) -> Iterator[Written]:
    """Code that is commented out is read apart from the code around it, so maybe out of order."""
    mixture = _Mixture()
    for line in lines:
        mixture.take(line)
        yield from mixture.found
        mixture.found.clear()
    mixture.end()
    yield from mixture.found


class _Mixture:
    def __init__(self) -> None:
        self.found: list[Written] = []
        self._live, self._commented = Literals(self.found), Literals(self.found)
        self._has_code = False

    @property
    def _is_amid_rows(self) -> bool:
        return self._live.is_amid_rows or self._commented.is_amid_rows

    def take(self, line: Written) -> None:
        text = line.text or ""
        if not self._has_code and not _QUOTE_OR_BRACKET.search(text):
            self.found.append(line)
            return
        bare = text[end_of(_MARGIN, text) :]
        mark = 0 if _string_end(bare) else end_of(_COMMENT_MARK, bare)
        literals = self._commented if mark else self._live
        code = bare[end_of(_MARGIN, bare, mark) :]
        if not mark and text:
            self._commented.finish()
        if end := _string_end(code):
            self._plain(line._replace(text=end["row"], is_literal=True), is_comment=bool(mark))
            if rest := code[end.end() :]:
                self._code(line._replace(blanks=0), ")" + rest, literals)
        elif self._is_code(bare, code, literals):
            self._code(line, code, literals)
        elif not ((mark or not code) and self._is_amid_rows) or is_mostly_symbols(code):
            self._plain(line, is_comment=bool(mark))

    @staticmethod
    def _is_code(bare: str, code: str, literals: Literals) -> bool:
        """`code` is `bare` without its comment marks, which may also be walls."""
        if not _QUOTE_OR_BRACKET.search(code):
            return bool(code) and literals.goes_on_with(code)
        if code.startswith("```") and code.count("```") == 1:
            return False
        return literals.is_in_list or not (_is_plain_row(code) or _is_plain_row(bare))

    def end(self) -> None:
        self._commented.finish(is_end=True)
        self._live.finish(is_end=True)

    def _code(self, line: Written, code: str, literals: Literals) -> None:
        self._has_code = True
        rest = literals.feed(line, code)
        if rest is not None and (not rest.strip("\\ ") or is_mostly_symbols(rest)):
            first = line._replace(text=rest.strip(" ") or None, is_literal=True)
            self._plain(first, is_comment=False)

    def _plain(self, line: Written, *, is_comment: bool) -> None:
        """A comment amid the rows of a list does not end the list."""
        self._commented.finish()
        if is_comment and self._live.is_amid_rows:
            self.found.append(line)
            return
        self._live.finish()
        self._has_code = False
        self.found.append(line)


def _string_end(code: str) -> re.Match[str] | None:
    """A row that is the last line of a string, with the quote that closes it."""
    found = _STRING_END.match(code)
    if not found or found["row"].strip() in ("#", "##", "") or not is_mostly_symbols(found["row"]):
        return None
    is_apart = found["row"][-1] in " ,\t" or len(found["row"]) < 2
    return None if is_apart and code.count(found["quote"]) % 2 == 0 else found


def _is_plain_row(text: str) -> bool:
    """Whether its quotes and brackets are in a row's label or remark, or one is a slip in it."""
    if _ROW_AND_REMARK.match(text) or _LABEL_AND_ROW.fullmatch(text):
        return True
    if _QUOTED_CELLS.fullmatch(text):  # from a spreadsheet
        return True
    is_slip = len(_QUOTE_OR_BRACKET.findall(text)) == 1 and not _OPENS.match(text)
    return is_slip and len(text) > 2 and is_mostly_symbols(text)
