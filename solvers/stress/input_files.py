"""Finds the file that a program reads its input from, by trying the names that it mentions."""

import os
import re
from dataclasses import replace

from solvers.base.board import Board
from solvers.runtime.foreign.process import ProcessResult, ProgramError
from solvers.runtime.foreign.run_folder import stays_inside
from solvers.stress.trial_runner import TrialRunner

_MAX_NAMES = 6
_NOT_FOUND = re.compile(
    r"FileNotFoundError: .*?: '(.+)'$"  # Python
    r"|(?:FileNotFound|NoSuchFile)Exception: (.+?)(?: \(.*)?$"  # Java
    r"|ENOENT: .*?, open '(.+)'$",  # Node.js
    re.MULTILINE,
)


def missing_file(process: ProcessResult) -> str | None:
    """The file that a program's error message says it could not open."""
    found = _NOT_FOUND.search(process.errors)
    return "".join(found.groups("")).replace("\\\\", "\\") if found else None


def find_input_file(runner: TrialRunner, board: Board) -> str | None:
    """The name under which a copy of the board changes what the program does, if there is one.

    C and C++ fail to open a file in silence, so the names in the source are tried too.
    """
    program, text = runner.program, runner.judge.input_text(board)
    bare = runner.probe(text)
    if runner.suite.reference.could_output(board, runner.suite.read_answer(bare.output)[0]):
        return None
    names = dict.fromkeys(filter(None, (missing_file(bare), *program.named_files)))
    for name in list(filter(stays_inside, names))[:_MAX_NAMES]:
        try:
            given = runner.probe(text, replace(program, input_files=(*program.input_files, name)))
        except ProgramError:  # no file can have that name
            continue
        is_written = os.path.normpath(name) in {*bare.written_files, *given.written_files}
        if not is_written and _behaviour(given) != _behaviour(bare):
            return name
    return None


def _behaviour(process: ProcessResult) -> object:
    return process.exit_status, process.output, process.written_files, missing_file(process)
