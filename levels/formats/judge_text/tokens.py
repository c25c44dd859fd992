"""The tokens of one line of source code.

A pasted fragment names no language, and may stand amid prose and rows of `#`. So only what the
usual languages share is told apart, and nothing carries over from a line to the next.
"""

import re
from collections.abc import Iterator

_TOKEN = re.compile(
    r"""
      R"(?P<tag>\w*+)\((?P<raw>.{0,999}?)\)(?P=tag)"
    | (?:[rbfuRL]{1,2}\#*+)?+(?P<quote>"{3}|'{3}|["'`])
      (?P<string>(?:(?!(?P=quote))[^\\]|\\.)*+)(?P=quote)
    | (?:R"\w*+\(|(?:[rbfu]\#*+)?+(?:"{3}|'{3}|["'`]))(?P<open_string>[^"'`\])}]*+(?<![,;+]))$
    | (?P<stray_quote>(?:[\#.ROB]{3,128}+(?:\\[rn])*+)?["'`])
    | (?P<printed>(?<=\[)[\#.ROB]{3,}+(?=\]))                             # [#R.O#]
    | (?P<cell>-?\d++ | [\#.ROB](?=[,\]]|\ [\#.ROB][ \]]|\ [\#.ROB]$))    # 9, or R in [R, .]
      (?:\.0*+(?:e\+0+)?(?!\d))?+(?:_?[iuf]\d++|[uUlLf])?+(?![\w.])       # 9.0, 9u8, 9L
    | (?P<constant>(?i:true|false|null|none|nil)\b)
    | (?P<word>\w++(?:'[a-z]{1,2}\b(?!'))? | [&<]'\w++(?!'))              # it's, &'a
    | /\*.{0,200}?\*/
    | (?P<comment>//|\#(?!["'])|/\*)
    | (?P<sign>[+=]?=|\S)
    """,
    re.VERBOSE,
)
_ESCAPE = re.compile(r"\\(?:u\{?([0-9a-fA-F]{4})\}?|x([0-9a-fA-F]{2})|(.))")
_LETTERS = {"n": "\n", "r": "", "t": "\t", "s": " ", "0": "\0"}
_HOLDS_ARRAY = re.compile(r"""[\[{]\s*+[\[{"']|["'\]]\]$""")
ROW_IN_CODE = re.compile(
    r"""(?:(?<=\\n)|(?<![\w#.]))
    (?: [#.ROB]{3,}+ | \d{3,}+ | \d(?:\ \d)++ | \d\d(?=["']) | (?<=["'])\d\d
      | [\d#.ROB](?:["']*+,\ ?["']*+[\d#.ROB](?!\ \d))++ )""",
    re.VERBOSE,
)
"""What may be a row, where the quotes cannot be trusted."""


def tokenize(code: str, *, in_string: bool = False) -> Iterator[tuple[str, str]]:
    """Each token's kind, which is a group's name above, and its text.

    Strings are decoded, and one that spells out an array is read as code. So is a comment with a
    literal row in it; any other comment is left out.
    """
    for found in _TOKEN.finditer(code):
        if (kind := found.lastgroup) is None:
            continue
        text = found[kind]
        if kind == "comment" and not _holds_literal_row(code, found.end()):
            return
        if kind in ("string", "raw", "printed"):
            kind, text = "string", _ESCAPE.sub(_unescaped, text).rstrip("\0")
        if kind == "string" and not in_string and _HOLDS_ARRAY.search(text):
            yield from tokenize(text.replace("\n", " "), in_string=True)
        else:
            yield kind, text


def _holds_literal_row(code: str, start: int) -> bool:
    rows = ROW_IN_CODE.finditer(code, start)
    return any(code[row.start() - 1] in "\"'`[{(n" or row[0].count(",") > 1 for row in rows)


def _unescaped(found: re.Match[str]) -> str:
    if digits := found[1] or found[2]:
        return chr(int(digits, 16))
    return _LETTERS.get(found[3], found[3])
