"""The models of one window, and the one order in which they are updated."""

from functools import partial

from PySide6.QtCore import QObject

from editor.base.jobs import Jobs
from editor.base.settings import Settings
from editor.model.document import Document
from editor.model.modes import Mode, Modes
from editor.tools.selection import Selection
from editor.tools.toolbox import Toolbox
from editor.workspace.attempt import Attempt
from editor.workspace.dead_cells import DeadCells
from editor.workspace.guest_log import GuestLog
from editor.workspace.hit_test import painted_at
from editor.workspace.insights import Insights
from editor.workspace.live_metrics import LiveMetrics
from editor.workspace.live_solver import LiveSolver
from editor.workspace.must_use_check import MustUseCheck
from editor.workspace.overlay import Overlay
from editor.workspace.pack_metrics import PackMetrics
from editor.workspace.pack_solver import PackSolver
from editor.workspace.path_focus import PathFocus
from editor.workspace.path_setting import chosen_path
from editor.workspace.play_test_report import PlayTestReport
from editor.workspace.play_tests import PlayTests
from editor.workspace.records import Records
from editor.workspace.replay import Replay
from editor.workspace.result_cache import ResultCache
from editor.workspace.scene_controller import SceneController
from editor.workspace.scene_state import SceneState
from editor.workspace.versions import Versions
from solvers.kinds import KINDS


class Workspace(QObject):
    """All the state behind one window. It needs no widgets. Call `close` to join its threads.

    The models do not listen to each other. Any change calls `update`, which runs them in order.
    """

    def __init__(self, settings: Settings, mode: Mode, parent: QObject | None = None) -> None:
        super().__init__(parent)
        self.settings = settings
        self.jobs = jobs = Jobs(self)
        self.document = document = Document(self)
        self.modes = modes = Modes(document, mode, self)
        self.selection = Selection(document, self)
        self.replay = replay = Replay(self)
        self.toolbox = toolbox = Toolbox(
            document, self.selection, partial(painted_at, replay), self
        )
        self._results = results = ResultCache(document)
        self.live = live = LiveSolver(document, modes, settings, results, jobs, self)
        self.dead_cells = DeadCells(document, modes, jobs, self)
        self.overlay = Overlay(document, jobs, self)
        self.must_use = must_use = MustUseCheck(document, live, self.overlay, settings, jobs, self)
        self.pack_solver = PackSolver(document, live, must_use, settings, results, jobs, self)
        self.metrics = PackMetrics(document, settings, jobs, self)
        self.live_metrics = LiveMetrics(settings, jobs, self)
        self.versions = Versions(document, live, settings, results, jobs, self)
        self.insights = insights = Insights(
            document, modes, live, toolbox, replay, settings, jobs, self
        )
        self.records = Records(
            settings.folder / ("guest.ini" if modes.guest else "records.ini"),
            self.pack_solver.result,
            self,
        )
        self.guest_log = GuestLog(settings.folder / "guest.ini", self) if modes.guest else None
        self.attempt = Attempt(document, modes, self.records, self.guest_log, settings, jobs, self)
        self.play_tests = PlayTests(document, settings.folder / "play-tests", jobs, self)
        self.play_test_report = PlayTestReport(self.play_tests, settings, jobs, self)
        if not modes.guest:
            self.play_tests.reload()
        self._path_focus = PathFocus(self)
        self.display = SceneController(self._scene_state, replay, self)

        self._kinds, self._budget = list(KINDS.values()), settings.budget
        self._update_depth, self._needs_commit = 0, False
        for edit in (document.displayed_level_changed, modes.changed, settings.changed):
            edit.connect(self.update)
        for model in (toolbox, live, insights, self.attempt, self.overlay, self._path_focus):
            model.changed.connect(self._on_model_changed)
        self.dead_cells.changed.connect(self._on_model_changed)
        must_use.changed.connect(self._on_model_changed)
        must_use.changed.connect(self.pack_solver.changed)  # it gives the list its flags
        self.play_test_report.changed.connect(self._on_model_changed)
        for motion in (toolbox.cursor_moved, replay.changed, self.play_tests.changed):
            motion.connect(self._update_models)
        jobs.failed.connect(self._on_model_changed)  # some model is no longer busy
        live.answered.connect(self._commit_unless_busy)
        self.pack_solver.changed.connect(self.versions.take_cached_result)
        self.display.settled.connect(self._update_live_metrics)

    def update(self) -> None:
        """Catch up with a change of the level, the mode, the settings or the kinds."""
        self._needs_commit = True
        self._update_models()

    def _on_model_changed(self) -> None:
        self._needs_commit = True
        if not self._update_depth:  # otherwise the steps that depend on it are still to come
            self._update_models()

    def _update_models(self) -> None:
        """Run every step, and then schedule one commit of the scene if anything has changed."""
        self._update_depth += 1
        try:
            self._run_steps()
        finally:
            self._update_depth -= 1
        if self._needs_commit and not self._update_depth:
            self._needs_commit = False
            self.display.schedule(workers_busy=self._workers_busy())

    def _run_steps(self) -> None:
        """Each step reads only those above it, and does nothing if its inputs are unchanged."""
        # 1. New rules end the stroke. They, or a new budget, outdate every result.
        old_kinds, self._kinds = self._kinds, list(KINDS.values())
        old_budget, self._budget = self._budget, self.settings.budget
        if (old_kinds, old_budget) != (self._kinds, self._budget):
            self._results.clear()
            self.must_use.reset()
            self.pack_solver.reset()
            self.metrics.reset()
            self.versions.reset()
        if old_kinds != self._kinds:
            self.toolbox.finish()
        # 2. Tools work on the board as it was painted, so a stroke rewinds the replay.
        self.selection.update()
        if self.toolbox.dragging and self.replay.position:
            self.replay.seek(0)
        # 3. The live solve starts before the background work, which gives way to it.
        self.live.update()
        self.dead_cells.update()
        self.must_use.update()
        self.pack_solver.update()
        self.versions.update()
        self.insights.update()
        self.attempt.update()
        self.play_test_report.update(self.document.displayed_level)
        # 4. What is drawn over the board.
        answer, toolbox = self.live.answer, self.toolbox
        self.overlay.update(answer.layout if answer else None, self.replay)
        self._path_focus.update(self.display.scene, toolbox.cursor, dragging=toolbox.dragging)
        if old_kinds != self._kinds:
            self.document.kinds_changed.emit()

    def _update_live_metrics(self) -> None:
        """This step waits until the scene is shown, so that it never holds up the path."""
        answer = self.live.answer if self.modes.editing else None
        self.live_metrics.update(answer, dragging=self.toolbox.dragging)

    def _workers_busy(self) -> bool:
        """Whether a result that would change the scene is on its way."""
        models = self.live, self.dead_cells, self.insights
        return (
            any(each.busy for each in models) or self.attempt.starting or self.insights.previewing
        )

    def _commit_unless_busy(self) -> None:
        """Show an answer at once, which saves a turn of the event loop between click and path."""
        if not self._workers_busy():
            self.display.commit()

    def _scene_state(self) -> SceneState | None:
        level, answer, attempt = self.document.displayed_level, self.live.answer, self.attempt
        if level is None:
            return None
        overlay, solution = self.overlay, answer.layout if answer else None
        return SceneState(
            puzzle=level.puzzle,
            board=level.board,
            mode=Mode.PLAY if self.modes.playing else self.modes.mode,
            path_mode=chosen_path(self.settings),
            problems=answer.result.problems if answer else (),
            why_unsolvable=answer.result.reason if answer else None,
            dead_cells=self.dead_cells.cells,
            layout=attempt.layout if self.modes.playing else overlay.run or solution,
            unanimated=attempt.unanimated,
            hint=attempt.hint if attempt.hint_wanted else (),
            insight=self.insights.key,
            report=self.insights.report,
            play_tests=None if overlay.run else self.play_test_report.report,
            preview=self.insights.preview,
            peeked=overlay.peeked,
            highlighted=overlay.highlighted,
            focus=self._path_focus.focus,
        )

    def close(self) -> None:
        self.document.history.blockSignals(True)  # it emits once more as it is destroyed
        self.jobs.close()
        if self.guest_log:
            self.guest_log.save()

    # The conditions under which commands are enabled

    def editing(self) -> bool:
        return self.modes.editing

    def can_edit_level(self) -> bool:
        return self.modes.editing and self.document.level is not None

    def can_edit_board(self) -> bool:
        """Whether the current board can be changed, which needs its kind.

        It cannot while an earlier version is shown in its place.
        """
        level = None if self.document.shown_version else self.document.level
        return self.modes.editing and level is not None and level.has_kind

    def has_selected_levels(self) -> bool:
        """Whether the list has selected levels for a command. A filter may hide them all."""
        level = self.document.level
        return self.modes.editing and level is not None and level.id not in self.document.hidden

    def is_editing_playable_level(self) -> bool:
        """Whether the current level is being edited, and is playable."""
        answer = self.live.answer
        return self.can_edit_board() and not (answer and answer.result.problems)
