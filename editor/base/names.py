"""File names made from the names of levels and packs."""

import re

_FORBIDDEN = re.compile(r'[\x00-\x1f\x7f<>:"/\\|?*]+')
_DEVICES = re.compile(r"(?i)(con|prn|aux|nul|com\d|lpt\d)\s*(\.|$)")
_LONGEST = 50  # at four bytes a letter, well inside every file system's 255


def is_device(name: str) -> bool:
    """No file on Windows can be named so."""
    return bool(_DEVICES.match(name))


def file_name(name: str) -> str:
    """A name, without a suffix, that is valid on Windows, macOS and Linux alike."""
    cleaned = " ".join(_FORBIDDEN.sub(" ", name).split())[:_LONGEST].strip(" .") or "level"
    return f"_{cleaned}" if is_device(cleaned) else cleaned
