"""Spares the export of a pack the long searches that it can do without."""

from collections.abc import Mapping

from levels import Level
from levels.model.checking import MAX_UNPROVED, REDUCED_BUDGET, solve_level
from solvers.base.control import Control, SubControl
from solvers.base.results import Result, Status


def quick_answer(
    level: Level, solved: Mapping[int, Result], unproved: int, control: Control
) -> Result | None:
    """A level's answer, or None if it needs a search with the whole budget.

    `solved` has finished searches by level id, and `unproved` counts earlier levels with no proof.
    """
    if level.id in solved or unproved < MAX_UNPROVED:
        return solved.get(level.id)
    budget = min(control.max_positions or REDUCED_BUDGET, REDUCED_BUDGET)
    result = solve_level(level, SubControl(control, budget))
    return result if result.status is not Status.GAVE_UP or result.is_unproved else None
