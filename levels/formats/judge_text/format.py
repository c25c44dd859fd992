"""Judge text as an entry of the table of formats."""

from collections.abc import Iterable

from levels.base.progress import ReadProgress
from levels.formats.interface import InputText, Reading, WritableFormat
from levels.formats.judge_text.program import is_program
from levels.formats.judge_text.reader import read_boards
from levels.model.pack import Level, Pack
from solvers.base.control import Control
from solvers.base.messages import Message, cell_name


class JudgeTextFormat(WritableFormat):
    """Boards in the form of a judge's input, alone or inside prose, tables and source code."""

    suffixes = (".txt",)
    other_suffixes = (".csv", ".tsv", ".md", ".in")
    is_fallback = True
    holds_packs = False
    name = Message("judge text")
    copy_title = Message("Copy as Judge Input")
    copied = Message("Copied as judge input.")

    is_program = staticmethod(is_program)

    def read(self, source: InputText) -> Reading:
        levels, errors, warnings = read_boards(source.text, source.progress)
        return Reading(self, Pack(tuple(levels)), tuple(errors), tuple(warnings))

    def read_levels(self, text: str, progress: ReadProgress) -> tuple[Level, ...]:
        """The readable boards in a text. Raises LevelError if there are none."""
        return self.read(InputText(text, progress)).pack.levels

    def write(self, pack: Pack, control: Control) -> bytes:
        texts = (level.puzzle.judge.input_text(level.board) for level in pack.levels)
        return "\n".join(texts).encode()

    def cannot_hold(self, level: Level) -> Message | None:
        puzzle, board = level.puzzle, level.board
        if not puzzle.judge.symbols:
            return Message("judge text cannot hold a {kind} level", kind=puzzle.title)
        if cells := board.find("".join(set(puzzle.tile).difference(puzzle.judge.symbols))):
            return Message(
                "judge text cannot hold the {tile:lower} at {place}",
                tile=puzzle.tile[board[cells[0]]].name,
                place=cell_name(cells[0]),
            )
        return None

    def warnings(self, pack: Pack, read_back: Pack) -> Iterable[Message]:
        pairs = zip(pack.levels, read_back.levels, strict=True)
        for limit in {new.move_limit for old, new in pairs if old.move_limit != new.move_limit}:
            yield Message(
                "a board with a size line is read with the judge's move limit, {n}", n=limit
            )

    def objections(self, level: Level) -> Iterable[Message]:
        return level.puzzle.judge.objections(level.board)
