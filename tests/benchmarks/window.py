"""How quickly the window answers: `python -m tests.benchmarks.window [NAME...]`.

It drives a real window, offscreen unless QT_QPA_PLATFORM says otherwise.
"""

import os
import random
import statistics
import sys
import tempfile
from itertools import pairwise
from pathlib import Path
from time import perf_counter

os.environ.setdefault("QT_QPA_PLATFORM", "offscreen")

from PySide6.QtCore import QEventLoop, Qt, QTimer, qInstallMessageHandler
from PySide6.QtTest import QTest
from PySide6.QtWidgets import QApplication

import levels
from editor.app.application import Studio
from editor.base.settings import Settings
from editor.canvas.view import BoardView
from editor.cli.launch import tune_interpreter
from levels.bundled import bundled_packs
from solvers import Board
from solvers.base.control import Control
from solvers.runtime import loader
from tests.support.packs import ENDLESS

FRAME = 1 / 60
paints = []
"""The start, the end and the scene of every paint of a board."""


def timed_paint(view, event, paint=BoardView.paintEvent):
    start = perf_counter()
    paint(view, event)
    paints.append((start, perf_counter(), view.scene))


def run_until(done):
    """Unlike QTest.qWait, this sleeps in the event loop as the application does."""
    tick = QTimer(interval=2)
    tick.start()
    while not done():
        QApplication.processEvents(QEventLoop.ProcessEventsFlag.WaitForMoreEvents)


def run_for(seconds):
    end = perf_counter() + seconds
    run_until(lambda: perf_counter() > end)


def settle(bench):
    run_until(lambda: bench.jobs.idle)
    run_for(0.02)


def sea(side):
    rng = random.Random(side)
    rows = ["".join(rng.choices("0001112223456", k=side)) for _ in range(side)]
    middle = side // 2
    start = {(middle, middle + n): "1" for n in range(1, 6)} | {(middle, middle): "9"}
    return levels.Level("Sea", "shark", Board(rows).with_cells(start))


def maze(side):
    rng = random.Random(side)
    rows = ["".join(rng.choices("......#", k=side)) for _ in range(side)]
    pieces = {(0, 0): "R", (0, 1): "B", (side // 2, side // 2): "O"}
    return levels.Level("Maze", "marble", Board(rows).with_cells(pieces))


def longest_marble_level():
    marbles = (x for x in levels.load(bundled_packs()[-1]).levels if x.kind == "marble")
    return max(marbles, key=lambda level: level.expect)


def show(bench, *chosen):
    bench.files.start(levels.Pack(chosen))
    settle(bench)


def clicks(bench, count):
    """Click on random empty cells, undoing each. Yields the time until the answer is painted."""
    rng, canvas, level = random.Random(1), bench.canvas, bench.document.level
    cells = level.board.find(level.puzzle.empty)

    def painted():
        scene, answer = paints[-1][2] if paints else None, bench.live.answer
        fresh = scene and answer and scene.board == answer.level.board != level.board
        return fresh and (scene.course or answer.result.moves is None)

    for _ in range(count):
        point = canvas.point_of(rng.choice(cells)).toPoint()
        QTest.mouseMove(canvas, point)
        settle(bench)
        paints.clear()
        start = perf_counter()
        QTest.mousePress(canvas, Qt.MouseButton.LeftButton, pos=point)
        run_until(painted)
        yield paints[-1][1] - start
        QTest.mouseRelease(canvas, Qt.MouseButton.LeftButton, pos=point)
        bench.document.undo()


def percentile(values, share=0.95):
    return sorted(values)[int(share * (len(values) - 1))]


def say(what, ours, against, theirs):
    print(f"{what}: {ours * 1e3:.2f} ms, {ours / theirs:.2f}x {against} ({theirs * 1e3:.2f} ms)")


def click_to_path(bench):
    for level in (longest_marble_level(), sea(20)):
        show(bench, level)
        size = f"{level.board.height}x{level.board.width}"
        slow = percentile(list(clicks(bench, 200)))
        say(f"click to painted path, {level.kind} {size}, 95th percentile", slow, "a frame", FRAME)


def longest_stall(done):
    beats = [perf_counter()]
    heart = QTimer(interval=1, timerType=Qt.TimerType.PreciseTimer)
    heart.timeout.connect(lambda: beats.append(perf_counter()))
    heart.start()
    run_until(done)
    return max(later - earlier for earlier, later in pairwise(beats))


def stall(bench):
    bench.files.start(levels.Pack((levels.Level("Crowd", "marble", Board(ENDLESS)),)))
    run_for(0.1)
    start = perf_counter()
    busy = longest_stall(lambda: bench.live.answer)
    end = 2 * perf_counter() - start
    positions = bench.live.answer.result.positions
    settle(bench)
    idle = longest_stall(lambda: perf_counter() > end)
    say(f"longest stall in a search of {positions:,} positions", busy, "idle", idle)
    print(f"  that is {busy / FRAME:.2f}x a frame")


def repaints(bench, level):
    """The mean repaint while painting, and while replaying."""
    show(bench, level)
    painting = []
    for _ in clicks(bench, 20):
        painting += [end - start for start, end, _ in paints]
    show(bench, level)
    paints.clear()
    bench.replay.toggle()
    run_for(2)
    return statistics.mean(painting), statistics.mean(end - start for start, end, _ in paints)


def repaint(bench):
    for make in (sea, maze):
        small, large = repaints(bench, make(20)), repaints(bench, make(128))
        for doing, ours, theirs in zip(("painting", "replaying"), large, small, strict=True):
            say(f"repaint while {doing}, {make.__name__} of 128x128", ours, "20x20", theirs)


def pack_costs(bench, count):
    stock = [level for path in bundled_packs()[::2] for level in levels.load(path).levels]
    many = [
        levels.Level(f"L{n}", x.kind, x.board)
        for n, x in zip(range(count), stock * count, strict=False)
    ]
    path = bench.settings.folder / f"{count}.yaml"
    levels.save(levels.Pack(tuple(many)), path)
    start, opened = perf_counter(), []
    QTimer.singleShot(0, lambda: opened.append((bench.files.load(path), perf_counter() - start)))
    costs = {
        "longest stall from opening until all are solved": longest_stall(
            lambda: opened and bench.jobs.idle
        )
    }
    costs["opening"] = opened[0][1]
    bar, scrolls = bench.level_list.verticalScrollBar(), []
    for step in range(100):
        start = perf_counter()
        bar.setValue(step * 35 % (bar.maximum() + 1))
        bench.level_list.viewport().repaint()
        scrolls.append(perf_counter() - start)
    costs["scrolling a step, 95th percentile"] = percentile(scrolls)
    costs["click to painted path, 95th percentile"] = percentile(list(clicks(bench, 100)))
    return costs


def big_pack(bench):
    small, large = pack_costs(bench, 10), pack_costs(bench, 10_000)
    for what in small:
        say(f"10,000 levels, {what}", large[what], "ten levels", small[what])


def main():
    qInstallMessageHandler(lambda *_: None)
    BoardView.paintEvent = timed_paint
    app = QApplication([])
    app.setStyle("Fusion")
    loader.wait(Control())
    with tempfile.TemporaryDirectory() as folder:
        studio = Studio(app, Settings(Path(folder)))
        window = studio.new_window()
        window.resize(1280, 800)
        tune_interpreter()
        for benchmark in (click_to_path, stall, repaint, big_pack):
            if benchmark.__name__ in (sys.argv[1:] or [benchmark.__name__]):
                benchmark(window.bench)
        window.bench.document.history.setClean()
        window.close()
        studio.settings.store.sync()


if __name__ == "__main__":
    main()
