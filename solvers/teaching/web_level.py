"""Turns a level into plain data for the web player: its rules, its answer and its grades."""

from itertools import count, groupby
from typing import NamedTuple

from solvers.base.board import Board, Cell
from solvers.base.control import Control
from solvers.base.messages import Message
from solvers.base.results import Result, Status
from solvers.puzzle import graph
from solvers.puzzle.puzzle import AnyPuzzle
from solvers.puzzle.rules import Ending, Movement, Step
from solvers.puzzle.tiles import Passability
from solvers.teaching.gestures import is_walked
from solvers.teaching.medals import Medal, medal_for
from solvers.teaching.tutor import tutor_of

MAX_POSITIONS = 50_000
"""The limit for a kind with no JavaScript rules. That many add about 1.5 MB to a page."""


class MoveEffect(NamedTuple):
    """Everything that a player sees of a move, and of the position that it leads to."""

    movements: tuple[Movement, ...]
    cleared: tuple[Cell, ...]
    changed: tuple[tuple[Cell, str], ...]
    ending: Ending | None
    status: Message | None
    badge: str
    passability: tuple[tuple[str, Passability], ...]
    why_lost: Message | None


class MoveTable(NamedTuple):
    """Every move of a level: the graph's `edges`, and for each an index into `effects`.

    Effect 0 shows the start.
    """

    edges: list[int]
    effect_indices: list[int]
    effects: tuple[MoveEffect, ...]


class Grade(NamedTuple):
    """The reward for ending the game in `length` moves or more, up to the next grade's length.

    With no medal, the run counts as finished but not won.
    """

    length: int
    medal: Medal | None
    praise: Message | None


class WebLevel(NamedTuple):
    """A level that plays without Python. `rules` is the kind's JavaScript, or a move table."""

    rules: str | MoveTable
    answer: Result
    grades: tuple[Grade, ...]
    fewest: int
    """No win has fewer moves. It is the answer's length if that is proved to be the best."""
    is_walked: bool


def make_web_level(
    puzzle: AnyPuzzle,
    board: Board,
    move_limit: int | None,
    intended: str | None,
    answer: Result | None,
    control: Control,
) -> WebLevel | Message:
    """Build the web level, or return the reason why this level cannot be exported."""
    if problems := puzzle.problems(board):
        return problems[0].message
    if not (rules := puzzle.read_web_script() or _move_table(puzzle, board, control)):
        return Message(
            "It has more than {n:,} positions, the limit for a page of its puzzle type.",
            n=MAX_POSITIONS,
        )
    answer = (answer or puzzle.solve_board(board, control)).with_known(intended)
    if answer.status is Status.UNSOLVABLE:
        return Message("This level cannot be won.")
    if answer.length is None:
        return Message("The search gave up before it found a win.")
    if move_limit is not None and answer.length > move_limit:
        return Message(
            "The shortest known win takes {length}, and the limit is {n}.",
            length=puzzle.wording.length(answer.length),
            n=move_limit,
        )
    fewest = next(n for n in count(1) if not tutor_of(puzzle).rules_out(n, answer))
    grades = _grades(puzzle, answer)
    return WebLevel(rules, answer, grades, fewest, is_walked(puzzle, board, control))


def _grades(puzzle: AnyPuzzle, answer: Result) -> tuple[Grade, ...]:
    tutor = tutor_of(puzzle)

    def reward(length: int) -> tuple[Medal | None, Message | None]:
        medal = medal_for(length, answer) if tutor.is_win(length, answer) else None
        return medal, tutor.praise(length, answer)

    well_into_bronze = 2 * (answer.length or 0) + 10
    groups = groupby(range(well_into_bronze), reward)
    return tuple(Grade(next(lengths), *earned) for earned, lengths in groups)


def _move_table(puzzle: AnyPuzzle, board: Board, control: Control) -> MoveTable | None:
    """Precompute every move of a level. None if it has too many positions."""

    def effect(step: Step[object], ending: Ending | None, why_lost: Message | None) -> MoveEffect:
        state = step.state
        appearance = (
            puzzle.wording.status(state),
            puzzle.wording.badge(state),
            tuple(puzzle.passability(state).items()),
        )
        return MoveEffect(
            tuple(step.movements), tuple(step.cleared), step.changed, ending, *appearance, why_lost
        )

    states, edges, effect_indices = [puzzle.start(board)], list[int](), list[int]()
    effects = {effect(Step(states[0], ()), puzzle.ending(board, states[0]), None): 0}
    for edge, (target, step) in enumerate(
        graph.breadth_first_edges(puzzle, board, states[0], MAX_POSITIONS, control)
    ):
        if target == graph.UNEXPLORED:
            return None
        edges.append(target)
        if step is None:
            effect_indices.append(0)
            continue
        if target == len(states):
            states.append(step.state)
        ending = {graph.WIN: Ending.WON, graph.LOSS: Ending.LOST}.get(target)
        loss_event = (
            puzzle.wording.event(board, states[edge // len(puzzle.alphabet)], step.state)
            if target == graph.LOSS
            else None
        )
        effect_indices.append(effects.setdefault(effect(step, ending, loss_event), len(effects)))
    return MoveTable(edges, effect_indices, tuple(effects))
