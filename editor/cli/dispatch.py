"""Parses the command line, and runs a subcommand or opens the window."""

import argparse
import difflib
import os
import sys
from collections.abc import Sequence
from importlib import import_module
from typing import Any

from editor.base.version import version
from editor.cli import console, kind_files, wildcards
from editor.cli.errors import EXIT_BAD_INPUT, EXIT_FAILED, EXIT_OK, CommandError
from editor.cli.inputs import add_encoding_option
from editor.cli.play import open_window
from solvers.base.messages import InputError
from solvers.kit.errors import KindError
from solvers.runtime import child_process

COMMANDS = (
    "play",
    "solve",
    "check",
    "report",
    "judge",
    "stress",
    "convert",
    "generate",
    "render",
)
"""Each is a module of this package, with `SUMMARY`, `add_arguments` and `run`."""

_COMMANDS_WITH_KINDS = ("solve", "check", "report", "convert", "generate", "render")
"""The commands that need the user's kind files loaded first. The window loads them itself."""

_USAGE = "tiltfin [FILE [--encoding NAME]]\n       tiltfin COMMAND ..."
_ABOUT = "A puzzle editor that solves every brush stroke. With no command it opens its window."


def run(argv: Sequence[str] | None) -> int:
    """Run a command line and return its exit status. Expected errors are printed, not raised."""
    args = list(sys.argv[1:] if argv is None else argv)
    if child_process.run_if_child(args):
        return EXIT_OK
    try:
        status = _dispatch(*kind_files.split_arguments(args))
        console.flush()
    except SystemExit as system_exit:  # how argparse ends after --help or bad usage
        return system_exit.code if isinstance(system_exit.code, int) else EXIT_BAD_INPUT
    except (CommandError, console.OutputError) as error:
        console.print_error(str(error))
        return EXIT_BAD_INPUT
    except KindError as error:
        console.print_error(kind_files.format_error(error))
        return EXIT_BAD_INPUT
    except InputError as error:
        console.print_error(f"tiltfin: {error}")
        return EXIT_BAD_INPUT
    except MemoryError:
        console.print_error("tiltfin: out of memory; close other programs, or ask for less")
        return EXIT_FAILED
    return status


def _dispatch(kind_paths: list[str], args: list[str]) -> int:
    if not args:
        return open_window(None, kind_paths)
    encoding = None
    if args[0] not in COMMANDS:
        encoding, args = _split_window_options(args)
    first = args[0]
    if first in _COMMANDS_WITH_KINDS:
        kind_files.load(kind_paths)
    parser = _build_parser()
    if first in COMMANDS or (first.startswith("-") and first != "-"):
        arguments = parser.parse_args(args, argparse.Namespace(kind_files=kind_paths))
        wildcards.expand_inputs(arguments)
        return int(arguments.run(arguments))
    if message := _usage_error(args):
        parser.error(message)
    return open_window(wildcards.expand_one(first), kind_paths, encoding)


def _split_window_options(args: list[str]) -> tuple[str | None, list[str]]:
    """Split the arguments of `tiltfin FILE` into the value of `--encoding` and the others."""
    parser = argparse.ArgumentParser(prog="tiltfin", usage=_USAGE, add_help=False)
    add_encoding_option(parser)
    options, others = parser.parse_known_args(args)
    if options.encoding and (not others or others[0] in COMMANDS):
        parser.error("--encoding goes with a FILE, and after any command")
    return options.encoding, others


def _usage_error(args: list[str]) -> str | None:
    """The error message for arguments that name no command, or None if they are a file to open."""
    first = args[0]
    similar = difflib.get_close_matches(first.lower(), COMMANDS, n=1)
    is_file = os.path.lexists(first) or not first.isalpha()
    if len(args) == 1 and (is_file or not similar):
        return None
    if is_file:
        return "the window opens one FILE, and a command comes before its files"
    hint = f"did you mean {similar[0]!r}?" if similar else f"the commands are {', '.join(COMMANDS)}"
    return f"unknown command {first!r}; {hint}"


def _build_parser() -> argparse.ArgumentParser:
    parser = argparse.ArgumentParser(
        prog="tiltfin", usage=_USAGE, description=_ABOUT, epilog=kind_files.HELP
    )
    parser.add_argument("--version", action=_ShowVersion, nargs=0, help="show the version and exit")
    commands = parser.add_subparsers(
        title="commands", metavar="COMMAND", prog="tiltfin", required=True
    )
    for name in COMMANDS:
        module = import_module(f".{name}", __package__)
        command = commands.add_parser(name, help=module.SUMMARY, description=module.SUMMARY)
        command.epilog = kind_files.HELP if name in (*_COMMANDS_WITH_KINDS, "play") else None
        module.add_arguments(command)
        command.set_defaults(run=module.run)
    return parser


class _ShowVersion(argparse.Action):
    """Like argparse's `version` action, but it looks the version up only when it is asked for."""

    def __call__(self, parser: argparse.ArgumentParser, *_: Any, **__: Any) -> None:
        console.print_line(f"tiltfin {version()}")
        console.flush()
        parser.exit()
