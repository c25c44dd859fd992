"""The File menu."""

from collections.abc import Callable
from functools import partial
from pathlib import Path

from PySide6.QtGui import QKeySequence

from editor.base.i18n import tr
from editor.base.pack_translation import translate_pack
from editor.menus.export_menu import export_menu
from editor.menus.kind_commands import kind_commands
from editor.menus.shell import Shell
from editor.model.new_levels import blank_level
from editor.widgets.actions import Command, Menu, escape_menu_text
from editor.workspace.workspace import Workspace
from levels import Pack, load
from levels.api.bundled import bundled_packs

Standard = QKeySequence.StandardKey


def file_menu(
    workspace: Workspace,
    shell: Shell,
    new_window: Callable[[], object],
    play_pack: Callable[[Path], object],
    close: Callable[[], object],
    close_all: Callable[[], object],
) -> Menu:
    files, bundled = shell.files, bundled_packs()

    def is_not_guest() -> bool:
        return not workspace.modes.guest

    def has_own_file() -> bool:
        origin = workspace.document.origin
        return origin is not None and origin not in bundled

    def new_pack() -> None:
        if files.may_close():
            files.set_pack(Pack((blank_level(workspace.document.level),)))

    def ask_for_file(title: str, on_chosen: Callable[[Path], object]) -> None:
        if path := shell.prompts.file_to_open(title, files.folder):
            on_chosen(path)

    def open_file(path: Path) -> None:
        if workspace.modes.guest or shell.results.take_files([path]):
            files.open(path)

    def recent_files() -> list[Command]:
        paths = [Path(name) for name in workspace.settings.recent]
        return [
            Command("", escape_menu_text(f"{path.name} – {path.parent}"), partial(files.open, path))
            for path in paths
        ] or [Command("", tr("No recent files"), lambda: None, enabled=lambda: False)]

    def bundled_commands(on_chosen: Callable[[Path], object]) -> list[Command]:
        return [
            Command(
                "", escape_menu_text(translate_pack(load(path)).title), partial(on_chosen, path)
            )
            for path in bundled
        ]

    def packs_to_play() -> list[Command]:
        choose = partial(ask_for_file, tr("Play a Pack"), play_pack)
        return [Command("", tr("From a File…"), choose), *bundled_commands(play_pack)]

    return Menu(
        tr("&File"),
        [
            Command("new", tr("New Pack"), new_pack, [Standard.New], is_not_guest),
            Command("new_window", tr("New Window"), new_window, ["Ctrl+Alt+N"], is_not_guest),
            Command(
                "open",
                tr("Open…"),
                partial(ask_for_file, tr("Open a Pack or a Board"), open_file),
                [Standard.Open],
                icon="open",
            ),
            Menu(tr("Open Recent"), recent_files),
            Menu(tr("Open a Bundled Pack"), partial(bundled_commands, files.open)),
            Command("reopen", tr("Reopen with Encoding…"), files.reopen, visible=has_own_file),
            None,
            Command("save", tr("Save"), files.save, [Standard.Save], is_not_guest, "save"),
            Command("save_as", tr("Save As…"), files.save_as, ["Ctrl+Shift+S"], is_not_guest),
            export_menu(workspace, shell),
            None,
            *kind_commands(workspace, shell),
            None,
            Menu(tr("Play a Pack"), packs_to_play),
            None,
            Command("close", tr("Close Window"), close, ["Ctrl+W"]),
            Command("quit", tr("Quit"), close_all, ["Ctrl+Q"]),
        ],
    )
