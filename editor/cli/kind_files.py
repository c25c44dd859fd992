"""Handles `--kind-file`, and loads the user's own kinds for a command."""

from collections.abc import Sequence
from pathlib import Path

from editor.base.folders import data_folder, kinds_folder
from editor.cli.errors import CommandError, print_warning, with_location
from solvers import api, kinds
from solvers.base.control import Control
from solvers.kit.errors import KindError
from solvers.kit.kind_loader import find_kind_files, resolve_duplicates

FLAG = "--kind-file"
HELP = f"{FLAG} KIND.py, anywhere on the line, runs that file and adds its kind."


def split_arguments(args: Sequence[str]) -> tuple[list[str], list[str]]:
    """Split the arguments into the files given with `--kind-file`, and all the others.

    This comes before argparse, because a kind adds its own choices and options to the parser.
    """
    files, others, rest = [], [], iter(args)
    for arg in rest:
        if arg == "--":
            others += [arg, *rest]
        elif arg == FLAG or arg.startswith(f"{FLAG}="):
            if not (file := next(rest, "") if arg == FLAG else arg.partition("=")[2]):
                raise CommandError("tiltfin", f"{FLAG} needs a file")
            files.append(file)
        else:
            others.append(arg)
    return files, others


def load(files: Sequence[str]) -> None:
    """Register the kinds of `files` and of the data folder.

    An error in one of `files` is raised. An error in the data folder is only printed as a warning.
    """
    given = [Path(file) for file in files]
    chosen, duplicates = resolve_duplicates(given, find_kind_files(kinds_folder(data_folder())))
    for path in (*chosen, *duplicates):
        try:
            if path in duplicates:
                raise duplicates[path]
            kinds.register(api.load_kind(path, Control()))
        except KindError as error:
            if path in given:
                raise
            print_warning(str(path), error.cause, error.line)


def format_error(error: KindError, label: str = "") -> str:
    """Format an error as `FILE:LINE: cause`. A path under the working folder is made relative."""
    path = error.path
    name = path.relative_to(Path.cwd()) if path.is_relative_to(Path.cwd()) else path
    return with_location(str(name), f"{label}{error.cause}", error.line)
