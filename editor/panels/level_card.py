"""Draws one level in the list, and renames it in place."""

from collections.abc import Sequence

from PySide6.QtCore import QAbstractItemModel, QRect, QRectF, QSize, Qt
from PySide6.QtGui import QColor, QFont, QPainter, QPen, QPixmap
from PySide6.QtWidgets import QLineEdit, QStyle, QStyledItemDelegate, QStyleOptionViewItem, QWidget

from editor.base.i18n import tr
from editor.base.wording import numbered_name
from editor.drawing.thumbnails import Thumbnails
from editor.model import edits
from editor.model.document import Document
from editor.panels.level_model import LevelModel
from editor.widgets.basics import Index
from editor.widgets.medals import draw_medal
from editor.widgets.painting import draw_line
from editor.widgets.theme import colours
from levels import Level
from solvers.puzzle.insight import Tone

SPARE_OPACITY = 0.5
_DRAG_ICON_SIZE, _PAD = 40, 3


class LevelDelegate(QStyledItemDelegate):
    """What the list's rows and the overview's cards share: the name, which is edited in place."""

    def __init__(self, document: Document, model: LevelModel, parent: QWidget) -> None:
        super().__init__(parent)
        self._document, self._model = document, model
        self._name_before_editing = ""
        self.closeEditor.connect(self._on_editor_closed)

    def item_size(self, line_height: int) -> QSize:
        """The size that `GridView.lay_out` takes."""
        raise NotImplementedError

    def name_box(self, item: QRect) -> QRect:
        """The part of an item whose first line is the name."""
        raise NotImplementedError

    def draw_name(
        self, painter: QPainter, box: QRect, option: QStyleOptionViewItem, level: Level
    ) -> None:
        """Draw a level's number and name, and leave the painter with the view's font."""
        font, number = QFont(option.font), self._document.number_of(level)
        font.setBold(not level.spare)
        painter.setFont(font)
        name = " ".join(level.name.split())
        draw_line(painter, box, numbered_name(number, name), QColor(colours().text))
        painter.setFont(option.font)

    def createEditor(self, parent: QWidget, option: QStyleOptionViewItem, index: Index) -> QWidget:
        """Make the name field. Each keystroke edits the level, so a half-typed name is not lost."""
        level = self._model.level(index)
        self._document.select(level.id)
        self._name_before_editing = level.name
        editor = QLineEdit(level.name, parent)
        editor.setAccessibleName(tr("Name"))
        editor.selectAll()
        editor.textEdited.connect(self._rename)
        return editor

    def setEditorData(self, editor: QWidget, index: Index) -> None:
        pass  # the editor fills itself and edits the level, so Qt must not copy either way

    def setModelData(self, editor: QWidget, model: QAbstractItemModel, index: Index) -> None:
        pass

    def updateEditorGeometry(
        self, editor: QWidget, option: QStyleOptionViewItem, index: Index
    ) -> None:
        box = self.name_box(option.rect).adjusted(-2 * _PAD, -_PAD, 0, 0)
        box.setHeight(editor.sizeHint().height())
        editor.setGeometry(box)

    def _on_editor_closed(self, _editor: QWidget, hint: QStyledItemDelegate.EndEditHint) -> None:
        if hint is QStyledItemDelegate.EndEditHint.RevertModelCache:  # Escape
            self._rename(self._name_before_editing)

    def _rename(self, name: str) -> None:
        edits.type_into_level(self._document, tr("Rename Level"), name=name)


class LevelRowDelegate(LevelDelegate):
    """Paints a level in the list, with its thumbnail, status and medal. A spare is indented."""

    def __init__(self, document: Document, model: LevelModel, parent: QWidget) -> None:
        super().__init__(document, model, parent)
        self._thumbnails = Thumbnails()

    def item_size(self, line_height: int) -> QSize:
        return QSize(0, 2 * line_height + 3 * _PAD + 1)

    def name_box(self, item: QRect) -> QRect:
        return item.adjusted(item.height() + _PAD, _PAD + 1, -_PAD, 0)

    def paint(self, painter: QPainter, option: QStyleOptionViewItem, index: Index) -> None:
        scheme, level = colours(), self._model.level(index)
        item = option.rect.adjusted(5 * _PAD * level.spare, 0, 0, 0)
        card, status = item.adjusted(0, 1, 0, -1), self._model.card_lines(level)
        painter.save()
        draw_card(painter, card, option, level)
        side = card.height() - 2 * _PAD
        pixels = round(side * painter.device().devicePixelRatioF())
        picture = QRectF(card.left() + _PAD, card.top() + _PAD, side, side)
        painter.setOpacity(SPARE_OPACITY if level.spare else 1)
        painter.drawImage(picture, self._thumbnails.image(level.puzzle, level.board, pixels))
        painter.setOpacity(1)

        line = self.name_box(item)
        line.setHeight(option.fontMetrics.height())
        if medal := self._model.medal(level):
            line.setRight(line.right() - side)
            draw_medal(painter, medal, picture.translated(card.width() - card.height(), 0))
        self.draw_name(painter, line, option, level)
        line.translate(0, line.height() + 1)
        for text, colour in (
            (tr("Spare") if level.spare else "", QColor(scheme.muted)),
            (status.text, scheme.of(status.tone)),
            (status.flags, scheme.of(Tone.WARNING)),
        ):
            if text:
                line.setLeft(line.left() + draw_line(painter, line, text, colour) + 2 * _PAD)
        painter.restore()


def draw_card(painter: QPainter, card: QRect, option: QStyleOptionViewItem, level: Level) -> None:
    """Draw a card's background. That of a spare is only a dashed outline."""
    scheme, pen = colours(), QPen(Qt.PenStyle.NoPen)
    if option.state & QStyle.StateFlag.State_HasFocus:
        pen = QPen(QColor(scheme.accent))
    elif level.spare:
        pen = QPen(QColor(scheme.disabled))
    if level.spare:
        pen.setStyle(Qt.PenStyle.DashLine)
    fill = scheme.window if level.spare else scheme.card
    is_selected = option.state & QStyle.StateFlag.State_Selected
    painter.setRenderHint(QPainter.RenderHint.Antialiasing)
    painter.setRenderHint(QPainter.RenderHint.SmoothPixmapTransform)
    painter.setPen(pen)
    painter.setBrush(QColor(scheme.chosen if is_selected else fill))
    painter.drawRoundedRect(QRectF(card).adjusted(0.5, 0.5, -0.5, -0.5), 7, 7)


def drag_icon(levels: Sequence[Level], widget: QWidget) -> QPixmap:
    """The icon of a drag: the first level's thumbnail, and the number of levels."""
    ratio, picture = widget.devicePixelRatioF(), QRect(0, 0, _DRAG_ICON_SIZE, _DRAG_ICON_SIZE)
    pixmap = QPixmap(picture.size() * ratio)
    pixmap.setDevicePixelRatio(ratio)
    pixmap.fill(QColor(colours().card))
    with QPainter(pixmap) as painter:
        first = levels[0]
        image = Thumbnails().image(first.puzzle, first.board, round(_DRAG_ICON_SIZE * ratio))
        painter.drawImage(picture, image)
        if len(levels) > 1:
            count_box = picture.adjusted(0, _DRAG_ICON_SIZE - widget.fontMetrics().height(), 0, 0)
            painter.fillRect(count_box, QColor(colours().accent))
            painter.setPen(QColor(colours().on_accent))
            painter.drawText(count_box, Qt.AlignmentFlag.AlignCenter, str(len(levels)))
    return pixmap
