"""The overview, and chapters and spares in the window."""

import pytest
from PySide6.QtCore import QPoint, Qt, QThread
from PySide6.QtGui import QDesktopServices, QDropEvent
from PySide6.QtTest import QTest
from PySide6.QtWidgets import QApplication

import levels
from editor.panels.chart import PackChart
from editor.panels.level_list import LevelList
from editor.panels.pack_panel import PackPanel
from editor.panels.palette import Palette
from editor.workspace import path_pictures
from solvers import Board
from tests.support.driver import LEFT, NO_KEYS, Driver, is_red, push, retype, texts
from tests.support.packs import entry, pack

PACK = pack(
    entry("a", ["R....", "####O"], chapter="One"),
    entry("b", ["R.O"]),
    entry("V", ["R.O"], spare="true"),
    entry("W", ["R~O"], spare="true", chapter="Two"),
    entry("c", ["R*~O"]),
    entry("d", ["RO"]),
    entry("X", ["R#O"], spare="true", chapter="Attic"),
)


@pytest.fixture
def editor(open_pack):
    return open_pack(PACK)


def outline(editor):
    parts = (f" {x.chapter}:{x.name}" if x.chapter else x.name for x in editor.document.levels)
    return "".join(parts).strip()


def listed(editor):
    view = editor.shell.level_list
    names = [view.levels.index(row).data() for row in range(view.levels.rowCount())]
    return "".join(names), view.headings


def typing(text):
    return lambda dialog: (dialog.setTextValue(text), dialog.accept())


def test_one_key_shows_the_cards_and_enter_opens_the_chosen_one(editor):
    width = editor.find(PackPanel).width()
    editor.keys("O")
    assert not editor.canvas.isVisible()
    assert editor.shell.level_list.width() > 3 * width
    editor.keys("Right", "Down", "Return")
    assert editor.document.level.name == "c"
    assert editor.canvas.isVisible() and editor.canvas.hasFocus()
    assert editor.find(PackPanel).width() == width


@pytest.mark.parametrize("key", ["O", "Shift+O"])
@pytest.mark.parametrize("part", [LevelList, Palette, PackChart])
def test_the_overview_opens_whichever_part_has_the_focus(editor, part, key):
    panel = editor.find(PackPanel)
    editor.find(part).setFocus()
    editor.keys(key)
    assert not editor.canvas.isVisible() and panel.focus_target().hasFocus()
    assert panel.table.isVisible() == (key == "Shift+O")
    editor.keys("Esc")
    assert editor.canvas.isVisible() and panel.tiles.isVisible()


@pytest.mark.parametrize("key", ["O", "Esc", "P", "W", "L"])
def test_whatever_needs_the_board_brings_it_back(editor, key):
    editor.keys("O", key)
    assert editor.canvas.isVisible()


def test_a_card_has_its_figures_and_new_tiles_and_a_variant_is_no_duplicate(editor):
    editor.keys("O")
    model = editor.shell.level_list.levels
    first, second, variant, sand, gem, *_ = map(model.tooltip, editor.document.levels)
    assert "✓ 2 moves\nDifficulty" in first and "First appears here: Hole, Red" in first
    assert "Duplicate" not in second + variant and "Spare" in variant
    assert "First" not in sand and "First appears here: Gem, Sand" in gem
    editor.keys("Right", "Right", "Shift+S")
    assert "Duplicate board" in model.tooltip(editor.document.levels[1])


def test_a_cards_path_is_traced_once_and_off_the_ui_thread(editor, monkeypatch):
    threads, trace = [], path_pictures.trace_and_lay_out
    monkeypatch.setattr(
        path_pictures,
        "trace_and_lay_out",
        lambda *args: threads.append(QThread.isMainThread()) or trace(*args),
    )
    editor.keys("O")
    view = editor.shell.level_list

    def path_is_drawn():
        image = view.viewport().grab(view.rect_of(1)).toImage()
        return any(is_red(image.pixelColor(image.width() // 2 - 15, y)) for y in range(40, 100))

    editor.until(lambda: path_is_drawn() and len(threads) == 6)
    editor.keys("O", "O")
    assert threads == [False] * 6


@pytest.mark.parametrize("page", ["O", "Shift+O"])
def test_levels_are_cut_and_pasted_and_the_chapter_stays(editor, page):
    editor.keys(page, "Ctrl+X")
    assert outline(editor) == "One:bV Two:Wcd Attic:X"
    editor.keys("PgDown", "PgDown", "Ctrl+V")
    assert outline(editor) == "One:bV Two:Wacd Attic:X"
    editor.keys("Ctrl+Z", "Ctrl+Z")
    assert outline(editor) == "One:abV Two:Wcd Attic:X"


@pytest.mark.parametrize(
    ("row", "side", "expected"),
    [(2, 30, "One:bVa Two:Wcd Attic:X"), (3, -30, "One:bV Two:aWcd Attic:X")],
)
def test_a_drop_joins_the_chapter_of_the_card_beside_it(editor, row, side, expected):
    editor.keys("O")
    view = editor.shell.level_list
    point, data = view.rect_of(row).center() + QPoint(side, 0), view.levels.mimeData([])
    view.dropEvent(QDropEvent(point.toPointF(), Qt.DropAction.MoveAction, data, LEFT, NO_KEYS))
    assert outline(editor) == expected


@pytest.mark.parametrize("title", ["One", "Two"])
def test_a_chapter_that_a_drop_empties_is_named(open_pack, title):
    entries = entry("a", ["RO"], chapter="One"), entry("b", ["R.O"], chapter=title)
    editor = open_pack(pack(*entries, entry("c", ["R..O"])))
    editor.keys("O")
    view = editor.shell.level_list
    point, data = view.rect_of(1).center() + QPoint(30, 0), view.levels.mimeData([])
    view.dropEvent(QDropEvent(point.toPointF(), Qt.DropAction.MoveAction, data, LEFT, NO_KEYS))
    assert outline(editor) == f"{title}:bac"
    assert editor.notice == "The chapter “One” has no level left, and is gone."


def test_a_heading_selects_its_chapter_which_then_moves_whole(editor):
    view = editor.shell.level_list
    QTest.mouseClick(view.viewport(), LEFT, NO_KEYS, view.rect_of(3).topLeft() + QPoint(9, -9))
    editor.keys("Ctrl+PgUp")
    assert outline(editor) == "Two:Wcd One:abV Attic:X"


def test_chapters_are_started_renamed_removed_and_saved(editor, pack_file):
    editor.keys("PgDown")
    with editor.answering(typing(" Half: <b> ")):
        editor.keys("Shift+C")
    editor.keys("PgDown", "PgDown", "PgDown")
    with editor.answering(typing("2")):
        editor.keys("Shift+F2")
    editor.document.go_to(6)
    editor.menu("remove_chapter")
    assert listed(editor)[1] == {0: "One", 1: "Half: <b>", 3: "2"}
    editor.keys("Ctrl+S")
    assert levels.load(pack_file) == editor.document.pack


def test_copies_have_names_of_their_own_and_start_no_chapter(editor):
    editor.keys("Ctrl+D", "PgUp", "Ctrl+D")
    assert editor.names[:3] == ["a", "a copy (2)", "a copy"]
    assert listed(editor)[1] == {0: "One", 5: "Two", 8: "Attic"}


def test_sorting_stays_within_each_chapter(editor):
    editor.menu("sort")
    assert outline(editor) == "One:bVa Two:dWc Attic:X"


def test_sorting_says_why_it_must_wait(editor):
    unsolved = (levels.Level(name, "marble", Board([f"R{name}O"])) for name in ("....", "....."))
    editor.shell.files.set_pack(levels.Pack(tuple(unsolved)))
    editor.window.menus["sort"].trigger()
    assert "not solved yet. Try again in a moment." in editor.notice


def test_deleting_several_levels_says_how_many(editor):
    editor.keys("O", "Ctrl+A", "Ctrl+Del")
    assert editor.notice == "Deleted 7 levels."


def test_a_filter_that_matches_nothing_says_so(editor):
    panel, note = editor.find(PackPanel), "No level matches the filter."
    retype(panel.filter, "no such level")
    editor.until(lambda: note in texts(panel))
    panel.filter.clear()
    editor.until(lambda: note not in texts(panel))


def test_the_filter_finds_a_chapter_in_the_table_too(editor):
    editor.keys("Shift+O")
    panel = editor.find(PackPanel)
    retype(panel.filter, "two")
    editor.until(lambda: panel.table.model.rowCount() == 3)
    assert listed(editor) == ("Wcd", {0: "Two"})


def test_play_and_the_summary_leave_spares_out(editor):
    editor.keys("P", "PgDown", "Right", "Return")
    assert listed(editor) == ("abcd", {0: "One", 2: "Two"})
    assert editor.document.level.name == "c"

    def choose_last(dialog):
        assert dialog.levels.headings == {0: "One", 2: "Two"}
        QTest.keyClick(dialog.levels, Qt.Key.Key_End)
        push(dialog, "Play Level 4")

    with editor.answering(choose_last) as seen:
        editor.keys("S")
    assert "1 of 4 levels won" in seen[0]
    editor.keys("PgDown", "P")
    assert (editor.document.level.name, listed(editor)[0]) == ("d", "abVWcdX")


def test_a_guest_gets_no_spare(application, qtbot, pack_file):
    pack_file.write_text(pack(entry("S", ["RO"], spare="true", chapter="One"), entry("a", ["R.O"])))
    assert outline(Driver(qtbot, application.play(pack_file))) == "One:a"
    pack_file.write_text(pack(entry("S", ["RO"], spare="true")))
    assert "No level" in texts(Driver(qtbot, application.play(pack_file)).window)


def test_the_chart_has_no_bar_for_a_spare(editor):
    chart, reached = editor.find(PackPanel).chart, ""
    for x in range(0, chart.width(), 10):
        QTest.mouseClick(chart, LEFT, NO_KEYS, QPoint(x, chart.height() - 9))
        reached += editor.document.level.name
    assert set(reached) == set("abcd")


def test_an_export_offers_to_open_its_file(editor, choose_file, tmp_path, monkeypatch):
    opened = []
    monkeypatch.setattr(QDesktopServices, "openUrl", lambda url: opened.append(url) or True)
    page = choose_file(tmp_path / "my #1 게임.html")
    editor.keys("O")
    editor.menu("web_page")
    assert editor.notice.startswith("Exported “my #1 게임.html”.\nSend this one file.")
    assert not (opened or QApplication.activeModalWidget())
    push(editor.shell.notices, "Open It")
    assert [page.samefile(url.toLocalFile()) for url in opened] == [True]
    editor.menu("web_page")
    editor.keys("PgDown")
    assert not editor.notice
