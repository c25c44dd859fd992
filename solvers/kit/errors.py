"""Errors in a kind's file, and how to find their line from an exception or a crash."""

import re
import traceback
from inspect import signature
from pathlib import Path

from solvers.base.messages import InputError, Message
from solvers.kit.game import Step, Tile
from solvers.kit.plain import escaped_text, half_character_message

_MAX_CAUSE_LENGTH = 300
_KIT_CLASSES = {"Tile": Tile, "Step": Step}
_UNKNOWN_KEYWORD = re.compile(r"(Tile|Step)\.\w+\(\) got an unexpected keyword argument '(\w+)'")
_OUT_OF_MEMORY = Message("it uses up the memory")


class KindError(InputError):
    """An error in a kind's file, with its line if that is known."""

    def __init__(self, path: Path, line: int | None, cause: Message) -> None:
        super().__init__(
            Message("{file}, line {line}: {cause}", file=path.name, line=line, cause=cause)
            if line
            else Message("{file}: {cause}", file=path.name, cause=cause)
        )
        self.path, self.line, self.cause = path, line, cause

    @property
    def is_out_of_memory(self) -> bool:
        return self.cause == _OUT_OF_MEMORY

    def __reduce__(self) -> tuple[object, ...]:
        return KindError, (self.path, self.line, self.cause)


class DraftError(InputError):
    """A game was started on a board that its `problem` refuses. Solving it gives `invalid`."""


def error_line(error: BaseException, path: Path) -> int | None:
    """The last line of this file that was reached before the error."""
    if isinstance(error, SyntaxError) and error.filename == str(path):
        return error.lineno
    frames = traceback.walk_tb(error.__traceback__)
    lines = [line for frame, line in frames if frame.f_code.co_filename == str(path)]
    return lines[-1] if lines else None


def to_kind_error(error: BaseException, path: Path) -> KindError:
    """Convert an exception from the kind's file at `path` to a KindError."""
    if isinstance(error, KindError):
        return error
    if isinstance(error, InputError):
        cause = error.message
    elif isinstance(error, UnicodeEncodeError) and error.encoding == "utf-8":  # as for a docstring
        cause = half_character_message(error.object[error.start])
    elif isinstance(error, MemoryError):
        cause = _OUT_OF_MEMORY
    elif isinstance(error, TypeError) and (match := _UNKNOWN_KEYWORD.match(_text_of(error))):
        known = [name for name in signature(_KIT_CLASSES[match[1]]).parameters if name[0] != "_"]
        cause = Message(
            "{what} takes no {word}; it takes: {known}",
            what=match[1],
            word=match[2],
            known=", ".join(known),
        )
    else:
        details = error.msg if isinstance(error, SyntaxError) else _text_of(error)
        summary = f"{type(error).__name__}: {details}".removesuffix(": ")[:_MAX_CAUSE_LENGTH]
        cause = Message.verbatim(escaped_text(summary))
    return KindError(path, error_line(error, path), cause)


def _text_of(error: BaseException) -> str:
    """Like `str`, but it also works if the error's own `__str__` raises."""
    return str(traceback.TracebackException(type(error), error, None))


def error_from_dump(dump: bytes, path: Path, seconds: float) -> KindError:
    """The error for a child process that crashed, or timed out after `seconds`.

    `dump` is what `faulthandler` wrote as it ended: stacks, with the innermost call first.
    """
    file = re.escape(str(path).encode("ascii", "backslashreplace"))
    lines = re.findall(rb'File "%b", line (\d+)' % file, dump)
    if dump.startswith(b"Timeout"):
        cause = Message("it was still running here after {n:g} seconds", n=seconds)
    else:
        cause = Message("the process that ran it came to a sudden end")
    return KindError(path, int(lines[0]) if lines else None, cause)
