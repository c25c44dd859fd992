"""A test that goes wrong must end, and say why."""

import subprocess
import sys
import threading

import pytest

HANGS_AFTER_FAILING = """
import time
import pytest

@pytest.fixture
def stuck():
    yield
    time.sleep(60)

def test_fails(stuck):
    assert False
"""


def test_the_timeout_covers_the_teardown_of_a_failed_test(tmp_path, pytestconfig):
    file = tmp_path / "test_hang.py"
    file.write_text(HANGS_AFTER_FAILING)
    options = ["-p", "tests.conftest", "-o", "faulthandler_timeout=2"]
    done = subprocess.run(
        [sys.executable, "-m", "pytest", *options, file],
        cwd=pytestconfig.rootpath,
        capture_output=True,
        text=True,
    )
    assert "Timeout" in done.stderr
    assert "in stuck" in done.stderr


def test_an_unanswered_dialog_fails_with_its_text(editor):
    with pytest.raises(AssertionError, match=r"(?s)unexpected dialog: .*The disk is full"):
        editor.shell.prompts.warn("The disk is full.")


def test_a_task_that_is_left_running_does_not_block_the_teardown(editor):
    def work(job):
        while not threading.Event().wait(0.002):
            job.check()

    editor.shell.tasks.run("Exporting…", work, print)
    assert editor.shell.tasks.is_running("Exporting…")
