import pytest
from PySide6.QtCore import QPoint, QPointF
from PySide6.QtTest import QTest
from PySide6.QtWidgets import (
    QComboBox,
    QDoubleSpinBox,
    QFileDialog,
    QLineEdit,
    QScrollArea,
    QSlider,
    QSpinBox,
    QTabBar,
    QToolButton,
)

from editor.widgets.basics import column, frame


def field_of(kind):
    """A field in the middle of its range, and the way to read it."""
    field = kind()
    if kind in (QComboBox, QTabBar):
        for text in "abc":
            (field.addItem if kind is QComboBox else field.addTab)(text)
        field.setCurrentIndex(1)
        return field, field.currentIndex
    field.setValue(50)
    return field, field.value


def turn_wheel_over(field):
    window = field.window()
    point = QPointF(field.mapTo(window, field.rect().center()))
    QTest.wheelEvent(window.windowHandle(), point, QPoint(0, -120))


@pytest.mark.parametrize("kind", [QSpinBox, QDoubleSpinBox, QComboBox, QSlider, QTabBar])
def test_the_wheel_scrolls_past_any_field_that_has_no_focus(application, qtbot, kind):
    (field, value), other, area = field_of(kind), QLineEdit(), QScrollArea()
    page = frame(column(other, field, None))
    page.setFixedHeight(2000)
    area.setWidget(page)
    area.show()
    area.activateWindow()
    other.setFocus()
    qtbot.waitUntil(other.hasFocus)
    before = value()
    turn_wheel_over(field)
    assert (value(), other.hasFocus()) == (before, True)
    assert area.verticalScrollBar().value() > 0
    area.verticalScrollBar().setValue(0)
    field.setFocus()
    turn_wheel_over(field)
    assert value() != before
    area.close()


@pytest.mark.parametrize("name", ["backButton", "forwardButton", "toParentButton"])
def test_the_arrows_of_a_dark_file_dialog_are_light(application, name):
    application.settings.theme = "dark"
    dialog = QFileDialog(options=QFileDialog.Option.DontUseNativeDialog)
    image = dialog.findChild(QToolButton, name).icon().pixmap(16).toImage()
    pixels = [image.pixelColor(x, y) for x in range(16) for y in range(16)]
    assert min(each.lightness() for each in pixels if each.alpha() > 128) > 200
