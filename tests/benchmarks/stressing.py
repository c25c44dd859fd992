"""Test My Program against wrong programs: boards to the first failure, and size after shrinking.

python -m tests.benchmarks.stressing [right] [known] [unknown] [--seeds N] [--only WORD]
"""

import argparse
import statistics
import time
from collections import defaultdict

from solvers import Control, api
from solvers.stress.results import DEFAULT_SECONDS
from tests.support.programs import RIGHT
from tests.support.programs.known import KNOWN
from tests.support.programs.unknown import UNKNOWN

BATCHES = {"right": RIGHT, "known": KNOWN, "unknown": UNKNOWN}


def cells(board):
    return board.height * board.width


def measure(sample, seed):
    began = time.monotonic()
    found = api.stress(sample.kind, sample.problem, sample.source, DEFAULT_SECONDS, seed, Control())
    line = f"{sample.problem} {sample.file:12}{sample.name:28}{found.verdict:10}{found.boards:6}"
    if failure := found.failure:
        sizes = (f"{each.height}×{each.width}" for each in (failure.first_board, failure.board))
        remark = "" if named(found) == sample.mistake else f", not {sample.mistake}"
        line += f"  {' to '.join(sizes):16}{named(found)}{remark}"
    print(f"{time.monotonic() - began:5.1f} s  {line}", flush=True)
    return found


def named(found):
    """The code of the known mistake. A plain cause does not count."""
    diagnosis = found.failure and found.failure.diagnosis
    return diagnosis.code if diagnosis and diagnosis.evidence else None


def summarize(title, results):
    boards = [found.boards for _, found in results]
    failures = [found.failure for _, found in results if found.failure]
    line = f"{title}: {len(failures)} of {len(results)} fail"
    line += f"; boards: median {statistics.median(boards):g}, most {max(boards)}"
    if failures:
        before = statistics.median(cells(each.first_board) for each in failures)
        after = statistics.median(cells(each.board) for each in failures)
        names = [named(found) == sample.mistake for sample, found in results if named(found)]
        line += f"; median cells {before:g} to {after:g}"
        line += f"; named {sum(names)} rightly and {len(names) - sum(names)} wrongly"
    print(line)


def main():
    parser = argparse.ArgumentParser()
    parser.add_argument("batches", nargs="*", default=list(BATCHES))
    parser.add_argument("--seeds", type=int, default=1)
    parser.add_argument("--only", default="", help="part of a program's file or name")
    arguments = parser.parse_args()
    groups = defaultdict(list)
    for batch in arguments.batches:
        for sample in BATCHES[batch]:
            if arguments.only in f"{sample.file} {sample.name}":
                results = [(sample, measure(sample, seed)) for seed in range(arguments.seeds)]
                groups[f"{batch}, {sample.source.language}"] += results
    for title, results in groups.items():
        summarize(title, results)


if __name__ == "__main__":
    main()
