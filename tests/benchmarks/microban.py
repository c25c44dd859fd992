"""Sokoban on the Microban collection: are the answers the fewest moves, and how many are found?"""

import json
import sys
from pathlib import Path

import levels
from solvers import api, solve

CASES = Path(__file__).resolve().parents[3] / "shared" / "cases"
PROVED_TARGET, SOLUTION_TARGET = 134, 142


def microban():
    """Each level with its number, and its fewest moves where those are known."""
    fewest = json.loads((CASES / "microban_moves.json").read_text("utf-8"))
    numbered = enumerate(levels.load(CASES / "microban.xsb").levels, 1)
    return [(number, level, fewest.get(str(number))) for number, level in numbered]


def is_right(level, result, fewest):
    """A search may give up on a level of no known length, but every level has a solution."""
    if result.length is None:
        return fewest is None and result.status == "gave_up"
    wins = api.trace(level.kind, level.board, result.moves).wins()
    if result.is_unproved:
        return wins and result.ruled_out < (fewest or result.length) <= result.length
    return wins and result.length == (fewest or result.length)


def main():
    if not CASES.is_dir():
        sys.exit(f"{CASES} is absent")
    cases, unproved, unsolved, wrong = microban(), [], [], []
    for number, level, fewest in cases:
        result = solve(level.kind, level.board)
        print(f"{number:3} {result.status:8} {result.length or '':>4} {result.positions:9,}")
        if not is_right(level, result, fewest):
            wrong.append(number)
        if result.proved_length is None:
            (unproved if result.is_unproved else unsolved).append(number)
    solved = len(cases) - len(unsolved)
    proved, known = solved - len(unproved), sum(bool(fewest) for *_, fewest in cases)
    print(f"Proved {proved} of {len(cases)} (target: {PROVED_TARGET})")
    print(f"{solved} have a solution (target: {SOLUTION_TARGET}); not proved: {unproved}")
    print(f"No solution for {unsolved}")
    print(f"Wrong, by replay and by the {known} known lengths: {wrong or 'none'}")
    sys.exit(bool(wrong) or proved < PROVED_TARGET or solved < SOLUTION_TARGET)


if __name__ == "__main__":
    main()
