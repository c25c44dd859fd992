"""The base class of compiled annealers, which converts boards to a kernel's grid and back."""

from abc import abstractmethod

import numpy as np

from solvers.base.board import Board
from solvers.base.control import Control
from solvers.generation.kernel import BEST_LENGTH, new_anneal_state, reset_state
from solvers.puzzle.generator import (
    AnnealBatch,
    Annealer,
    AnnealResult,
    Candidate,
    GeneratorSpec,
    LengthTarget,
)
from solvers.runtime.arrays import U8


class GridAnnealer(Annealer):
    """An annealer whose kernel edits an `AnnealState`.

    In the grid, each of `symbols` is the matching byte of `codes`, and any other is its ASCII code.
    """

    def __init__(self, spec: GeneratorSpec, symbols: str, codes: bytes) -> None:
        self.state = new_anneal_state(spec.base.height, spec.base.width, spec.free_cells)
        self._to_codes = bytes.maketrans(symbols.encode(), codes)
        self._to_symbols = bytes.maketrans(codes, symbols.encode())

    @abstractmethod
    def anneal(self, target: LengthTarget, temperature: float, warm_up: int) -> int:
        """Run the kernel on `state` for one batch, and return the length of its last grid."""

    def run(self, batch: AnnealBatch, control: Control) -> AnnealResult:
        codes = "".join(batch.board.rows).encode().translate(self._to_codes)
        reset_state(self.state, np.frombuffer(codes, np.uint8), batch.seed)
        length = self.anneal(batch.target, batch.temperature, batch.warm_up)
        best_length = int(self.state.scalars[BEST_LENGTH])
        return AnnealResult(
            Candidate(self._to_board(self.state.grid), max(length, 0)),
            Candidate(self._to_board(self.state.best), best_length) if best_length else None,
        )

    def _to_board(self, grid: U8) -> Board:
        text, width = grid.tobytes().translate(self._to_symbols).decode(), self.state.width
        return Board(text[first : first + width] for first in range(0, len(text), width))
