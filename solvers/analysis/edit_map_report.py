"""The what-if map as marks on the board, and the best edit for making a level harder."""

from collections.abc import Callable, Mapping
from functools import cache

from solvers.analysis.edit_map import EditMap
from solvers.base.board import Board, Cell
from solvers.base.control import Control, Part
from solvers.base.messages import Message, place
from solvers.base.results import Result, Status
from solvers.puzzle.insight import Case, Edit, LegendEntry, Mark, Report, Tone
from solvers.puzzle.puzzle import AnyPuzzle
from solvers.puzzle.tally import Outcome

_LONGER = LegendEntry(Tone.GOOD, "+n", Message("Longer by n"))
_SHORTER = LegendEntry(Tone.INFO, "−n", Message("Shorter by n"))
_SAME = LegendEntry(Tone.QUIET, "=", Message("Unchanged"))
_SOLVED = LegendEntry(Tone.GOOD, "n", Message("Solved, with length n"))
_OVER = LegendEntry(Tone.WARNING, ">", Message("Over the move limit"))
_UNSOLVABLE = LegendEntry(Tone.BAD, "×", Message("Unsolvable"))
_STILL_UNSOLVABLE = LegendEntry(Tone.QUIET, "×", Message("Still unsolvable"))
_GAVE_UP = LegendEntry(Tone.SPECIAL, "?", Message("Unknown: the search gave up"))
_UNPROVED = LegendEntry(Tone.SPECIAL, "≤n", Message("At most n: not proved"))
_INVALID = LegendEntry(Tone.QUIET, "!", Message("Not a valid level"))
_LEGEND = (
    _LONGER,
    _SHORTER,
    _SAME,
    _SOLVED,
    _OVER,
    _UNSOLVABLE,
    _STILL_UNSOLVABLE,
    _GAVE_UP,
    _UNPROVED,
    _INVALID,
)
_CELLS_BETWEEN_CHECKS = 256


def report(
    puzzle: AnyPuzzle,
    case: Case,
    symbol: str,
    control: Control,
    on_partial: Callable[[Report], None] = lambda _: None,
) -> Report:
    """A mark on each cell that the brush would change. Partial reports offer no edit."""
    board, limit = case.board, case.move_limit
    now = puzzle.answer(board, Part(control, control.max_positions)).under(limit)
    view = _View(puzzle, board, symbol, now, control)

    def tell(so_far: Mapping[Cell, Outcome]) -> None:
        on_partial(view.report(so_far, final=False))

    outcomes = EditMap(puzzle, board, symbol, limit, control, tell).run()
    return view.report(outcomes, final=True)


class _View:
    def __init__(
        self, puzzle: AnyPuzzle, board: Board, symbol: str, now: Result, control: Control
    ) -> None:
        self._puzzle, self._board, self._symbol = puzzle, board, symbol
        self._now, self._control = now, control

    def report(self, outcomes: Mapping[Cell, Outcome], *, final: bool) -> Report:
        look = cache(self._look)
        marks, first_cells = [], dict[Outcome, Cell]()
        for count, (cell, outcome) in enumerate(outcomes.items()):
            if count % _CELLS_BETWEEN_CHECKS == 0:
                self._control.breathe()
            if self._changes(cell):
                entry, label = look(outcome)
                marks.append(Mark(cell, entry.tone, label))
                first_cells.setdefault(outcome, cell)
        used = {look(outcome)[0] for outcome in first_cells}
        legend = tuple(entry for entry in _LEGEND if entry in used)
        if not final:
            return Report(marks=tuple(marks), legend=legend)
        cut_short = bool(used & {_GAVE_UP, _UNPROVED}) or self._now.status is Status.GAVE_UP
        figures, edits = self._harder(first_cells, cut_short)
        return Report(figures, tuple(marks), legend=legend, edits=edits, cut_short=cut_short)

    def _changes(self, cell: Cell) -> bool:
        if self._board[cell] != self._symbol:
            return True
        # Painting a piece on itself can mend a draft, by taking its twins away.
        draft = self._now.status is Status.INVALID and self._puzzle.tile[self._symbol].mover
        return bool(draft) and self._puzzle.paint(self._board, [cell], self._symbol) != self._board

    def _look(self, outcome: Outcome) -> tuple[LegendEntry, str]:
        now = self._now
        if outcome.status is Status.SOLVED and outcome.length is not None:
            if now.shortest is None:
                return _SOLVED, str(outcome.length)
            if gain := outcome.length - now.shortest:
                return (_LONGER, f"+{gain}") if gain > 0 else (_SHORTER, f"−{-gain}")
            return _SAME, _SAME.label
        if outcome.status is Status.GAVE_UP and outcome.length is not None:
            return _UNPROVED, f"≤{outcome.length}"
        entry = {
            Status.OVER_LIMIT: _OVER,
            Status.UNSOLVABLE: _STILL_UNSOLVABLE if now.status is outcome.status else _UNSOLVABLE,
            Status.GAVE_UP: _GAVE_UP,
            Status.INVALID: _INVALID,
        }[outcome.status]
        return entry, entry.label

    def _harder(
        self, first_cells: dict[Outcome, Cell], cut_short: bool
    ) -> tuple[tuple[Message, ...], tuple[Edit, ...]]:
        """The longest edit that is still solved. A level with no length has none to beat."""
        if self._now.length is None:
            return (), ()
        lengths = [o.length or 0 for o in first_cells if o.status is Status.SOLVED]
        if (best := max(lengths, default=0)) <= self._now.length:
            none = Message("No single edit with this tile gives a longer level that is solved.")
            return () if cut_short else (none,), ()
        cell = first_cells[Outcome(Status.SOLVED, best)]
        figure = Message(
            "Painting {place} gives the longest level: {length}.",
            place=place(cell),
            length=self._puzzle.measure(best),
        )
        harder = self._puzzle.paint(self._board, [cell], self._symbol)
        return (figure,), (Edit(Message("Make Harder"), harder),)
