"""The three classes that a designer uses: `Tile`, `Game` and `Step`."""

from abc import ABC, abstractmethod
from collections.abc import Collection, Iterable, Mapping, Sequence
from dataclasses import KW_ONLY, dataclass, field, replace
from numbers import Integral
from types import MappingProxyType
from typing import Any, ClassVar, Literal, NamedTuple, get_args

from solvers.base.board import Board, Cell
from solvers.base.messages import InputError, Message
from solvers.base.moves import DIRECTION_LETTERS, Direction
from solvers.kit.plain import plain_text
from solvers.puzzle.rules import Ending

Role = Literal["floor", "wall", "item", "piece", "player"]
_MOVER_ROLES = ("piece", "player")
_EMPTY: Mapping[Any, Any] = MappingProxyType({})


@dataclass(frozen=True, eq=False)
class Tile:
    """What a cell can hold. `symbol` is the character that stands for it in a pack.

    A floor or a wall fills its cell. An item lies on the floor. A piece can move, and a player is
    the piece whose path is drawn boldly.
    """

    symbol: str
    name: str
    role: Role = "floor"
    _: KW_ONLY
    picture: str = ""
    """The name of an SVG file beside the kind's own."""
    colour: str = ""
    letter: str = ""
    """Without a picture, a tile is drawn as a shape in its colour, with this letter on it."""
    least: int | None = None
    most: int | None = None
    """With `least`, how many a level may have. A player defaults to exactly one."""
    as_many_as: "Tile | None" = None
    points: str = ""
    """U, D, L or R. Tiles of one name that point different ways are rotations of each other."""
    rule: str = ""
    _layers: "tuple[Tile, Tile] | None" = field(default=None, repr=False)
    """For a tile that `on` made: the piece, and the ground under it."""

    def __post_init__(self) -> None:
        for name in ("symbol", "name", "picture", "colour", "letter", "points", "rule"):
            if not isinstance(getattr(self, name), str):
                raise InputError(Message("a tile's {field} is a text in quotes", field=name))
            plain_text(getattr(self, name))  # raises here, where the traceback has the tile's line
        if len(self.symbol) != 1 or not self.symbol.isprintable() or self.symbol.isspace():
            raise InputError(Message("a tile's symbol is one visible character"))
        if not plain_text(self.name).strip():
            raise InputError(Message("a tile needs a name"))
        if self.role not in get_args(Role):
            roles = ", ".join(get_args(Role))
            raise InputError(Message("a tile's role is one of: {roles}", roles=roles))
        if self.points not in ("", *DIRECTION_LETTERS) or (
            self.points and self.role in _MOVER_ROLES
        ):
            raise InputError(Message("points is U, D, L or R, on a tile that does not move"))
        self._check_counts()

    def _check_counts(self) -> None:
        counts = [count for count in (self.least, self.most) if count is not None]
        if (counts or self.as_many_as) and self.role in ("floor", "wall"):
            raise not_countable_error(self)
        are_counts = all(isinstance(n, int | Integral) and n >= 0 for n in counts)
        if not are_counts or counts != sorted(counts):
            raise InputError(Message("least and most are whole numbers, and least is the smaller"))

    def on(self, ground: "Tile", symbol: str, name: str) -> "Tile":
        """A tile for a cell that starts with this piece on another tile, as a box on a goal."""
        if self.role not in _MOVER_ROLES or getattr(ground, "role", None) not in ("floor", "item"):
            raise InputError(Message("a piece or a player can be on a floor or an item"))
        return replace(self, symbol=symbol, name=name, rule="", _layers=(self, ground))


def not_countable_error(tile: Tile) -> InputError:
    """The error for a count that is set on a floor or a wall."""
    name = plain_text(tile.name)
    return InputError(
        Message('a floor or a wall is not counted; give {tile} the role "item"', tile=name)
    )


class Step(NamedTuple):
    """The state after a move, and what the player sees happen.

    `moved` says where each piece goes: to a cell, or along a list of them. `gone` says which then
    leave the board. Both identify a piece by its cell before the move. Last, `changed` gives cells
    another tile. If that is a piece, the one in the cell turns into it, or else it appears. A
    list gives a cell several, as [FLOOR, TAIL] takes an item and leaves a piece in its place.
    """

    state: Any
    moved: Mapping[Cell, Cell | Sequence[Cell]] = _EMPTY
    gone: Collection[Cell] = ()
    changed: Mapping[Cell, Tile | Sequence[Tile]] = _EMPTY


class Game(ABC):
    """The rules of a game, on one level. The first paragraph of a subclass's docstring is the goal.

    A state is all that can change in a game: numbers, cells, tuples and frozensets. `start` may
    keep what it works out about the level in `self`. The other methods change nothing.
    """

    tiles: ClassVar[Sequence[Tile]]
    """All tiles, in the order of the palette. The first floor is what the eraser paints."""
    title: ClassVar[str] = ""
    """The name that users see. By default it is that of the class."""
    symmetric: ClassVar[bool] = False
    """Whether a level stays the same puzzle when it is flipped or turned."""
    enclosed: ClassVar[bool] = False
    """Whether play stays inside the walls, so that the floor outside them is not drawn."""
    action: ClassVar[str] = ""
    """The name of a fifth move, such as "Wait", which `act` makes. Its letter is A."""

    height: int
    width: int
    open_cells: frozenset[Cell]
    """The cells that were not painted as a wall."""

    @abstractmethod
    def start(self) -> Any:
        """The state before the first move."""

    @abstractmethod
    def step(self, state: Any, direction: Direction) -> Step | None:
        """One move in a game that has not ended. None if it cannot be made."""

    @abstractmethod
    def ending(self, state: Any) -> Ending | None:
        """`Ending.WON` or `Ending.LOST`, or None while the game goes on."""

    def act(self, state: Any) -> Step | None:
        """The fifth move, in a game that has an `action`. None if it cannot be made."""
        return None

    def problem(self) -> str | None:
        """Why the level is only a draft, or None. It is asked before `start`."""
        return None

    def hopeless(self, state: Any) -> bool:
        """Whether a game that has not ended can surely not be won. This only speeds up solving."""
        return False

    def at_least(self, state: Any) -> float:
        """A number of moves that a win from here cannot undercut, or `math.inf` if there is none.

        With it, a search finds some solution first and the proof later.
        """
        return 0

    def flaws(self) -> Mapping[Cell, str]:
        """The cells that make this level impossible, each with the reason. No search is made."""
        return _EMPTY

    def dead_cells(self) -> Iterable[Cell]:
        """The cells to shade while editing. It is asked of drafts too, and without `start`."""
        return ()

    def status(self, state: Any) -> str:
        """A few words to show beside the move counter."""
        return ""

    def find(self, tile: Tile) -> tuple[Cell, ...]:
        """The cells where a tile was painted, alone or with another, in reading order."""
        if tile not in self.tiles:
            name = plain_text(tile.name if isinstance(tile, Tile) else repr(tile))
            raise InputError(Message("find is given {tile}, which is not in tiles", tile=name))
        holders = (each for each in self.tiles if tile in (each, *(each._layers or ())))
        return self.__board.find("".join(each.symbol for each in holders))

    def at(self, cell: Cell) -> Tile | None:
        """The floor, wall or item painted in a cell, whatever stood on it. None off the board."""
        return self.__ground.get(cell)

    def _set_up(self, board: Board) -> None:
        """Attach the game to a board, before `start` is called."""
        floor = next(tile for tile in self.tiles if tile.role == "floor")
        under_pieces = {
            tile.symbol: tile._layers[1] if tile._layers else floor
            for tile in self.tiles
            if tile.role in _MOVER_ROLES
        }
        ground = {tile.symbol: tile for tile in self.tiles} | under_pieces
        self.__board, self.height, self.width = board, board.height, board.width
        self.__ground = {
            (row, column): ground[symbol]
            for row, symbols in enumerate(board.rows)
            for column, symbol in enumerate(symbols)
        }
        self.open_cells = frozenset(c for c, tile in self.__ground.items() if tile.role != "wall")
