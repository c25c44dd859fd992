"""The Export menu."""

from functools import partial

from editor.base.i18n import tr, translate
from editor.menus import export_commands
from editor.menus.shell import Shell
from editor.widgets.actions import Command, Menu
from editor.widgets.notices import OFFER_TOPIC
from editor.workspace.workspace import Workspace
from levels.formats.interface import WritableFormat
from levels.formats.table import WRITABLE_FORMATS


def export_menu(workspace: Workspace, shell: Shell) -> Menu:
    for signal in (workspace.document.selection_changed, workspace.document.levels_changed):
        signal.connect(lambda: shell.notices.withdraw(OFFER_TOPIC))

    def has_level() -> bool:
        return workspace.document.level is not None and not workspace.modes.guest

    def has_run() -> bool:
        return has_level() and workspace.replay.length > 0

    def format_command(level_format: WritableFormat) -> Command:
        return Command(
            level_format.export_id,
            translate(level_format.export_title),
            partial(export_commands.save_in_format, workspace, shell, level_format),
            enabled=has_level,
            visible=lambda: any(map(level_format.is_for, workspace.document.levels)),
        )

    return Menu(
        tr("Export"),
        [
            Command(
                "web_page",
                tr("Pack as Web Page…"),
                partial(export_commands.save_web_page, workspace, shell),
                enabled=has_level,
            ),
            Command(
                "cards",
                tr("Pack as PDF Cards…"),
                partial(export_commands.save_cards, workspace, shell),
                enabled=has_level,
            ),
            *(format_command(each) for each in WRITABLE_FORMATS if each.export_id),
            None,
            Command(
                "picture",
                tr("Picture with the Path…"),
                partial(export_commands.save_picture, workspace, shell, path=True),
                ["Ctrl+E"],
                has_level,
            ),
            Command(
                "bare_picture",
                tr("Picture without the Path…"),
                partial(export_commands.save_picture, workspace, shell, path=False),
                enabled=has_level,
            ),
            Command(
                "copy_image",
                tr("Copy as Image"),
                partial(export_commands.copy_image, workspace, shell),
                ["Ctrl+Alt+C"],
                has_level,
            ),
            None,
            Command(
                "gif",
                tr("Replay as Animated GIF…"),
                partial(export_commands.save_gif, workspace, shell),
                enabled=has_run,
            ),
            Command(
                "steps",
                tr("Replay as a Folder of Pictures…"),
                partial(export_commands.save_steps, workspace, shell),
                enabled=has_run,
            ),
        ],
    )
