"""Makes any annealer give only levels that cannot be won without certain tiles."""

from collections.abc import Sequence

from solvers.base.board import Board
from solvers.base.control import Control, SubControl
from solvers.base.results import Status
from solvers.puzzle.generator import AnnealBatch, Annealer, AnnealResult, Candidate
from solvers.puzzle.must_use import without_tiles
from solvers.puzzle.puzzle import AnyPuzzle
from solvers.puzzle.tiles import Tile

_MAX_POSITIONS = 1 << 15
"""A tile counts as not needed if the proof takes more positions."""
_EDITS_BETWEEN_CHECKS = 24
_NO_WIN = (Status.UNSOLVABLE, Status.INVALID)


class MustUseAnnealer(Annealer):
    """Checks what another annealer finds, and makes it move on from a board that fails."""

    def __init__(
        self, annealer: Annealer, puzzle: AnyPuzzle, must_use: Sequence[Sequence[Tile]]
    ) -> None:
        self._annealer, self._puzzle, self._must_use = annealer, puzzle, must_use
        self._last_checked: tuple[Board, bool] | None = None

    def run(self, batch: AnnealBatch, control: Control) -> AnnealResult:
        if not self._needs_all(batch.board, control):
            # An annealer would stop at once on a board of the preferred length.
            batch = batch._replace(warm_up=max(batch.warm_up, _EDITS_BETWEEN_CHECKS))
        last, best = self._annealer.run(batch, control)
        if best and not self._needs_all(best.board, control):
            best = None
        if not self._needs_all(last.board, control):
            last = Candidate(last.board, 0)
        return AnnealResult(last, best)

    def _needs_all(self, board: Board, control: Control) -> bool:
        """Whether a board is proved to need each tile. A batch begins where the last one ended."""
        if not self._last_checked or self._last_checked[0] != board:
            puzzle, search_control = self._puzzle, SubControl(control, _MAX_POSITIONS)
            boards = (without_tiles(puzzle, board, tiles) for tiles in self._must_use)
            statuses = (puzzle.solve_board(each, search_control).status for each in boards)
            self._last_checked = board, all(each in _NO_WIN for each in statuses)
        return self._last_checked[1]
