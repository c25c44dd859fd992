"""The left column of the window, which widens into the overview."""

from PySide6.QtCore import QTimer
from PySide6.QtGui import QResizeEvent
from PySide6.QtWidgets import QLineEdit, QProgressBar, QSizePolicy, QWidget

from editor.base.i18n import tr
from editor.model import edits
from editor.model.document import Document
from editor.model.modes import Page
from editor.panels.chart import PackChart
from editor.panels.level_list import LevelList
from editor.panels.pack_table.view import PackTable
from editor.panels.palette import Palette
from editor.storage.files import title_of
from editor.widgets.actions import Actions
from editor.widgets.basics import action_button, column, frame, label, row
from editor.workspace.workspace import Workspace

_FILTER_DELAY_MS = 120
_PROGRESS_BAR_THRESHOLD = 20
"""The bar shows while more levels than this are waiting to be solved."""
_MIN_HEIGHT_FOR_CHART = 480
_CONTEXT_MENU = (
    ("rename", "duplicate_levels", "copy_levels", "move_up", "move_down", "spare"),
    ("start_chapter", "rename_chapter", "remove_chapter"),
    ("delete_levels",),
)


class PackPanel(QWidget):
    """The pack's title, and its levels with a filter.

    Beside the board it also has the chart and the palette. As the overview it has the pack's own
    fields, and shows the levels as cards or as a table.
    """

    def __init__(self, workspace: Workspace, level_list: LevelList, actions: Actions) -> None:
        super().__init__()
        self._workspace, self._level_list = workspace, level_list
        self._title = label(role="heading", wrap=False)
        self._title.setSizePolicy(QSizePolicy.Policy.Ignored, QSizePolicy.Policy.Preferred)
        self.title_field = _pack_field(workspace.document, "title", tr("Title"), tr("Change Title"))
        self.title_field.setPlaceholderText(tr("Give this pack a title"))
        self.title_field.setProperty("role", "heading")
        self._form = PackForm(workspace.document)
        self.filter = QLineEdit(placeholderText=tr("Filter"), clearButtonEnabled=True)
        self.filter.setAccessibleName(tr("Filter levels by name, hint or status"))
        self.filter.setToolTip(self.filter.accessibleName())
        self._no_match = label(tr("No level matches the filter."), "muted")
        self.table = PackTable(workspace, level_list.levels)
        self._progress = QProgressBar()
        self._progress.setAccessibleName(tr("Solving the pack"))
        self.chart = PackChart(workspace)
        self.tiles = Palette(workspace.document, workspace.toolbox)
        self._palette_box = frame(column(self.tiles.heading, self.tiles))
        keys = ("new_level", "duplicate_levels", "delete_levels", "overview")
        self._buttons = frame(row(*(action_button(actions[key]) for key in keys), spacing=0))
        pages = (action_button(actions[key], "mode") for key in ("show_cards", "show_table"))
        self._page_buttons = frame(row(*pages, spacing=2))
        controls = row(self._page_buttons, self._form, self.filter, self._buttons, spacing=2)
        controls.setStretchFactor(self._form, 3)
        controls.setStretchFactor(self.filter, 1)
        layout = column(
            self._title,
            self.title_field,
            controls,
            self._no_match,
            level_list,
            self.table,
            self._progress,
            self.chart,
            self._palette_box,
            margin=8,
            spacing=4,
        )
        for view in (level_list, self.table):
            layout.setStretchFactor(view, 1)
        self.setLayout(layout)
        self.setMinimumWidth(205)
        for menu_owner in (level_list, self.table.rows):
            for group in _CONTEXT_MENU:
                menu_owner.addActions([actions[key] for key in group])
                menu_owner.addAction("").setSeparator(True)
        level_list.heading_activated.connect(actions["rename_chapter"].trigger)

        self._filter_timer = QTimer(self, singleShot=True, interval=_FILTER_DELAY_MS)
        self._filter_timer.timeout.connect(self._apply_filter)
        self.filter.textChanged.connect(self._schedule_filter)
        for sender in (workspace.pack_solver, workspace.modes, workspace.settings):
            sender.changed.connect(self._refresh)
        workspace.modes.page_changed.connect(self._refresh)
        workspace.document.metadata_changed.connect(self._refresh)
        workspace.document.hidden_changed.connect(self._refresh)
        level_list.levels.filter_dropped.connect(self.filter.clear)
        self._refresh()

    def focus_target(self) -> QWidget:
        """The view that shows the levels now."""
        return self.table if self._workspace.modes.page is Page.TABLE else self._level_list

    def resizeEvent(self, event: QResizeEvent) -> None:
        self._refresh()

    def _schedule_filter(self) -> None:
        self._filter_timer.start()

    def _apply_filter(self) -> None:
        self._level_list.levels.set_filter(self.filter.text())

    def _refresh(self) -> None:
        workspace, modes = self._workspace, self._workspace.modes
        count, is_overview = len(workspace.document.levels), modes.page is not Page.BOARD
        shows_answers = self._level_list.levels.shows_answers
        self._title.setText(workspace.document.metadata.title or title_of(workspace.document))
        # QProgressBar would repaint the window at once, when the list may still be out of date.
        self._progress.setUpdatesEnabled(False)
        self._progress.setMaximum(count)
        self._progress.setValue(count - workspace.pack_solver.pending)
        self._progress.setUpdatesEnabled(True)
        is_solving = workspace.pack_solver.pending > _PROGRESS_BAR_THRESHOLD
        has_chart = count > 1 and self.height() >= _MIN_HEIGHT_FOR_CHART and not is_overview
        for widget, is_shown in (
            (self._title, not modes.editing),
            (self.title_field, modes.editing and not is_overview),
            (self._form, is_overview),
            (self._page_buttons, is_overview),
            (self.filter, not modes.playing),
            (self._no_match, 0 < count <= len(workspace.document.hidden)),
            (self._buttons, modes.editing),
            (self._level_list, modes.page is not Page.TABLE),
            (self.table, modes.page is Page.TABLE),
            (self._progress, shows_answers and is_solving),
            (self.chart, shows_answers and has_chart),
            (self._palette_box, modes.editing and count > 0 and not is_overview),
        ):
            widget.setVisible(is_shown)
        workspace.metrics.set_needed(self, is_overview)
        self._level_list.viewport().update()


class PackForm(QWidget):
    """The pack's title and author, at the top of the overview."""

    def __init__(self, document: Document) -> None:
        super().__init__()
        self.title = _pack_field(document, "title", tr("Title"), tr("Change Title"))
        self.author = _pack_field(document, "author", tr("Author"), tr("Change Author"))
        layout = row()
        layout.setContentsMargins(12, 0, 12, 0)
        for field, stretch in ((self.title, 2), (self.author, 1)):
            layout.addWidget(label(field.accessibleName(), "muted", wrap=False))
            layout.addWidget(field, stretch)
        self.setLayout(layout)


def _pack_field(document: Document, key: str, name: str, undo_text: str) -> QLineEdit:
    """A field that shows and edits one text of the pack, such as its title."""
    field = QLineEdit()
    field.setAccessibleName(name)

    def show() -> None:
        if field.text() != (text := getattr(document.metadata, key)):
            field.setText(text)
            field.setCursorPosition(0)

    field.textEdited.connect(lambda text: edits.type_into_pack(document, undo_text, **{key: text}))
    document.metadata_changed.connect(show)
    return field
