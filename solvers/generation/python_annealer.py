"""Simulated annealing in pure Python, for any kind.

Work is counted in positions, never by a clock, so that a batch ends alike on every machine.
"""

import math
from random import Random

from solvers.analysis.solutions import is_unique
from solvers.base.board import Board
from solvers.base.control import Control, SubControl
from solvers.puzzle.generator import (
    AnnealBatch,
    Annealer,
    AnnealResult,
    Candidate,
    GeneratorSpec,
)
from solvers.puzzle.puzzle import AnyPuzzle

_WORK_PER_BATCH, _WORK_PER_EDIT = 2000, 10
_MAX_POSITIONS = 5000
"""A board whose search needs more positions counts as having no solution."""
_MAX_CELLS_PER_EDIT = 3
_PIECE_MOVE_PROBABILITY = 0.3
_NOT_UNIQUE_PENALTY = 2
_MIN_LENGTH_FOR_TEMPERATURE = 4


class PythonAnnealer(Annealer):
    """Changes cells or moves pieces, solves the board, and applies the Metropolis criterion."""

    def __init__(self, puzzle: AnyPuzzle, spec: GeneratorSpec, *, require_unique: bool) -> None:
        self._puzzle, self._free, self._require_unique = puzzle, spec.free_cells, require_unique
        self._ground = [tile.symbol for tile in puzzle.tiles if not tile.piece]

    def run(self, batch: AnnealBatch, control: Control) -> AnnealResult:
        board, target, temperature, seed, warm_up = batch
        random, search_control = Random(seed), SubControl(control, _MAX_POSITIONS)
        last, score, work, edits = Candidate(board, 0), -math.inf, 0, 0
        best: Candidate | None = None
        while work < _WORK_PER_BATCH or edits <= max(warm_up, 1):
            # The first round scores the board as it was given.
            edited = self._random_edit(last.board, random) if edits else board
            scaled = temperature * math.sqrt(max(last.length, _MIN_LENGTH_FOR_TEMPERATURE))
            threshold = score + scaled * math.log(1 - random.random())
            result = self._puzzle.solve_board(edited, search_control)
            length = result.proved_length or 0
            new_score = -abs(length - target.preferred) if length else -math.inf
            needs_check = self._require_unique and length and new_score >= threshold
            if needs_check and not is_unique(self._puzzle, edited, result, search_control):
                new_score, length = new_score - _NOT_UNIQUE_PENALTY, 0
            # From one draft it would drift to others, and hardly ever meet a playable board again.
            if new_score >= threshold and not result.problems:
                last, score = Candidate(edited, length), new_score
            if edits >= warm_up and last.length:
                best = min(best or last, last, key=target.rank)
                if best.length == target.preferred:
                    break
            work, edits = work + result.positions + _WORK_PER_EDIT, edits + 1
        return AnnealResult(last, best)

    def _random_edit(self, board: Board, random: Random) -> Board:
        """Change a few free cells. The number of pieces stays the same."""
        puzzle = self._puzzle
        for _ in range(random.randint(1, _MAX_CELLS_PER_EDIT)):
            cell = random.choice(self._free)
            pieces = [each for each in self._free if puzzle.tile[board[each]].piece]
            if pieces and random.random() < _PIECE_MOVE_PROBABILITY:
                moved = puzzle.move_piece(board, random.choice(pieces), cell)
                if puzzle.count_pieces(moved) == puzzle.count_pieces(board):
                    board = moved
            elif cell not in pieces:
                others = [symbol for symbol in self._ground if symbol != board[cell]]
                board = board.with_cells({cell: random.choice(others or self._ground)})
        return board
