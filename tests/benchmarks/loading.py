"""Loading and saving large packs, against PyYAML's C loader on the same file in the same run.

    python -m tests.benchmarks.loading

Targets: 10,000 levels in at most twice the C loader's time; 100,000 in about ten times that.
A log of 9 MB is refused within 5 s. Four times the repetition takes about four times as long.
All times are CPU time.
"""

import base64
import gc
import random
import tempfile
import time
from dataclasses import replace
from pathlib import Path

import yaml

import levels
from levels.api.reading import read_bytes
from levels.api.writing import encode
from solvers.base.control import Control
from solvers.kinds import KINDS
from tests.support.repetitive import REPETITIVE, repetitive

REPEATS = {10_000: 5, 100_000: 2}


def random_level(number, rng):
    puzzle = KINDS[rng.choice(["marble", "shark"])]
    board = puzzle.blank_board(10, 10)
    free = board.find(puzzle.empty)
    board = puzzle.paint(board, rng.sample(free, len(free) // 4), puzzle.default_brush)
    return levels.Level(
        f"Number {number}",
        puzzle.kind,
        board,
        move_limit=puzzle.default_move_limit,
        expect=number % 9,
    )


def best_seconds(jobs, repeats):
    """The jobs take turns, so that a busy moment does not fall on one of them alone."""
    best = dict.fromkeys(jobs, float("inf"))
    for _ in range(repeats):
        for name, job in jobs.items():
            gc.collect()
            start = time.process_time()
            kept = job()
            best[name] = min(best[name], time.process_time() - start)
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


def log_line(rng):
    time_of_day = f"{rng.randrange(24):02}:{rng.randrange(60):02}:{rng.randrange(60):02}"
    event = rng.choice(
        [
            f'10.0.{rng.randrange(9)}.{rng.randrange(255)} "GET /item/{rng.randrange(999)}" 200',
            f"job #{rng.randrange(9999)} done in {rng.random():.3f} s (try 1 of 3)",
            f"Loading... {{'user': {rng.randrange(999)}, 'tags': ['a', 'b']}}",
            f"queue=[{rng.randrange(99)}, {rng.randrange(99)}] can't reach db, retrying",
        ]
    )
    return (
        f"2031-03-09 {time_of_day} [{rng.choice(['INFO', 'ERROR'])}] w-{rng.randrange(9)} {event}"
    )


def not_boards():
    rng = random.Random(0)
    printable = bytes(32 + byte % 95 for byte in range(256))

    def in_lines(data, width):
        return b"\n".join(data[start : start + width] for start in range(0, len(data), width))

    yield "log", "\n".join(log_line(rng) for _ in range(132_000)).encode()
    yield "base64", base64.encodebytes(rng.randbytes(44_400_000))
    for width in (20, 200, 20_000):
        yield (
            f"junk, {width} a line",
            in_lines(rng.randbytes(60_000_000).translate(printable), width),
        )


class Watch(Control):
    """Keeps the longest time between two looks at it."""

    longest, last = 0, None

    def check(self):
        now = time.process_time()
        self.longest, self.last = max(self.longest, now - (self.last or now)), now


def refuse(data, control=None):
    try:
        read_bytes(data, control=control)
    except levels.LevelError as error:
        return str(error)
    raise AssertionError("a board was found")


def measure_refusals():
    """Against a loop that only splits each line into words."""
    for name, data in not_boards():
        jobs = {
            "split": lambda data=data: sum(len(row.split()) for row in data.decode().splitlines()),
            "refuse": lambda data=data: refuse(data),
        }
        seconds, watch = best_seconds(jobs, 2), Watch()
        cause = refuse(data, watch)
        print(
            f"{name:<20}{len(data) / 1e6:3.0f} MB {seconds['refuse']:6.2f} s "
            f"{seconds['refuse'] / seconds['split']:5.1f}x splitting it, "
            f"cancels within {watch.longest * 1000:.0f} ms; {cause}"
        )


def measure_repetitions():
    for name in REPETITIVE:
        texts = {length: repetitive(name, length).encode() for length in (14_000, 56_000)}
        jobs = {length: lambda data=data: read_bytes(data) for length, data in texts.items()}
        short, long = best_seconds(jobs, 2).values()
        print(f"{name:<26}{long:6.2f} s, {long / short:4.1f}x that of a quarter")


def main():
    measure_repetitions()
    measure_refusals()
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
