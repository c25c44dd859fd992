"""The definition of a tile: what one symbol of a board stands for."""

import re
from collections.abc import Sequence
from dataclasses import KW_ONLY, dataclass, replace
from enum import Enum, auto
from itertools import count

from solvers.base.messages import Message
from solvers.base.moves import Direction

Picture = str | bytes
"""The name of one of our sprites, or an SVG."""


class Passability(Enum):
    """What the player can do with a tile at some point of a game."""

    EDIBLE = auto()
    PASSABLE = auto()
    BLOCKING = auto()


@dataclass(frozen=True)
class Mover:
    """How a piece that moves during play is drawn. It either rolls, or turns to face its way."""

    colour: str
    rolls: bool = True
    is_primary: bool = True
    """A primary piece, such as a red marble, has a bold, numbered line. Others' are finer."""


@dataclass(frozen=True)
class Tile:
    """What a cell can hold. `sprite` names a picture and `key` is the digit that chooses it.

    Tiles that share a key are rotations of each other, and one entry of the palette.
    """

    symbol: str
    name: Message
    sprite: str
    key: int
    _: KW_ONLY
    svg: bytes = b""
    """Its picture, if that is not among our sprites."""
    wall: bool = False
    """Whether it is a wall: the tile that rings a board, and that Remove Idle Walls trims."""
    piece: bool = False
    """A piece can be dragged, and an edit that removes one says so. Every mover is a piece."""
    mover: Mover | None = None
    label: str = ""
    least: int = 0
    most: int | None = None
    """With `least`, how many a level may have. Painting a piece whose `most` is 1 moves it."""
    as_many_as: str = ""
    """The symbol of another piece, of which a level must have the same number."""
    extra: bool = False
    """Whether it is optional. Tables list it only for boards that have it, and repairs skip it."""
    short_name: str = ""
    """What `must_use` calls it, if that is not its name in lower case with hyphens."""
    never_needed: bool = False
    """Whether every level that can be won can also be won without it."""
    rule: Message | None = None
    """What it does, unless the kind's rules already say so."""
    top: str = ""
    under: str = ""
    """For two tiles in one cell, such as a box on a goal: the symbol of each. See `on`."""
    flipped: str = ""
    """The symbol that it becomes when the board is flipped left to right, if another."""
    turned: str = ""
    """The same for a quarter turn to the right. The other flips and turns follow from these."""
    points: Direction | None = None
    """Of the tiles that share its key, this is the one that a drag in this direction paints."""

    def __post_init__(self) -> None:
        if self.mover:
            object.__setattr__(self, "piece", True)

    def on(self, ground: "Tile", symbol: str, name: Message, key: int) -> "Tile":
        """The tile for this piece on top of another tile, which stays when the piece leaves."""
        return replace(
            self, symbol=symbol, name=name, key=key, top=self.symbol, under=ground.symbol
        )

    @property
    def picture(self) -> Picture:
        return self.svg or self.sprite

    @property
    def is_object(self) -> bool:
        """Whether it is drawn on top of the floor. Marks and suggested edits leave it visible."""
        return self.piece or self.extra

    @property
    def layers(self) -> str:
        """The symbols of the single tiles in its cell, the top one first."""
        return self.top + self.under or self.symbol


def slug(name: str) -> str:
    """A tile's name as a flag or a key of JSON."""
    return re.sub(r"\W+", "-", name.lower())


def distinct_slugs(slugs: Sequence[str]) -> list[str]:
    """The slugs, with a number added to each that repeats an earlier one."""
    distinct: list[str] = []
    for each in slugs:
        numbered = (f"{each.rstrip('-')}-{n}".lstrip("-") for n in count(2))
        unused = (new for new in numbered if new not in slugs and new not in distinct)
        distinct.append(next(unused) if each in distinct else each)
    return distinct
