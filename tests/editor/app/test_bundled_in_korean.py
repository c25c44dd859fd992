"""The bundled packs speak the window's language, and a user's own texts are left alone."""

import re
import shutil

import pytest

import levels
from editor.base.pack_translation import original_message, translate_pack
from editor.panels.play_panel import PlayPanel
from levels.api.bundled import bundled_packs
from solvers.base.messages import Message
from tests.support.driver import Driver, texts

TRAPS = bundled_packs()[2]


def words(pack):
    fields = (text for each in pack.levels for text in (each.name, each.intro, each.notes))
    return [pack.title, *fields, *(each.chapter for each in pack.levels)]


@pytest.mark.parametrize("path", bundled_packs(), ids=lambda path: path.stem)
def test_every_bundled_text_has_korean(speak, path):
    speak("ko")
    pack = levels.load(path)
    korean = translate_pack(pack)
    for ours, theirs in zip(words(pack), words(korean), strict=True):
        assert bool(re.search("[가-힣]", theirs)) == bool(ours), ours
        for answer in re.findall(r"answers (\d+)", ours):
            assert re.search(rf"\b{answer}[을를] 출력", theirs)
    assert len({level.name for level in korean.levels}) == len(pack.levels)


def test_a_trap_is_read_in_korean_and_saved_as_it_is_shown(
    speak, application, qtbot, choose_file, tmp_path
):
    speak("ko")
    editor = Driver(qtbot, application.edit(TRAPS))
    assert (editor.names[0], editor.document.modified) == ("동업자 정신", False)
    assert "아기 상어의 함정" in editor.window.windowTitle()
    editor.keys("P", "H")
    assert "크기가 같은 물고기는 먹을 수 없습니다." in texts(editor.find(PlayPanel))
    choose_file(tmp_path / "mine.yaml")
    editor.keys("P", "Ctrl+S")
    assert levels.load(tmp_path / "mine.yaml") == translate_pack(levels.load(TRAPS))


def test_a_users_pack_is_never_translated(speak, application, qtbot, tmp_path):
    speak("ko")
    editor = Driver(qtbot, application.edit(shutil.copy(TRAPS, tmp_path / TRAPS.name)))
    assert editor.document.pack == levels.load(TRAPS)


def test_a_text_is_ours_only_on_the_level_that_it_came_with():
    first, second, *_ = levels.load(TRAPS).levels
    assert (
        original_message(first.name, [first])
        == original_message("동업자 정신", [first])
        == Message(first.name)
    )
    assert original_message(first.name, [second]) is None
    assert original_message("My own name", [first]) is None
