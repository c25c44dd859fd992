"""What the verdict says after each stroke, and the fields under it."""

import pytest

from editor.panels.properties import LevelForm
from editor.panels.verdict_card import VerdictCard
from tests.support.driver import push, retype
from tests.support.packs import CORNER, ENDLESS, SEA, entry, pack

OPEN = ["R..", "...", "..O"]


def test_it_says_whether_the_solution_is_unique_and_how_difficult(open_pack):
    editor = open_pack(pack(entry("Open", OPEN), entry("Sea", SEA)))
    assert "2 solutions · Difficulty 2." in editor.verdict
    editor.click((1, 0))
    assert "Unique solution · Difficulty 2." in editor.verdict
    editor.keys("PgDown")
    assert "Difficulty" not in editor.verdict


def test_the_metrics_follow_the_path_and_do_not_blink_in_a_stroke(open_pack, monkeypatch):
    monkeypatch.setattr("editor.panels.verdict_card._HOLD_MS", 60_000)
    editor = open_pack(pack(entry("Open", OPEN)))
    seen = []
    editor.workspace.display.settled.connect(lambda: seen.append(editor.verdict))
    editor.press((1, 0))
    editor.until(lambda: "Unique" in editor.verdict)
    assert seen and all("Solved in 2 moves\n2 solutions" in each for each in seen)
    editor.release((1, 0))


@pytest.mark.parametrize("language", ["en", "ko"])
def test_it_keeps_one_height_and_cuts_nothing_off(application, open_pack, speak, language):
    speak(language)
    application.settings.budget = 300
    broken = {"expect": 5, "intended": "DRU", "must_use": "[blue]"}
    editor = open_pack(
        pack(
            entry("Plain", CORNER),
            entry("Broken", CORNER, move_limit=1, **broken),
            entry("Draft", ["BB.."], kind="marble", **broken),
            entry("Barred", ["R#OB"], **broken),
            entry("Endless", ENDLESS, **broken),
            entry("Hunt", ["11111"] * 2 + ["11911"] + ["21212"] * 2, kind="hunt", expect=1),
        )
    )
    card, heights = editor.find(VerdictCard), set()
    for _ in editor.document.levels:
        editor.window.menus["show_intended"].trigger()
        editor.rest()
        heights.add(card.height())
        assert card.lines.verticalScrollBar().maximum() == 0, editor.verdict
        assert card.headline.sizeHint().width() <= card.headline.width()
        editor.keys("PgDown")
    assert len(heights) == 1


def test_the_lock_sets_and_clears_expect(editor):
    form = editor.find(LevelForm)
    push(form, "Lock the Length")
    editor.rest()
    assert editor.document.level.expect == 2
    push(form, "Unlock the Length")
    assert editor.document.level.expect is None


def test_the_form_sets_chapter_and_spare(editor):
    form = editor.find(LevelForm)
    retype(form.chapter, "Basics")
    form.spare.setFocus()
    editor.keys("Space")
    assert (editor.document.level.chapter, editor.document.level.spare) == ("Basics", True)
    editor.keys("Ctrl+Z")
    assert (form.chapter.text(), form.spare.isChecked()) == ("Basics", False)


def test_the_fields_work_again_after_the_pack_was_empty(open_pack):
    editor = open_pack(pack(entry("Corner", CORNER)))
    editor.menu("delete_levels")
    editor.keys("Ctrl+Z")
    assert editor.find(LevelForm).must_use.isEnabled()
