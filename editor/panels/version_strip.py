"""The strip of the current level's versions, and the banner that says when one is being shown."""

from typing import Any

from PySide6.QtCore import QAbstractListModel, QModelIndex, QRect, QRectF, Qt
from PySide6.QtGui import QColor, QFont, QKeyEvent, QPainter, QPen
from PySide6.QtWidgets import QSizePolicy, QStyledItemDelegate, QStyleOptionViewItem, QWidget

from editor.base.i18n import tr
from editor.base.wording import describe
from editor.drawing.thumbnails import Thumbnails
from editor.widgets.actions import Actions
from editor.widgets.basics import (
    ROOT,
    Index,
    Role,
    UniformListView,
    action_button,
    button,
    column,
    frame,
    label,
    row,
)
from editor.widgets.theme import colours
from editor.workspace.versions import Version
from editor.workspace.workspace import Workspace
from solvers.puzzle.insight import STAR, Tone

_THUMBNAIL_SIZE, _PAD, _STRIP_WIDTH = 44, 4, 68


class _VersionModel(QAbstractListModel):
    """The current level's versions, newest first."""

    def __init__(self, workspace: Workspace) -> None:
        super().__init__()
        self._workspace = workspace
        self.versions: list[Version] = []
        self.longest: Version | None = None

    def refresh(self) -> None:
        workspace = self._workspace
        self.longest = workspace.versions.longest
        versions = [*reversed(workspace.versions.of(workspace.document.level))]
        if versions != self.versions:
            self.beginResetModel()
            self.versions = versions
            self.endResetModel()

    def rowCount(self, parent: Index = ROOT) -> int:
        return 0 if parent.isValid() else len(self.versions)

    def data(self, index: Index, role: int = Role.DisplayRole) -> Any:
        version = self.versions[index.row()]
        if role == Role.DisplayRole:
            return self.describe(version)[1]
        if role in (Role.ToolTipRole, Role.AccessibleTextRole):
            parts = (
                tr("Version {n}", n=version.number),
                self.describe(version)[2],
                tr("The longest") if version is self.longest else "",
                tr("The present board") if self.is_present(version) else "",
            )
            return " · ".join(filter(None, parts))
        return None

    def is_present(self, version: Version) -> bool:
        level = self._workspace.document.level
        return level is not None and version.has_board_of(level)

    def describe(self, version: Version) -> tuple[Tone, str, str]:
        """The tone of a version's result, its caption in the strip, and the result in words."""
        if not (version.result and (present := self._workspace.document.level)):
            return Tone.QUIET, "…", tr("Not solved")
        level = version.applied_to(present)
        result = version.result.with_limit(level.move_limit)
        tone, brief, *_ = describe(level, result)
        if result.length is None:
            return tone, brief[0], brief
        sign = "≤" if result.is_unproved else f"{STAR} " if version is self.longest else ""
        return tone, f"{sign}{result.length}", brief


class VersionStrip(UniformListView):
    """A click or the arrow keys show a version, Enter restores it, and Escape goes back."""

    def __init__(self, workspace: Workspace, actions: Actions) -> None:
        self.versions = _VersionModel(workspace)
        super().__init__(tr("Versions"), self.versions, _THUMBNAIL_SIZE)
        self._workspace, self._actions = workspace, actions
        self._syncing = False
        height = _THUMBNAIL_SIZE + self.fontMetrics().height() + 3 * _PAD
        self.verticalHeader().setDefaultSectionSize(height)
        self.setItemDelegate(_VersionDelegate(self))
        self.setProperty("role", "cards")
        self.setSelectionMode(self.SelectionMode.NoSelection)
        self.setHorizontalScrollBarPolicy(Qt.ScrollBarPolicy.ScrollBarAlwaysOff)
        self.setSizePolicy(QSizePolicy.Policy.Ignored, QSizePolicy.Policy.Ignored)
        self.selectionModel().currentChanged.connect(self._show_version)
        workspace.display.settled.connect(self._refresh)
        workspace.versions.changed.connect(self._refresh)

    def keyPressEvent(self, event: QKeyEvent) -> None:
        if event.key() in (Qt.Key.Key_Return, Qt.Key.Key_Enter):
            self._actions["restore_version"].trigger()
        elif event.key() == Qt.Key.Key_Escape:
            self._workspace.document.show_version(None)
            event.ignore()  # the window then gives the focus to the board
        else:
            super().keyPressEvent(event)

    def _show_version(self, index: QModelIndex) -> None:
        if index.isValid() and not self._syncing:
            self._workspace.versions.show(self.versions.versions[index.row()])

    def _refresh(self) -> None:
        if self._workspace.display.pending:
            return  # the board comes first, and `settled` follows it
        self._syncing = True
        self.versions.refresh()
        if displayed := self._workspace.versions.displayed:
            self.setCurrentIndex(self.versions.index(self.versions.versions.index(displayed)))
        self._syncing = False
        self.viewport().update()


class _VersionDelegate(QStyledItemDelegate):
    """Draws a board over its length. The present one is filled, and the displayed one ringed."""

    def __init__(self, strip: VersionStrip) -> None:
        super().__init__(strip)
        self._strip, self._thumbnails = strip, Thumbnails()

    def paint(self, painter: QPainter, option: QStyleOptionViewItem, index: Index) -> None:
        model, scheme, box = self._strip.versions, colours(), option.rect.adjusted(1, 1, -1, -1)
        version = model.versions[index.row()]
        ring = QPen(QColor(scheme.text if self._strip.hasFocus() else scheme.accent), 1.5)
        painter.save()
        painter.setRenderHint(QPainter.RenderHint.Antialiasing)
        painter.setPen(ring if index == self._strip.currentIndex() else Qt.PenStyle.NoPen)
        painter.setBrush(QColor(scheme.chosen if model.is_present(version) else scheme.card))
        painter.drawRoundedRect(QRectF(box), 6, 6)
        left = box.left() + (box.width() - _THUMBNAIL_SIZE) // 2
        picture = QRect(left, box.top() + _PAD, _THUMBNAIL_SIZE, _THUMBNAIL_SIZE)
        side = round(_THUMBNAIL_SIZE * painter.device().devicePixelRatioF())
        level = version.level
        painter.drawImage(picture, self._thumbnails.image(level.puzzle, level.board, side))
        tone, caption, _ = model.describe(version)
        font = QFont(option.font)
        font.setBold(version is model.longest)
        painter.setFont(font)
        is_plain = tone is Tone.GOOD and version is not model.longest
        painter.setPen(QColor(scheme.text) if is_plain else scheme.of(tone))
        box.setTop(picture.bottom())
        painter.drawText(box, Qt.AlignmentFlag.AlignCenter, caption)
        painter.restore()


class BoardWithVersions(QWidget):
    """The board, with the strip at its side, where a board has room to spare.

    The strip is there before the first edit too, so that the board never moves under the pointer.
    """

    def __init__(self, workspace: Workspace, board: QWidget, actions: Actions) -> None:
        super().__init__()
        self._workspace = workspace
        self.strip = VersionStrip(workspace, actions)
        heading = label(tr("Versions"), "muted", wrap=False)
        heading.setToolTip(tr("Versions last until the pack is closed. Keep as Variant saves one."))
        heading.setAlignment(Qt.AlignmentFlag.AlignCenter)
        self._longest = button("", lambda: workspace.versions.show(workspace.versions.longest))
        self._longest.setProperty("role", "link")
        self._longest.setAccessibleName(tr("Longest Version"))
        self._longest.setToolTip(tr("Longest Version"))
        side = column(heading, self.strip, self._longest, spacing=2)
        side.setStretchFactor(self.strip, 1)
        side.setContentsMargins(2, 8, 0, 2)
        self._side = frame(side, "bar")
        self._side.setFixedWidth(_STRIP_WIDTH)
        self._title = label(role="heading", wrap=False)
        self._title.setIndent(6)
        keys = ("restore_version", "keep_variant", "compare_levels", "leave_version")
        buttons = [action_button(actions[key], "button") for key in keys]
        self._banner = frame(row(self._title, None, *buttons, margin=6), "banner")
        self._banner.setSizePolicy(QSizePolicy.Policy.Ignored, QSizePolicy.Policy.Fixed)
        self.setLayout(row(column(self._banner, board, spacing=0), self._side, spacing=0))
        self.setTabOrder(self.strip, self._longest)
        workspace.display.settled.connect(self._refresh)
        workspace.versions.changed.connect(self._refresh)
        workspace.modes.changed.connect(self._refresh)
        self._refresh()

    def _refresh(self) -> None:
        workspace = self._workspace
        self._side.setVisible(workspace.modes.editing)
        longest = workspace.versions.longest
        is_earlier = longest and not self.strip.versions.is_present(longest)
        length = longest.result.length if longest and longest.result else None
        self._longest.setText(f"{STAR} {length}")
        self._longest.setVisible(bool(is_earlier and length))
        shown = workspace.versions.displayed if workspace.document.shown_version else None
        self._banner.setVisible(shown is not None)
        self._title.setText(tr("Version {n}", n=shown.number) if shown else "")
