"""The players who have sent results, each kept in a file of the data folder."""

import re
from contextlib import suppress
from dataclasses import dataclass, replace
from functools import cached_property
from pathlib import Path

from editor.model.results_line import LevelKey, PlayerResults, read_lines, write_line
from levels import LevelError
from levels.base.files import read_file, write_file
from solvers.base.messages import Message
from solvers.teaching.play_log import log_age

MAX_NAME = 60


@dataclass(frozen=True)
class Tester:
    """A player's name, and the lines of results that they sent, the latest last."""

    id: bytes
    name: str = ""
    lines: tuple[PlayerResults, ...] = ()

    @cached_property
    def logs(self) -> dict[tuple[bytes, int], tuple[LevelKey, str]]:
        """The latest log of each level, by its board and limit."""
        logs = [entry for line in self.lines for entry in line.logs]
        logs.sort(key=lambda entry: log_age(entry[1]))
        return {(key.board, key.limit): (key, log) for key, log in logs}

    @property
    def last_boards(self) -> set[bytes]:
        """The board that they were on when they last sent results, for each pack."""
        return set({line.pack: line.logs[-1][0].board for line in self.lines if line.logs}.values())

    def named(self, name: str) -> "Tester":
        """The tester with another name, on one line. An empty one changes nothing."""
        printable = "".join(each if each.isprintable() else " " for each in name)
        return replace(self, name=" ".join(printable.split())[:MAX_NAME] or self.name)

    def with_line(self, line: PlayerResults) -> "Tester":
        """The tester with another line, if it holds anything new. Lines that it outdates go."""
        if self.covers(line):
            return self
        alone = Tester(self.id, self.name, (line,))
        return replace(self, lines=(*(old for old in self.lines if not alone.covers(old)), line))

    def covers(self, line: PlayerResults) -> bool:
        """Whether every log of a line is known already, as it is or in a later state."""
        pairs = ((self.logs.get((key.board, key.limit)), log) for key, log in line.logs)
        return all(known and log_age(log) <= log_age(known[1]) for known, log in pairs)


class TesterFolder:
    """Reads and writes testers. A file has the name on its first line, and then the results."""

    def __init__(self, path: Path) -> None:
        self.path = path

    def load(self) -> list[Tester]:
        """Every tester, by name. A file that cannot be read is left alone."""
        testers = []
        for path in self.path.glob("*.txt"):
            with suppress(LevelError):
                name, *texts = read_file(path).decode("utf-8-sig", "replace").split("\n")
                found = (line for text in texts for line in read_lines(text))
                if lines := tuple(each for each in found if isinstance(each, PlayerResults)):
                    testers.append(Tester(lines[0].player, lines=lines).named(name))
        return sorted(testers, key=lambda each: (_name_order(each.name), each.id))

    def save(self, tester: Tester) -> None:
        """Write a tester's file. Raises LevelError."""
        text = "\n".join([tester.name, *map(write_line, tester.lines), ""])
        write_file(self._path_of(tester), text.encode(), make_folder=True)

    def remove(self, tester: Tester) -> None:
        """Delete a tester's file. Raises LevelError."""
        try:
            self._path_of(tester).unlink(missing_ok=True)
        except OSError as error:
            raise LevelError(Message.verbatim(str(error))) from None

    def _path_of(self, tester: Tester) -> Path:
        return self.path / f"{tester.id.hex()}.txt"


def _name_order(name: str) -> str:
    """A key that sorts "Player 2" before "Player 10"."""
    return re.sub(r"\d+", lambda number: number[0].zfill(MAX_NAME), name.casefold())
