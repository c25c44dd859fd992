"""Who gets to read a level's intro, notes and private notes."""

import levels
from editor.dialogs.presentation import Presentation
from editor.panels.properties import LevelForm
from tests.support.driver import retype, texts
from tests.support.packs import CORNER, SEA, entry, pack

WORDY = pack(
    entry("Corner", CORNER, intro="Welcome", notes="Right first", private="Secret"),
    entry("Sea", SEA),
)


def test_the_form_writes_all_three_into_the_pack(editor, pack_file):
    form = editor.find(LevelForm)
    for box, text in ((form.intro, "a"), (form.notes, "b"), (form.private, "c")):
        retype(box, text)
    editor.keys("Ctrl+S")
    level = levels.load(pack_file).levels[0]
    assert (level.intro, level.notes, level.private) == ("a", "b", "c")


def test_the_form_is_small_and_its_boxes_are_as_high_as_their_text(editor):
    form = editor.find(LevelForm)
    assert form.minimumSizeHint().width() <= 239
    line = form.fontMetrics().lineSpacing()
    assert form.notes.height() < 2.5 * line
    retype(form.notes, "A hint that is long enough to be wrapped onto several lines of the box.")
    editor.until(lambda: form.notes.height() > 3 * line)
    editor.rest()
    assert form.notes.verticalScrollBar().maximum() == 0
    assert max(form.intro.height(), form.private.height()) < 2.5 * line
    form.notes.setPlainText("line\n" * 500)
    editor.until(lambda: 7 * line < form.notes.height() < 10 * line)


def test_a_player_reads_the_intro_at_once_and_never_the_private_notes(open_pack):
    editor = open_pack(WORDY)
    editor.keys("P")
    assert "Welcome" in texts(editor.window)
    assert "Right first" not in texts(editor.window)
    editor.keys("Right", "Down")
    editor.finish_motion()
    assert "Right first" in texts(editor.window)
    assert "Secret" not in texts(editor.window)


def test_only_a_designer_finds_a_level_by_its_private_notes(open_pack):
    editor = open_pack(WORDY)
    model = editor.shell.level_list.levels
    model.set_filter("secret")
    assert model.rowCount() == 1
    editor.keys("P")
    model.set_filter("secret")
    assert model.rowCount() == 2  # no filter works in Play


def test_a_presentation_shrinks_long_notes_and_then_scrolls_them(open_pack):
    editor = open_pack(WORDY.replace("name: Sea", "notes: " + "word " * 3000))
    editor.keys("F5")
    notes = editor.find(Presentation).notes
    assert notes.toPlainText() == "Welcome\n\nRight first"
    large = notes.document().defaultFont().pointSize()
    editor.document.go_to(1)
    editor.rest()
    assert notes.document().defaultFont().pointSize() < large
    editor.until(notes.verticalScrollBar().isVisible)
    editor.until(notes.isActiveWindow)
    editor.qtbot.keySequence(notes.window(), "Shift+Down")
    assert notes.verticalScrollBar().value() > 0
    notes.window().close()
