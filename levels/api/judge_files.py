"""Writes a pack as the test files of a judge's problem: `1.in`, `1.out`, `2.in` and so on."""

import os
import re
from collections.abc import Collection, Mapping
from pathlib import Path

from levels.base.errors import LevelError
from levels.base.files import write_file
from levels.formats.table import JUDGE_TEXT
from levels.model import chapters
from levels.model.pack import Level, Pack
from solvers import api
from solvers.base.control import Control, SubControl
from solvers.base.messages import Message
from solvers.kinds import judge_problems

_FILE_NAME = re.compile(r"\d+\.(in|out)")


def refused_levels(pack: Pack, problem: str) -> list[tuple[Level, Message]]:
    """The levels that the judge would not accept, once for each reason. Spares do not count."""
    return [
        (level, reason)
        for level in chapters.played(pack.levels)
        for reason in _objections(level, problem)
    ]


def make_judge_files(pack: Pack, problem: str, control: Control) -> dict[str, bytes]:
    """The content of each file, by name, for a pack that has no `refused_levels`.

    The answers go by the problem's move limit, whatever the levels' own are.
    """
    (puzzle, judged), cases = judge_problems()[problem], chapters.played(pack.levels)
    if not cases:
        raise LevelError(Message("the pack has no level that is not a spare"))
    tasks = [(level.kind, level.board, judged.move_limit) for level in cases]
    results = api.solve_all(tasks, SubControl(control, None))  # the judge's boards need no budget
    files = {}
    for number, (level, result) in enumerate(zip(cases, results, strict=True), 1):
        files[f"{number}.in"] = puzzle.judge.input_text(level.board).encode()
        files[f"{number}.out"] = f"{judged.format_answer(result)}\n".encode()
    return files


def files_already_in(folder: Path, names: Collection[str]) -> tuple[list[str], list[str]]:
    """The folder's test files that `names` would replace, and those that would be left over."""
    replaced = [name for name in names if os.path.lexists(folder / name)]
    others = (path.name for path in folder.glob("*") if path.name not in names)
    return replaced, sorted(filter(_FILE_NAME.fullmatch, others), key=lambda n: (len(n), n))


def write_judge_files(folder: Path, files: Mapping[str, bytes]) -> None:
    """Write the files into a folder, which is made if need be. Raises LevelError."""
    for name in files_already_in(folder, files)[0]:  # so as not to leave old and new ones mixed
        if (folder / name).is_dir() or not os.access(folder / name, os.W_OK):
            raise LevelError(Message("{name} cannot be replaced", name=name))
    for name, data in files.items():
        write_file(folder / name, data, make_folder=True)


def _objections(level: Level, problem: str) -> tuple[Message, ...]:
    puzzle = judge_problems()[problem][0]
    if level.kind != puzzle.kind:
        kinds = {"kind": level.puzzle.title, "wanted": puzzle.title}
        return (Message("it is a {kind} level, and the problem takes {wanted}", **kinds),)
    if reason := JUDGE_TEXT.cannot_hold(level):
        return (reason,)
    return puzzle.judge.objections(level.board)
