"""Says what Qt lacks, and how to install it, where Qt itself would abort."""

import importlib.util
import os
import re
import shutil
import sys
from collections.abc import Iterable, Iterator
from contextlib import contextmanager
from pathlib import Path

from editor.cli.errors import UNREADABLE
from solvers.runtime import children

_NOT_FOUND = re.compile(r"(lib[\w.+-]+\.so[.\d]*)(?: => not found|: cannot open shared object)")
_DEBIAN_ODDITIES = {"libglib-2.0.so.0": "libglib2.0-0", "libgthread-2.0.so.0": "libglib2.0-0"}
_WITHOUT_A_WINDOW = "The commands, except play, need no display."


def import_trouble() -> str | None:
    """Why Qt cannot be imported, or None if it can."""
    try:
        for module in ("QtGui", "QtWidgets", "QtSvg"):
            importlib.import_module(f"PySide6.{module}")
    except ImportError as error:
        missing = _missing_libraries(
            str(error), "lib/libQt6Gui.so.6", "plugins/platforms/libqxcb.so"
        )
        return install_advice(missing) if missing else f"tiltfin: Qt cannot be loaded: {error}"
    return None


@contextmanager
def explaining_abort() -> Iterator[None]:
    """Wrap the making of the application. Qt's own message often blames the wrong library."""
    from PySide6.QtCore import QtMsgType, qInstallMessageHandler

    _get_round_wine()
    heard: list[str] = []

    def listen(kind: QtMsgType, _context: object, text: str) -> None:
        heard.append(text)
        if kind is QtMsgType.QtFatalMsg:
            print(_diagnosis(heard), file=sys.stderr, flush=True)
            os._exit(UNREADABLE)  # on return, Qt would abort

    qInstallMessageHandler(listen)
    try:
        yield
    finally:
        qInstallMessageHandler(None)


def _get_round_wine() -> None:
    """Qt asks WinRT for the desktop's colours, and aborts under a Wine that has none."""
    if sys.platform == "win32":
        import ctypes

        from PySide6.QtGui import QGuiApplication

        if hasattr(ctypes.windll.ntdll, "wine_get_version"):
            QGuiApplication.setDesktopSettingsAware(False)


def install_advice(libraries: Iterable[str]) -> str:
    names = sorted(set(libraries))
    if manager := next(filter(shutil.which, ("dnf", "zypper")), None):
        command = f"sudo {manager} install " + " ".join(f"'{name}()(64bit)'" for name in names)
    elif shutil.which("pacman"):
        command = f"sudo pacman -Fy && sudo pacman -S $(pacman -Fq {' '.join(names)})"
    else:
        command = "sudo apt install " + " ".join(sorted(set(map(_debian_package, names))))
    return f"tiltfin: Qt needs {', '.join(names)}, which this system lacks. Run:\n  {command}"


def _debian_package(library: str) -> str:
    name, _, version = library.lower().partition(".so.")
    return _DEBIAN_ODDITIES.get(library, f"{name}{'-' * name[-1].isdigit()}{version}")


def _missing_libraries(known: str, *files: str) -> list[str]:
    """What these files of Qt's need and cannot find, and whatever the text `known` names."""
    spec = importlib.util.find_spec("PySide6")
    if spec and spec.origin and shutil.which("ldd"):
        paths = [Path(spec.origin).parent / "Qt" / file for file in files]
        known += children.output_of("ldd", *paths)
    return _NOT_FOUND.findall(known)


def _diagnosis(heard: list[str]) -> str:
    platform = os.environ.get("QT_QPA_PLATFORM", "xcb")
    display = os.environ.get("DISPLAY") or os.environ.get("WAYLAND_DISPLAY")
    if sys.platform in ("win32", "darwin") or not platform.startswith(("xcb", "wayland")):
        return f"tiltfin: Qt cannot start: {heard[0]}"
    if not display:
        return (
            "tiltfin: there is no display: neither DISPLAY nor WAYLAND_DISPLAY is set.\n"
            "Start it from a desktop, or over `ssh -X`. For a virtual display on Debian, run:\n"
            f"  sudo apt install xvfb xauth && xvfb-run tiltfin\n{_WITHOUT_A_WINDOW}"
        )
    if missing := _missing_libraries("", "plugins/platforms/libqxcb.so"):
        return install_advice(missing)
    return f"tiltfin: the display {display} cannot be reached: {heard[0]}\n{_WITHOUT_A_WINDOW}"
