"""Levels and packs, their three formats, and safe saving. No Qt.

What `__all__` lists is kept working for good; the rest is private.
"""

from levels.errors import LevelError
from levels.model import Level, Pack
from levels.reading import load
from levels.writing import save

__all__ = ["Level", "LevelError", "Pack", "load", "save"]
