"""Anneals a shark board: swaps or resizes fish, hunts, and keeps or undoes that."""

from solvers.generation.kernel import (
    BEST_LENGTH,
    CHANGES,
    NO_LEVEL,
    WORK_PER_STRETCH,
    Draft,
    any_cell,
    cell_near,
    change,
    draw,
    keep_if_best,
    lowest_score_kept,
    score_of,
    take_back,
)
from solvers.kinds.shark.compiled.kernel import BIGGEST, SHARK, WATER, Sea, hunt
from solvers.kinds.shark.rules import FIRST_SIZE
from solvers.puzzle.generator import Goal
from solvers.runtime.jit import inline, kernel, offset, wide

_WORK_PER_EDIT, _WORK_PER_SECOND, _CELLS_PER_WORK = 10, 3, 2


@inline
def _piece_from(draft: Draft, index: int) -> int:
    """The next free cell that is not water, so that edits of a sparse board are not wasted."""
    for _ in range(len(draft.free)):
        if draft.grid[draft.free[index]] != WATER:
            break
        index = index + 1 if index + 1 < len(draft.free) else 0
    return wide(draft.free[index])


@inline
def _swap(draft: Draft, one: int, other: int) -> None:
    symbol = wide(draft.grid[one])
    change(draft, one, draft.grid[other])
    change(draft, other, symbol)


@inline
def _edit(draft: Draft, keeps_count: bool) -> None:
    piece = _piece_from(draft, draw(draft, len(draft.free)))
    if draw(draft, 2):
        _swap(draft, piece, cell_near(draft, piece) if draw(draft, 2) else any_cell(draft))
    elif keeps_count:
        if WATER < draft.grid[piece] < SHARK:
            change(draft, piece, 1 + draw(draft, BIGGEST))
    else:
        cell = piece if draw(draft, 2) else any_cell(draft)
        if draft.grid[cell] != SHARK:
            change(draft, cell, WATER if draw(draft, 2) else 1 + draw(draft, BIGGEST))


@inline
def _find_shark(draft: Draft) -> int:
    shark = 0
    for cell in range(len(draft.grid)):
        shark = cell if draft.grid[offset(cell)] == SHARK else shark
    return shark


@kernel
def anneal(draft: Draft, sea: Sea, keeps_count: bool, goal: Goal, heat: float, warm_up: int) -> int:
    """One stretch. The length that the draft is left with. Edit 0 is the draft as it came."""
    score, length, work, edits = NO_LEVEL, 0, 0, 0
    while (work < WORK_PER_STRETCH or edits < 2) and draft.notes[BEST_LENGTH] != goal.aim:
        draft.notes[CHANGES] = 0
        if edits:
            _edit(draft, keeps_count)
        seconds, _ = hunt(sea, draft.grid, _find_shark(draft), FIRST_SIZE, 0, draft.grid[:0])
        if score_of(goal, seconds) >= lowest_score_kept(draft, goal, score, heat):
            score, length = score_of(goal, seconds), seconds
        else:
            take_back(draft)
        if edits >= warm_up:
            keep_if_best(draft, goal, length)
        work += _WORK_PER_EDIT + seconds * _WORK_PER_SECOND + len(draft.grid) // _CELLS_PER_WORK
        edits += 1
    return length
