"""Finds the step at which a faulty search of a board parts from the right one."""

import math
from copy import copy

from solvers.base.board import Board
from solvers.base.control import Control
from solvers.base.messages import Message
from solvers.base.moves import DIRECTIONS
from solvers.kinds.marble.stress.faulty_solvers import (
    WIN,
    MarblePair,
    MarbleReferenceSolver,
    TiltOutcome,
)
from solvers.kinds.marble.stress.program import MarbleProgram
from solvers.puzzle.puzzle import AnyPuzzle
from solvers.puzzle.rules import Movement, Step
from solvers.puzzle.search_log import (
    FAULTY_SEARCH,
    LOST,
    NEW,
    RIGHT_SEARCH,
    SEEN,
    WON,
    SearchBranch,
    SearchLog,
    SearchNode,
)
from solvers.puzzle.trace import next_frame
from solvers.teaching.graph_search_log import record_graph_search


def record_difference(
    puzzle: AnyPuzzle,
    board: Board,
    reference: MarbleProgram,
    program: MarbleProgram,
    control: Control,
) -> SearchLog:
    """The right search, in the program's order of tilts, with the first tilt that they differ on.

    They differ if one of them wins by it, or queues a position, and the other does not. If there
    is no such tilt, the mistake is in when the program stops or in what it prints.
    """
    in_order = copy(puzzle)
    in_order.alphabet = {letter: DIRECTIONS[letter] for letter in program.order}
    log = record_graph_search(in_order, board, reference.problem.move_limit, control)
    faulty, their_limit = program.make_solver(board), program.problem.move_limit or math.inf
    faulty_run = faulty.search()
    for edge, step in enumerate(log.steps[1:-1]):
        current, (tried,) = log.nodes[step.current], step.drawn
        pair, move = _pair_of(board, current), program.order[edge % len(program.order)]
        theirs = None
        if current.depth == their_limit and tried.outcome in (NEW, WON):
            action = Message("Your program has stopped, after {n} tilts.", n=current.depth)
        elif found := _faulty_action(board, faulty, pair, move, tried):
            action, theirs = found
        else:
            continue
        their_node = _moved(puzzle, board, current, theirs) if theirs else None
        sides = (
            SearchBranch(
                tried.sign, RIGHT_SEARCH, tried.node or _moved(puzzle, board, current, pair)
            ),
            SearchBranch(tried.sign, FAULTY_SEARCH, their_node),
        )
        return log.with_difference(edge + 1, (_right_action(move, tried), action), sides)
    expected, got = (" ".join(each.output(board).split()) for each in (reference, program))
    summary = [*log.steps[-1].summary, Message("The right output is {answer}.", answer=expected)]
    limit = reference.problem.move_limit
    if faulty_run and limit and limit < len(faulty_run) <= their_limit:
        action = Message("Your program goes on past the limit, and prints {answer}.", answer=got)
    elif got:
        action = Message("Your program searches alike, but prints {answer}.", answer=got)
    else:
        action = Message("Your program searches alike, but prints nothing.")
    return log.with_difference(len(log.steps) - 1, (*summary, action), log.steps[-1].drawn)


def _faulty_action(
    board: Board, faulty: MarbleReferenceSolver, pair: MarblePair, move: str, tried: SearchBranch
) -> tuple[Message, MarblePair | None] | None:
    """Say what the faulty search does with a tilt, and where the marbles go. None if harmless."""
    right: TiltOutcome = WIN if tried.outcome is WON else None
    if tried.node and tried.outcome in (NEW, SEEN):
        right = _pair_of(board, tried.node)
    theirs, is_needed = faulty.tried.get((pair, move)), tried.outcome in (NEW, WON)
    if theirs is None:
        return (Message("Your program passes this tilt over."), None) if is_needed else None
    if theirs == WIN:
        ends = faulty.hole, faulty.tilt(pair, faulty.offsets[move])[1]
        return None if right == WIN else (Message("Your program counts it as a win."), ends)
    path, first_path = faulty.paths[pair] + move, faulty.paths.get(theirs)
    if theirs != right:
        if theirs == pair and is_needed:
            return Message("In your program the marbles stay where they are."), theirs
        action = Message("In your program the marbles stop elsewhere, at the red marks.")
        return (action, theirs) if is_needed or first_path == path else None
    if is_needed and first_path is None:
        return Message("Your program drops it, as if it had been visited already."), None
    if is_needed and first_path and len(first_path) > len(path):
        action = Message(
            "Your program has come here before, by a long way of {n} tilts, and refuses this "
            "shorter one.",
            n=len(first_path),
        )
        return action, None
    return None


def _right_action(move: str, tried: SearchBranch) -> Message:
    word = DIRECTIONS[move].word
    if tried.outcome is NEW:
        return Message("The right search tilts {move:lower}, and queues a new position.", move=word)
    if tried.outcome is WON:
        return Message("The right search tilts {move:lower}, and wins.", move=word)
    if tried.outcome is LOST:
        return Message(
            "The right search tilts {move:lower}, and blue drops: that loses.", move=word
        )
    return Message("The right search tilts {move:lower}, and finds nothing new.", move=word)


def _pair_of(board: Board, node: SearchNode) -> MarblePair:
    red, blue = (row * board.width + column for row, column in node.frame.state.movers)
    return red, blue


def _moved(puzzle: AnyPuzzle, board: Board, node: SearchNode, ends: MarblePair) -> SearchNode:
    """The node in which the marbles have gone to `ends`, whatever the rules say."""
    state = node.frame.state
    lines = tuple(zip(state.movers, (divmod(end, board.width) for end in ends), strict=True))
    step = Step(state, tuple(Movement(*line) for line in lines))
    return SearchNode(next_frame(puzzle, node.frame, step), node.depth + 1, lines)
