"""The shape of a declared command, and the QActions and menus that are made from such data."""

from collections.abc import Callable, Iterable, Sequence
from dataclasses import dataclass
from functools import partial

from PySide6.QtCore import QObject, QTimer
from PySide6.QtGui import QAction, QKeySequence
from PySide6.QtWidgets import QMenu, QWidget

from editor.widgets import theme
from editor.widgets.keys import KeyPlaces

Key = str | QKeySequence.StandardKey
Condition = Callable[[], bool]

_REFRESH_MS = 30


def _always() -> bool:
    return True


@dataclass(frozen=True)
class Command:
    """Whatever is given as a function is asked again on each refresh."""

    key: str
    text: str | Callable[[], str]
    run: Callable[[], object]
    keys: Sequence[Key] = ()
    enabled: Condition = _always
    icon: str | Callable[[], str] = ""
    checked: Condition | None = None
    visible: Condition = _always
    tip: str = ""


@dataclass(frozen=True)
class Menu:
    """None is a separator. `items` may be a function, for a menu that is filled as it opens."""

    title: str
    items: "Sequence[Command | Menu | None] | Callable[[], Sequence[Command]]"
    unlisted: Sequence[Command] = ()
    """Commands that have a key or a button, but no line in the menu."""


def literal(text: str) -> str:
    """A file's or a pack's name as a menu item."""
    return " ".join(text.split()).replace("&", "&&")


def shortcuts(keys: Iterable[Key]) -> list[QKeySequence]:
    found: list[QKeySequence] = []
    for key in keys:
        found += [QKeySequence(key)] if isinstance(key, str) else QKeySequence.keyBindings(key)
    return list({each.toString(): each for each in found}.values())


class Actions(QObject):
    """The actions of one window or dialog, by key."""

    def __init__(self, host: QWidget, shows_disabled: Condition = _always) -> None:
        super().__init__(host)
        self._host, self._shows_disabled = host, shows_disabled
        self._actions: dict[str, tuple[Command, QAction]] = {}
        self._icons: dict[str, str] = {}
        self._submenus: list[QMenu] = []
        self.menus: list[Menu] = []
        self._due = QTimer(self, singleShot=True)
        self._due.timeout.connect(self.refresh)
        KeyPlaces(host, self.catch_up)

    def __getitem__(self, key: str) -> QAction:
        return self._actions[key][1]

    def add(self, command: Command) -> QAction:
        action = QAction(self, checkable=command.checked is not None)
        action.setShortcuts(shortcuts(command.keys))
        action.setIconVisibleInMenu(False)
        action.triggered.connect(partial(self._run, command))
        self._actions[command.key] = command, action
        self._host.addAction(action)
        self._update(command, action)
        return action

    def add_menu(self, menu: Menu) -> QMenu:
        self.menus.append(menu)
        return self._build(menu)

    def refresh_soon(self) -> None:
        """One change makes several signals. One refresh serves, after the board is painted."""
        self._due.start(_REFRESH_MS)

    def catch_up(self) -> None:
        if self._due.isActive():
            self.refresh()

    def refresh(self) -> None:
        self._due.stop()
        for command, action in self._actions.values():
            self._update(command, action)
        for menu in self._submenus:
            shown = any(each.isVisible() and not each.isSeparator() for each in menu.actions())
            menu.menuAction().setVisible(shown)

    def retint(self) -> None:
        self._icons.clear()
        self.refresh()

    def _build(self, menu: Menu) -> QMenu:
        built = QMenu(menu.title, self._host)
        built.aboutToShow.connect(self.catch_up)
        for command in menu.unlisted:
            self.add(command)
        if callable(menu.items):
            built.aboutToShow.connect(partial(self._fill, built, menu.items))
            return built
        for item in menu.items:
            if item is None:
                built.addSeparator()
            elif isinstance(item, Menu):
                built.addMenu(submenu := self._build(item))
                if not callable(item.items):
                    self._submenus.append(submenu)
            else:
                built.addAction(self.add(item))
        return built

    def _fill(self, menu: QMenu, items: Callable[[], Sequence[Command]]) -> None:
        menu.clear()
        for command in items():
            action = menu.addAction(value_of(command.text))
            action.setEnabled(command.enabled())
            action.triggered.connect(partial(self._run, command))

    def _run(self, command: Command, _checked: bool = False) -> None:
        if command.enabled() and command.visible():  # a click can come before the refresh
            command.run()
        self.refresh()

    def _update(self, command: Command, action: QAction) -> None:
        if action.text() != (text := value_of(command.text)):
            action.setText(text)
            keys = action.shortcut().toString(QKeySequence.SequenceFormat.NativeText)
            tip = command.tip or action.iconText()
            action.setToolTip(f"{tip} ({keys})" if keys else tip)
        if (icon := value_of(command.icon)) and icon != self._icons.get(command.key):
            self._icons[command.key] = icon
            action.setIcon(theme.icon(icon))
        enabled = command.enabled()
        action.setVisible(command.visible() and (enabled or self._shows_disabled()))
        action.setEnabled(enabled)
        if command.checked:
            action.setChecked(command.checked())


def value_of(text: str | Callable[[], str]) -> str:
    return text() if callable(text) else text
