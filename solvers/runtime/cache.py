"""Where compiled kernels are kept.

Numba notices an edit only in the file of the function that it caches, and not in the helpers and
constants that went into it. So the folder's name is a digest of the whole package.
"""

import atexit
import functools
import hashlib
import importlib.util
import os
import platform
import shutil
import sys
import tempfile
import time
from collections.abc import Iterator
from contextlib import suppress
from pathlib import Path

_PACKAGE = Path(__file__).resolve().parents[1]
_FILLED = "filled"
_SECONDS_KEPT_UNUSED = 7 * 24 * 3600


def kernel_modules() -> list[str]:
    """Every module whose name ends in `kernel`. Importing one compiles it, or loads it."""
    files = sorted(_PACKAGE.rglob("*kernel.py"))
    return [".".join(file.relative_to(_PACKAGE.parent).with_suffix("").parts) for file in files]


@functools.cache
def folder() -> Path | None:
    """A writable folder for this very code. None if there is none, not even a temporary one."""
    name = _digest()
    for root in _roots():
        with suppress(OSError):
            (root / name).mkdir(parents=True, exist_ok=True)
            # On Windows, tempfile keeps trying new names in a folder that refuses it.
            (root / name / "used").touch()
            return root / name
    with suppress(OSError):
        private = tempfile.mkdtemp(prefix="tiltfin-")
        atexit.register(shutil.rmtree, private, ignore_errors=True)
        return Path(private)
    return None


def is_filled(place: Path) -> bool:
    return (place / _FILLED).exists()


def mark_filled(place: Path) -> None:
    (place / _FILLED).touch()
    if place.parent.name.endswith("kernels"):
        _sweep(place.parent)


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
    """Changes whenever Numba would compile again, or ought to."""
    digest = hashlib.sha256(f"{sys.version} {platform.machine()} {platform.node()}".encode())
    files = sorted(_PACKAGE.rglob("*.py"))
    if (numba := importlib.util.find_spec("numba")) and numba.origin:
        files.append(Path(numba.origin))
    for file in files:
        digest.update(os.fsencode(f"{file} {file.stat().st_mtime_ns}") + file.read_bytes())
    return digest.hexdigest()[:16]


def _sweep(root: Path) -> None:
    """Remove the kernels of versions that have not run for a while."""
    for used in root.glob("*/used"):
        with suppress(OSError):
            if time.time() - used.stat().st_mtime > _SECONDS_KEPT_UNUSED:
                shutil.rmtree(used.parent)
