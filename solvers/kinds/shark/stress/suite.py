"""The stress suite for problem 16236, Baby Shark."""

from collections.abc import Iterator
from itertools import product
from random import Random

from solvers.base.board import Board, Cell
from solvers.base.control import Control
from solvers.base.messages import Message, cell_name
from solvers.base.results import Result
from solvers.kinds.shark import rules
from solvers.kinds.shark.rules import FISH, JUDGE_SIDES, SHARK, WATER
from solvers.kinds.shark.stress.faulty_solvers import (
    ProgramStuck,
    SharkReferenceSolver,
    SimulatedMeal,
)
from solvers.kinds.shark.stress.mistakes import MISTAKES, SharkProgram
from solvers.kinds.shark.stress.prey_search import record_hunt, with_evidence
from solvers.kinds.shark.stress.seas import generate_seas
from solvers.puzzle.insight import LegendEntry, Mark, Report, Route, Tone
from solvers.puzzle.puzzle import AnyPuzzle
from solvers.puzzle.search_log import SearchLog
from solvers.puzzle.stress_suite import Evidence, StressSuite
from solvers.runtime.foreign.source import Language

_MAX_HUNT_STEPS = JUDGE_SIDES[-1] ** 4
"""No hunt on the judge's boards is longer, so the mistake is never cut off."""
_LEGEND = (
    LegendEntry(Tone.GOOD, "✓", Message("Where the rule goes")),
    LegendEntry(Tone.BAD, "✕", Message("Where the mistake leads")),
    LegendEntry(Tone.WARNING, "!", Message("What misleads the program")),
)
_LOG_CODE = {
    Language.PYTHON: 'print(f"({row}, {col})")',
    Language.CPP: 'printf("(%d, %d)\\n", row, col);',
    Language.C: 'printf("(%d, %d)\\n", row, col);',
    Language.JAVA: 'System.out.println("(" + row + ", " + col + ")");',
    Language.JAVASCRIPT: "console.log(`(${row}, ${col})`);",
}


class SharkStressSuite(StressSuite[SharkProgram]):
    """The seas, reference program and known mistakes for Baby Shark."""

    reference = SharkProgram(SharkReferenceSolver)
    mistakes = MISTAKES
    log_advice = Message("Add this line where the shark eats, with your names for the fish's cell.")
    log_code = _LOG_CODE

    def boards(self, random: Random) -> Iterator[Board]:
        return generate_seas(random)

    def solve(self, board: Board) -> Result:
        return rules.greedy_hunt(board, rules.start(board), Control())

    def size(self, board: Board) -> tuple[int, ...]:
        return board.height, len(board.find(FISH)), sum(map(int, "".join(board.rows)))

    def shrink(self, board: Board) -> Iterator[Board]:
        """Crop the sea, then remove ever smaller groups of fish, then make one fish smaller."""
        yield from (cut for cut in _smaller_seas(board) if cut.find(SHARK))
        fish = board.find(FISH)
        for count in (len(fish) >> halvings for halvings in range(len(fish).bit_length())):
            for first in range(0, len(fish), count):
                yield board.with_cells(dict.fromkeys(fish[first : first + count], WATER))
        for size, cell in product(FISH[:3], fish):
            if size < board[cell]:
                yield board.with_cells({cell: size})

    def search_log(
        self, puzzle: AnyPuzzle, board: Board, program: SharkProgram, control: Control
    ) -> SearchLog:
        log = record_hunt(puzzle, board, control, program.order, _MAX_HUNT_STEPS)
        return with_evidence(log, self.evidence(board, program))

    def evidence(self, board: Board, program: SharkProgram) -> Evidence:
        """Run the reference and the faulty solver in step, up to the first meal that differs."""
        reference, faulty = SharkReferenceSolver(board), program.make_solver(board)
        seconds, number = 0, 1
        while True:
            meal = reference.next_meal()
            try:
                faulty_meal = faulty.next_meal()
            except ProgramStuck:
                summary = [_describe_meal(meal, number), Message("Here the program gets stuck.")]
                faulty_meal = None
                break
            if meal != faulty_meal or not meal:
                summary = [_describe_meal(meal, number), _describe_faulty_meal(faulty_meal)]
                break
            reference.eat(meal.cell)
            faulty.eat(meal.cell)
            seconds, number = seconds + meal.seconds, number + 1
        if faulty.size != reference.size:
            sizes = {"theirs": faulty.size, "size": reference.size}
            summary.append(Message("It takes the shark's size for {theirs}, not {size}.", **sizes))
        marks = {cell: _mark(cell, Tone.WARNING) for cell in faulty.misleading_cells()}
        routes = []
        for solver, chosen, tone in ((faulty, faulty_meal, Tone.BAD), (reference, meal, Tone.GOOD)):
            if chosen:
                marks[chosen.cell] = _mark(chosen.cell, tone)
                routes.append(Route(solver.path_to(chosen.cell), tone))
        tones = {mark.tone for mark in marks.values()} | {route.tone for route in routes}
        legend = tuple(entry for entry in _LEGEND if entry.tone in tones)
        report = Report(tuple(summary), tuple(marks.values()), tuple(routes), legend)
        return Evidence(self.solve(board).moves or "", seconds, report)


def _smaller_seas(board: Board) -> Iterator[Board]:
    """Crop to each corner and the middle, smallest first. Then drop an emptier row and column."""
    side = board.height
    for size in sorted({side // 3, side // 2, side * 3 // 4, side - 1}.intersection(JUDGE_SIDES)):
        margin = side - size
        for top, left in (*product((0, margin), repeat=2), (margin // 2, margin // 2)):
            yield Board(row[left : left + size] for row in board.rows[top : top + size])
    if side - 1 in JUDGE_SIDES:
        rows = sorted(range(side), key=lambda row: -board.rows[row].count(WATER))
        water_by_column = [column.count(WATER) for column in zip(*board.rows, strict=True)]
        columns = sorted(range(side), key=lambda column: -water_by_column[column])
        for row, column in product(rows[:4], columns[:4]):
            kept = board.rows[:row] + board.rows[row + 1 :]
            yield Board(each[:column] + each[column + 1 :] for each in kept)


def _mark(cell: Cell, tone: Tone) -> Mark:
    return Mark(cell, tone, next(entry.label for entry in _LEGEND if entry.tone is tone))


def _describe_meal(meal: SimulatedMeal | None, number: int) -> Message:
    if not meal:
        return Message("After {n} {n:meal|meals} no prey is in reach.", n=number - 1)
    return Message(
        "Meal {number} is at {place}, {n} {n:second|seconds} away.",
        number=number,
        place=cell_name(meal.cell),
        n=meal.seconds,
    )


def _describe_faulty_meal(meal: SimulatedMeal | None) -> Message:
    if not meal:
        return Message("The program ends the hunt here.")
    return Message(
        "The program goes to {place}, and counts {n} {n:second|seconds}.",
        place=cell_name(meal.cell),
        n=meal.seconds,
    )
