"""Works out a level's assessment."""

from dataclasses import replace

from solvers.analysis.needless import needless_of
from solvers.base.board import Board
from solvers.base.control import Control
from solvers.base.messages import Message
from solvers.puzzle.assessment import OUT_OF_BUDGET, Assessment
from solvers.puzzle.puzzle import AnyPuzzle


def assess(puzzle: AnyPuzzle, board: Board, control: Control) -> Assessment:
    """Of any board, a draft too. Move limits play no part."""
    if puzzle.problems(board):
        return Assessment(why_absent=Message("The level is not playable yet."))
    if not puzzle.has_graph:
        why = Message("{kind} has no map of positions to measure.", kind=puzzle.title)
        return Assessment(why_absent=why)
    if puzzle.ending(board, puzzle.start(board)):
        return Assessment(why_absent=Message("The game is over before the first move."))
    try:
        found, length = _from_the_graph(puzzle, board, control)
        if length is None:
            return found
        cells, unknown = needless_of(puzzle, board, length, control)
    except MemoryError:
        return Assessment(why_absent=Message("The memory ran out."))
    return replace(found, why_absent=OUT_OF_BUDGET) if unknown else replace(found, needless=cells)


def _from_the_graph(
    puzzle: AnyPuzzle, board: Board, control: Control
) -> tuple[Assessment, int | None]:
    """Also the fewest moves, if the level is known to have a solution."""
    from solvers.analysis import census, difficulty  # NumPy is slow to import

    graph = puzzle.explore(board, control)
    best = census.shortest(graph, control)
    solutions = best.count if best and not best.capped else None
    if not graph.whole:
        length = best.length if best else puzzle.answer(board, control).shortest
        return Assessment(solutions=solutions, why_absent=OUT_OF_BUDGET), length
    if best is None:
        why = Message("There is no way to win from any position.")
        return Assessment(graph.positions, graph.positions, 0, why_absent=why), None
    to_go = census.moves_to_go(graph, control)
    estimate = difficulty.difficulty_of(graph, to_go, control)
    found = Assessment(graph.positions, int((to_go == 0).sum()), solutions, estimate)
    if estimate is None:
        found = replace(found, why_absent=OUT_OF_BUDGET)
    elif best.capped:
        found = replace(found, why_absent=Message("There are too many solutions to count."))
    return found, best.length
