"""The line of results that a player sends back, as docs/play-tests.md describes it.

`resources/player/results_line.js` writes the same line on a web page.
"""

import base64
import hashlib
import html
import re
import struct
import zlib
from itertools import product
from typing import NamedTuple

from levels import Level
from solvers.base.messages import InputError, Message
from solvers.teaching.play_log import HINT, MAX_LOG, NEW_ATTEMPT, TAKE_BACK

VERSION = 1
MAX_TEXT, MAX_LINES = 2_000_000, 100
"""The characters and the lines of results in one paste or file."""
MAX_EVENTS, MAX_LEVELS = 200_000, 2_000
"""In one line."""
PLAYER_BYTES = 6

_HEADER = struct.Struct(f">{PLAYER_BYTES}s2s")
_LEVEL_KEY = struct.Struct(">5s3sH")
_MAX_LIMIT, _END_OF_LOG = 0xFFFF, b"\xff"
_MAX_BYTES = _HEADER.size + MAX_LEVELS * (_LEVEL_KEY.size + 1) + MAX_EVENTS
_TOKENS = (
    TAKE_BACK,
    HINT,
    NEW_ATTEMPT,
    *("".join(moves) for n in (1, 2, 3) for moves in product("UDLRA", repeat=n)),
)
_CODES = {token: code for code, token in enumerate(_TOKENS)}
_ESCAPES = {"z": "za", "+": "zb", "/": "zc"}
_UNESCAPES = {escape: character for character, escape in _ESCAPES.items()}

_END = "zzend"
_SIGN = re.compile(rf"Tiltfin-results\b|-{_END}\b", re.IGNORECASE)
_START = re.compile(r"Tiltfinresultsv(?=\d)", re.IGNORECASE)
_FIELDS = re.compile(r"(\d{1,4})n(\d{1,9})x(.*)", re.IGNORECASE)
_CHATTER = re.compile(
    rf"</?\w+ ?/?>|^(?!.*Tiltfin-)(?:.{{1,80}}[:>\]] |(?!.*{_END}).*\w \w.*)", re.MULTILINE
)
"""What a chat puts between the parts of a line: a tag, a speaker's name, or a line of words."""

_CUT = Message("the line is cut short; ask for all of it, or for the saved file")
_DAMAGED = Message("the line was changed on its way; ask for it again, or for the saved file")
_TOO_LARGE = Message(
    "the line holds more than the limit of {events:,} moves, {levels:,} levels, or {log:,} moves "
    "on one level",
    events=MAX_EVENTS,
    levels=MAX_LEVELS,
    log=MAX_LOG,
)


class LevelKey(NamedTuple):
    """Identifies a level in a line: hashes of its board and name, and its move limit or 0."""

    board: bytes
    name: bytes
    limit: int

    @classmethod
    def of(cls, level: Level) -> "LevelKey":
        board = _hash(f"{level.kind}\n{level.board}", 5)
        return cls(board, _hash(level.name, 3), min(level.move_limit or 0, _MAX_LIMIT))

    def to_bytes(self) -> bytes:
        return _LEVEL_KEY.pack(*self)


class PlayerResults(NamedTuple):
    """What one line holds. The player was on the last of its levels when they sent it."""

    player: bytes
    pack: bytes
    logs: tuple[tuple[LevelKey, str], ...]


def pack_key(title: str) -> bytes:
    return _hash(title, 2)


def write_line(results: PlayerResults) -> str:
    data = _HEADER.pack(results.player, results.pack)
    for key, log in results.logs:
        tokens = re.findall("[UDLRA]{1,3}|.", log)
        data += key.to_bytes() + bytes(_CODES[token] for token in tokens) + _END_OF_LOG
    text = base64.b64encode(zlib.compress(data, 9)).decode().rstrip("=")
    body = text.translate(str.maketrans(_ESCAPES))
    return f"Tiltfin-results-v{VERSION}-n{len(body)}x-{body}-{_END}"


def has_results(text: str) -> bool:
    """Whether a text holds a line of results or a part of one, however it was wrapped."""
    text = text[:MAX_TEXT]
    return bool(_SIGN.search(text) or _START.search(_letters_and_digits(text)))


def read_lines(text: str) -> list[PlayerResults | InputError]:
    """Read each line of results in a text, or say why it is refused."""
    if len(text) > MAX_TEXT:
        cause = Message("the text is longer than the limit of {n:,} characters", n=MAX_TEXT)
        return [InputError(cause)]
    text = html.unescape(text)
    lines, without_chatter = _split(text), _split(_CHATTER.sub("", text))
    if len(lines) > MAX_LINES:
        return [InputError(Message("there are more than {n} lines of results", n=MAX_LINES))]
    found = [_read_or_refuse(line) for line in lines]
    for index, line in enumerate(without_chatter if len(without_chatter) == len(lines) else ()):
        if isinstance(found[index], InputError):
            again = _read_or_refuse(line)
            found[index] = again if isinstance(again, PlayerResults) else found[index]
    headless = len(re.findall(rf"-{_END}\b", text)) > len(found)
    return [*found, InputError(_CUT)] if headless or not found else found


def _hash(text: str, size: int) -> bytes:
    return hashlib.sha256(text.encode(errors="replace")).digest()[:size]


def _letters_and_digits(text: str) -> str:
    return re.sub("[^A-Za-z0-9]+", "", text)


def _split(text: str) -> list[str]:
    return _START.split(_letters_and_digits(text))[1:]


def _read_or_refuse(line: str) -> PlayerResults | InputError:
    try:
        return _read(line)
    except InputError as error:
        return error


def _read(line: str) -> PlayerResults:
    """Read the letters and digits from a line's version on. Any other text may follow its end."""
    if not (fields := _FIELDS.match(line)):
        raise InputError(_DAMAGED if _END in line else _CUT)
    version, length, rest = int(fields[1]), int(fields[2]), fields[3]
    if version > VERSION:
        raise InputError(Message("the line was written by a newer Tiltfin; update this one"))
    if length > 2 * _MAX_BYTES:
        raise InputError(_TOO_LARGE)
    text = re.sub("z[abc]", lambda escape: _UNESCAPES[escape[0]], rest[:length])
    stream = zlib.decompressobj()
    try:
        data = stream.decompress(base64.b64decode(text + "=="), _MAX_BYTES + 1)
    except (ValueError, zlib.error):
        data = b""
    if len(data) > _MAX_BYTES:
        raise InputError(_TOO_LARGE)
    if not stream.eof:
        raise InputError(_CUT if rest.lower().rfind(_END) < length else _DAMAGED)
    try:
        return _unpack(data)
    except (struct.error, IndexError):
        raise InputError(_DAMAGED) from None


def _unpack(data: bytes) -> PlayerResults:
    player, pack = _HEADER.unpack_from(data)
    logs, start = [], _HEADER.size
    while start < len(data):
        key = LevelKey(*_LEVEL_KEY.unpack_from(data, start))
        start += _LEVEL_KEY.size
        if (end := data.find(_END_OF_LOG, start)) < 0:
            raise InputError(_DAMAGED)
        logs.append((key, "".join(_TOKENS[code] for code in data[start:end])))
        start = end + 1
    sizes = [len(log) for _, log in logs]
    if len(logs) > MAX_LEVELS or sum(sizes) > MAX_EVENTS or max(sizes, default=0) > MAX_LOG:
        raise InputError(_TOO_LARGE)
    return PlayerResults(player, pack, tuple(logs))
