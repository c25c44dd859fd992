"""Where compiled kernels are kept.

A kernel is made from helpers and constants in other files too, so the folder's name is a digest of
all that they import. It holds a sealed file for each kernel, and a list of them once all are there.
"""

import atexit
import functools
import hashlib
import importlib.util
import os
import platform
import re
import shutil
import sys
import tempfile
import time
from collections.abc import Iterable, Iterator
from contextlib import suppress
from pathlib import Path

_PACKAGE = Path(__file__).resolve().parents[1]
_FILLED = "filled"
_IMPORT = re.compile(r"^ *from solvers\.([\w.]+) import (\([^)]*|.*)", re.MULTILINE)
_SEAL_BYTES = hashlib.sha256().digest_size
_PROCESSOR_FACTS = ("model", "flags", "Features", "CPU part")
_SECONDS_KEPT_UNUSED = 7 * 24 * 3600


def kernel_modules() -> list[str]:
    """Every module whose name ends in `kernel`. Importing one compiles it, or loads it."""
    files = sorted(_PACKAGE.rglob("*kernel.py"))
    return [".".join(file.relative_to(_PACKAGE.parent).with_suffix("").parts) for file in files]


def sources() -> set[Path]:
    """The kernel modules, and whatever of this package they import, directly or not."""
    found: set[Path] = set()
    waiting = list(_PACKAGE.rglob("*kernel.py"))
    while waiting:
        if (file := waiting.pop()) not in found and file.is_file():
            found.add(file)
            for module, names in _IMPORT.findall(file.read_text(encoding="utf-8")):
                place = _PACKAGE.joinpath(*module.split("."))
                inside = (place / f"{name}.py" for name in re.findall(r"\w+", names))
                waiting += [place.with_suffix(".py"), *inside]
    return found


@functools.cache
def folder() -> Path | None:
    """A filled or writable folder for this very code. None if not even a temporary one is."""
    name = _digest()
    for root in _roots():
        with suppress(OSError):
            (root / name).mkdir(parents=True, exist_ok=True)
            _write(root / name / "used", name.encode())
            return root / name
        if is_filled(root / name):
            return root / name
    with suppress(OSError):
        private = tempfile.mkdtemp(prefix="tiltfin-")
        atexit.register(shutil.rmtree, private, ignore_errors=True)
        return Path(private)
    return None


def is_filled(place: Path) -> bool:
    """Whether every kernel is there, and whole."""
    try:
        names = (place / _FILLED).read_text(encoding="ascii").split()
    except (OSError, ValueError):
        return False
    return names[-1:] == [_FILLED] and all(read(place / name) for name in names[:-1])


def mark_filled(place: Path, names: Iterable[str]) -> None:
    """The list ends with its own name, so that one cut short is known for that."""
    _write(place / _FILLED, "\n".join([*names, _FILLED]).encode())
    if place.parent.name.endswith("kernels"):
        _sweep(place.parent)


def read(file: Path) -> bytes | None:
    """What `keep` put in a file. None if it is missing or damaged: bad machine code would crash."""
    try:
        content = file.read_bytes()
    except OSError:
        return None
    data = content[_SEAL_BYTES:]
    return data if content[:_SEAL_BYTES] == hashlib.sha256(data).digest() else None


def keep(file: Path, data: bytes) -> None:
    _write(file, hashlib.sha256(data).digest() + data)


def _write(file: Path, data: bytes) -> None:
    """Whole or not at all, since other processes may be reading."""
    # On Windows, tempfile keeps trying new names in a folder that refuses it.
    temporary = file.with_name(f"{os.urandom(6).hex()}.tmp")
    try:
        temporary.write_bytes(data)
        temporary.replace(file)
    finally:
        with suppress(OSError):
            temporary.unlink()


def _roots() -> Iterator[Path]:
    if chosen := os.environ.get("NUMBA_CACHE_DIR"):
        yield Path(chosen) / "tiltfin-kernels"
    yield _PACKAGE / "__pycache__" / "kernels"
    with suppress(RuntimeError):  # The user may have no home.
        yield _user_caches() / "tiltfin" / "kernels"


def _user_caches() -> Path:
    system = platform.system()
    if system == "Windows":
        return Path(os.environ.get("LOCALAPPDATA") or Path.home() / "AppData" / "Local")
    if system == "Darwin":
        return Path.home() / "Library" / "Caches"
    return Path(os.environ.get("XDG_CACHE_HOME") or Path.home() / ".cache")


def _digest() -> str:
    """Changes whenever the machine code could. The host, the path and file dates play no part."""
    digest = hashlib.sha256(f"{sys.version} {platform.machine()} {_processor()}".encode())
    for file in sorted(sources()):
        digest.update(os.fsencode(file.relative_to(_PACKAGE)) + file.read_bytes())
    for compiler in ("numba", "llvmlite"):
        if (found := importlib.util.find_spec(compiler)) and found.origin:
            with suppress(OSError):
                digest.update(Path(found.origin).with_name("_version.py").read_bytes())
    return digest.hexdigest()[:16]


def _processor() -> str:
    """What tells apart computers that share a home folder, as far as Numba's code goes."""
    chosen = [os.environ.get(name, "") for name in ("NUMBA_CPU_NAME", "NUMBA_CPU_FEATURES")]
    try:
        first = Path("/proc/cpuinfo").read_text(encoding="utf-8").partition("\n\n")[0]
    except (OSError, ValueError):
        return " ".join([platform.processor(), *chosen])
    facts = (line for line in first.splitlines() if line.startswith(_PROCESSOR_FACTS))
    return " ".join([*facts, *chosen])


def _sweep(root: Path) -> None:
    """Remove the kernels of versions that have not run for a while."""
    for used in root.glob("*/used"):
        with suppress(OSError):
            if time.time() - used.stat().st_mtime > _SECONDS_KEPT_UNUSED:
                shutil.rmtree(used.parent)
