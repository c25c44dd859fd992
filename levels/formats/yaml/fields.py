"""The keys of a pack and of a level, and the parsing of their values."""

import re
from operator import attrgetter
from typing import NamedTuple

from levels.base.errors import LevelError
from levels.formats.grids import normalise, shorten
from levels.formats.yaml.grid import read_board, read_literal_board
from levels.formats.yaml.tree import Node
from levels.model.checking import EXPECTED_STATUSES
from levels.model.missing_kind import BUILT_IN_NAMES, puzzle_or_placeholder
from levels.model.pack import Level, default_name
from solvers.base.board import Board
from solvers.base.messages import InputError, Message
from solvers.base.moves import ACTION_LETTER, MoveAlphabet, list_letters
from solvers.kinds import KINDS, puzzle_for
from solvers.kit.kind_loader import KIND_NAME_PATTERN
from solvers.puzzle.puzzle import AnyPuzzle

FORMAT = 1
PACK_KEYS = ("format", "title", "author", "levels")
LEVEL_KEYS = (
    *("name", "chapter", "spare", "kind", "move_limit", "expect", "must_use", "intended"),
    *("intro", "notes", "private", "grid"),
)
MERGE_KEY = "<<"
_BOOLEANS = {"true": True, "yes": True, "false": False, "no": False}


def _is_text(node: Node) -> bool:
    return node.form == "scalar"


def _is_names(node: Node) -> bool:
    return node.form == "list" and all(_is_text(name) and name.value for name in node.children)


def _is_boolean(node: Node) -> bool:
    return _is_text(node) and not node.style and node.value.lower() in _BOOLEANS


NEWER_KEYS = {
    "intro": _is_text,
    "private": _is_text,
    "chapter": _is_text,
    "must_use": _is_names,
    "spare": _is_boolean,
}
"""The shape of each field added since the first release. Older packs may use its key for something
else, so a value of another shape is an unknown key, and is kept."""

_KEY_SPELLINGS = {
    key: key for key in PACK_KEYS + LEVEL_KEYS if key not in NEWER_KEYS
} | dict.fromkeys(("movelimit", "move-limit", "move limit"), "move_limit")
_WHOLE_NUMBER = re.compile(r"\+?([0-9]{1,18})(?:\.0*)?")
_GARBLED_KEY = re.compile(
    r"(?!.*\n)"
    rf"""(?:(?://|/\*).*?|[“”‘’]*)({"|".join(_KEY_SPELLINGS)})(?:["'“”‘’]+(?:[\s:=].*)?|[:=].+)""",  # noqa: RUF001
    re.IGNORECASE,
)
_MAX_KIND_LENGTH = 100

Entries = dict[str, tuple[Node, Node]]
"""A mapping's key node and value node, by the name of the key."""


class LevelFields(NamedTuple):
    """A level's fields, in the order of `LEVEL_KEYS`."""

    name: str
    chapter: str
    spare: bool
    kind: str
    move_limit: int | None
    expect: int | str | None
    must_use: tuple[str, ...]
    intended: str | None
    intro: str
    notes: str
    private: str
    board: Board


class StatedFields(NamedTuple):
    """Whether a level's text gives its name and its kind, both of which can be left out."""

    name: bool
    kind: bool


values_of = attrgetter(*LevelFields._fields)


def key_name(key: Node) -> str:
    """A key's standard spelling. `Move-Limit` is `move_limit`, so it is not ignored as unknown."""
    return _KEY_SPELLINGS.get(key.value.lower(), key.value)


def own_entries(mapping: Node) -> Entries:
    """A mapping's entries, without those merged by `<<`. Raises for a repeated or garbled key."""
    entries: Entries = {}
    for key, value in mapping.pairs():
        if key.form != "scalar":
            raise LevelError(Message("a key must be plain text"), key.line)
        name = key_name(key)
        if name in entries:
            twice = Message(
                "{key!r} appears twice, first on line {line}; is a dash missing before a level?",
                key=shorten(name),
                line=entries[name][0].line,
            )
            raise LevelError(twice, key.line)
        if not name.isascii() and name[0].isspace() and not key.style:
            odd_space = Message(
                "a no-break or wide space indents this line; YAML needs plain spaces"
            )
            raise LevelError(odd_space, key.line)
        if name not in _KEY_SPELLINGS and not key.style and (meant := _GARBLED_KEY.fullmatch(name)):
            garbled = Message(
                "{found!r} is not read as the key {key!r}; check the quotes and the colon, "
                "and remove any // or /* comment",
                found=shorten(name),
                key=meant[1],
            )
            raise LevelError(garbled, key.line)
        entries[name] = key, value
    for name in list(entries):
        standard = newer_key_name(name)
        if standard and standard not in entries:  # an older pack may have `Intro` and `intro`
            entries[standard] = entries.pop(name)
    return entries


def newer_key_name(key: str) -> str | None:
    """The newer field that a key spells, as `Must-Use` does `must_use`. None for any other key."""
    name = key.lower().replace("-", "_").replace(" ", "_")
    return name if name in NEWER_KEYS else None


def is_field(key: str, value: Node) -> bool:
    """Whether an entry of a level is read as a field, and not just kept as an unknown key."""
    return key in LEVEL_KEYS and (key not in NEWER_KEYS or NEWER_KEYS[key](value))


def all_entries(mapping: Node) -> Entries:
    """A mapping's own entries, and those that it merges with `<<`."""
    entries = own_entries(mapping)
    if MERGE_KEY in entries:
        merged = entries.pop(MERGE_KEY)[1]
        for other in merged.children if merged.form == "list" else [merged]:
            if other.form != "map":
                raise LevelError(Message("only keys and values can be merged with <<"), other.line)
            entries = all_entries(other) | entries
    return entries


def read_values(
    node: Node, text: str, number: int, *, any_kind: bool
) -> tuple[LevelFields, StatedFields]:
    """The fields of the level at place `number`.

    With `any_kind`, a designer's kind may be missing, or lack some of the level's symbols.
    """
    if node.form != "map":
        raise LevelError(Message("a level needs keys, such as 'name:' and 'grid:'"), node.line)
    entries = all_entries(node)
    if "grid" not in entries:
        raise LevelError(Message("this level has no 'grid:'"), node.line)
    kind = _kind(entries, any_kind=any_kind)
    if kind is None or kind in BUILT_IN_NAMES:
        puzzle, board = read_board(*entries["grid"], text, KINDS[kind] if kind else None)
    else:
        board = read_literal_board(*entries["grid"], text, None if any_kind else KINDS[kind])
        puzzle = puzzle_or_placeholder(kind, board)
    name = text_of(entries, "name")
    values = LevelFields(
        default_name(number) if name is None else name,
        _optional_text(entries, "chapter"),
        _spare(entries),
        puzzle.kind,
        _move_limit(entries, puzzle),
        _expect(entries),
        _must_use(entries),
        _intended(entries, puzzle),
        _optional_text(entries, "intro"),
        text_of(entries, "notes") or "",
        _optional_text(entries, "private"),
        board,
    )
    return values, StatedFields(name is not None, kind is not None)


def text_of(entries: Entries, key: str) -> str | None:
    """The text under a key, or None if it is absent or blank. Raises for a list or a map."""
    if key not in entries:
        return None
    key_node, node = entries[key]
    if node.is_null and key_node.style == '"':  # in JSON, unlike `name: null`, that is never text
        return None
    if node.form != "scalar":
        not_text = Message("{key!r} must be text; put it in quotes", key=key)
        raise LevelError(not_text, node.line)
    return node.value if node.value or node.style else None


def check_format(word: str, line: int) -> None:
    """Raise LevelError unless `word` is the format version that this release reads."""
    version = re.fullmatch(r"([0-9]{1,18})(?:\.([0-9]{1,18}))?", word)
    numbers = tuple(map(int, version.groups("0"))) if version else (0, 0)
    if numbers > (FORMAT, 0):
        newer = Message(
            "this pack has format {found}, from a newer Tiltfin; this one reads format {known}",
            found=word,
            known=FORMAT,
        )
        raise LevelError(newer, line)
    if numbers != (FORMAT, 0):
        unknown = Message(
            "'format' must be {known}, not {found!r}", known=FORMAT, found=shorten(word)
        )
        raise LevelError(unknown, line)


def check_level(level: Level) -> None:
    """Raise InputError for a level, made in code, that loading would refuse."""
    level.puzzle.check_symbols(level.board)
    level.puzzle.check_move_limit(level.move_limit)
    expect = level.expect
    if not (expect is None or expect in EXPECTED_STATUSES or (type(expect) is int and expect >= 0)):
        raise InputError(_bad_expect(str(expect)))
    if level.intended and not _may_be_intended(level.intended, level.puzzle):
        raise InputError(_bad_moves(level.intended, level.puzzle.alphabet))


def _newer_field(entries: Entries, key: str) -> Node | None:
    """The value of one of `NEWER_KEYS`. None if it is absent or has another shape."""
    return entries[key][1] if key in entries and is_field(key, entries[key][1]) else None


def _optional_text(entries: Entries, key: str) -> str:
    node = _newer_field(entries, key)
    return node.value if node and not node.is_null else ""


def _spare(entries: Entries) -> bool:
    node = _newer_field(entries, "spare")
    return node is not None and _BOOLEANS[node.value.lower()]


def _must_use(entries: Entries) -> tuple[str, ...]:
    node = _newer_field(entries, "must_use")
    return tuple(name.value for name in node.children) if node else ()


def _keyword(entries: Entries, key: str) -> str | None:
    """A value that is not free text, in lower case. None if it is absent or null."""
    if key not in entries or entries[key][1].is_null:
        return None
    return normalise(text_of(entries, key) or "").strip().lower()


def _kind(entries: Entries, *, any_kind: bool) -> str | None:
    """The kind that a level states, if any. A designer's kind must be spelt as its file is."""
    word = _keyword(entries, "kind")
    if word is None:
        return None
    written = entries["kind"][1].value.strip()
    if word in BUILT_IN_NAMES and written not in KINDS:
        return word
    if written in KINDS or (
        any_kind and len(written) <= _MAX_KIND_LENGTH and KIND_NAME_PATTERN.fullmatch(written)
    ):
        return written
    try:
        return puzzle_for(shorten(written)).kind
    except InputError as error:
        raise LevelError(error.message, entries["kind"][1].line) from None


def _move_limit(entries: Entries, puzzle: AnyPuzzle) -> int | None:
    word = _keyword(entries, "move_limit")
    if word is None or word == "none":
        return None
    line = entries["move_limit"][1].line
    if not (number := _WHOLE_NUMBER.fullmatch(word)):
        bad = Message(
            "'move_limit' is a whole number, 1 or more, not {found!r}", found=shorten(word)
        )
        raise LevelError(bad, line)
    try:
        puzzle.check_move_limit(int(number[1]))
    except InputError as error:
        raise LevelError(error.message, line) from None
    return int(number[1])


def _expect(entries: Entries) -> int | str | None:
    word = _keyword(entries, "expect")
    if word is None:
        return None
    if number := _WHOLE_NUMBER.fullmatch(word):
        return int(number[1])
    if (status := re.sub("[- ]", "_", word)) in EXPECTED_STATUSES:
        return status
    raise LevelError(_bad_expect(word), entries["expect"][1].line)


def _intended(entries: Entries, puzzle: AnyPuzzle) -> str | None:
    if "intended" not in entries or (node := entries["intended"][1]).is_null:
        return None
    if node.form == "list":
        written = "".join(child.value or "?" for child in node.children)
    else:
        written = text_of(entries, "intended") or ""
    moves = re.sub(r"[\s,]", "", written).upper()
    if not _may_be_intended(moves, puzzle):
        raise LevelError(_bad_moves(written, puzzle.alphabet), node.line)
    return moves


def _may_be_intended(moves: str, puzzle: AnyPuzzle) -> bool:
    """Whether the letters are moves of the kind. A designer's kind may once have had a fifth."""
    former = "" if puzzle.kind in BUILT_IN_NAMES else ACTION_LETTER
    return set(moves).issubset([*puzzle.alphabet, *former])


def _bad_expect(found: str) -> Message:
    return Message(
        "'expect' is a length, 'unsolvable' or 'over_limit', not {found!r}", found=shorten(found)
    )


def _bad_moves(found: str, alphabet: MoveAlphabet) -> Message:
    return Message(
        "'intended' takes the letters {letters}, not {found!r}",
        letters=list_letters(alphabet),
        found=shorten(found),
    )
