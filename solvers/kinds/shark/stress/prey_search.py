"""Writes down the shark's search for each meal, with a step for each cell that leaves the queue."""

from collections.abc import Iterator

from solvers.base.board import Board, Cell
from solvers.base.control import Control
from solvers.base.messages import Message, cell_name
from solvers.base.moves import DIRECTIONS
from solvers.kinds.shark import rules
from solvers.kinds.shark.stress.faulty_solvers import SharkReferenceSolver
from solvers.puzzle.insight import LegendEntry, Tone
from solvers.puzzle.puzzle import AnyPuzzle
from solvers.puzzle.rules import Movement, Step
from solvers.puzzle.search_log import (
    BLOCKED,
    FAULTY_SEARCH,
    MAX_STEPS,
    NEW,
    NOT_TRIED,
    RIGHT_SEARCH,
    SEEN,
    SearchBranch,
    SearchLog,
    SearchNode,
    SearchStep,
    cut_notice,
)
from solvers.puzzle.stress_suite import Evidence
from solvers.puzzle.trace import Frame, next_frame, static_frame

_PREY = LegendEntry(Tone.GOOD, "!", Message("Prey"))
_MET_FIRST = LegendEntry(Tone.WARNING, "★", Message("Met first"))
_TAKEN = LegendEntry(Tone.GOOD, "✓", Message("The rule takes"))


def record_hunt(
    puzzle: AnyPuzzle,
    board: Board,
    control: Control,
    order: str = "ULRD",
    max_steps: int = MAX_STEPS,
) -> SearchLog:
    """Follow the reference solver through a hunt. Each search ends at a waypoint, with its choice.

    The log's `difference` is the first meal at which the fish met first is not the rule's.
    """
    solver = SharkReferenceSolver(board, order)
    frame = static_frame(puzzle, board)._replace(state=rules.start(board))
    nodes, steps, waypoints = list[SearchNode](), list[SearchStep](), [0]
    difference = None
    while len(steps) <= max_steps:
        control.yield_gil()
        prey, first = solver.search(), len(nodes)
        nodes += (
            SearchNode(frame, distance, cell=cell, is_goal=solver.can_eat(solver.sea[cell]))
            for cell, distance in solver.distances.items()
        )
        steps += _spreading_steps(solver, order, nodes, first, prey)
        steps.append(_choice_step(solver, frame, prey, steps[-1]))
        if len(steps) > max_steps + 1:
            break
        waypoints.append(len(steps) - 1)
        if not prey:
            return SearchLog(
                tuple(nodes), tuple(steps), tuple(waypoints), Message("Meal"), difference
            )
        meal = solver.choose(prey)
        if difference is None and meal != prey[0]:
            difference = waypoints[-1]
        after = rules.eat(board, frame.state, meal)
        frame = next_frame(puzzle, frame, Step(after, (Movement(solver.cell, meal),), (meal,)))
        solver.eat(meal)
    shown = (*steps[: max_steps + 1], steps[max_steps]._replace(summary=(cut_notice(max_steps),)))
    return SearchLog(tuple(nodes), shown, tuple(waypoints), Message("Meal"), difference, True)


def with_evidence(log: SearchLog, evidence: Evidence) -> SearchLog:
    """Show a faulty program's choice beside the rule's, at the meal that the evidence is about."""
    seconds = 0
    for index in log.waypoints[1:]:
        taken = log.steps[index].branches[-1].node if log.steps[index].branches else None
        if seconds == evidence.position or not taken:
            break
        seconds += taken.depth
    report, current = evidence.report, log.nodes[log.steps[index].current]
    swims = {route.tone: _swim(current.frame, route.cells) for route in report.routes}
    sides = (SearchBranch("", side, swims.get(side.tone)) for side in (RIGHT_SEARCH, FAULTY_SEARCH))
    return log.with_difference(index, report.summary, tuple(sides), report.marks)


def _spreading_steps(
    solver: SharkReferenceSolver, order: str, nodes: list[SearchNode], first: int, prey: list[Cell]
) -> Iterator[SearchStep]:
    """Read the steps of the solver's last search off the order in which it reached the cells.

    Its nodes are those from `first` on.
    """
    moves = [DIRECTIONS[letter] for letter in order]
    numbers = {cell: number for number, cell in enumerate(solver.distances, first)}
    opening = Message(
        "The shark, of size {size}, starts a search. Its own cell joins the queue.",
        size=solver.size,
    )
    end, untried = first + 1, tuple(SearchBranch(move.arrow, NOT_TRIED) for move in moves)
    yield SearchStep(first, range(first, end), range(first, end), (opening,), untried)
    for cell, number in numbers.items():
        if prey and solver.distances[cell] == solver.distances[prey[0]]:
            break
        branches = []
        for move in moves:
            if (reached := numbers.get(to := move.next_to(cell))) is None:
                branches.append(SearchBranch(move.arrow, BLOCKED))
                continue
            node = nodes[reached]._replace(lines=((cell, to),))
            outcome = SEEN if reached < end else _PREY if node.is_goal else NEW
            branches.append(SearchBranch(move.arrow, outcome, node))
            end = max(end, reached + 1)
        added = tuple(branch for branch in branches if branch.outcome in (NEW, _PREY))
        summary = [
            Message(
                "The search takes {place} from the queue, and adds {n} {n:cell|cells}.",
                place=cell_name(cell),
                n=len(added),
            )
        ]
        if prey and numbers[prey[0]] < end:
            summary.append(Message("Prey is found, but another fish may be just as near."))
        queue, visited = range(number + 1, end), range(first, end)
        yield SearchStep(number, queue, visited, tuple(summary), tuple(branches), added)


def _choice_step(
    solver: SharkReferenceSolver, frame: Frame, prey: list[Cell], last: SearchStep
) -> SearchStep:
    """The step that ends a search, and sets the fish met first beside the one that is taken."""
    if not prey:
        over = Message("The queue is empty and no prey was found, so the hunt is over.")
        return last._replace(summary=(over,), branches=(), drawn=())
    met, taken = prey[0], solver.choose(prey)
    sides = tuple(
        SearchBranch(outcome.label, outcome, _swim(frame, solver.path_to(cell)))
        for outcome, cell in ((_MET_FIRST, met), (_TAKEN, taken))
    )
    if met == taken:
        summary = Message(
            "The fish met first, at {place}, is also the one that the rule takes.",
            place=cell_name(met),
        )
        return last._replace(summary=(summary,), branches=sides, drawn=sides[1:])
    summary = Message(
        "The search met the fish at {met} first. But the one at {taken} is just as near, and the "
        "rule takes the topmost, then the leftmost. A program that stops at the first fish goes "
        "wrong here.",
        met=cell_name(met),
        taken=cell_name(taken),
    )
    return last._replace(summary=(summary,), branches=sides, drawn=sides)


def _swim(frame: Frame, cells: tuple[Cell, ...]) -> SearchNode:
    return SearchNode(frame, len(cells) - 1, (cells,))
