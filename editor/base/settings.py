"""The user's settings, which are kept in settings.ini."""

from collections.abc import Container
from contextlib import suppress
from pathlib import Path
from typing import Generic, TypeVar, overload

from PySide6.QtCore import QByteArray, QObject, QSettings, Signal

from editor.base.i18n import LANGUAGES
from solvers.puzzle.stress_suite import NamedMistake

T = TypeVar("T")
_MAX_RECENT_FILES = 10
MAX_SPIN_BOX_VALUE = 2**31 - 1
"""The largest value that a spin box can hold."""


def _parse(stored: object, value_type: type) -> object:
    """Convert what QSettings read to `value_type`.

    The file stores text, and a list of one item as that item. Qt's own conversion would read
    nonsense as 0 or true.
    """
    if value_type is list:
        items = stored if isinstance(stored, list) else [stored]
        return [item for item in items if isinstance(item, str) and item]
    if value_type is bool:
        return {"true": True, "1": True, "false": False, "0": False}.get(str(stored).lower())
    if value_type in (int, float):
        with suppress(ValueError):
            return value_type(str(stored))
    return stored


class _Setting(Generic[T]):
    """An attribute that is kept in the settings file, by default under its own name.

    A bad value there reads as the default.
    """

    def __init__(self, default: T, allowed: Container[T] | None = None, key: str = "") -> None:
        self._default, self._allowed, self._key = default, allowed, key

    def __set_name__(self, owner: type, name: str) -> None:
        self._key = self._key or name

    @overload
    def __get__(self, settings: None, owner: type) -> "_Setting[T]": ...
    @overload
    def __get__(self, settings: "Settings", owner: type) -> T: ...
    def __get__(self, settings: "Settings | None", owner: type) -> "T | _Setting[T]":
        if settings is None:
            return self
        if not settings.store.contains(self._key):
            return self._default
        value_type = type(self._default)
        with suppress(Exception):  # Qt cannot hand over every type that the file can name
            value = _parse(settings.store.value(self._key), value_type)
            if isinstance(value, value_type) and (self._allowed is None or value in self._allowed):
                return value
        return self._default

    def __set__(self, settings: "Settings", value: T) -> None:
        if value != self.__get__(settings, Settings):
            settings.store.setValue(self._key, value)
            settings.changed.emit()


class Settings(QObject):
    """The settings as attributes. Their keys in the file must never change."""

    changed = Signal()

    language = _Setting("", LANGUAGES)
    theme = _Setting("", ("light", "dark"))
    live = _Setting(True)
    """Whether every edit is solved at once."""
    budget = _Setting(0, range(MAX_SPIN_BOX_VALUE + 1))
    """How many positions a search may hold. 0 means the solvers' default."""
    first_number = _Setting(-1, (0, 1))
    """The number of the first row and column on the rulers. -1 hides the rulers."""
    tell_hopeless = _Setting(False)
    """Whether a player is told, unasked, that the level can no longer be won."""
    generator_form = _Setting("", key="order")
    """The last values of the generator's form."""
    path = _Setting("")
    """How much of the solution is drawn: a `PathMode` in lower case, or empty for AUTO."""
    filmstrip = _Setting("", ("open", "folded"))
    """Whether the filmstrip is shown. If empty, it depends on the height of the screen."""
    chart = _Setting("length", ("length", "difficulty"))
    study_pointed_out = _Setting(False)
    """Whether the notice that points to the Study menu has been shown."""
    recent = _Setting[list[str]]([])
    last_pack = _Setting("")
    last_encoding = _Setting("")
    """The encoding that the user named for `last_pack`, if any."""
    last_row = _Setting(0, range(MAX_SPIN_BOX_VALUE))
    geometry = _Setting(QByteArray())
    columns = _Setting(QByteArray())
    """The widths of the window's three columns, as its splitter saves them."""

    def __init__(self, folder: Path, local: Path | None = None) -> None:
        """`local` is a folder for recovery copies, where `folder` is synced between computers."""
        super().__init__()
        self.folder = folder
        self.recovery_folder = (local or folder) / "recovery"
        self.recovery_folders = sorted({self.recovery_folder, folder / "recovery"})
        """Where to look for recovery copies. Older versions kept them with the settings."""
        self.store = QSettings(str(folder / "settings.ini"), QSettings.Format.IniFormat, self)
        if self.store.value("path_so_far", type=bool):  # migrate an older version's key
            self.store.remove("path_so_far")
            self.path = "so_far"

    @property
    def max_positions(self) -> int | None:
        return self.budget or None

    def budget_up_to(self, positions: int) -> int:
        """The budget of a small search: `positions`, unless the user's budget is lower."""
        return min(self.max_positions or positions, positions)

    def named_mistake(self, fingerprint: str) -> NamedMistake | None:
        """What Test My Program last found on the level with this fingerprint."""
        with suppress(ValueError):
            problem, code, variant = str(self.store.value(f"mistakes/{fingerprint}")).split()
            return NamedMistake(problem, code, int(variant))
        return None

    def set_named_mistake(self, fingerprint: str, mistake: NamedMistake | None) -> None:
        self.store.setValue(f"mistakes/{fingerprint}", " ".join(map(str, mistake or ())))

    def add_recent_file(self, path: Path) -> None:
        """Put a file at the top of the recent files."""
        others = [other for other in self.recent if other != str(path)]
        self.recent = [str(path), *others][:_MAX_RECENT_FILES]
