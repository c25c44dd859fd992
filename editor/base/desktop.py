"""Puts Tiltfin in the applications menu of a Linux desktop."""

import re
import sys
from contextlib import suppress
from pathlib import Path
from string import Template

from PySide6.QtCore import QStandardPaths

import resources
from levels.files import write_file


def install_entry() -> Path:
    applications = QStandardPaths.StandardLocation.ApplicationsLocation
    entry = Path(QStandardPaths.writableLocation(applications), "tiltfin.desktop")
    template = Template(resources.path("tiltfin.desktop").read_text(encoding="utf-8"))
    # The Exec key is unescaped twice: as a string, and then as a quoted argument.
    python = re.sub(r'(["`$\\])', r"\\\1", sys.executable).replace("\\", "\\\\").replace("%", "%%")
    text = template.substitute(
        command=f'"{python}" -P -m editor.cli', icon=resources.path("icons", "tiltfin.svg")
    )
    with suppress(OSError):  # writing reports the cause
        entry.parent.mkdir(parents=True, exist_ok=True)
    write_file(entry, text.encode())
    return entry
