"""The Map of Positions insight: the map, the shortest solutions, the dead ends and the traps."""

from collections import Counter
from collections.abc import Iterator

from solvers.base.control import Control
from solvers.base.messages import Message
from solvers.puzzle.insight import InsightInput, OnReport, Report
from solvers.puzzle.position_map import PositionMap, Trap
from solvers.puzzle.puzzle import AnyPuzzle

_MAX_LISTED = 12


def show_map(puzzle: AnyPuzzle, level: InsightInput, control: Control, _: OnReport) -> Report:
    """A report on the level's positions. It has a map if all were found, and one can be won."""
    from solvers.analysis import graph_analysis  # NumPy is slow to import
    from solvers.analysis.position_map_builder import build_position_map

    if puzzle.ending(level.board, puzzle.start(level.board)):
        return Report((Message("The game is over before the first move."),))
    graph, limit = puzzle.explore(level.board, control), level.move_limit
    summary, position_map = [], None
    if best := graph_analysis.find_shortest(graph, control):
        summary.append(_describe_solutions(best.count, best.length, best.capped))
        if limit is not None and best.length > limit:
            summary.append(Message("That is over the move limit of {n}.", n=limit))
        if len(best.runs) < best.count:
            summary.append(Message("You can step through the first {n:,}.", n=len(best.runs)))
    if graph.complete:
        position_map = build_position_map(graph, control)
        hopeless = position_map.hopeless_count if position_map else graph.positions
        summary += (
            Message("{n:,} {n:position|positions} can be reached.", n=graph.positions),
            _describe_dead_ends(hopeless, graph.positions),
            *(_describe_traps(position_map) if position_map else ()),
        )
    else:
        summary.append(Message("More than {n:,} positions can be reached.", n=graph.positions))
    return Report(
        tuple(summary),
        runs=best.runs if best else (),
        incomplete=not graph.complete,
        position_map=position_map,
    )


def _describe_solutions(count: int, length: int, capped: bool) -> Message:
    if capped:
        return Message(
            "There are at least {n:,} shortest solutions, of {length} moves.",
            n=count,
            length=length,
        )
    return Message(
        "There {n:is|are} {n:,} shortest {n:solution|solutions}, of {length} {length:move|moves}.",
        n=count,
        length=length,
    )


def _describe_dead_ends(hopeless: int, positions: int) -> Message:
    if hopeless == positions:
        return Message("There is no way to win from any position.")
    if not hopeless:
        return Message("Winning stays possible from every position.")
    # Rounding must not claim none or all.
    share = min(max(hopeless / positions, 0.001), 0.999)
    return Message(
        "Winning is no longer possible from {n:,} of them ({share:.1%}).", n=hopeless, share=share
    )


def _describe_traps(position_map: PositionMap) -> Iterator[Message]:
    traps_by_move = [position_map.traps(position).values() for position in position_map.solution]
    counts = Counter(trap for traps in traps_by_move for trap in traps)
    if not counts:
        yield Message("There is no trap along the solution.")
        return
    yield Message(
        "Along the solution, {losing} {losing:move loses|moves lose} at once, and {quiet} "
        "quietly {quiet:makes|make} the level unwinnable.",
        losing=counts[Trap.LOSES],
        quiet=counts[Trap.DEAD_END],
    )
    if numbers := [str(n) for n, traps in enumerate(traps_by_move, 1) if Trap.DEAD_END in traps]:
        listed = ", ".join(numbers[:_MAX_LISTED]) + "…" * (len(numbers) > _MAX_LISTED)
        yield Message(
            "A dead end can be entered on {n:move|moves} {numbers}.", n=len(numbers), numbers=listed
        )
