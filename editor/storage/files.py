"""New, Open and Save, with every question that keeps work from being lost."""

from collections.abc import Iterator
from contextlib import contextmanager
from dataclasses import replace
from functools import partial
from pathlib import Path

from PySide6.QtCore import QObject, QStandardPaths

from editor import commands
from editor.dialogs.notices import Notices
from editor.dialogs.prompts import Prompts, cause
from editor.document import Document
from editor.export.names import file_name
from editor.i18n import say, tr
from editor.jobs import Jobs
from editor.settings import Settings
from editor.storage.watcher import Watcher, digest, digest_of
from levels import LevelError, Pack
from levels.bundled import is_bundled
from levels.files import read_file, write_file
from levels.reading import Reading, read_bytes
from levels.writing import encode, losses

_ERRORS_SHOWN = 5


def title_of(document: Document) -> str:
    if document.path:
        return document.path.name
    return document.heading.title or (document.origin.name if document.origin else tr("Untitled"))


class Files(QObject):
    """Methods return whether the thing was done."""

    def __init__(
        self,
        document: Document,
        watcher: Watcher,
        settings: Settings,
        jobs: Jobs,
        prompts: Prompts,
        notices: Notices,
        parent: QObject,
    ) -> None:
        super().__init__(parent)
        self._document, self._watcher, self._settings = document, watcher, settings
        self._jobs, self._prompts, self._notices = jobs, prompts, notices
        self._losses_accepted: set[str] = set()
        watcher.changed.connect(self._on_disk_change)

    @property
    def folder(self) -> Path:
        """Where a file dialog starts."""
        for path in (self._document.origin, *map(Path, self._settings.recent)):
            if path and not is_bundled(path) and path.parent.is_dir():
                return path.parent
        documents = QStandardPaths.StandardLocation.DocumentsLocation
        folder = Path(QStandardPaths.writableLocation(documents))
        return folder if folder.is_dir() else Path.home()

    def may_close(self) -> bool:
        self._document.settle()
        if not self._document.modified:
            return True
        question = tr("Save the changes to “{name}”?", name=title_of(self._document))
        answer = self._prompts.choose(question, tr("Save"), tr("Discard"))
        return answer == 1 or (answer == 0 and self.save())

    def start(
        self,
        pack: Pack,
        path: Path | None = None,
        origin: Path | None = None,
        known: str | None = None,
        row: int = 0,
    ) -> None:
        """Put a pack in place of the open one, with no questions."""
        self._notices.hide()
        self._losses_accepted.clear()
        self._watcher.watch(path, known)
        self._document.load(pack, path, origin, row)

    def open(self, path: Path) -> bool:
        if not self.may_close():
            return False
        try:
            self.load(path)
        except LevelError as error:
            self.report(path, error)
            return False
        return True

    def load(self, path: Path, row: int = 0) -> None:
        """Open with no questions. Judge text and bundled packs will be saved somewhere else."""
        path = path.absolute()
        reading, known = self._read(path)
        bundled = is_bundled(path)
        self.start(
            reading.pack, path if reading.is_pack and not bundled else None, path, known, row
        )
        if not bundled:
            self._settings.remember(path)
        self._report_skipped(reading)

    def add_from(self, path: Path) -> None:
        try:
            self.add(self._read(path)[0], tr("Add Levels"))
        except LevelError as error:
            self.report(path, error)

    def add(self, reading: Reading, text: str) -> None:
        levels = reading.pack.levels
        if not reading.is_pack:  # bare boards are numbered from 1, which is no name in this pack
            named = zip(levels, commands.fresh_names(self._document.levels), strict=False)
            levels = tuple(replace(level, name=name) for level, name in named)
        commands.add_levels(self._document, text, levels)
        self._report_skipped(reading)

    def save(self) -> bool:
        return self._write(self._document.path) if self._document.path else self.save_as()

    def save_as(self) -> bool:
        self._document.settle()
        name = file_name(self._document.heading.title or tr("Untitled")) + ".yaml"
        packs = tr("Level packs (*.yaml *.yml)")
        path = self._prompts.file_to_save(
            tr("Save the Pack"),
            self._document.path or self.folder / name,
            {".yaml": packs, ".yml": packs},
        )
        if path and is_bundled(path):
            self._prompts.warn(
                tr("The bundled packs cannot be overwritten. Choose another folder.")
            )
            return False
        return path is not None and self._write(path)

    def report(self, path: Path, error: LevelError) -> None:
        self._prompts.warn(tr("“{name}” could not be opened.", name=path.name), cause(error))

    @contextmanager
    def _not_watching(self) -> Iterator[None]:
        paused, self._watcher.paused = self._watcher.paused, True
        try:
            yield
        finally:
            self._watcher.paused = paused

    def _read(self, path: Path) -> tuple[Reading, str]:
        def work() -> tuple[Reading, str]:
            data = read_file(path)
            return read_bytes(data, path.name), digest(data)

        with self._not_watching():
            return self._jobs.wait_for(work)

    def _write(self, path: Path) -> bool:
        self._document.settle()
        pack = self._document.pack
        with self._not_watching():
            try:
                data = self._jobs.wait_for(partial(encode, pack))
                if not self._accepts_losses(pack):
                    return False
                if path == self._document.path and digest_of(path) not in (
                    None,
                    self._watcher.known,
                ):
                    question = tr(
                        "“{name}” has been changed by somebody else since you opened it.",
                        name=path.name,
                    )
                    answer = self._prompts.choose(question, tr("Save As…"), tr("Overwrite"))
                    if answer != 1:
                        return answer == 0 and self.save_as()
                self._jobs.wait_for(partial(write_file, path, data))
            except LevelError as error:
                self._prompts.warn(
                    tr("“{name}” could not be saved.", name=path.name),
                    cause(error),
                    tr("Your work is still open. Save As can put it somewhere else."),
                )
                return False
        self._watcher.watch(path, digest(data))
        self._document.saved_as(path)
        self._settings.remember(path)
        self._notices.hide()
        return True

    def _accepts_losses(self, pack: Pack) -> bool:
        found = self._jobs.wait_for(partial(losses, pack))
        lost = [text for text in map(say, found) if text not in self._losses_accepted]
        question = "\n\n".join([tr("Saving cannot keep everything as the file had it."), *lost])
        if lost and self._prompts.choose(question, tr("Save Anyway")) is None:
            return False
        self._losses_accepted.update(lost)
        return True

    def _report_skipped(self, reading: Reading) -> None:
        if errors := reading.errors:
            heading = tr("{n} {n:board was|boards were} left out.", n=len(errors))
            self._notices.offer("\n".join([heading, *map(cause, errors[:_ERRORS_SHOWN])]))

    def _on_disk_change(self) -> None:
        document = self._document
        if document.path is None:
            return
        name = document.path.name
        if not document.path.exists():
            document.history.resetClean()
            self._notices.offer(tr("“{name}” is gone from the disk. Save to keep it.", name=name))
        elif document.modified or document.shown != document.level:
            self._notices.offer(
                tr("“{name}” has changed on disk, and you have unsaved edits.", name=name),
                {tr("Keep Mine"): self._notices.hide, tr("Discard Mine and Reload"): self._reload},
            )
        else:
            self._reload()

    def _reload(self) -> None:
        if path := self._document.path:
            try:
                self.load(path, self._document.row)
            except LevelError as error:
                self._document.history.resetClean()
                broken = tr("“{name}” has changed on disk, and cannot be read.", name=path.name)
                self._notices.offer(f"{broken}\n{cause(error)}")
            else:
                self._notices.tell(tr("“{name}” changed on disk and was reloaded.", name=path.name))
