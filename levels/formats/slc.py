"""Reads `.slc` files, the XML form of a Sokoban collection.

    <SokobanLevels>
      <Title>…</Title> <Description>…</Description> <Email>…</Email> <Url>…</Url>
      <LevelCollection Copyright="the author">
        <Level Id="its name" Height="3"> <L>a row</L> … </Level>

No entity is expanded but XML's own five, and no other file is opened.
"""

import re
import textwrap
from dataclasses import dataclass, field
from typing import NoReturn
from xml.parsers import expat

from levels.base import limits
from levels.base.errors import LevelError, LimitError
from levels.base.progress import ReadProgress
from levels.base.run_lengths import expand_runs
from levels.formats.foreign import is_slc
from levels.formats.grids import GridRow, make_board, symbols_of
from levels.formats.interface import InputText, LevelFormat, Reading
from levels.formats.sokoban_notation import KIND, author_note, rectangle
from levels.model.pack import Level, Pack, default_name
from solvers.base.board import MAX_SIDE, Board
from solvers.base.messages import Message
from solvers.kinds import puzzle_for

_DECLARATION = re.compile(rb"""\s*<\?xml[^>]*?\sencoding\s*=\s*["']([\w.-]{1,40})["']""")
_CHUNK = 2**16
"""Characters that are parsed between two reports of progress."""


def declared_encoding(data: bytes) -> str | None:
    """The encoding that an XML file states in its first line."""
    declaration = _DECLARATION.match(data)
    return declaration[1].decode() if declaration else None


class SlcFormat(LevelFormat):
    """A whole `.slc` file, or a `<LevelCollection>` or a `<Level>` copied out of one."""

    suffixes = (".slc",)
    kind = KIND
    no_levels = Message("there is no <Level> with rows in <L> tags")

    def recognises(self, source: InputText) -> bool:
        return is_slc(source.text)

    def read(self, source: InputText) -> Reading:
        parser = _SlcParser()
        parser.parse(source.text, source.progress)
        if not parser.levels:
            raise parser.errors[0] if parser.errors else LevelError(self.no_levels)
        pack = Pack(tuple(parser.levels), title=parser.title, author=parser.author)
        return Reading(
            self, pack, tuple(parser.errors), tuple(parser.warnings), tuple(parser.comment)
        )


@dataclass
class _Element:
    """An XML element. Its name and its attributes' names are in lower case."""

    name: str
    line: int
    attributes: dict[str, str]
    parts: list[str] = field(default_factory=list)
    """Its own text, in the pieces that the parser gave."""
    children: list["_Element"] = field(default_factory=list)
    """Kept only for a level."""

    @property
    def text(self) -> str:
        return "".join(self.parts)

    def labelled_text(self) -> str:
        """Its text, after its name unless that only says that it is a description."""
        text = textwrap.dedent(self.text).strip()
        is_prose = self.name in ("description", "comment")
        return text if is_prose or not text else f"{self.name.capitalize()}: {text}"


class _SlcParser:
    """Builds each level as soon as its element ends, so that the limits hold while parsing."""

    def __init__(self) -> None:
        self.title = self.author = ""
        self.levels: list[Level] = []
        self.errors: list[LevelError] = []
        self.warnings: list[LevelError] = []
        self.comment: list[str] = []
        self._open: list[_Element] = []
        self._lines_skipped = self._other_elements = 0
        self._parser = parser = expat.ParserCreate()
        parser.buffer_text = True
        parser.StartElementHandler, parser.EndElementHandler = self._on_start, self._on_end
        parser.CharacterDataHandler = lambda text: self._open[-1].parts.append(text)
        parser.EntityDeclHandler = parser.SkippedEntityHandler = self._refuse_definition
        parser.AttlistDeclHandler = self._refuse_definition

    def parse(self, text: str, progress: ReadProgress) -> None:
        first = text.index("<")  # pasted text may start with a blank line, which XML forbids
        self._lines_skipped = text.count("\n", 0, first)
        try:
            for start in range(first, len(text), _CHUNK):
                progress.advance_to(start)
                self._parser.Parse(text[start : start + _CHUNK], start + _CHUNK >= len(text))
        except (expat.ExpatError, UnicodeError):
            raise LevelError(_syntax_error(self._parser.ErrorCode), self._line) from None

    @property
    def _line(self) -> int:
        return self._parser.CurrentLineNumber + self._lines_skipped

    def _refuse_definition(self, *_: object) -> NoReturn:
        refusal = Message("XML entities and defaults are not read; write their text out")
        raise LevelError(refusal, self._line)

    def _on_start(self, name: str, attributes: dict[str, str]) -> None:
        tidied = {key.lower(): " ".join(value.split()) for key, value in attributes.items()}
        element = _Element(name.lower(), self._line, tidied)
        parent = self._open[-1].name if self._open else ""
        if parent == "level":
            self._open[-1].children.append(element)
        elif "l" in (parent, element.name):
            misplaced = Message("a row must be plain text in an <L> tag, directly inside a <Level>")
            raise LevelError(misplaced, element.line)
        if element.name == "levelcollection":
            self.author = self.author or _author(element)
        self._check_limits(element)
        self._open.append(element)

    def _check_limits(self, element: _Element) -> None:
        self._other_elements += element.name not in ("level", "l")
        if self._other_elements > limits.MAX_VALUES or len(self._open) >= limits.MAX_DEPTH:
            too_many = Message(
                "the XML passes the limit of {n:,} tags, or of {depth} inside one another",
                n=limits.MAX_VALUES,
                depth=limits.MAX_DEPTH,
            )
            raise LimitError(too_many, element.line)
        if self._open and (count := len(self._open[-1].children)) > 2 * MAX_SIDE:
            limits.check_side(count, element.line)

    def _on_end(self, _name: str) -> None:
        element = self._open.pop()
        if element.name == "level":
            self._add_level(element)
        elif self._open and self._open[-1].name == "level":
            return
        elif element.name == "title" and not self.title:
            self.title = " ".join(element.text.split())
        elif element.name == "author" and not self.author:
            self.author = " ".join(element.text.split())
        else:
            self.comment += element.labelled_text().splitlines()

    def _add_level(self, element: _Element) -> None:
        number = len(self.levels) + len(self.errors) + 1
        limits.check_level_count(number, element.line)
        rows = [child for child in element.children if child.name == "l"]
        try:
            board = _board(element, rows)
        except LimitError:
            raise
        except LevelError as error:
            self.errors.append(error.with_traceback(None))
            return
        height = element.attributes.get("height", "")
        if height.isdecimal() and height.lstrip("0") not in (str(len(rows)), str(board.height)):
            mismatch = Message(
                "this level has {n} {n:row|rows}, but its Height is {height}",
                n=len(rows),
                height=height[:9],
            )
            self.warnings.append(LevelError(mismatch, element.line))
        others = (child.labelled_text() for child in element.children if child.name != "l")
        name = element.attributes.get("id") or element.attributes.get("name")
        self.levels.append(
            Level(
                name or default_name(number),
                KIND,
                board,
                notes=author_note(_author(element), self.author),
                private="\n".join(filter(None, others)),
            )
        )


def _author(element: _Element) -> str:
    return element.attributes.get("copyright") or element.attributes.get("author", "")


def _board(level: _Element, elements: list[_Element]) -> Board:
    """The board of a level's `<L>` elements, less its indentation and its blank outer rows."""
    if level.text.strip():
        raise LevelError(Message("this level has text outside its <L> tags"), level.line)
    filled = [index for index, element in enumerate(elements) if element.text.strip()]
    if not filled:
        raise LevelError(Message("this level has no rows in <L> tags"), level.line)
    elements = elements[filled[0] : filled[-1] + 1]
    rows = rectangle([_row_text(element) for element in elements])
    grid = [GridRow(element.line, row) for element, row in zip(elements, rows, strict=True)]
    return make_board(grid, symbols_of(puzzle_for(KIND)))[1]


def _row_text(element: _Element) -> str:
    text = element.text.rstrip()
    if re.search("[1-9]", text):
        return expand_runs(text, 2 * MAX_SIDE) or text
    return text


def _syntax_error(code: int) -> Message:
    """The parser's complaint, in terms of what is wrong with the text."""
    errors, problem = expat.errors, expat.ErrorString(code)
    if problem in (errors.XML_ERROR_NO_ELEMENTS, errors.XML_ERROR_UNCLOSED_TOKEN):
        return Message("the file ends before all of its XML tags are closed")
    if problem == errors.XML_ERROR_TAG_MISMATCH:
        return Message("this XML tag does not close the one that is open")
    if problem in (errors.XML_ERROR_INVALID_TOKEN, errors.XML_ERROR_UNDEFINED_ENTITY):
        return Message(
            "this is not valid XML; check the quotes, and write & as &amp; and < as &lt;"
        )
    return Message("this is not valid XML: {problem}", problem=problem)
