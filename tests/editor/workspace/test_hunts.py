"""A hunt in the window: the best so far, what is said of it, Play, and the switch between kinds."""

import threading

import pytest
from PySide6.QtCore import Qt
from PySide6.QtTest import QTest

import levels
import solvers
from editor.panels.insight_card import InsightCard
from editor.panels.play_panel import PlayPanel
from editor.panels.properties import LevelForm
from editor.panels.verdict_card import VerdictCard
from editor.workspace import pack_solver
from editor.workspace.scores import score_of
from levels.api.writing import encode
from solvers import Board, Status
from solvers.base.moves import Direction
from solvers.base.results import Result
from solvers.kinds.shark.compiled import hunt_solver
from tests.support.boards import scattered
from tests.support.driver import Driver, push, texts

LANE = Board(["101901"])
BY_RULE = Result(Status.GAVE_UP, "LLLRRRRR", ruled_out=2)


def pack_of(*boards, kind="hunt", **fields):
    made = [levels.Level(f"Sea {n}", kind, board, **fields) for n, board in enumerate(boards)]
    return encode(levels.Pack(made)).decode()


def crowded(seed):
    return scattered(seed, 14, 14, "0001112223456", "9")


@pytest.fixture
def slow_hunt(open_pack, monkeypatch):
    """An editor whose search has told of the rule's hunt, and the event that lets it finish."""
    editor, gate, solve = open_pack(pack_of(LANE)), threading.Event(), solvers.solve

    def held(*arguments, control, on_partial):
        on_partial(BY_RULE)
        while not gate.wait(0.002):
            control.check()
        return solve(*arguments, control=control)

    monkeypatch.setattr(solvers, "solve", held)
    editor.workspace.live.answer = None
    editor.workspace.live.solve_now()
    editor.until(lambda: "Best so far" in editor.verdict)
    return editor, gate


def test_the_best_so_far_is_on_the_board_until_the_proof_arrives(slow_hunt):
    editor, gate = slow_hunt
    assert "8 seconds" in editor.verdict and "Not proved" in editor.verdict
    assert "Still searching" in editor.verdict and editor.counter == "0 / 8 s"
    gate.set()
    editor.rest()
    assert "Proved fastest: 7 s" in editor.verdict and editor.counter == "0 / 7 s"


def test_a_better_hunt_waits_for_the_replay_to_end(slow_hunt):
    editor, gate = slow_hunt
    editor.workspace.replay.seek(3)
    gate.set()
    editor.rest()
    assert editor.counter == "3 / 8 s"
    assert "fastest: 7 s" in editor.verdict and "an earlier, longer solution" in editor.verdict
    editor.workspace.replay.toggle()
    editor.finish_motion()
    assert editor.counter == "0 / 7 s" and "earlier" not in editor.verdict


def test_a_stopped_search_keeps_its_hunt_and_can_be_run_again(slow_hunt):
    editor, gate = slow_hunt
    push(editor.find(VerdictCard), "Stop")
    editor.rest()
    assert "was stopped" in editor.verdict and editor.counter == "0 / 8 s"
    gate.set()
    push(editor.find(VerdictCard), "Solve Now")
    editor.rest()
    assert "Proved fastest" in editor.verdict


def test_searching_further_keeps_the_hunt_on_the_board(application, open_pack):
    application.settings.budget = 2000
    editor = open_pack(pack_of(crowded(1), move_limit=5, expect=5))
    before = editor.workspace.live.answer.result
    assert "Not proved" in editor.verdict and "Over the limit" not in editor.verdict
    push(editor.find(VerdictCard), "Search Further")
    assert editor.workspace.live.answer.result == before
    editor.rest()
    after = editor.workspace.live.answer.result
    assert after.positions == 8000 and after.length <= before.length
    assert "! The length is locked at 5." in editor.verdict


def test_a_pack_of_big_hunts_gets_the_whole_budget_only_a_few_times(
    application, open_pack, monkeypatch
):
    monkeypatch.setattr(pack_solver, "REDUCED_BUDGET", 3000)
    application.settings.budget = 9000
    editor = open_pack(pack_of(*map(crowded, range(12))))
    results = list(map(editor.workspace.pack_solver.result, editor.document.levels))
    assert all(result.is_unproved for result in results)
    assert 5 <= sum(result.positions == 9000 for result in results) <= 6
    assert editor.workspace.pack_solver.pending == 0


def test_the_level_tab_switches_between_kinds_that_share_their_tiles(open_pack, pack_file):
    editor = open_pack(pack_of(LANE, move_limit=7))
    switch = editor.find(LevelForm).kind
    QTest.keyClick(switch, Qt.Key.Key_Up)
    editor.rest()
    assert "Hunts for 8 seconds" in editor.verdict and editor.document.level.move_limit is None
    editor.keys("Ctrl+S")
    assert levels.load(pack_file).levels[0].kind == "shark"
    editor.menu("undo")
    assert (switch.currentText(), editor.document.level.move_limit) == ("Fastest Hunt", 7)
    assert "Proved fastest: 7 s" in editor.verdict


def test_a_level_with_no_kind_is_a_shark_and_is_saved_as_a_hunt_once_switched(open_pack, pack_file):
    editor = open_pack("levels:\n  - grid: |\n      1 0 1 9 0 1\n")
    assert editor.document.level.kind == "shark"
    QTest.keyClick(editor.find(LevelForm).kind, Qt.Key.Key_Down)
    editor.keys("Ctrl+S")
    assert levels.load(pack_file).levels[0].kind == "hunt"


def test_marbles_have_no_kind_to_switch_to(editor):
    assert not editor.find(LevelForm).kind.isVisible()


def standing(editor):
    return texts(editor.find(PlayPanel))


def steer(editor, moves):
    editor.keys(*(Direction(move).name.title() for move in moves))


def test_a_hunt_is_played_against_its_par_and_its_time_limit(application, qtbot, pack_file):
    pack_file.write_text(pack_of(LANE, move_limit=8))
    guest = Driver(qtbot, application.play(pack_file))
    assert "Par: 7 seconds" in standing(guest) and "Limit: 8 seconds" in standing(guest)
    guest.keys("H")
    assert "Hint: Right" in standing(guest) and "proved" not in standing(guest)
    level = guest.document.level
    for moves, words, medal in [
        ("LRLLLRRRRR", "too late", None),
        ("LLLRRRRR", "It can be done faster", "silver"),
        ("RRLLLLL", "It cannot be done faster", "gold"),
    ]:
        guest.keys("R")
        steer(guest, moves)
        assert words in standing(guest)
        assert score_of(guest.workspace, level).medal == medal


def test_an_unproved_par_says_so_and_can_be_beaten(application, open_pack):
    application.settings.budget = 1
    editor = open_pack(pack_of(LANE))
    editor.keys("P", "H")
    assert "Par: 8 seconds, not proved" in standing(editor)
    assert "Hint: Left\nIt follows the best way found" in standing(editor)
    steer(editor, "RRLLLLL")
    assert "You beat the best that the search found" in standing(editor)


def test_unproved_hints_never_lead_to_a_slower_hunt_than_the_first(application, open_pack):
    application.settings.budget = 200
    editor = open_pack(pack_of(scattered(3, 7, 7, "0001112223456", "9")))
    editor.keys("P")
    attempt, totals = editor.workspace.attempt, []
    assert attempt.result_from_here.is_unproved
    while not attempt.over:
        totals.append(len(attempt.moves) + attempt.result_from_here.length)
        steer(editor, attempt.result_from_here.moves[0])
    assert totals == sorted(totals, reverse=True)


def test_a_shark_slower_than_the_rule_is_finished_and_still_recorded(open_pack):
    editor = open_pack(pack_of(LANE, kind="shark"))
    level, shelf = editor.document.level, editor.shell.level_list.levels
    editor.keys("P")
    steer(editor, "LRLLLRRRRR")
    editor.finish_motion()
    assert "Finished" in standing(editor) and "You win" not in texts(editor.window)
    assert editor.workspace.records.best(level) == 10 and shelf.medal(level) is None
    assert shelf.card_lines(level)[1] == "○ Finished in 10 seconds"
    editor.keys("K", "P")
    assert "against the intended 10 seconds" in editor.verdict
    editor.keys("P")
    steer(editor, "LLLRRRRR")
    assert "You win" in standing(editor) and shelf.medal(level) == "gold"


def test_the_rule_and_the_fastest_hunt_are_watched_side_by_side(open_pack):
    editor = open_pack(pack_of(LANE, kind="shark"))
    editor.menu("greed")
    assert "Greed first goes wrong at meal 1" in texts(editor.find(InsightCard))

    def watch(dialog):
        views = dialog.boards.views
        assert "The greedy rule" in texts(dialog) and "The fastest hunt" in texts(dialog)
        assert [view.scene.routes[0].cells[-1] for view in views] == [(0, 2), (0, 5)]
        dialog.boards.replay.seek(4)
        assert [view.scene.position for view in views] == [4, 4]
        push(dialog, "To the End")
        assert "8 / 8 s" in texts(dialog) and "7 / 7 s" in texts(dialog)
        push(dialog, "Show the Faster in the Editor")

    with editor.answering(watch):
        editor.keys("Ctrl+B")
    assert editor.counter == "0 / 7 s" and "Hunts for 8 seconds" in editor.verdict


def test_greed_shows_the_best_time_so_far_and_keeps_it_after_cancel(open_pack, monkeypatch):
    def endless(_board, _state, control, on_better):
        on_better(BY_RULE)
        while not threading.Event().wait(0.002):
            control.check()

    editor = open_pack(pack_of(LANE, kind="shark"))
    monkeypatch.setattr(hunt_solver, "solve_fastest", endless)
    editor.window.menus["greed"].trigger()
    card = editor.find(InsightCard)
    editor.until(lambda: "The best hunt found takes 8 seconds" in texts(card))
    push(card, "Cancel")
    editor.rest()
    assert "none takes less than 3 seconds" in texts(card)


def test_a_run_beside_an_unproved_hunt_is_not_called_wrong(application, open_pack):
    application.settings.budget = 1
    editor = open_pack(pack_of(LANE))

    def read(dialog):
        dialog.text.setPlainText("RRLLLLL")
        editor.until(lambda: "This run wins in 7 seconds" in texts(dialog))
        assert "The best run found" in texts(dialog) and "The right run" not in texts(dialog)
        push(dialog, "Close")

    with editor.answering(read):
        editor.menu("compare")


def test_a_copied_hunt_is_pasted_as_a_hunt(open_pack):
    editor = open_pack(pack_of(LANE, move_limit=7))
    editor.shell.clipboard.copy_levels()
    editor.shell.clipboard.paste_levels()
    assert [(x.kind, x.move_limit) for x in editor.document.levels] == [("hunt", 7)] * 2


def test_side_by_side_needs_no_open_insight_and_shows_the_hunt_on_the_board(open_pack):
    editor = open_pack(pack_of(Board(["1010", "1900", "1001"])))

    def watch(dialog):
        assert (
            dialog.boards.views[1].scene.layout.trace.moves
            == editor.workspace.live.answer.result.moves
        )
        push(dialog, "Close")

    with editor.answering(watch):
        editor.keys("Ctrl+B")


def test_side_by_side_says_when_the_rule_is_fastest(open_pack):
    editor = open_pack(pack_of(Board(["911"]), kind="shark"))
    editor.keys("Ctrl+B")
    assert "no hunt is faster" in editor.notice
