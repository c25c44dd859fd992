"""Peak memory of the compiled search: for each position, and for many searches at once."""

import tracemalloc
from concurrent.futures import ThreadPoolExecutor
from contextlib import suppress

from solvers import Cancelled, Control, solve
from solvers.runtime import loader
from solvers.runtime.memory import MIB
from tests.support.boards import endless, endless_with_extras

MILLION = 1_000_000


def worst_bytes_per_position(board):
    """The worst ratio at any report from 1 to 2 million positions, and from 10 to 20 million."""
    ratios = {}

    def sample(progress):
        peak = tracemalloc.get_traced_memory()[1]
        ratios[progress.positions] = peak / progress.positions
        if progress.positions > 20 * MILLION:
            raise Cancelled

    tracemalloc.reset_peak()
    with suppress(Cancelled):
        solve("marble", board, control=Control(max_positions=100 * MILLION, on_progress=sample))
    return [
        max(ratio for held, ratio in ratios.items() if least <= held <= 2 * least)
        for least in (MILLION, 10 * MILLION)
    ]


def main():
    loader.wait(Control())
    tracemalloc.start()
    for name, board in {
        "4 marbles, 128x128": endless(128, 2, 2),
        "8 marbles, 128x128": endless(128, 4, 4),
        "8 marbles and blocks, 4 gems, 16x16": endless_with_extras(16, 4),
        "8 marbles and blocks, 32 gems, 128x128": endless_with_extras(128, 32),
    }.items():
        few, many = worst_bytes_per_position(board)
        print(
            f"{name}: {few:.1f} bytes a position from 1 million, "
            f"{many:.1f} from 10 million ({many / few:.2f}x)"
        )
    tracemalloc.reset_peak()
    boards = [endless(64, marbles, marbles) for marbles in (2, 4, 8, 32) for _ in range(2)]
    with ThreadPoolExecutor(len(boards)) as threads:
        results = list(threads.map(lambda board: solve("marble", board), boards))
    peak = tracemalloc.get_traced_memory()[1] / MIB
    positions = sum(result.positions for result in results)
    print(
        f"{len(boards)} searches at once to the default budget, {positions:,} positions: "
        f"{peak:.0f} MiB, {peak / 1024:.2f} of 1 GiB"
    )


if __name__ == "__main__":
    main()
