"""Finds the files of kinds, reads them, and executes them."""

import re
import sys
from collections.abc import Sequence
from inspect import signature
from pathlib import Path
from types import ModuleType

from solvers.base.messages import Message
from solvers.kit.adapter import LocalKitPuzzle
from solvers.kit.definition import KindSource, read_definition
from solvers.kit.errors import KindError, to_kind_error
from solvers.kit.files import read_file
from solvers.kit.game import Game
from solvers.kit.members import GAME_METHODS

KIND_NAME_PATTERN = re.compile(r"\w[\w-]*")
"""Matches a valid name of a kind, which is also that of its file without the suffix."""


def find_kind_files(folder: Path) -> list[Path]:
    """The kind files in a folder and its direct subfolders, except hidden and backup ones."""
    try:
        files = [*sorted(folder.glob("*.py")), *sorted(folder.glob("*/*.py"))]
    except OSError:
        return []
    parts = {file: file.relative_to(folder).parts for file in files}
    return [file for file in files if not any(part[0] in "._#~" for part in parts[file])]


def resolve_duplicates(
    given: Sequence[Path], found: Sequence[Path]
) -> tuple[list[Path], dict[Path, KindError]]:
    """Choose one file for each kind's name. Returns those, and an error for each duplicate.

    A file that is `given` overrides one that is `found`, which is not an error.
    """
    chosen: dict[str, Path] = {}
    duplicates = {}
    for path in (*given, *found):
        first = chosen.setdefault(path.stem, path)
        if first != path and (first in given) == (path in given):
            cause = Message("{other} is a puzzle type of the same name", other=str(first))
            duplicates[path] = KindError(path.absolute(), None, cause)
    return list(chosen.values()), duplicates


def read_source(path: Path) -> KindSource:
    """Read a kind's file. Raises KindError if it is badly named, unreadable or too large."""
    path = path.absolute()
    if path.suffix.lower() != ".py" or not KIND_NAME_PATTERN.fullmatch(path.stem):
        cause = Message(
            "a puzzle type's file is named with letters, digits, - and _, and ends in .py"
        )
        raise KindError(path, None, cause)
    return KindSource(path, read_file(path))


def load_in_process(source: KindSource, *, with_pictures: bool = True) -> LocalKitPuzzle:
    """Execute a kind's code in this process, and check its class. Raises KindError.

    Call it only for a built-in kind, or in a child process.
    """
    game = _load_game_class(source)
    line = source.find_line(rf"^class {game.__name__}\b")
    if missing := ", ".join(sorted(game.__abstractmethods__)):
        cause = Message("{game} has no method {names}", game=game.__name__, names=missing)
        raise KindError(source.path, line, cause)
    puzzle = LocalKitPuzzle(read_definition(game, source, with_pictures=with_pictures), game)
    for method in ("__init__", *GAME_METHODS):
        if method == "act" and not puzzle.definition.action:
            continue
        parameters = (
            ["self"] if method == "__init__" else [*signature(getattr(Game, method)).parameters]
        )
        try:
            signature(getattr(game, method)).bind(*parameters)
        except TypeError:
            form = f"def {method}({', '.join(parameters)})"
            cause = Message("write it as {form}", form=form)
            if method not in ("__init__", *Game.__abstractmethods__):
                cause = Message(
                    "the kit calls {name}: {cause}, or rename it", name=method, cause=cause
                )
            raise puzzle.error_in(method, cause) from None
    return puzzle


def _load_game_class(source: KindSource) -> type[Game]:
    """Execute the file as a module, and return its one most derived subclass of `Game`."""
    module = ModuleType(f"tiltfin_kind_{source.kind}")
    module.__file__ = str(source.path)
    sys.modules[module.__name__] = module  # where a dataclass looks for its module
    try:
        exec(compile(source.code, source.path, "exec", dont_inherit=True), vars(module))
    except (Exception, SystemExit) as error:
        raise to_kind_error(error, source.path) from None
    classes = {each for each in vars(module).values() if isinstance(each, type)} - {Game}
    games = [each for each in classes if issubclass(each, Game)]
    games = [game for game in games if not any(game in other.__mro__[1:] for other in games)]
    if len(games) != 1:
        cause = Message("it must hold one class of Game, and holds {n}", n=len(games))
        raise KindError(source.path, None, cause)
    return games[0]
