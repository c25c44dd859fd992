"""Sprites, icons, translations and the desktop entry."""
