"""The toolbar: files, undo, tools and the switch between Edit and Play."""

from functools import partial

from PySide6.QtGui import QAction
from PySide6.QtWidgets import QSizePolicy, QToolBar, QToolButton, QWidget

from editor.base.i18n import tr
from editor.tools.catalogue import TOOLS
from editor.widgets.actions import Actions
from editor.widgets.basics import action_button


def toolbar(actions: Actions) -> QToolBar:
    bar = QToolBar(tr("Tools"), movable=False)
    bar.toggleViewAction().setVisible(False)
    for group in (("open", "save"), ("undo", "redo"), [tool.icon for tool in TOOLS]):
        for key in group:
            bar.addWidget(action_button(actions[key]))
        bar.addSeparator()
    bar.addWidget(action_button(actions["fit"]))
    actions["play_mode"].toggled.connect(partial(_on_play_toggled, bar, bar.actions()))
    bar.setMinimumHeight(bar.sizeHint().height())  # so that hiding the tools moves nothing
    spacer = QWidget()
    spacer.setSizePolicy(QSizePolicy.Policy.Expanding, QSizePolicy.Policy.Preferred)
    bar.addWidget(spacer)
    for key in ("edit_mode", "play_mode"):
        bar.addWidget(action_button(actions[key], "mode"))
    return bar


def _on_play_toggled(bar: QToolBar, items: list[QAction], playing: bool) -> None:
    """Hide the editing buttons during Play. `items` are the toolbar's own actions for them."""
    for item in items:
        item.setVisible(not playing)
        if isinstance(button := bar.widgetForAction(item), QToolButton):
            button.setEnabled(button.defaultAction().isEnabled())  # showing the item enabled it
