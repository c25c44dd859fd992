"""A kind's definition as plain data: everything but its rules, which is enough to edit and draw."""

import inspect
import re
from collections.abc import Iterator
from contextlib import contextmanager
from dataclasses import dataclass
from pathlib import Path
from typing import Any, NamedTuple, NoReturn

from solvers.base.messages import InputError, Message
from solvers.base.moves import ACTION_LETTER, DIRECTIONS, ActionMove, Direction
from solvers.kit import pictures
from solvers.kit.errors import KindError
from solvers.kit.game import Game, Tile, not_countable_error
from solvers.kit.plain import plain_text
from solvers.puzzle import tiles
from solvers.puzzle.puzzle import Puzzle
from solvers.puzzle.symmetry import MOVES_FLIPPED, MOVES_TURNED
from solvers.puzzle.wording import Wording

_MAX_TILES = 64


class KindSource(NamedTuple):
    """A kind's file as it was read. All work uses this code, even if the file changes later."""

    path: Path
    code: bytes

    @property
    def kind(self) -> str:
        return self.path.stem

    @property
    def script_path(self) -> Path:
        """Where the kind's rules in JavaScript are, if it has any."""
        return self.path.with_suffix(".js")

    def find_line(self, pattern: str) -> int | None:
        """The number of the first line that matches a regular expression, if any does."""
        lines = enumerate(self.code.decode(errors="replace").splitlines(), 1)
        return next((number for number, line in lines if re.search(pattern, line)), None)


@dataclass(frozen=True)
class KindDefinition:
    """The texts and tiles of a kind. It can be pickled, and holds no object of the kind's own."""

    source: KindSource
    title: Message
    goal: Message | None
    rules: Message | None
    tiles: tuple[tiles.Tile, ...]
    symmetric: bool
    action: Message | None
    enclosed: bool
    has_dead_cells: bool


class RemotePosition(NamedTuple):
    """What is left of a `KitPosition` outside the process that runs the kind's code."""

    status: Message | None


class _KitWording(Wording[Any]):
    def __init__(self, definition: KindDefinition) -> None:
        self.rules, self.goal = definition.rules, definition.goal or self.goal

    def status(self, state: RemotePosition) -> Message | None:
        return state.status


class KitPuzzle(Puzzle[Any]):
    """The base of puzzles that are written with the kit. It runs none of the kind's code."""

    def __init__(self, definition: KindDefinition) -> None:
        self.definition, self.kind = definition, definition.source.kind
        self.title, self.wording = definition.title, _KitWording(definition)
        self.tiles, self.symmetric = definition.tiles, definition.symmetric
        if definition.action:
            self.alphabet = DIRECTIONS | {ACTION_LETTER: ActionMove(definition.action)}
        self.enclosed, self.has_dead_cells = definition.enclosed, definition.has_dead_cells


class RemoteKitPuzzle(KitPuzzle):
    """A kit puzzle whose code runs only in a child process, where `solvers.api` sends its work."""

    def _refuse(self, *_: object, **__: object) -> NoReturn:
        raise RuntimeError(f"the rules of {self.kind} are reached through solvers.api")

    start = step = ending = _refuse


def read_definition(game: type[Game], source: KindSource, *, with_pictures: bool) -> KindDefinition:
    """Read the definition from a `Game` subclass. Raises KindError if its tiles are invalid."""
    with _locating_errors(source, r"^\s*tiles\b", rf"^class {game.__name__}\b"):
        listed = _checked_tiles(game)
    with _locating_errors(source, r"\b__doc__\b", rf"^class {game.__name__}\b"):
        docstring = inspect.cleandoc(game.__doc__ or "")
        paragraphs = [" ".join(plain_text(each).split()) for each in docstring.split("\n\n")]
    goal, rules = paragraphs[0], "\n".join(paragraphs)
    with _locating_errors(source, r"^\s*title\b", r"\btitle\b"):
        title = plain_text(game.title or re.sub(r"(?<=[a-z])(?=[A-Z])|_", " ", game.__name__))
    with _locating_errors(source, r"^\s*action\b"):
        action = _action_name(game)
    return KindDefinition(
        source,
        Message.verbatim(title),
        Message.verbatim(goal) if goal else None,
        Message.verbatim(rules) if rules else None,
        tuple(_convert_tile(tile, listed, source, with_pictures) for tile in listed),
        bool(game.symmetric),
        Message.verbatim(action) if action else None,
        bool(game.enclosed),
        game.dead_cells is not Game.dead_cells,
    )


@contextmanager
def _locating_errors(source: KindSource, *patterns: str) -> Iterator[None]:
    """Turn an InputError into a KindError at the line of the first pattern that matches."""
    try:
        yield
    except InputError as error:
        line = next(filter(None, map(source.find_line, patterns)), None)
        raise KindError(source.path, line, error.message) from None


def _action_name(game: type[Game]) -> str:
    """The name of the fifth move, or "". An `action` that is no text is the game's own member."""
    name = plain_text(game.action).strip() if isinstance(game.action, str) else ""
    if name and game.act is Game.act:
        raise InputError(Message("action names a fifth move, which needs def act(self, state)"))
    return name


def _checked_tiles(game: type[Game]) -> list[Tile]:
    listed = getattr(game, "tiles", None)
    if not (isinstance(listed, list | tuple) and all(isinstance(tile, Tile) for tile in listed)):
        raise InputError(Message("a game lists its tiles, as in tiles = (WALL, FLOOR, PLAYER)"))
    if len(listed) > _MAX_TILES:
        raise InputError(Message("a game has {n} tiles at most", n=_MAX_TILES))
    if len(listed) < 2 or all(tile.role != "floor" for tile in listed):
        raise InputError(Message("a game needs a floor, and one more tile at least"))
    for tile in listed:
        name, symbol = plain_text(tile.name), plain_text(tile.symbol)
        if [other.symbol for other in listed].count(tile.symbol) > 1:
            raise InputError(Message("two tiles have the symbol {symbol}", symbol=symbol))
        if any(other not in (None, *listed) for other in (tile.as_many_as, *(tile._layers or ()))):
            raise InputError(Message("{tile} names a tile that is not listed", tile=name))
        if tile.as_many_as and tile.as_many_as.role in ("floor", "wall"):
            raise not_countable_error(tile.as_many_as)
        directions = sorted(other.points for other in _rotations(tile, listed))
        if tile.points and directions != sorted(Direction):
            raise InputError(Message("{tile} needs one tile for each of U, D, L, R", tile=name))
    return list(listed)


def _rotations(tile: Tile, all_tiles: list[Tile] | tuple[Tile, ...]) -> list[Tile]:
    """All tiles of this one's name if it points somewhere, and otherwise only itself."""
    return [other for other in all_tiles if other.name == tile.name] if tile.points else [tile]


def _convert_tile(
    tile: Tile, all_tiles: list[Tile], source: KindSource, with_pictures: bool
) -> tiles.Tile:
    """Convert a kit tile to the `Tile` that puzzles use."""
    # Rotations share one entry of the palette, and the tenth entry has the key 0.
    palette = [each for each in all_tiles if _rotations(each, all_tiles)[0] is each]
    number = palette.index(_rotations(tile, all_tiles)[0]) + 1
    key, symbol = 0 if number == 10 else number, plain_text(tile.symbol)
    name = Message.verbatim(plain_text(tile.name))
    if tile._layers:
        top, ground = (
            _convert_tile(layer, all_tiles, source, with_pictures) for layer in tile._layers
        )
        return top.on(ground, symbol, name, key)
    with _locating_errors(
        source, *(f"[\"']{re.escape(text)}[\"']" for text in (tile.picture, tile.name) if text)
    ):
        svg = pictures.picture_of(tile, source.path.parent) if with_pictures else b""
        colour = pictures.path_colour(tile)
    is_player = tile.role == "player"
    is_mover = is_player or tile.role == "piece"
    is_primary = is_player or all(each.role != "player" for each in all_tiles)
    is_single = is_player and tile.least is None and tile.most is None
    symbol_pointing = {each.points: plain_text(each.symbol) for each in _rotations(tile, all_tiles)}
    return tiles.Tile(
        symbol,
        name,
        tiles.slug(str(name)),
        key,
        svg=svg,
        wall=tile.role == "wall",
        piece=tile.role == "item",
        mover=tiles.Mover(colour, is_primary=is_primary) if is_mover else None,
        least=1 if is_single else int(tile.least or 0),
        most=1 if is_single else None if tile.most is None else int(tile.most),
        as_many_as=plain_text(tile.as_many_as.symbol) if tile.as_many_as else "",
        rule=Message.verbatim(plain_text(tile.rule)) if tile.rule else None,
        flipped=symbol_pointing[tile.points.translate(MOVES_FLIPPED)] if tile.points else "",
        turned=symbol_pointing[tile.points.translate(MOVES_TURNED)] if tile.points else "",
        points=Direction(tile.points) if tile.points else None,
    )
