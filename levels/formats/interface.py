"""What a file format implements, what it is given to read, and what it returns."""

from abc import ABC, abstractmethod
from collections.abc import Iterable
from dataclasses import dataclass

from levels.base.errors import LevelError
from levels.base.progress import ReadProgress
from levels.model.pack import Level, Pack
from solvers.base.control import Control
from solvers.base.decoding import UTF_8, Encoding
from solvers.base.messages import Message
from solvers.puzzle.trace import Trace


@dataclass(frozen=True)
class InputText:
    """The text of a file or of the clipboard, and how to read it."""

    text: str
    progress: ReadProgress
    suffix: str = ""
    """The file's suffix in lower case, or empty for pasted text."""
    encoding: Encoding = UTF_8
    any_kind: bool = False
    """Whether to keep a level whose kind is missing, or lacks some of the level's symbols."""


@dataclass(frozen=True)
class Reading:
    """The levels that were read from a text, and what the user should be told about them."""

    format: "LevelFormat"
    pack: Pack
    errors: tuple[LevelError, ...] = ()
    """One for each broken board that was skipped."""
    warnings: tuple[LevelError, ...] = ()
    """Warnings about places that may have been misread. They change no exit status."""
    comment: tuple[str, ...] = ()
    """The lines of the file's heading that are no title or author, such as its terms of use."""
    encoding: Encoding = UTF_8

    @property
    def is_pack(self) -> bool:
        """Whether the text is in Tiltfin's own format, so that Save may replace its file."""
        return self.format.is_native


class LevelFormat(ABC):
    """A file format that can be read."""

    suffixes: tuple[str, ...]
    """The suffixes that name this format, the usual one first."""
    other_suffixes: tuple[str, ...] = ()
    """The suffixes of other files that often hold it, for the Open dialog."""
    kind: str | None = None
    """The only kind of puzzle that it holds, if there is just one."""
    is_native = False
    """Whether it is Tiltfin's own format, which holds everything."""
    is_fallback = False
    """Whether it takes any text that no other format does. Its errors may not be the cause."""
    holds_packs = True
    """Whether dropping such a file opens it as a pack. If not, its levels are added."""
    no_levels: Message | None = None
    """The error for a file that has one of `suffixes`, and that no format can read."""

    def is_for(self, level: Level) -> bool:
        """Whether a level is of a kind that this format is meant for."""
        return self.kind in (None, level.kind)

    def recognises(self, source: InputText) -> bool:
        """A quick test of whether the text may be in this format."""
        return True

    @abstractmethod
    def read(self, source: InputText) -> Reading | None:
        """Read a text that it recognises, or return None if that is another format after all.

        Raises LevelError if the text is in this format, and no level is readable.
        """


class WritableFormat(LevelFormat):
    """A file format that can be written too."""

    name: Message
    """Its name inside a sentence."""
    file_type: Message
    """Its name in a file dialog."""
    copy_title: Message
    """The menu item that copies a level in this format."""
    copied: Message
    """The notice that a level was copied in this format."""
    export_id = ""
    """The id of its command in the Export menu, if it has one."""
    export_title: Message

    @abstractmethod
    def write(self, pack: Pack, control: Control) -> bytes:
        """The file for a pack whose levels it can all hold. A new pack is written as UTF-8."""

    def cannot_hold(self, level: Level) -> Message | None:
        """Why this format cannot hold a level's board, or None if it can."""
        return None

    def warnings(self, pack: Pack, read_back: Pack) -> Iterable[Message]:
        """What to tell the user about a written pack, besides the fields that it lost."""
        return ()

    def objections(self, level: Level) -> Iterable[Message]:
        """Why the online judge would not accept a level that was copied in this format."""
        return ()

    def moves_text(self, trace: Trace) -> str:
        """A run's moves, in the notation that goes with this format."""
        return trace.moves
