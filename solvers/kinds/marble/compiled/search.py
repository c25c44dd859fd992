"""Drives the compiled search: grows its arrays, and returns to the control between slices."""

from collections.abc import Iterator

import numpy as np

from solvers.base.board import Board, Direction
from solvers.base.control import Control, Progress
from solvers.base.results import Result, Status
from solvers.kinds.marble.compiled import budget as budgets
from solvers.kinds.marble.compiled import search_kernel
from solvers.kinds.marble.compiled.roll_kernel import MOVES, lay_rolls
from solvers.kinds.marble.compiled.search_kernel import FULL, MOVE_MASK, PARENT_SHIFT, PAUSED, Store
from solvers.kinds.marble.compiled.tilt_kernel import Tray
from solvers.kinds.marble.rules import Marbles
from solvers.runtime.jit import U8
from solvers.runtime.memory import Room, in_room

LETTERS = "".join(Direction)

_FIRST_CAPACITY = 2048
# Growing costs a pass over all keys, so it is bold for as long as the spare room is trifling.
_BOLD_GROWTH, _BOLD_UP_TO, _THRIFTY_GROWTH = 4, 1 << 19, 1.5
# Each is a few milliseconds' work.
_MARBLES_PER_SLICE = 1 << 15
_LOOKUPS_PER_SLICE = 1 << 13
_KEYS_PER_SLICE = 1 << 16
_ITEMS_PER_SLICE = 1 << 18


def solve(board: Board, state: Marbles, budget: int, control: Control) -> Result:
    """Just what `rules.search` gives, for a game that is not over."""
    return in_room(lambda room: Search(board, state, budget, room).solve(), control)


def new_grid(board: Board) -> U8:
    return np.frombuffer(bytearray("".join(board.rows), "ascii"), np.uint8)


def marble_codes(board: Board, state: Marbles) -> list[int]:
    width = board.width
    colours = enumerate((state.reds, state.blues))
    return sorted((r * width + c) * 2 + blue for blue, cells in colours for r, c in cells)


def new_tray(board: Board, grid: U8, marbles: int) -> Tray:
    rolls = np.empty(len(grid) * MOVES, np.uint16)
    lay_rolls(grid, board.width, rolls)
    return Tray(
        rolls,
        board.width,
        budgets.marble_bits(board),
        piles=np.zeros(len(grid), np.uint8),
        before=np.empty(marbles, np.uint32),
        ends=np.empty(marbles, np.uint32),
        after=np.empty(marbles, np.uint32),
        key=np.empty(budgets.key_words(board, marbles), np.int64),
    )


def new_store(tray: Tray, capacity: int) -> Store:
    return Store(
        keys=np.empty(capacity * len(tray.key), np.int64),
        links=np.empty(capacity, np.uint32),
        table=np.empty(capacity * budgets.SLOTS_PER_POSITION, np.uint32),
    )


class Search:
    """`count` positions are held, and the moves from those before `head` have been tried."""

    def __init__(self, board: Board, state: Marbles, budget: int, room: Room) -> None:
        marbles = marble_codes(board, state)
        self.room, self.head, self.count = room, 0, 1
        self.tray = new_tray(board, new_grid(board), len(marbles))
        self.slice = min(_LOOKUPS_PER_SLICE, _MARBLES_PER_SLICE // len(marbles))
        self._budget = min(budget, budgets.MOST_POSITIONS)
        self.depth = 0
        self.tray.after[:] = marbles
        room.arrays.update(new_store(self.tray, min(_FIRST_CAPACITY, self._budget))._asdict())
        search_kernel.plant(self.tray, self.store, len(marbles))

    @property
    def store(self) -> Store:
        arrays = self.room.arrays
        return Store(arrays["keys"], arrays["links"], arrays["table"])

    def solve(self) -> Result:
        event = self.explore(until_won=True)
        if event == PAUSED:
            return Result(Status.UNSOLVABLE, positions=self.count)
        if event == FULL:
            return Result(Status.GAVE_UP, ruled_out=self.depth, positions=self.count)
        return Result(Status.SOLVED, self._moves_to_head() + LETTERS[event], positions=self.count)

    def explore(self, *, until_won: bool) -> int:
        """Go on to a winning move from the head, to FULL at the budget, or to PAUSED at the end."""
        while self.head < self.count:
            self._report()
            event, self.head, self.count = search_kernel.expand(
                self.tray, self.store, self.head, self.count, self.head + self.slice, until_won
            )
            if self.head < self.count:
                self.depth = search_kernel.depth_of(self.room.arrays["links"], self.head)
            if event == FULL and self.count < self._budget:
                self._grow()
            elif event != PAUSED:
                return event
        return PAUSED

    def slices(self, total: int, size: int = _ITEMS_PER_SLICE) -> Iterator[tuple[int, int]]:
        """The ranges of a long pass, with a word to the control before each."""
        for first in range(0, total, size):
            self._report()
            yield first, min(first + size, total)

    def allot(self, name: str, length: int, dtype: type[np.integer], fill: int = 0) -> None:
        """Put a filled array in the room. Even touching fresh memory is too slow to do at once."""
        self.room.arrays[name] = np.empty(length, dtype)
        for first, stop in self.slices(length):
            self.room.arrays[name][first:stop] = fill

    def _report(self) -> None:
        self.room.report(Progress(depth=self.depth, positions=self.count))

    def _grow(self) -> None:
        """One array at a time and the table last, so that little is ever held twice."""
        growth = _BOLD_GROWTH if self.count < _BOLD_UP_TO else _THRIFTY_GROWTH
        capacity, words = min(int(self.count * growth), self._budget), len(self.tray.key)
        self.room.claim(capacity * budgets.position_bytes(words))
        del self.room.arrays["table"]
        self._enlarge("keys", capacity * words)
        self._enlarge("links", capacity)
        self.allot("table", capacity * budgets.SLOTS_PER_POSITION, np.uint32)
        for first, stop in self.slices(self.count, _KEYS_PER_SLICE // words):
            search_kernel.index_keys(self.store, words, first, stop)

    def _enlarge(self, name: str, length: int) -> None:
        arrays = self.room.arrays
        arrays["larger"] = np.empty(length, arrays[name].dtype)
        for first, stop in self.slices(len(arrays[name])):
            arrays["larger"][first:stop] = arrays[name][first:stop]
        arrays[name] = arrays.pop("larger")

    def _moves_to_head(self) -> str:
        links, position, letters = self.room.arrays["links"], self.head, []
        while position:
            link = links.item(position)
            letters.append(LETTERS[link & MOVE_MASK])
            position = link >> PARENT_SHIFT
        return "".join(reversed(letters))
