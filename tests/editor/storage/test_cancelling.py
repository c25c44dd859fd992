"""Any long read can be cancelled, and no export is cancelled unasked."""

import threading
import time

import pytest

from editor.app.window import close_all
from levels.api import reading
from levels.api.bundled import bundled_packs
from tests.support.driver import Driver, push
from tests.support.packs import SEA, TWO_LEVELS, entry, pack

SLOW = pack(entry("Slow", SEA))


@pytest.fixture
def release(monkeypatch):
    """Reading SLOW lasts until this event is set, or the read is cancelled."""
    event = threading.Event()

    def slowly(read):
        def slow(content, *names, control, **options):
            while "Slow" in str(content) and not event.wait(0.01):
                control.check()
            return read(content, *names, control=control, **options)

        return slow

    monkeypatch.setattr("editor.storage.files.read_bytes", slowly(reading.read_bytes))
    monkeypatch.setattr("editor.storage.clipboard.read_text", slowly(reading.read_text))
    return event


@pytest.fixture
def slow_file(tmp_path, release):
    path = tmp_path / "slow.yaml"
    path.write_text(SLOW)
    return path


def test_a_cancelled_open_leaves_the_pack_and_its_edits(editor, slow_file, pack_file):
    editor.click((2, 2))
    before = editor.document.pack
    with editor.answering("Discard", "Cancel", progress=True) as asked:
        assert not editor.shell.files.open(slow_file)
    assert "Opening “slow.yaml”" in asked[1]
    assert (editor.document.pack, editor.document.path) == (before, pack_file)
    assert editor.document.history.canUndo()
    assert str(slow_file) not in editor.workspace.settings.recent


def test_a_long_open_that_is_left_alone_finishes(editor, slow_file, release):
    with editor.answering(lambda _: release.set(), progress=True):
        assert editor.shell.files.open(slow_file)
    assert editor.names == ["Slow"]


def test_cancelled_adding_and_pasting_add_nothing(editor, slow_file, pack_file, qapp):
    qapp.clipboard().setText(SLOW)
    with editor.answering("Cancel", progress=True):
        editor.shell.files.add_levels_from(pack_file, slow_file)
    with editor.answering("Cancel", progress=True):
        editor.keys("Ctrl+V")
    assert (editor.names, editor.notice) == (["Corner", "Sea"], "")


def test_a_cancelled_reload_keeps_the_pack_and_can_be_tried_again(editor, pack_file, release):
    with editor.answering("Cancel", progress=True):
        pack_file.write_text(SLOW)
    assert editor.names == ["Corner", "Sea"]
    assert "was not reloaded" in editor.notice
    release.set()
    push(editor.shell.notices, "Reload")
    assert editor.names == ["Slow"]


def test_a_bundled_pack_stands_in_for_one_cancelled_at_the_start(
    editor, application, qtbot, slow_file, monkeypatch
):
    monkeypatch.setattr("editor.storage.files.translate_pack", lambda pack: time.sleep(0.6) or pack)
    with editor.answering("Cancel", "Cancel", progress=True):
        assert application.play(slow_file) is None
        window = application.edit(slow_file)
    started = Driver(qtbot, window)
    assert (started.document.origin, started.notice) == (bundled_packs()[0], "")


@pytest.mark.parametrize("quits", [False, True])
def test_closing_asks_about_an_export_under_way(editor, pack_file, quits):
    def endless(job):
        while True:
            job.check()
            time.sleep(0.01)

    close = close_all if quits else editor.window.close
    editor.shell.tasks.run("Exporting…", endless, print)
    editor.rest = lambda: None
    with editor.answering("Keep Working") as asked:
        close()
    assert "Exporting…" in asked[0]
    assert editor.is_open()
    assert editor.shell.tasks.is_running("Exporting…")
    with editor.answering("Stop and Close"):
        close()
    assert not editor.is_open()
    assert pack_file.read_text() == TWO_LEVELS
