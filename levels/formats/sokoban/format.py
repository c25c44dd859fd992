"""Sokoban collections as an entry of the table of formats."""

from collections.abc import Callable, Iterable, Sequence

from levels.base.progress import ReadProgress
from levels.formats.interface import InputText, Reading, WritableFormat
from levels.formats.sokoban.boards import find_wall_opening
from levels.formats.sokoban.moves import lurd
from levels.formats.sokoban.reader import read_collection
from levels.formats.sokoban.writer import collection_text, why_unsupported
from levels.formats.sokoban_notation import KIND
from levels.model.pack import Level, Pack
from solvers.base.control import Control
from solvers.base.messages import Message
from solvers.puzzle.trace import Trace


class SokobanFormat(WritableFormat):
    """The `.xsb` and `.sok` files of other Sokoban programs.

    A text in which `read_judge_text` finds a board is not a collection.
    """

    suffixes = (".xsb", ".sok")
    kind = KIND
    no_levels = Message("there is no Sokoban level with a keeper (@) and a box ($)")
    name = Message("a Sokoban collection")
    file_type = Message("Sokoban collection")
    copy_title = Message("Copy as Sokoban Text")
    copied = Message("Copied as Sokoban text.")
    export_id = "collection"
    export_title = Message("Pack as Sokoban Collection…")

    def __init__(self, read_judge_text: Callable[[str, ReadProgress], Sequence[Level]]) -> None:
        self._read_judge_text = read_judge_text

    def read(self, source: InputText) -> Reading | None:
        found = read_collection(
            source.text,
            source.progress,
            lambda rest: self._read_judge_text(rest, source.progress),
            is_named=source.suffix in self.suffixes,
        )
        if found is None:
            return None
        return Reading(self, found.pack, found.errors, found.warnings, found.comment)

    def write(self, pack: Pack, control: Control) -> bytes:
        return collection_text(pack, control).encode(errors="replace")

    def cannot_hold(self, level: Level) -> Message | None:
        return why_unsupported(level)

    def warnings(self, pack: Pack, read_back: Pack) -> Iterable[Message]:
        if unwalled := next(
            (level for level in pack.levels if find_wall_opening(level.board.rows)), None
        ):
            yield Message(
                "other programs may refuse a level with no wall around it, such as {name!r}",
                name=unwalled.name,
            )

    def moves_text(self, trace: Trace) -> str:
        return lurd(trace)
