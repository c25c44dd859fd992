"""Each puzzle's rules, and every shortcut."""

import re
from collections.abc import Iterator, Sequence
from html import escape

from PySide6.QtGui import QKeySequence
from PySide6.QtWidgets import QDialog, QTabWidget, QTextBrowser, QWidget

from editor.base.i18n import say, tr
from editor.widgets.actions import Command, Menu, shortcuts, value_of
from editor.widgets.basics import button, column, row, size_to_screen
from solvers.kinds import KINDS


class HelpDialog(QDialog):
    def __init__(self, menus: Sequence[Menu], parent: QWidget | None) -> None:
        super().__init__(parent)
        self.setWindowTitle(tr("Rules and Shortcuts"))
        tabs = QTabWidget()
        for title, text in ((tr("Rules"), _rules()), (tr("Shortcuts"), _shortcuts(menus))):
            page = QTextBrowser()
            page.setAccessibleName(title)
            page.document().setDocumentMargin(14)
            page.setHtml(text)
            tabs.addTab(page, title)
        self.setLayout(column(tabs, row(None, button(tr("Close"), self.reject)), margin=12))
        size_to_screen(self, 640, 600)


def _rules() -> str:
    return "".join(
        f"<h3>{escape(say(puzzle.title))}</h3>"
        + "".join(f"<p>{escape(line)}</p>" for line in say(puzzle.rules).splitlines())
        for puzzle in KINDS.values()
        if puzzle.rules
    )


def _shortcuts(menus: Sequence[Menu]) -> str:
    sections = {
        tr("On the board"): [
            (tr("Left button"), tr("Paint, or drag a piece")),
            (tr("Right button"), tr("Erase")),
            (tr("Wheel, middle button"), tr("Zoom and pan")),
            (tr("Arrow keys"), tr("Move the cell cursor")),
            ("Enter", tr("Click the cell; begin and end a line, a rectangle or a selection")),
            (tr("Shift+arrow keys"), tr("Drag with the tool in hand")),
            ("Esc", tr("Abandon the stroke, let go of the selection, or return to the board")),
        ]
    }
    for menu in menus:
        sections[re.sub(r"\(&.\)|&", "", menu.title)] = [
            (shortcuts(command.keys)[0].toString(QKeySequence.SequenceFormat.NativeText), text)
            for command in _commands(menu)
            if shortcuts(command.keys) and (text := value_of(command.text))
        ]
    rows = "".join(
        f"<tr><td colspan=2><h3>{escape(title)}</h3></td></tr>"
        + "".join(f"<tr><td><b>{escape(k)}</b></td><td>{escape(v)}</td></tr>" for k, v in pairs)
        + "<tr><td></td></tr>"
        for title, pairs in sections.items()
        if pairs
    )
    return f"<table cellspacing=5>{rows}</table>"


def _commands(menu: Menu) -> Iterator[Command]:
    for item in [*menu.unlisted, *(() if callable(menu.items) else menu.items)]:
        if isinstance(item, Menu):
            yield from _commands(item)
        elif item:
            yield item
