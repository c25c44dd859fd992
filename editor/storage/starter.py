"""Writes the file of a new kind: the template `resources/starter.py`, in the user's language."""

import json
import re
from pathlib import Path

import resources
from editor.base.file_names import is_device
from editor.base.i18n import translate
from levels.base.files import write_file
from solvers.base.messages import InputError, Message
from solvers.kinds import KINDS
from solvers.kit.kind_loader import KIND_NAME_PATTERN, find_kind_files

TRANSLATABLE_TEXT = re.compile(r'(?<=# )[A-Z].*|(?<=")[A-Z][a-z][^"\n]*(?=")')
"""Matches what is translated: comments and strings that start like a sentence."""

_TITLE_PLACEHOLDER = '"My Game"'


def template() -> str:
    return resources.path("starter.py").read_text(encoding="utf-8")


def file_for(title: str, folder: Path) -> Path:
    """The path for a new kind's file. Raises InputError if the title gives no usable, free name."""
    name = re.sub(r"[\W_]+", "_", title.lower()).strip("_")
    if not KIND_NAME_PATTERN.fullmatch(name) or is_device(name):
        raise InputError(Message("this gives no name for a file; use letters or digits"))
    if name in {
        kind.lower() for kind in (*KINDS, *(file.stem for file in find_kind_files(folder)))
    }:
        raise InputError(Message("there is already a puzzle type named {name}", name=name))
    return folder / f"{name}.py"


def write_starter(title: str, folder: Path) -> Path:
    """Write a new kind with this title into `folder`, and return its path."""
    file = file_for(title, folder)
    parts = (
        TRANSLATABLE_TEXT.sub(lambda match: translate(Message.verbatim(match[0])), part)
        for part in template().split(_TITLE_PLACEHOLDER)
    )
    title_literal = json.dumps(title.strip(), ensure_ascii=False)
    write_file(file, title_literal.join(parts).encode(), make_folder=True)
    return file
