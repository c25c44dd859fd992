"""Loading and saving large packs, against PyYAML's C loader on the same file in the same run.

    python -m tests.benchmarks.loading

Targets: 10,000 levels in at most twice the C loader's time; 100,000 in about ten times that.
"""

import gc
import random
import tempfile
import time
from dataclasses import replace
from pathlib import Path

import yaml

import levels
from levels.writing import encode
from solvers.kinds import KINDS

REPEATS = {10_000: 5, 100_000: 2}


def random_level(number, rng):
    puzzle = rng.choice(list(KINDS.values()))
    board = puzzle.blank(10, 10)
    free = board.find(puzzle.empty)
    board = puzzle.paint(board, rng.sample(free, len(free) // 4), puzzle.first_brush)
    return levels.Level(
        f"Number {number}",
        puzzle.kind,
        board,
        move_limit=puzzle.usual_move_limit,
        expect=number % 9,
    )


def best_seconds(jobs, repeats):
    """The jobs take turns, so that a busy moment does not fall on one of them alone."""
    best = dict.fromkeys(jobs, float("inf"))
    for _ in range(repeats):
        for name, job in jobs.items():
            gc.collect()
            start = time.perf_counter()
            kept = job()
            best[name] = min(best[name], time.perf_counter() - start)
            del kept
    return best


def measure(count, path):
    rng = random.Random(count)
    levels.save(levels.Pack([random_level(number, rng) for number in range(count)]), path)
    loading = {
        "PyYAML's C loader": lambda: yaml.load(path.read_bytes(), yaml.CSafeLoader),
        "levels.load": lambda: levels.load(path),
    }
    seconds = best_seconds(loading, REPEATS[count])
    pack = levels.load(path)
    edited = replace(pack, levels=(replace(pack.levels[0], name="Edited"), *pack.levels[1:]))
    saving = {
        "encode after an edit": lambda: encode(edited),
        "the same, unverified": lambda: encode(edited, verify=False),
    }
    return seconds | best_seconds(saving, REPEATS[count])


def main():
    loads = []
    with tempfile.TemporaryDirectory() as folder:
        for count in REPEATS:
            path = Path(folder) / "pack.yaml"
            seconds = measure(count, path)
            print(f"{count:,} levels of 10x10, {path.stat().st_size / 2**20:.1f} MiB")
            for name, value in seconds.items():
                ratio = value / seconds["PyYAML's C loader"]
                print(f"  {name:<22}{value:7.3f} s {ratio:6.2f}x")
            loads.append(seconds["levels.load"])
    print(f"Ten times the levels take {loads[1] / loads[0]:.1f} times as long to load.")


if __name__ == "__main__":
    main()
