"""The map, the traps and the difficulty of a level of a million positions, against its search."""

import time
import tracemalloc
from functools import partial

from solvers import Board, Control, api
from solvers.analysis import graph_analysis
from solvers.analysis.difficulty import estimate_difficulty
from solvers.kinds import puzzle_for
from solvers.puzzle.insight import InsightInput
from solvers.runtime import loader
from solvers.runtime.memory import LARGE_SEARCH_BYTES, MIB

BOARD = Board(
    [
        "....O..###..",
        "..R......B#.",
        ".R.#..#..#..",
        "......##....",
        "###.....#R##",
        "...#.#....#.",
        "#.##..R#....",
        "......#.....",
        "..R.......R#",
        ".....#...#..",
        "#.#.#.#.....",
        "..#....#....",
    ]
)


def cost(work):
    """The least CPU seconds of three runs, and the peak MiB of one more."""
    seconds = []
    for _ in range(3):
        began = time.process_time()
        work(Control())
        seconds.append(time.process_time() - began)
    tracemalloc.start()
    work(Control())
    peak = tracemalloc.get_traced_memory()[1] / MIB
    tracemalloc.stop()
    return min(seconds), peak


def main():
    loader.wait(Control())
    explore = partial(puzzle_for("marble").explore, BOARD)

    def difficulty(control):
        graph = explore(control)
        assert estimate_difficulty(
            graph, graph_analysis.compute_moves_to_win(graph, control), control
        )

    print(
        f"{explore(Control()).positions:,} positions; the budget is {LARGE_SEARCH_BYTES // MIB} MiB"
    )
    search = None
    for name, work in {
        "Full search": explore,
        "Map": partial(api.insight, "marble", "positions", InsightInput(BOARD)),
        "Difficulty": difficulty,
    }.items():
        seconds, peak = cost(work)
        search = search or seconds
        print(f"{name}: {seconds:.2f} s, {seconds / search:.1f}x the search, {peak:.0f} MiB")


if __name__ == "__main__":
    main()
