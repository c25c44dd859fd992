"""Reports the what-if map as a heat map, and suggests the best edit to make a level harder."""

import math
from collections import defaultdict
from collections.abc import Mapping
from dataclasses import replace
from functools import cache

from solvers.analysis.side_effects import SideEffects
from solvers.analysis.what_if import WhatIfSearch, solve_within, total_budget
from solvers.base.board import Board, Cell
from solvers.base.control import Control, SubControl
from solvers.base.messages import Message, cell_name
from solvers.base.results import Result, Status
from solvers.puzzle.insight import (
    STAR,
    UNKNOWN,
    InsightInput,
    LegendEntry,
    Mark,
    OnReport,
    Report,
    SuggestedEdit,
    Tone,
)
from solvers.puzzle.puzzle import AnyPuzzle
from solvers.puzzle.reshape import outer_walls
from solvers.puzzle.what_if_subject import WhatIfSubject, subject_name, with_untried
from solvers.puzzle.what_if_table import Outcome

_LONGER = LegendEntry(Tone.GOOD, "+n", Message("Longer by n"))
_SHORTER = LegendEntry(Tone.SPECIAL, "−n", Message("Shorter by n"))
_SOLVED = LegendEntry(Tone.GOOD, "n", Message("Solved, with length n"))
_OVER = LegendEntry(Tone.WARNING, "!", Message("Over the limit"))
_UNSOLVABLE = LegendEntry(Tone.QUIET, "×", Message("Unsolvable"))
_UNPROVED = LegendEntry(Tone.INFO, "≤n", Message("At most n: not proved"))
_INVALID = LegendEntry(Tone.QUIET, "○", Message("Not a valid level"))
_LEGEND = (_LONGER, _SHORTER, _SOLVED, _OVER, _UNSOLVABLE, UNKNOWN, _UNPROVED, _INVALID)
_HEAT_WITHOUT_A_LENGTH = 0.4
_CELLS_BETWEEN_CHECKS = 256
_MAX_TIES_TRIED = 8
_UNEDITED_BUDGET_DIVISOR = 16
_QUICK_PASS_BUDGET = 4000


def build_report(
    puzzle: AnyPuzzle,
    level: InsightInput,
    subject: WhatIfSubject,
    control: Control,
    on_partial: OnReport = lambda _: None,
) -> Report:
    """Mark each cell where an edit would change the answer, or where that is not known.

    Partial reports suggest no edit. If the level is much easier to win than to prove, they begin
    with a quick pass over every cell, since the full searches may take minutes.
    """
    estimates: Mapping[Cell, Outcome] = {}
    if puzzle.has_graph and (control.max_positions or math.inf) > _QUICK_PASS_BUDGET:
        quick = _HeatMap(puzzle, level, subject, SubControl(control, _QUICK_PASS_BUDGET))
        if quick.current.is_unproved:
            estimates = quick.solve_cells({}, on_partial)
            on_partial(quick.partial_report(estimates))
    heat_map = _HeatMap(puzzle, level, subject, control)
    return heat_map.final_report(heat_map.solve_cells(estimates, on_partial))


def _least_harmful_edit(
    puzzle: AnyPuzzle,
    level: InsightInput,
    current: Result,
    edited_boards: Mapping[Cell, Board],
    control: Control,
) -> tuple[Cell, SuggestedEdit]:
    """Of some edits of a level, the first one with the fewest warnings."""
    effects, tried = SideEffects(puzzle, level, current, control), []
    for cell, board in edited_boards.items():
        result = puzzle.solve_board(board, control)
        warnings = effects.board_warnings(board) + effects.solution_warnings(board, result)
        tried.append((cell, SuggestedEdit(Message("Make Harder"), board, warnings)))
        if not warnings:
            break
    return min(tried, key=lambda each: len(each[1].warnings))


class _HeatMap:
    """Builds the report for one level and one subject. It reaches the rules by `puzzle.run`."""

    def __init__(
        self, puzzle: AnyPuzzle, level: InsightInput, subject: WhatIfSubject, control: Control
    ) -> None:
        self._puzzle, self._level, self._subject, self._control = puzzle, level, subject, control
        self._sub_control = SubControl(control, control.max_positions)
        # The map waits for the level as it is, so that gets only a part of the map's budget.
        share = total_budget(puzzle, control) // _UNEDITED_BUDGET_DIVISOR
        current = puzzle.run(solve_within, level.board, share, control=self._sub_control)
        self.current = current.with_limit(level.move_limit)
        self._outer_walls = outer_walls(puzzle, level.board)
        self._tile_name = subject_name(puzzle, level.board, subject)

    def solve_cells(
        self, estimates: Mapping[Cell, Outcome], on_partial: OnReport
    ) -> Mapping[Cell, Outcome]:
        """Solve every edit. In partial reports, `estimates` stand for those that are not done."""
        outcomes: dict[Cell, Outcome] = {}

        def report_partial(so_far: Mapping[Cell, Outcome]) -> None:
            on_partial(self.partial_report({**estimates, **outcomes, **so_far}))

        board, cells_by_symbol = self._cells_by_symbol()
        for symbol, cells in cells_by_symbol.items():
            search = WhatIfSearch(
                self._puzzle, board, symbol, self._level.move_limit, self._control, report_partial
            )
            outcomes.update(search.run(cells))
        return outcomes

    def partial_report(self, outcomes: Mapping[Cell, Outcome]) -> Report:
        report = self._marks_report(outcomes, None)
        return with_untried(self._puzzle, self._level.board, self._subject, report, outcomes)

    def _cells_by_symbol(self) -> tuple[Board, Mapping[str, list[Cell] | None]]:
        """The board to paint on, and the cells to try each symbol on. None stands for all cells.

        To move a piece is to remove it, and then paint the symbol that it has on top of each tile.
        """
        puzzle, board, subject = self._puzzle, self._level.board, self._subject
        outside = puzzle.outside(board)
        if isinstance(subject, str):
            return board, {subject: list(set(board.cells()) - outside) if outside else None}
        without_piece = puzzle.remove_top(board, subject)
        cells_by_symbol = defaultdict[str, list[Cell]](list)
        for beneath in (tile.symbol for tile in puzzle.tiles if not tile.wall):
            stacked = puzzle.stacked_symbol(board[subject], beneath)
            cells_by_symbol[stacked] += set(without_piece.find(beneath)) - outside
        return without_piece, cells_by_symbol

    def _edited_board(self, cell: Cell) -> Board:
        if isinstance(self._subject, str):
            return self._puzzle.paint(self._level.board, [cell], self._subject)
        return self._puzzle.move_piece(self._level.board, self._subject, cell)

    def _marks_report(self, outcomes: Mapping[Cell, Outcome], best: Cell | None) -> Report:
        """A report with only the marks and their legend. The `best` cell gets a star."""
        lengths = {outcome.length for outcome in outcomes.values()} - {None}
        max_change = max((abs(self._gain(length)) for length in lengths), default=0) or 1
        style_of = cache(lambda outcome: self._style(outcome, max_change))
        marks, used = [], set()
        for count, (cell, outcome) in enumerate(outcomes.items()):
            if count % _CELLS_BETWEEN_CHECKS == 0:
                self._control.yield_gil()
            style = style_of(outcome) if self._level.board[cell] != self._subject else None
            # Painting over a needed piece, such as the only hole, is too obviously invalid to mark.
            if style and not (style[0] is _INVALID and self._holds_piece(cell)):
                entry, label, heat = style
                if cell == best:
                    label, heat = STAR + label, 1
                marks.append(Mark(cell, entry.tone, label, heat))
                used.add(entry)
        return Report(marks=tuple(marks), legend=tuple(entry for entry in _LEGEND if entry in used))

    def _gain(self, length: int | None) -> int:
        """How much longer `length` is than that of the unedited level."""
        return (length or 0) - (self.current.proved_length or 0)

    def _holds_piece(self, cell: Cell) -> bool:
        return self._puzzle.tile[self._level.board[cell]].piece

    def _style(self, outcome: Outcome, max_change: int) -> tuple[LegendEntry, str, float] | None:
        """The legend entry, label and heat of an outcome's mark. None if the answer is the same."""
        status, length = outcome
        if status is not Status.GAVE_UP and outcome == (self.current.status, self.current.length):
            return None
        if status is Status.GAVE_UP and length is not None:
            best_known = self.current.length if self.current.is_unproved else None
            is_no_better = best_known is not None and length >= best_known
            return _UNPROVED, f"≤{length}", 0 if is_no_better else _HEAT_WITHOUT_A_LENGTH
        if length is None:
            others = {Status.UNSOLVABLE: _UNSOLVABLE, Status.INVALID: _INVALID}
            entry = others.get(status, UNKNOWN)
            return entry, entry.label, _HEAT_WITHOUT_A_LENGTH
        gain = self._gain(length)
        entry, label = (_LONGER, f"+{gain}") if gain >= 0 else (_SHORTER, f"−{-gain}")
        if self.current.proved_length is None:
            entry, label = _SOLVED, str(length)
        if status is Status.OVER_LIMIT:
            entry, label = _OVER, label + _OVER.label
        return entry, label, math.sqrt(abs(gain) / max_change)

    def final_report(self, outcomes: Mapping[Cell, Outcome]) -> Report:
        statuses = {self.current.status, *(outcome.status for outcome in outcomes.values())}
        incomplete = Status.GAVE_UP in statuses
        summary: tuple[Message, ...] = ()
        cell, edits = None, tuple[SuggestedEdit, ...]()
        if ties := self._best_cells(outcomes):
            boards = {tie: self._edited_board(tie) for tie in ties[:_MAX_TIES_TRIED]}
            cell, edit = self._puzzle.run(
                _least_harmful_edit, self._level, self.current, boards, control=self._sub_control
            )
            proposal, confirmation = self._describe_best_edit(cell, outcomes[cell])
            summary, edits = (proposal,), (edit._replace(confirmation=confirmation),)
        elif self.current.is_unproved:
            summary = (
                Message(
                    "This level is too big to prove for the map. It takes at most {length}.",
                    length=self._puzzle.wording.length(self.current.length or 0),
                ),
            )
        elif self.current.length is not None and not incomplete:
            summary = (
                Message(
                    "No single edit with “{tile}” gives a longer level that is solved.",
                    tile=self._tile_name,
                ),
            )
        heat_map = self._marks_report(outcomes, cell)
        return replace(heat_map, summary=summary, edits=edits, incomplete=incomplete)

    def _best_cells(self, outcomes: Mapping[Cell, Outcome]) -> list[Cell]:
        """The cells that tie for the greatest gain in length.

        An edit that spoils something counts only if no other gains.
        """
        if self.current.proved_length is None:
            return []
        ranks = {
            cell: (not self._spoils(cell), self._gain(length))
            for cell, (status, length) in outcomes.items()
            if status is Status.SOLVED and self._gain(length) > 0
        }
        best = max(ranks.values(), default=None)
        return sorted(cell for cell, rank in ranks.items() if rank == best)

    def _spoils(self, cell: Cell) -> bool:
        """Whether the edit of a cell removes an outer wall, a piece or an extra."""
        puzzle, board, subject = self._puzzle, self._level.board, self._subject
        there, new = board[cell], subject if isinstance(subject, str) else board[subject]
        stacks = there in puzzle.tile[puzzle.stacked_symbol(new, there)].layers
        return cell in self._outer_walls or (puzzle.tile[there].is_object and not stacks)

    def _describe_best_edit(self, cell: Cell, outcome: Outcome) -> tuple[Message, Message]:
        """The sentence that proposes the edit, and the one that says that it has been made."""
        arguments = {
            "tile": self._tile_name,
            "place": cell_name(cell),
            "length": self._puzzle.wording.length(outcome.length or 0),
        }
        if isinstance(self._subject, str):
            return (
                Message("The best edit is to paint “{tile}” at {place}: {length}.", **arguments),
                Message("Painted “{tile}” at {place}. The level now takes {length}.", **arguments),
            )
        return (
            Message("The best edit is to move “{tile}” to {place}: {length}.", **arguments),
            Message("Moved “{tile}” to {place}. The level now takes {length}.", **arguments),
        )
