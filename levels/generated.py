"""Makes levels of what the generator finds."""

from levels.model import Level
from solvers.kinds import puzzle_for
from solvers.puzzle.generator import Candidate


def level_of(kind: str, candidate: Candidate, name: str) -> Level:
    """With its `expect`, and with the kind's usual move limit if the solution is within it."""
    limit = puzzle_for(kind).usual_move_limit
    if limit is not None and candidate.length > limit:
        limit = None
    return Level(name, kind, candidate.board, move_limit=limit, expect=candidate.length)
