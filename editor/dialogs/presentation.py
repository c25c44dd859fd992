"""The full-screen, read-only view of a level, for showing it to a class."""

from collections.abc import Callable
from dataclasses import replace
from functools import partial
from pathlib import Path

from PySide6.QtCore import Qt
from PySide6.QtGui import QCloseEvent
from PySide6.QtWidgets import QFrame, QWidget

from editor.base.i18n import tr, translate
from editor.base.wording import counter_text, describe
from editor.canvas.view import BoardView
from editor.dialogs.watch_search import WatchSearchDialog
from editor.drawing.scene import PathMode
from editor.model.modes import Mode
from editor.panels.position_map.view import MapView
from editor.panels.report_text import ReportText
from editor.widgets.actions import Actions, Command, Key
from editor.widgets.auto_fit_text import AutoFitText
from editor.widgets.basics import column, frame, label, row, show_text
from editor.widgets.prompts import run_dialog
from editor.workspace.play_all import PlayAll, player_place
from editor.workspace.workspace import Workspace
from solvers.puzzle.insight import Report


class Presentation(QFrame):
    """Draws the path move by move, so that the audience can guess the next. P shows all of it.

    While an insight is chosen, the board is as the window has it, with the report beside it.
    """

    def __init__(self, workspace: Workspace, folder: Path, parent: QWidget) -> None:
        """`folder` is where exports go by default."""
        super().__init__(parent, Qt.WindowType.Window)
        replay, display = workspace.replay, workspace.display
        self._document, self._modes, self._display = workspace.document, workspace.modes, display
        self._replay, self._live, self._insights = replay, workspace.live, workspace.insights
        self.play_all = PlayAll(workspace, self)
        self._whole_path = False
        self.setWindowTitle(tr("Presentation"))
        self.setAttribute(Qt.WidgetAttribute.WA_DeleteOnClose)
        self.setWindowModality(Qt.WindowModality.WindowModal)
        self.view = BoardView(max_cell_size=320)
        self.view.first_number = workspace.settings.first_number
        self._place, self._legend = label(role="large"), ReportText()
        self._name, self.counter = label(role="title"), label(role="huge")
        self._status, self.notes = label(role="large"), AutoFitText(tr("Hint"), largest=17)
        key_help = tr(
            "← → step\n↑ ↓ jump between numbered stops\nSpace plays, and Shift+Space plays all\n"
            "Page Up and Down change level\nShift+↑ ↓ scroll a long hint\n"
            "P shows the whole path, and F7 the search\nEscape leaves"
        )
        self._map = MapView(workspace)
        self._map.setEnabled(False)  # a click on it would start Play
        self._map_card = frame(column(self._map, margin=6), "card")
        title = column(self._place, self._name, spacing=0)
        texts = (title, self.counter, self._status, self.notes, self._map_card, self._legend)
        lines = column(*texts, label(key_help, "muted"), margin=28, spacing=16)
        lines.setStretchFactor(self.notes, 1)
        lines.setStretchFactor(self._map_card, 4)
        sidebar = frame(lines, "stage")  # on the window, its white text would reach child dialogs
        sidebar.setFixedWidth(max(parent.screen().size().width() * 3 // 10, 380))
        self.setLayout(row(self.view, sidebar, spacing=0))
        actions = Actions(self)
        bindings: list[tuple[list[Key], Callable[[], object]]] = [
            (["Right", "."], partial(replay.step, 1)),
            (["Left", ","], partial(replay.step, -1)),
            (["Down", "]"], partial(replay.step_to_waypoint, forward=True)),
            (["Up", "["], partial(replay.step_to_waypoint, forward=False)),
            (["Space"], replay.toggle),
            (["Shift+Space"], self.play_all.toggle),
            (["Home"], partial(replay.seek, 0)),
            (["End"], lambda: replay.seek(replay.length)),
            (["PgDown"], partial(self._change_level, 1)),
            (["PgUp"], partial(self._change_level, -1)),
            (["Shift+Down"], partial(self.notes.scroll_pages, 1)),
            (["Shift+Up"], partial(self.notes.scroll_pages, -1)),
            (["F7"], partial(self._watch_search, workspace, folder)),
            (["P"], self._toggle_path),
            (["Esc"], lambda: self.play_all.stop() if self.play_all.running else self.close()),
            (["F5"], self.close),
        ]
        for shortcut, run in bindings:
            actions.add(Command(str(shortcut[0]), "", run, shortcut))
        display.scene_changed.connect(self._refresh)
        display.settled.connect(self._refresh_texts)
        self.play_all.changed.connect(self._refresh_texts)

    def start(self) -> None:
        self._modes.switch(Mode.PRESENT)
        if not (self._insights.key or self._replay.in_progress):
            self._replay.seek(0)
        self.showFullScreen()
        self.activateWindow()

    def closeEvent(self, event: QCloseEvent) -> None:
        self._modes.switch(Mode.EDIT)

    def _change_level(self, step: int) -> None:
        here = self._document.row
        rows = [each for each in self._document.played_rows[::step] if (each - here) * step > 0]
        if rows:
            self._document.go_to(rows[0])

    def _watch_search(self, workspace: Workspace, folder: Path) -> None:
        if level := self._document.level:
            self.play_all.stop()
            dialog = WatchSearchDialog(workspace, level, folder, self)
            dialog.setWindowState(Qt.WindowState.WindowFullScreen)
            run_dialog(dialog)

    def _toggle_path(self) -> None:
        self._whole_path = not self._whole_path
        self._refresh()

    def _refresh(self) -> None:
        level, scene, answer = self._document.level, self._display.scene, self._live.answer
        if not (level and scene):
            return
        usual_path = scene.path if self._insights.key else PathMode.SO_FAR
        path = PathMode.AUTO if self._whole_path else usual_path
        self.view.show_scene(replace(scene, path=path, is_static=self._whole_path))
        counter, status = counter_text(
            scene.layout.trace if scene.layout else None, int(scene.position)
        )
        if scene.layout is None:
            status = describe(level, answer.result).headline if answer else tr("Solving…")
        elif answer and answer.result.is_unproved and scene.layout is answer.layout:
            status = " · ".join(filter(None, (status, describe(level, answer.result).brief)))
        self.counter.setText(counter)
        show_text(self._status, status)

    def _refresh_texts(self) -> None:
        if level := self._document.level:
            report = self._insights.report or Report()
            place = player_place(self._document), tr("Play All") if self.play_all.running else ""
            show_text(self._place, " · ".join(filter(None, place)))
            self._name.setText(level.name)
            summary = "" if report.position_map else "\n".join(map(translate, report.summary))
            self.notes.show_paragraphs(summary, level.intro, level.notes)
            self._map.show_map(report.position_map)
            self._map_card.setVisible(report.position_map is not None)
            self._legend.show_report(replace(report, summary=()))
