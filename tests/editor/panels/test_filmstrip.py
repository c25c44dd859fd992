import pytest
from PySide6.QtCore import Qt
from PySide6.QtTest import QTest
from PySide6.QtWidgets import QAbstractScrollArea, QHeaderView, QLabel

from editor.drawing.film import FilmRenderer
from editor.panels import filmstrip
from editor.panels.filmstrip import Filmstrip
from editor.panels.side_panel import SidePanel
from tests.support.boards import scattered
from tests.support.driver import LEFT, is_red
from tests.support.packs import entry, pack


def frame_box(strip, frame):
    return strip.visualRect(strip.model().index(0, frame))


def test_a_frame_shows_its_move_and_a_click_or_a_key_goes_there(editor):
    strip = editor.find(Filmstrip)
    assert [strip.film.caption(n) for n in range(len(strip.film))] == ["1 →", "2 ↓ red drops"]
    for frame, is_wide in enumerate((True, False)):
        image = strip.viewport().grab(frame_box(strip, frame)).toImage()
        reds = [(x, y) for x in range(96) for y in range(96) if is_red(image.pixelColor(x, y))]
        across, down = (len(set(axis)) for axis in zip(*reds, strict=True))
        assert (across > down) == is_wide
    QTest.mouseClick(strip.viewport(), LEFT, pos=frame_box(strip, 1).center())
    assert (editor.counter, editor.canvas.hasFocus()) == ("Move 2 / 2", True)
    QTest.keyClick(strip, Qt.Key.Key_Left)
    assert editor.counter == "Move 1 / 2"


def test_a_long_hunt_has_a_frame_a_meal_and_draws_only_those_in_sight(open_pack, monkeypatch):
    drawn, image = [], FilmRenderer.image
    monkeypatch.setattr(FilmRenderer, "image", lambda *a: drawn.append(a[1].position) or image(*a))
    editor = open_pack(pack(entry("Sea", scattered(1, 60, 60, "01", "9").rows)))
    strip = editor.find(Filmstrip)
    assert len(strip.film) == "".join(editor.rows).count("1")
    editor.keys("End")
    strip.viewport().repaint()
    assert strip.film.start(len(strip.film) - 1) in drawn
    assert len(drawn) < 40


@pytest.mark.parametrize("short", [True, False])
def test_it_folds_and_starts_folded_on_a_short_screen(open_pack, monkeypatch, short):
    monkeypatch.setattr(filmstrip, "_SHORT_SCREEN", 10_000 * short)
    editor = open_pack()
    heights = [editor.find(Filmstrip).height()]
    editor.keys("Shift+V")
    heights.append(editor.find(Filmstrip).height())
    assert [height < 40 for height in heights] == [short, not short]


def test_the_right_column_fits_1280_by_720_with_nothing_scrolling_in_a_scroll(editor):
    editor.window.resize(1280, 660)  # less a task bar and a title
    side = editor.find(SidePanel)
    for key in (
        "what_if",
        "positions",
        "what_matters",
        "reach",
        "reach",
    ):
        editor.menu(key)
        assert editor.window.height() == 660
        for label in filter(QLabel.isVisible, side.findChildren(QLabel)):
            assert label.visibleRegion().boundingRect().size() == label.size()
            assert label.heightForWidth(label.width()) <= label.height()
    for area in side.findChildren(QAbstractScrollArea):
        assert not [
            inner
            for inner in area.findChildren(QAbstractScrollArea)
            if inner.window() is editor.window and not isinstance(inner, QHeaderView)
        ]
