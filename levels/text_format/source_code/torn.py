"""A row that has lost a quote or a bracket, and so is missing from its literal's rows."""

import re
from collections.abc import Mapping

from levels.text_format.written import QUOTE_OR_BRACKET

_OPENERS, _CLOSERS = ("[", "(", "{"), ("]", ")", "}")
_BREAK = re.compile(r"""(?:\\r)?\\n""")


def torn_line(code: Mapping[int, str], symbols: str, height: int, width: int) -> int | None:
    """`code` is the lines around a board. They must spell more rows than it has, one unpaired."""
    cell = f"[{re.escape(symbols)}]"
    spelt = re.compile(
        rf"""(?<![\w#.])(?:(?P<string>{cell}(?:\ ?{cell}){{{width - 1}}})
        | {cell}(?:["']?,\ ?["']?{cell}){{{width - 1}}})(?![\w#])""",
        re.VERBOSE,
    )
    rows = [
        (number, row)
        for number, text in sorted(code.items())
        if QUOTE_OR_BRACKET.search(text)
        for row in spelt.finditer(_BREAK.sub('""', text).replace('\\"', '"'))
    ]
    if len(rows) <= height:
        return None
    return next((number for number, row in rows if _is_unpaired(row)), None)


def _is_unpaired(row: re.Match[str]) -> bool:
    before, after = row.string[: row.start()], row.string[row.end() :]
    quotes = len(re.findall("[\"']", before[-1:] + row[0] + after[:1]))
    if quotes % 2 or row["string"]:
        return quotes % 2 == 1
    is_opened = before.rstrip("\"' ").endswith(_OPENERS)
    return is_opened != after.lstrip("\"', ").startswith(_CLOSERS)
