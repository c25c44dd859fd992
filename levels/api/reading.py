"""Reads files and pasted text in any format, for Open, Paste, dropping and the command line."""

import logging
import os
import re
from collections.abc import Sequence
from contextlib import suppress
from dataclasses import replace
from pathlib import Path, PurePath

from levels.base import limits
from levels.base.errors import EncodingError, LevelError, LimitError
from levels.base.files import StrPath, read_file
from levels.base.progress import ReadProgress
from levels.formats.foreign import foreign_format_error
from levels.formats.interface import InputText, LevelFormat, Reading
from levels.formats.judge_text.reader import read_fragment
from levels.formats.slc import declared_encoding
from levels.formats.table import FORMAT_BY_SUFFIX, FORMATS
from levels.formats.yaml.reader import with_opening_comment
from levels.model.pack import Pack
from solvers.base.board import Board
from solvers.base.control import Control
from solvers.base.decoding import DecodeError, decode
from solvers.base.messages import InputError, Message
from solvers.puzzle.puzzle import AnyPuzzle

_MARKDOWN_FENCE = re.compile(r"\s*```\w*[ \t]*\r?\n(.*\n)```\s*", re.DOTALL)


def load(path: StrPath, encoding: str | None = None) -> Pack:
    """Read a file in any of the formats. Raises LevelError if any of its boards is unreadable.

    `encoding` is the name of one of Python's codecs. Without it the encoding is detected, and
    logged as a warning unless it is Unicode.
    """
    reading = read_bytes(read_file(path), os.fspath(path), encoding=encoding)
    if reading.encoding.is_guess:
        logging.getLogger("levels").warning("%s was read as %s", path, reading.encoding.name)
    if reading.errors:
        raise reading.errors[0]
    return reading.pack


def read_bytes(
    data: bytes,
    name: str = "",
    *,
    encoding: str | None = None,
    control: Control | None = None,
    any_kind: bool = False,
) -> Reading:
    """Read the content of the file `name`. Raises LevelError if no level is readable.

    `control` is told how many characters have been read, and can cancel. With `any_kind`, as in
    the window, a level is kept even if its kind is missing, or lacks some of its symbols.
    """
    limits.check_size(len(data))
    try:
        text, found = decode(data, encoding, declared=declared_encoding(data))
    except DecodeError as error:
        raise EncodingError(error.message, error.line) from None
    except InputError as error:
        raise LevelError(error.message) from None
    suffix = PurePath(name).suffix.lower()
    reading = _read(InputText(text, ReadProgress(control, len(text)), suffix, found, any_kind))
    return replace(reading, encoding=found)


def read_text(text: str, *, control: Control | None = None, any_kind: bool = False) -> Reading:
    """Read pasted text, as `read_bytes` reads a file."""
    limits.check_size(len(text))
    text = text.removeprefix("\ufeff")
    if (fenced := _MARKDOWN_FENCE.fullmatch(text)) and "```" not in fenced[1]:
        text = "\n" * text.count("\n", 0, fenced.start(1)) + fenced[1]
    return _read(InputText(text, ReadProgress(control, len(text)), any_kind=any_kind))


def read_grid(text: str, puzzle: AnyPuzzle) -> Board:
    """Read bare rows as a board, or a part of a board, of a known kind."""
    limits.check_size(len(text))
    return read_fragment(text, puzzle)


def unreadable_boards(path: StrPath, control: Control | None = None) -> tuple[LevelError, ...]:
    """The errors of the boards that opening a file skips, which replacing it would destroy."""
    with suppress(LevelError, OSError):
        if Path(path).is_file():
            return read_bytes(read_file(path), os.fspath(path), control=control).errors
    return ()


def _read(source: InputText) -> Reading:
    if not source.text or source.text.isspace():
        raise LevelError(Message("there is no board: the text is empty"))
    source.progress.advance_to(0)
    if foreign := foreign_format_error(source.text, source.suffix):
        with suppress(LevelError):  # a pack's notes or unknown keys may look like anything
            reading = _read_as(source, [each for each in FORMATS if each.is_native])
            if reading.is_pack:
                return reading
        raise LevelError(foreign)
    return _read_as(source, FORMATS)


def _read_as(source: InputText, formats: Sequence[LevelFormat]) -> Reading:
    """Read a text in the first format that takes it. If none does, its suffix chooses the error."""
    named = FORMAT_BY_SUFFIX.get(source.suffix)
    no_levels = named.no_levels if named else None
    for level_format in formats:
        try:
            if level_format.recognises(source) and (reading := level_format.read(source)):
                return replace(reading, pack=with_opening_comment(reading.pack, reading.comment))
        except LevelError as error:
            if not (level_format.is_fallback and no_levels) or isinstance(error, LimitError):
                raise
    raise LevelError(no_levels or Message("there is no board in the text"))
