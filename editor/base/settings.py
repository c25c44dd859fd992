"""What is remembered between runs, and where."""

from collections.abc import Container
from contextlib import suppress
from pathlib import Path
from typing import Generic, TypeVar, overload

from PySide6.QtCore import QByteArray, QObject, QSettings, Signal

from editor.base.i18n import LANGUAGES

T = TypeVar("T")
_RECENT_FILES = 10
LARGEST_NUMBER = 2**31 - 1
"""What a spin box can hold."""


def _parsed(stored: object, wanted: type) -> object:
    """The file keeps text, and a list of one as its item. Qt would read nonsense as 0 or true."""
    if wanted is list:
        items = stored if isinstance(stored, list) else [stored]
        return [item for item in items if isinstance(item, str) and item]
    if wanted is bool:
        return {"true": True, "1": True, "false": False, "0": False}.get(str(stored).lower())
    if wanted in (int, float):
        with suppress(ValueError):
            return wanted(str(stored))
    return stored


class _Setting(Generic[T]):
    """An attribute that is kept in the settings file. A bad value there reads as its default."""

    def __init__(self, default: T, allowed: Container[T] | None = None) -> None:
        self._default, self._allowed = default, allowed

    def __set_name__(self, owner: type, name: str) -> None:
        self._key = name

    @overload
    def __get__(self, settings: None, owner: type) -> "_Setting[T]": ...
    @overload
    def __get__(self, settings: "Settings", owner: type) -> T: ...
    def __get__(self, settings: "Settings | None", owner: type) -> "T | _Setting[T]":
        if settings is None:
            return self
        if not settings.store.contains(self._key):
            return self._default
        wanted = type(self._default)
        with suppress(Exception):  # Qt cannot hand over every type that the file can name
            value = _parsed(settings.store.value(self._key), wanted)
            if isinstance(value, wanted) and (self._allowed is None or value in self._allowed):
                return value
        return self._default

    def __set__(self, settings: "Settings", value: T) -> None:
        if value != self.__get__(settings, Settings):
            settings.store.setValue(self._key, value)
            settings.changed.emit()


class Settings(QObject):
    changed = Signal()

    language = _Setting("", LANGUAGES)
    theme = _Setting("", ("light", "dark"))
    live = _Setting(True)
    budget = _Setting(0, range(LARGEST_NUMBER + 1))
    """Positions that a search may hold; 0 is the solvers' default."""
    first_number = _Setting(-1, (0, 1))
    """What rulers call the first row; -1 hides them."""
    tell_hopeless = _Setting(False)
    """Whether a player is told, unasked, that the level can no longer be won."""
    order = _Setting("")
    """The form of the generator, as it was left."""
    path = _Setting("")
    """The name of a `PathMode`, in lower case. With none, clutter decides."""
    filmstrip = _Setting("", ("open", "folded"))
    """With neither, the height of the screen decides."""
    chart = _Setting("length", ("length", "difficulty"))
    recent = _Setting[list[str]]([])
    last_pack = _Setting("")
    last_row = _Setting(0, range(LARGEST_NUMBER))
    geometry = _Setting(QByteArray())
    columns = _Setting(QByteArray())

    def __init__(self, folder: Path, local: Path | None = None) -> None:
        """`local` is for what must not roam to other computers, if `folder` does."""
        super().__init__()
        self.folder = folder
        self.recovery_folder = (local or folder) / "recovery"
        self.recovery_folders = sorted({self.recovery_folder, folder / "recovery"})
        """Where work may have been left. The first release kept it with the settings."""
        self.store = QSettings(str(folder / "settings.ini"), QSettings.Format.IniFormat, self)
        if self.store.value("path_so_far", type=bool):  # as the first release stored it
            self.store.remove("path_so_far")
            self.path = "so_far"

    @property
    def max_positions(self) -> int | None:
        return self.budget or None

    def remember(self, path: Path) -> None:
        others = [other for other in self.recent if other != str(path)]
        self.recent = [str(path), *others][:_RECENT_FILES]
