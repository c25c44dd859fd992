"""The length of a line of results for twenty bundled levels of five attempts each.

python -m tests.benchmarks.results_size
"""

from dataclasses import replace
from statistics import fmean

import solvers
from levels import load
from levels.api.bundled import bundled_packs
from tests.support.play_tests import five_attempts, line

LEVELS = 20
KINDS = {"marble": {"marble"}, "sea": {"shark", "hunt"}, "sokoban": {"sokoban"}}


def twenty_levels(kinds):
    """Levels from all over the bundled packs. If there are too few, some are also upside down."""
    own = [each for path in bundled_packs() for each in load(path).levels if each.kind in kinds]
    flipped = [replace(each, board=solvers.Board(each.board.rows[::-1])) for each in own]
    return [*own[:: max(len(own) // LEVELS, 1)], *flipped][:LEVELS]


def main() -> None:
    print("kind     mean solution  leaves the solution  random throughout")
    control = solvers.Control(max_positions=200_000)
    for name, kinds in KINDS.items():
        levels = twenty_levels(kinds)
        runs = [solvers.solve(each.kind, each.board, control=control).moves for each in levels]
        sizes = []
        for wanders in (False, True):
            logs = (
                five_attempts(level, runs[seed], seed, wanders=wanders)
                for seed, level in enumerate(levels)
            )
            sizes.append(len(line(*zip(levels, logs, strict=True))))
        print(f"{name:9}{fmean(map(len, runs)):13.0f}{sizes[0]:21,}{sizes[1]:19,}")


if __name__ == "__main__":
    main()
