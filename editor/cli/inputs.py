"""The files and numbers that commands take."""

import argparse
import sys

from editor.cli import console
from editor.cli.errors import STANDARD_INPUT, CommandError, blaming, located
from levels.files import read_file, read_stream
from levels.reading import Reading, read_bytes

FILE_HELP = "a pack, a Sokoban collection or a text file of boards; - is standard input"


def read_input(file: str) -> Reading:
    """Reports each broken board among good ones, after which the status should be UNREADABLE."""
    with blaming(file):
        reading = read_bytes(
            standard_input("board") if file == STANDARD_INPUT else read_file(file), file
        )
    for error in reading.errors:
        console.warn(located(file, error.message, error.line))
    for doubt in reading.doubts:
        console.warn(located(file, f"warning: {doubt.message}", doubt.line))
    return reading


def standard_input(what: str) -> bytes:
    if sys.stdin is None:
        raise CommandError(STANDARD_INPUT, "there is no standard input")
    if sys.stdin.isatty():
        end = "Ctrl+Z and Enter" if sys.platform == "win32" else "Ctrl+D"
        console.warn(f"Type or paste the {what}, then press {end} on a new line.")
    try:
        return read_stream(sys.stdin.buffer)
    except OSError as error:
        raise CommandError(STANDARD_INPUT, f"it cannot be read: {error.strerror}") from None


def positive_number(word: str) -> int:
    """An argparse type."""
    try:
        number = int(word.replace(",", ""))
    except ValueError:
        number = 0
    if number < 1:
        raise argparse.ArgumentTypeError(f"{word!r} is not a whole number of 1 or more")
    return number
