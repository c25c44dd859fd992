"""Opens and saves packs, and asks the user before any work could be lost."""

from collections.abc import Iterable, Iterator
from contextlib import contextmanager, suppress
from dataclasses import replace
from functools import partial
from pathlib import Path

from PySide6.QtCore import QStandardPaths

from editor.base.file_names import file_name
from editor.base.i18n import tr, translate
from editor.base.jobs import Jobs
from editor.base.pack_translation import translate_pack
from editor.base.settings import Settings
from editor.model import edits
from editor.model.document import Document
from editor.model.modes import Modes
from editor.model.new_levels import unused_names
from editor.storage.encodings import ask_for_encoding, encoding_label
from editor.storage.watcher import DocumentWatcher, digest
from editor.widgets.notices import NoticeButtons, Notices
from editor.widgets.prompts import Prompts, error_sentence, format_filters
from editor.widgets.tasks import Tasks
from levels import LevelError, Pack
from levels.api.bundled import is_bundled
from levels.api.reading import read_bytes, unreadable_boards
from levels.api.writing import encode_with_losses
from levels.base.errors import EncodingError
from levels.base.files import read_file, write_file
from levels.formats.interface import Reading
from levels.formats.table import YAML
from levels.model.chapters import played
from levels.model.pack import is_default_name
from solvers.base.control import Cancelled, Control
from solvers.base.decoding import UTF_8, Encoding
from solvers.base.messages import Message

_MAX_ERRORS_SHOWN = 5


def title_of(document: Document) -> str:
    """The name to show for the open pack."""
    if document.path:
        return document.path.name
    return document.metadata.title or (document.origin.name if document.origin else tr("Untitled"))


def pack_name(document: Document) -> str:
    """The pack's title, or else the name of its file without the suffix."""
    return document.metadata.title or Path(title_of(document)).stem


def losses_warning(losses: Iterable[str]) -> str:
    """The warning that lists what saving would lose of the original file."""
    return "\n\n".join([tr("Saving cannot keep everything as the file had it."), *losses])


def overwrite_warning(path: Path, control: Control) -> str:
    """A warning if the file at `path` has unreadable boards, which replacing it would destroy."""
    if not (errors := unreadable_boards(path, control)):
        return ""
    headline = tr(
        "“{name}” has {n} {n:board|boards} that cannot be read, and that will be gone once the "
        "file is replaced.",
        name=path.name,
        n=len(errors),
    )
    return "\n".join([headline, *map(error_sentence, errors[:_MAX_ERRORS_SHOWN])])


class FileController:
    """The file commands of one window. A method that returns a bool says whether it succeeded."""

    def __init__(
        self,
        document: Document,
        modes: Modes,
        watcher: DocumentWatcher,
        settings: Settings,
        jobs: Jobs,
        tasks: Tasks,
        prompts: Prompts,
        notices: Notices,
    ) -> None:
        self._document, self._watcher, self._settings = document, watcher, settings
        self._jobs, self._prompts, self._notices = jobs, prompts, notices
        self._modes, self._tasks = modes, tasks
        self._accepted_losses: set[str] = set()
        self.export_folder: Path | None = None
        """Where the open pack was last exported to."""
        self.encoding = UTF_8
        """The encoding of the document's file, as it was last read or written."""

    @property
    def folder(self) -> Path:
        """The folder in which a file dialog starts."""
        for path in (self._document.origin, *map(Path, self._settings.recent)):
            with suppress(OSError):
                if path and not is_bundled(path) and path.parent.is_dir():
                    return path.parent
        documents = QStandardPaths.StandardLocation.DocumentsLocation
        folder = Path(QStandardPaths.writableLocation(documents))
        return folder if folder.is_dir() else Path.home()

    def may_close(self) -> bool:
        """Offer to save any unsaved changes, and return whether the pack may now be closed."""
        self._document.finish_editing()
        if not self._document.modified:
            return True
        question = tr("Save the changes to “{name}”?", name=title_of(self._document))
        answer = self._prompts.choose(question, tr("Save"), tr("Discard"))
        return answer == 1 or (answer == 0 and self.save() and self.may_close())

    def set_pack(
        self,
        pack: Pack,
        path: Path | None = None,
        origin: Path | None = None,
        known_digest: str | None = None,
        row: int = 0,
        encoding: Encoding = UTF_8,
    ) -> None:
        """Replace the open pack without asking.

        `path` is where Save writes, `origin` is the file that the pack came from, `known_digest` is
        that of the file at `path`, and `row` is the level to select. The user is told if `encoding`
        is a guess.
        """
        self._notices.clear()
        self._accepted_losses.clear()
        self.export_folder = None
        self._watcher.watch(path, known_digest)
        if self._modes.guest:  # a guest cannot save, so dropping the spares loses nothing
            pack = replace(pack, levels=tuple(played(pack.levels)))
        self._document.load(pack, path, origin, row)
        self.encoding = encoding
        if encoding.is_guess:
            name = origin.name if origin else title_of(self._document)
            reopen = {tr("Reopen with Encoding…"): self.reopen} if origin else {}
            self._notices.post(_guess_notice(name, encoding), {tr("OK"): None, **reopen})

    def open(self, path: Path, encoding: str | None = None) -> bool:
        """Open a file, after offering to save the open pack. An error is shown in a dialog."""
        return self.may_close() and self._try_to_load(path, 0, encoding)

    def reopen(self) -> bool:
        """Ask for an encoding, and read the open pack's file again in it."""
        path = self._document.origin
        if path is None or not self.may_close():
            return False
        return self._load_in_chosen_encoding(path, self._document.row)

    def load(self, path: Path, row: int = 0, encoding: str | None = None) -> None:
        """Open a file without asking. If it raises LevelError or Cancelled, nothing has changed.

        A bundled pack or a file of another format gets no path, so Save will ask for one.
        """
        path = path.absolute()
        reading, known_digest = self._read(path, encoding)
        bundled = is_bundled(path)
        save_path = path if reading.is_pack and not bundled else None
        self.set_pack(reading.pack, save_path, path, known_digest, row, reading.encoding)
        if not (bundled or self._modes.guest):
            self._settings.add_recent_file(path)
        self._report_skipped(reading, path.name)

    def add_levels_from(self, *paths: Path) -> None:
        """Add the levels of some files. All are read first, so that Cancel adds nothing."""
        readings = []
        for path in paths:
            try:
                readings.append((self._read(path)[0], path.name))
            except Cancelled:
                return
            except LevelError as error:
                self._prompts.warn(*_open_error(path, error))
        for reading, name in readings:
            self.add(reading, tr("Add Levels"), name)

    def add(self, reading: Reading, undo_text: str, source: str = "") -> None:
        """Add levels that have been read, and report skipped boards. `source` names their file."""
        levels = reading.pack.levels
        if not reading.is_pack:  # their default names count from 1, and would clash here
            names = unused_names(self._document.levels)
            levels = tuple(
                replace(level, name=next(names)) if is_default_name(level.name) else level
                for level in levels
            )
        edits.add_levels(self._document, undo_text, levels)
        if reading.encoding.is_guess:
            self._notices.post(_guess_notice(source, reading.encoding))
        self._report_skipped(reading, source)

    def save(self) -> bool:
        return self._write(self._document.path) if self._document.path else self.save_as()

    def save_as(self) -> bool:
        self._document.finish_editing()
        name = file_name(pack_name(self._document)) + YAML.suffixes[0]
        path = self._prompts.file_to_save(
            tr("Save the Pack"), self._document.path or self.folder / name, format_filters(YAML)
        )
        if path and is_bundled(path):
            self._prompts.warn(
                tr("The bundled packs cannot be overwritten. Choose another folder.")
            )
            return False
        return path is not None and self._may_replace(path) and self._write(path)

    def post_open_error(self, path: Path, error: LevelError) -> None:
        """Say in a notice, and not in a dialog, that a file could not be opened."""
        choices: NoticeButtons = {tr("OK"): None}
        if isinstance(error, EncodingError):
            choices[tr("Choose Encoding…")] = lambda: (
                self.may_close() and self._load_in_chosen_encoding(path, 0)
            )
        self._notices.post("\n".join(_open_error(path, error)), choices)

    def _try_to_load(self, path: Path, row: int, encoding: str | None) -> bool:
        """Load a file, or show the error. If that is about the encoding, offer to name another."""
        try:
            self.load(path, row, encoding)
        except Cancelled:
            return False
        except EncodingError as error:
            question = "\n\n".join(_open_error(path, error))
            retry = self._prompts.choose(question, tr("Choose Encoding…")) is not None
            return retry and self._load_in_chosen_encoding(path, row)
        except LevelError as error:
            self._prompts.warn(*_open_error(path, error))
            return False
        return True

    def _load_in_chosen_encoding(self, path: Path, row: int) -> bool:
        encoding = ask_for_encoding(self._prompts, path.name, self.encoding)
        return encoding is not None and self._try_to_load(path, row, encoding)

    def _may_replace(self, path: Path) -> bool:
        """Ask first if saving at `path` would destroy boards that cannot be read."""
        if path == self._document.path or not path.exists():
            return True
        try:
            warning = self._tasks.wait_for(tr("Saving…"), partial(overwrite_warning, path))
        except Cancelled:
            return False
        return not warning or self._prompts.choose(warning, tr("Save Anyway")) == 0

    @contextmanager
    def _watcher_paused(self) -> Iterator[None]:
        was_paused, self._watcher.paused = self._watcher.paused, True
        try:
            yield
        finally:
            self._watcher.paused = was_paused

    def _read(self, path: Path, encoding: str | None = None) -> tuple[Reading, str]:
        """Read and parse a file on a worker. Return its levels and its digest."""

        def work(control: Control) -> tuple[Reading, str]:
            data = read_file(path)
            reading = read_bytes(data, path.name, encoding=encoding, control=control, any_kind=True)
            if is_bundled(path):
                reading = replace(reading, pack=translate_pack(reading.pack))
            return reading, digest(data)

        with self._watcher_paused():
            if is_bundled(path):  # it is short, and stands in for a pack that was cancelled
                return self._jobs.run_blocking(partial(work, Control()))
            return self._tasks.wait_for(tr("Opening “{name}”…", name=path.name), work)

    def _write(self, path: Path) -> bool:
        self._document.finish_editing()
        pack = self._document.pack
        with self._watcher_paused():
            try:
                data, losses, encoding = self._jobs.run_blocking(partial(encode_with_losses, pack))
                if not self._confirm_losses(losses):
                    return False
                if path == self._document.path and self._watcher.has_external_changes():
                    question = tr(
                        "“{name}” has been changed by somebody else since you opened it.",
                        name=path.name,
                    )
                    answer = self._prompts.choose(question, tr("Save As…"), tr("Overwrite"))
                    if answer != 1:
                        return answer == 0 and self.save_as()
                self._jobs.run_blocking(partial(write_file, path, data))
            except LevelError as error:
                self._prompts.warn(
                    tr("“{name}” could not be saved.", name=path.name),
                    error_sentence(error),
                    tr("Your work is still open. Save As can put it somewhere else."),
                )
                return False
        self.encoding = encoding
        self._watcher.watch(path, digest(data))
        self._document.mark_saved(path, pack)
        self._settings.add_recent_file(path)
        return True

    def _confirm_losses(self, losses: Iterable[Message]) -> bool:
        """Ask whether to save in spite of `losses`. Those already accepted are left out."""
        new_losses = [text for text in map(translate, losses) if text not in self._accepted_losses]
        if (
            new_losses
            and self._prompts.choose(losses_warning(new_losses), tr("Save Anyway")) is None
        ):
            return False
        self._accepted_losses.update(new_losses)
        return True

    def _report_skipped(self, reading: Reading, source: str) -> None:
        lines = [*map(error_sentence, (*reading.errors, *reading.warnings)[:_MAX_ERRORS_SHOWN])]
        if errors := reading.errors:
            lines.insert(0, tr("{n} {n:board was|boards were} left out.", n=len(errors)))
        if lines:
            self._notices.post((f"{source}: " if source else "") + "\n".join(lines))


def _open_error(path: Path, error: LevelError) -> tuple[str, str]:
    return tr("“{name}” could not be opened.", name=path.name), error_sentence(error)


def _guess_notice(name: str, encoding: Encoding) -> str:
    return tr(
        "“{name}” was read as {encoding}. If its names look wrong, it is in another encoding.",
        name=name,
        encoding=encoding_label(encoding),
    )
