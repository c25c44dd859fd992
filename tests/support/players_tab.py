"""Gives play-test results to a window, and reads what it shows of them."""

from PySide6.QtGui import QGuiApplication
from PySide6.QtWidgets import QLineEdit

from editor.model.modes import Page
from editor.panels.pack_table.model import PLAYERS
from editor.panels.pack_table.view import PackTable
from editor.panels.players_tab import PlayersTab
from editor.panels.side_panel import SidePanel
from tests.support.driver import push


def naming(name):
    def answer(dialog):
        dialog.findChild(QLineEdit).setText(name)
        push(dialog, "OK")

    return answer


def paste(editor, text, name=None):
    """Paste on the board, and answer the question for a name if one is given."""
    QGuiApplication.clipboard().setText(text)
    editor.canvas.setFocus()
    with editor.answering(*([naming(name)] if name else [])):
        editor.keys("Ctrl+V")


def players_column(editor):
    editor.workspace.modes.show_page(Page.TABLE)
    editor.rest()
    model = editor.find(PackTable).model
    texts = [model.text(row, PLAYERS) for row in range(model.rowCount())]
    editor.workspace.modes.show_page(Page.BOARD)
    return texts


def open_players_tab(editor):
    tab = editor.find(PlayersTab)
    editor.find(SidePanel).tabs.setCurrentWidget(tab)
    editor.rest()
    return tab
