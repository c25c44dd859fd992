"""Finds what a suggested edit would spoil, so that it can be skipped or carry a warning."""

from functools import cached_property

from solvers.analysis.solutions import is_unique
from solvers.base.board import Board
from solvers.base.control import Control
from solvers.base.messages import Message
from solvers.base.results import Result
from solvers.puzzle.insight import InsightInput
from solvers.puzzle.must_use import find_breaches
from solvers.puzzle.puzzle import AnyPuzzle
from solvers.puzzle.reshape import outer_walls
from solvers.puzzle.trace import trace_moves


class SideEffects:
    """Makes the warnings for edits of one level. `current` is the result of the unedited level."""

    def __init__(
        self, puzzle: AnyPuzzle, level: InsightInput, current: Result, control: Control
    ) -> None:
        self._puzzle, self._level, self._current, self._control = puzzle, level, current, control

    def board_warnings(self, edited: Board) -> tuple[Message, ...]:
        """Warn of pieces and tiles that the edit removes, and of a broken wall ring."""
        puzzle, board = self._puzzle, self._level.board
        lost = puzzle.count_contents(board) - puzzle.count_contents(edited)
        warnings = [
            Message("It takes away a piece: {tile:lower}.", tile=tile.name)
            if tile.piece
            else Message("It takes away a tile: {tile:lower}.", tile=tile.name)
            for tile in map(puzzle.tile.__getitem__, lost)
        ]
        if any(edited[cell] != board[cell] for cell in outer_walls(puzzle, board)):
            warnings.append(Message("It breaks the wall ring."))
        return tuple(warnings)

    def solution_warnings(self, edited: Board, result: Result) -> tuple[Message, ...]:
        """Warn of a second shortest solution, and of an Intended or a `must_use` that now fails.

        `result` is that of the edited board.
        """
        warnings = []
        if self._is_unique and not is_unique(self._puzzle, edited, result, self._control):
            warnings.append(Message("The level would have more than one shortest solution."))
        if self._intended_wins and not self._wins_on(edited):
            warnings.append(Message("The intended solution would no longer win."))
        return (*warnings, *self.must_use_warnings(edited))

    def must_use_warnings(self, edited: Board) -> tuple[Message, ...]:
        """Warn of each tile that the level must use and needs now, but would not need."""
        return tuple(
            Message("It could then be won without the {tile:lower}.", tile=breach.tile)
            if breach.is_proved
            else Message("It might then be won without the {tile:lower}.", tile=breach.tile)
            for breach in find_breaches(self._puzzle, edited, self._needed, self._control)
        )

    @cached_property
    def _needed(self) -> list[str]:
        """The names in `must_use` that hold on the unedited level."""
        puzzle, board, names = self._puzzle, self._level.board, self._level.must_use
        return [name for name in names if not find_breaches(puzzle, board, [name], self._control)]

    @cached_property
    def _is_unique(self) -> bool:
        return is_unique(self._puzzle, self._level.board, self._current, self._control)

    @cached_property
    def _intended_wins(self) -> bool:
        return self._wins_on(self._level.board)

    def _wins_on(self, board: Board) -> bool:
        limit, intended = self._level.move_limit, self._level.intended
        return intended is not None and trace_moves(
            self._puzzle, board, intended, self._control
        ).wins(limit)
