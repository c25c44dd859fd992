"""What a kind of puzzle must offer. Nothing outside a kind's folder asks which kind it has."""

from abc import ABC, abstractmethod
from collections.abc import Callable, Sequence
from dataclasses import dataclass
from enum import Enum, auto
from functools import cached_property
from typing import TYPE_CHECKING, Any, Generic, NamedTuple, TypeVar

from solvers.base.board import Board, Cell, Direction
from solvers.base.control import Control
from solvers.base.messages import Message
from solvers.base.results import Problem, Result
from solvers.puzzle.generator import Generator
from solvers.puzzle.insight import Insight
from solvers.puzzle.tally import Tally

if TYPE_CHECKING:
    from solvers.teaching.tutor import Tutor

State = TypeVar("State")


@dataclass(frozen=True)
class Mover:
    """How a tile that travels is shown. One that does not roll turns to face its way."""

    colour: str
    rolls: bool = True
    leads: bool = True
    """A leading piece has a solid, numbered path; the others have dashed ones."""


@dataclass(frozen=True)
class Tile:
    """One entry of the palette. `sprite` names a picture and `key` is the digit that chooses it."""

    symbol: str
    name: Message
    sprite: str
    key: int
    piece: bool = False
    """A piece can be dragged, and is missed when a resize cuts it off."""
    label: str = ""
    mover: Mover | None = None


class Travel(NamedTuple):
    """One piece's straight journey in one move. One that `leaves` is gone afterwards."""

    start: Cell
    end: Cell
    leaves: bool = False


class Step(NamedTuple, Generic[State]):
    """What a move did. `cleared` cells lost the tile that lay there.

    A `stop` is a move worth a number on the path, and only a stop can end the game.
    """

    state: State
    travels: tuple[Travel, ...]
    cleared: tuple[Cell, ...] = ()
    stop: bool = True


class Ending(Enum):
    WON = auto()
    LOST = auto()


@dataclass(frozen=True)
class Judge:
    """A Baekjoon problem: its number, its move limit, and what it wants printed."""

    problem: str
    move_limit: int | None
    answer: Callable[[Result], str]


class Puzzle(ABC, Generic[State]):
    """The rules and the words of one kind. A state is small, hashable and never changed."""

    kind: str
    title: Message
    rules: Message
    tiles: tuple[Tile, ...]
    empty: str
    """What the eraser paints, and what lies under a mover."""
    first_brush: str
    ring: str | None = None
    """The symbol of a wall ring, if the kind has one."""
    usual_size: tuple[int, int]
    usual_move_limit: int | None = None
    """The judge's limit. None means that levels of this kind have no limit at all."""
    spaced: bool = False
    """Whether text has a space between cells."""
    symmetric: bool = False
    """Whether flipping and rotating a board keep the length of its answer."""
    stop_name: Message | None = None
    """What a stop is called, where not every move is one."""
    finale: Message | None = None
    """What the leading piece says once the game is won."""
    judges: tuple[Judge, ...] = ()
    judge_symbols: str = ""
    """What judge text can hold of this kind. It never grows, or old texts would read otherwise."""
    insights: tuple[Insight, ...] = ()
    generator: Generator | None = None
    tutor: "Tutor | None" = None
    """For a kind whose answer is not simply the fewest moves."""

    @cached_property
    def tile(self) -> dict[str, Tile]:
        """The tiles by symbol."""
        return {tile.symbol: tile for tile in self.tiles}

    # Editing

    @abstractmethod
    def blank(self, height: int, width: int) -> Board:
        """The board that a new level starts from."""

    def paint(self, board: Board, cells: Sequence[Cell], symbol: str) -> Board:
        """The board after the brush has passed over `cells`."""
        return board.with_cells(dict.fromkeys(cells, symbol))

    @abstractmethod
    def problems(self, board: Board) -> tuple[Problem, ...]:
        """What keeps a board from being played. The methods below need a board with none."""

    # Playing

    @abstractmethod
    def start(self, board: Board) -> State: ...

    @abstractmethod
    def step(self, board: Board, state: State, move: Direction) -> Step[State] | None:
        """Make one move. None if it is no move here."""

    @abstractmethod
    def ending(self, board: Board, state: State) -> Ending | None:
        """How the game has ended, or None while it goes on."""

    @abstractmethod
    def solve(self, board: Board, state: State, control: Control) -> Result:
        """The answer from any state, with no move limit."""

    def default_budget(self, board: Board, state: State) -> int:
        """How many positions `solve` may hold when its control names no number."""
        return 1_000_000

    def fill_map(self, board: Board, symbol: str, tally: Tally, control: Control) -> None:
        """Answer pending cells of a what-if map in bulk, on any board, a draft too.

        This is only for speed: cells that stay pending are painted and solved one by one.
        """
        return

    # Words

    def measure(self, length: int) -> Message:
        return Message("{n} {n:move|moves}", n=length)

    def headline(self, length: int) -> Message:
        return Message("Solved in {length}", length=self.measure(length))

    def counter(self, done: int, total: int | None) -> Message:
        if total is None:
            return Message("Move {done}", done=done)
        return Message("Move {done} / {total}", done=done, total=total)

    def gauges(self, state: State) -> Message | None:
        """Further counters, shown beside the move counter."""
        return None

    def badge(self, state: State) -> str:
        """The label on the leading piece."""
        return ""

    def event(self, board: Board, before: State, after: State) -> Message | None:
        """What a move achieved, if anything."""
        return None

    # The judge

    def size_line(self, board: Board) -> str:
        return f"{board.height} {board.width}"

    def judge_objections(self, board: Board) -> tuple[Message, ...]:
        """Why the judge would not accept this board as input."""
        return ()


AnyPuzzle = Puzzle[Any]
