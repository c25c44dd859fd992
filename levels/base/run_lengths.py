"""Run-length encoding, of rows and of moves: `3#` is `###`, and `2(lu)` is `lulu`."""

import re

_TOKEN = re.compile(r"([1-9][0-9]{0,6})?([^0-9])|[0-9]")


def expand_runs(text: str, limit: int) -> str | None:
    """Write out the runs in `text`, or return None if a count or a bracket is misplaced.

    Where that would pass `limit` characters, the result is filler that is one character too long.
    """
    groups: list[tuple[int, list[str]]] = [(1, [])]
    length = 0
    for token in _TOKEN.finditer(text):
        count, piece = int(token[1] or 1), token[2]
        if piece is None or (piece == ")" and (token[1] or len(groups) == 1)):
            return None
        if piece == "(":
            groups.append((count, []))
            continue
        if piece == ")":
            count, pieces = groups.pop()
            piece = "".join(pieces)
            length -= len(piece)
        length += count * len(piece)
        if length > limit:
            return piece[0] * (limit + 1)
        groups[-1][1].append(piece * count)
    return "".join(groups[0][1]) if len(groups) == 1 else None
