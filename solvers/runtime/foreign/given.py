"""What somebody gives to be run: source code, an executable, or a command line."""

import os
import shlex
import shutil
import sys
from dataclasses import dataclass
from pathlib import Path

from solvers.base.messages import InputError, Message
from solvers.runtime.foreign.source import Source, read_source


@dataclass(frozen=True)
class Command:
    """A program that needs no building. Its paths are absolute, since it runs elsewhere."""

    words: tuple[str, ...]


Given = Source | Command


def command_of(line: str) -> Command:
    """Split a command line as a shell would, and do nothing else that a shell does."""
    try:
        words = shlex.split(line.replace("\\", "\\\\") if sys.platform == "win32" else line)
    except ValueError:
        raise InputError(Message("a quotation mark is not closed")) from None
    if not words:
        raise InputError(Message("the command is empty"))
    first = shutil.which(words[0]) or words[0]
    return Command(tuple(_anchored(word) for word in (first, *words[1:])))


def _anchored(word: str) -> str:
    return str(Path(word).absolute()) if os.path.lexists(word) else word


def read_program(path: Path) -> Given:
    if source := read_source(path):
        return source
    can_run = sys.platform != "win32" or path.suffix.lower() in (".exe", ".com")
    if not (can_run and shutil.which(str(path.absolute()))):
        raise InputError(Message("it is no executable, and no .py, .c, .cpp, .java or .js file"))
    return Command((str(path.absolute()),))
