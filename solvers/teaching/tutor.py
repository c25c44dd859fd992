"""Explains runs: a table of the moves, the reason for each, and where a student's goes wrong."""

from bisect import bisect_left
from collections.abc import Sequence
from dataclasses import dataclass
from functools import cache
from typing import Any, NamedTuple

from solvers.base.board import Board, Cell
from solvers.base.control import Control
from solvers.base.messages import InputError, Message
from solvers.base.results import Result, Status
from solvers.puzzle.insight import Report, Route, Tone
from solvers.puzzle.puzzle import AnyPuzzle
from solvers.puzzle.rules import Ending
from solvers.puzzle.tiles import distinct_slugs
from solvers.puzzle.trace import Trace, trace_moves
from solvers.teaching.parser import Span, parse_move_text

TableValue = int | str | tuple[Cell, ...]

_STOPS_SHORT = Message("The run stops before the level is won.")
_RIGHT_RUN_TITLE = Message("The right run")
BEST_RUN_TITLE = Message("The best run found")


@dataclass(frozen=True)
class RunTable:
    """A run as a table, with a row for each waypoint. `keys` name the columns in JSON."""

    keys: tuple[str, ...]
    headers: tuple[Message, ...]
    rows: Sequence[tuple[TableValue, ...]]


class CellNumbering(NamedTuple):
    """How a log writes a cell: whether it counts from 0 or 1, and if the row or column is first."""

    base: int
    column_first: bool

    def cell(self, first: int, second: int) -> Cell:
        """The cell that a logged pair of numbers means."""
        row, column = (second, first) if self.column_first else (first, second)
        return row - self.base, column - self.base

    @property
    def title(self) -> Message:
        if self.column_first:
            return Message("column, row, counted from {n}", n=self.base)
        return Message("row, column, counted from {n}", n=self.base)


CELL_NUMBERINGS = tuple(
    CellNumbering(base, column_first) for column_first in (False, True) for base in (0, 1)
)


class ParsedRun(NamedTuple):
    """The moves read from a student's text. `error` says why the rest could not be followed."""

    moves: str
    error: Message | None = None
    numbering: CellNumbering | None = None
    """How the cells were numbered, if the text is a log of cells."""
    spans: tuple[Span, ...] = ()
    """Where each move is in the text, followed by where the error is."""
    note: Message | None = None
    """A note for the user on how the text was read."""

    def span_of(self, move: int) -> Span | None:
        """The span of the move with this index, or the last span if the run is shorter."""
        return self.spans[min(move, len(self.spans) - 1)] if self.spans else None


@dataclass(frozen=True)
class Comparison:
    """A student's moves compared with the right ones.

    They diverge after `diverge_at` moves, which is None if no single move is wrong. `is_right` is
    None if the search cannot decide. `error_span` is the part of the text to highlight.
    """

    submitted: str
    right: str
    diverge_at: int | None
    report: Report
    right_title: Message = _RIGHT_RUN_TITLE
    is_right: bool | None = False
    error_span: Span | None = None


class Tutor:
    """Explains and checks runs where the aim is the fewest moves. Subclass it for another aim."""

    explain_title: Message | None = None
    """The title of `explain`, for a kind whose rules determine each move."""
    prompt = Message(
        "Paste your program's answer, or the moves, such as RDLU or “right, down, left, up”."
    )
    details_prompt = Message("Paste the moves to see where they go wrong.")
    """Asks for the whole run after a wrong bare answer."""
    par_is_secret = True
    """Whether a guest sees the par only after finishing."""

    def summary(self, trace: Trace) -> Message | None:
        """A sentence about a solution, to show beside its length."""
        return None

    def par(self, length: Message) -> Message:
        """Label the length that a player is measured against."""
        return Message("Best: {length}", length=length)

    def rules_out(self, length: int, answer: Result) -> bool:
        """Whether the answer proves that no run of this length ends the game."""
        if answer.status is Status.GAVE_UP:
            return length <= (answer.ruled_out or 0)
        return answer.length is None or length < answer.length

    def is_win(self, length: int, answer: Result) -> bool:
        """Whether Play calls a run that ends the game a win, and not merely finished."""
        return True

    def praise(self, length: int, answer: Result) -> Message | None:
        """The comment for a player who ends the game in `length` moves."""
        if answer.length is None:
            return None
        if length > answer.length:
            return Message("It can be done faster.")
        if not answer.is_unproved:
            return Message("It cannot be done faster.")
        if length == answer.length:
            return Message("You match the best that the search found.")
        return Message("You beat the best that the search found.")

    def table(self, trace: Trace) -> RunTable:
        """Tabulate the cells of each moving piece after every move.

        An extra piece gets a column only if the board has one.
        """
        puzzle = trace.puzzle
        tiles = [
            tile
            for tile in puzzle.pieces
            if (puzzle.find(trace.board, tile.symbol) if tile.extra else tile.mover)
        ]
        rows: list[tuple[TableValue, ...]] = []
        for number, frame in enumerate(trace.frames[1:], 1):
            cells = (
                tuple(sorted(piece.cell for piece in frame.pieces if piece.symbol == tile.symbol))
                if tile.mover
                else puzzle.find(frame.ground, tile.symbol)
                for tile in tiles
            )
            rows.append((number, trace.moves[number - 1], *cells))
        return RunTable(
            tuple(distinct_slugs(["move", "direction", *(tile.sprite for tile in tiles)])),
            (Message("Move"), Message("Direction"), *(tile.name for tile in tiles)),
            rows,
        )

    def explain(self, board: Board, state: Any, control: Control) -> Report:
        """Explain why the rules choose the next waypoint from this state."""
        return Report()

    def parse_run(
        self,
        puzzle: AnyPuzzle,
        board: Board,
        text: str,
        numbering: CellNumbering | None,
        control: Control,
    ) -> ParsedRun:
        """Parse a student's run. If `numbering` is None, that of any logged cells is detected."""
        moves, spans = zip(*parse_move_text(text, puzzle.alphabet), strict=True)
        return ParsedRun("".join(moves), spans=spans)

    def clues(self, right: Trace, answer: int, control: Control) -> list[Message]:
        """Suggest what causes a wrong answer. The answer is not negative."""
        if answer < len(right.moves):
            return [Message("No run wins that soon: a move breaks the rules, or is not counted.")]
        return [Message("A shorter solution is missed, or too many moves are counted.")]

    def compare(
        self, puzzle: AnyPuzzle, board: Board, run: ParsedRun, control: Control
    ) -> Comparison:
        """Find, by binary search, the first move of a run that is on no shortest solution."""
        submitted = trace_moves(puzzle, board, run.moves, control)
        best = puzzle.solve(board, submitted.frames[0].state, control)
        if best.is_unproved:
            return _compare_with_unproved(submitted, run, best)

        @cache
        def solve_from(position: int) -> Result:
            state = submitted.frames[position].state
            result = puzzle.solve(board, state, control) if position else best
            if result.status is Status.GAVE_UP:
                raise InputError(Message("the search budget ran out before the runs were compared"))
            return result

        def is_off_shortest(position: int) -> bool:
            remaining = solve_from(position).length
            return remaining is None or position + remaining != solve_from(0).length

        if solve_from(0).moves is None:
            unsolvable = Report((Message("This level is unsolvable, so no run can win."),))
            return Comparison(submitted.moves, "", 0, unsolvable)
        diverge_at = bisect_left(range(len(submitted.frames)), True, key=is_off_shortest) - 1
        right_moves = f"{submitted.moves[:diverge_at]}{solve_from(diverge_at).moves}"
        right = trace_moves(puzzle, board, right_moves, control)
        if submitted.wins() and diverge_at == len(submitted.moves) and not run.error:
            report = Report((Message("This is a shortest solution."),))
            return Comparison(submitted.moves, right.moves, None, report, is_right=True)
        if diverge_at == len(submitted.moves):
            error = run.error or why_not_won(submitted, _STOPS_SHORT)
        else:
            remaining = solve_from(diverge_at + 1).length
            error = describe_wrong_move(submitted, len(right.moves), diverge_at, remaining)
        summary = [error]
        if diverge_at < len(submitted.moves) and submitted.unplayed and not submitted.ending:
            summary.append(why_not_won(submitted, error))
        if diverge_at < len(right.moves):
            move = right.puzzle.alphabet[right.moves[diverge_at]].word
            summary.append(Message("A shortest solution goes on with {move}.", move=move))
        routes = move_arrows(submitted, diverge_at, Tone.BAD) + move_arrows(
            right, diverge_at, Tone.GOOD
        )
        report = Report(tuple(summary), routes=routes)
        span = run.span_of(diverge_at)
        return Comparison(submitted.moves, right.moves, diverge_at, report, error_span=span)


class HasTutor:
    """A mixin for a kind that has its own tutor, as its answer is not simply the fewest moves."""

    tutor: Tutor


def tutor_of(puzzle: AnyPuzzle) -> Tutor:
    return puzzle.tutor if isinstance(puzzle, HasTutor) else Tutor()


def table(trace: Trace) -> RunTable:
    return tutor_of(trace.puzzle).table(trace)


def format_table_value(value: TableValue, base: int = 1) -> str:
    """Format one entry of a table for people, with rows and columns counted from `base`."""
    if isinstance(value, tuple):
        return " ".join(f"({row + base}, {column + base})" for row, column in value) or "-"
    return str(value)


def why_not_won(trace: Trace, default: Message) -> Message:
    """Explain why a run with no wrong move is not a win. `default` if all its moves were played."""
    if not trace.unplayed:
        return default
    if trace.ending:
        return Message("The level is won at move {n}, but the run goes on.", n=len(trace.moves))
    letter = trace.unplayed[0]
    move = trace.puzzle.alphabet.get(letter)  # a designer may have taken the fifth move away
    return Message(
        "Move {n} ({move}) moves nothing.",
        n=len(trace.moves) + 1,
        move=move.word if move else letter,
    )


def _compare_with_unproved(submitted: Trace, run: ParsedRun, best: Result) -> Comparison:
    """Compare whole runs by length, since without a proof no single move can be called wrong."""
    format_length, best_moves = submitted.puzzle.wording.length, best.moves or ""
    error_span, is_right = None, None if len(submitted.moves) <= len(best_moves) else False
    if run.error or not submitted.wins():
        verdict = run.error or why_not_won(submitted, _STOPS_SHORT)
        error_span, is_right = run.span_of(len(submitted.moves)), False
    else:
        verdict = Message("This run wins in {length}.", length=format_length(len(submitted.moves)))
    known = Message(
        "The best that the search found takes {length}. It is not proved, so no move can be "
        "called wrong.",
        length=format_length(len(best_moves)),
    )
    report = Report((verdict, known), incomplete=True)
    return Comparison(
        submitted.moves, best_moves, None, report, BEST_RUN_TITLE, is_right, error_span
    )


def describe_wrong_move(trace: Trace, shortest: int, index: int, remaining: int | None) -> Message:
    """Say what is wrong with the move at `index`, after which a win takes `remaining` moves."""
    n, move = index + 1, trace.puzzle.alphabet[trace.moves[index]].word
    if trace.ending is Ending.LOST and n == len(trace.moves):
        event = trace.puzzle.wording.event(
            trace.board, trace.frames[index].state, trace.frames[n].state
        )
        if event:
            return Message("Move {n} ({move}) loses: {event}.", n=n, move=move, event=event)
    if remaining is None:
        return Message("After move {n} ({move}) the level cannot be won.", n=n, move=move)
    extra = trace.puzzle.wording.length(n + remaining - shortest)
    return Message("Move {n} ({move}) costs {extra} more.", n=n, move=move, extra=extra)


def move_arrows(trace: Trace, position: int, tone: Tone) -> tuple[Route, ...]:
    """An arrow for each piece that moves in the move from this position."""
    following = trace.frames[position + 1 : position + 2]
    return tuple(
        Route(movement.points, tone) for frame in following for _, movement in frame.movements
    )
