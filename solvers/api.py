"""The entry point for all work on a kind: solving, insights, hints, generating and testing.

Callers name the kind. Every call goes through `_dispatch`, which runs it here or in a child
process.
"""

from collections.abc import Callable, Collection, Mapping, Sequence
from pathlib import Path
from typing import Concatenate, ParamSpec, TypeVar

from solvers.analysis import catalogue, level_metrics, what_if_insight
from solvers.analysis.what_if import OnPartial, WhatIfSearch
from solvers.base.board import Board, Cell
from solvers.base.control import Cancelled, Control
from solvers.base.messages import InputError, Message
from solvers.base.results import OnImprovement, Result
from solvers.generation import generate as generating
from solvers.generation.default_generator import generator_of
from solvers.generation.request import GeneratedLevels, GeneratorRequest
from solvers.generation.runner import OnFound
from solvers.kinds import BUILT_IN, judge_problems, puzzle_for
from solvers.kit import client, contract, kind_loader, script_check
from solvers.kit.definition import KitPuzzle, RemoteKitPuzzle
from solvers.kit.errors import KindError
from solvers.puzzle.generator import GeneratorOption
from solvers.puzzle.insight import Insight, InsightInput, OnReport, Report
from solvers.puzzle.metrics import LevelMetrics
from solvers.puzzle.must_use import Breach, find_breaches
from solvers.puzzle.puzzle import AnyPuzzle
from solvers.puzzle.search_log import SearchLog
from solvers.puzzle.stress_suite import NamedMistake
from solvers.puzzle.trace import Trace, play_moves
from solvers.puzzle.what_if_subject import WhatIfSubject
from solvers.puzzle.what_if_table import Outcome
from solvers.runtime import pool
from solvers.runtime.foreign.program_spec import ProgramSpec
from solvers.stress.results import OnStressProgress, StressResult
from solvers.teaching import play_review, wrong_moves
from solvers.teaching.gestures import PointerGesture, moves_for_gesture
from solvers.teaching.graph_search_log import record_graph_search
from solvers.teaching.hints import Hint, find_hint
from solvers.teaching.submission import check_submission
from solvers.teaching.tutor import CellNumbering, Comparison, ParsedRun, tutor_of
from solvers.teaching.web_level import WebLevel, make_web_level

P = ParamSpec("P")
S = TypeVar("S")
T = TypeVar("T")
SolveTask = tuple[str, Board, int | None]
"""A kind, a board and a move limit."""


def _dispatch(
    kind: str, work: Callable[Concatenate[AnyPuzzle, P], T], /, *data: P.args, **callbacks: P.kwargs
) -> T:
    """Call `work(puzzle, *data, **callbacks)` for the puzzle that is registered as `kind`.

    A designer's kind runs in a child process, as do Sokoban's large searches. So `work` is a
    module-level function, and its data, result and partial results must pickle and hold no puzzle.
    Only the `callbacks`, which are `control` and `on_partial`, stay connected to the caller.
    """
    puzzle = puzzle_for(kind)
    if not isinstance(puzzle, KitPuzzle):
        return work(puzzle, *data, **callbacks)
    can_begin_again = work is not generating.generate  # which has a time limit
    starts_here = can_begin_again and not client.needs_child(puzzle)
    call: Callable[..., T] = client.call_here_if_small if starts_here else client.call
    return call(puzzle, work, *data, **callbacks)


def _dispatch_parts(
    kind: str, work: Callable[Concatenate[AnyPuzzle, P], T], /, *data: P.args, **callbacks: P.kwargs
) -> T:
    """Like `_dispatch`, for work that uses the rules only through `puzzle.run`.

    It stays in this process, so that its parts can run in a child on each core.
    """
    puzzle = puzzle_for(kind)
    if isinstance(puzzle, KitPuzzle) and client.needs_child(puzzle):
        return work(client.DelegatingPuzzle(puzzle), *data, **callbacks)
    return _dispatch(kind, work, *data, **callbacks)


def solve(
    kind: str,
    board: Board,
    move_limit: int | None = None,
    *,
    control: Control | None = None,
    on_partial: OnImprovement | None = None,
) -> Result:
    """Find the shortest solution of a board, or why there is none.

    If a kind finds other solutions first, `on_partial` is given each, as `gave_up`. Raises
    ValueError for an unknown kind or symbol, or a limit that the kind cannot have.
    """
    control = control or Control()
    return _dispatch(kind, _solve, board, move_limit, control=control, on_partial=on_partial)


def what_if(
    kind: str,
    board: Board,
    symbol: str,
    move_limit: int | None = None,
    *,
    control: Control | None = None,
    on_partial: OnPartial | None = None,
) -> Mapping[Cell, Outcome]:
    """For every cell, the `.status` and `.length` had the brush painted `symbol` there.

    The control's `max_positions` is for the whole map. While a heavy map is made, `on_partial` is
    given the cells so far, on the calling thread. Raises ValueError as `solve` does.
    """
    control, data = control or Control(), (board, symbol, move_limit)
    return _dispatch_parts(kind, _what_if, *data, control=control, on_partial=on_partial)


def solve_all(tasks: Sequence[SolveTask], control: Control | None = None) -> list[Result]:
    """Solve many boards on all cores. Each has the whole budget, and an error stops all."""
    return _map_in_parallel(
        lambda task, sub_control: solve(*task, control=sub_control), tasks, control or Control()
    )


def solve_all_catching_errors(
    tasks: Sequence[SolveTask], control: Control
) -> list[Result | Exception]:
    """Like `solve_all`, but a board's error is returned as its result, and the rest go on."""

    def solve_one(task: SolveTask, sub_control: Control) -> Result | Exception:
        try:
            return solve(*task, control=sub_control)
        except Cancelled:
            raise
        except Exception as error:
            return error

    return _map_in_parallel(solve_one, tasks, control)


def metrics(kind: str, board: Board, control: Control, *, graph_only: bool = False) -> LevelMetrics:
    """Compute a board's metrics. `graph_only` leaves out those that take a search a piece."""
    found, graph = _dispatch(
        kind, level_metrics.compute_metrics, board, graph_only, control=control
    )
    return level_metrics.add_difficulty(found, graph, control) if graph else found


def metrics_for_all(boards: Sequence[tuple[str, Board]], control: Control) -> list[LevelMetrics]:
    """Compute the metrics of many (kind, board) pairs on all cores. Each has the whole budget."""
    return _map_in_parallel(lambda task, sub_control: metrics(*task, sub_control), boards, control)


def must_use_breaches(
    kind: str, board: Board, names: Sequence[str], control: Control
) -> tuple[Breach, ...]:
    """Check that a board cannot be won without each of the tiles named. Each has the budget."""
    return _dispatch(kind, find_breaches, board, names, control=control)


def is_playable(kind: str, board: Board) -> bool:
    """Whether a board has no problems, also by the kind's own code, which a `Puzzle` may lack."""
    return _dispatch(kind, _is_playable, board, control=Control())


def dead_cells(kind: str, board: Board, control: Control) -> Collection[Cell]:
    """The cells to shade while editing a board, which may be a draft. It makes no search."""
    return _dispatch(kind, _dead_cells, board, control=control)


def trace(kind: str, board: Board, moves: str, control: Control | None = None) -> Trace:
    """Play `moves` on a playable board, until one cannot be made or the game ends."""
    played = _dispatch(kind, play_moves, board, moves, control=control or Control())
    return Trace(puzzle_for(kind), board, *played)


def hint(
    kind: str,
    board: Board,
    moves: str,
    control: Control,
    on_partial: Callable[[Hint], None] = lambda _: None,
    known: str | None = None,
) -> Hint:
    """Find the best move after `moves`. `known` is a way to win from there, if there is one."""
    return _dispatch(kind, find_hint, board, moves, known, control=control, on_partial=on_partial)


def gesture_moves(
    kind: str, board: Board, moves: str, gesture: PointerGesture, control: Control
) -> str:
    """Find the moves that a click, a swipe or a drag asks for after `moves`, if there are any."""
    return _dispatch(kind, moves_for_gesture, board, moves, gesture, control=control)


def web_level(
    kind: str,
    board: Board,
    move_limit: int | None,
    control: Control,
    intended: str | None = None,
    answer: Result | None = None,
) -> WebLevel | Message:
    """Prepare a level for a web page, or say why it cannot go on one.

    `intended` is the designer's way to win. Given an `answer`, the level is not solved again.
    """
    try:
        return _dispatch(kind, make_web_level, board, move_limit, intended, answer, control=control)
    except MemoryError:
        return Message("The memory ran out.")


def insights_of(kind: str) -> dict[str, Insight]:
    """The insights that a kind offers, by key."""
    return catalogue.insights_of(puzzle_for(kind))


def insight(
    kind: str,
    key: str,
    level: InsightInput,
    control: Control,
    on_partial: OnReport = lambda _: None,
) -> Report:
    """Run the insight named `key` on a level."""
    return _dispatch(kind, _insight, key, level, control=control, on_partial=on_partial)


def what_if_report(
    kind: str,
    level: InsightInput,
    subject: WhatIfSubject,
    control: Control,
    on_partial: OnReport = lambda _: None,
) -> Report:
    """Make the what-if map as a report. Here the control's budget is that of each cell's search."""
    work = what_if_insight.build_report
    return _dispatch_parts(kind, work, level, subject, control=control, on_partial=on_partial)


def explain(kind: str, board: Board, state: object, control: Control) -> Report:
    """Explain why the kind's rule picks the next waypoint from a state, such as the next fish."""
    return _dispatch(kind, _explain, board, state, control=control)


def compare(
    kind: str,
    board: Board,
    text: str,
    numbering: CellNumbering | None,
    control: Control,
    move_limit: int | None = None,
) -> tuple[ParsedRun, Comparison]:
    """Read somebody's run or bare answer, and find where it goes wrong."""
    return _dispatch(kind, check_submission, board, move_limit, text, numbering, control=control)


def review_logs(
    kind: str, board: Board, logs: Sequence[tuple[str, int | None]], control: Control
) -> list[tuple[play_review.ReviewedAttempt, ...]]:
    """Play players' logs, each with its move limit, through the rules of a playable board."""
    return _dispatch(kind, play_review.review_logs, board, logs, control=control)


def find_wrong_moves(
    kind: str, board: Board, attempts: Sequence[play_review.ReviewedAttempt], control: Control
) -> Report:
    """Name the commonest first wrong move of players' attempts, and map the level if possible."""
    return _dispatch(kind, wrong_moves.find_wrong_moves, board, attempts, control=control)


def generator_options(kind: str) -> tuple[GeneratorOption, ...]:
    """The options that a request for generated levels of this kind can set."""
    return generator_of(puzzle_for(kind)).options


def generate(
    kind: str, request: GeneratorRequest, control: Control, on_partial: OnFound = lambda _: None
) -> GeneratedLevels:
    """Generate levels. `on_partial` is told of those found so far."""
    return _dispatch(kind, generating.generate, request, control=control, on_partial=on_partial)


def load_kind(path: Path, control: Control) -> AnyPuzzle:
    """Load the kind in a designer's file, ready to be registered. Raises KindError."""
    source = kind_loader.read_source(path)
    for built_in in BUILT_IN:
        if built_in.kind == source.kind.lower():
            if isinstance(built_in, KitPuzzle) and built_in.definition.source.code == source.code:
                return built_in
            cause = Message(
                "{kind} is a built-in puzzle type; give the file another name", kind=built_in.kind
            )
            raise KindError(source.path, None, cause)
    return client.load(source, control)


def check_kind(kind: str, boards: Sequence[Board], control: Control) -> contract.ContractReport:
    """Check a designer's kind against the kit's contract, on these boards and on random ones.

    If it keeps that, its script is compared with its rules on the same boards.
    """
    report = _dispatch(kind, contract.check_contract, boards, control=control)
    if report.violations:
        return report
    recording = _dispatch(kind, script_check.record_boards, boards, control=control)
    violations, warnings = script_check.compare(recording)
    return report._replace(violations=violations, warnings=report.warnings + warnings)


def script_fault(kind: str, board: Board, moves: str, control: Control) -> Message | None:
    """How a designer's script departs from the kind's rules along a run or near it, if it does."""
    if not isinstance(puzzle_for(kind), RemoteKitPuzzle):
        return None
    recording = _dispatch(kind, script_check.record_run, board, moves, control=control)
    violations, _ = script_check.compare(recording)
    if not violations:
        return None
    error, _, moves = violations[0]
    after = Message("{error} (with the moves {moves})", error=error.message, moves=moves)
    return after if moves else error.message


def stress(
    kind: str,
    problem: str,
    program: ProgramSpec,
    seconds: float,
    seed: int | None,
    control: Control,
    on_partial: OnStressProgress = lambda _: None,
    earlier: Sequence[Board] = (),
) -> StressResult:
    """Build and run somebody's program, in search of a board that it gets wrong.

    The `earlier` counterexamples are tried first.
    """
    data = problem, program, seconds, seed, tuple(earlier)
    return _dispatch(kind, _stress, *data, control=control, on_partial=on_partial)


def search_log(
    kind: str,
    board: Board,
    move_limit: int | None,
    mistake: NamedMistake | None,
    control: Control,
) -> SearchLog:
    """Write down the breadth-first search of a board, step by step. Raises InputError for a draft.

    Given a `mistake`, the log shows where a program that makes it parts from the right search.
    """
    return _dispatch(kind, _search_log, board, move_limit, mistake, control=control)


def _map_in_parallel(
    work: Callable[[S, Control], T], tasks: Sequence[S], control: Control
) -> list[T]:
    results: dict[int, T] = {}

    def do_one(number: int, sub_control: Control) -> None:
        results[number] = work(tasks[number], sub_control)

    pool.run_parallel(do_one, len(tasks), control)
    return [results[number] for number in range(len(tasks))]


# The functions that `_dispatch` runs


def _stress(
    puzzle: AnyPuzzle,
    problem: str,
    program: ProgramSpec,
    seconds: float,
    seed: int | None,
    earlier: Sequence[Board],
    control: Control,
    on_partial: OnStressProgress,
) -> StressResult:
    from solvers.stress.tester import test_program  # slow to import, and seldom needed

    problems = judge_problems()
    return test_program(
        puzzle, problem, problems, program, seconds, seed, earlier, control, on_partial
    )


def _search_log(
    puzzle: AnyPuzzle,
    board: Board,
    move_limit: int | None,
    mistake: NamedMistake | None,
    control: Control,
) -> SearchLog:
    puzzle.check_symbols(board)
    if problems := puzzle.problems(board):
        raise InputError(problems[0].message)
    if mistake and mistake.problem in judge_problems():
        suite = puzzle.judge.stress_suite(judge_problems()[mistake.problem][1])
        if suite and (program := suite.program_of(mistake)):
            return suite.search_log(puzzle, board, program, control)
    own = puzzle.judge.search_log(puzzle, board, control)
    return own or record_graph_search(puzzle, board, move_limit, control)


def _solve(
    puzzle: AnyPuzzle,
    board: Board,
    move_limit: int | None,
    control: Control,
    on_partial: OnImprovement | None,
) -> Result:
    puzzle.check_symbols(board)
    puzzle.check_move_limit(move_limit)
    return puzzle.solve_board(board, control, on_partial).with_limit(move_limit)


def _is_playable(puzzle: AnyPuzzle, board: Board, control: Control) -> bool:
    return not puzzle.problems(board)


def _dead_cells(puzzle: AnyPuzzle, board: Board, control: Control) -> Collection[Cell]:
    puzzle.check_symbols(board)
    return puzzle.dead_cells(board)


def _what_if(
    puzzle: AnyPuzzle,
    board: Board,
    symbol: str,
    move_limit: int | None,
    control: Control,
    on_partial: OnPartial | None,
) -> Mapping[Cell, Outcome]:
    puzzle.check_symbols(board)
    puzzle.check_move_limit(move_limit)
    if symbol not in puzzle.tile:
        raise InputError(
            Message("{symbol!r} is not a {kind} symbol", symbol=symbol, kind=puzzle.title)
        )
    search = WhatIfSearch(puzzle, board, symbol, move_limit, control, on_partial)
    return search.run(budget=control.max_positions)


def _insight(
    puzzle: AnyPuzzle, key: str, level: InsightInput, control: Control, on_partial: OnReport
) -> Report:
    return catalogue.insights_of(puzzle)[key].run(puzzle, level, control, on_partial)


def _explain(puzzle: AnyPuzzle, board: Board, state: object, control: Control) -> Report:
    return tutor_of(puzzle).explain(board, state, control)
