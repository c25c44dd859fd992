"""The shark's tutors, which explain each meal and find where a run leaves the greedy rule."""

from itertools import zip_longest

from solvers.base.board import Board, Cell
from solvers.base.control import Control
from solvers.base.messages import Message, cell_name
from solvers.base.results import Result
from solvers.kinds.shark import rules
from solvers.kinds.shark.compiled import hunt_solver
from solvers.kinds.shark.insights.meal_log import must_cross_start, parse_log
from solvers.kinds.shark.insights.meals import TracedMeal, meals_of, route_of
from solvers.kinds.shark.rules import SharkState
from solvers.puzzle.insight import LegendEntry, Mark, Report, Tone
from solvers.puzzle.puzzle import AnyPuzzle
from solvers.puzzle.trace import Trace, trace_moves
from solvers.teaching.tutor import (
    CellNumbering,
    Comparison,
    ParsedRun,
    RunTable,
    TableValue,
    Tutor,
    why_not_won,
)

_LEGEND = (
    LegendEntry(Tone.GOOD, "✓", Message("The fish that the rule takes")),
    LegendEntry(Tone.WARNING, "=", Message("Just as near, but loses the tie")),
    LegendEntry(Tone.BAD, "✕", Message("Too big: blocks the way")),
    LegendEntry(Tone.INFO, "1", Message("Seconds of swimming")),
)


class _MealTutor(Tutor):
    """What both tutors share: they describe and read a run as a list of meals."""

    prompt = Message(
        "Paste your program's answer, or the cell of each meal, such as “(2, 3)” or “2 3” on a "
        "line. Moves such as RDLU work too."
    )
    details_prompt = Message(
        "Print the cell of each meal, and paste that to see where it goes wrong."
    )

    def summary(self, trace: Trace) -> Message:
        last = trace.frames[-1]
        if not last.waypoints:
            return Message("No fish of size 1 is in reach, so there is nothing to eat.")
        return Message(
            "{n} {n:meal|meals}, ending at size {size}.", n=last.waypoints, size=last.state.size
        )

    def table(self, trace: Trace) -> RunTable:
        rows: list[tuple[TableValue, ...]] = []
        before = 0
        for number, (cell, time) in enumerate(meals_of(trace), 1):
            size = trace.frames[time].state.size
            rows.append((number, (cell,), int(trace.board[cell]), time - before, time, size))
            before = time
        headers = (
            Message("Meal"),
            Message("Cell"),
            Message("Fish size"),
            Message("Distance"),
            Message("Time"),
            Message("Shark size"),
        )
        return RunTable(("meal", "cell", "fish", "distance", "time", "size"), headers, rows)

    def parse_run(
        self,
        puzzle: AnyPuzzle,
        board: Board,
        text: str,
        numbering: CellNumbering | None,
        control: Control,
    ) -> ParsedRun:
        log = parse_log(board, text, numbering, control)
        return log or super().parse_run(puzzle, board, text, numbering, control)


class HuntTutor(_MealTutor):
    """The tutor of Fastest Hunt."""

    # Any order of meals ends the game, so without a par there is nothing to aim for.
    par_is_secret = False

    def par(self, length: Message) -> Message:
        return Message("Par: {length}", length=length)

    def clues(self, correct: Trace, answer: int, control: Control) -> list[Message]:
        greedy = hunt_solver.solve_greedy(correct.board, correct.frames[0].state, control)
        if answer == greedy.length:
            return [Message("That is the time of Baby Shark, which always takes the nearest fish.")]
        return super().clues(correct, answer, control)


class SharkTutor(_MealTutor):
    """The tutor of Baby Shark, where the correct run is that of the greedy rule."""

    explain_title = Message("Why That Fish")

    def par(self, length: Message) -> Message:
        return Message("By the rule: {length}", length=length)

    def rules_out(self, length: int, answer: Result) -> bool:
        return False  # a player can beat the rule

    def is_win(self, length: int, answer: Result) -> bool:
        return answer.length is None or length <= answer.length

    def praise(self, length: int, answer: Result) -> Message | None:
        if length < (answer.length or 0):
            return Message("You beat the rule.")
        if not self.is_win(length, answer):
            return Message("That is slower than the rule. Match its time to win.")
        return super().praise(length, answer)

    def clues(self, correct: Trace, answer: int, control: Control) -> list[Message]:
        meals, clues = meals_of(correct), []
        if answer == len(meals):
            clues.append(Message("That is the number of meals, and the answer is their time."))
        for time, expected in zip([0, *(meal.time for meal in meals)], meals, strict=False):
            if answer == time:
                stop = Message(
                    "A hunt that stops at {n} s misses the fish at {place}.",
                    n=time,
                    place=cell_name(expected.cell),
                )
                clues += [stop, *_start_cell_clue(correct, time, expected)]
        return clues

    def explain(self, board: Board, state: SharkState, control: Control) -> Report:
        marks: dict[Cell, Mark] = {}
        edible: list[Cell] = []
        searched = [state.cell]
        distance = 0
        for distance, layer in enumerate(rules.distance_layers(board, state), 1):
            control.check()
            marks |= {cell: Mark(cell, Tone.INFO, str(distance)) for cell in layer}
            edible = sorted(c for c in layer if 0 < rules.fish_at(board, state, c) < state.size)
            if edible:
                break
            searched += layer
        for cell in (cell for near in searched for cell in board.neighbours(near)):
            if rules.fish_at(board, state, cell) > state.size:
                marks[cell] = Mark(cell, Tone.BAD, "✕")
        marks |= {cell: Mark(cell, Tone.WARNING, f"{distance} =") for cell in edible[1:]}
        marks |= {cell: Mark(cell, Tone.GOOD, f"{distance} ✓") for cell in edible[:1]}
        summary = _explain_choice(state.eaten.bit_count() + 1, edible, distance)
        return Report(summary, tuple(marks.values()), legend=_LEGEND)

    def compare(
        self, puzzle: AnyPuzzle, board: Board, run: ParsedRun, control: Control
    ) -> Comparison:
        """Compare meal by meal, since another swim of the same length is not a mistake."""
        submitted = trace_moves(puzzle, board, run.moves, control)
        rule = puzzle.solve(board, puzzle.start(board), control)
        correct = trace_moves(puzzle, board, rule.moves or "", control)
        time = 0
        for number, (eaten, expected) in enumerate(
            zip_longest(meals_of(submitted), meals_of(correct)), 1
        ):
            if eaten != expected:
                report = self._explain_difference(
                    submitted, correct, run, number, time, eaten, expected, control
                )
                error_span = run.span_of(eaten.time - 1 if eaten else len(submitted.moves))
                return Comparison(
                    submitted.moves, correct.moves, time, report, error_span=error_span
                )
            time = expected.time
        verdict = Message("This run follows the rule at every meal.")
        if run.error or submitted.unplayed:
            report = Report((run.error or why_not_won(submitted, verdict),))
            return Comparison(
                submitted.moves, correct.moves, time, report, error_span=run.span_of(time)
            )
        return Comparison(submitted.moves, correct.moves, None, Report((verdict,)), is_right=True)

    def _explain_difference(
        self,
        submitted: Trace,
        correct: Trace,
        run: ParsedRun,
        number: int,
        time: int,
        eaten: TracedMeal | None,
        expected: TracedMeal,
        control: Control,
    ) -> Report:
        """Report on meal `number`, the first that differs. The runs agree up to `time`."""
        explanation = self.explain(correct.board, correct.frames[time].state, control)
        opening = Message(
            "The run leaves the rule at meal {n} of {total}.",
            n=number,
            total=correct.frames[-1].waypoints,
        )
        routes = [route_of(correct, time, expected.time, Tone.GOOD)]
        if eaten is None:
            error = run.error or why_not_won(
                submitted,
                Message(
                    "It stops, but the fish at {place} can be eaten.",
                    place=cell_name(expected.cell),
                ),
            )
            summary = [opening, error]
        else:
            routes.append(route_of(submitted, time, eaten.time, Tone.BAD))
            tied = rules.nearest_edible(correct.board, correct.frames[time].state)
            summary = [opening, *_explain_wrong_meal(eaten, expected, eaten.cell in tied)]
        summary += _start_cell_clue(correct, time, expected)
        return Report(tuple(summary), explanation.marks, tuple(routes), explanation.legend)


def _start_cell_clue(correct: Trace, time: int, expected: TracedMeal) -> list[Message]:
    """A clue if the next swim must cross the start, as a program that leaves the 9 there cannot."""
    if not must_cross_start(correct.board, correct.frames[time].state, expected.cell):
        return []
    start = cell_name(correct.frames[0].state.cell)
    return [Message("The way passes the shark's start at {place}, which is water.", place=start)]


def _explain_choice(number: int, edible: list[Cell], distance: int) -> tuple[Message, ...]:
    """Say why the greedy rule picks the first of the equally near `edible` fish."""
    if not edible:
        return (Message("No edible fish is in reach, so the shark calls its mother."),)
    meal = Message(
        "Meal {n} is the fish at {place}, {distance} s away.",
        n=number,
        place=cell_name(edible[0]),
        distance=distance,
    )
    if len(edible) == 1:
        return meal, Message("No other edible fish is as near.")
    if edible[0][0] < edible[1][0]:
        return meal, Message("{n} fish are equally near, and it is the topmost.", n=len(edible))
    return meal, Message(
        "{n} fish are equally near, and of the topmost ones it is the leftmost.", n=len(edible)
    )


def _explain_wrong_meal(
    eaten: TracedMeal, expected: TracedMeal, tied: bool
) -> tuple[Message, Message]:
    facts = Message(
        "It eats at {mine} at {my_time} s; the rule eats at {right} at {right_time} s.",
        mine=cell_name(eaten.cell),
        my_time=eaten.time,
        right=cell_name(expected.cell),
        right_time=expected.time,
    )
    if eaten.cell == expected.cell:
        return facts, Message("It is the right fish, but there is a shorter way to it.")
    if not tied:
        return facts, Message("The rule takes the nearest fish, and this one is farther.")
    if eaten.cell[0] > expected.cell[0]:
        return facts, Message("Both fish are equally near, so the topmost comes first.")
    return facts, Message("Both are equally near and in one row, so the leftmost comes first.")
