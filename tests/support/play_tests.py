"""Lines of play-test results, made up for tests."""

import random

from editor.model.results_line import LevelKey, PlayerResults, pack_key, write_line
from solvers import api
from solvers.teaching.play_log import NEW_ATTEMPT


def results(*logs, player=1, title="trial"):
    """The results of (level, log) pairs."""
    keyed = tuple((LevelKey.of(level), log) for level, log in logs)
    return PlayerResults(player.to_bytes(6, "big"), pack_key(title), keyed)


def line(*logs, **options):
    return write_line(results(*logs, **options))


def five_attempts(level, solution, seed, *, wanders=False):
    """Four attempts that leave the solution at random and go on at random, and then a win.

    Each is as long as the solution, unless the game ends. One that `wanders` is random throughout.
    """
    rng, puzzle, attempts = random.Random(seed), level.puzzle, []
    for _ in range(4):
        moves = "" if wanders else solution[: rng.randrange(len(solution))]
        state = api.trace(level.kind, level.board, moves).frames[-1].state
        while len(moves) < len(solution) and not puzzle.ending(level.board, state):
            steps = {
                m: puzzle.step(level.board, state, move) for m, move in puzzle.alphabet.items()
            }
            if not (legal := [letter for letter, step in steps.items() if step]):
                break
            letter = rng.choice(legal)
            moves, state = moves + letter, steps[letter].state
        attempts.append(moves)
    return NEW_ATTEMPT.join([*attempts, solution])
