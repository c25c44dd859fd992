"""The insight that shows where the primary pieces can get to, and how to repair a level.

A repair is an edit of one cell that makes an unsolvable level solvable.
"""

from functools import reduce
from typing import NamedTuple

from solvers.analysis.side_effects import SideEffects
from solvers.analysis.what_if import WhatIfSearch
from solvers.base.board import Board, Cell
from solvers.base.control import Control, SubControl
from solvers.base.messages import Message, cell_name, one_of
from solvers.base.results import Result, Status
from solvers.puzzle.graph import Reach
from solvers.puzzle.insight import (
    InsightInput,
    LegendEntry,
    OnReport,
    Report,
    SuggestedEdit,
    Tone,
    marks_of,
)
from solvers.puzzle.puzzle import AnyPuzzle
from solvers.puzzle.reshape import outer_walls
from solvers.puzzle.tiles import Tile

_MAX_LISTED = 24


class _Repair(NamedTuple):
    cell: Cell
    tile: Tile
    length: int
    over_limit: bool


def explain_reach(puzzle: AnyPuzzle, level: InsightInput, control: Control, _: OnReport) -> Report:
    """Mark the cells that can be reached, and for an unsolvable level those that repair it."""
    board = level.board
    reach = puzzle.reach(board, control)
    reached = LegendEntry(
        Tone.INFO, "·", Message("{who:capital} can get here", who=puzzle.wording.primary_piece)
    )
    entries = dict.fromkeys(sorted(reach.cells), reached)
    summary, complete = [_describe_reach(puzzle, reach)], reach.complete
    repairs: list[_Repair] = []
    if complete and puzzle.solve_board(board, control).status is Status.UNSOLVABLE:
        repairs, complete = _find_repairs(puzzle, level, control)
        entries |= {repair.cell: _legend_entry(puzzle, repair.tile) for repair in reversed(repairs)}
        if cause := puzzle.wording.why_unsolvable(board, reach.cells):
            summary.append(cause)
        summary += _describe_repairs(puzzle, repairs, complete)
    used = set(entries.values())
    brushes = (tile for group in _tile_groups(puzzle) for tile in group)
    legend = dict.fromkeys((reached, *(_legend_entry(puzzle, tile) for tile in brushes)))
    sub_control = SubControl(control, control.max_positions)
    effects = SideEffects(puzzle, level, Result(Status.UNSOLVABLE), sub_control)
    edits = (_suggested_edit(puzzle, board, repair) for repair in repairs[:_MAX_LISTED])
    return Report(
        tuple(summary),
        marks_of(entries),
        legend=tuple(entry for entry in legend if entry in used),
        edits=tuple(
            each._replace(warnings=effects.must_use_warnings(each.board)) for each in edits
        ),
        incomplete=not complete,
    )


def _tile_groups(puzzle: AnyPuzzle) -> tuple[list[Tile], list[Tile]]:
    """The tiles to paint: first the ground, and only if that repairs nothing, pieces like a goal.

    A goal beside a piece repairs nearly any level, and teaches nothing.
    """
    ground = [puzzle.tile[puzzle.empty], *(t for t in puzzle.tiles if t.wall or t.points)]
    return ground, [tile for tile in puzzle.pieces if not (tile.mover or tile.extra)]


def _paintable_cells(puzzle: AnyPuzzle, board: Board, brush: Tile) -> tuple[Cell, ...]:
    """The cells to try a tile on. Only erasing may remove a piece or an extra, as its title says.

    A tile that points somewhere is tried only on its own rotations.
    """
    if brush.points:
        covered = puzzle.rotations(brush.symbol)
    elif brush.symbol == puzzle.empty:
        covered = puzzle.tiles
    else:
        covered = tuple(tile for tile in puzzle.tiles if not tile.is_object)
    return board.find("".join(tile.symbol for tile in covered if tile is not brush))


def _find_repairs(
    puzzle: AnyPuzzle, level: InsightInput, control: Control
) -> tuple[list[_Repair], bool]:
    """The repairs, longest within the limit first, and whether every search came to an end."""
    board = level.board
    excluded = outer_walls(puzzle, board) | puzzle.outside(board)
    repairs, complete = [], True
    for group in _tile_groups(puzzle):
        for tile in group:
            if not (cells := set(_paintable_cells(puzzle, board, tile)) - excluded):
                continue
            search = WhatIfSearch(puzzle, board, tile.symbol, level.move_limit, control)
            for cell, (status, length) in search.run(cells).items():
                complete &= status is not Status.GAVE_UP
                if length is not None:
                    repairs.append(_Repair(cell, tile, length, status is Status.OVER_LIMIT))
        if repairs:
            break
    repairs.sort(key=lambda repair: repair.length if repair.over_limit else -repair.length)
    return repairs, complete


def _describe_reach(puzzle: AnyPuzzle, reach: Reach) -> Message:
    arguments = {"who": puzzle.wording.primary_pieces, "n": len(reach.cells)}
    if reach.complete:
        return Message("{who:capital} can get to {n:,} {n:cell|cells}.", **arguments)
    return Message("{who:capital} can get to at least {n:,} {n:cell|cells}.", **arguments)


def _legend_entry(puzzle: AnyPuzzle, tile: Tile) -> LegendEntry:
    if tile.symbol == puzzle.empty:
        return LegendEntry(Tone.GOOD, "−", Message("Erasing this makes the level solvable"))
    if tile.points:
        return LegendEntry(Tone.GOOD, "↻", Message("Turning this makes the level solvable"))
    meaning = Message("{tile:capital} here makes the level solvable", tile=one_of(tile.name))
    return LegendEntry(Tone.GOOD, "+" if tile.wall else tile.symbol, meaning)


def _describe_repairs(puzzle: AnyPuzzle, repairs: list[_Repair], complete: bool) -> list[Message]:
    if not repairs:
        return [_describe_no_repair(puzzle)] if complete else []
    sentences = [Message("{n} one-cell {n:repair makes|repairs make} it solvable.", n=len(repairs))]
    if len(repairs) > _MAX_LISTED:
        sentences.append(Message("All are marked, and the best {n} are listed.", n=_MAX_LISTED))
    return sentences


def _describe_no_repair(puzzle: AnyPuzzle) -> Message:
    names = [tile.name for group in _tile_groups(puzzle) for tile in group if not tile.points][1:]
    if not names:
        return Message("No single erased cell makes the level solvable.")
    tiles = reduce(lambda some, last: Message("{some}, {last:lower}", some=some, last=last), names)
    return Message("No single {tiles:lower} or erased cell makes the level solvable.", tiles=tiles)


def _suggested_edit(puzzle: AnyPuzzle, board: Board, repair: _Repair) -> SuggestedEdit:
    length = puzzle.wording.length(repair.length)
    if repair.over_limit:
        length = Message("{length}, over the limit", length=length)
    arguments = {"place": cell_name(repair.cell), "length": length}
    if repair.tile.symbol == puzzle.empty:
        name = puzzle.tile[board[repair.cell]].name
        title = Message("Remove the {tile:lower} at {place} ({length})", tile=name, **arguments)
    elif direction := repair.tile.points:
        title = Message(
            "Point the {tile:lower} at {place} {way:lower} ({length})",
            tile=repair.tile.name,
            way=direction.word,
            **arguments,
        )
    else:
        title = Message(
            "Put {tile} at {place} ({length})", tile=one_of(repair.tile.name), **arguments
        )
    return SuggestedEdit(title, puzzle.paint(board, [repair.cell], repair.tile.symbol))
