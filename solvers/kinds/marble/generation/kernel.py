"""Anneals a marble board: edits a few neighbouring cells, solves it, and keeps or undoes that."""

import math
from typing import NamedTuple

from solvers.generation.kernel import (
    BEST_LENGTH,
    CHANGES,
    MOST_CELLS_PER_EDIT,
    NO_LEVEL,
    WORK_PER_STRETCH,
    Draft,
    any_cell,
    cell_near,
    change,
    changed_cell,
    draw,
    keep_if_best,
    lowest_score_kept,
    score_of,
    take_back,
)
from solvers.kinds.marble.compiled.pair_kernel import Pair
from solvers.kinds.marble.compiled.roll_kernel import BLUE, FLOOR, RED, WALL, lay_rolls, repaint
from solvers.kinds.marble.generation.measure_kernel import Census, find_pair, judge_any, judge_pair
from solvers.kinds.marble.generation.start_kernel import hardest_start
from solvers.puzzle.generator import Goal
from solvers.runtime.jit import inline, kernel, wide

_CELLS_PER_PIECE_MOVED = 8
_PIECES_MOVED_PER_WALL_LEFT = 4
_NEW_LENGTHS_PER_NEW_START = 8
_COST_OF_TWICE_THE_SOLUTIONS = 2
_WORK_PER_EDIT = 20


class Bench(NamedTuple):
    """Scratch space. The pair and the census share one table of rolls.

    `is_pair`: the pair's search applies. `only_one`: a level has one shortest solution.
    """

    pair: Pair
    census: Census
    is_pair: bool
    only_one: bool


@inline
def _is_piece(symbol: int) -> bool:
    return symbol != FLOOR and symbol != WALL


@inline
def _fetch_piece(draft: Draft, cell: int) -> None:
    """Bring some free piece to a cell, if there is one."""
    index = draw(draft, len(draft.free))
    for _ in range(len(draft.free)):
        source = wide(draft.free[index])
        if _is_piece(draft.grid[source]):
            change(draft, cell, draft.grid[source])
            change(draft, source, WALL if draw(draft, _PIECES_MOVED_PER_WALL_LEFT) == 0 else FLOOR)
            return
        index = index + 1 if index + 1 < len(draft.free) else 0


@inline
def _edit(draft: Draft) -> None:
    cell = any_cell(draft)
    for _ in range(1 + draw(draft, MOST_CELLS_PER_EDIT)):
        if not _is_piece(draft.grid[cell]):
            if draw(draft, _CELLS_PER_PIECE_MOVED):
                change(draft, cell, FLOOR if draft.grid[cell] == WALL else WALL)
            else:
                _fetch_piece(draft, cell)
        cell = cell_near(draft, cell)


@inline
def _follow_changes(draft: Draft, bench: Bench) -> None:
    for number in range(draft.notes[CHANGES]):
        cell = changed_cell(draft, number)
        repaint(draft.grid, draft.width, bench.census.tray.rolls, cell, draft.grid[cell])


@inline
def _judge(draft: Draft, bench: Bench, goal: Goal, lowest: int) -> tuple[int, int, int]:
    """The score, the length, and the work done. Solutions are counted only if that can matter."""
    length, ways, work = 1, 1, 0
    if bench.is_pair:
        length, work = judge_pair(draft, bench.pair)
    if not bench.is_pair or (bench.only_one and length > 0 and score_of(goal, length) >= lowest):
        length, ways, more_work = judge_any(draft, bench.census, bench.only_one)
        work += more_work
    if ways == 1:
        return score_of(goal, length), length, work
    return score_of(goal, length) - int(_COST_OF_TWICE_THE_SOLUTIONS * math.log2(ways)), 0, work


@inline
def _move_to_hardest_start(draft: Draft, bench: Bench, goal: Goal) -> int:
    """An edit that moves both marbles, unless one is held fixed. The work done."""
    red, blue = find_pair(draft)
    has_blue = blue < len(draft.grid)
    if not draft.is_free[red] or (has_blue and not draft.is_free[blue]):
        return 0
    length, new_red, new_blue, positions = hardest_start(draft, bench.pair, has_blue, goal.aim)
    if length:
        change(draft, red, FLOOR)
        if has_blue:
            change(draft, blue, FLOOR)
            change(draft, new_blue, BLUE)
        change(draft, new_red, RED)
    return 2 * positions + len(draft.grid)


@kernel
def anneal(draft: Draft, bench: Bench, goal: Goal, heat: float, warm_up: int) -> int:
    """One stretch. The length that the draft is left with. Edit 0 is the draft as it came."""
    lay_rolls(draft.grid, draft.width, bench.census.tray.rolls)
    score, length, work, edits, wants_new_start = NO_LEVEL, 0, 0, 0, False
    while (work < WORK_PER_STRETCH or edits < 2) and draft.notes[BEST_LENGTH] != goal.aim:
        draft.notes[CHANGES] = 0
        if wants_new_start:
            work += _move_to_hardest_start(draft, bench, goal)
        elif edits:
            _edit(draft)
            _follow_changes(draft, bench)
        lowest = lowest_score_kept(draft, goal, score, heat)
        new_score, new_length, more_work = _judge(draft, bench, goal, lowest)
        wants_new_start = False
        if new_score >= lowest:
            if bench.is_pair and new_score != score and edits:
                wants_new_start = draw(draft, _NEW_LENGTHS_PER_NEW_START) == 0
            score, length = new_score, new_length
        else:
            take_back(draft)
            _follow_changes(draft, bench)
        if edits >= warm_up:
            keep_if_best(draft, goal, length)
        work += more_work + _WORK_PER_EDIT + draft.width + len(draft.grid) // draft.width
        edits += 1
    return length
