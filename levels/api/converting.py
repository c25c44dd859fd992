"""Writes a pack in any format, and reads it back to find out what that format loses."""

from typing import NamedTuple

from levels.api.reading import read_bytes
from levels.api.writing import has_remarks
from levels.base.errors import LevelError
from levels.formats.interface import WritableFormat
from levels.model.pack import Pack
from solvers.base.control import Control
from solvers.base.messages import Message

REMARKS = "comments and other keys"
"""The key in `Conversion.lost` for what a YAML file has besides its fields."""
_LEVEL_FIELDS = (
    *("name", "move_limit", "expect", "intended", "must_use"),
    *("intro", "notes", "private", "chapter", "spare"),
)


class Conversion(NamedTuple):
    """A pack as the bytes of a file, and what the user should know before they are written."""

    data: bytes
    lost: dict[str, int]
    """Each field that is not kept, with the number of its levels, or 0 if it is the pack's own."""
    warnings: list[Message]


def convert(pack: Pack, level_format: WritableFormat, control: Control) -> Conversion:
    """Write a pack in a format. Raises LevelError unless every board fits, and reads back."""
    for level in pack.levels:
        if reason := level_format.cannot_hold(level):
            raise LevelError(
                Message("in the level {name!r}, {cause}", name=level.name, cause=reason)
            )
    data = level_format.write(pack, control)
    if level_format.is_native:
        return Conversion(data, {}, [])
    read_back = _read_back(data, level_format, pack, control)
    return Conversion(
        data, _lost_fields(pack, read_back), [*level_format.warnings(pack, read_back)]
    )


def _read_back(data: bytes, level_format: WritableFormat, pack: Pack, control: Control) -> Pack:
    """Read `data`, and raise LevelError unless it has exactly the boards of `pack`."""
    try:
        reading = read_bytes(data, f"pack{level_format.suffixes[0]}", control=control)
    except LevelError as error:
        raise LevelError(Message("it would not read back: {cause}", cause=error.message)) from None
    old, new = ([(level.kind, level.board) for level in p.levels] for p in (pack, reading.pack))
    if reading.errors or old != new:
        index = next((i for i, board in enumerate(old) if new[i : i + 1] != [board]), -1)
        name = pack.levels[index].name
        raise LevelError(Message("the level {name!r} would not read back as text", name=name))
    return reading.pack


def _lost_fields(pack: Pack, read_back: Pack) -> dict[str, int]:
    def differs(old: object, new: object, field: str) -> bool:
        before, after = getattr(old, field), getattr(new, field)
        if isinstance(before, str) and isinstance(after, str):
            return before.split() != after.split()
        return bool(before != after)

    lost = {f: 0 for f in ("title", "author") if getattr(pack, f) and differs(pack, read_back, f)}
    pairs = list(zip(pack.levels, read_back.levels, strict=True))
    for field in _LEVEL_FIELDS:
        if count := sum(differs(old, new, field) for old, new in pairs):
            lost[field] = count
    return lost | ({REMARKS: 0} if has_remarks(pack) else {})
