"""Adds play-test results from pasted text or files, and renames and removes them."""

from collections.abc import Callable, Sequence
from contextlib import suppress
from functools import partial
from itertools import count
from pathlib import Path

from editor.base.i18n import tr
from editor.model.results_line import MAX_TEXT, PlayerResults, has_results, read_lines
from editor.model.testers import Tester
from editor.widgets.prompts import Prompts, error_sentence
from editor.widgets.tasks import Tasks
from editor.workspace.play_tests import PlayTests
from levels import LevelError
from levels.api.reading import read_text
from levels.base.files import read_file
from solvers.base.control import Cancelled, Control
from solvers.base.decoding import decode
from solvers.base.messages import InputError

ResultLines = list[PlayerResults | InputError]
"""Each line of results in a text, or why it was refused."""
_MAX_LINES_SHOWN = 5


class ResultsImporter:
    """Changes the stored testers. `tell` shows the user what came of adding results."""

    def __init__(
        self, play_tests: PlayTests, tasks: Tasks, prompts: Prompts, tell: Callable[[str], object]
    ) -> None:
        self._play_tests, self._folder = play_tests, play_tests.folder
        self._tasks, self._prompts, self._tell = tasks, prompts, tell

    def take_text(self, text: str) -> bool:
        """Add the results in a text. Returns False, having done nothing, if it holds none."""
        return not self._take([lambda: text])

    def take_files(self, paths: Sequence[Path]) -> list[Path]:
        """Add the results in some files, and return the files that hold none."""
        left = self._take([partial(_text_of, path) for path in paths])
        return [paths[index] for index in left]

    def read_results(self, path: Path) -> ResultLines:
        """The results in a file, to `add` later. There are none after Cancel."""
        with suppress(Cancelled):
            return self._read([partial(_text_of, path)])[0]
        return []

    def add(self, found: ResultLines) -> None:
        """Store results, and tell the user what was added. Asks for the name of one new player."""
        stored, testers = self._stored(), dict[bytes, Tester]()
        taken = {each.name for each in stored.values()}
        names = (name for n in count(1) if (name := tr("Player {n}", n=n)) not in taken)
        for line in (each for each in found if isinstance(each, PlayerResults)):
            known = testers.get(line.player) or stored.get(line.player)
            testers[line.player] = (known or Tester(line.player, next(names))).with_line(line)
        new = [each for each in testers.values() if each.id not in stored and each.lines]
        if len(new) == 1:
            if (chosen := self._ask_for_name(new[0].name)) is None:
                return
            testers[new[0].id] = new[0].named(chosen)
        changed = [each for each in testers.values() if each.lines and each != stored.get(each.id)]
        if not self._change(lambda: list(map(self._folder.save, changed))):
            return
        errors = [
            f"{_refusal(number, len(found))} {error_sentence(each)}"
            for number, each in enumerate(found, 1)
            if isinstance(each, InputError)
        ]
        named = [each for each in testers.values() if len(new) == 1 or each not in new]
        news = [self._describe(each, stored.get(each.id)) for each in named]
        if len(new) > 1:
            news.insert(
                0, tr("Added {n} players. Name them in Play ▸ Play-Test Results.", n=len(new))
            )
        lines = [*errors, *news]
        if len(lines) > _MAX_LINES_SHOWN:
            lines[_MAX_LINES_SHOWN:] = [tr("And {n} more.", n=len(lines) - _MAX_LINES_SHOWN)]
        self._tell("\n".join(lines))

    def rename(self, tester: Tester) -> None:
        if (name := self._ask_for_name(tester.name)) is not None:
            stored = self._stored().get(tester.id, tester)
            self._change(lambda: self._folder.save(stored.named(name)))

    def remove(self, testers: Sequence[Tester]) -> None:
        names = ", ".join(each.name for each in testers)
        question = tr("Remove the results of {names}, from every pack?", names=names)
        if self._prompts.choose(question, tr("Remove")) is not None:
            self._change(lambda: list(map(self._folder.remove, testers)))

    def _take(self, sources: Sequence[Callable[[], str]]) -> list[int]:
        """Add the results in some texts, and return the indices of those with none."""
        try:
            found = self._read(sources)
        except Cancelled:
            return []
        if lines := [line for each in found for line in each]:
            self.add(lines)
        return [index for index, each in enumerate(found) if not each]

    def _read(self, sources: Sequence[Callable[[], str]]) -> list[ResultLines]:
        def read(_: Control) -> list[ResultLines]:
            texts = (source() for source in sources)
            return [read_lines(text) if _is_results(text) else [] for text in texts]

        return self._tasks.wait_for(tr("Reading…"), read)

    def _describe(self, tester: Tester, before: Tester | None) -> str:
        if not tester.lines:
            return tr("The results are empty.")
        if tester == before:
            return tr("These results of {name} were added before.", name=tester.name)
        name, levels = tester.name, describe_levels(self._play_tests, tester)
        if before:
            return tr("Updated the results of {name}: {levels}.", name=name, levels=levels)
        return tr("Added the results of {name}: {levels}.", name=name, levels=levels)

    def _ask_for_name(self, name: str) -> str | None:
        return self._prompts.ask_for_text(tr("Play-Test Results"), tr("Who played?"), name)

    def _stored(self) -> dict[bytes, Tester]:
        """The testers as they are on disk now, where another window may have changed them."""
        return {each.id: each for each in self._play_tests.load_now()}

    def _change(self, write: Callable[[], object]) -> bool:
        """Write to the folder on a worker, and return whether that succeeded."""
        try:
            self._play_tests.load_now(after=write)
        except LevelError as error:
            self._prompts.warn(tr("The results could not be stored."), error_sentence(error))
            return False
        return True


def describe_levels(play_tests: PlayTests, tester: Tester) -> str:
    """How a tester's levels stand to the open pack."""
    present, changed, unknown = play_tests.count_levels(tester)
    parts = (
        tr("{n} {n:level|levels} of this pack", n=present) if present else "",
        tr("{n} whose board has changed since", n=changed) if changed else "",
        tr("{n} {n:board|boards} that this pack does not have", n=unknown) if unknown else "",
    )
    return ", ".join(filter(None, parts))


def _refusal(number: int, total: int) -> str:
    if total == 1:
        return tr("Results were refused.")
    return tr("Line {n} of {total} was refused.", n=number, total=total)


def _text_of(path: Path) -> str:
    """A file's text, or "" if it has none. Whoever reads it as levels then names the cause."""
    with suppress(InputError):
        return decode(read_file(path))[0]
    return ""


def _is_results(text: str) -> bool:
    """Whether a text has results, and is not a pack that merely keeps some in a level's notes."""
    if not has_results(text):
        return False
    with suppress(LevelError):
        return len(text) > MAX_TEXT or not read_text(text, any_kind=True).is_pack
    return True
