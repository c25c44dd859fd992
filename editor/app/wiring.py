"""Builds the objects of a window and connects them."""

from collections.abc import Callable
from pathlib import Path

from PySide6.QtWidgets import QApplication

from editor.app.window import Window
from editor.base.i18n import tr
from editor.base.jobs import Jobs
from editor.base.settings import Settings
from editor.canvas.canvas import Canvas
from editor.menus.board_menu import board_menu
from editor.menus.edit_menu import edit_menu
from editor.menus.file_menu import file_menu
from editor.menus.help_menu import help_menu
from editor.menus.level_menu import level_menu
from editor.menus.play_menu import play_menu
from editor.menus.shell import Workbench
from editor.menus.solve_menu import solve_menu
from editor.menus.tools_menu import tools_menu
from editor.menus.view_menu import view_menu
from editor.model.document import Document
from editor.model.modes import Mode, Modes
from editor.panels.level_list import LevelList
from editor.panels.level_model import LevelModel
from editor.panels.replay_menu import replay_menu
from editor.storage.clipboard import Clipboard
from editor.storage.files import Files
from editor.storage.recovery import Recovery
from editor.storage.reloading import Reloading
from editor.storage.watcher import Watcher
from editor.tools.selection import Selection
from editor.tools.toolbox import Toolbox
from editor.widgets.actions import Actions
from editor.widgets.notices import Notices
from editor.widgets.prompts import Prompts, cause
from editor.widgets.tasks import Tasks
from editor.widgets.theme import Theme
from editor.workspace.attempt import Play
from editor.workspace.insights import Views
from editor.workspace.live_answer import LiveSolver
from editor.workspace.pack_answers import Survey
from editor.workspace.records import Records
from editor.workspace.replay import Replay
from editor.workspace.stage import Stage


def build_window(
    settings: Settings,
    theme: Theme,
    mode: Mode,
    new_window: Callable[[], object],
    play_pack: Callable[[Path], object],
) -> Window:
    window = Window()
    bench = _build_workbench(window, settings, mode)
    actions = Actions(window)
    for menu, for_guests in (
        (file_menu(bench, new_window, play_pack, window.close, QApplication.closeAllWindows), True),
        (edit_menu(bench), False),
        (tools_menu(bench), False),
        (board_menu(bench), False),
        (level_menu(bench), False),
        (solve_menu(bench), False),
        (replay_menu(bench.replay, bench.editing), False),
        (play_menu(bench), True),
        (view_menu(bench), True),
        (help_menu(bench, actions), True),
    ):
        built = actions.add_menu(menu)
        if for_guests or not bench.modes.guest:
            window.menuBar().addMenu(built)
    for sender in (bench.stage, bench.replay, bench.toolbox, bench.survey, bench.modes):
        sender.changed.connect(actions.refresh_soon)
    bench.toolbox.pointed.connect(actions.refresh_soon)
    bench.document.history.indexChanged.connect(actions.refresh_soon)
    theme.changed.connect(actions.retint)
    window.furnish(bench, actions)
    return window


def _build_workbench(window: Window, settings: Settings, mode: Mode) -> Workbench:
    """Listeners hear a signal in the order in which they are built here."""
    jobs = Jobs(window)
    document = Document(window)
    modes = Modes(document, mode, window)
    selection = Selection(document, window)
    toolbox = Toolbox(document, selection, window)
    replay = Replay(window)
    live = LiveSolver(document, modes, settings, jobs, window)
    survey = Survey(document, live, settings, jobs, window)
    views = Views(document, modes, toolbox, replay, settings, jobs, window)
    records = Records(settings.folder / ("guest.ini" if modes.guest else "records.ini"), window)
    play = Play(document, modes, records, settings, jobs, window)
    stage = Stage(document, modes, live, views, play, replay, settings, jobs, window)
    canvas = Canvas(document, stage, toolbox, selection, modes, settings)
    prompts, notices, watcher = Prompts(window), Notices(canvas), Watcher(window)
    document.selected.connect(notices.hush)
    document.stored.connect(notices.hush)
    files = Files(document, modes, watcher, settings, jobs, prompts, notices)
    Reloading(document, modes, watcher, files, notices, window)
    recovery = Recovery(document, watcher, settings.recovery_folder, jobs, window)
    recovery.failed.connect(
        lambda error: notices.offer(f"{tr('No recovery copy can be kept.')}\n{cause(error)}")
    )
    return Workbench(
        settings=settings,
        jobs=jobs,
        document=document,
        modes=modes,
        selection=selection,
        toolbox=toolbox,
        replay=replay,
        live=live,
        survey=survey,
        views=views,
        records=records,
        play=play,
        stage=stage,
        canvas=canvas,
        level_list=LevelList(document, LevelModel(document, survey, live, records, modes)),
        prompts=prompts,
        notices=notices,
        tasks=Tasks(jobs, settings, prompts),
        files=files,
        recovery=recovery,
        clipboard=Clipboard(document, toolbox, selection, files, jobs, notices),
    )
