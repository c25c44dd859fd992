"""Opens a Python file in the user's own editor. Merely opening one would often run it."""

import re
import sys
from functools import partial
from pathlib import Path

from PySide6.QtCore import QProcess, QUrl
from PySide6.QtGui import QDesktopServices, QGuiApplication

from editor.base.i18n import tr
from editor.widgets.notices import Notices

_TOPIC = "editor"
_RUNNERS = re.compile(
    r"(pyw?|python.*|pymanager|pyw?-.*|uvw?|openwith|cmd|wsl)\.exe", re.IGNORECASE
)


def open_in_editor(file: Path, notices: Notices) -> None:
    """The path is always shown, since a desktop may claim to have opened what it has not."""
    if _starts_editor(file):
        text = tr("The rules are in this file. Saving it reloads them:\n{path}", path=file)
    else:
        text = tr("No editor could be started. Open this file yourself:\n{path}", path=file)
    copy = partial(QGuiApplication.clipboard().setText, str(file))
    notices.offer(text, {tr("Copy Path"): copy, tr("OK"): None}, _TOPIC)


def _starts_editor(file: Path) -> bool:
    if sys.platform == "darwin":
        return _started("open", "-t", str(file))
    if sys.platform == "win32":
        program = _program_for(file.suffix)
        is_editor = program and not _RUNNERS.fullmatch(Path(program).name)
        return _started(program if is_editor else "notepad.exe", str(file))
    return QDesktopServices.openUrl(QUrl.fromLocalFile(file))


def _started(program: str, *arguments: str) -> bool:
    return bool(QProcess.startDetached(program, arguments)[0])


if sys.platform == "win32":
    import ctypes

    def _program_for(suffix: str) -> str:
        executable, room = 2, 1024
        found, size = ctypes.create_unicode_buffer(room), ctypes.c_ulong(room)
        ask = ctypes.WinDLL("shlwapi").AssocQueryStringW
        return "" if ask(0, executable, suffix, "open", found, ctypes.byref(size)) else found.value
