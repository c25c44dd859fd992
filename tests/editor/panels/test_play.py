"""What a player sees: no tools, a medal for a win, and the sum of the pack."""

import hashlib

import pytest
from PySide6.QtWidgets import QAbstractButton, QMenu, QToolBar

from editor.panels.celebration import Celebration
from editor.panels.pack_panel import PackPanel
from editor.workspace import replay
from solvers.puzzle.rules import Ending
from tests.support.driver import Driver, push, retype, texts
from tests.support.kinds import Walker
from tests.support.packs import CORNER, TWO_LEVELS, entry, pack

THREE = pack(entry("Corner", CORNER), entry("Barred", ["R#O"]), entry("Line", ["R.O"]))


def shown_buttons(widget):
    return [each for each in widget.findChildren(QAbstractButton) if each.isVisible()]


def medals(editor):
    return [editor.shell.level_list.levels.medal(level) for level in editor.document.levels]


def test_play_shows_no_tool_no_filter_and_nothing_greyed(editor):
    bar, menus = editor.find(QToolBar), editor.window.menuBar()
    tools = shown_buttons(bar)
    editor.keys("P")
    assert [each.text() for each in shown_buttons(bar)] == ["Edit", "Play"]
    assert not editor.find(PackPanel).filter.isVisible()
    assert [a.text() for a in menus.actions() if a.isVisible()] == [
        "&File",
        "&Play",
        "&View",
        "&Help",
    ]
    assert all(each.isEnabled() for each in shown_buttons(editor.window))
    items = [item for menu in editor.window.findChildren(QMenu) for item in menu.actions()]
    assert all(item.isEnabled() for item in items if item.isVisible())
    editor.keys("P")
    editor.until(lambda: shown_buttons(bar) == tools)


def test_the_filter_is_set_aside_for_play_and_comes_back(editor):
    model = editor.shell.level_list.levels
    retype(editor.find(PackPanel).filter, "Corner")
    editor.until(lambda: model.rowCount() == 1)
    editor.keys("Esc", "P")
    assert model.rowCount() == 2
    editor.keys("P")
    assert model.rowCount() == 1


@pytest.mark.parametrize(
    ("keys", "medal"),
    [
        ("Right Down", "gold"),
        ("Down Right Down", "silver"),
        ("Right Left Right Left Right Down", "bronze"),
    ],
)
def test_a_win_is_celebrated_once_the_last_move_has_landed(editor, monkeypatch, keys, medal):
    party = editor.find(Celebration)
    monkeypatch.setattr(replay, "move_duration", lambda *_: 200)
    editor.keys("P", *keys.split())
    assert not party.isVisible()
    editor.finish_motion()
    assert party.isVisible()
    assert f"{medal.title()} medal" in texts(party)
    assert medals(editor) == [medal, None]
    push(party, "Restart")
    editor.rest()
    assert not party.isVisible()


def test_a_worse_win_leaves_the_better_medal_in_the_list(editor):
    view = editor.shell.level_list
    editor.keys("P", "Right", "Down", "R", "Down", "Right", "Down")
    assert medals(editor) == ["gold", None]
    image, y = view.viewport().grab().toImage(), view.rect_of(0).center().y()
    pixels = [image.pixelColor(x, y) for x in range(image.width() - 40, image.width())]
    assert any(c.red() > 220 and c.green() > 150 and c.blue() < 90 for c in pixels)


def test_a_record_stored_as_a_bare_length_earns_its_medal(application, qtbot, pack_file):
    key = hashlib.sha256("\n".join(["marble", "10", *CORNER]).encode()).hexdigest()[:24]
    application.settings.folder.mkdir(exist_ok=True)
    (application.settings.folder / "guest.ini").write_text(f"[General]\n{key}=3\n")
    pack_file.write_text(TWO_LEVELS)
    assert medals(Driver(qtbot, application.play(pack_file))) == ["silver", None]


def test_the_end_of_the_pack_sums_up_and_leads_to_what_is_left(open_pack):
    editor = open_pack(THREE)
    editor.keys("P", "PgDown", "Return", "Right")
    with editor.answering("Play Level 1") as seen:
        editor.keys("Return")
    assert "1 of 2 levels won" in seen[0]
    editor.keys("Down", "Right", "Down")
    with editor.answering("Play Level 1") as seen:
        editor.keys("S")
    assert "Pack complete!" in seen[0]
    assert "1\nGold medal\n1\nSilver medal\n0\nBronze medal" in seen[0]
    editor.keys("Right", "Down")
    with editor.answering("Close") as seen:
        editor.keys("S")
    assert "A perfect pack!" in seen[0]


@pytest.mark.parametrize("kind", ["shark", "hunt"])
def test_a_sea_with_nothing_to_eat_earns_nothing_and_is_passed_by(open_pack, kind):
    editor = open_pack(pack(entry("Bare", ["09"], kind=kind), entry("Line", ["R.O"])))
    editor.keys("P")
    assert "Nothing to play" in texts(editor.window)
    assert not editor.find(Celebration).isVisible()
    editor.keys("Return", "Right")
    assert medals(editor) == [None, "gold"]
    with editor.answering("Close") as seen:
        editor.keys("S", rest=False)
    assert "A perfect pack!" in seen[0]


def test_a_game_that_is_lost_at_the_start_says_so(open_pack, register):
    class Doomed(Walker):
        def ending(self, *_):
            return Ending.LOST

    register(Doomed())
    editor = open_pack(pack(entry("Doomed", ["@_*"], kind="doomed")))
    editor.keys("P")
    assert "The game is over before the first move." in texts(editor.window)
