"""Sets up the scratch space in which shark boards are annealed."""

from solvers.generation.grid_annealer import GridAnnealer
from solvers.kinds.shark.compiled.kernel import new_sea
from solvers.kinds.shark.generation.kernel import anneal
from solvers.kinds.shark.rules import FISH, SHARK, WATER
from solvers.puzzle.generator import Brief, Goal

_SYMBOLS = WATER + FISH + SHARK


class SharkAnnealer(GridAnnealer):
    def __init__(self, brief: Brief, keeps_count: bool) -> None:
        super().__init__(brief, _SYMBOLS, bytes(map(int, _SYMBOLS)))
        self._sea = new_sea(brief.base.height, brief.base.width)
        self._keeps_count = keeps_count

    def anneal(self, goal: Goal, heat: float, warm_up: int) -> int:
        return anneal(self.slate, self._sea, self._keeps_count, goal, heat, warm_up)
