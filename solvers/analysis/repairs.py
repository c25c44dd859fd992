"""Where the reds can get to, and the one-cell edits that make an unsolvable level solvable."""

from typing import NamedTuple

from solvers.analysis.edit_map import EditMap
from solvers.analysis.idle_walls import ring_of
from solvers.base.board import Board, Cell, Direction
from solvers.base.control import Control
from solvers.base.messages import Message, place
from solvers.base.results import Status
from solvers.kinds.marble.rules import BLUE, FLOOR, HOLE, RED, WALL
from solvers.puzzle.insight import Edit, LegendEntry, Mark, Report, Tone
from solvers.puzzle.puzzle import AnyPuzzle
from solvers.runtime import loader

_REACHED = LegendEntry(Tone.INFO, "·", Message("A red can get here"))
_REPAIRS = {
    FLOOR: LegendEntry(Tone.GOOD, "−", Message("Erasing this makes the level solvable")),
    WALL: LegendEntry(Tone.GOOD, "+", Message("A wall here makes the level solvable")),
    HOLE: LegendEntry(Tone.GOOD, "O", Message("A hole here makes the level solvable")),
}
# A hole beside a red mends nearly anything, and teaches nothing, so it is the last resort.
_BRUSHES_IN_TURN = (FLOOR + WALL, HOLE)
_MOST_EDITS = 24


class _Repair(NamedTuple):
    cell: Cell
    symbol: str
    length: int
    over_limit: bool


def explain_reach(
    puzzle: AnyPuzzle, board: Board, move_limit: int | None, control: Control
) -> Report:
    loader.wait(control)
    from solvers.kinds.marble.compiled.graph import reds_reach

    reach, whole = reds_reach(board, control)
    entries = dict.fromkeys(sorted(reach), _REACHED)
    figures = [
        Message("The reds can get to {n:,} {n:cell|cells}.", n=len(reach))
        if whole
        else Message("The reds can get to at least {n:,} {n:cell|cells}.", n=len(reach))
    ]
    repairs: list[_Repair] = []
    if whole and puzzle.solve(board, puzzle.start(board), control).status is Status.UNSOLVABLE:
        repairs, whole = _find_repairs(puzzle, board, move_limit, control)
        entries |= {repair.cell: _REPAIRS[repair.symbol] for repair in reversed(repairs)}
        figures += _cause(board, reach), *_remedies(repairs, whole)
    used = set(entries.values())
    return Report(
        tuple(figures),
        tuple(Mark(cell, entry.tone, entry.label) for cell, entry in entries.items()),
        legend=tuple(entry for entry in (_REACHED, *_REPAIRS.values()) if entry in used),
        edits=tuple(_edit(puzzle, board, repair) for repair in repairs[:_MOST_EDITS]),
        cut_short=not whole,
    )


def _find_repairs(
    puzzle: AnyPuzzle, board: Board, move_limit: int | None, control: Control
) -> tuple[list[_Repair], bool]:
    """The repairs, with the longest within the limit first, and whether every edit was decided."""
    inside = set(board.cells()) - ring_of(board)
    repairs, decided = [], True
    for brushes in _BRUSHES_IN_TURN:
        for symbol in brushes:
            cells = inside.difference(board.find(symbol))
            outcomes = EditMap(puzzle, board, symbol, move_limit, control).run(cells)
            for cell, (status, length) in outcomes.items():
                decided &= status is not Status.GAVE_UP
                if length is not None:
                    repairs.append(_Repair(cell, symbol, length, status is Status.OVER_LIMIT))
        if repairs:
            break
    repairs.sort(key=lambda repair: repair.length if repair.over_limit else -repair.length)
    return repairs, decided


def _cause(board: Board, reach: set[Cell]) -> Message:
    if reach.isdisjoint(board.find(HOLE)):
        if board.find(BLUE) and _hole_is_not_walled_off(board):
            return Message("No red can get to a hole in any run that keeps the blues on the board.")
        return Message("No red can get to a hole.")
    return Message("A red can drop, but there is no way to drop them all.")


def _hole_is_not_walled_off(board: Board) -> bool:
    open_to_reds = list(board.find(RED))
    seen = set(open_to_reds)
    for cell in open_to_reds:
        for near in (move.next_to(cell) for move in Direction):
            if near not in seen and near in board and board[near] != WALL:
                seen.add(near)
                open_to_reds.append(near)
    return not seen.isdisjoint(board.find(HOLE))


def _remedies(repairs: list[_Repair], decided: bool) -> list[Message]:
    if not repairs:
        none = Message("No single wall, hole or erased cell makes the level solvable.")
        return [none] if decided else []
    found = [Message("{n} one-cell {n:repair makes|repairs make} it solvable.", n=len(repairs))]
    if len(repairs) > _MOST_EDITS:
        found.append(Message("All are marked, and the best {n} are listed.", n=_MOST_EDITS))
    return found


def _edit(puzzle: AnyPuzzle, board: Board, repair: _Repair) -> Edit:
    length = puzzle.measure(repair.length)
    if repair.over_limit:
        length = Message("{length}, over the limit", length=length)
    words = {"place": place(repair.cell), "length": length}
    if repair.symbol == WALL:
        title = Message("Put a wall at {place} ({length})", **words)
    elif repair.symbol == HOLE:
        title = Message("Put a hole at {place} ({length})", **words)
    else:
        title = {
            WALL: Message("Remove the wall at {place} ({length})", **words),
            HOLE: Message("Remove the hole at {place} ({length})", **words),
            RED: Message("Remove the red marble at {place} ({length})", **words),
            BLUE: Message("Remove the blue marble at {place} ({length})", **words),
        }[board[repair.cell]]
    return Edit(title, puzzle.paint(board, [repair.cell], repair.symbol))
