"""Play All, in the window and in Present, and what Present shows."""

import pytest
from PySide6.QtTest import QTest

from editor.dialogs.presentation import Presentation
from editor.workspace import play_all
from tests.support.driver import texts
from tests.support.packs import CORNER, TIE, entry, pack

PACK = pack(
    entry("First", CORNER),
    entry("Spare", CORNER, spare="true"),
    entry("Draft", ["#R.#"], kind="marble"),
    entry("Stuck", ["R#O"]),
    entry("Last", TIE),
)


@pytest.fixture(autouse=True)
def short_pauses(monkeypatch):
    monkeypatch.setattr(play_all, "_PAUSE_MS", 20)


def watch(editor, title):
    """Speed the replay up, and note the last position that is reached under each title."""
    seen, replay = {}, editor.workspace.replay
    replay.speed = 4
    editor.workspace.display.scene_changed.connect(lambda: seen.update({title(): replay.position}))
    return seen


def present(editor):
    editor.keys("F5")
    show = editor.find(Presentation)
    editor.until(show.isActiveWindow)
    editor.rest()
    return show


@pytest.mark.parametrize("is_live", [True, False])
def test_each_solution_is_replayed_under_its_name(open_pack, is_live):
    editor = open_pack(PACK)
    editor.workspace.settings.live = is_live
    seen = watch(editor, lambda: editor.canvas.caption)
    editor.keys("Shift+Space")
    editor.until(lambda: not editor.canvas.caption)
    assert [title for title in seen if title] == ["1 / 4 · First", "3 / 4 · Stuck", "4 / 4 · Last"]
    assert seen["4 / 4 · Last"] == 10


@pytest.mark.parametrize("key", ["Esc", "P", "Ctrl+D"])
def test_escape_or_an_edit_stops_it(open_pack, key):
    editor = open_pack(PACK)
    editor.keys("Shift+Space")
    editor.until(lambda: editor.workspace.replay.playing)
    editor.keys(key)
    assert not editor.canvas.caption
    assert not editor.workspace.replay.playing


def test_a_stroke_stops_it_and_the_board_holds_still_under_the_brush(open_pack):
    editor = open_pack(PACK)
    editor.keys("Shift+Space")
    editor.until(lambda: editor.workspace.replay.playing)
    viewport = editor.canvas.viewport
    editor.press((2, 3))
    assert editor.canvas.viewport == viewport
    assert not editor.workspace.replay.playing
    editor.release((2, 3))
    assert not editor.canvas.caption


def test_present_opens_on_a_spare_and_goes_on_among_the_others(open_pack):
    editor = open_pack(PACK)
    editor.document.go_to(1)
    show = present(editor)
    assert texts(show).startswith("Spare")
    for key, title in (("PgDown", "2 / 4\nDraft"), ("PgUp", "1 / 4\nFirst")):
        QTest.keySequence(show, key)
        editor.rest()
        assert texts(show).startswith(title)
    editor.workspace.replay.speed = 4
    QTest.keySequence(show, "Shift+Space")
    editor.until(lambda: texts(show).startswith("4 / 4 · Play All\nLast"))
    QTest.keySequence(show, "Esc")
    assert texts(show).startswith("4 / 4\nLast")
    QTest.keySequence(show, "Esc")
    assert editor.workspace.modes.editing


@pytest.mark.parametrize(("rows", "keys"), [(TIE, "Q ]"), (CORNER, "W"), (CORNER, "G")])
def test_present_shows_the_insight_that_the_window_shows(open_pack, rows, keys):
    editor = open_pack(pack(entry("A", rows)))
    editor.keys(*keys.split())
    editor.finish_motion()
    scene = editor.canvas.scene
    assert scene.marks or scene.traps
    show = present(editor)
    for field in ("marks", "routes", "highlighted", "traps", "path", "position"):
        assert getattr(show.view.scene, field) == getattr(scene, field)
    show.close()
