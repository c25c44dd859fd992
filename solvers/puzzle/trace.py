"""A list of moves played by the rules, frame by frame. Replays, Play and exports all show one."""

from dataclasses import dataclass
from typing import Any, NamedTuple

from solvers.base.board import Board, Cell
from solvers.base.control import Control
from solvers.puzzle.puzzle import AnyPuzzle
from solvers.puzzle.rules import Ending, Movement, Step

MOVES_BETWEEN_CHECKS = 64


class Piece(NamedTuple):
    """A movable piece on the board. Its `number` identifies it throughout a run."""

    number: int
    symbol: str
    cell: Cell


class Frame(NamedTuple):
    """The position after a move, and how the move led there.

    `ground` is the board without its movable pieces. `movements` pairs each piece that moved, as it
    stood before, with its movement. `waypoints` and `pushes` count those so far. `cleared` cells
    lost their tile.
    """

    state: Any
    ground: Board
    pieces: tuple[Piece, ...]
    movements: tuple[tuple[Piece, Movement], ...] = ()
    waypoints: int = 0
    cleared: tuple[Cell, ...] = ()
    next_piece_number: int = 0
    pushes: int = 0


@dataclass(frozen=True, eq=False)
class Trace:
    """The positions of a run: `frames[n]` is the position after `moves[:n]`.

    `unplayed` has the moves that were asked for and not made, because the first of them was no move
    or came after the end of the game.
    """

    puzzle: AnyPuzzle
    board: Board
    moves: str
    frames: tuple[Frame, ...]
    ending: Ending | None
    unplayed: str = ""

    def wins(self, move_limit: int | None = None) -> bool:
        within = move_limit is None or len(self.moves) <= move_limit
        return self.ending is Ending.WON and not self.unplayed and within

    @property
    def is_all_pushes(self) -> bool:
        """Whether the run pushes pieces about, and otherwise only walks, as in Sokoban."""
        return 0 < self.frames[-1].pushes == self.frames[-1].waypoints

    def is_waypoint(self, position: int) -> bool:
        return (
            position > 0 and self.frames[position].waypoints > self.frames[position - 1].waypoints
        )


def static_frame(puzzle: AnyPuzzle, board: Board) -> Frame:
    """The frame of a board as it was painted. It has no state, so the board may be a draft."""
    cells = board.find("".join(tile.symbol for tile in puzzle.tiles if tile.mover))
    tops = (puzzle.tile[board[cell]].layers[0] for cell in cells)
    ground = board.with_cells({cell: puzzle.beneath(board[cell]) for cell in cells})
    pieces = tuple(map(Piece, range(len(cells)), tops, cells))
    return Frame(None, ground, pieces, next_piece_number=len(pieces))


def trace_moves(
    puzzle: AnyPuzzle, board: Board, moves: str, control: Control | None = None
) -> Trace:
    """Play `moves` on a playable board, until one cannot be made or the game ends."""
    return Trace(puzzle, board, *play_moves(puzzle, board, moves, control))


def play_moves(
    puzzle: AnyPuzzle, board: Board, moves: str, control: Control | None = None
) -> tuple[str, tuple[Frame, ...], Ending | None, str]:
    """Like `trace_moves`, but return only the fields that can be pickled."""
    frames = [static_frame(puzzle, board)._replace(state=puzzle.start(board))]
    last_waypoint = 0
    for number, step in enumerate(puzzle.steps(board, frames[0].state, moves), 1):
        if control and number % MOVES_BETWEEN_CHECKS == 0:
            control.check()
        frames.append(next_frame(puzzle, frames[-1], step))
        if step.is_waypoint:
            last_waypoint = number
    ending = puzzle.ending(board, frames[-1].state)
    played = last_waypoint if ending and puzzle.ending_is_slow else len(frames) - 1
    return moves[:played], tuple(frames[: played + 1]), ending, moves[played:]


def next_frame(puzzle: AnyPuzzle, frame: Frame, step: Step[Any]) -> Frame:
    """The frame that a step leads to."""
    _, ground, pieces_before, _, waypoints, _, next_number, pushes = frame
    state, step_movements, cleared, is_waypoint, changed, is_push = step
    movement_from, pieces, movements = {}, [], []
    for each in step_movements:  # this is the inner loop of every redraw, and beats a comprehension
        movement_from[each.start] = each
    for piece in pieces_before:
        if (movement := movement_from.get(piece.cell)) is None:
            pieces.append(piece)
            continue
        movements.append((piece, movement))
        if not movement.leaves:
            pieces.append(Piece(piece.number, piece.symbol, movement.end))
    for cell in cleared:
        ground = ground.with_cell(cell, puzzle.beneath(ground[cell]))
    for cell, new in changed:
        if not puzzle.tile[new].mover:
            ground = ground.with_cell(cell, new)
        elif any(piece.cell == cell for piece in pieces):
            pieces = [each._replace(symbol=new) if each.cell == cell else each for each in pieces]
        else:
            pieces.append(Piece(next_number, new, cell))
            next_number += 1
    waypoints += is_waypoint
    if is_push:  # pieces of one sort that follow each other do not push
        movers = (puzzle.tile[piece.symbol].mover for piece, _ in movements)
        pushes += len({mover.is_primary for mover in movers if mover}) > 1
    return Frame(
        state, ground, tuple(pieces), tuple(movements), waypoints, cleared, next_number, pushes
    )
