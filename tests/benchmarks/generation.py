"""The generator against its targets, as the command runs, and how soon it notices a cancel."""

import statistics
import subprocess
import sys
import tempfile
from pathlib import Path
from time import perf_counter

import levels
from solvers import Control
from solvers.api import generate
from solvers.generation.request import GeneratorRequest
from solvers.runtime import loader
from tests.benchmarks.waiting import measure

SEEDS = range(1, 6)
TARGET_MOVES, TARGET_SECONDS, MUST_USE_SECONDS = 95, 5, 10


def command(words, seed):
    """The lengths of the levels, and the seconds from the start of the process to its end."""
    with tempfile.TemporaryDirectory() as folder:
        pack, began = Path(folder) / "new.yaml", perf_counter()
        arguments = ["generate", *words.split(), "--seed", str(seed), "-o", str(pack)]
        subprocess.run(
            [sys.executable, "-m", "editor.cli", *arguments], check=True, stdout=subprocess.DEVNULL
        )
        seconds = perf_counter() - began
        return [level.expect for level in levels.load(pack).levels], seconds


def main():
    loader.wait(Control())
    slowest = max(command("marble --size 8x8 --moves 12-15 --count 20", seed)[1] for seed in SEEDS)
    print(f"Twenty 8x8 levels of 12-15 moves: {slowest:.2f} s at worst, target {TARGET_SECONDS} s")
    for tile in ("blue", "sand", "block", "one-way"):
        words = f"marble --size 7x7 --moves 6-10 --count 10 --must-use {tile}"
        slowest = max(command(words, seed)[1] for seed in SEEDS)
        print(
            f"Ten 7x7 that must use {tile}: {slowest:.2f} s at worst, target {MUST_USE_SECONDS} s"
        )
    runs = [command("marble --size 10x10 --hardest --seconds 20", seed) for seed in SEEDS]
    lengths = [length for (length,), _ in runs]
    print(
        f"Hardest 10x10: {lengths}, median {statistics.median(lengths)}, target {TARGET_MOVES}; "
        f"{max(seconds for _, seconds in runs):.2f} s at worst"
    )
    for name, order in {
        "2 marbles, 10x10": ("marble", GeneratorRequest(10, 10, None, seconds=2)),
        "2 marbles, 31x31": ("marble", GeneratorRequest(31, 31, None, seconds=2)),
        "64 marbles, 128x128": (
            "marble",
            GeneratorRequest(128, 128, None, seconds=2, options={"reds": 32, "blues": 32}),
        ),
        "8 extras, 12x12": (
            "marble",
            GeneratorRequest(
                12,
                12,
                None,
                seconds=2,
                options=dict.fromkeys(("gems", "blocks", "sand", "one-ways"), 2),
            ),
        ),
        "Shark, 128x128": ("shark", GeneratorRequest(128, 128, None, seconds=2)),
    }.items():
        measure(f"Longest pause: {name}", generate, *order)


if __name__ == "__main__":
    main()
