"""Turns bytes into text. Unless the user names the encoding, chardet detects it."""

import codecs
import re
from typing import NamedTuple

from solvers.base.messages import InputError, Message

_UNICODE = (
    "utf-8",
    "utf-8-sig",
    "utf-16",
    "utf-16le",
    "utf-16be",
    "utf-32",
    "utf-32le",
    "utf-32be",
)
# Each further one-byte encoding, such as Windows-1251, would be chosen for some Western names.
_CANDIDATES = ("ascii", *_UNICODE, "cp949", "cp1252", "gb18030", "cp932")
_MARK = "\ufeff"


class DecodeError(InputError):
    """Bytes that may be text in another encoding. `line` counts from 1, if one is at fault."""

    def __init__(self, message: Message, line: int | None = None) -> None:
        super().__init__(message)
        self.line = line


class Encoding(NamedTuple):
    """How a file's text is stored: a Python codec, with or without a byte order mark."""

    codec: str = "utf-8"
    has_mark: bool = False
    is_named: bool = False
    """Whether the user named it. If not, it was detected."""

    @property
    def name(self) -> str:
        """The name that people know it by, which Python accepts too."""
        return re.sub("^CP(?=125)", "Windows-", self.codec.upper()).replace("ISO8859", "ISO-8859")

    @property
    def is_guess(self) -> bool:
        """Whether it was detected and is not Unicode. Users are told, since it may be wrong."""
        return not self.is_named and not self.codec.startswith("utf")

    @property
    def named_codec(self) -> str | None:
        """What to pass to `decode` to read the file again in the same way."""
        return self.codec if self.is_named else None

    def encode(self, text: str) -> bytes:
        return (_MARK * self.has_mark + text).encode(self.codec)


UTF_8 = Encoding()


def codec_name(encoding: str) -> str:
    """Python's own name for a text encoding. Raises DecodeError if there is none."""
    try:
        "".encode(encoding)  # `lookup` alone would also find codecs such as base64
        return codecs.lookup(encoding).name
    except (LookupError, ValueError):
        raise DecodeError(Message("there is no encoding named {name!r}", name=encoding)) from None


def decode(
    data: bytes, encoding: str | None = None, *, declared: str | None = None
) -> tuple[str, Encoding]:
    """Return the text without its byte order mark, and the encoding to save it in.

    `declared` is an encoding that the file itself states, which becomes one more candidate.
    Raises DecodeError, or InputError for a known type of file that is not text.
    """
    codec = _detect(data, declared) if encoding is None else codec_name(encoding)
    found = Encoding(_keeping_mark(codec, data), is_named=encoding is not None)
    try:
        text = data.decode(found.codec)
    except UnicodeError as error:
        before = data[: getattr(error, "start", 0)].decode(found.codec, "ignore")
        invalid = Message("the text is not valid {encoding}", encoding=found.name)
        raise DecodeError(invalid, before.count("\n") + 1) from None
    if found.is_guess and text.isascii():  # it reads the same in any of them
        return text, UTF_8
    return text.removeprefix(_MARK), found._replace(has_mark=text.startswith(_MARK))


def _detect(data: bytes, declared: str | None) -> str:
    import chardet  # it is slow to import, and the solvers' child processes do not need it

    try:
        result = chardet.detect(
            data,
            max_bytes=len(data) + 1,
            include_encodings=(*_CANDIDATES, declared) if declared else _CANDIDATES,
            no_match_encoding=None,
            prefer_superset=True,  # as in a browser, a declared ISO-8859-1 means Windows-1252
            compat_names=False,
        )
    except ValueError:
        raise DecodeError(Message("there is no encoding named {name!r}", name=declared)) from None
    if result["encoding"]:
        return codec_name(result["encoding"])
    if result["mime_type"] == "application/octet-stream":
        raise DecodeError(Message("this is not a text file in a known encoding; save it as UTF-8"))
    raise InputError(
        Message(
            "this is not a text file but {type}; save it as plain text, or copy the cells",
            type=result["mime_type"],
        )
    )


def _keeping_mark(codec: str, data: bytes) -> str:
    """The variant of a codec that neither drops nor adds a mark, so that saving can restore it."""
    if codec in ("utf-16", "utf-32"):
        return codec + ("-be" if data.startswith(_MARK.encode(f"{codec}-be")) else "-le")
    return codec.removesuffix("-sig")
