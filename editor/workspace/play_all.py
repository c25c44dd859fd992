"""Play All, which replays the solutions of a pack one after another."""

from collections.abc import Callable, Iterator

from PySide6.QtCore import QObject, QTimer, Signal

from editor.model.document import Document
from editor.workspace.workspace import Workspace

_PAUSE_MS = 1200
"""How long a level stands still before its replay, and again after it, at normal speed."""


def player_place(document: Document) -> str:
    """The current level's place among those that players see, as "3 / 12". A spare has none."""
    number = document.level and document.number_of(document.level)
    return f"{number} / {len(document.played_rows)}" if number else ""


class PlayAll(QObject):
    """Replays each level from the current one to the last, leaving out spares and drafts.

    It waits for each answer, and only pauses at a level that has no solution. An edit or a change
    of mode stops it. So does `is_user_busy`, which is asked before the level is changed.
    """

    changed = Signal()
    """It started, stopped or came to another level."""

    def __init__(
        self,
        workspace: Workspace,
        parent: QObject,
        is_user_busy: Callable[[], bool] = lambda: False,
    ) -> None:
        super().__init__(parent)
        self._workspace, self._is_user_busy = workspace, is_user_busy
        self._document, self._replay = document, replay = workspace.document, workspace.replay
        self.running = False
        self._has_replayed = False
        self._pause = QTimer(self, singleShot=True)
        self._pause.timeout.connect(self._after_pause)
        for edit in (document.levels_changed, document.rearranged, document.metadata_changed):
            edit.connect(self.stop)
        workspace.modes.changed.connect(self.stop)
        document.displayed_level_changed.connect(self._begin_level)
        for progress in (workspace.display.settled, workspace.toolbox.changed, replay.changed):
            progress.connect(self._update)

    def toggle(self) -> None:
        """Stop, or start. From the last level it starts with the first."""
        self._document.finish_editing()
        if self.running:
            self.stop()
        elif rows := list(self._playable_rows()):
            self.running = True
            self._workspace.overlay.show_answer()
            later = [row for row in rows if row >= self._document.row]
            self._document.go_to((rows if later in ([], [self._document.row]) else later)[0])
            self._begin_level()

    def stop(self) -> None:
        if self.running:
            self.running = False
            self._pause.stop()
            if self._replay.playing:
                self._replay.toggle()
            self.changed.emit()
            self._replay.changed.emit()  # which refreshes the commands

    def _playable_rows(self, first: int = 0) -> Iterator[int]:
        """The rows from `first` on that are neither spares nor drafts."""
        for row in self._document.played_rows:
            level = self._document.levels[row]
            if row >= first and not level.puzzle.problems(level.board):
                yield row

    def _begin_level(self) -> None:
        if self.running:
            self._has_replayed, live = False, self._workspace.live
            self._pause.stop()
            if not (live.answer or live.busy):  # as with Live Solving off
                live.solve_now()
            self._replay.seek(0)
            self.changed.emit()

    @property
    def _is_waiting(self) -> bool:
        """Whether the answer is still to come, or the replay has not reached its end."""
        if self._has_replayed:
            return self._replay.position < self._replay.length
        return self._workspace.live.busy or self._workspace.display.pending

    def _update(self) -> None:
        if self._workspace.toolbox.dragging:
            self.stop()
        if self.running and not (self._is_waiting or self._pause.isActive()):
            self._pause.start(round(_PAUSE_MS / max(self._replay.speed, 1)))

    def _after_pause(self) -> None:
        if self._is_waiting:
            return
        if self._replay.length and not self._has_replayed:
            self._has_replayed = True
            if not self._replay.playing:
                self._replay.toggle()
        else:
            following = next(self._playable_rows(self._document.row + 1), None)
            if following is not None and not self._is_user_busy():
                self._document.go_to(following)
            else:
                self.stop()
