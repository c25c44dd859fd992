"""The one reader behind Open, Paste, dropping and the command line."""

import os
import re
from dataclasses import dataclass

from levels import limits, shapes
from levels.decoding import UTF_8, Encoding, decode
from levels.errors import LevelError, LimitError
from levels.files import StrPath, read_file
from levels.model import Pack
from levels.pace import Pace
from levels.text_format.reader import read_boards, read_fragment
from levels.text_format.source_code.program import is_program
from levels.yaml_format.reader import read_pack
from solvers.base.board import Board
from solvers.base.control import Control
from solvers.base.messages import Message
from solvers.puzzle.puzzle import AnyPuzzle

PACK_SUFFIXES = (".yaml", ".yml")

_FENCED = re.compile(r"\s*```\w*[ \t]*\r?\n(.*\n)```\s*", re.DOTALL)


@dataclass(frozen=True)
class Reading:
    """`errors` are the broken boards among good ones. `is_pack` is false for judge text.

    `doubts` say where a text was read in the likelier of two ways. They fail nothing.
    """

    pack: Pack
    errors: tuple[LevelError, ...] = ()
    is_pack: bool = True
    doubts: tuple[LevelError, ...] = ()


def load(path: StrPath) -> Pack:
    """Read a pack or a text file of boards. Raises LevelError if any of it is unreadable."""
    reading = read_bytes(read_file(path), os.fspath(path))
    if reading.errors:
        raise reading.errors[0]
    return reading.pack


def read_bytes(
    data: bytes, name: str = "", *, control: Control | None = None, any_kind: bool = False
) -> Reading:
    """A file's content; its name is only a hint. Raises LevelError if nothing is readable.

    `control` hears how many characters are read, and cancels with Cancelled. With `any_kind`,
    as in the window, a level is kept though its kind is missing, or lacks some of its symbols.
    """
    limits.check_size(len(data))
    text, encoding = decode(data)
    return _read(
        text,
        encoding,
        control,
        named_as_pack=name.lower().endswith(PACK_SUFFIXES),
        any_kind=any_kind,
    )


def read_text(text: str, *, control: Control | None = None, any_kind: bool = False) -> Reading:
    """Pasted text. Raises LevelError if nothing is readable."""
    limits.check_size(len(text))
    text = text.removeprefix("\ufeff")
    if (fenced := _FENCED.fullmatch(text)) and "```" not in fenced[1]:
        text = "\n" * text.count("\n", 0, fenced.start(1)) + fenced[1]
    return _read(text, UTF_8, control, named_as_pack=False, any_kind=any_kind)


def read_grid(text: str, puzzle: AnyPuzzle) -> Board:
    """A piece of a board of a known kind: nothing but rows."""
    limits.check_size(len(text))
    return read_fragment(text, puzzle)


def _read(
    text: str, encoding: Encoding, control: Control | None, *, named_as_pack: bool, any_kind: bool
) -> Reading:
    if not text or text.isspace():
        raise LevelError(Message("there is no board: the text is empty"))
    pace = Pace(control, len(text))
    pace.reach(0)
    if shapes.may_be_pack(text, pace):
        try:
            return Reading(read_pack(text, encoding, pace, any_kind=any_kind))
        except LevelError as error:
            if named_as_pack or shapes.is_pack(text):
                raise
            if isinstance(error, LimitError) and not is_program(text):
                raise
    elif named_as_pack and (":" in text or text.lstrip().startswith(("[", "{", "- "))):
        return Reading(read_pack(text, encoding, pace, any_kind=any_kind))
    levels, errors, doubts = read_boards(text, pace)
    return Reading(Pack(tuple(levels)), tuple(errors), is_pack=False, doubts=tuple(doubts))
