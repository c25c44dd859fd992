"""Writes down the breadth-first search over a game's positions, with a step for each move tried."""

from solvers.base.board import Board
from solvers.base.control import Control
from solvers.base.messages import Message
from solvers.puzzle import graph
from solvers.puzzle.insight import LegendEntry
from solvers.puzzle.puzzle import AnyPuzzle
from solvers.puzzle.search_log import (
    BLOCKED,
    LOST,
    MAX_STEPS,
    NEW,
    NOT_TRIED,
    SEEN,
    WON,
    SearchBranch,
    SearchLog,
    SearchNode,
    SearchStep,
    cut_notice,
)
from solvers.puzzle.trace import next_frame, static_frame

_MAX_PIECE_STEPS = 10 * MAX_STEPS
"""A step takes time and memory for each piece, so a board of many pieces gets fewer steps."""
_OUTCOMES = {graph.NO_MOVE: BLOCKED, graph.LOSS: LOST, graph.WIN: WON}


def record_graph_search(
    puzzle: AnyPuzzle, board: Board, move_limit: int | None, control: Control
) -> SearchLog:
    """Follow the search of a playable board to its first win, its move limit or its end.

    Step 0 is the start, step `n` tries edge `n - 1`, and the last step says how the search ends.
    """
    start, moves = puzzle.start(board), tuple(puzzle.alphabet.values())
    nodes = [SearchNode(static_frame(puzzle, board)._replace(state=start), 0)]
    max_steps = min(MAX_STEPS, _MAX_PIECE_STEPS // max(len(nodes[0].frame.pieces), 1))
    branches = untried = tuple(SearchBranch(move.arrow, NOT_TRIED) for move in moves)
    opening = Message("The start is marked as visited, and joins the queue.")
    steps, waypoints = [SearchStep(0, range(1), range(1), (opening,), untried)], [0]
    ending, is_cut = Message("The queue is empty and no move has won, so nothing wins."), False
    if puzzle.ending(board, start):
        ending = Message("The game is over at its start, so there is nothing to search.")
    edges = graph.breadth_first_edges(puzzle, board, start, max_steps + 2, control)
    for edge, (target, step) in enumerate(edges):
        current, turn = divmod(edge, len(moves))
        frame, depth = nodes[current].frame, nodes[current].depth
        if depth == move_limit:
            ending = Message(
                "Every position in the queue has reached the limit of {length}, so the search "
                "ends without a win.",
                length=puzzle.wording.length(depth),
            )
            break
        if edge == max_steps:
            ending, is_cut = cut_notice(max_steps), True
            break
        if depth > nodes[steps[-1].current].depth:
            waypoints.append(len(steps))
        outcome, node = _OUTCOMES.get(target, NEW if target == len(nodes) else SEEN), None
        if step:
            after = nodes[target].frame if outcome is SEEN else next_frame(puzzle, frame, step)
            node = SearchNode(after, depth + 1, tuple(each.points for each in step.movements))
            if outcome is NEW:
                nodes.append(node)
        branch = SearchBranch(moves[turn].arrow, outcome, node)
        branches = (*branches[:turn], branch, *untried[turn + 1 :])
        summary = (_describe_try(moves[turn].word, outcome),)
        queue, visited = range(current + 1, len(nodes)), range(len(nodes))
        steps.append(SearchStep(current, queue, visited, summary, branches, (branch,)))
        if outcome is WON:
            ending = Message(
                "The search ends with a win in {length}. All shorter ways have been tried, so "
                "this is a shortest one.",
                length=puzzle.wording.length(depth + 1),
            )
            break
    last = steps[-1]
    steps.append(last._replace(summary=(ending,), queue=range(last.current + 1, len(nodes))))
    return SearchLog(tuple(nodes), tuple(steps), tuple(waypoints), Message("Depth"), is_cut=is_cut)


def _describe_try(move: Message, outcome: LegendEntry) -> Message:
    if outcome is NEW:
        return Message("{move} leads to a new position, which joins the queue.", move=move)
    if outcome is SEEN:
        return Message("{move} leads to a position seen before, which is left out.", move=move)
    if outcome is LOST:
        return Message("{move} loses, so the search goes no further that way.", move=move)
    if outcome is WON:
        return Message("{move} wins.", move=move)
    return Message("{move} changes nothing here.", move=move)
