"""A step of Watch the Search with a long queue against a short one.

Run it with `python -m tests.benchmarks.watching`.
"""

from time import process_time

from PySide6.QtWidgets import QApplication

from editor.drawing.search_picture import SearchPicture
from editor.panels.search_view import SearchView
from solvers import Board, Control, api
from solvers.kinds import puzzle_for
from tests.support.packs import ENDLESS

_STEPS = 100


def main():
    app = QApplication(["watching", "-platform", "offscreen"])
    board, view, times = Board(ENDLESS), SearchView(""), []
    log = api.search_log("marble", board, None, None, Control())
    picture = SearchPicture(puzzle_for("marble"), board, log)
    view.resize(1200, 640)
    for steps in (log.steps[40 : 40 + _STEPS], log.steps[-_STEPS:]):
        start = process_time()
        for step in steps:
            view.show_step(picture, step)
            view.grab()
        times.append((process_time() - start) * 1000 / _STEPS)
        print(f"{len(step.queue):,} queued: {times[-1]:.1f} ms, {times[-1] / times[0]:.2f}x")
    app.quit()


if __name__ == "__main__":
    main()
