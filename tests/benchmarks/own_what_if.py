"""What If on a designer's kind: how much faster is it on all cores than in one child process?"""

import sys
import tempfile
from pathlib import Path
from time import perf_counter

from solvers import Board, Control, api, what_if
from solvers.kinds import register
from solvers.runtime.pool import CORES
from tests.support.designs import design

TARGET = 1.6
BOARD = Board(
    [
        "##########",
        "#P..*...*#",
        "#.#..#.*.#",
        "#*..*..#.#",
        "#..#..*..#",
        "#*...#..*#",
        "#..*...*.#",
        "##########",
    ]
)


def in_one_child(kind, board, symbol):
    return api._dispatch(
        kind, api._what_if, board, symbol, None, control=Control(), on_partial=None
    )


def timed(make_map):
    began = perf_counter()
    return dict(make_map("stars", BOARD, "#")), perf_counter() - began


def main():
    with tempfile.TemporaryDirectory() as folder:
        register(api.load_kind(design(Path(folder)), Control()))
        parallel, parallel_seconds = timed(what_if)
        serial, serial_seconds = timed(in_one_child)
    assert parallel == serial
    ratio = serial_seconds / parallel_seconds
    print(f"One child: {serial_seconds:.1f} s. {CORES} cores: {parallel_seconds:.1f} s")
    print(f"{ratio:.2f} times as fast (target: {TARGET} on two cores)")
    sys.exit(ratio < TARGET)


if __name__ == "__main__":
    main()
