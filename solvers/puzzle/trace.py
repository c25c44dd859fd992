"""A list of moves played through `step`: what replay, play, overlay and export all show."""

from dataclasses import dataclass
from typing import Any, NamedTuple

from solvers.base.board import Board, Cell, Direction
from solvers.base.control import Control
from solvers.puzzle.puzzle import AnyPuzzle, Ending, Step, Travel

DIRECTION_OF = {direction.value: direction for direction in Direction}
MOVES_BETWEEN_CHECKS = 64


class Piece(NamedTuple):
    """A mover on the board. `number` stays with it through a run."""

    number: int
    symbol: str
    cell: Cell


class Frame(NamedTuple):
    """The position after a move, and how the move led there.

    `ground` is the board without its movers. `travels` pairs each piece that moved, as it stood
    before, with its journey. `stops` counts the stops so far.
    """

    state: Any
    ground: Board
    pieces: tuple[Piece, ...]
    travels: tuple[tuple[Piece, Travel], ...] = ()
    stops: int = 0


@dataclass(frozen=True, eq=False)
class Trace:
    """`frames[n]` is the position after `moves[:n]`.

    `unplayed` is the rest of what was asked for: from the first letter that was no move, or from
    the end of the game.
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

    def is_stop(self, position: int) -> bool:
        return position > 0 and self.frames[position].stops > self.frames[position - 1].stops


def still(puzzle: AnyPuzzle, board: Board) -> Frame:
    """Any board as it was painted, a draft too. The frame has no state."""
    cells = board.find("".join(tile.symbol for tile in puzzle.tiles if tile.mover))
    pieces = tuple(Piece(number, board[cell], cell) for number, cell in enumerate(cells))
    return Frame(None, board.with_cells(dict.fromkeys(cells, puzzle.empty)), pieces)


def follow(puzzle: AnyPuzzle, board: Board, moves: str, control: Control | None = None) -> Trace:
    """Play `moves` on a valid board, as far as they are moves and the game goes on."""
    frames = [still(puzzle, board)._replace(state=puzzle.start(board))]
    last_stop = 0
    for number, letter in enumerate(moves, 1):
        if control and number % MOVES_BETWEEN_CHECKS == 0:
            control.check()
        direction = DIRECTION_OF.get(letter)
        step = puzzle.step(board, frames[-1].state, direction) if direction else None
        if step is None:
            break
        frames.append(_advance(puzzle, frames[-1], step))
        if step.stop:
            last_stop = number
    ending = puzzle.ending(board, frames[-1].state)
    played = last_stop if ending else len(frames) - 1
    return Trace(puzzle, board, moves[:played], tuple(frames[: played + 1]), ending, moves[played:])


def _advance(puzzle: AnyPuzzle, frame: Frame, step: Step[Any]) -> Frame:
    travel_from = {travel.start: travel for travel in step.travels}
    pieces, travels = [], []
    for piece in frame.pieces:
        travel = travel_from.get(piece.cell)
        if travel is None:
            pieces.append(piece)
            continue
        travels.append((piece, travel))
        if not travel.leaves:
            pieces.append(Piece(piece.number, piece.symbol, travel.end))
    ground = frame.ground
    if step.cleared:
        ground = ground.with_cells(dict.fromkeys(step.cleared, puzzle.empty))
    return Frame(step.state, ground, tuple(pieces), tuple(travels), frame.stops + step.stop)
