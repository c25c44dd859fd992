"""The compiled annealer of marble boards."""

import numpy as np

from solvers.base.board import Board
from solvers.base.moves import DIRECTION_COUNT
from solvers.generation.grid_annealer import GridAnnealer
from solvers.kinds.marble.compiled.pair_kernel import MAX_CELLS, new_pair_buffers
from solvers.kinds.marble.compiled.search import new_store, new_tilt_context
from solvers.kinds.marble.generation.kernel import MarbleEvaluator, anneal
from solvers.kinds.marble.generation.measure_kernel import GeneralBuffers
from solvers.kinds.marble.rules import EXTRAS, RED, is_classic, start
from solvers.puzzle.generator import GeneratorSpec, LengthTarget

# The searches of one edit cannot be interrupted, so they are kept to about ten milliseconds.
_MAX_POSITIONS, _MAX_STORED_MARBLES, _MIN_POSITIONS = 1 << 16, 1 << 19, 1 << 8
# The extras of a level to start from need not all affect its length if there are more than this.
# It may have a large area of sand, and no edit could make every cell of that matter.
_MAX_CHECKED_START_EXTRAS = 8


class MarbleAnnealer(GridAnnealer):
    """Allocates the buffers of the annealing kernel, for boards with the pieces of `initial`."""

    def __init__(self, spec: GeneratorSpec, initial: Board, require_unique: bool) -> None:
        super().__init__(spec, "", b"")
        symbols = "".join(initial.rows)
        reds, marbles, cells = symbols.count(RED), len(start(initial).movers), len(symbols)
        is_pair = reds == 1 and marbles <= 2 and cells <= MAX_CELLS and is_classic(symbols)
        pair = new_pair_buffers(cells if is_pair else 0)
        context = new_tilt_context(initial, marbles)
        if is_pair:
            context = context._replace(rolls=pair.rolls)
        extras = sum(initial[cell] in EXTRAS for cell in spec.free_cells)
        checked_extras = extras if spec.is_blank or extras <= _MAX_CHECKED_START_EXTRAS else 0
        capacity = min(_MAX_POSITIONS, _MAX_STORED_MARBLES // marbles) // (1 + checked_extras)
        capacity = max(capacity, _MIN_POSITIONS)
        edges, ways = np.empty(capacity * DIRECTION_COUNT, np.int32), np.empty(capacity, np.int64)
        depths = np.zeros(capacity, np.int32)
        general = GeneralBuffers(context, new_store(context, capacity), edges, depths, ways)
        self._evaluator = MarbleEvaluator(
            pair, general, is_pair, require_unique, checked_extras > 0
        )

    def anneal(self, target: LengthTarget, temperature: float, warm_up: int) -> int:
        return anneal(self.state, self._evaluator, target, temperature, warm_up)
