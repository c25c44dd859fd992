"""Sets up the scratch space in which shark boards are annealed."""

from solvers.generation.annealer import GridAnnealer
from solvers.generation.generator import Brief, Goal
from solvers.shark.generation.kernel import anneal
from solvers.shark.kernel import new_sea
from solvers.shark.rules import FISH, SHARK, WATER

_SYMBOLS = WATER + FISH + SHARK


class SharkAnnealer(GridAnnealer):
    def __init__(self, brief: Brief, keeps_count: bool) -> None:
        super().__init__(brief, _SYMBOLS, bytes(map(int, _SYMBOLS)))
        self._sea = new_sea(brief.base.height, brief.base.width)
        self._keeps_count = keeps_count

    def anneal(self, goal: Goal, heat: float, warm_up: int) -> int:
        return anneal(self.draft, self._sea, self._keeps_count, goal, heat, warm_up)
