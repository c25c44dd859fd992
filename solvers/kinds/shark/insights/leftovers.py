"""The insight that shows which fish a hunt leaves uneaten, and why."""

from collections import defaultdict

from solvers.base.board import Board, Cell
from solvers.base.control import Control, Progress
from solvers.base.messages import Message
from solvers.kinds.shark import rules
from solvers.kinds.shark.rules import FISH, INITIAL_SIZE
from solvers.puzzle.insight import (
    Insight,
    InsightInput,
    LegendEntry,
    OnReport,
    Report,
    Tone,
    marks_of,
)

_TOO_BIG = LegendEntry(Tone.BAD, "≥", Message("Too big to eat"))
_WALLED_IN = LegendEntry(Tone.WARNING, "#", Message("Small enough, but walled in by bigger fish"))
_CELLS_BETWEEN_REPORTS = 256


def find_leftovers(puzzle: object, level: InsightInput, control: Control, _: OnReport) -> Report:
    board = level.board
    size, uneaten = _eat_all_in_reach(board, control)
    entries = {cell: _TOO_BIG if int(board[cell]) >= size else _WALLED_IN for cell in uneaten}
    too_big = sum(entry is _TOO_BIG for entry in entries.values())
    summary, legend = [Message("The shark ends at size {n}.", n=size)], []
    if too_big:
        summary.append(Message("{n} {n:fish is|fish are} too big to eat.", n=too_big))
        legend.append(_TOO_BIG)
    if walled_in := len(uneaten) - too_big:
        summary.append(Message("{n} {n:fish is|fish are} walled in by bigger ones.", n=walled_in))
        legend.append(_WALLED_IN)
    if not uneaten:
        summary.append(Message("No fish is left."))
    return Report(tuple(summary), marks_of(entries), legend=tuple(legend))


def _eat_all_in_reach(board: Board, control: Control) -> tuple[int, list[Cell]]:
    """The shark's final size, and the cells of the fish that are left.

    Every order of meals ends the same way, so one flood fill is enough.
    """
    fish = {cell: int(board[cell]) for cell in board.find(FISH)}
    size, meals = INITIAL_SIZE, 0
    queue = [rules.start(board).cell]
    seen = set(queue)
    # Fish that were too big, by the size at which the shark can next pass or eat them.
    revisit_at_size: defaultdict[int, list[Cell]] = defaultdict(list)
    for visits, cell in enumerate(queue):
        if visits % _CELLS_BETWEEN_REPORTS == 0:
            control.yield_gil()
            control.report(Progress(len(seen), board.height * board.width))
        fish_size = fish.get(cell, 0)
        if fish_size >= size:
            revisit_at_size[max(fish_size, size + 1)].append(cell)
        elif fish_size:
            del fish[cell]
            meals += 1
            if meals == size:
                size, meals = size + 1, 0
                queue += revisit_at_size.pop(size, [])
        if fish_size <= size:
            neighbours = [to for to in board.neighbours(cell) if to not in seen]
            seen.update(neighbours)
            queue += neighbours
    return size, list(fish)


LEFTOVERS = Insight(
    "leftovers",
    Message("Uneaten Fish"),
    Message("Which fish does the shark leave, and why?"),
    find_leftovers,
)
