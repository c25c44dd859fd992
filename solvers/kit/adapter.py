"""Adapts a designer's `Game` to the `Puzzle` interface, in the process that runs its code."""

import math
import reprlib
from collections.abc import Callable, Iterable, Mapping
from dataclasses import dataclass, field, is_dataclass
from functools import cached_property
from itertools import groupby
from numbers import Real
from typing import Any, TypeVar

from solvers.base.board import Board, Cell
from solvers.base.control import Control
from solvers.base.messages import InputError, Message, cell_name
from solvers.base.moves import ACTION_LETTER, DIRECTIONS, Move
from solvers.base.results import OnImprovement, Problem, Result, Status
from solvers.kit.definition import KindDefinition, KitPuzzle, RemotePosition
from solvers.kit.errors import DraftError, KindError
from solvers.kit.files import read_script
from solvers.kit.game import Game, Step, Tile
from solvers.kit.plain import escaped_text, plain_cell, plain_text
from solvers.puzzle import best_first, graph, rules
from solvers.puzzle.rules import Ending, Movement, Rules
from solvers.runtime.pool import CORES

T = TypeVar("T")

MAX_MEMORY_BYTES = 2 << 30
"""The cap of a child process."""

# Outside a child nothing caps the memory, and every core may be running a search.
_MAX_UNCAPPED_SEARCH_BYTES = MAX_MEMORY_BYTES // max(8, 2 * CORES)
# The most that a position takes, with a frozenset of its pieces: a set's table can be 7/8 empty.
_BYTES_PER_POSITION, _BYTES_PER_PIECE = 400, 136
# If memory runs out in a smaller search of a small board, the kind's code used it up.
_MIN_POSITIONS_TO_FILL_MEMORY = 20_000


class SearchTooLarge(Exception):
    """A search needs more memory than it may take outside a child process."""


@dataclass(frozen=True, slots=True)
class KitPosition:
    """A game's state, with the `Game` that it belongs to and the cells of the displayed pieces."""

    state: Any
    game: Game = field(compare=False)
    pieces: tuple[Cell, ...] = field(compare=False)
    puzzle: "LocalKitPuzzle" = field(compare=False)

    @property
    def status(self) -> Message | None:
        return self.puzzle.status(self)

    def __reduce__(self) -> tuple[object, ...]:
        """Pickle only the status, since the state may be of a class that only this process has."""
        return RemotePosition, (self.status,)


class LocalKitPuzzle(KitPuzzle):
    """A kit puzzle whose code runs in this process.

    It checks everything that the game returns, except in a search, which needs only the states.
    No object of the game's but a state is passed on: cells and texts become plain data.
    """

    def __init__(self, definition: KindDefinition, game: type[Game]) -> None:
        super().__init__(definition)
        self.game_class = game
        self._movers = "".join(tile.symbol for tile in self.tiles if tile.mover)

    @cached_property
    def for_small_searches(self) -> "LocalKitPuzzle":
        """The same puzzle, but its searches raise SearchTooLarge before they take much memory."""
        return _SmallSearchPuzzle(self.definition, self.game_class)

    def read_web_script(self) -> str | None:
        return read_script(self.definition.source.script_path)

    def problems(self, board: Board) -> tuple[Problem, ...]:
        found = super().problems(board)
        if not found and self.game_class.problem is not Game.problem:
            try:
                self._new_game(board)
            except DraftError as error:
                return (Problem("refused", error.message),)
        return found

    def start(self, board: Board) -> KitPosition:
        game = self._new_game(board)
        state = self._checked_state(game.start(), "start")
        return KitPosition(state, game, board.find(self._movers), self)

    def step(self, board: Board, state: KitPosition, move: Move) -> rules.Step[KitPosition] | None:
        if move == ACTION_LETTER:
            step = state.game.act(state.state)
        else:
            step = state.game.step(state.state, DIRECTIONS[move])
        if step is None:
            return None
        method = method_for(move)
        self._check_step(step, method)
        movements = self._read_movements(board, state, step, method)
        changed = tuple(
            (self._read_cell(board, cell, method), symbol)
            for cell, tiles in step.changed.items()
            for symbol in self._read_symbols(tiles, method)
        )
        ends = {m.start: None if m.leaves else m.end for m in movements}
        pieces = [end for cell in state.pieces if (end := ends.get(cell, cell))]
        for cell, symbol in changed:
            if symbol in self._movers and cell not in pieces:
                pieces.append(cell)
        after = KitPosition(step.state, state.game, tuple(pieces), self)
        cleared = [
            cell
            for cell, symbol in changed
            if symbol == self.empty and self.tile[board[cell]].piece
        ]
        first = movements[0].start if movements else None
        is_walk = first is not None and movements == (Movement(first, move.next_to(first)),)
        is_waypoint = bool(changed) or not is_walk or self.ending(board, after) is not None
        entered = {m.end for m in movements if m.points == (m.start, move.next_to(m.start))}
        is_push = any(m.start in entered and m.end not in ends for m in movements)
        return rules.Step(after, movements, tuple(cleared), is_waypoint, changed, is_push)

    def ending(self, board: Board, state: KitPosition) -> Ending | None:
        ending = state.game.ending(state.state)
        if ending is not None and not isinstance(ending, Ending):
            raise self._wrong_return_error("ending", "Ending.WON, Ending.LOST, None", ending)
        return ending

    def status(self, state: KitPosition) -> Message | None:
        """The game's words for a position, if it has any."""
        status = state.game.status(state.state)
        try:
            return Message.verbatim(plain_text(status)) if status else None
        except InputError as error:
            raise self.error_in("status", error.message) from None

    def at_least(self, state: KitPosition) -> float:
        """The game's lower bound for a position. Raises KindError if that is no number."""
        bound = type(state.game).at_least(state.game, state.state)
        if not isinstance(bound, Real) or math.isnan(bound):
            raise self._wrong_return_error("at_least", "0, 1, 2…, math.inf", bound)
        return float(bound)

    def flaw(self, board: Board, state: KitPosition) -> Message | None:
        """The first reason that the game gives why its level cannot be won, with the place."""
        if not isinstance(flaws := type(state.game).flaws(state.game) or {}, Mapping):
            raise self._wrong_return_error("flaws", '{cell: "…"}, {}', flaws)
        reasons = {self._read_cell(board, cell, "flaws"): text for cell, text in flaws.items()}
        if not reasons:
            return None
        reason = Message.verbatim(escaped_text(str(reasons[min(reasons)])))
        return Message("{place:capital}: {reason}", place=cell_name(min(reasons)), reason=reason)

    def dead_cells(self, board: Board) -> frozenset[Cell]:
        game = self.game_class()
        game._set_up(board)
        if not isinstance(cells := self.game_class.dead_cells(game), Iterable):
            raise self._wrong_return_error("dead_cells", "[cell, …], []", cells)
        return frozenset(self._read_cell(board, cell, "dead_cells") for cell in cells)

    def solve(
        self,
        board: Board,
        state: KitPosition,
        control: Control,
        on_improvement: OnImprovement | None = None,
    ) -> Result:
        control.check()
        if reason := self.flaw(board, state):
            return Result(Status.UNSOLVABLE, reason=reason)
        budget, game = self.budget(board, state, control), type(state.game)

        def search(rules: Rules[Any]) -> Result:
            origin = state if rules is self else state.state
            if game.at_least is Game.at_least:
                return graph.search(rules, board, origin, budget, control)
            at_least = self.at_least if rules is self else state.game.at_least
            return best_first.search(
                rules, board, origin, at_least, budget, control, on_improvement
            )

        unchecked = _UncheckedRules(state, prunes=game.hopeless is not Game.hopeless)
        result = self._search_unchecked(search, unchecked)
        largest_that_fit = MAX_MEMORY_BYTES // _position_bytes(board.height * board.width)
        is_small = result.positions < min(largest_that_fit, _MIN_POSITIONS_TO_FILL_MEMORY)
        if result.out_of_memory and is_small:
            raise unchecked.memory_error or MemoryError
        return result

    def explore(self, board: Board, control: Control) -> graph.Graph:
        start = self.start(board)
        budget = self.budget(board, start, control)
        unchecked = _UncheckedRules(start, prunes=False)
        return self._search_unchecked(
            lambda rules: graph.explore(rules, board, budget, control), unchecked
        )

    def error_in(self, method: str, cause: Message) -> KindError:
        """An error that points at the line where one of the game's methods is defined."""
        source = self.definition.source
        return KindError(source.path, source.find_line(rf"\bdef {method}\b|^\s+{method} ="), cause)

    def _new_game(self, board: Board) -> Game:
        """A game that is ready to start. Raises DraftError if it has a problem with the board."""
        game = self.game_class()
        game._set_up(board)
        if not (reason := self.game_class.problem(game)):
            return game
        if not isinstance(reason, str):
            raise self._wrong_return_error("problem", '"…", None', reason)
        try:
            text = plain_text(reason)
        except InputError as error:
            raise self.error_in("problem", error.message) from None
        raise DraftError(Message.verbatim(text))

    def _search_unchecked(
        self, search: Callable[[Rules[Any]], T], unchecked: "_UncheckedRules"
    ) -> T:
        """Run a search on the unchecked rules.

        If it fails on a value that the game returned, it runs again with checks to explain why.
        """
        try:
            return search(unchecked)
        except (AttributeError, KeyError, TypeError):
            search(self)
            raise

    def _check_step(self, step: object, method: str) -> None:
        """Raise KindError unless `step` is a `Step` whose fields have the right types."""
        if not isinstance(step, Step):
            raise self._wrong_return_error(method, "Step(…), None", step)
        self._checked_state(step.state, method)
        if not (
            isinstance(step.moved, Mapping)
            and isinstance(step.changed, Mapping)
            and isinstance(step.gone, list | tuple | set | frozenset)
        ):
            cause = Message("moved and changed are dictionaries, and gone is a list of cells")
            raise self.error_in(method, cause)

    def _read_movements(
        self, board: Board, before: KitPosition, step: Step, method: str
    ) -> tuple[Movement, ...]:
        """The movements of the pieces that move or leave. Raises KindError for a wrong cell."""
        routes = {
            self._read_cell(board, start, method): [
                self._read_cell(board, cell, method) for cell in _cells_of(to)
            ]
            for start, to in step.moved.items()
        }
        gone = {self._read_cell(board, cell, method) for cell in step.gone}
        named = gone.union(routes)
        starts = [cell for cell in before.pieces if cell in named]
        for cell in named.difference(starts):
            cause = Message(
                "{method} moves a piece from {cell}, where there is none. Does every Step tell all "
                "that has moved?",
                method=method,
                cell=str(cell),
            )
            raise self.error_in(method, cause)
        movements = (_movement([cell, *routes.get(cell, ())], cell in gone) for cell in starts)
        return tuple(m for m in movements if m.start != m.end or m.leaves or m.via)

    def _read_cell(self, board: Board, value: object, method: str) -> Cell:
        """A cell that a step names, as plain data. Raises KindError if it is not on the board."""
        if (cell := plain_cell(value)) and cell in board:
            return cell
        cause = Message(
            "{method} names {cell}, which is no cell of the board",
            method=method,
            cell=_shorten(value),
        )
        raise self.error_in(method, cause)

    def _read_symbols(self, tiles: object, method: str) -> str:
        """The symbols of a value of `Step.changed`. Raises KindError if a tile is not listed."""
        symbols = ""
        for tile in tiles if isinstance(tiles, list | tuple) else [tiles]:
            if not (isinstance(tile, Tile) and tile in self.game_class.tiles):
                name = plain_text(tile.name) if isinstance(tile, Tile) else _shorten(tile)
                cause = Message(
                    "{method} changes a cell to {tile}, which is not in tiles",
                    method=method,
                    tile=name,
                )
                raise self.error_in(method, cause)
            symbols += self.tile[tile.symbol].layers
        return symbols

    def _checked_state(self, state: object, method: str) -> object:
        """Return the state that `method` gave. Raises KindError if it is None or unhashable."""
        if state is None:
            raise self.error_in(method, Message("{method} gives no state", method=method))
        try:
            hash(state)
        except TypeError:
            if is_dataclass(state) and type(state).__hash__ is None:
                cause = Message("a state's class needs @dataclass(frozen=True)")
                raise self.error_in(method, cause) from None
            cause = Message(
                "a state cannot hold a list, a set or a dictionary; use tuples and frozensets. "
                "This one is {state}",
                state=_shorten(state),
            )
            raise self.error_in(method, cause) from None
        return state

    def _wrong_return_error(self, method: str, wanted: str, value: object) -> KindError:
        cause = Message(
            "{method} returned {value}, and must return one of: {wanted}",
            method=method,
            value=_shorten(value),
            wanted=wanted,
        )
        return self.error_in(method, cause)


class _SmallSearchPuzzle(LocalKitPuzzle):
    def check_search_size(self, origin: KitPosition, positions: int) -> None:
        if positions * _position_bytes(len(origin.pieces)) > _MAX_UNCAPPED_SEARCH_BYTES:
            raise SearchTooLarge


def method_for(move: Move) -> str:
    """The name of the game's method that makes a move."""
    return "act" if move == ACTION_LETTER else "step"


def _position_bytes(pieces: int) -> int:
    return _BYTES_PER_POSITION + _BYTES_PER_PIECE * pieces


def _cells_of(to: Any) -> list[Any]:
    """A value of `Step.moved`, as the cells that the piece goes to in turn."""
    is_several = isinstance(to, list | tuple) and all(isinstance(cell, tuple) for cell in to)
    return list(to) if is_several else [to]


def _movement(route: list[Cell], leaves: bool) -> Movement:
    """The movement of a piece from the first of some cells along the rest, which may repeat."""
    points = [cell for cell, _ in groupby(route)]
    return Movement(points[0], points[-1], leaves, tuple(points[1:-1]))


class _UncheckedRules(Rules[Any]):
    """Fast rules for a search from `origin`, which pass on the game's own states and steps.

    If `prunes` is set, a hopeless state counts as lost.
    """

    def __init__(self, origin: KitPosition, *, prunes: bool) -> None:
        self._origin, self._game, self._prunes = origin, origin.game, prunes
        self.alphabet = origin.puzzle.alphabet
        self._action = self.alphabet.get(ACTION_LETTER)
        self.memory_error: MemoryError | None = None

    def start(self, board: Board) -> Any:
        return self._origin.state

    def check_search_size(self, origin: Any, positions: int) -> None:
        self._origin.puzzle.check_search_size(self._origin, positions)

    def step(self, board: Board, state: Any, move: Any) -> Any:
        try:
            return self._game.act(state) if move is self._action else self._game.step(state, move)
        except MemoryError as error:
            self.memory_error = error
            raise

    def ending(self, board: Board, state: Any) -> Ending | None:
        if (ending := self._game.ending(state)) is not None:
            return _ENDINGS[ending]  # raises for anything but an Ending
        return Ending.LOST if self._prunes and self._game.hopeless(state) else None


_ENDINGS = {ending: ending for ending in Ending}
_repr = reprlib.Repr()
_repr.maxother = 160  # a state of the designer's own class


def _shorten(value: object) -> str:
    return escaped_text(_repr.repr(value))
