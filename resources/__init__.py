"""Pictures, styles, translations, the web player, a starter kind and the desktop entry."""

from importlib.resources import files
from pathlib import Path


def path(*parts: str) -> Path:
    """Where a resource is. Qt wants real files, and a wheel is always unpacked."""
    return Path(str(files(__name__).joinpath(*parts)))
