"""`*.yaml`, which the shells of Windows hand over as it was typed."""

import argparse
import glob
import os

from editor.cli.errors import CommandError

_NAMES_SHOWN = 3


def expand_inputs(arguments: argparse.Namespace) -> None:
    """In a command's `file` or `files`. What it writes is never a pattern."""
    if "files" in arguments:
        arguments.files = [file for word in arguments.files for file in _matches(word)]
    if "file" in arguments:
        arguments.file = one_file(arguments.file)


def one_file(word: str) -> str:
    files = _matches(word)
    if len(files) > 1:
        names = ", ".join(files[:_NAMES_SHOWN]) + ", …" * (len(files) > _NAMES_SHOWN)
        raise CommandError(word, f"one file is needed, and {len(files)} match: {names}")
    return files[0]


def _matches(word: str) -> list[str]:
    """As in a shell, a pattern that matches nothing is left for the command to report."""
    if os.path.lexists(word) or "\0" in word or not {"*", "?"} & set(word):
        return [word]
    # As on Windows, brackets are plain letters: "[1주차] 구슬.yaml".
    return sorted(glob.glob(word.replace("[", "[[]"), recursive=True)) or [word]  # noqa: PTH207
