"""Breadth-first search over the positions of a game, in pure Python.

Positions in which the game goes on are numbered in the order that the search meets them, with the
start as 0. Each has one edge for every move of the kind's alphabet. The number of moves is the
*stride*, and an edge's index is `position * stride + move`. An edge leads to a position's number,
or to one of the four negative codes below.
"""

import sys
from array import array
from collections.abc import Collection, Iterator
from time import perf_counter
from typing import TYPE_CHECKING, NamedTuple

from solvers.base.board import Board, Cell
from solvers.base.control import Control, Progress
from solvers.base.results import Result, Status
from solvers.puzzle.rules import Ending, Rules, State, Step
from solvers.runtime.free_memory import ensure_free

if TYPE_CHECKING:  # NumPy is slow to import
    from solvers.runtime.arrays import I32

NO_MOVE, WIN, LOSS = -1, -2, -3
UNEXPLORED = -4
"""The edge leads to a new position, which the budget had no room for."""

_ENDING_CODES = {Ending.WON: WIN, Ending.LOST: LOSS}
_SECONDS_BETWEEN_REPORTS = 0.001
_POSITIONS_BETWEEN_MEMORY_CHECKS = 20_000


class Graph(NamedTuple):
    """The edges of all positions, as one flat array of 32-bit numbers.

    `letters` names the moves in the order of a position's edges. The graph is `complete` if no edge
    is UNEXPLORED.
    """

    letters: str
    edges: memoryview
    complete: bool

    @property
    def stride(self) -> int:
        """The number of edges of each position."""
        return len(self.letters)

    @property
    def positions(self) -> int:
        return len(self.edges) // self.stride


class Reach(NamedTuple):
    """The cells that some pieces can rest on or pass over without losing the game.

    If the budget ran out it is not `complete`, and there may be more.
    """

    cells: frozenset[Cell]
    complete: bool


def explore(rules: Rules[State], board: Board, budget: int, control: Control) -> Graph:
    """Build the graph of a board. A game that is over at its start is one position with no move."""
    found = breadth_first_edges(rules, board, rules.start(board), budget, control)
    edges = array("i", (target for target, _ in found))
    edges = edges or array("i", [NO_MOVE] * len(rules.letters))
    return Graph(rules.letters, memoryview(edges), UNEXPLORED not in edges)


def search(
    rules: Rules[State], board: Board, origin: State, budget: int, control: Control
) -> Result:
    """Find the shortest solution from `origin`.

    Edges come in the order of their move lists, so the first win is the first shortest solution in
    the order of the alphabet.
    """
    if ending := rules.ending(board, origin):
        return Result(Status.SOLVED, "") if ending is Ending.WON else Result(Status.UNSOLVABLE)
    parent_edges = array("q", [-1])  # the edge by which each position was first met
    edge, out_of_memory = 0, False
    try:
        for edge, (target, _) in enumerate(
            breadth_first_edges(rules, board, origin, budget, control)
        ):
            if target == len(parent_edges):
                parent_edges.append(edge)
            elif target == WIN:
                moves = moves_to_edge(edge, parent_edges, rules.letters)
                return Result(Status.SOLVED, moves, positions=len(parent_edges))
            elif target == UNEXPLORED:
                break
        else:
            return Result(Status.UNSOLVABLE, positions=len(parent_edges))
    except MemoryError:
        out_of_memory = True
    depth = len(moves_to_edge(edge, parent_edges, rules.letters)) - 1
    return Result(Status.GAVE_UP, None, (), depth, len(parent_edges), out_of_memory)


def reach(
    rules: Rules[State], board: Board, pieces: Collection[Cell], budget: int, control: Control
) -> Reach:
    """Find the cells that the pieces which start in the cells `pieces` can get to."""
    piece_cells, cells, complete = [tuple(pieces)], set(pieces), True
    for edge, (target, step) in enumerate(
        breadth_first_edges(rules, board, rules.start(board), budget, control)
    ):
        complete &= target != UNEXPLORED
        if step and target != LOSS:
            before = piece_cells[edge // len(rules.alphabet)]
            movements = [movement for movement in step.movements if movement.start in before]
            cells.update(cell for movement in movements for cell in movement.cells())
            if target == len(piece_cells):
                resting = set(before).difference(movement.start for movement in movements)
                piece_cells.append((*resting, *(t.end for t in movements if not t.leaves)))
    return Reach(frozenset(cells), complete)


def breadth_first_edges(
    rules: Rules[State], board: Board, origin: State, budget: int, control: Control
) -> Iterator[tuple[int, Step[State] | None]]:
    """Yield where each edge leads, in order of index, with the step that it makes.

    At most `budget` positions are held.
    """
    numbers, queue = {origin: 0}, [] if rules.ending(board, origin) else [origin]
    moves, depth, layer_end, report_due = tuple(rules.alphabet.values()), 0, 1, 0.0
    try:
        for position, state in enumerate(queue):
            if position == layer_end:
                depth, layer_end = depth + 1, len(queue)
            if perf_counter() >= report_due:
                rules.check_search_size(origin, len(queue))
                control.report(Progress(depth=depth, positions=len(queue)))
                report_due = perf_counter() + _SECONDS_BETWEEN_REPORTS
            for move in moves:
                if (step := rules.step(board, state, move)) is None:
                    yield NO_MOVE, None
                elif (known := numbers.get(step.state)) is not None:
                    yield known, step
                elif ending := rules.ending(board, step.state):
                    yield _ENDING_CODES[ending], step
                elif len(queue) >= budget:
                    yield UNEXPLORED, step
                else:
                    if len(queue) % _POSITIONS_BETWEEN_MEMORY_CHECKS == 0:
                        ensure_room_to_grow(numbers)
                    numbers[step.state] = len(queue)
                    queue.append(step.state)
                    yield len(queue) - 1, step
    except MemoryError:
        # The traceback keeps this frame alive, and the caller needs memory to report the error.
        numbers.clear()
        queue.clear()
        raise


def ensure_room_to_grow(table: object) -> None:
    """Raise MemoryError unless a search's dictionary could double in size."""
    ensure_free(sys.getsizeof(table) * 2)


def moves_to_edge(edge: int, parent_edges: "array[int] | I32", letters: str) -> str:
    """The moves from the start up to and including an edge.

    `parent_edges` has, for each position, the edge that first reached it.
    """
    moves = []
    while edge >= 0:
        position, move = divmod(edge, len(letters))
        moves.append(letters[move])
        edge = int(parent_edges[position])
    return "".join(reversed(moves))
