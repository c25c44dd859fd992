"""What passes between Tiltfin and a child that runs a kind's code.

The parent sends a `Request`. The child sends `Tick`s and `Partial`s, and waits after each tick to
hear whether to go on, so it pauses and stops with the parent's control. A `Reply` ends the work.
"""

import pickle
from collections.abc import Callable
from typing import IO, Any, NamedTuple

from solvers.base.control import Progress
from solvers.kit.design import Source

PATIENCE_SECONDS = 5
"""One call of a kind's code may take this long."""

_MARK, _LENGTH_BYTES = b"\0", 8


class Ready(NamedTuple):
    """A new child's first word."""


class Request(NamedTuple):
    """With no `work`, the child answers with the kind's design."""

    source: Source
    work: Callable[..., Any] | None
    data: tuple[Any, ...]
    budget: int | None
    wants_partials: bool
    patience: float


class Tick(NamedTuple):
    progress: Progress | None


class Partial(NamedTuple):
    value: Any


class Reply(NamedTuple):
    value: Any = None
    error: BaseException | None = None


class LastWords(NamedTuple):
    """The other side is gone. If it hung or crashed, Python has written where."""

    text: bytes


def send(stream: IO[bytes], message: object) -> None:
    data = pickle.dumps(message, pickle.HIGHEST_PROTOCOL)
    stream.write(_MARK + len(data).to_bytes(_LENGTH_BYTES))
    stream.write(data)
    stream.flush()


def receive(stream: IO[bytes]) -> Any:
    if (mark := stream.read(1)) != _MARK:
        return LastWords(mark + stream.read())
    size = int.from_bytes(stream.read(_LENGTH_BYTES))
    data = stream.read(size)
    return pickle.loads(data) if data and len(data) == size else LastWords(b"")
