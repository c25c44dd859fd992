"""Opens the editor's windows, and restores unsaved work after a crash."""

from collections.abc import Sequence
from contextlib import suppress
from functools import partial
from itertools import chain
from pathlib import Path

from PySide6.QtCore import QDateTime, QLocale, QObject, QPoint, Qt
from PySide6.QtGui import QSessionManager
from PySide6.QtWidgets import QApplication, QMenu

from editor.app.window import Window
from editor.app.wiring import build_window
from editor.base.folders import kinds_folder
from editor.base.i18n import tr
from editor.base.settings import Settings
from editor.model.modes import Mode
from editor.model.new_levels import blank_level
from editor.storage.files import FileController, losses_warning
from editor.storage.kind_files import KindFileWatcher
from editor.storage.recovery import OrphanedCopy, find_orphans
from editor.widgets.prompts import Prompts, error_sentence
from editor.widgets.theme import Theme
from editor.workspace.scores import level_to_resume
from levels import LevelError, Pack
from levels.api.bundled import bundled_packs
from levels.api.reading import read_bytes
from levels.base.files import read_file
from levels.formats.interface import Reading
from solvers.base.control import Cancelled

_KINDS_TIMEOUT_SECONDS = 1.5  # the window then opens, and slower kinds are added later


class Application(QObject):
    """The open windows, and what they share: the settings, the theme and the user's own kinds."""

    def __init__(self, app: QApplication, settings: Settings, kinds: Sequence[Path] = ()) -> None:
        super().__init__()
        self.settings = settings
        self.windows: list[Window] = []
        self._theme = Theme(app, settings, self)
        app.commitDataRequest.connect(self.end_session, Qt.ConnectionType.DirectConnection)
        self.kind_files = KindFileWatcher(kinds_folder(settings.folder), kinds, self)
        self.kind_files.wait_until_loaded(_KINDS_TIMEOUT_SECONDS)

    def close(self) -> None:
        """Stop watching the kinds' files, and save the settings. Close the windows first."""
        self.kind_files.close()
        self.settings.store.sync()

    def edit(self, path: Path | None, encoding: str | None = None) -> Window:
        """Open a new window on a file, or else the last pack. The fallback is a bundled pack.

        A file of play-test results is added to the last pack.
        """
        window = self._build(Mode.EDIT)
        shell, settings = window.shell, self.settings
        failure = _try_to_load(shell.files, path, 0, encoding) if path else None
        results = shell.results.read_results(path) if path and failure else []
        if results or path is None:
            path = Path(settings.last_pack) if settings.last_pack else None
            row, encoding = settings.last_row, settings.last_encoding or None
            failure = _try_to_load(shell.files, path, row, encoding) if path else None
        if window.workspace.document.origin is None:
            shell.files.load(bundled_packs()[0])
        window.show()
        if path and failure:
            shell.files.post_open_error(path, failure)
        if results:
            shell.results.add(results)
        return window

    def play(self, path: Path, encoding: str | None = None) -> Window | None:
        """Open a pack for a guest, at the first level that has not been won."""
        window = self._build(Mode.GUEST)
        workspace, shell = window.workspace, window.shell
        if not shell.files.open(path, encoding):
            window.close()
            return None
        workspace.document.go_to(level_to_resume(workspace))
        window.show()
        return window

    def new_window(self) -> Window:
        window = self._build(Mode.EDIT)
        window.shell.files.set_pack(Pack((blank_level(None),)))
        window.show()
        return window

    def open_from_system(self, path: Path) -> None:
        """Show a file that the system asks to open, without replacing any unsaved work."""
        editors = [each for each in self.windows if not each.workspace.modes.guest]
        window = next((each for each in editors if each.workspace.document.origin == path), None)
        if window is None and editors and not editors[-1].shell.results.take_files([path]):
            window = editors[-1]
        if window is None and (window := next(filter(Window.is_reusable, editors), None)):
            window.shell.files.open(path)
        window = window or self.edit(path)
        window.raise_()
        window.activateWindow()

    def end_session(self, session: QSessionManager) -> None:
        """Prepare for the system to shut down, and ask about unsaved changes if that is allowed.

        Recovery copies are written first, since the system may not wait for an answer. The windows
        stay open, since another program can still cancel the shutdown.
        """
        for window in self.windows:
            window.workspace.document.finish_editing()
            window.shell.recovery.write_now()
            window.save_session()
        self.settings.store.sync()
        if not session.allowsInteraction():
            return
        if not all(window.may_close() for window in list(self.windows)):
            session.cancel()
            return
        for window in self.windows:
            window.prepare_to_close()
        self.settings.store.sync()
        session.release()

    def offer_recovery(self, window: Window) -> None:
        """Offer to restore each recovery copy: the first in `window`, and others in new windows."""
        reusable: Window | None = window
        for orphan in chain.from_iterable(map(find_orphans, self.settings.recovery_folders)):
            with suppress(OSError):
                if reading := _ask_to_restore(orphan, window.shell.prompts):
                    _restore(orphan, reading, reusable or self.new_window())
                    reusable = None

    def point_out_study(self, window: Window) -> None:
        """Tell a student where their tools are, on the first launch with no other notice."""
        if self.settings.study_pointed_out or window not in self.windows:
            return
        if not window.shell.notices.isHidden():
            return
        self.settings.study_pointed_out = True
        owners = window.menus["watch_search"].associatedObjects()
        menu, notices = next(o for o in owners if isinstance(o, QMenu)), window.shell.notices
        notices.post(
            tr(
                "Working on a Baekjoon problem? The Study menu finds the board that breaks your "
                "program, and shows the search step by step."
            ),
            {
                tr("Open Study"): lambda: menu.popup(notices.mapToGlobal(QPoint())),
                tr("OK"): None,
            },
            topic="study",
        )
        # Play has no such menu, and someone who edits needs the whole board.
        for change in (window.workspace.modes.changed, window.workspace.document.levels_changed):
            change.connect(lambda: notices.withdraw("study"))

    def _build(self, mode: Mode) -> Window:
        window = build_window(
            self.settings, self._theme, self.kind_files, mode, self.new_window, self.play
        )
        self.windows.append(window)
        window.closed.connect(partial(self.windows.remove, window))
        return window


def _try_to_load(
    files: FileController, path: Path, row: int, encoding: str | None
) -> LevelError | None:
    """Load a file, and return the error if it cannot be read."""
    try:
        with suppress(Cancelled):
            files.load(path, row, encoding)
    except LevelError as error:
        return error
    return None


def _ask_to_restore(orphan: OrphanedCopy, prompts: Prompts) -> Reading | None:
    """Ask the user about a recovery copy, and return its content if it is to be restored."""
    try:
        reading = read_bytes(read_file(orphan.copy), encoding=orphan.encoding, any_kind=True)
    except LevelError as error:
        kept = orphan.copy.rename(orphan.copy.with_suffix(".damaged"))
        warning = tr("Unsaved work was found, but cannot be read. It is kept in {path}.", path=kept)
        prompts.warn(warning, error_sentence(error))
        return None
    modified = QDateTime.fromSecsSinceEpoch(int(orphan.copy.stat().st_mtime))
    question = tr(
        "Tiltfin did not close properly. Restore the unsaved work on “{name}” from {time}?",
        name=orphan.path.name if orphan.path else reading.pack.title or tr("Untitled"),
        time=QLocale().toString(modified, QLocale.FormatType.ShortFormat),
    )
    if orphan.losses:
        question += "\n\n" + losses_warning(orphan.losses)
    answer = prompts.choose(question, tr("Restore"), tr("Discard"), cancel=tr("Later"))
    if answer == 1:
        orphan.discard()
    return reading if answer == 0 else None


def _restore(orphan: OrphanedCopy, reading: Reading, window: Window) -> None:
    workspace, shell = window.workspace, window.shell
    shell.files.set_pack(
        reading.pack, orphan.path, orphan.path, orphan.known_digest, orphan.row, reading.encoding
    )
    workspace.document.history.resetClean()
    if shell.recovery.write_now():
        orphan.discard()
