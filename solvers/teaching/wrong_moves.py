"""Finds the commonest first wrong move of players' attempts at a level."""

from collections import Counter
from collections.abc import Callable, Hashable, Sequence
from dataclasses import replace
from functools import cache, partial
from itertools import pairwise
from typing import NamedTuple

from solvers.analysis.position_map_insights import show_map
from solvers.base.board import Board
from solvers.base.control import Control, SubControl
from solvers.base.messages import InputError, Message
from solvers.puzzle.insight import InsightInput, Report, Tone
from solvers.puzzle.position_map import PositionMap
from solvers.puzzle.puzzle import AnyPuzzle
from solvers.puzzle.trace import Trace, trace_moves
from solvers.teaching.play_log import shared_length
from solvers.teaching.play_review import ReviewedAttempt, ReviewedRun, RunEnd
from solvers.teaching.tutor import ParsedRun, describe_wrong_move, move_arrows, tutor_of

_COMPARISON_BUDGET = 50_000
"""For each search on a level with no map, where every attempt takes several."""


class _WrongMove(NamedTuple):
    """A run's first wrong move. Runs that made the same one have equal `key`s."""

    key: Hashable
    explain: Callable[[], Report]


_Finder = Callable[[str], _WrongMove | None]


class _Undecided(Exception):
    """The searches cannot tell which moves are on a shortest solution."""


def find_wrong_moves(
    puzzle: AnyPuzzle, board: Board, attempts: Sequence[ReviewedAttempt], control: Control
) -> Report:
    """Report on the commonest first wrong move, with a run that makes it and the level's map."""
    position_map = None
    if puzzle.has_graph:
        position_map = show_map(puzzle, InsightInput(board), control, lambda _: None).position_map
    wins = [run.moves for each in attempts for run in each.runs if run.end is RunEnd.WON]
    if not (best := puzzle.solve_board(board, control).moves or min(wins, key=len, default="")):
        return Report((Message("No solution is known, so no move can be called wrong."),))

    def is_perfect(run: ReviewedRun) -> bool:
        return run.end is RunEnd.WON and len(run.moves) <= len(best)

    def first_wrong_moves(finder: _Finder) -> list[_WrongMove]:
        find, found = cache(finder), []
        for attempt in attempts:
            control.yield_gil()
            wrong = (find(run.moves) for run in attempt.runs if not is_perfect(run))
            found.append(next(filter(None, wrong), None))
        return [each for each in found if each]

    try:
        if position_map:
            found = first_wrong_moves(partial(_find_on_map, puzzle, board, position_map))
        else:
            budget = min(control.max_positions or _COMPARISON_BUDGET, _COMPARISON_BUDGET)
            quick = SubControl(control, budget)
            found = first_wrong_moves(partial(_find_by_comparing, puzzle, board, quick))
    except (_Undecided, InputError):
        found = first_wrong_moves(partial(_find_departure, puzzle, board, best))
    if not found:
        return Report((Message("No attempt made a wrong move."),), position_map=position_map)
    ((key, count),) = Counter(each.key for each in found).most_common(1)
    report = next(each for each in found if each.key == key).explain()
    heading = Message(
        "{n} of {total} {total:attempt|attempts} first went wrong here:",
        n=count,
        total=len(attempts),
    )
    summary = heading, *report.summary
    return Report(summary, routes=report.routes, runs=report.runs, position_map=position_map)


def _find_on_map(
    puzzle: AnyPuzzle, board: Board, position_map: PositionMap, moves: str
) -> _WrongMove | None:
    """The first move that gets no closer to a win."""

    def explain(index: int, after: int) -> Report:
        trace = trace_moves(puzzle, board, moves[: index + 1])
        remaining = int(position_map.moves_to_win[after]) if after >= 0 else 0
        cause = describe_wrong_move(trace, len(position_map.solution), index, remaining or None)
        return _report_on_last_move(trace, cause)

    for index, (before, after) in enumerate(pairwise(position_map.visited(moves))):
        if after not in position_map.closer_successors(before):
            return _WrongMove((before, moves[index]), partial(explain, index, after))
    return None


def _find_by_comparing(
    puzzle: AnyPuzzle, board: Board, control: Control, moves: str
) -> _WrongMove | None:
    """What Compare My Run finds. A run that merely stops short has no wrong move."""
    comparison = tutor_of(puzzle).compare(puzzle, board, ParsedRun(moves), control)
    report, index = comparison.report, comparison.diverge_at
    if report.incomplete:
        raise _Undecided
    if index is None or index >= len(moves):
        return None
    is_step = puzzle.alphabet[moves[index]].offset != (0, 0)
    ends = tuple(route.cells[-1] for route in report.routes if route.tone is Tone.BAD)
    if is_step and not ends:
        return None
    return _WrongMove((index, ends), lambda: replace(report, runs=(moves,)))


def _find_departure(puzzle: AnyPuzzle, board: Board, best: str, moves: str) -> _WrongMove | None:
    """The first move that leaves the best known solution."""
    index = shared_length(best, moves)

    def explain() -> Report:
        cause = Message(
            "Move {n} ({move}) leaves the best known solution. The search cannot tell if it costs "
            "anything.",
            n=index + 1,
            move=puzzle.alphabet[moves[index]].word,
        )
        return _report_on_last_move(trace_moves(puzzle, board, moves[: index + 1]), cause)

    return _WrongMove(moves[: index + 1], explain) if index < len(moves) else None


def _report_on_last_move(trace: Trace, cause: Message) -> Report:
    arrows = move_arrows(trace, len(trace.moves) - 1, Tone.BAD)
    return Report((cause,), routes=arrows, runs=(trace.moves,))
