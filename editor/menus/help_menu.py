"""The Help menu."""

import sys
from importlib import metadata

from PySide6.QtWidgets import QMessageBox

from editor.base import desktop
from editor.base.i18n import tr
from editor.dialogs.help import HelpDialog
from editor.menus.shell import Shell
from editor.widgets.actions import Actions, Command, Menu
from editor.widgets.prompts import accepted, cause
from levels import LevelError


def help_menu(shell: Shell, actions: Actions) -> Menu:
    parent = shell.prompts.parent

    def about() -> None:
        lines = (
            f"<h3>Tiltfin {metadata.version('tiltfin')}</h3>",
            tr("A puzzle editor that solves every brush stroke."),
            tr("The puzzles follow Baekjoon Online Judge problems 13460 and 16236."),
            tr("Built with Qt for Python, Numba, NumPy, PyYAML and Pillow."),
        )
        QMessageBox.about(parent, tr("About Tiltfin"), "<p>".join(lines))

    def add_to_menu() -> None:
        try:
            desktop.install_entry()
        except LevelError as error:
            shell.prompts.warn(cause(error))
        else:
            shell.notices.tell(tr("Tiltfin is now in the applications menu."))

    return Menu(
        tr("&Help"),
        [
            Command(
                "help",
                tr("Rules and Shortcuts"),
                lambda: accepted(HelpDialog(actions.menus, parent)),
                ["F1"],
            ),
            Command(
                "desktop_entry",
                tr("Add to the Applications Menu"),
                add_to_menu,
                visible=lambda: sys.platform not in ("win32", "darwin"),
            ),
            Command("about", tr("About Tiltfin"), about),
        ],
    )
