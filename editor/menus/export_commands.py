"""The commands of the Export menu. Each asks what it needs, and then works in the background."""

from collections.abc import Callable, Sequence
from dataclasses import replace
from functools import partial
from pathlib import Path
from typing import BinaryIO, TypeVar

from PySide6.QtGui import QGuiApplication, QImage, QImageWriter

from editor.base.file_names import file_name
from editor.base.i18n import as_sentence, tr, translate
from editor.base.jobs import Job
from editor.dialogs.clip import ClipDialog
from editor.drawing.scene import Scene
from editor.export import animation, cards, picture
from editor.export.web.page import WebPage, make_page
from editor.menus.shell import Shell
from editor.runs import trace_and_lay_out
from editor.storage.files import overwrite_warning, pack_name
from editor.widgets.prompts import format_filters, run_dialog
from editor.workspace.path_setting import chosen_path
from editor.workspace.workspace import Workspace
from levels import Level, Pack
from levels.api.converting import REMARKS, Conversion, convert
from levels.base.files import atomic_write
from levels.formats.interface import WritableFormat
from levels.model.checking import solve_level
from solvers.base.messages import Message
from solvers.base.results import Result

T = TypeVar("T")
Writer = Callable[[str, BinaryIO, Job], T]
"""Writes an export. It takes the suffix that the user chose, the open file and the job."""

_MAX_LISTED, _MAX_NAME_LENGTH = 12, 60


def _scene_builder(workspace: Workspace, *, path: bool) -> Callable[[Job], Scene] | None:
    """A function that gives the scene to export on the worker, or None if there is no level.

    With `path`, that is what the board shows now. If it shows no run yet, the function solves the
    level.
    """
    workspace.document.finish_editing()
    level, displayed = workspace.document.level, workspace.display.scene
    if level is None:
        return None
    scene = Scene(level.puzzle, level.board, path=chosen_path(workspace.settings), is_static=True)
    if not path:
        return lambda _: scene
    if displayed and displayed.board == level.board and (displayed.layout or displayed.has_heat):
        if workspace.modes.playing:  # Play hides the path, but the user has asked for it
            scene = replace(scene, layout=displayed.layout)
        else:
            scene = replace(
                displayed, position=int(displayed.position), preview=None, is_static=True
            )
        return lambda _: scene
    return partial(_with_solution, level, scene)


def _with_solution(level: Level, scene: Scene, job: Job) -> Scene:
    moves = solve_level(level, job).moves
    return replace(
        scene, layout=trace_and_lay_out(level.kind, level.board, moves, job) if moves else None
    )


def _level_name(workspace: Workspace) -> str:
    return workspace.document.level.name if workspace.document.level else ""


def _ask_for_path(shell: Shell, name: str, filters: dict[str, str]) -> Path | None:
    """Ask where to save. `filters` has a name filter for each suffix, with the default first."""
    folder = shell.files.export_folder or shell.files.folder
    suggestion = folder / (file_name(name) + next(iter(filters)))
    if path := shell.prompts.file_to_save(tr("Export"), suggestion, filters):
        shell.files.export_folder = path.parent
    return path


def ask_for_folder(shell: Shell, title: str) -> Path | None:
    """Ask for a folder to export to."""
    folder = shell.prompts.choose_folder(title, shell.files.export_folder or shell.files.folder)
    shell.files.export_folder = folder or shell.files.export_folder
    return folder


def _ask_and_write(shell: Shell, name: str, filters: dict[str, str], write: Writer[T]) -> None:
    if path := _ask_for_path(shell, name, filters):
        _write(shell, path, write)


def _write(
    shell: Shell, path: Path, write: Writer[T], remark: Callable[[T], str] = lambda _: ""
) -> None:
    """Write a file in the background. It is replaced atomically, and not at all after Cancel.

    `remark` takes what `write` returned, and gives a text to add to the notice.
    """

    def work(job: Job) -> str:
        with atomic_write(path) as file:
            outcome = write(path.suffix.lower(), file, job)
            job.check()
        return remark(outcome)

    shell.tasks.run(tr("Exporting…"), work, partial(shell.notices.report_exported, path))


def save_picture(workspace: Workspace, shell: Shell, *, path: bool) -> None:
    """Export the board as a PNG or an SVG, with or without its `path`."""
    if build_scene := _scene_builder(workspace, path=path):
        name = _level_name(workspace)
        filters = {".png": tr("PNG image (*.png)"), ".svg": tr("SVG drawing (*.svg)")}
        _ask_and_write(
            shell,
            name,
            filters,
            lambda suffix, file, job: picture.write(build_scene(job), name, suffix, file),
        )


def _ask_for_clip(workspace: Workspace, shell: Shell, *, timed: bool) -> animation.Clip | None:
    replay = workspace.replay
    if (layout := replay.layout) is None:  # the replay may change while the dialog is open
        return None
    dialog = ClipDialog(replay.length, replay.speed, shell.prompts.parent, timed=timed)
    if not run_dialog(dialog):
        return None
    return animation.Clip(layout, *dialog.choice(), chosen_path(workspace.settings))


def save_gif(workspace: Workspace, shell: Shell) -> None:
    if clip := _ask_for_clip(workspace, shell, timed=True):
        filters = {".gif": tr("Animated GIF (*.gif)")}
        _ask_and_write(
            shell,
            _level_name(workspace),
            filters,
            lambda _, file, job: animation.write_gif(clip, file, job),
        )


def save_steps(workspace: Workspace, shell: Shell) -> None:
    """Export the replay as a folder of PNGs, one for each step."""
    clip = _ask_for_clip(workspace, shell, timed=False)
    title = tr("Choose Where the Folder of Pictures Goes")
    if clip and (parent := ask_for_folder(shell, title)):
        work = partial(animation.write_steps, clip, parent, file_name(_level_name(workspace)))
        shell.tasks.run(tr("Exporting…"), work, shell.notices.report_exported)


def _pack_and_title(workspace: Workspace) -> tuple[Pack, str]:
    workspace.document.finish_editing()
    return workspace.document.pack, pack_name(workspace.document)


def _ask_for_players_path(
    shell: Shell, pack: Pack, title: str, filters: dict[str, str]
) -> Path | None:
    """Ask where to save what players get of a pack, or say that they would get nothing."""
    if all(level.spare for level in pack.levels):
        shell.prompts.warn(tr("Every level is a spare, so players would get none."))
        return None
    return _ask_for_path(shell, title, filters)


def save_cards(workspace: Workspace, shell: Shell) -> None:
    pack, title = _pack_and_title(workspace)
    filters = {".pdf": tr("PDF document (*.pdf)")}
    if not (path := _ask_for_players_path(shell, pack, title, filters)):
        return

    def remark(unanswered: list[tuple[Level, Result]]) -> str:
        names = list_names([level.name for level, _ in unanswered])
        return names and f"{tr('These levels have a card, but no proved solution:')}\n{names}"

    solved = workspace.pack_solver.final_results()
    # Qt's PDF code loads the image plugins with the GIL held, which on a worker could deadlock.
    QImageWriter.supportedImageFormats()
    _write(
        shell, path, lambda _, file, job: cards.write_pdf(pack, title, file, job, solved), remark
    )


def save_in_format(workspace: Workspace, shell: Shell, level_format: WritableFormat) -> None:
    """Export the levels that a format is for, and ask first if anything would be lost."""
    pack, title = _pack_and_title(workspace)
    if not (path := _ask_for_path(shell, title, format_filters(level_format))):
        return
    exported = replace(pack, levels=tuple(filter(level_format.is_for, pack.levels)))

    def prepare(job: Job) -> tuple[Conversion, str]:
        return convert(exported, level_format, job), overwrite_warning(path, job)

    def on_prepared(prepared: tuple[Conversion, str]) -> None:
        conversion, destroyed = prepared
        warnings = [destroyed] if destroyed else []
        if losses := _describe_losses(conversion, len(pack.levels) - len(exported.levels)):
            heading = tr("{format:capital} cannot hold:", format=level_format.name)
            warnings.append("\n• ".join([heading, *losses]))
        warnings += map(as_sentence, conversion.warnings)
        if not warnings or shell.prompts.choose("\n\n".join(warnings), tr("Export Anyway")) == 0:
            _write(shell, path, lambda _, file, __: file.write(conversion.data))

    shell.tasks.run(tr("Exporting…"), prepare, on_prepared)


def _describe_losses(conversion: Conversion, other_kind_levels: int) -> list[str]:
    """A line for each thing that the format cannot hold, with how many levels have it."""
    names = {
        "title": tr("Title"),
        "author": tr("Author"),
        "name": tr("Name"),
        "move_limit": tr("Move limit"),
        "expect": tr("Expect"),
        "intended": tr("Intended"),
        "intro": tr("Intro"),
        "notes": tr("Hint"),
        "private": tr("Private"),
        "must_use": tr("Must use"),
        "chapter": tr("Chapter"),
        "spare": tr("Spare"),
        REMARKS: tr("The file's comments and other keys"),
    }
    counts = [(tr("Other puzzle types"), other_kind_levels)] if other_kind_levels else []
    counts += [(names[field], count) for field, count in conversion.lost.items()]
    return [
        tr("{field} ({n:,} {n:level|levels})", field=name, n=count) if count else name
        for name, count in counts
    ]


def save_web_page(workspace: Workspace, shell: Shell) -> None:
    """Export the pack as a web page, and ask first if any level has to be left out."""
    pack, title = _pack_and_title(workspace)
    if not (path := _ask_for_players_path(shell, pack, title, {".html": tr("Web page (*.html)")})):
        return

    def on_built(page: WebPage) -> None:
        reasons = describe_levels(page.left_out)
        if (text := page.text) is None:
            shell.prompts.warn(tr("No level of this pack can go on a web page."), reasons)
            return
        question = f"{tr('These levels cannot go on the page:')}\n\n{reasons}"
        if not page.left_out or shell.prompts.choose(question, tr("Export Without Them")) == 0:
            how = tr("Send this one file. Players find Send My Results under Levels.")
            _write(shell, path, lambda _, file, __: file.write(text), lambda _: how)

    work = partial(make_page, pack, title, solved=workspace.pack_solver.final_results())
    shell.tasks.run(tr("Exporting…"), work, on_built)


def list_names(names: Sequence[str]) -> str:
    """The first few names on one line, and an ellipsis if there are more."""
    shown = [name[:_MAX_NAME_LENGTH] for name in names[:_MAX_LISTED]]
    return ", ".join(shown + ["…"] * (len(names) > _MAX_LISTED))


def describe_levels(reasons: Sequence[tuple[Level, Message]]) -> str:
    """List the first few levels that cannot be exported, each with its reason."""
    lines = [
        f"• {level.name[:_MAX_NAME_LENGTH]}: {translate(reason)}"
        for level, reason in reasons[:_MAX_LISTED]
    ]
    if (more := len(reasons) - _MAX_LISTED) > 0:
        lines.append(tr("…and {n:,} more", n=more))
    return "\n".join(lines)


def copy_image(workspace: Workspace, shell: Shell) -> None:
    def on_rendered(image: QImage) -> None:
        QGuiApplication.clipboard().setImage(image)
        shell.notices.show_toast(tr("Copied as an image."))

    if build_scene := _scene_builder(workspace, path=True):
        shell.tasks.run(
            tr("Exporting…"), lambda job: picture.render_image(build_scene(job)), on_rendered
        )
