"""Replays two runs in step, on two boards: of one level, or of two."""

from collections.abc import Sequence
from dataclasses import replace
from typing import NamedTuple

from PySide6.QtWidgets import QDialog, QWidget

from editor.base.i18n import tr, translate
from editor.base.jobs import Job
from editor.base.wording import counter_line
from editor.canvas.view import BoardView
from editor.drawing.path_layout import PathLayout
from editor.drawing.scene import PathMode, Scene
from editor.panels.playback_bar import ReplayControls
from editor.panels.replay_menu import replay_menu
from editor.runs import trace_and_lay_out
from editor.widgets.actions import Actions
from editor.widgets.basics import button, column, frame, label, row, size_to_screen
from editor.workspace.replay import Replay
from levels import Level
from solvers.puzzle.insight import Report, RunPair, Tone

_ROUTE_TONES = Tone.BAD, Tone.GOOD
"""The tone of the report's arrows that each board shows. The worse run is on the left."""


class ComparedRun(NamedTuple):
    """What one of the two boards shows. The replay sets the position of its scenes."""

    title: str
    scene: Scene
    at_difference: Scene | None = None
    """The scene for the position where the runs diverge, if it is another."""


class RunPairLayout(NamedTuple):
    """Two runs of one level that are ready to draw, and the report on where they diverge."""

    run_pair: RunPair
    layouts: tuple[PathLayout, ...]
    report: Report

    def compared_runs(self) -> list[ComparedRun]:
        """Both runs, or just the right one if the user gave only a number."""
        runs, report = [], self.report
        for title, layout, tone in zip(
            self.run_pair.titles, self.layouts, _ROUTE_TONES, strict=True
        ):
            scene = Scene(layout.trace.puzzle, layout.trace.board, layout, path=PathMode.SO_FAR)
            at_difference = replace(
                scene,
                path=PathMode.HIDDEN,
                marks=report.marks,
                routes=tuple(route for route in report.routes if route.tone is tone),
                highlighted=report.named_cells,
            )
            runs.append(ComparedRun(translate(title), scene, at_difference))
        if self.run_pair.runs[0] or self.run_pair.diverge_at is not None:
            return runs
        whole = replace(runs[1].scene, path=PathMode.AUTO, highlighted=report.named_cells)
        return [ComparedRun(runs[1].title, whole)]


def lay_out_run_pair(level: Level, run_pair: RunPair, report: Report, job: Job) -> RunPairLayout:
    """Trace both runs and lay them out for drawing. It runs on the worker."""
    layouts = tuple(trace_and_lay_out(level.kind, level.board, run, job) for run in run_pair.runs)
    return RunPairLayout(run_pair, layouts, report)


class SideBySideView(QWidget):
    """Two boards with one replay, and the buttons that accept and close `dialog`.

    The replay's shortcuts are added to that dialog. With no `accept_text` it can only be closed.
    """

    def __init__(self, accept_text: str, dialog: QDialog) -> None:
        super().__init__()
        self._runs: Sequence[ComparedRun] = ()
        self._diverge_at: int | None = None
        self.replay = Replay(self)
        actions = Actions(dialog)
        actions.add_menu(replay_menu(self.replay, lambda: True))
        self.views = BoardView(), BoardView()
        self._titles = [label(role="heading", wrap=False) for _ in self.views]
        self._counters = label(wrap=False), label(wrap=False)
        boards = row(spacing=16)
        self._panes = []
        for title, view, counter in zip(self._titles, self.views, self._counters, strict=True):
            view.first_number = 1
            self._panes.append(frame(column(row(title, None, counter), view)))
            boards.addWidget(self._panes[-1], 1)
        self._difference_button = button(tr("To the First Difference"), self._seek_to_difference)
        self._accept_button = button(accept_text, dialog.accept)
        close = button(tr("Close"), dialog.reject)
        buttons = row(self._difference_button, None, self._accept_button, close)
        self.setLayout(column(boards, ReplayControls(self.replay, actions), buttons))
        self._accept_button.setVisible(bool(accept_text))
        self.replay.moved.connect(self._show_boards)
        self.replay.changed.connect(actions.refresh)
        dialog.finished.connect(lambda: self.replay.seek(0))

    def show_runs(self, runs: Sequence[ComparedRun], diverge_at: int | None = None) -> None:
        """Show two runs from their start, or a single one on the right."""
        self._runs, self._diverge_at = runs, diverge_at
        self._panes[0].setVisible(len(runs) > 1)
        self._difference_button.setEnabled(diverge_at is not None)
        self._accept_button.setEnabled(False)
        layouts = [run.scene.layout for run in runs if run.scene.layout]
        self.replay.load(max(layouts, key=lambda layout: layout.length, default=None))

    def show_pair(self, pair: RunPairLayout) -> None:
        """Show two runs of one level, stopped where they diverge."""
        self.show_runs(pair.compared_runs(), pair.run_pair.diverge_at)
        self._accept_button.setEnabled(bool(pair.run_pair.runs[0]))
        self._seek_to_difference()

    def _seek_to_difference(self) -> None:
        self.replay.seek(self._diverge_at or 0)

    def _show_boards(self) -> None:
        for side, run in enumerate(self._runs, len(self.views) - len(self._runs)):
            is_at_difference = self.replay.position == self._diverge_at
            scene = (is_at_difference and run.at_difference) or run.scene
            layout = scene.layout
            position = min(self.replay.position, layout.length if layout else 0)
            self.views[side].show_scene(replace(scene, position=position))
            self._titles[side].setText(run.title)
            self._counters[side].setText(
                counter_line(layout.trace if layout else None, int(position))
            )


class SideBySideDialog(QDialog):
    """A `SideBySideView` under a header that says what is compared."""

    def __init__(
        self, title: str, header: QWidget, accept_text: str, parent: QWidget | None
    ) -> None:
        super().__init__(parent)
        self.setWindowTitle(title)
        self.boards = SideBySideView(accept_text, self)
        layout = column(header, self.boards, margin=12, spacing=12)
        layout.setStretchFactor(self.boards, 1)
        self.setLayout(layout)
        size_to_screen(self, 1080, 640)
