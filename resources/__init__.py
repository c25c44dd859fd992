"""Sprites, icons, the style sheet, translations, the web page's player and a starter kind."""

from importlib.resources import files
from pathlib import Path


def path(*parts: str) -> Path:
    """Where a resource is. Qt wants real files, and a wheel is always unpacked."""
    return Path(str(files(__name__).joinpath(*parts)))
