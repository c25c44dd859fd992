"""Turns a click, a swipe or a drag on the board into moves, by trying the rules' `step`.

`resources/player/gestures.js` does the same on a web page, and a test holds the two together.
"""

from heapq import heappop, heappush
from typing import Any, NamedTuple

from solvers.base.board import Board, Cell, cells_between
from solvers.base.control import Control
from solvers.base.moves import ACTION_LETTER, Direction
from solvers.puzzle import graph
from solvers.puzzle.puzzle import AnyPuzzle
from solvers.puzzle.rules import Step
from solvers.puzzle.trace import MOVES_BETWEEN_CHECKS, Frame, play_moves, static_frame

MAX_POSITIONS = 30_000
"""A search for a route gives up after this many."""
_SAMPLED_POSITIONS = 100


class PointerGesture(NamedTuple):
    """The cells where the pointer went down and came up, which may be off the board.

    `swipe` is the way that it moved in between, or None for a click.
    """

    start: Cell
    end: Cell
    swipe: Direction | None = None


def direction_of(down: float, right: float) -> Direction | None:
    """The direction that is nearest to an offset, or None if there is no offset."""
    if abs(right) > abs(down):
        return Direction.LEFT if right < 0 else Direction.RIGHT
    return (Direction.UP if down < 0 else Direction.DOWN) if down else None


def is_walked(puzzle: AnyPuzzle, board: Board, control: Control) -> bool:
    """Whether a level has one leading piece that walks, judging by the moves near its start.

    It does if it never slides over plain floor, and some move is unlike a tilt: the move is no
    waypoint, or a piece goes another way.
    """
    frame, moves = static_frame(puzzle, board), list(puzzle.alphabet.values())
    leader_at = _leaders(puzzle, frame)  # and from here on, its cell in each position
    if len(leader_at) != 1:
        return False
    walks = False
    edges = graph.breadth_first_edges(
        puzzle, board, puzzle.start(board), _SAMPLED_POSITIONS, control
    )
    for edge, (target, step) in enumerate(edges):
        if target == graph.UNEXPLORED:
            break
        if step is None:
            continue
        before, move = leader_at[edge // len(moves)], moves[edge % len(moves)]
        ahead, after = move.next_to(before), _cell_after(step, before)
        if target == len(leader_at):
            leader_at.append(after)
        if after not in (before, ahead) and ahead in board and frame.ground[ahead] == puzzle.empty:
            return False
        ways = {_towards(each.start, each.end) for each in step.movements}
        walks = walks or not step.is_waypoint or not ways <= {move, None}
    return walks


def moves_for_gesture(
    puzzle: AnyPuzzle, board: Board, moves: str, gesture: PointerGesture, control: Control
) -> str:
    """The moves that a gesture asks for after `moves`. It is empty if there is no way to do it."""
    _, frames, ending, _ = play_moves(puzzle, board, moves, control)
    if ending:
        return ""
    frame, (start, end, swipe) = frames[-1], gesture
    leaders = _leaders(puzzle, frame)
    if not swipe and end in leaders and ACTION_LETTER in puzzle.alphabet:
        return ACTION_LETTER
    if len(leaders) != 1 or not is_walked(puzzle, board, control):
        return swipe or _clicked_side(puzzle, board, leaders, end) or ""
    (walker,) = leaders
    if swipe and all(piece.cell != start for piece in frame.pieces):
        return swipe
    carried = start if swipe else walker
    if carried == end:
        return swipe if swipe and carried == walker else ""
    if route := _find_route(puzzle, board, frame.state, walker, carried, end, control):
        return route
    # A walker that stands by ice, say, slides once towards a cell that it cannot walk to.
    move = _towards(walker, end) if carried == walker else None
    step = move and puzzle.step(board, frame.state, move)
    return move if move and step and cells_between(walker, _cell_after(step, walker)) > 1 else ""


def _find_route(
    puzzle: AnyPuzzle,
    board: Board,
    start: Any,
    walker: Cell,
    carried: Cell,
    goal: Cell,
    control: Control,
) -> str:
    """A* search for the moves that bring the piece in `carried`, perhaps the walker, to `goal`.

    The route disturbs as little as it can, and is then the shortest. Only a walk straight at the
    goal may slide or push another piece. Positions are told apart by the two cells alone, so no
    route makes a detour to change the board, which would be solving the puzzle.
    """
    if goal not in board:
        return ""
    is_walk = carried == walker
    straight = _towards(walker, goal) if is_walk and _is_in_line(walker, goal) else None
    queue: list[tuple[int, int, str, Cell, Cell, Any]] = [(0, 0, "", walker, carried, start)]
    seen: set[tuple[Cell, Cell]] = set()
    while queue and len(seen) < MAX_POSITIONS:
        disturbed, _, route, walker, carried, state = heappop(queue)
        if carried == goal:
            return route
        if (walker, carried) in seen or (not puzzle.ending_is_slow and puzzle.ending(board, state)):
            continue
        seen.add((walker, carried))
        if len(seen) % MOVES_BETWEEN_CHECKS == 0:
            control.check()
        for move in Direction:
            if (step := puzzle.step(board, state, move)) is None:
                continue
            after = _cell_after(step, walker), _cell_after(step, carried)
            pushes = any(
                each.start in after and each.start not in (walker, carried)
                for each in step.movements
            )
            slides = cells_between(walker, after[0]) > 1
            if is_walk and _enters(walker, move, after[0], goal):
                after, slides = (goal, goal), False
            if (pushes or slides) and set(route + move) != {straight}:
                continue
            cost = disturbed + (pushes or slides or bool(step.cleared or step.changed))
            estimate = (
                len(route) + cells_between(after[1], goal) + max(cells_between(*after) - 1, 0)
            )
            heappush(queue, (cost, estimate, route + move, *after, step.state))
    return ""


def _enters(start: Cell, move: Direction, end: Cell, cell: Cell) -> bool:
    """Whether a move ends in a cell, slides over it, or steps in and is taken elsewhere."""
    is_between = move == _towards(start, cell) == _towards(cell, end)
    return cell in (move.next_to(start), end) or (is_between and _is_in_line(start, cell))


def _clicked_side(
    puzzle: AnyPuzzle, board: Board, leaders: list[Cell], cell: Cell
) -> Direction | None:
    """The side of the nearest leading piece that a cell is on, or of the board for its rim."""
    inside = min(max(cell[0], 1), board.height - 2), min(max(cell[1], 1), board.width - 2)
    if cell not in board or (cell != inside and puzzle.tile[board[cell]].wall):
        return _towards(inside, cell)
    centre = board.height // 2, board.width // 2
    return _towards(min(leaders, key=lambda each: cells_between(each, cell), default=centre), cell)


def _leaders(puzzle: AnyPuzzle, frame: Frame) -> list[Cell]:
    return [piece.cell for piece in frame.pieces if piece.symbol in puzzle.primary_symbols]


def _cell_after(step: Step[Any], cell: Cell) -> Cell:
    return next((each.end for each in step.movements if each.start == cell), cell)


def _towards(start: Cell, end: Cell) -> Direction | None:
    return direction_of(end[0] - start[0], end[1] - start[1])


def _is_in_line(one: Cell, other: Cell) -> bool:
    return one[0] == other[0] or one[1] == other[1]
