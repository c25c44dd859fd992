"""What a what-if map tries on each cell, and what can be said of that without a search."""

from collections.abc import Container
from dataclasses import replace

from solvers.base.board import Board, Cell
from solvers.base.messages import Message
from solvers.puzzle.insight import LegendEntry, Mark, Report, Tone
from solvers.puzzle.puzzle import AnyPuzzle

WhatIfSubject = str | Cell
"""The symbol of a brush, or the cell of a piece to move."""

_UNTRIED = LegendEntry(Tone.INFO, "…", Message("Not tried yet"))
_UNTRIED_HEAT = 0.4


def with_untried(
    puzzle: AnyPuzzle,
    board: Board,
    subject: WhatIfSubject,
    report: Report,
    tried: Container[Cell] = (),
) -> Report:
    """An unfinished report with a mark on each cell still to try, as a blank means no change."""
    skipped = subject if isinstance(subject, str) else [t.symbol for t in puzzle.tiles if t.wall]
    outside = puzzle.outside(board)
    untried = tuple(
        Mark(cell, _UNTRIED.tone, _UNTRIED.label, _UNTRIED_HEAT)
        for cell in board.find("".join(puzzle.tile.keys() - set(skipped)))
        if cell not in tried and cell not in outside
    )
    return replace(report, untried=untried, legend=report.legend + (_UNTRIED,) * bool(untried))


def subject_name(puzzle: AnyPuzzle, board: Board, subject: WhatIfSubject) -> Message:
    """The name of the tile that is painted or moved, with its arrow if it points somewhere."""
    symbol = subject if isinstance(subject, str) else puzzle.tile[board[subject]].layers[0]
    tile = puzzle.tile[symbol]
    if tile.points:
        return Message("{tile} {arrow}", tile=tile.name, arrow=tile.points.arrow)
    return tile.name
