"""Whether a text has statements, and not just data. Most numbers in a program are no board."""

import re

from levels.base.progress import ReadProgress
from levels.base.scanning import NEWLINE

_STATEMENT = re.compile(
    r"""^[ \t]*+(?:
      \#[ ]?(?:include|define)\b | int[ ]main\b | return\b.*; | from[ ][\w.]+[ ]import[ ]
    | (?:import|package|using)[ ](?:.*;|\S++(?:\r?$|[ ]as[ ]|(?<=,))|.*\bfrom[ ]["'])
    | (?:def|fn|fun|func|function|class|struct|void|public|private)[ ].*(?:\w\(|\{|:\r?$)
    | (?:\}[ ]?)?(?:if|for|while|else|elif|switch)\b(?:.*\{|(?=.*[(\[=<>]).*[:;])[ \t]*\r?$
    )""",
    re.VERBOSE | re.MULTILINE,
)
_STRIDE = 2**16
"""Characters between two looks at whether the reading is cancelled."""


def is_program(text: str, progress: ReadProgress | None = None) -> bool:
    start = 0
    while start < len(text):
        if progress:
            progress.check()
        newline = NEWLINE.search(text, start + _STRIDE)
        end = newline.end() if newline else len(text)
        if _STATEMENT.search(text, start, end):
            return True
        start = end
    return False
