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
from time import perf_counter, thread_time

os.environ.setdefault("QT_QPA_PLATFORM", "offscreen")

from PySide6.QtCore import QEventLoop, Qt, QTimer, qInstallMessageHandler
from PySide6.QtTest import QTest
from PySide6.QtWidgets import QApplication

import levels
from editor.app.application import Application
from editor.base.settings import Settings
from editor.canvas.view import BoardView
from editor.cli.launch import tune_interpreter
from editor.model.modes import Page
from editor.panels.filmstrip import Filmstrip
from editor.panels.pack_table.view import PackTable
from levels.api.bundled import bundled_packs
from solvers import Board, kinds
from solvers.base.control import Control
from solvers.kit import client, kind_loader
from solvers.runtime import loader
from tests.support.designs import design
from tests.support.packs import CROWD, ENDLESS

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


def settle(window):
    run_until(lambda: window.workspace.jobs.idle)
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
    marbles = (x for x in levels.load(bundled_packs()[3]).levels if x.kind == "marble")
    return max(marbles, key=lambda level: level.expect)


def show(window, *chosen):
    window.shell.files.set_pack(levels.Pack(chosen))
    settle(window)


def clicks(window, count):
    """Click on random empty cells, undoing each. Yields the time until the answer is painted."""
    rng, canvas, level = random.Random(1), window.shell.canvas, window.workspace.document.level
    cells = level.board.find(level.puzzle.empty)

    def painted():
        scene, answer = paints[-1][2] if paints else None, window.workspace.live.answer
        fresh = scene and answer and scene.board == answer.level.board != level.board
        return fresh and (scene.layout or answer.result.moves is None)

    for _ in range(count):
        point = canvas.point_of(rng.choice(cells)).toPoint()
        QTest.mouseMove(canvas, point)
        settle(window)
        paints.clear()
        window.workspace._results.clear()  # a cell that is clicked twice must be solved twice
        start = perf_counter()
        QTest.mousePress(canvas, Qt.MouseButton.LeftButton, pos=point)
        run_until(painted)
        yield paints[-1][1] - start
        QTest.mouseRelease(canvas, Qt.MouseButton.LeftButton, pos=point)
        window.workspace.document.undo()


def percentile(values, share=0.95):
    return sorted(values)[int(share * (len(values) - 1))]


def say(what, ours, against, theirs):
    print(f"{what}: {ours * 1e3:.2f} ms, {ours / theirs:.2f}x {against} ({theirs * 1e3:.2f} ms)")


def click_to_path(window):
    crowd = levels.Level("Crowd", "marble", Board(CROWD))
    many_numbers = levels.load(bundled_packs()[5]).levels[12]  # about the most that is shown whole
    for level in (longest_marble_level(), crowd, many_numbers, sea(20)):
        show(window, level)
        size = f"{level.board.height}x{level.board.width}"
        slow = percentile(list(clicks(window, 200)))
        say(f"click to painted path, {level.kind} {size}, 95th percentile", slow, "a frame", FRAME)


def long_paths(window):
    show(window, sea(128))
    slow = statistics.median(clicks(window, 9))
    say("click to painted path, shark 128x128, median", slow, "a frame", FRAME)
    show(window, sea(20))
    start = perf_counter()
    window.workspace.replay.seek(window.workspace.replay.length)
    window.shell.canvas.repaint()
    say("first jump to the end of a replay, 20x20", perf_counter() - start, "a frame", FRAME)


def longest_stall(done):
    beats = [perf_counter()]
    heart = QTimer(interval=1, timerType=Qt.TimerType.PreciseTimer)
    heart.timeout.connect(lambda: beats.append(perf_counter()))
    heart.start()
    run_until(done)
    return max(later - earlier for earlier, later in pairwise(beats))


def stall(window):
    window.shell.files.set_pack(levels.Pack((levels.Level("Crowd", "marble", Board(ENDLESS)),)))
    run_for(0.1)
    start = perf_counter()
    busy = longest_stall(lambda: window.workspace.live.answer)
    end = 2 * perf_counter() - start
    positions = window.workspace.live.answer.result.positions
    settle(window)
    idle = longest_stall(lambda: perf_counter() > end)
    say(f"longest stall in a search of {positions:,} positions", busy, "idle", idle)
    print(f"  that is {busy / FRAME:.2f}x a frame")


def own_kind(window):
    """The starter with a star in every cell, whose search uses up its memory or the budget."""
    files, live = window.shell.kind_files, window.workspace.live
    file = design(files.folder)
    files.wait_until_loaded(60)
    small = levels.Level("Stars", "stars", Board(["P.~~..", ".#~O*.", "~~~..#", "*O~#.*"]))
    show(window, small)
    slow = percentile(list(clicks(window, 200)))
    say("click to painted path, a designer's kind, 95th percentile", slow, "a frame", FRAME)
    start, old = perf_counter(), small.puzzle
    file.write_text(file.read_text() + "\n")
    run_until(lambda: small.puzzle is not old and live.answer)
    say("from saving its file to the new answer", perf_counter() - start, "a frame", FRAME)
    stalls, sizes, endless = [], [], Board(["P" + "*" * 7, *["*" * 8] * 7])
    for is_hosted in (True, False):
        if not is_hosted:
            client.set_has_window(False)
            kinds.register(kind_loader.load_in_process(kind_loader.read_source(file)))
        window.shell.files.set_pack(levels.Pack((levels.Level("Stars", "stars", endless),)))
        run_for(0.1)
        stalls.append(longest_stall(lambda: live.answer))
        sizes.append(live.answer.result.positions)
        settle(window)
    client.set_has_window(True)
    say(f"longest stall in its search of {sizes[0]:,}", stalls[0], "that on a thread", stalls[1])
    print(f"  that is {stalls[0] / FRAME:.2f}x a frame")


def repaints(window, level):
    """The mean repaint while painting, and while replaying."""
    show(window, level)
    painting = []
    for _ in clicks(window, 20):
        painting += [end - start for start, end, _ in paints]
    show(window, level)
    paints.clear()
    window.workspace.replay.toggle()
    run_for(2)
    return statistics.mean(painting), statistics.mean(end - start for start, end, _ in paints)


def repaint(window):
    for make in (sea, maze):
        small, large = repaints(window, make(20)), repaints(window, make(128))
        for doing, ours, theirs in zip(("painting", "replaying"), large, small, strict=True):
            say(f"repaint while {doing}, {make.__name__} of 128x128", ours, "20x20", theirs)


def film_step(window, level):
    """Jumps far enough that every frame in sight is drawn afresh."""
    show(window, level)
    strip, replay, steps = window.findChild(Filmstrip), window.workspace.replay, []
    for frame in range(0, 200, 10):
        start = perf_counter()
        replay.seek(strip.film.start(frame * len(strip.film) // 200))
        strip.viewport().repaint()
        steps.append(perf_counter() - start)
    return percentile(steps), replay.length


def filmstrip(window):
    (small, _), (large, moves) = film_step(window, sea(20)), film_step(window, sea(128))
    say(f"a jump of the filmstrip in a hunt of {moves:,} moves", large, "that of 20x20", small)
    print(f"  that is {large / FRAME:.2f}x a frame")


def pack_costs(window, count):
    stock = [level for path in bundled_packs()[:3:2] for level in levels.load(path).levels]
    many = [
        levels.Level(f"L{n}", x.kind, x.board)
        for n, x in zip(range(count), stock * count, strict=False)
    ]
    path = window.workspace.settings.folder / f"{count}.yaml"
    levels.save(levels.Pack(tuple(many)), path)
    start, opened = perf_counter(), []
    QTimer.singleShot(
        0, lambda: opened.append((window.shell.files.load(path), perf_counter() - start))
    )
    costs = {
        "longest stall from opening until all are solved": longest_stall(
            lambda: opened and window.workspace.jobs.idle
        )
    }
    costs["opening"] = opened[0][1]
    bar, scrolls = window.shell.level_list.verticalScrollBar(), []
    for step in range(100):
        start = perf_counter()
        bar.setValue(step * 35 % (bar.maximum() + 1))
        window.shell.level_list.viewport().repaint()
        scrolls.append(perf_counter() - start)
    costs["scrolling a step, 95th percentile"] = percentile(scrolls)
    costs["click to painted path, 95th percentile"] = percentile(list(clicks(window, 100)))
    return costs


def big_pack(window):
    small, large = pack_costs(window, 10), pack_costs(window, 10_000)
    for what in small:
        say(f"10,000 levels, {what}", large[what], "ten levels", small[what])


def overview(window):
    """Scrolls by wheel steps and by jumps, while figures and pictures are still being made."""
    stock = [level for path in bundled_packs() for level in levels.load(path).levels]
    show(window, *(stock[n % len(stock)].duplicate() for n in range(10_000)))
    table = window.findChild(PackTable).rows
    for page, view in ((Page.CARDS, window.shell.level_list), (Page.TABLE, table)):
        window.workspace.modes.show_page(page)
        run_for(0.5)
        bar = view.verticalScrollBar()
        for name, step in (("a wheel step", 84), ("a jump", bar.maximum() // 101)):
            times, cpu_times = [], []
            for _ in range(100):
                start, cpu_start = perf_counter(), thread_time()
                bar.setValue(bar.value() + step)
                view.viewport().repaint()
                times.append(perf_counter() - start)
                cpu_times.append(thread_time() - cpu_start)
                run_for(FRAME)
            what = f"10,000 levels as {page.name.lower()}, {name}, 95th percentile"
            say(what, percentile(times), "a frame", FRAME)
            say("  the UI thread's own CPU time", percentile(cpu_times), "a frame", FRAME)
    window.workspace.modes.show_page(Page.BOARD)


def main():
    qInstallMessageHandler(lambda *_: None)
    BoardView.paintEvent = timed_paint
    app = QApplication([])
    loader.wait(Control())
    with tempfile.TemporaryDirectory() as folder:
        application = Application(app, Settings(Path(folder)))
        window = application.new_window()
        window.resize(1280, 800)
        tune_interpreter()
        for benchmark in (
            click_to_path,
            long_paths,
            stall,
            own_kind,
            repaint,
            filmstrip,
            big_pack,
            overview,
        ):
            if benchmark.__name__ in (sys.argv[1:] or [benchmark.__name__]):
                benchmark(window)
        window.workspace.document.history.setClean()
        window.close()
        application.close()


if __name__ == "__main__":
    main()
