"""Peak memory of a long GIF against a short one: `python -m tests.benchmarks.exporting`.

Needs a system with `os.wait4`, which Windows lacks.
"""

import os
import subprocess
import sys
import tempfile
from pathlib import Path

import levels
import solvers
from tests.benchmarks.window import sea


def peak_megabytes(level, folder):
    levels.save(levels.Pack((level,)), folder / "sea.yaml")
    command = ["render", folder / "sea.yaml", "-o", folder / "sea.gif", "--force"]
    child = subprocess.Popen([sys.executable, "-m", "editor.cli", *command])
    _, status, usage = os.wait4(child.pid, 0)
    assert status == 0
    return usage.ru_maxrss / (1e6 if sys.platform == "darwin" else 1e3)


def main():
    with tempfile.TemporaryDirectory() as folder:
        peaks = []
        for level in (sea(12), sea(50)):
            peaks.append(peak_megabytes(level, Path(folder)))
            moves = solvers.solve(level.kind, level.board).length
            print(
                f"GIF of {moves:,} moves: {peaks[-1]:.0f} MB, {peaks[-1] / peaks[0]:.2f}x the first"
            )


if __name__ == "__main__":
    main()
