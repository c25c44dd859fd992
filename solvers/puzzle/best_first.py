"""Finds some solution first and the proof later, with a lower bound on the moves that are left.

Two best-first searches take turns. The *exact* one is A*, and gives the proof. The *greedy* one
gives the bound more weight, so it wins sooner but by a longer way. After each win it starts again
with less weight. Turns are counted in positions, so no result depends on the clock.
"""

import itertools
import math
from collections.abc import Callable
from heapq import heappop, heappush
from typing import Generic

from solvers.base.board import Board
from solvers.base.control import Control, Progress
from solvers.base.results import OnImprovement, Result, Status
from solvers.puzzle.graph import ensure_room_to_grow
from solvers.puzzle.rules import Ending, Rules, State

_GREEDY_WEIGHTS = (100, 12, 6, 4, 3, 2, 1.5)
# The positions that a search expands in one turn. The first win is the most urgent.
_EXACT_TURN, _GREEDY_TURN, _GREEDY_TURN_BEFORE_A_WIN = 32, 16, 256
# A small level is proved at once, so the exact search is alone for its first positions.
_HEAD_START, _HEAD_START_BUDGET_DIVISOR = 8000, 16
_TURNS_BETWEEN_MEMORY_CHECKS = 100
_NO_LIMIT = 10**9  # whole numbers compare faster than infinity


def search(
    rules: Rules[State],
    board: Board,
    origin: State,
    at_least: Callable[[State], float],
    budget: int,
    control: Control,
    on_improvement: OnImprovement | None = None,
) -> Result:
    """Find the first shortest solution from `origin`, or give up with the best one found.

    `at_least` gives a number of moves that no win from a state undercuts. The two searches share
    the budget. Once it is full the greedy one ends, and the exact one goes on to use all of it.
    """
    if ending := rules.ending(board, origin):
        return Result(Status.SOLVED, "") if ending is Ending.WON else Result(Status.UNSOLVABLE)
    exact = _BestFirst(rules, board, origin, at_least, weight=1)
    greedy_searches = (_BestFirst(rules, board, origin, at_least, w) for w in _GREEDY_WEIGHTS)
    greedy = next(greedy_searches, None)
    head_start = min(_HEAD_START, budget // _HEAD_START_BUDGET_DIVISOR)
    best, best_length, positions, turns = None, _NO_LIMIT, 0, itertools.count(1)

    def best_so_far(out_of_memory: bool = False) -> Result:
        return Result(Status.GAVE_UP, best, (), exact.ruled_out, positions, out_of_memory)

    try:
        while not exact.is_full:
            # A win that is as long as the best so far may come before it in the alphabet.
            shortest = exact.expand(_EXACT_TURN, best_length + 1, budget)
            held = len(exact.paths) + (len(greedy.paths) if greedy else 0)
            positions = max(positions, min(held, budget))
            if shortest:
                return Result(Status.SOLVED, shortest, positions=positions)
            if exact.is_exhausted and not best:
                return Result(Status.UNSOLVABLE, positions=positions)
            if exact.is_exhausted:  # which only a bound that is too high can cause
                break
            rules.check_search_size(origin, held)
            if next(turns) % _TURNS_BETWEEN_MEMORY_CHECKS == 0:
                for each in filter(None, (exact, greedy)):
                    ensure_room_to_grow(each.paths)
            control.report(Progress(depth=exact.ruled_out, positions=positions))
            if not greedy or len(exact.paths) < head_start:
                continue
            turn = _GREEDY_TURN if best else _GREEDY_TURN_BEFORE_A_WIN
            if shorter := greedy.expand(turn, best_length, budget - len(exact.paths)):
                best, best_length, greedy = shorter, len(shorter), next(greedy_searches, None)
                if on_improvement:
                    on_improvement(best_so_far())
            elif greedy.is_exhausted and not best:
                return Result(Status.UNSOLVABLE, positions=positions)
            elif greedy.is_exhausted or greedy.is_full:
                greedy = None
    except MemoryError:
        for each in filter(None, (exact, greedy)):
            each.clear()  # the caller needs memory to report the result
        return best_so_far(out_of_memory=True)
    return best_so_far()


class _BestFirst(Generic[State]):
    """One search, which expands the position with the least `moves made + weight * at_least`.

    A *path* is a string with a character for each move, which sorts in the order of the alphabet.
    Ties go to the first path. With a weight of 1, the first win is then the first shortest one.
    """

    def __init__(
        self,
        rules: Rules[State],
        board: Board,
        origin: State,
        at_least: Callable[[State], float],
        weight: float,
    ) -> None:
        self._rules, self._board, self._at_least, self._weight = rules, board, at_least, weight
        self._moves = [(chr(number), move) for number, move in enumerate(rules.alphabet.values())]
        self.paths = {origin: ""}
        """The best path to each position that the search holds."""
        bound = max(at_least(origin), 1)
        self._heap = [(bound, "", origin)] if bound < math.inf else []
        self._highest_priority: float = 1
        self.is_full = False
        """Whether it met a new position, and had no room for it."""

    @property
    def is_exhausted(self) -> bool:
        return not (self._heap or self.is_full)

    @property
    def ruled_out(self) -> int:
        """With a weight of 1: no solution has this many moves or fewer."""
        return math.ceil(self._highest_priority) - 1

    def clear(self) -> None:
        self.paths.clear()
        self._heap.clear()

    def expand(self, count: int, too_long: int, room: int) -> str | None:
        """Expand up to `count` positions, and return the moves of a win as soon as one is found.

        It looks only for wins that are shorter than `too_long`, and holds at most `room` positions.
        """
        # This loop is all of a search's time, so it keeps to local names and calls little.
        step_of, ending_of, at_least = self._rules.step, self._rules.ending, self._at_least
        board, moves, weight = self._board, self._moves, self._weight
        paths, heap, is_exact = self.paths, self._heap, self._weight == 1
        while heap and count:
            priority, path_here, state = heappop(heap)
            if paths[state] is not path_here:  # a better path has been found since
                continue
            if priority > self._highest_priority:
                self._highest_priority = priority
            count, length = count - 1, len(path_here) + 1
            for character, move in moves:
                if (step := step_of(board, state, move)) is None:
                    continue
                if (known := paths.get(after := step.state)) is not None and (
                    len(known) < length
                    or not is_exact
                    or (len(known) == length and known <= path_here + character)
                ):
                    continue
                if ending := ending_of(board, after):
                    if ending is Ending.WON and length < too_long:
                        return (path_here + character).translate(self._rules.letters)
                    continue
                if (bound := at_least(after)) < 1:
                    bound = 1
                if length + bound >= too_long:
                    continue
                if known is None and len(paths) >= room:
                    self.is_full = True
                    return None
                priority = length + weight * bound
                # Where the bound drops by more than a move, go on breadth first. Otherwise the same
                # positions could be expanded again and again (Martelli's algorithm B).
                if is_exact and priority < self._highest_priority:
                    priority = length
                paths[after] = path = path_here + character
                heappush(heap, (priority, path, after))
        return None
