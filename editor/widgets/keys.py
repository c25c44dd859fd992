"""Shortcuts under any keyboard layout.

A key means what it types. Where that is no shortcut and no Latin letter, it means what the key in
its place types on a US keyboard, and the row of digits always gives digits.
"""

import sys
from collections.abc import Callable

from PySide6.QtCore import QEvent, QKeyCombination, QObject, Qt
from PySide6.QtGui import QKeyEvent, QKeySequence
from PySide6.QtWidgets import QApplication, QMenuBar, QWidget

_Modifier = Qt.KeyboardModifier

# The keys of a US keyboard, in runs of consecutive codes.
_PC_SCAN_CODES = {2: "1234567890-=", 16: "QWERTYUIOP[]", 30: "ASDFGHJKL;'", 44: "ZXCVBNM,./"}
_MAC_KEY_CODES = {0: "ASDFHGZXCV", 11: "BQWERYT123465=97-80]OU[IP", 37: "LJ'K;\\,/NM."}
_END_OF_ASCII = 128
_X_OFFSET = 8  # what X11 and Wayland add to a scan code


def us_key(event: QKeyEvent) -> str:
    """What a US keyboard has in the place of the key. Empty if that is no character, or unknown."""
    if not event.nativeScanCode() and not event.nativeVirtualKey():
        # Also the A of a Mac, whose code is 0.
        return "A" if sys.platform == "darwin" and event.spontaneous() and event.text() else ""
    if sys.platform == "darwin":
        runs, code = _MAC_KEY_CODES, event.nativeVirtualKey()
    else:
        runs, code = _PC_SCAN_CODES, event.nativeScanCode() - _X_OFFSET * (sys.platform != "win32")
    return next((keys[code - at] for at, keys in runs.items() if 0 <= code - at < len(keys)), "")


class KeyPlaces(QObject):
    """Presses the US key in place of one that would do nothing in a window."""

    def __init__(self, host: QWidget, catch_up: Callable[[], None]) -> None:
        """`catch_up` brings the actions up to date, since keys can come faster than a refresh."""
        super().__init__(host)
        self._host, self._catch_up = host, catch_up
        host.installEventFilter(self)

    def eventFilter(self, watched: QObject, event: QEvent) -> bool:
        """An override reaches the window only if no field wants the key. Its press comes next."""
        if not isinstance(event, QKeyEvent):
            return False
        if event.type() is QEvent.Type.ShortcutOverride and watched is self._host:
            self._catch_up()
            if self._meant(event):
                (QApplication.focusWidget() or self._host).installEventFilter(self)
                event.accept()
                return True
        elif event.type() is QEvent.Type.KeyPress:
            if watched is not self._host:
                watched.removeEventFilter(self)
            if key := self._meant(event):
                press = QKeyEvent(event.type(), key, event.modifiers(), "", event.isAutoRepeat())
                QApplication.sendEvent(QApplication.focusWidget() or self._host, press)
                return True
        return False

    def _meant(self, event: QKeyEvent) -> Qt.Key | None:
        """The key to press instead. None where Qt does the right thing by itself."""
        place, held = us_key(event), event.modifiers()
        if not place or ord(place) == event.key() or ord("A") <= event.key() <= ord("Z"):
            return None
        if event.key() >= Qt.Key.Key_Escape and not _is_dead(event.key()):
            return None  # a key that was remapped to an arrow, say
        typed, meant = Qt.Key(event.key()), Qt.Key(ord(place))
        if place.isdigit() and self._is_bound(held, meant):
            return meant
        if self._is_bound(held, typed) or self._is_bound(held & ~_Modifier.ShiftModifier, typed):
            return None
        if held & _Modifier.ControlModifier and place.isalpha() and typed < _END_OF_ASCII:
            return None  # Dvorak's Ctrl+comma is not meant to close the window
        # A field has shortcuts of its own, such as Ctrl+A.
        return meant if held == _Modifier.ControlModifier or self._is_bound(held, meant) else None

    def _is_bound(self, held: Qt.KeyboardModifier, key: Qt.Key) -> bool:
        bound = [
            keys for each in self._host.actions() if each.isEnabled() for keys in each.shortcuts()
        ]
        if bar := self._host.findChild(QMenuBar):
            bound += [QKeySequence.mnemonic(each.text()) for each in bar.actions()]
        return QKeySequence(QKeyCombination(held, key)) in bound


def _is_dead(key: int) -> bool:
    """Whether it is an accent that waits for its letter."""
    return Qt.Key.Key_Dead_Grave <= key <= Qt.Key.Key_Dead_Longsolidusoverlay
