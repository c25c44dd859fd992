"""The marble insights, and the one among them that counts solutions and dead ends."""

from solvers.analysis.idle_walls import find_idle_walls
from solvers.analysis.repairs import explain_reach
from solvers.base.board import Board
from solvers.base.control import Control
from solvers.base.messages import Message
from solvers.puzzle.insight import Insight, Report
from solvers.puzzle.puzzle import AnyPuzzle
from solvers.runtime import loader


def insights_of(puzzle: AnyPuzzle) -> tuple[Insight, ...]:
    return (
        Insight(
            "solutions",
            Message("Solutions and Dead Ends"),
            Message("How many shortest solutions are there, and how easy is it to get stuck?"),
            count_solutions,
        ),
        Insight(
            "idle_walls",
            Message("Idle Walls"),
            Message("Which walls could go without changing the length of the solution?"),
            lambda board, limit, control: find_idle_walls(puzzle, board, limit, control),
        ),
        Insight(
            "reach",
            Message("Reach and Repairs"),
            Message("Where can the reds get to, and what would make an unsolvable level solvable?"),
            lambda board, limit, control: explain_reach(puzzle, board, limit, control),
            explains_unsolvable=True,
        ),
    )


def count_solutions(board: Board, move_limit: int | None, control: Control) -> Report:
    loader.wait(control)
    from solvers.kinds.marble.compiled.graph import take_census

    census = take_census(board, control)
    figures = []
    if census.length is not None:
        figures.append(_solutions(census.solutions, census.length, census.capped))
        if move_limit is not None and census.length > move_limit:
            figures.append(Message("That is over the move limit of {n}.", n=move_limit))
        if len(census.runs) < census.solutions:
            figures.append(Message("You can step through the first {n:,}.", n=len(census.runs)))
    if census.hopeless is None:
        figures.append(Message("More than {n:,} positions can be reached.", n=census.positions))
    else:
        figures += (
            Message("{n:,} {n:position|positions} can be reached.", n=census.positions),
            _dead_ends(census.hopeless, census.positions),
        )
    return Report(tuple(figures), runs=census.runs, cut_short=census.hopeless is None)


def _solutions(count: int, length: int, capped: bool) -> Message:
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


def _dead_ends(hopeless: int, positions: int) -> Message:
    if hopeless == positions:
        return Message("There is no way to win from any position.")
    if not hopeless:
        return Message("Winning stays possible from every position.")
    # Rounding must not claim none or all.
    share = min(max(hopeless / positions, 0.001), 0.999)
    return Message(
        "Winning is no longer possible from {n:,} of them ({share:.1%}).", n=hopeless, share=share
    )
