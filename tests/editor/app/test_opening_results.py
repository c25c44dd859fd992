"""A file of play-test results that is given on the command line, or by the system."""

import pytest

from tests.support.driver import Driver
from tests.support.play_tests import line


@pytest.fixture
def results(editor, tmp_path, monkeypatch):
    monkeypatch.setattr(type(editor.window.shell.prompts), "ask_for_text", lambda *_: "Mina")
    path = tmp_path / "results.txt"
    path.write_text(line((editor.document.level, "RD")), encoding="utf-8")
    return path


def test_on_the_command_line_it_is_added_to_the_last_pack(editor, application, qtbot, results):
    editor.window.save_session()
    launched = Driver(qtbot, application.edit(results))
    assert launched.document.path == editor.document.path
    assert launched.notice == "Added the results of Mina: 1 level of this pack."


def test_from_the_system_it_is_added_to_the_open_pack(editor, application, results):
    application.open_from_system(results)
    assert application.windows == [editor.window]
    assert editor.notice == "Added the results of Mina: 1 level of this pack."
