"""Levels and packs, the YAML format, judge text and safe saving. No Qt.

What `__all__` lists is kept working for good; the rest is private.
"""

from levels.model import Level, Pack

__all__ = ["Level", "Pack"]
