import threading

import pytest
from PySide6.QtCore import Qt, QThread
from PySide6.QtTest import QTest

import solvers
from editor.panels.filmstrip import Filmstrip
from editor.panels.playback_bar import PlaybackBar
from editor.panels.properties import LevelForm
from editor.panels.verdict_card import VerdictCard
from levels.api.bundled import bundled_packs
from tests.support.driver import Driver, push, retype
from tests.support.packs import CORNER, ENDLESS, SEA, entry, pack


@pytest.fixture
def gate(monkeypatch):
    """Holds every search, cancellably, while it is clear."""
    gate, solve = threading.Event(), solvers.solve
    gate.set()

    def held(*arguments, control, **ties):
        while not gate.wait(0.002):
            control.check()
        return solve(*arguments, control=control, **ties)

    monkeypatch.setattr(solvers, "solve", held)
    return gate


def test_the_first_window_shows_a_bundled_level_solved(application, qtbot):
    editor = Driver(qtbot, application.edit(None))
    assert editor.document.origin == bundled_packs()[0]
    assert "Solved in" in editor.verdict
    assert editor.canvas.scene.layout.everyone.stretches


def test_the_path_and_the_counter_follow_a_stroke(editor):
    assert editor.counter == "Move 0 / 2"
    assert editor.shows_red((1, 3))
    editor.press((1, 2))
    editor.rest()  # the button is still down
    assert editor.counter == "Move 0 / 3"
    assert not editor.shows_red((1, 3))
    assert editor.shows_red((3, 4))
    editor.release((1, 2))


def test_searches_run_on_a_worker_thread(open_pack, monkeypatch):
    on_ui_thread, solve = [], solvers.solve

    def spy(*arguments, **ties):
        on_ui_thread.append(QThread.isMainThread())
        return solve(*arguments, **ties)

    monkeypatch.setattr(solvers, "solve", spy)
    open_pack().click((2, 2))
    assert on_ui_thread == [False, False]


def test_the_five_statuses_are_told_apart(open_pack, application):
    application.settings.budget = 500
    editor = open_pack(
        pack(
            entry("A", CORNER, move_limit=2),
            entry("B", CORNER, move_limit=1),
            entry("C", ["R#O"]),
            entry("D", ENDLESS),
            entry("E", ["909"]),
        )
    )
    for words in ("Solved in 2 moves", "Over the limit", "Unsolvable", "gave up", "2 sharks"):
        assert words in editor.verdict
        assert ("Unsolvable" in editor.verdict) == (words == "Unsolvable")
        editor.keys("PgDown")
    assert [mark.cell for mark in editor.canvas.scene.marks] == [(0, 0), (0, 2)]


def test_the_budget_can_be_raised_from_the_verdict(open_pack, application):
    application.settings.budget = 500
    editor = open_pack(pack(entry("D", ENDLESS)))
    push(editor.find(VerdictCard), "Search Further")
    editor.rest()
    assert "2,000 positions" in editor.verdict
    assert application.settings.budget == 500


@pytest.mark.parametrize("change", ["edit", "level"])
def test_an_old_path_is_never_drawn_on_another_board(open_pack, gate, change):
    editor = open_pack(pack(entry("A", CORNER), entry("B", CORNER[:2] + CORNER[3:])))
    scenes = []
    editor.workspace.display.scene_changed.connect(
        lambda: scenes.append(editor.workspace.display.scene)
    )
    gate.clear()
    editor.workspace._results.clear()  # as if the other level had not been solved yet
    editor.press((3, 3)) if change == "edit" else editor.keys("PgDown", rest=False)
    editor.until(lambda: "Solving…" in editor.verdict)
    assert not editor.shows_red((1, 3))
    gate.set()
    editor.release((3, 3))
    assert editor.shows_red((1, 3))
    assert all(scene.layout.trace.board == scene.board for scene in scenes if scene.layout)


def test_live_solving_can_be_switched_off(editor):
    editor.keys("Ctrl+L")
    editor.click((2, 2))
    assert "Live solving is off." in editor.verdict
    assert not editor.shows_red((1, 3))
    assert "move" not in editor.shell.level_list.levels.card_lines(editor.document.level).text
    push(editor.find(VerdictCard), "Solve Now")
    editor.rest()
    assert editor.shows_red((1, 3))


def test_closing_during_a_search_cancels_it(open_pack, application):
    editor = open_pack(pack(entry("A", CORNER)))
    application.settings.budget = 2_000_000_000  # never reached, so only cancelling ends the search
    editor.shell.clipboard.add_text("\n".join(ENDLESS))
    editor.until(lambda: "positions" in editor.verdict)
    editor.document.history.setClean()
    assert editor.window.close()
    assert editor.workspace.live.answer is None


def test_the_replay_steps_scrubs_and_jumps(editor):
    editor.keys(".")
    editor.finish_motion()
    assert editor.counter == "Move 1 / 2"
    assert not editor.shows_red((1, 1))
    editor.keys(",")
    editor.finish_motion()
    assert editor.shows_red((1, 1))
    editor.keys("End")
    assert editor.counter == "Move 2 / 2"
    QTest.keyClick(editor.find(PlaybackBar).controls.slider, Qt.Key.Key_Left)
    assert editor.counter == "Move 1 / 2"
    assert editor.find(Filmstrip).current_frame == 0


def test_marbles_pass_the_cells_between_and_speed_scales_time(editor):
    replay = editor.workspace.replay
    editor.keys("Space", rest=False)
    replay.advance(0.2)
    slow = replay.position
    assert 0 < slow < 1
    editor.keys("Home", "+", rest=False)
    editor.keys("Space", rest=False)
    replay.advance(0.2)
    assert replay.position == pytest.approx(2 * slow)
    assert editor.canvas.scene.position == replay.position
    editor.until(lambda: not replay.playing)
    assert editor.counter == "Move 2 / 2"


def test_pausing_comes_to_rest_on_a_whole_move(editor):
    editor.keys("Space", rest=False)
    editor.workspace.replay.advance(0.1)
    editor.keys("Space", rest=False)
    editor.finish_motion()
    assert editor.workspace.replay.position == 1


def test_the_shark_eats_grows_and_is_stepped_by_meal(editor):
    editor.keys("PgDown")
    transport = editor.find(PlaybackBar)
    assert (editor.counter, transport.gauges.text()) == ("0 / 9 s", "Size 2 · grows in 2 meals")
    editor.keys("]", "]")
    editor.finish_motion()
    assert (editor.counter, transport.gauges.text()) == ("4 / 9 s", "Size 3 · grows in 3 meals")
    assert editor.canvas.scene.ground.rows[0] == "0000"
    assert editor.rows == SEA


@pytest.mark.parametrize("change", ["edit", "level"])
def test_an_edit_or_another_level_stops_the_replay(editor, change):
    editor.keys("-", "-", "Space")
    editor.click((2, 2)) if change == "edit" else editor.keys("PgDown")
    assert not editor.workspace.replay.playing
    assert editor.canvas.scene.position == 0


def test_renaming_leaves_the_replay_where_it_is(editor):
    editor.keys("End")
    retype(editor.find(LevelForm).name, "Bend")
    editor.rest()
    assert editor.counter == "Move 2 / 2"


def test_stop_ends_the_search_for_good(open_pack, application):
    editor = open_pack(pack(entry("A", CORNER)))
    application.settings.budget = 2_000_000_000
    editor.shell.clipboard.add_text("\n".join(ENDLESS))
    editor.until(lambda: "positions" in editor.verdict)
    push(editor.find(VerdictCard), "Stop")
    editor.rest()
    assert "The search was stopped." in editor.verdict
