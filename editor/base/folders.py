"""Where a user's own files are kept. The commands ask too, so this needs no Qt."""

import os
import sys
from pathlib import Path


def data_folder() -> Path:
    """The settings and the records are here. It is the folder that Qt calls AppDataLocation."""
    if sys.platform == "win32":
        parent = _named_by("APPDATA", "AppData/Roaming")
    elif sys.platform == "darwin":
        parent = Path.home() / "Library/Application Support"
    else:
        parent = _named_by("XDG_DATA_HOME", ".local/share")
    return parent / "Tiltfin"


def local_folder() -> Path:
    """For what belongs to this computer alone. On Windows the data folder roams with its user."""
    if sys.platform == "win32":
        return _named_by("LOCALAPPDATA", "AppData/Local") / "Tiltfin"
    return data_folder()


def kinds_folder(data: Path) -> Path:
    return data / "kinds"


def _named_by(variable: str, usual: str) -> Path:
    named = Path(os.environ.get(variable, ""))
    return named if named.is_absolute() else Path("~", usual).expanduser()
