"""Pieces and extras that an edit takes away as a side effect, which must be said."""

from collections import Counter

from editor.base.i18n import say, tr
from editor.model.document import Document
from solvers.base.board import Board


def report_losses(document: Document, *sources: Board) -> None:
    """Name the pieces of `sources` that the level in hand, just made from them, does not have."""
    if (level := document.level) is None:
        return
    puzzle = level.puzzle
    had = sum(map(puzzle.count_contents, sources), Counter[str]())
    for symbol in had:
        if puzzle.tile[symbol].most == 1:  # a second one moves the first
            had[symbol] = 1
    if lost := had - puzzle.count_contents(level.board):
        names = (
            say(puzzle.tile[symbol].name) + (f" ×{n}" if n > 1 else "")
            for symbol, n in lost.items()
        )
        document.remarked.emit(
            tr(
                "{n} {n:piece was|pieces were} cut off or covered: {names}. Undo takes this back.",
                n=lost.total(),
                names=", ".join(names),
            )
        )
