"""Sets up the scratch space in which marble boards are annealed."""

import numpy as np

from solvers.base.board import MOVES, Board
from solvers.generation.grid_annealer import GridAnnealer
from solvers.kinds.marble.compiled.pair_kernel import MAX_CELLS, new_pair
from solvers.kinds.marble.compiled.search import new_grid, new_store, new_tray
from solvers.kinds.marble.generation.kernel import Bench, anneal
from solvers.kinds.marble.generation.measure_kernel import Crowd
from solvers.kinds.marble.rules import BLUE, RED
from solvers.puzzle.generator import Brief, Goal

# A search cannot be interrupted, so it is kept to about ten milliseconds.
_MOST_POSITIONS, _MOST_MARBLES_HELD = 1 << 16, 1 << 19


class MarbleAnnealer(GridAnnealer):
    def __init__(self, brief: Brief, draft: Board, only_one: bool) -> None:
        super().__init__(brief, "", b"")
        reds, blues, cells = len(draft.find(RED)), len(draft.find(BLUE)), len(self.slate.grid)
        is_pair = reds == 1 and blues <= 1 and cells <= MAX_CELLS
        pair, tray = (
            new_pair(cells if is_pair else 0),
            new_tray(draft, new_grid(draft), reds + blues),
        )
        if is_pair:
            tray = tray._replace(rolls=pair.rolls)
        capacity = min(_MOST_POSITIONS, _MOST_MARBLES_HELD // (reds + blues))
        edges, ways = np.empty(capacity * MOVES, np.int32), np.empty(capacity, np.int64)
        crowd = Crowd(tray, new_store(tray, capacity), edges, np.zeros(capacity, np.int32), ways)
        self._bench = Bench(pair, crowd, is_pair, only_one)

    def anneal(self, goal: Goal, heat: float, warm_up: int) -> int:
        return anneal(self.slate, self._bench, goal, heat, warm_up)
