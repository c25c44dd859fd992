"""The Export menu. It exports the run on the board, whoever's that is."""

from collections.abc import Callable
from functools import partial
from pathlib import Path
from typing import BinaryIO

from PySide6.QtGui import QGuiApplication, QImage

import solvers
from editor.base.i18n import tr
from editor.base.jobs import Job
from editor.base.names import file_name
from editor.dialogs.clip import ClipDialog
from editor.drawing.course import plot
from editor.drawing.scene import Scene
from editor.export import animation, cards, picture
from editor.menus.shell import Workbench
from editor.storage.files import title_of
from editor.widgets.actions import Command, Menu
from editor.widgets.prompts import accepted
from levels.files import replacing


def export_menu(bench: Workbench) -> Menu:
    def has_level() -> bool:
        return bench.document.level is not None and not bench.modes.guest

    def has_run() -> bool:
        return has_level() and bench.replay.length > 0

    def copy_image() -> None:
        if scene := _scene(bench, path=True):
            bench.tasks.run(tr("Exporting…"), lambda job: picture.image(scene(job)), copied)

    def copied(image: QImage) -> None:
        QGuiApplication.clipboard().setImage(image)
        bench.notices.tell(tr("Copied as an image."))

    return Menu(
        tr("Export"),
        [
            Command(
                "picture",
                tr("Picture with the Path…"),
                partial(_picture, bench, path=True),
                ["Ctrl+E"],
                has_level,
            ),
            Command(
                "bare_picture",
                tr("Picture without the Path…"),
                partial(_picture, bench, path=False),
                enabled=has_level,
            ),
            Command("copy_image", tr("Copy as Image"), copy_image, ["Ctrl+Alt+C"], has_level),
            None,
            Command("gif", tr("Replay as Animated GIF…"), partial(_gif, bench), enabled=has_run),
            Command(
                "steps", tr("Replay as One PNG a Step…"), partial(_steps, bench), enabled=has_run
            ),
            None,
            Command("cards", tr("Pack as PDF Cards…"), partial(_cards, bench), enabled=has_level),
        ],
    )


def _scene(bench: Workbench, *, path: bool) -> Callable[[Job], Scene] | None:
    """A level with no run on the board yet is solved as part of the export."""
    bench.document.settle()
    level, course = bench.document.level, bench.replay.course
    if level is None:
        return None
    if not path or (course and course.trace.board == level.board):
        return lambda _: picture.still(level, course if path else None)

    def solved(job: Job) -> Scene:
        moves = solvers.solve(level.kind, level.board, control=job).moves
        return picture.still(level, plot(level.puzzle, level.board, moves, job) if moves else None)

    return solved


def _level_name(bench: Workbench) -> str:
    return bench.document.level.name if bench.document.level else ""


def _ask_and_write(
    bench: Workbench,
    name: str,
    kinds: dict[str, str],
    write: Callable[[str, BinaryIO, Job], object],
) -> None:
    """`write` gets the suffix that was chosen."""
    suggestion = bench.files.folder / (file_name(name) + next(iter(kinds)))
    path = bench.prompts.file_to_save(tr("Export"), suggestion, kinds)
    if path is None:
        return

    def work(job: Job) -> Path:
        with replacing(path) as file:
            write(path.suffix.lower(), file, job)
            job.check()
        return path

    bench.tasks.run(tr("Exporting…"), work, partial(_tell_done, bench))


def _tell_done(bench: Workbench, path: Path) -> None:
    bench.notices.tell(tr("Exported “{name}”.", name=path.name))


def _picture(bench: Workbench, *, path: bool) -> None:
    if scene := _scene(bench, path=path):
        name = _level_name(bench)
        kinds = {".png": tr("PNG image (*.png)"), ".svg": tr("SVG drawing (*.svg)")}
        _ask_and_write(
            bench,
            name,
            kinds,
            lambda suffix, file, job: picture.write(scene(job), name, suffix, file),
        )


def _clip(bench: Workbench, *, timed: bool) -> animation.Clip | None:
    if bench.replay.course is None:
        return None
    dialog = ClipDialog(bench.replay.course, bench.replay.speed, bench.prompts.parent, timed=timed)
    return dialog.clip() if accepted(dialog) else None


def _gif(bench: Workbench) -> None:
    if clip := _clip(bench, timed=True):
        kinds = {".gif": tr("Animated GIF (*.gif)")}
        _ask_and_write(
            bench,
            _level_name(bench),
            kinds,
            lambda _, file, job: animation.write_gif(clip, file, job),
        )


def _steps(bench: Workbench) -> None:
    clip = _clip(bench, timed=False)
    if clip and (
        parent := bench.prompts.folder(
            tr("Choose Where the Folder of Pictures Goes"), bench.files.folder
        )
    ):
        work = partial(animation.write_steps, clip, parent, file_name(_level_name(bench)))
        bench.tasks.run(tr("Exporting…"), work, partial(_tell_done, bench))


def _cards(bench: Workbench) -> None:
    bench.document.settle()
    pack = bench.document.pack
    title = pack.title or Path(title_of(bench.document)).stem
    kinds = {".pdf": tr("PDF document (*.pdf)")}
    _ask_and_write(
        bench, title, kinds, lambda _, file, job: cards.write_pdf(pack, title, file, job)
    )
