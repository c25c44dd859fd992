"""The annealers of Baby Shark and Fastest Hunt."""

from solvers.base.control import Control
from solvers.generation.grid_annealer import GridAnnealer
from solvers.generation.kernel import BEST_LENGTH, INVALID_SCORE
from solvers.kinds.shark.compiled.greedy_kernel import greedy_hunt, new_sea
from solvers.kinds.shark.compiled.search import FastestHuntSearch
from solvers.kinds.shark.generation.kernel import anneal, finish_edit, propose_edit
from solvers.kinds.shark.rules import INITIAL_SIZE, SHARK, SYMBOLS, SharkState
from solvers.puzzle.generator import AnnealBatch, AnnealResult, GeneratorSpec, LengthTarget
from solvers.runtime.memory import MemoryReservation

# Work and budgets are counted in positions of the search for the fastest hunt.
_WORK_PER_BATCH, _WORK_PER_EDIT, _WORK_PER_SEARCH = 20_000, 30, 400
_PROOF_BUDGET, _PROOF_BUDGET_WITH_FISH_COUNT = 20_000, 200_000


class SharkAnnealer(GridAnnealer):
    """Scores a sea by its greedy hunt. The whole loop runs in a kernel."""

    def __init__(self, spec: GeneratorSpec, keeps_fish_count: bool) -> None:
        super().__init__(spec, SYMBOLS, bytes(map(int, SYMBOLS)))
        self._sea = new_sea(spec.base.height, spec.base.width)
        self._keeps_fish_count = keeps_fish_count

    def anneal(self, target: LengthTarget, temperature: float, warm_up: int) -> int:
        return anneal(self.state, self._sea, self._keeps_fish_count, target, temperature, warm_up)


class HuntAnnealer(SharkAnnealer):
    """Makes the same edits, but scores a sea by its fastest hunt, which must be quick to prove."""

    def __init__(self, spec: GeneratorSpec, keeps_fish_count: bool, margin: int) -> None:
        """The greedy hunt must be at least `margin` seconds slower than the fastest."""
        super().__init__(spec, keeps_fish_count)
        self._margin = margin
        self._budget = _PROOF_BUDGET_WITH_FISH_COUNT if keeps_fish_count else _PROOF_BUDGET

    def run(self, batch: AnnealBatch, control: Control) -> AnnealResult:
        with MemoryReservation(control) as self._reservation:
            return super().run(batch, control)

    def anneal(self, target: LengthTarget, temperature: float, warm_up: int) -> int:
        state, edits, self._work = self.state, 0, 0
        score, length = self._evaluate(target, INVALID_SCORE)
        finish_edit(state, True, target, 0 if warm_up else length)
        while self._work < _WORK_PER_BATCH or edits <= warm_up:
            if state.scalars[BEST_LENGTH] == target.preferred:
                break
            min_score = propose_edit(state, self._keeps_fish_count, target, score, temperature)
            new_score, new_length = self._evaluate(target, min_score)
            edits += 1
            if is_kept := new_score >= min_score:
                score, length = new_score, new_length
            finish_edit(state, is_kept, target, length if edits >= warm_up else 0)
        return length

    def _evaluate(self, target: LengthTarget, min_score: int) -> tuple[int, int]:
        """The current grid's score, and its length, or 0 if it is not an acceptable level.

        The search is skipped if the score is sure to be below `min_score`.
        """
        grid = self.state.grid
        shark = grid.tobytes().index(int(SHARK))
        greedy_time, meals = greedy_hunt(self._sea, grid, shark, INITIAL_SIZE, 0, grid[:0])
        self._work += _WORK_PER_EDIT + meals
        max_score = min(greedy_time - self._margin - target.preferred, target.preferred - meals, 0)
        if not greedy_time or max_score < min_score:
            return INVALID_SCORE, 0
        start = SharkState(divmod(shark, self.state.width))
        result = FastestHuntSearch(self._sea, grid, start, self._budget, self._reservation).solve()
        self._work += _WORK_PER_SEARCH + result.positions
        if (fastest := result.proved_length) is None:
            # Favour fewer meals, which leads back to seas that can be proved.
            return INVALID_SCORE // 2 - meals, 0
        shortfall = max(self._margin - (greedy_time - fastest), 0)
        return -abs(fastest - target.preferred) - shortfall, 0 if shortfall else fastest
