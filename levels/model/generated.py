"""Makes levels of the generator's boards, and of boards that a tested program gets wrong."""

from collections.abc import Callable, Iterable, Sequence

from levels.model.pack import Level
from solvers.base.board import Board
from solvers.base.messages import Message
from solvers.base.results import Status
from solvers.kinds import judge_problems, puzzle_for
from solvers.puzzle.generator import Candidate
from solvers.stress.results import Failure

_MAX_OUTPUT_LENGTH = 120


def level_from_candidate(
    kind: str, candidate: Candidate, name: str, must_use: Sequence[str] = ()
) -> Level:
    """A generated level, with its `expect`, and its kind's usual move limit if that is enough."""
    limit = puzzle_for(kind).default_move_limit
    if limit is not None and candidate.length > limit:
        limit = None
    return Level(
        name, kind, candidate.board, move_limit=limit, expect=candidate.length, must_use=must_use
    )


def level_from_failure(
    kind: str, problem: str, failure: Failure, translate: Callable[[Message], str]
) -> Level:
    """A counterexample as a level. Its notes have both answers, and the mistake if it is known."""
    answers = Message(
        "{headline}.\nYour program: {got}\nThe right answer: {expected}",
        headline=failure.headline,
        got=_output_tail(failure.got) or Message("(nothing)"),
        expected=_output_tail(failure.expected),
    )
    diagnosis, result = failure.diagnosis, failure.result
    why = (diagnosis.message, *diagnosis.details) if diagnosis else ()
    return Level(
        translate(Message("Counterexample for {problem}", problem=problem)),
        kind,
        failure.board,
        move_limit=failure.move_limit,
        expect=result.length if result.status is Status.SOLVED else str(result.status),
        notes="\n".join(map(translate, (answers, *why))),
    )


def judge_boards(problem: str, levels: Iterable[Level]) -> list[Board]:
    """The boards of these levels that are valid input for one of the judge's problems."""
    judge = judge_problems()[problem][0].judge
    return [
        level.board
        for level in levels
        if set("".join(level.board.rows)) <= set(judge.symbols)
        and not judge.objections(level.board)
    ]


def _output_tail(output: str) -> str:
    text = "".join(filter(str.isprintable, " ".join(output.split())))
    return text if len(text) <= _MAX_OUTPUT_LENGTH else f"…{text[-_MAX_OUTPUT_LENGTH:]}"
