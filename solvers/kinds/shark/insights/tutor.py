"""Why the shark takes each fish, and where another hunt leaves the rule."""

from itertools import zip_longest

from solvers.base.board import Board, Cell, Direction
from solvers.base.control import Control
from solvers.base.messages import Message, place
from solvers.base.results import Result
from solvers.kinds.shark import rules
from solvers.kinds.shark.insights.meal_log import read_log
from solvers.kinds.shark.insights.meals import Meal, meals_of, route_of
from solvers.kinds.shark.rules import Hunter
from solvers.puzzle.insight import LegendEntry, Mark, Report, Tone
from solvers.puzzle.puzzle import AnyPuzzle
from solvers.puzzle.trace import Trace, follow
from solvers.teaching.spelling import read_moves
from solvers.teaching.tutor import (
    Comparison,
    Counting,
    Run,
    Table,
    Tutor,
    Value,
    unfinished,
)

_LEGEND = (
    LegendEntry(Tone.GOOD, "✓", Message("The fish that the rule takes")),
    LegendEntry(Tone.WARNING, "=", Message("Just as near, but loses the tie")),
    LegendEntry(Tone.BAD, "✕", Message("Too big: blocks the way")),
    LegendEntry(Tone.INFO, "1", Message("Seconds of swimming")),
)


class _MealTutor(Tutor):
    """Tells of a hunt meal by meal."""

    reads_cells = True
    prompt = Message(
        "Paste the cell of each meal as your program logs it, such as “(2, 3)” or “2 3” on a "
        "line. Moves such as RDLU work too."
    )

    def summary(self, trace: Trace) -> Message:
        last = trace.frames[-1]
        if not last.stops:
            return Message("No fish of size 1 is in reach, so there is nothing to eat.")
        return Message(
            "{n} {n:meal|meals}, ending at size {size}.", n=last.stops, size=last.state.size
        )

    def table(self, trace: Trace) -> Table:
        rows: list[tuple[Value, ...]] = []
        before = 0
        for number, (cell, time) in enumerate(meals_of(trace), 1):
            size = trace.frames[time].state.size
            rows.append((number, (cell,), int(trace.board[cell]), time - before, time, size))
            before = time
        headers = (
            Message("Meal"),
            Message("Cell"),
            Message("Fish"),
            Message("Distance"),
            Message("Time"),
            Message("Size"),
        )
        return Table(("meal", "cell", "fish", "distance", "time", "size"), headers, rows)

    def read_run(self, board: Board, text: str, counting: Counting | None, control: Control) -> Run:
        if sum(map(str.isdigit, text)) < 2 or not (run := read_log(board, text, counting, control)):
            return Run(read_moves(text))
        return run


class HuntTutor(_MealTutor):
    # Any order of meals ends the game, so without a par there is nothing to aim for.
    par_is_secret = False

    def par(self, length: Message) -> Message:
        return Message("Par: {length}", length=length)


class SharkTutor(_MealTutor):
    why = Message("Why That Fish")

    def par(self, length: Message) -> Message:
        return Message("By the rule: {length}", length=length)

    def is_win(self, length: int, answer: Result) -> bool:
        return answer.length is None or length <= answer.length

    def praise(self, length: int, answer: Result) -> Message | None:
        if length < (answer.length or 0):
            return Message("You beat the rule.")
        if not self.is_win(length, answer):
            return Message("That is slower than the rule. Match its time to win.")
        return super().praise(length, answer)

    def explain(self, board: Board, state: Hunter, control: Control) -> Report:
        marks: dict[Cell, Mark] = {}
        prey: list[Cell] = []
        searched = [state.cell]
        distance = 0
        for distance, ripple in enumerate(rules.ripples(board, state), 1):
            control.check()
            marks |= {cell: Mark(cell, Tone.INFO, str(distance)) for cell in ripple}
            prey = sorted(c for c in ripple if 0 < rules.fish_at(board, state, c) < state.size)
            if prey:
                break
            searched += ripple
        for cell in (move.next_to(near) for near in searched for move in Direction):
            if cell in board and rules.fish_at(board, state, cell) > state.size:
                marks[cell] = Mark(cell, Tone.BAD, "✕")
        marks |= {cell: Mark(cell, Tone.WARNING, f"{distance} =") for cell in prey[1:]}
        marks |= {cell: Mark(cell, Tone.GOOD, f"{distance} ✓") for cell in prey[:1]}
        figures = _reasons(state.eaten.bit_count() + 1, prey, distance)
        return Report(figures, tuple(marks.values()), legend=_LEGEND)

    def compare(self, puzzle: AnyPuzzle, board: Board, run: Run, control: Control) -> Comparison:
        """Compares meal by meal, since another swim of the same length is no mistake."""
        mine = follow(puzzle, board, run.moves, control)
        rule = puzzle.solve(board, puzzle.start(board), control)
        right = follow(puzzle, board, rule.moves or "", control)
        time = 0
        for number, (eaten, due) in enumerate(zip_longest(meals_of(mine), meals_of(right)), 1):
            if eaten != due:
                report = self._parting(mine, right, run, number, time, eaten, due, control)
                return Comparison(mine.moves, right.moves, time, report)
            time = due.time
        verdict = Message("This run follows the rule at every meal.")
        if run.fault or mine.unplayed:
            fault = run.fault or unfinished(mine, verdict)
            return Comparison(mine.moves, right.moves, time, Report((fault,)))
        return Comparison(mine.moves, right.moves, None, Report((verdict,)))

    def _parting(
        self,
        mine: Trace,
        right: Trace,
        run: Run,
        number: int,
        time: int,
        eaten: Meal | None,
        due: Meal,
        control: Control,
    ) -> Report:
        why = self.explain(right.board, right.frames[time].state, control)
        opening = Message(
            "The run leaves the rule at meal {n} of {total}.",
            n=number,
            total=right.frames[-1].stops,
        )
        routes = [route_of(right, time, due.time, Tone.GOOD)]
        if eaten is None:
            fault = run.fault or unfinished(
                mine,
                Message("It stops, but the fish at {place} can be eaten.", place=place(due.cell)),
            )
            figures = [opening, fault]
        else:
            routes.append(route_of(mine, time, eaten.time, Tone.BAD))
            tied = rules.nearest_prey(right.board, right.frames[time].state)
            figures = [opening, *_wrong_meal(eaten, due, eaten.cell in tied)]
        return Report(tuple(figures), why.marks, tuple(routes), why.legend)


def _reasons(number: int, prey: list[Cell], distance: int) -> tuple[Message, ...]:
    if not prey:
        return (Message("No edible fish is in reach, so the shark calls its mother."),)
    meal = Message(
        "Meal {n} is the fish at {place}, {distance} s away.",
        n=number,
        place=place(prey[0]),
        distance=distance,
    )
    if len(prey) == 1:
        return meal, Message("No other edible fish is as near.")
    if prey[0][0] < prey[1][0]:
        return meal, Message("{n} fish are equally near, and it is the topmost.", n=len(prey))
    return meal, Message(
        "{n} fish are equally near, and of the topmost ones it is the leftmost.", n=len(prey)
    )


def _wrong_meal(eaten: Meal, due: Meal, tied: bool) -> tuple[Message, Message]:
    facts = Message(
        "It eats at {mine} at {my_time} s; the rule eats at {right} at {right_time} s.",
        mine=place(eaten.cell),
        my_time=eaten.time,
        right=place(due.cell),
        right_time=due.time,
    )
    if eaten.cell == due.cell:
        return facts, Message("It is the right fish, but there is a shorter way to it.")
    if not tied:
        return facts, Message("The rule takes the nearest fish, and this one is farther.")
    if eaten.cell[0] > due.cell[0]:
        return facts, Message("Both fish are equally near, so the topmost comes first.")
    return facts, Message("Both are equally near and in one row, so the leftmost comes first.")
