"""Reads a kind's files: its code, and the script beside it that has its rules in JavaScript."""

import re
from pathlib import Path

from solvers.base.decoding import decode
from solvers.base.messages import InputError, Message
from solvers.kit.errors import KindError

_MAX_FILE_BYTES = 1_000_000
_EXPORTS_RULES = re.compile(r"\bexport\s*(?:(?:const|let|var|function)\s+|\{[^}]*?\b)rules\b")


def read_file(path: Path) -> bytes:
    """The bytes of a file. Raises KindError if it is unreadable or too large."""
    try:
        with path.open("rb") as file:
            data = file.read(_MAX_FILE_BYTES + 1)
    except OSError as error:
        cause = Message("it cannot be read: {cause}", cause=error.strerror)
        raise KindError(path, None, cause) from None
    if len(data) > _MAX_FILE_BYTES:
        raise KindError(path, None, Message("it is larger than 1 MB"))
    return data


def read_script(path: Path) -> str | None:
    """The script as it is now. None if there is no such file, or it does not export `rules`.

    Raises KindError if it is unreadable or too large.
    """
    if not path.is_file():
        return None
    data = read_file(path)
    try:
        text, _ = decode(data)
    except InputError as error:
        raise KindError(path, None, error.message) from None
    return text if _EXPORTS_RULES.search(text) else None
