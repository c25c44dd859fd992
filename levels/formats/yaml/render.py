"""Writes new YAML text: values, whole levels and a pack's header."""

import re
from collections.abc import Iterable, Sequence
from typing import NamedTuple

from levels.formats.grids import grid_rows
from levels.formats.yaml import fields
from levels.formats.yaml.source import FileStyle
from levels.formats.yaml.tree import Node
from levels.model.pack import Level, Pack
from solvers.base.messages import InputError, Message

_PRINTABLE = "\x20-\x7e\xa0-\u2027\u202a-\ud7ff\ue000-\ufefe\uff00-\ufffd\U00010000-\U0010ffff"
_NEEDS_ESCAPE = re.compile(rf'[^{_PRINTABLE}]|["\\]')
_NOT_FOR_BLOCKS = re.compile(rf"[^{_PRINTABLE}\n]|\A\s|\s\n|\n\s|[^\S\n]\Z")
_SPACE_AFTER_BREAK = re.compile(r"(?:(?<!\n)\n\n++ *+|\n ++)(?=\S)")
_NOT_PLAIN = re.compile(rf"[^{_PRINTABLE}]|:\s|\s#|[:\s]\Z")
_OTHER_TYPES = {"y", "n", "yes", "no", "on", "off", "true", "false", "null"}
_PLAIN_IN_BRACKETS = re.compile(r"[\w.+~<][\w.+ <-]*|-[\w.]+")
_ESCAPES = {'"': '\\"', "\\": "\\\\", "\n": "\\n", "\t": "\\t", "\r": "\\r"}

Extras = Iterable[tuple[Node, Node]]
"""The key nodes and value nodes of unknown keys."""


class YamlValue(NamedTuple):
    """A value as YAML text: `head` after the key, then a block's `lines`; or `flow` in brackets."""

    head: str
    flow: str
    lines: Sequence[str] = ()

    def block(self, column: int, newline: str) -> str:
        """The block's lines, indented to `column`, each after a line break."""
        indent = " " * column
        return "".join(newline + indent + line if line else newline for line in self.lines)


def quoted(text: str) -> str:
    """Text in double quotes, with escapes. Raises InputError for a lone surrogate."""
    return '"' + _NEEDS_ESCAPE.sub(_escape, text) + '"'


def _escape(found: re.Match[str]) -> str:
    character = found[0]
    if "\ud800" <= character <= "\udfff":
        raise InputError(
            Message("its text has half of a character, U+{code:04X}", code=ord(character))
        )
    return _ESCAPES.get(character) or f"\\u{ord(character):04x}"


def text_value(text: str) -> YamlValue:
    """Text as a value, unquoted only if every YAML reader sees it so. `no` and `007` get quotes."""
    flow = quoted(text)
    if "\n" in text and not _NOT_FOR_BLOCKS.search(_SPACE_AFTER_BREAK.sub("\n", text)):
        return YamlValue(
            "|" if text.endswith("\n") else "|-", flow, text.removesuffix("\n").split("\n")
        )
    plain = text[:1].isalpha() and text.lower() not in _OTHER_TYPES and not _NOT_PLAIN.search(text)
    return YamlValue(text if plain else flow, flow)


def field_value(level: Level, key: str) -> YamlValue | None:
    """A level's field as a value, or None if the field is left out."""
    if key == "grid":
        rows = grid_rows(level.board, level.puzzle)
        return YamlValue("|", "[" + ", ".join(map(quoted, rows)) + "]", rows)
    value = getattr(level, key)
    if value is None or (not value and (key == "notes" or key in fields.NEWER_KEYS)):
        return None
    if isinstance(value, str):
        return text_value(value)
    written = _name_list(value) if isinstance(value, tuple) else str(value).lower()
    return YamlValue(written, written)


def _name_list(names: Iterable[str]) -> str:
    written = (text_value(n).head if _PLAIN_IN_BRACKETS.fullmatch(n) else quoted(n) for n in names)
    return f"[{', '.join(written)}]"


def node_value(node: Node) -> YamlValue:
    """Any node on one line, with its aliases written out."""
    if node.form == "list":
        text = "[" + ", ".join(node_value(child).flow for child in node.children) + "]"
    elif node.form == "map":
        pairs = (f"{node_value(key).flow}: {node_value(value).flow}" for key, value in node.pairs())
        text = "{" + ", ".join(pairs) + "}"
    elif node.is_blank:
        text = "null"
    elif not node.style and _PLAIN_IN_BRACKETS.fullmatch(node.value):
        text = node.value
    else:
        text = quoted(node.value)
    return YamlValue(text, text)


def entry(key: str, value: YamlValue, column: int, newline: str) -> str:
    """`key: value`, for a key that stands at `column`; without its indent and last line break."""
    return f"{key}: {value.head}{value.block(column + 2, newline)}"


def level_text(level: Level, style: FileStyle, extras: Extras = ()) -> str:
    """A level as an item of a list, in the standard layout."""
    column, newline = style.key_column, style.newline
    values = [(key, value) for key in fields.LEVEL_KEYS if (value := field_value(level, key))]
    values += [(node_value(key).flow, node_value(value)) for key, value in extras]
    entries = (entry(key, value, column, newline) for key, value in values)
    dash = (" " * style.dash_column + "-").ljust(column)
    return dash + (newline + " " * column).join(entries) + newline


def header(pack: Pack, newline: str, extras: Extras = ()) -> str:
    """A pack's first lines, down to `levels:`."""
    values = [("title", pack.title), ("author", pack.author)]
    lines = [f"format: {fields.FORMAT}"]
    lines += [entry(key, text_value(text), 0, newline) for key, text in values if text]
    lines += [entry(node_value(key).flow, node_value(value), 0, newline) for key, value in extras]
    lines.append("levels:" if pack.levels else "levels: []")
    return newline.join(lines) + newline


def comment_lines(comments: Iterable[str], column: int, newline: str) -> str:
    return "".join(" " * column + comment.strip() + newline for comment in comments)
