"""Builds the objects of a window and connects them."""

from collections.abc import Callable
from functools import partial
from pathlib import Path

from PySide6.QtWidgets import QMenu

from editor.app.kind_notifier import KindNotifier
from editor.app.window import Window, close_all
from editor.base.i18n import tr
from editor.base.settings import Settings
from editor.canvas.canvas import Canvas
from editor.menus.board_menu import board_menu
from editor.menus.edit_menu import edit_menu
from editor.menus.file_menu import file_menu
from editor.menus.help_menu import help_menu
from editor.menus.level_menu import level_menu
from editor.menus.play_menu import play_menu
from editor.menus.shell import Shell
from editor.menus.solve_menu import solve_menu
from editor.menus.study_menu import study_menu
from editor.menus.view_menu import view_menu
from editor.model.modes import Mode, Page
from editor.panels.celebration import Celebration
from editor.panels.level_list import LevelList
from editor.storage.clipboard import Clipboard
from editor.storage.files import FileController
from editor.storage.kind_files import KindFileWatcher
from editor.storage.missing_kinds import MissingKindsNotifier
from editor.storage.recovery import Recovery
from editor.storage.reloader import DocumentReloader
from editor.storage.results_importer import ResultsImporter
from editor.storage.watcher import DocumentWatcher
from editor.widgets.actions import Actions
from editor.widgets.notices import Notices
from editor.widgets.panes import Panes
from editor.widgets.prompts import Prompts, error_sentence
from editor.widgets.tasks import Tasks
from editor.widgets.theme import Theme
from editor.workspace.workspace import Workspace


def build_window(
    settings: Settings,
    theme: Theme,
    kind_files: KindFileWatcher,
    mode: Mode,
    new_window: Callable[[], object],
    play_pack: Callable[[Path], object],
) -> Window:
    """Build a window with its workspace, services and menus. It is not shown yet."""
    window = Window()
    workspace = Workspace(settings, mode, window)
    shell = _build_shell(window, workspace, kind_files)
    actions = Actions(window, shows_disabled=lambda: not workspace.modes.playing)
    editing_menus: list[QMenu] = []
    for menu, shown_in_play in (
        (file_menu(workspace, shell, new_window, play_pack, window.close, close_all), True),
        (edit_menu(workspace, shell), False),
        (level_menu(workspace, shell), False),
        (board_menu(workspace, shell), False),
        (solve_menu(workspace, shell), False),
        (study_menu(workspace, shell), False),
        (play_menu(workspace, shell), True),
        (view_menu(workspace, shell), True),
        (help_menu(workspace, shell, actions), True),
    ):
        built = actions.add_menu(menu)
        window.menuBar().addMenu(built)
        if not shown_in_play:
            editing_menus.append(built)

    def update_menu_visibility() -> None:
        for each in editing_menus:
            each.menuAction().setVisible(not workspace.modes.playing)

    update_menu_visibility()
    workspace.modes.changed.connect(update_menu_visibility)
    Celebration(workspace, actions, shell.canvas)
    for sender in (workspace.replay, workspace.toolbox, workspace.pack_solver, workspace.modes):
        sender.changed.connect(actions.refresh_soon)
    workspace.display.settled.connect(actions.refresh_soon)
    workspace.toolbox.cursor_moved.connect(actions.refresh_soon)
    workspace.document.history.indexChanged.connect(actions.refresh_soon)
    theme.changed.connect(actions.reload_icons)
    window.set_up(workspace, shell, actions)
    return window


def _build_shell(window: Window, workspace: Workspace, kind_files: KindFileWatcher) -> Shell:
    document, modes, settings = workspace.document, workspace.modes, workspace.settings
    jobs, toolbox, selection = workspace.jobs, workspace.toolbox, workspace.selection
    canvas = Canvas(workspace)
    prompts, notices, watcher = Prompts(window), Notices(canvas), DocumentWatcher(window)
    document.selection_changed.connect(notices.dismiss_toast)
    document.levels_changed.connect(notices.dismiss_toast)
    document.side_effect_reported.connect(notices.show_toast)
    tasks = Tasks(jobs, settings, prompts)
    files = FileController(document, modes, watcher, settings, jobs, tasks, prompts, notices)
    DocumentReloader(document, modes, watcher, files, notices, window)
    MissingKindsNotifier(document, kind_files, notices, window)
    recovery = Recovery(document, watcher, settings.recovery_folder, jobs, window)
    warning, topic = tr("No recovery copy can be kept."), "recovery"
    recovery.failed.connect(
        lambda error: notices.post(f"{warning}\n{error_sentence(error)}", topic=topic)
    )
    recovery.failure_cleared.connect(lambda: notices.withdraw(topic))
    KindNotifier(kind_files, workspace, notices)

    def tell(text: str) -> None:
        show = {tr("Show the Overview"): partial(modes.show_page, Page.CARDS)}
        notices.post(
            text, {tr("OK"): None, **(show if workspace.play_tests.applies else {})}, "results"
        )

    results = ResultsImporter(workspace.play_tests, tasks, prompts, tell)
    return Shell(
        canvas=canvas,
        level_list=LevelList(workspace),
        panes=Panes(),
        prompts=prompts,
        notices=notices,
        tasks=tasks,
        files=files,
        recovery=recovery,
        clipboard=Clipboard(document, toolbox, selection, files, results, tasks, notices),
        results=results,
        kind_files=kind_files,
    )
