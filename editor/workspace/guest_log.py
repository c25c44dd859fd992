"""Records how a guest plays each level, for Send My Results."""

import re
import secrets
from collections.abc import Sequence
from pathlib import Path

from PySide6.QtCore import QObject, QSettings, QTimer

from editor.model.results_line import (
    MAX_EVENTS,
    MAX_LEVELS,
    PLAYER_BYTES,
    LevelKey,
    PlayerResults,
    pack_key,
)
from levels import Level
from solvers.teaching.play_log import MAX_LOG, PlayerAction, extend_log

_SAVE_DELAY_MS = 2000


class GuestLog(QObject):
    """Keeps a log for each level by its fingerprint, beside the guest's records."""

    def __init__(self, path: Path, parent: QObject) -> None:
        super().__init__(parent)
        self._store = QSettings(str(path), QSettings.Format.IniFormat, self)
        self._unsaved: dict[str, str] = {}
        self._save_timer = QTimer(self, singleShot=True, interval=_SAVE_DELAY_MS)
        self._save_timer.timeout.connect(self.save)

    def record(self, level: Level, action: PlayerAction, before: str, after: str) -> None:
        self._unsaved[_key(level)] = extend_log(self._log(level), action, before, after)
        self._save_timer.start()

    def save(self) -> None:
        for key, log in self._unsaved.items():
            self._store.setValue(key, log)
        self._unsaved.clear()
        self._store.sync()

    def results(self, title: str, levels: Sequence[Level], current: Level) -> PlayerResults:
        """The logs of those levels that were played, as far as they fit, and the current one's."""
        last = LevelKey.of(current), self._log(current)
        logs: dict[str, tuple[LevelKey, str]] = {}
        room = MAX_EVENTS - len(last[1])
        for level in levels:
            log, fingerprint = self._log(level), level.fingerprint
            is_new = fingerprint != current.fingerprint and fingerprint not in logs
            if is_new and 0 < len(log) <= room and len(logs) + 1 < MAX_LEVELS:
                logs[fingerprint] = LevelKey.of(level), log
                room -= len(log)
        return PlayerResults(self._player(), pack_key(title), (*logs.values(), last))

    def _log(self, level: Level) -> str:
        log = self._unsaved.get(_key(level)) or str(self._store.value(_key(level), ""))
        return log[:MAX_LOG] if re.fullmatch("[UDLRA<?!]*", log) else ""

    def _player(self) -> bytes:
        """A random number that tells this guest's results from those of others."""
        if not re.fullmatch(f"[0-9a-f]{{{2 * PLAYER_BYTES}}}", str(self._store.value("player"))):
            self._store.setValue("player", secrets.token_hex(PLAYER_BYTES))
            self._store.sync()
        return bytes.fromhex(str(self._store.value("player")))


def _key(level: Level) -> str:
    return f"log/{level.fingerprint}"
