"""Standard output and error, which may be closed, missing or unable to show Hangul."""

import codecs
import errno
import io
import os
import sys
import unicodedata
from contextlib import suppress
from typing import TextIO

_STAND_INS = str.maketrans({"×": "x", "…": "...", "“": '"', "”": '"', "·": "-"})
_FALLBACK = "tiltfin-fallback"


class OutputError(Exception):
    """Standard output cannot be written, say to a full disk."""


def prepare() -> None:
    codecs.register_error(_FALLBACK, _spell_out)
    for name in ("stdout", "stderr"):
        stream = getattr(sys, name)
        if stream is None:  # a launcher without a console
            setattr(sys, name, _Nowhere())
        elif isinstance(stream, io.TextIOWrapper):
            stream.reconfigure(encoding=_encoding_for(stream), errors=_FALLBACK)


def say(text: str = "") -> None:
    """A line on standard output."""
    try:
        sys.stdout.write(text + "\n")
    except OSError as error:
        _output_failed(error)


def flush() -> None:
    try:
        sys.stdout.flush()
    except OSError as error:
        _output_failed(error)


def warn(text: str) -> None:
    """A line on standard error, after whatever has been said so far."""
    with suppress(OSError):
        sys.stdout.flush()
    try:
        print(printable(text), file=sys.stderr, flush=True)
    except OSError:
        _silence(sys.stderr)


def printable(text: str) -> str:
    """Text from a file on one line, with nothing in it that a terminal would act on."""
    if text.isprintable():
        return text
    return "".join(ascii(c)[1:-1] if unicodedata.category(c) == "Cc" else c for c in text)


def _encoding_for(stream: TextIO) -> str:
    """Windows gives a pipe or a file its old code page. The Korean one is what its shells read."""
    if chosen := os.environ.get("PYTHONIOENCODING", "").partition(":")[0]:
        with suppress(LookupError):  # a bundle's Python does not look at the variable itself
            return codecs.lookup(chosen).name
    holds_hangul = "길".encode(stream.encoding, "ignore")
    return stream.encoding if holds_hangul or stream.isatty() else "utf-8"


def _output_failed(error: OSError) -> None:
    """When a reader such as `head` has had enough, the exit status still tells the result."""
    _silence(sys.stdout)
    is_closed_pipe = isinstance(error, BrokenPipeError) or (
        sys.platform == "win32" and error.errno == errno.EINVAL
    )
    if not is_closed_pipe:
        raise OutputError(f"tiltfin: the output cannot be written: {error.strerror}")


def _silence(stream: TextIO) -> None:
    """Otherwise Python would fail again at exit, on what is left in the buffer."""
    with suppress(OSError, ValueError):
        nowhere = os.open(os.devnull, os.O_WRONLY)
        os.dup2(nowhere, stream.fileno())
        os.close(nowhere)


def _spell_out(error: UnicodeError) -> tuple[str, int]:
    if not isinstance(error, UnicodeEncodeError):
        raise error
    text = error.object[error.start : error.end].translate(_STAND_INS)
    return text.encode("ascii", "backslashreplace").decode(), error.end


class _Nowhere(io.TextIOBase):
    def write(self, text: str) -> int:
        return len(text)
