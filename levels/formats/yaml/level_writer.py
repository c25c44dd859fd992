"""Writes a level's text for saving: as it was loaded, with only the changed fields patched."""

import itertools
import re
from collections.abc import Container
from dataclasses import replace
from enum import Enum, auto

from levels.base.errors import LevelError
from levels.base.scanning import NEWLINE
from levels.formats.grids import JUDGE_SYMBOLS, likeliest_kind, symbols_of
from levels.formats.yaml import fields, render, spans
from levels.formats.yaml.patch import MappingEditor
from levels.formats.yaml.source import FileStyle, LevelSource, ListStyle, level_source
from levels.formats.yaml.tree import Node, anchor_spans
from levels.model.missing_kind import BUILT_IN_NAMES
from levels.model.pack import Level, default_name
from solvers.base.messages import InputError, Message

_DASH_AND_KEY = re.compile(r" *- +(?=\w)")
_FILE_KEYS = ("format", "title", "author")


class WriteStrategy(Enum):
    """How much of the old text is kept. Each is tried if the one before does not read back."""

    PATCH = auto()
    """Only what changed is patched."""
    EXPAND_ALIASES = auto()
    """Aliases are written out."""
    REBUILD = auto()
    """Only comments and values are kept."""


def is_unchanged(level: Level, number: int) -> bool:
    """Whether its old text would give this level at place `number`."""
    source = level_source(level)
    return (
        source is not None
        and source.values == fields.values_of(level)
        and (source.states_name or level.name == default_name(number))
        and _keeps_kind(level, source)
    )


def _keeps_kind(level: Level, source: LevelSource) -> bool:
    """Whether its old text still gives its kind, which may depend on a designer's kind's file."""
    return source.states_kind or level.kind in BUILT_IN_NAMES or _symbols_imply_kind(level)


class LevelWriter:
    """Writes levels for a file of one style, and collects what that loses."""

    def __init__(self, style: FileStyle, strategy: WriteStrategy) -> None:
        self.style = style
        self.losses: list[Message] = []
        self._strategy = strategy
        self._sources_written: set[LevelSource] = set()

    def item(self, level: Level, number: int) -> str:
        """The level as an item of a list, without its leading comments."""
        source, style = level_source(level), self.style
        if source is None:
            _check(level, number)
            return render.level_text(level, style)
        if self._strategy is WriteStrategy.REBUILD or source.style.list_style is ListStyle.BRACKETS:
            return self._rebuilt(level, source, number)
        body = self._patched(level, source, number, as_item=True)
        if body is None:
            if source.style is style:
                changed = Message("The layout of the level “{name}” will change.", name=level.name)
                self.losses.append(changed)
            return self._rebuilt(level, source, number)
        if "&" in body:
            # An anchor's name must be unique, so a duplicated or pasted level loses its anchors.
            if source.style is not style or source in self._sources_written:
                body = _without_anchors(body)
            self._sources_written.add(source)
        if source.style.list_style is ListStyle.SINGLE_LEVEL:
            body = _as_item(body, style)
        elif source.style is not style:
            body = spans.indent(body, style.dash_column - source.style.dash_column)
        return self.with_line_ends(body, source)

    def in_place(self, level: Level, source: LevelSource) -> str | None:
        """The level's text for the very place that it came from. None if it cannot be patched."""
        return self._patched(level, source, source.number, as_item=False)

    def with_line_ends(self, text: str, source: LevelSource) -> str:
        """Give text from another file the line ends of this one."""
        return text if source.style is self.style else NEWLINE.sub(self.style.newline, text)

    def _patched(
        self, level: Level, source: LevelSource, number: int, *, as_item: bool
    ) -> str | None:
        """The level's old text with its changes patched in. None if that cannot be done."""
        body = (
            spans.with_final_newline(source.body, source.style.newline) if as_item else source.body
        )
        is_from_other_file = source.style is not self.style
        expand_aliases = bool(source.anchors) and (
            is_from_other_file or self._strategy is WriteStrategy.EXPAND_ALIASES
        )
        was_whole_file = as_item and source.style.list_style is ListStyle.SINGLE_LEVEL
        if body is source.body and not expand_aliases and not was_whole_file:
            if is_unchanged(level, number):
                return body
            if named := _with_default_name(level, source):
                return named
        _check(level, number)
        try:
            patch = MappingEditor(body, source.anchors, fields.LEVEL_KEYS, source.style.newline)
            if patch.mapping.alias:
                return None
            for key in _FILE_KEYS if was_whole_file else ():
                patch.set(key, None)
            if expand_aliases:
                _write_out_aliases(patch, level)
            moved = _rename_clashing_keys(patch, level)
            if not _update(patch, level, number):
                return None
            self.losses += moved
            return patch.text
        except LevelError:
            return None

    def _rebuilt(self, level: Level, source: LevelSource, number: int) -> str:
        """The level in the standard layout, with its comments and unknown keys."""
        _check(level, number)
        old = MappingEditor(source.body, source.anchors, (), source.style.newline)
        entries, extras = fields.all_entries(old.mapping), []
        file_keys = _FILE_KEYS if source.style.list_style is ListStyle.SINGLE_LEVEL else ()
        for name, (key, value) in entries.items():
            if name in file_keys or fields.is_field(name, value):
                continue
            if _clashes_with_field(name, value, level):
                new_key = _unused_key(name, entries)
                self.losses.append(_key_renamed(name, new_key, level))
                extras.append((replace(key, value=new_key), value))
            else:
                extras.append((key, value))
        comments = spans.comments(old.text, (0, len(old.text)), old.mapping)
        above = render.comment_lines(comments, self.style.dash_column, self.style.newline)
        return above + render.level_text(level, self.style, extras)


def _check(level: Level, number: int) -> None:
    try:
        fields.check_level(level)
        texts = level.name, level.chapter, level.intro, level.notes, level.private, *level.must_use
        render.quoted("".join(texts))
    except InputError as error:
        refusal = Message("level {n} cannot be saved: {cause}", n=number, cause=error.message)
        raise LevelError(refusal) from None


def _with_default_name(level: Level, source: LevelSource) -> str | None:
    """A nameless level's text with its name written in, or None if it needs a full patch.

    This is a fast path: deleting the first of 10,000 nameless levels names all the others.
    """
    if source.states_name or source.anchors or source.values != fields.values_of(level):
        return None
    dash = _DASH_AND_KEY.match(source.body)
    if not dash or "name" in source.body.lower() or not _keeps_kind(level, source):
        return None
    name = f"name: {level.name}{source.style.newline}{' ' * dash.end()}"
    return dash[0] + name + source.body[dash.end() :]


def _without_anchors(body: str) -> str:
    for start, end in reversed(anchor_spans(body)):
        above, rest = body[:start], body[end:].lstrip(" ")
        body = (above.rstrip(" ") if rest[:1] in "\r\n" else above) + rest
    return body


def _write_out_aliases(patch: MappingEditor, level: Level) -> None:
    for key, (_, value) in list(patch.entries.items()):
        if value.has_alias and key in patch.entries:
            known = fields.is_field(key, value)
            patch.set(key, render.field_value(level, key) if known else render.node_value(value))


def _clashes_with_field(key: str, value: Node, level: Level) -> bool:
    """Whether an unknown key has the name of a field that is needed, or would be read as one."""
    field = fields.newer_key_name(key)
    if field is None or fields.is_field(key, value):
        return False
    return fields.is_field(field, value) if key != field else bool(getattr(level, field))


def _rename_clashing_keys(patch: MappingEditor, level: Level) -> list[Message]:
    """Rename an older pack's unknown key, if a newer field of that name would overwrite it."""
    moved = []
    for key in fields.NEWER_KEYS:
        if key in patch.entries and _clashes_with_field(key, patch.entries[key][1], level):
            new_key = _unused_key(key, fields.all_entries(patch.mapping))
            patch.rename(key, new_key)
            moved.append(_key_renamed(key, new_key, level))
    return moved


def _unused_key(key: str, taken: Container[str]) -> str:
    names = (f"{key}_old{n if n > 1 else ''}" for n in itertools.count(1))
    return next(name for name in names if name not in taken)


def _key_renamed(key: str, new_key: str, level: Level) -> Message:
    return Message(
        "What the level “{name}” had under {key!r} will be kept under {spare!r}.",
        name=level.name,
        key=key,
        spare=new_key,
    )


def _update(patch: MappingEditor, level: Level, number: int) -> bool:
    """Patch the fields that differ, and return whether the text now gives the level."""
    wanted = fields.values_of(level)
    if "kind" not in patch.entries and not _symbols_imply_kind(level):
        patch.set("kind", render.field_value(level, "kind"))
    found, _ = fields.read_values(patch.mapping, patch.text, number, any_kind=True)
    for key, old, new in zip(fields.LEVEL_KEYS, found, wanted, strict=True):
        if old != new:
            patch.set(key, render.field_value(level, key))
    return bool(fields.read_values(patch.mapping, patch.text, number, any_kind=True)[0] == wanted)


def _symbols_imply_kind(level: Level) -> bool:
    """Whether the level would be read with its own kind if it had no `kind:`."""
    symbols = "".join(level.board.rows)
    kinds = symbols_of().exact_kinds(symbols)
    if JUDGE_SYMBOLS.count_known(symbols) == len(symbols):
        kinds = JUDGE_SYMBOLS.nearest_kinds(symbols)
    return bool(kinds) and likeliest_kind(kinds, level.board).kind == level.kind


def _as_item(body: str, style: FileStyle) -> str:
    """Turn the text of a level that was a whole file into an item of a list."""
    first_key = re.search(r"(?<![^\r\n])( *)[^ #\r\n]", body)
    top, column = (first_key.start(), len(first_key[1])) if first_key else (0, 0)
    lines = spans.indent(body[top:], style.key_column - column)
    above = spans.indent(body[:top], style.dash_column - column)
    return above + " " * style.dash_column + "-" + lines[style.dash_column + 1 :]
