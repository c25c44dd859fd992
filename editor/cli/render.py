"""`tiltfin render`: writes a picture, a GIF, PDF cards or a web page. It needs no display."""

import argparse
import os
import sys
from pathlib import Path
from typing import BinaryIO

from editor.cli import console, outputs, qt_startup
from editor.cli.errors import (
    EXIT_BAD_INPUT,
    EXIT_FAILED,
    EXIT_OK,
    STANDARD_INPUT,
    CommandError,
    print_problem,
)
from editor.cli.inputs import add_input_arguments, parse_positive_int, read_input
from editor.cli.progress import showing_progress
from editor.cli.results import is_answer
from levels import Level, Pack
from levels.model.checking import solve_level
from solvers.base.control import Control

SUMMARY = "draw a level as PNG or SVG, its replay as GIF, or the pack as PDF cards or a web page"


def add_arguments(parser: argparse.ArgumentParser) -> None:
    add_input_arguments(parser)
    parser.add_argument(
        "--level", metavar="N", type=parse_positive_int, default=1, help="which level, from 1"
    )
    parser.add_argument(
        "--no-path", action="store_true", help="leave out the path, or a PDF's solutions"
    )
    outputs.add_output_arguments(parser, "the file to write: .png, .svg, .gif, .pdf or .html")


def run(arguments: argparse.Namespace) -> int:
    suffix = outputs.check_output(arguments, (".png", ".svg", ".gif", ".pdf", ".html"))
    reading = read_input(arguments.file, arguments.encoding)
    pack = reading.pack
    if arguments.level > len(pack.levels):
        cause = f"there is no level {arguments.level}; the file has {len(pack.levels)}"
        raise CommandError(arguments.file, cause)
    if suffix in (".html", ".pdf") and all(level.spare for level in pack.levels):
        raise CommandError(arguments.file, "every level is a spare, so players would get none")
    if error := qt_startup.try_import():
        console.print_error(error)
        return EXIT_BAD_INPUT
    _start_qt()
    level, status = pack.levels[arguments.level - 1], EXIT_OK
    title_file = arguments.output if arguments.file == STANDARD_INPUT else arguments.file
    title = pack.title or Path(title_file).stem
    with showing_progress("Drawing") as control:
        if suffix == ".html":
            status = _write_page(pack, title, arguments, control)
        elif suffix == ".pdf":
            status = _write_cards(pack, title, arguments, control)
        elif arguments.no_path and suffix != ".gif":
            with outputs.writing_output(arguments) as file:
                _draw(level, None, suffix, file, control, path=False)
        else:
            status = _draw_solved(level, suffix, arguments, control)
    return EXIT_BAD_INPUT if reading.errors else status


def _start_qt() -> None:
    from PySide6.QtGui import QGuiApplication

    # Windows and macOS always have a display, and there only the native plugin finds the fonts.
    if sys.platform not in ("win32", "darwin"):
        os.environ["QT_QPA_PLATFORM"] = "offscreen"
    if QGuiApplication.instance() is None:
        with qt_startup.explaining_abort():
            QGuiApplication(["tiltfin"])


def _write_cards(pack: Pack, title: str, arguments: argparse.Namespace, control: Control) -> int:
    from editor.export.cards import write_pdf

    with outputs.writing_output(arguments) as file:
        unanswered = write_pdf(pack, title, file, control, solutions=not arguments.no_path)
    for level, result in unanswered:
        outcome = "a solution that is not proved" if result.is_unproved else "no solution"
        causes = [str(problem.message) for problem in result.problems] or ["The search gave up."]
        text = " ".join([f"{level.name} has a card, but {outcome}.", *causes])
        print_problem(arguments.file, text, level.line)
    return EXIT_FAILED if unanswered else EXIT_OK


def _write_page(pack: Pack, title: str, arguments: argparse.Namespace, control: Control) -> int:
    from editor.export.web.page import make_page

    html, left_out = make_page(pack, title, control)
    for level, reason in left_out:
        print_problem(arguments.file, f"{level.name} is left out. {reason}", level.line)
    if html is None:
        print_problem(arguments.file, "no level is left, so there is no page to write")
    else:
        with outputs.writing_output(arguments) as file:
            file.write(html)
    return EXIT_FAILED if left_out else EXIT_OK


def _draw_solved(level: Level, suffix: str, arguments: argparse.Namespace, control: Control) -> int:
    """Solve a level, write its picture or its replay, and return the exit status."""
    result = solve_level(level, control)
    if result.moves is None:
        outcome = "there is no replay to write" if suffix == ".gif" else "it is drawn with no path"
        print_problem(arguments.file, f"{level.name}: {result.status}, so {outcome}")
        if suffix == ".gif":
            return EXIT_FAILED
    elif result.is_unproved:
        outcome = "the path is the best found, and not proved"
        print_problem(arguments.file, f"{level.name}: {result.status}, so {outcome}")
    with outputs.writing_output(arguments) as file:
        _draw(level, result.moves, suffix, file, control, path=not arguments.no_path)
    return EXIT_OK if is_answer(result) else EXIT_FAILED


def _draw(
    level: Level, moves: str | None, suffix: str, file: BinaryIO, control: Control, *, path: bool
) -> None:
    from editor.drawing.scene import PathMode, Scene
    from editor.export import animation, picture
    from editor.runs import trace_and_lay_out

    layout = None if moves is None else trace_and_lay_out(level.kind, level.board, moves, control)
    if layout and suffix == ".gif":
        mode = PathMode.AUTO if path else PathMode.HIDDEN
        animation.write_gif(animation.Clip(layout, 0, layout.length, path=mode), file, control)
    else:
        scene = Scene(level.puzzle, level.board, layout, is_static=True)
        picture.write(scene, level.name, suffix, file)
