"""Puts Tiltfin in the applications menu of a Linux desktop."""

import re
from pathlib import Path
from string import Template

from PySide6.QtCore import QStandardPaths

import resources
from levels.base.files import write_file
from solvers.runtime import child_process


def install_entry() -> Path:
    """Write the user's desktop entry, and return its path."""
    applications = QStandardPaths.StandardLocation.ApplicationsLocation
    entry = Path(QStandardPaths.writableLocation(applications), "tiltfin.desktop")
    template = Template(resources.path("tiltfin.desktop").read_text(encoding="utf-8"))
    program, *arguments = child_process.command_for("editor.cli")
    # The Exec key is unescaped twice: as a string, and then as a quoted argument.
    program = re.sub(r'(["`$\\])', r"\\\1", program).replace("\\", "\\\\").replace("%", "%%")
    text = template.substitute(
        command=" ".join([f'"{program}"', *arguments]), icon=resources.path("icons", "tiltfin.svg")
    )
    write_file(entry, text.encode(), make_folder=True)
    return entry
