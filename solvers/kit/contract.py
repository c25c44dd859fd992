"""Checks a designer's `Game` against the rules that searches and replays rely on.

docs/own-puzzle.md lists those rules under "The contract".
"""

from collections.abc import Sequence
from random import Random
from typing import NamedTuple

from solvers.base.board import Board, Cell
from solvers.base.control import Cancelled, Control, Progress, SubControl
from solvers.base.messages import Message, cell_name
from solvers.base.moves import Move
from solvers.base.results import Status
from solvers.kit.adapter import KitPosition, LocalKitPuzzle, method_for
from solvers.kit.errors import KindError, error_line, to_kind_error
from solvers.kit.members import suspect_members
from solvers.puzzle.puzzle import AnyPuzzle
from solvers.puzzle.rules import Ending
from solvers.puzzle.symmetry import FLIP_HORIZONTAL, ROTATE_RIGHT
from solvers.puzzle.trace import Frame, next_frame, static_frame

_RANDOM_BOARDS, _MAX_ATTEMPTS = 80, 4000
_SIDES = range(3, 8)
_RANDOM_BOARD_BUDGET, _GIVEN_BOARD_BUDGET = 300, 2000


class ContractViolation(NamedTuple):
    """A broken rule of the contract, with a board and the moves that reproduce it."""

    error: KindError
    board: Board
    moves: str


class ContractReport(NamedTuple):
    """The violations, at most one for each line of the designer's file, and the boards tried.

    `warnings` are about things that may be mistakes, and break no rule.
    """

    violations: tuple[ContractViolation, ...]
    boards: int
    won: int
    warnings: tuple[KindError, ...] = ()


def check_contract(puzzle: AnyPuzzle, given: Sequence[Board], control: Control) -> ContractReport:
    """Play the kind on random boards and on the playable ones of `given`, to find violations."""
    assert isinstance(puzzle, LocalKitPuzzle)
    boards = dict.fromkeys(random_boards(puzzle), _RANDOM_BOARD_BUDGET)
    boards |= {board: _GIVEN_BOARD_BUDGET for board in given if _is_worth_trying(puzzle, board)}
    violations: dict[int | None, ContractViolation] = {}
    path, last_passed, won = puzzle.definition.source.path, None, 0
    saw_movement = not puzzle.primary_symbols  # a game with no pieces need move none
    for done, (board, budget) in enumerate(boards.items()):
        control.report(Progress(done, len(boards)))
        check = _BoardCheck(puzzle, board, SubControl(control, budget))
        try:
            won += check.run(last_passed)
            last_passed = board
            saw_movement |= check.saw_movement
        except Cancelled:
            raise
        except (Exception, SystemExit) as error:
            if not (isinstance(error, KindError) or error_line(error, path)):
                raise
            kind_error = to_kind_error(error, path)
            violations.setdefault(
                kind_error.line, ContractViolation(kind_error, board, check.moves)
            )
            if kind_error.is_out_of_memory:
                break
    if last_passed and not (violations or saw_movement):
        cause = Message("no piece is ever seen to move. A Step tells it with moved={{from: to}}")
        violations[None] = ContractViolation(puzzle.error_in("step", cause), last_passed, "")
    warnings = tuple(suspect_members(puzzle.game_class, puzzle.definition))
    return ContractReport(tuple(violations.values()), len(boards), won, warnings)


def random_boards(puzzle: LocalKitPuzzle) -> list[Board]:
    """Random playable boards, the smallest first. Some lack a ring of walls, as a level may."""
    random, boards = Random(0), dict[Board, None]()
    min_pieces = sum(map(puzzle.min_count, puzzle.pieces))
    for _ in range(_MAX_ATTEMPTS):
        height, width = (random.choice(_SIDES) + int(min_pieces**0.5) // 2 for _ in range(2))
        board = puzzle.blank_board(height, width)
        if puzzle.wall and random.random() < 0.3:
            board = Board(row.replace(puzzle.wall, puzzle.empty) for row in board.rows)
        for cell in board.find("".join(tile.symbol for tile in puzzle.pieces)):
            board = puzzle.move_piece(
                board, cell, random.choice(board.find(puzzle.empty) or [cell])
            )
        for _ in range(random.randrange(height * width // 3)):
            for tile in puzzle.same_count_group(random.choice(puzzle.tiles)):
                if free := board.find(puzzle.empty):
                    board = puzzle.paint(board, [random.choice(free)], tile.symbol)
        if _is_worth_trying(puzzle, board):
            boards[board] = None
        if len(boards) == _RANDOM_BOARDS:
            break
    return sorted(boards, key=lambda board: board.height * board.width)


def _is_worth_trying(puzzle: LocalKitPuzzle, board: Board) -> bool:
    """Whether a board is playable, or makes `problem` fail, which its check will then report."""
    try:
        return not puzzle.problems(board)
    except Exception:
        return True


class _BoardCheck:
    """The checks on one board. `moves` lead to the position being checked, and so to a failure."""

    def __init__(self, puzzle: LocalKitPuzzle, board: Board, control: Control) -> None:
        self._puzzle, self._board, self._control = puzzle, board, control
        self._visited: dict[KitPosition, tuple[str, Frame]] = {}
        """For each position, the moves that first reached it, and its frame."""
        self._predecessors: dict[KitPosition, list[KitPosition]] = {}
        self._steps: dict[tuple[KitPosition, Move], object] = {}
        self._wins: list[KitPosition] = []
        self.moves, self.saw_movement = "", False

    def run(self, other: Board | None) -> bool:
        """Run every check, and return whether a win was found. Raises the first error.

        A game on the `other` board is started midway, to expose state that games share.
        """
        puzzle, board = self._puzzle, self._board
        start = puzzle.start(board)
        if puzzle.start(board) != start:
            raise puzzle.error_in(
                "start",
                Message(
                    "start gives another state each time. Use nothing random, and make a state of "
                    "numbers, tuples and frozensets"
                ),
            )
        self._explore(static_frame(puzzle, board)._replace(state=start))
        if other:
            puzzle.start(other)
        self._check_determinism()
        self._check_search_aids(start)
        if puzzle.symmetric:
            self._check_symmetry()
        return bool(self._wins)

    def _explore(self, first: Frame) -> None:
        """Search breadth-first within the budget, and record and check every step."""
        self._visited[first.state] = "", first
        queue = [first.state]
        for position in queue:
            self._control.check()
            self.moves, frame = self._visited[position]
            self._puzzle.status(position)  # only to see whether it raises
            if (ending := self._puzzle.ending(self._board, position)) is Ending.WON:
                self._wins.append(position)
            if ending or len(queue) > (self._control.max_positions or 0):
                continue
            for move in self._puzzle.alphabet.values():
                self.moves = self._visited[position][0] + move
                step = self._steps[position, move] = self._puzzle.step(self._board, position, move)
                if step:
                    after = next_frame(self._puzzle, frame, step)
                    self.saw_movement |= after.pieces != frame.pieces
                    self._check_frame(after, method_for(move))
                    self._predecessors.setdefault(after.state, []).append(position)
                    if after.state not in self._visited:
                        self._visited[after.state] = self.moves, after
                        queue.append(after.state)

    def _check_frame(self, frame: Frame, method: str) -> None:
        """Check that pieces do not overlap, and that equal states look the same."""
        if self._puzzle.ending(self._board, frame.state):
            return
        cells = [piece.cell for piece in frame.pieces]
        if shared := next((cell for cell in cells if cells.count(cell) > 1), None):
            cause = Message(
                "two pieces are in {place}, and the game goes on. One of them must be gone",
                place=cell_name(shared),
            )
            raise self._puzzle.error_in(method, cause)
        moves, earlier = self._visited.get(frame.state, ("", frame))
        if differing := _differing_cells(frame, earlier):
            cause = Message(
                "the state is the same as after “{moves}”, but {place} looks different. A state "
                "must hold all that changes, and a Step must tell it",
                moves=moves,
                place=cell_name(min(differing)),
            )
            raise self._puzzle.error_in(method, cause)

    def _check_determinism(self) -> None:
        """Repeat every recorded step, in reverse order, and check that its result is the same."""
        for (position, move), step in reversed(self._steps.items()):
            self._control.check()
            self.moves = self._visited[position][0] + move
            # Steps were recorded only where the game went on, so an ending here is a new result.
            method = "ending" if self._puzzle.ending(self._board, position) else method_for(move)
            if method == "ending" or self._puzzle.step(self._board, position, move) != step:
                cause = Message(
                    "{method} gives another result when it is asked again. It may depend only on "
                    "the state and on what start kept in self, and may change neither",
                    method=method,
                )
                raise self._puzzle.error_in(method, cause)

    def _check_search_aids(self, start: KitPosition) -> None:
        """Check that `hopeless`, `at_least` and `flaws` deny no win that has been seen."""
        puzzle = self._puzzle
        for position, (moves, to_go) in self._ways_to_win(start).items():
            self.moves = moves
            if position.game.hopeless(position.state):
                cause = Message("hopeless is true of a position from which the game can be won")
                raise puzzle.error_in("hopeless", cause)
            if (bound := puzzle.at_least(position)) > to_go:
                cause = Message(
                    "at_least gives {bound:g} for a position that is won in {n} {n:move|moves}. "
                    "It may be too low, but never too high",
                    bound=bound,
                    n=to_go,
                )
                raise puzzle.error_in("at_least", cause)
        self.moves = ""
        if puzzle.flaw(self._board, start) and self._wins:
            raise puzzle.error_in("flaws", Message("flaws gives a cell of a level that can be won"))
        puzzle.dead_cells(self._board)  # only to see whether it raises

    def _ways_to_win(self, start: KitPosition) -> dict[KitPosition, tuple[str, int]]:
        """The open positions that are seen to lead to a win: the moves there, and how many remain.

        If the exploration met no win, a search with `at_least` may still find one.
        """
        puzzle, board = self._puzzle, self._board
        if not self._wins:
            self.moves, moves = "", puzzle.solve(board, start, self._control).moves or ""
            positions = [start, *(step.state for step in puzzle.steps(board, start, moves))]
            return {each: (moves[:n], len(moves) - n) for n, each in enumerate(positions[:-1])}
        to_go, queue = dict.fromkeys(self._wins, 0), list(self._wins)
        for position in queue:
            for before in self._predecessors.get(position, ()):
                if before not in to_go:
                    to_go[before] = to_go[position] + 1
                    queue.append(before)
        visited = self._visited.items()
        return {each: (moves, to_go[each]) for each, (moves, _) in visited if to_go.get(each)}

    def _check_symmetry(self) -> None:
        """Check that flipping or rotating the board does not change the length of its answer."""
        boards = [
            symmetry.apply_to_board(self._puzzle, self._board)
            for symmetry in (FLIP_HORIZONTAL, ROTATE_RIGHT)
        ]
        results = [
            self._puzzle.solve_board(board, self._control) for board in (self._board, *boards)
        ]
        if len({each.length for each in results if each.status is not Status.GAVE_UP}) > 1:
            source = self._puzzle.definition.source
            cause = Message(
                "symmetric is true, but this board has another answer when it is flipped or turned"
            )
            raise KindError(source.path, source.find_line(r"^\s*symmetric\b"), cause)


def _differing_cells(one: Frame, other: Frame) -> list[Cell]:
    first, second = ({(p.cell, p.symbol) for p in frame.pieces} for frame in (one, other))
    cells = [cell for cell, _ in first ^ second]
    if one.ground != other.ground:
        cells += (cell for cell in one.ground.cells() if one.ground[cell] != other.ground[cell])
    return cells
