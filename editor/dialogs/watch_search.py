"""The Watch the Search dialog."""

from functools import partial
from pathlib import Path

from PySide6.QtCore import Qt
from PySide6.QtGui import QKeySequence
from PySide6.QtWidgets import QDialog, QWidget

from editor.base.file_names import file_name
from editor.base.i18n import tr
from editor.base.jobs import JobSlot, Priority
from editor.dialogs.clip import ClipDialog
from editor.drawing.search_picture import SearchPicture
from editor.export.search_animation import write_search_gif
from editor.panels.playback_bar import ReplayControls
from editor.panels.replay_menu import replay_menu
from editor.panels.search_view import SearchView
from editor.widgets.actions import Actions, Command
from editor.widgets.basics import button, column, label, row, size_to_screen
from editor.widgets.notices import Notices
from editor.widgets.prompts import Prompts, error_sentence, run_dialog
from editor.widgets.tasks import Tasks
from editor.workspace.search_replay import STEP_SECONDS, SearchReplay
from editor.workspace.workspace import Workspace
from levels import Level, LevelError
from levels.base.files import atomic_write
from solvers import api
from solvers.base.control import Cancelled, Control
from solvers.base.messages import InputError
from solvers.puzzle.search_log import SearchLog

_SUGGESTED_GIF_STEPS = 300


class WatchSearchDialog(QDialog):
    """Steps through the breadth-first search of a level. A GIF of it goes to `folder` by default.

    On a counterexample with a named mistake, it opens where that parts from the right search.
    """

    def __init__(
        self, workspace: Workspace, level: Level, folder: Path, parent: QWidget | None
    ) -> None:
        super().__init__(parent)
        self.setWindowTitle(tr("Watch the Search"))
        mistake = workspace.settings.named_mistake(level.fingerprint)
        self._level, self._folder, self._has_mistake = level, folder, mistake is not None
        self._prompts = Prompts(self)
        self._tasks = Tasks(workspace.jobs, workspace.settings, self._prompts)
        self._picture: SearchPicture | None = None
        self._index: int | None = None
        self.replay, self.view = SearchReplay(self), SearchView(level.name)
        self.view.board.empty_text = tr("Solving…")
        self.step_counter = label(wrap=False)
        actions = self._make_actions()
        self._difference_button = button(tr("To the First Difference"), self._seek_to_difference)
        self._difference_button.hide()
        buttons = row(
            self._difference_button,
            button(tr("Presentation"), self._toggle_full_screen),
            button(tr("Export as GIF…"), self._export),
            button(tr("Close"), self.reject),
        )
        controls = ReplayControls(self.replay, actions)
        bar = row(controls, self.step_counter, buttons, margin=8, spacing=12)
        bar.setStretch(0, 1)
        self.setLayout(column(self.view, bar, spacing=0))
        self._notices = Notices(self)
        size_to_screen(self, 1200, 700)
        self.setMinimumHeight(480)
        self.view.setFocus()
        self.replay.changed.connect(actions.refresh)
        self.replay.changed.connect(self._show_step)
        slot = JobSlot(workspace.jobs, Priority.INTERACTIVE)
        work = partial(api.search_log, level.kind, level.board, level.move_limit, mistake)
        slot.start(work, self._show_log, on_error=self._show_error)
        self.finished.connect(slot.cancel)
        self.finished.connect(lambda: self.replay.seek(self.replay.moves_done))

    def _make_actions(self) -> Actions:
        """The replay's commands, which also answer to the arrow keys as they do in Present."""
        actions = Actions(self)
        actions.add_menu(replay_menu(self.replay, lambda: True))
        arrows = {"step_on": "Right", "step_back": "Left", "stop_on": "Down", "stop_back": "Up"}
        for key, arrow in arrows.items():
            actions[key].setShortcuts([*actions[key].shortcuts(), QKeySequence(arrow)])
        actions.add(Command("present", "", self._toggle_full_screen, ["F5"]))
        actions.add(Command("export", "", self._export, ["Ctrl+E"]))
        actions.add(Command("difference", "", self._seek_to_difference, ["D"]))
        return actions

    def _show_log(self, log: SearchLog) -> None:
        self._picture = SearchPicture(self._level.puzzle, self._level.board, log)
        self.replay.log = log
        self._difference_button.setVisible(log.difference is not None)
        width = self.fontMetrics().horizontalAdvance(self._counter_text(self.replay.length))
        self.step_counter.setMinimumWidth(width)
        self.replay.seek((log.difference or 0) if self._has_mistake else 0)

    def _show_error(self, error: InputError) -> None:
        self.view.board.empty_text = ""
        self.view.summary.show_paragraphs(error_sentence(error))
        self.view.update()

    def _show_step(self) -> None:
        if self._picture and self._index != self.replay.moves_done:
            self._index = self.replay.moves_done
            self.view.show_step(self._picture, self._picture.log.steps[self._index])
            self.step_counter.setText(self._counter_text(self._index))

    def _counter_text(self, index: int) -> str:
        if self.replay.log and self.replay.log.is_cut:
            return tr("Step {n:,} / {total:,} (cut short)", n=index, total=self.replay.length)
        return tr("Step {n:,} / {total:,}", n=index, total=self.replay.length)

    def _seek_to_difference(self) -> None:
        if self.replay.log and self.replay.log.difference is not None:
            self.replay.seek(self.replay.log.difference)

    def _toggle_full_screen(self) -> None:
        self.setWindowState(self.windowState() ^ Qt.WindowState.WindowFullScreen)

    def _export(self) -> None:
        if not self._picture:
            return
        replay, picture = self.replay, self._picture
        replay.seek(replay.moves_done)
        names = tr("First step"), tr("Last step")
        dialog = ClipDialog(replay.length, replay.speed, self, timed=True, names=names)
        dialog.first.setValue(replay.moves_done - _SUGGESTED_GIF_STEPS // 2)
        dialog.last.setValue(dialog.first.value() + _SUGGESTED_GIF_STEPS - 1)
        if not run_dialog(dialog):
            return
        since, until, speed = dialog.choice()
        suggestion = self._folder / f"{file_name(self._level.name)}.gif"
        filters = {".gif": tr("Animated GIF (*.gif)")}
        if not (path := self._prompts.file_to_save(tr("Export"), suggestion, filters)):
            return

        def work(control: Control) -> None:
            own_picture = SearchPicture(picture.puzzle, picture.board, picture.log)
            with atomic_write(path) as file:
                shown = range(since, until + 1)
                write_search_gif(own_picture, shown, STEP_SECONDS / speed, file, control)
                control.check()

        try:
            self._tasks.wait_for(tr("Exporting…"), work)
        except Cancelled:
            pass
        except LevelError as error:
            self._prompts.warn(error_sentence(error))
        else:
            self._notices.report_exported(path)
