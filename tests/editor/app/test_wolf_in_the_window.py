"""A designer's game with a fifth move, which refuses some levels, in the window."""

import pytest
from PySide6.QtWidgets import QToolButton

import levels
from editor.drawing.stretches import split_into_stretches
from editor.panels.play_panel import PlayPanel
from levels.api.reading import read_text
from levels.api.writing import encode
from levels.model.checking import failing_intended
from solvers import Control, api
from tests.support.designs import AMBUSH, AMBUSH_MOVES, EXAMPLES

KEYS = {"U": "Up", "D": "Down", "L": "Left", "R": "Right", "A": "Space"}


@pytest.fixture
def editor(open_pack, register):
    register(api.load_kind(EXAMPLES / "wolf.py", Control()))
    return open_pack(f"kind: wolf\ngrid: {list(AMBUSH.rows)}")


def wait_buttons(editor):
    buttons = editor.window.findChildren(QToolButton)
    return [each for each in buttons if each.text() == "Wait" and each.isVisible()]


def test_the_fifth_move_has_keys_a_button_a_click_and_hints(editor):
    attempt = editor.window.workspace.attempt
    assert not wait_buttons(editor)
    editor.keys("P", "H")
    assert editor.find(PlayPanel).detail.text() == "Hint: Wait"
    assert editor.workspace.display.scene.routes == ()  # no arrow on the wolf
    wait_buttons(editor)[0].click()
    editor.keys("X", "Space")
    editor.drag((0, 5))
    editor.rest()
    assert attempt.moves == "AAAA"
    assert editor.document.level.board == AMBUSH


def test_a_run_with_waits_is_kept_as_intended_and_saved(editor):
    editor.keys("P", *map(KEYS.get, AMBUSH_MOVES), "K", "P", "Ctrl+S")
    assert levels.load(editor.document.path).levels[0].intended == AMBUSH_MOVES


def test_a_refused_level_gives_its_reason_in_every_mode(editor):
    editor.keys("P", *map(KEYS.get, AMBUSH_MOVES), "K", "P")
    editor.drag((3, 0))
    editor.rest()
    assert "A burrow needs exactly one partner." in editor.verdict
    for key in api.insights_of("wolf"):
        editor.window.workspace.insights.show(key)
        editor.rest()
    editor.keys("P", "Down", "Space", "H")
    assert editor.find(PlayPanel).detail.text() == "A burrow needs exactly one partner."
    assert not editor.notice or "partner" not in editor.notice


def test_the_path_and_the_map_mark_each_wait_although_the_wolf_moves(editor):
    workspace = editor.window.workspace
    workspace.insights.show("positions")
    editor.rest()
    stretches = split_into_stretches(workspace.replay.layout.trace, range(11), Control())
    pauses = [each for each in stretches if not each.length]
    assert [(each.until, each.start) for each in pauses] == [(1, (0, 5)), (5, (1, 5))]
    position_map = workspace.insights.report.position_map
    before = [position_map.moves_to(position) for position, _ in position_map.action_steps]
    assert before == ["", "ADDU"]


def test_an_intended_wait_outlives_the_loss_of_its_move_or_its_kind(application, open_pack):
    editor = open_pack(f"kind: wolf\nintended: {AMBUSH_MOVES}\ngrid: {list(AMBUSH.rows)}")
    file = application.kind_files.folder / "wolf.py"
    file.parent.mkdir(parents=True, exist_ok=True)

    def save(text):
        file.write_text(text, encoding="utf-8")
        application.kind_files.wait_until_loaded(60)
        editor.rest()

    rules = (EXAMPLES / "wolf.py").read_text(encoding="utf-8")
    save(rules)
    editor.window.workspace.insights.show("traps")
    editor.keys("P", "Space")
    save(rules.replace('action = "Wait"', ""))
    editor.keys("Space", "P")
    assert "Move 1 (A) moves nothing" in str(editor.window.workspace.live.answer.review.message)
    assert editor.document.level.intended == AMBUSH_MOVES
    (reopened,) = read_text(encode(levels.Pack([editor.document.level])).decode()).pack.levels
    assert reopened.intended == AMBUSH_MOVES and failing_intended(reopened)
