"""Reads a pack, and splits its text into the lines that belong to each level."""

import itertools
import re
from collections.abc import Mapping, Sequence
from dataclasses import replace

from levels.base import limits
from levels.base.errors import LevelError, LimitError
from levels.base.progress import ReadProgress
from levels.base.scanning import NEWLINE, YAML_ONLY_LINE_BREAKS, match_end
from levels.formats.yaml import fields, spans
from levels.formats.yaml.source import FileStyle, LevelSource, ListStyle, PackSource
from levels.formats.yaml.tree import Anchor, Node, TreeReader, keeps_blank_lines
from levels.model.pack import Level, Pack
from solvers.base.decoding import UTF_8, Encoding
from solvers.base.messages import Message

_BLANK_OR_COMMENT_LINES = re.compile(
    rf"(?:[ \t]*+(?:#[^\r\n{YAML_ONLY_LINE_BREAKS}]*+)?(?:\r\n?|\n))*+"
)
_FORMAT_LINE = re.compile(r"^format: *([2-9]|[1-9][0-9]{1,9})\b", re.MULTILINE)


def read_pack(
    text: str, encoding: Encoding, progress: ReadProgress | None = None, *, any_kind: bool = False
) -> Pack:
    """Parse a pack. With `any_kind`, a level's kind may be missing, or lack some of its symbols."""
    if text.startswith("\ufeff"):
        raise LevelError(Message("the file starts with two byte order marks"), 1)
    try:
        _refuse_too_many(text, progress)
        return _PackReader(text, any_kind).read(encoding, progress)
    except LevelError:
        # Whatever else is wrong, a newer format is the likely reason.
        if newer := _FORMAT_LINE.search(text):
            fields.check_format(newer[1], text.count("\n", 0, newer.start()) + 1)
        raise


def with_opening_comment(pack: Pack, lines: Sequence[str]) -> Pack:
    """A pack from another format, which will be saved with `lines` as a comment at the top."""
    if not lines:
        return pack
    printable = ("".join(c if c.isprintable() else " " for c in line) for line in lines)
    comment = "".join(f"# {line}".rstrip() + "\n" for line in printable)
    empty = read_pack(f"{comment}format: 1\nlevels:\n", UTF_8)
    return replace(empty, levels=pack.levels, title=pack.title, author=pack.author)


def _refuse_too_many(text: str, progress: ReadProgress | None) -> None:
    """Raise if there are too many levels. Counting them is quicker than building 100,000."""
    if text.count("grid") > limits.MAX_LEVELS:
        count = itertools.count(1)
        TreeReader(text, on_level=lambda n, *_: limits.check_level_count(next(count), n.line)).read(
            progress
        )


class _PackReader:
    def __init__(self, text: str, any_kind: bool) -> None:
        self._text, self._any_kind = text, any_kind
        newline = NEWLINE.search(text)
        self._newline = newline[0] if newline else "\n"
        self._style = FileStyle(ListStyle.BRACKETS, self._newline)
        self._levels: list[Level] = []
        self._sources: list[LevelSource] = []
        self._start = self._end = self._count = 0
        self._first_error: LevelError | None = None

    def read(self, encoding: Encoding, progress: ReadProgress | None) -> Pack:
        tree = TreeReader(self._text, on_level=self._on_level)
        root = tree.read(progress)
        if self._first_error:
            raise self._first_error
        if root.form == "scalar":
            raise LevelError(Message("this is no pack: it has no 'levels:'"), root.line)
        entries = fields.all_entries(root) if root.form == "map" else {}
        if version := fields.text_of(entries, "format"):
            fields.check_format(version, entries["format"][1].line)
        if "levels" in entries:
            _check_level_list(entries)
        elif "grid" in entries:
            self._add(root, None, tree.anchors)
        elif root.form == "map":
            neither = Message("there is no level: the file has neither 'levels:' nor 'grid:'")
            raise LevelError(neither, root.line)
        title = fields.text_of(entries, "title") or ""
        author = fields.text_of(entries, "author") or ""
        source = PackSource(
            self._text,
            encoding,
            self._style,
            root,
            self._start,
            self._end,
            tuple(self._sources),
            title,
            author,
            tree.anchors,
        )
        return Pack(tuple(self._levels), title=title, author=author, _source=source)

    def _on_level(self, node: Node, level_list: Node, anchors: Mapping[str, Anchor]) -> None:
        """Add a level. Its error is held back, since a later syntax error may be the real cause."""
        self._count += 1
        limits.check_level_count(self._count, node.line)
        if self._first_error is None:
            try:
                self._add(node, level_list, anchors)
            except LimitError:
                raise
            except LevelError as error:
                self._first_error = error

    def _add(self, node: Node, level_list: Node | None, anchors: Mapping[str, Anchor]) -> None:
        text, number = self._text, len(self._levels) + 1
        values, stated = fields.read_values(node, text, number, any_kind=self._any_kind)
        if number == 1:
            self._learn_style(node, level_list)
        gap, lead, start, end = self._split_level_text(node)
        source = LevelSource(
            self._style,
            number,
            node.line,
            gap,
            lead,
            text[start:end],
            start,
            tuple(values),
            stated.name,
            stated.kind,
            anchors or None,
            _ends_in_keep_block(node, text),
        )
        self._end = end
        self._sources.append(source)
        self._levels.append(Level(**values._asdict(), _source=source))

    def _learn_style(self, first: Node, level_list: Node | None) -> None:
        """Find the file's style from its first level, and where its levels start."""
        text, outer = self._text, level_list or first
        if outer.style == "flow":
            self._start = self._end = first.start
            return
        if level_list is None:
            self._style = FileStyle(ListStyle.SINGLE_LEVEL, self._newline)
            top = spans.line_start(text, first.children[0].start)
        else:
            top = spans.line_start(text, level_list.start)
            if text[level_list.start] in "&!":
                top = match_end(_BLANK_OR_COMMENT_LINES, text, spans.next_line(text, top))
            dash = max(text.find("-", top, first.start) - top, 0)
            key = (
                dash + 2
                if first.style or first.alias
                else spans.column(text, first.children[0].start)
            )
            self._style = FileStyle(ListStyle.DASHES, self._newline, dash, max(key, dash + 2))
        self._start = self._end = _top_of_comments(text, top)
        self._deeper_comments = re.compile(
            rf"(?: {{{self._style.dash_column + 1},}}+#[^\r\n]*+(?:\r\n?|\n|\Z))*+"
        )

    def _split_level_text(self, node: Node) -> tuple[str, str, int, int]:
        """A level's gap, lead and body's start and end. Indented comments below it are its own."""
        if self._style.list_style is ListStyle.BRACKETS:
            return "", "", node.start, node.end
        text = self._text
        lead = match_end(spans.BLANK_LINES, text, self._end)
        start = match_end(_BLANK_OR_COMMENT_LINES, text, lead)
        end = match_end(self._deeper_comments, text, spans.next_line(text, node.end))
        return text[self._end : lead], text[lead:start], start, end


def _check_level_list(entries: fields.Entries) -> None:
    key, level_list = entries["levels"]
    is_list = level_list.form == "list" or level_list.is_null
    if level_list.alias or level_list.children or not is_list:
        raise LevelError(
            Message("'levels' must be a list, with a dash before each level"), key.line
        )
    if "grid" in entries:
        outside = Message("this grid is outside the list of levels; check its indentation")
        raise LevelError(outside, entries["grid"][0].line)


def _top_of_comments(text: str, index: int) -> int:
    """Where the comments that lead the first level begin.

    Below `levels:` they are all its own. At the top of a file, a blank line sets off the file's.
    """
    lines = spans.lines_of(text[max(index - limits.MAX_LINE, 0) : index])
    top, adjoining = index, None
    for line in reversed(lines):
        written = line.strip()
        if written and not written.startswith("#"):
            if written.startswith("---"):
                break
            return top
        index -= len(line)
        if written:
            top = index
        elif adjoining is None:
            adjoining = top
    return spans.line_start(text, top if adjoining is None else adjoining)


def _ends_in_keep_block(node: Node, text: str) -> bool:
    while node.children and not node.alias:
        node = node.children[-1]
    return node.is_block_scalar and keeps_blank_lines(node, text)
