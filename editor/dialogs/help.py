"""The Rules and Shortcuts dialog."""

import re
from collections.abc import Iterator, Sequence
from html import escape

from PySide6.QtGui import QKeySequence, QTextDocument
from PySide6.QtWidgets import QDialog, QTabWidget, QTextBrowser, QWidget

from editor.base.i18n import tr, translate
from editor.drawing.primitives import Sprites
from editor.widgets.actions import Command, Menu, key_sequences, resolve_text
from editor.widgets.basics import button, column, row, size_to_screen
from solvers.kinds import KINDS
from solvers.puzzle.puzzle import AnyPuzzle

_TILE_SIZE = 40


class HelpDialog(QDialog):
    """One tab has the rules of every kind, with `kind` first. The other lists the shortcuts."""

    def __init__(self, menus: Sequence[Menu], parent: QWidget | None, kind: str = "") -> None:
        super().__init__(parent)
        self.setWindowTitle(tr("Rules and Shortcuts"))
        tabs = QTabWidget()
        rules, keys = QTextBrowser(), QTextBrowser()
        rules.setHtml(_rules_html(rules, kind))
        keys.setHtml(_shortcuts_html(menus))
        for title, page in ((tr("Rules"), rules), (tr("Shortcuts"), keys)):
            page.setAccessibleName(title)
            page.document().setDocumentMargin(14)
            tabs.addTab(page, title)
        self.setLayout(column(tabs, row(None, button(tr("Close"), self.reject)), margin=12))
        size_to_screen(self, 640, 600)


def _rules_html(page: QTextBrowser, first_kind: str) -> str:
    return "".join(
        f"<h3>{escape(translate(puzzle.title))}</h3>"
        + "".join(f"<p>{escape(line)}</p>" for line in translate(puzzle.wording.rules).splitlines())
        + _tile_rules_html(page, puzzle)
        for puzzle in sorted(KINDS.values(), key=lambda puzzle: puzzle.kind != first_kind)
        if puzzle.wording.rules
    )


def _tile_rules_html(page: QTextBrowser, puzzle: AnyPuzzle) -> str:
    """A table of the tiles that have a rule of their own. Adds their images to `page`."""
    sprites, rows = Sprites(round(_TILE_SIZE * page.devicePixelRatioF())), ""
    for tile in puzzle.palette.values():
        if tile.rule:
            url, image = f"tile:{puzzle.kind}/{tile.key}", sprites.tile_image(puzzle, tile)
            page.document().addResource(QTextDocument.ResourceType.ImageResource, url, image)
            rows += (
                f'<tr><td><img src="{url}" width={_TILE_SIZE} height={_TILE_SIZE}></td>'
                f"<td><b>{escape(translate(tile.name))}</b><br>{escape(translate(tile.rule))}</td></tr>"
            )
    return rows and f"<table cellpadding=5>{rows}</table>"


def _shortcuts_html(menus: Sequence[Menu]) -> str:
    sections = {
        tr("On the board"): [
            (tr("Left button"), tr("Paint, or drag a piece")),
            (tr("Right button"), tr("Erase")),
            (tr("Wheel, middle button"), tr("Zoom and pan")),
            (tr("Arrow keys"), tr("Move the cell cursor")),
            ("Enter", tr("Click the cell; begin and end a line, a rectangle or a selection")),
            (tr("Shift+arrow keys"), tr("Drag with the chosen tool")),
            ("Esc", tr("Return to the board, or end the stroke, the selection or the insight")),
        ],
        tr("The mouse in Play"): [
            (tr("Click"), tr("Walk to the cell, or tilt to that side")),
            (tr("Click the player"), tr("Make the fifth move, in a game that has one")),
            (tr("Drag"), tr("Push a piece to a cell, or swipe for one move")),
        ],
    }
    for menu in menus:
        title = re.sub(r"\(&.\)|&", "", menu.title)  # drop the mnemonic: "&File" or "파일(&F)"
        sections[title] = [
            (key_sequences(command.keys)[0].toString(QKeySequence.SequenceFormat.NativeText), text)
            for command in _commands_in(menu)
            if key_sequences(command.keys) and (text := resolve_text(command.text))
        ]
    rows = "".join(
        f"<tr><td colspan=2><h3>{escape(title)}</h3></td></tr>"
        + "".join(f"<tr><td><b>{escape(k)}</b></td><td>{escape(v)}</td></tr>" for k, v in pairs)
        + "<tr><td></td></tr>"
        for title, pairs in sections.items()
        if pairs
    )
    return f"<table cellspacing=5>{rows}</table>"


def _commands_in(menu: Menu) -> Iterator[Command]:
    """Every command of a menu and its submenus, except in menus that are filled as they open."""
    for item in [*menu.unlisted, *(() if callable(menu.items) else menu.items)]:
        if isinstance(item, Menu):
            yield from _commands_in(item)
        elif item:
            yield item
