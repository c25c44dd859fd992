"""Reads the input files of commands, and parses their numeric arguments."""

import argparse
import sys

from editor.cli import console
from editor.cli.errors import (
    STANDARD_INPUT,
    CommandError,
    as_command_error,
    print_problem,
    print_warning,
)
from levels.api.reading import read_bytes
from levels.base.errors import EncodingError
from levels.base.files import read_file, read_stream
from levels.formats.interface import Reading
from solvers.base.decoding import DecodeError, codec_name

FILE_HELP = "a pack, a Sokoban collection or a text file of boards; - is standard input"


def add_input_arguments(parser: argparse.ArgumentParser, metavar: str = "FILE") -> None:
    """Add the arguments `file` and `--encoding`."""
    parser.add_argument("file", metavar=metavar, help=FILE_HELP)
    add_encoding_option(parser)


def add_encoding_option(parser: argparse.ArgumentParser) -> None:
    parser.add_argument(
        "--encoding",
        metavar="NAME",
        type=_parse_encoding,
        help="read the input in this encoding, such as cp1251 or gbk, instead of detecting it",
    )


def _parse_encoding(name: str) -> str:
    try:
        return codec_name(name)
    except DecodeError as error:
        raise argparse.ArgumentTypeError(str(error)) from None


def read_input(file: str, encoding: str | None) -> Reading:
    """Read the levels of a file, or of standard input for `-`, and print its errors and warnings.

    A file with both good and broken boards does not raise. The caller should use the good ones, and
    then exit with EXIT_BAD_INPUT.
    """
    with as_command_error(file):
        data = read_standard_input("board") if file == STANDARD_INPUT else read_file(file)
        try:
            reading = read_bytes(data, file, encoding=encoding)
        except EncodingError as error:
            cause = f"{error.message} (or try --encoding NAME)"
            raise CommandError(file, error.message if encoding else cause, error.line) from None
    if reading.encoding.is_guess:
        name = reading.encoding.name
        print_warning(file, f"read as {name}; if names look wrong, give --encoding NAME")
    for skipped in reading.errors:
        print_problem(file, skipped.message, skipped.line)
    for warning in reading.warnings:
        print_warning(file, warning.message, warning.line)
    return reading


def read_standard_input(what: str) -> bytes:
    """Read all of standard input. On a terminal, first prompt for `what`, such as "board"."""
    if sys.stdin is None:
        raise CommandError(STANDARD_INPUT, "there is no standard input")
    if sys.stdin.isatty():
        eof_keys = "Ctrl+Z and Enter" if sys.platform == "win32" else "Ctrl+D"
        console.print_error(f"Type or paste the {what}, then press {eof_keys} on a new line.")
    try:
        return read_stream(sys.stdin.buffer)
    except OSError as error:
        raise CommandError(STANDARD_INPUT, f"it cannot be read: {error.strerror}") from None


def parse_positive_int(text: str) -> int:
    """Parse a whole number of 1 or more, for argparse. Commas are ignored."""
    try:
        number = int(text.replace(",", ""))
    except ValueError:
        number = 0
    if number < 1:
        raise argparse.ArgumentTypeError(f"{text!r} is not a whole number of 1 or more")
    return number
