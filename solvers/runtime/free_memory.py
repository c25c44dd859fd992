"""How much more memory this process can have, where the system says."""

import math
from contextlib import suppress
from pathlib import Path

_SPARE_BYTES = 128 << 20
_UNREADABLE = (OSError, ValueError, KeyError)
# A container's limit, its use, and the part of that which is only cached files: new style, and old.
_CONTAINERS = (
    ("sys/fs/cgroup", "memory.max", "memory.current", "inactive_file"),
    (
        "sys/fs/cgroup/memory",
        "memory.limit_in_bytes",
        "memory.usage_in_bytes",
        "total_inactive_file",
    ),
)


def make_sure_of(size: int) -> None:
    """Raise MemoryError unless so many bytes are free. Linux would grant them, and then kill us."""
    if size + _SPARE_BYTES > free_bytes():
        raise MemoryError


def free_bytes(root: Path = Path("/")) -> float:
    """The least of what the computer and its container have left. Infinite if neither says."""
    free = [math.inf]
    with suppress(*_UNREADABLE):
        figures = _figures(root / "proc/meminfo")
        free.append(1024 * (figures["MemAvailable:"] + figures["SwapFree:"]))
    for folder, *names, cached in _CONTAINERS:
        with suppress(*_UNREADABLE):
            limit, used = (int((root / folder / name).read_bytes()) for name in names)
            free.append(limit - used + _figures(root / folder / "memory.stat")[cached])
    return min(free)


def _figures(file: Path) -> dict[str, int]:
    lines = map(str.split, file.read_text(encoding="ascii").splitlines())
    return {name: int(number) for name, number, *_ in lines}
