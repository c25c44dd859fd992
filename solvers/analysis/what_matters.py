"""The insight that marks the role of each piece and special tile, and the idle walls."""

from collections.abc import Iterator, Mapping
from dataclasses import replace

from solvers.analysis.roles import role_of, solve_without_each
from solvers.analysis.side_effects import SideEffects
from solvers.analysis.wall_trimming import trim_walls
from solvers.base.board import Cell
from solvers.base.control import Control, Progress, SubControl
from solvers.base.messages import Message, cell_name
from solvers.base.results import Result, Status
from solvers.puzzle.insight import (
    MAX_EDITS,
    UNKNOWN,
    InsightInput,
    LegendEntry,
    Mark,
    OnReport,
    Report,
    SuggestedEdit,
    Tone,
    marks_of,
)
from solvers.puzzle.metrics import PieceRole
from solvers.puzzle.puzzle import AnyPuzzle
from solvers.puzzle.what_if_table import Outcome

_ROLES = {
    PieceRole.REQUIRED: LegendEntry(Tone.GOOD, "!", Message("Required: no win without it")),
    PieceRole.SHORTCUT: LegendEntry(Tone.INFO, "+n", Message("Shortcut: longer without it")),
    PieceRole.OBSTACLE: LegendEntry(Tone.SPECIAL, "−n", Message("Obstacle: shorter without it")),
    PieceRole.IDLE: LegendEntry(Tone.WARNING, "=", Message("Idle: same length without it")),
}
_REMOVED_WALL = LegendEntry(Tone.WARNING, "✕", Message("Idle wall that can go"))
_KEPT_WALL = LegendEntry(Tone.QUIET, "~", Message("Idle alone, but it has to stay"))
_LEGEND = (*_ROLES.values(), _REMOVED_WALL, _KEPT_WALL, UNKNOWN)


def find_what_matters(
    puzzle: AnyPuzzle, level: InsightInput, control: Control, on_partial: OnReport
) -> Report:
    """Report on the pieces and the walls. `on_partial` gets the pieces first, as walls are slow."""
    current = puzzle.solve_board(level.board, control)
    if current.status is Status.GAVE_UP:
        return Report((Message("The search gave up before it proved an answer."),), incomplete=True)
    if current.length is None:
        return Report((Message("The level has no solution to keep."),))
    outcomes = solve_without_each(puzzle, level.board, control)
    roles = {cell: role_of(outcome, current.length) for cell, outcome in outcomes.items()}
    pieces = Report(
        _describe_roles(list(roles.values())),
        tuple(_role_mark(cell, outcome, current.length) for cell, outcome in outcomes.items()),
        legend=_legend({_ROLES[role] if role else UNKNOWN for role in roles.values()}),
        incomplete=None in roles.values(),
    )
    on_partial(pieces)
    pieces = replace(pieces, edits=tuple(_removals(puzzle, level, current, roles, control)))
    return _with_walls(pieces, puzzle, level, current, control) if puzzle.wall else pieces


def _legend(used: set[LegendEntry]) -> tuple[LegendEntry, ...]:
    return tuple(entry for entry in _LEGEND if entry in used)


def _role_mark(cell: Cell, without: Outcome, length: int) -> Mark:
    entry = _ROLES[role] if (role := role_of(without, length)) else UNKNOWN
    change = abs((without.length or 0) - length)
    return Mark(cell, entry.tone, entry.label.replace("n", str(change)))


def _describe_roles(roles: list[PieceRole | None]) -> tuple[Message, ...]:
    if required := roles.count(PieceRole.REQUIRED):
        return (Message("{n} {n:piece or tile is|pieces or tiles are} required.", n=required),)
    if None in roles:
        return ()
    if roles:
        return (Message("No marked piece or tile is required."),)
    return (Message("Taking off any piece would leave the level unplayable."),)


def _removals(
    puzzle: AnyPuzzle,
    level: InsightInput,
    current: Result,
    roles: Mapping[Cell, PieceRole | None],
    control: Control,
) -> Iterator[SuggestedEdit]:
    """An edit that removes each idle piece, with what that would spoil."""
    cells = [cell for cell, role in roles.items() if role is PieceRole.IDLE][:MAX_EDITS]
    sub_control = SubControl(control, control.max_positions)
    effects = SideEffects(puzzle, level, current, sub_control)
    for done, cell in enumerate(cells):
        control.report(Progress(done, len(cells)))
        without = puzzle.remove_top(level.board, cell)
        tile = puzzle.tile[puzzle.tile[level.board[cell]].layers[0]]
        title = Message("Remove the {tile:lower} at {place}", tile=tile.name, place=cell_name(cell))
        warnings = effects.solution_warnings(without, puzzle.solve_board(without, sub_control))
        yield SuggestedEdit(title, without, warnings)


def _with_walls(
    pieces: Report, puzzle: AnyPuzzle, level: InsightInput, current: Result, control: Control
) -> Report:
    """Add the idle walls to the report on the pieces, and the edit that removes them."""
    walls = trim_walls(puzzle, level, current, control)
    entries = dict.fromkeys(walls.unknown, UNKNOWN) | dict.fromkeys(walls.idle, _KEPT_WALL)
    entries |= dict.fromkeys(walls.removed, _REMOVED_WALL)
    summary, edits = pieces.summary, pieces.edits
    if walls.removed:
        summary += (Message("{n} idle {n:wall|walls} can go.", n=len(walls.removed)),)
        trimmed = level.board.with_cells(dict.fromkeys(walls.removed, puzzle.empty))
        edits = (SuggestedEdit(Message("Remove Idle Walls"), trimmed), *edits)
    elif walls.is_complete:
        summary += (Message("No wall can go."),)
    return Report(
        summary,
        pieces.marks + marks_of(entries),
        legend=_legend({*pieces.legend, *entries.values()}),
        edits=edits,
        incomplete=pieces.incomplete or not walls.is_complete,
    )
