"""The insight that compares the greedy hunt with the fastest, and finds its first bad meal."""

from bisect import bisect_left
from functools import cache, partial

from solvers.base.control import Control
from solvers.base.messages import Message, cell_name
from solvers.base.results import Result
from solvers.kinds.shark.compiled import hunt_solver
from solvers.kinds.shark.insights.meals import meals_of, route_of
from solvers.puzzle.insight import (
    Insight,
    InsightInput,
    LegendEntry,
    Mark,
    OnReport,
    Report,
    RunPair,
    Tone,
)
from solvers.puzzle.puzzle import AnyPuzzle
from solvers.puzzle.trace import Trace, trace_moves

_GREEDY = LegendEntry(Tone.BAD, "✕", Message("The fish that the rule takes"))
_HARMLESS = LegendEntry(Tone.INFO, "=", Message("The fish that the rule takes, at no cost"))
_BETTER = LegendEntry(Tone.GOOD, "✓", Message("The fish that the faster hunt takes"))
_RULE = Message("The greedy rule")
_FASTEST, _BEST_FOUND = Message("The fastest hunt"), Message("The best hunt found")


def compare_with_fastest(
    puzzle: AnyPuzzle,
    level: InsightInput,
    control: Control,
    on_partial: OnReport,
    *,
    answer_is_fastest: bool,
) -> Report:
    """Find the first meal after which the greedy rule can no longer match the fastest hunt.

    That is a binary search, with a hunt to solve at each step. So the two times go to `on_partial`
    as soon as they are known, and whenever they improve.

    Of several fastest hunts, it draws the level's answer if `answer_is_fastest`. Otherwise it draws
    one that follows the rule for as long as any does.
    """
    board, start = level.board, puzzle.start(level.board)
    greedy = trace_moves(
        puzzle, board, hunt_solver.solve_greedy(board, start, control).moves or "", control
    )
    times = [0, *(meal.time for meal in meals_of(greedy))]

    def report_times(best: Result) -> None:
        on_partial(Report((_compare_times(greedy, best),)))

    @cache
    def fastest_after(meals: int) -> Result:
        """The fastest way to finish after the greedy hunt's first `meals` meals."""
        if not meals and answer_is_fastest and level.answer:
            return level.answer
        state = greedy.frames[times[meals]].state
        return hunt_solver.solve_fastest(board, state, control, None if meals else report_times)

    best = fastest_after(0)
    comparison = _compare_times(greedy, best)
    if best.length == len(greedy.moves):
        return Report((comparison,), incomplete=best.is_unproved)
    report_times(best)

    def is_behind(meals: int) -> bool:
        return times[meals] + (fastest_after(meals).length or 0) > (best.length or 0)

    good_meals = 0 if best.is_unproved else bisect_left(range(len(times)), True, key=is_behind) - 1
    start_meals = 0 if answer_is_fastest else good_meals
    moves = f"{greedy.moves[: times[start_meals]]}{fastest_after(start_meals).moves}"
    faster = trace_moves(puzzle, board, moves, control)
    pairs = enumerate(zip(meals_of(greedy), meals_of(faster), strict=True))
    shared_meals, (greedy_meal, better_meal) = next(
        (n, pair) for n, pair in pairs if pair[0] != pair[1]
    )
    is_proved = (
        not best.is_unproved
        and shared_meals <= good_meals
        and not fastest_after(good_meals + 1).is_unproved
    )
    greedy_entry = _GREEDY
    if not is_proved:
        verdict = Message(
            "The two part at meal {n}. Whether greed is wrong so soon is not proved.",
            n=shared_meals + 1,
        )
    else:
        cost = times[good_meals + 1] + (fastest_after(good_meals + 1).length or 0) - len(moves)
        verdict = Message(
            "Greed first goes wrong at meal {n}, and that choice alone costs {cost}.",
            n=good_meals + 1,
            cost=puzzle.wording.length(cost),
        )
        if shared_meals < good_meals:
            greedy_entry = _HARMLESS
            verdict = Message(
                "{verdict} This hunt parts from it sooner, at meal {n}, where either choice is as "
                "good.",
                verdict=verdict,
                n=shared_meals + 1,
            )
    choice = Message(
        "The rule takes the fish at {greedy}, and the faster hunt the one at {better}.",
        greedy=cell_name(greedy_meal.cell),
        better=cell_name(better_meal.cell),
    )
    diverge_at = times[shared_meals]
    return Report(
        (comparison, verdict, choice),
        (Mark(greedy_meal.cell, *greedy_entry[:2]), Mark(better_meal.cell, *_BETTER[:2])),
        (
            route_of(greedy, diverge_at, greedy_meal.time, Tone.BAD),
            route_of(faster, diverge_at, better_meal.time, Tone.GOOD),
        ),
        (greedy_entry, _BETTER),
        incomplete=not is_proved,
        run_pair=RunPair(
            (greedy.moves, moves),
            (_RULE, _BEST_FOUND if best.is_unproved else _FASTEST),
            diverge_at,
        ),
    )


def _compare_times(greedy: Trace, best: Result) -> Message:
    describe = greedy.puzzle.wording.length
    greedy_time, best_time = describe(len(greedy.moves)), describe(best.length or 0)
    if best.is_unproved:
        return Message(
            "The rule takes {rule}. The best hunt found takes {found}, and none takes less than "
            "{least}.",
            rule=greedy_time,
            found=best_time,
            least=describe((best.ruled_out or 0) + 1),
        )
    if best.length == len(greedy.moves):
        return Message("The rule takes {rule}, and no hunt is faster.", rule=greedy_time)
    return Message(
        "The rule takes {rule}, and the fastest hunt {found}.", rule=greedy_time, found=best_time
    )


def greed_insight(*, answer_is_fastest: bool) -> Insight:
    """The insight for a kind whose answer is the fastest hunt, or else the rule's."""
    return Insight(
        "greed",
        Message("Greed and the Fastest Hunt"),
        Message("How much faster could the shark be, and where does the rule first go wrong?"),
        partial(compare_with_fastest, answer_is_fastest=answer_is_fastest),
        compares_runs=True,
    )
