"""Packs and levels as bytes and text, read back before anything is replaced."""

from collections.abc import Iterable, Iterator
from contextlib import suppress

from levels import limits
from levels.bundled import refuse_bundled
from levels.decoding import UTF_8, Encoding, decode
from levels.errors import LevelError, LimitError
from levels.files import StrPath, write_file
from levels.grids import grid_rows
from levels.model import Level, Pack
from levels.yaml_format.reader import read_pack
from levels.yaml_format.writer import Draft, holds_more_than_fields, list_drafts, pack_drafts
from solvers.base.board import Board
from solvers.base.messages import Message
from solvers.puzzle.puzzle import AnyPuzzle


def save(pack: Pack, path: StrPath) -> None:
    """Write a pack as YAML. On a LevelError the old file is as it was."""
    refuse_bundled(path)
    write_file(path, encode(pack))


def encode(pack: Pack, *, verify: bool = True) -> bytes:
    """What `save` writes. Without `verify`, it is read back only in rare styles."""
    return encode_with_losses(pack, verify=verify)[0]


def has_remarks(pack: Pack) -> bool:
    """Whether the pack's file has comments or unknown keys, which only YAML can hold."""
    return pack._source is not None and holds_more_than_fields(pack._source)


def levels_as_text(levels: Iterable[Level]) -> str:
    """YAML for the clipboard, with the levels' comments and unknown keys."""
    pack = Pack(tuple(levels))
    return _first_sound(list_drafts(pack), pack, verify=True).text


def grid_text(board: Board, puzzle: AnyPuzzle) -> str:
    return "".join(f"{row}\n" for row in grid_rows(board, puzzle))


def judge_text(level: Level) -> str:
    return f"{level.puzzle.size_line(level.board)}\n{grid_text(level.board, level.puzzle)}"


def encode_with_losses(pack: Pack, *, verify: bool = True) -> tuple[bytes, tuple[Message, ...]]:
    """What `save` writes, and what that could not keep of the loaded file."""
    limits.check_level_count(len(pack.levels))
    draft = _first_sound(pack_drafts(pack), pack, verify=verify)
    encoding = pack._source.encoding if pack._source else UTF_8
    data, lost = _in_encoding(draft.text, encoding), draft.losses
    if data is None:
        data = UTF_8.encode(draft.text)
        recoded = Message(
            "The file will be saved as UTF-8, because {codec} cannot hold all of its text.",
            codec=encoding.codec.upper(),
        )
        lost = (*lost, recoded)
    limits.check_size(len(data))
    return data, lost


def _in_encoding(text: str, encoding: Encoding) -> bytes | None:
    """None unless the bytes would be recognised as this text again."""
    with suppress(UnicodeEncodeError, LevelError):
        data = encoding.encode(text)
        if encoding.codec == "utf-8" or decode(data)[0] == text:
            return data
    return None


def _first_sound(drafts: Iterator[Draft], pack: Pack, *, verify: bool) -> Draft:
    """The drafts come in order, from the most faithful to the plainest."""
    cause = Message("it would read back differently")
    for draft in drafts:
        if not verify and not draft.is_risky:
            return draft
        limits.check_size(len(draft.text))
        try:
            if read_pack(draft.text, UTF_8) == pack:
                return draft
        except LimitError:
            raise
        except LevelError as error:
            cause = error.message
    raise LevelError(Message("the pack cannot be saved: {cause}", cause=cause))
