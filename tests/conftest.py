import faulthandler
import gc
import json
import os
import sys
from pathlib import Path
from unittest.mock import patch

import pytest
from _pytest.faulthandler import fault_handler_stderr_fd_key, get_timeout_config_value
from hypothesis import settings

from editor.cli.qt_startup import try_import
from solvers import kinds

os.environ["QT_QPA_PLATFORM"] = "offscreen"
if sys.platform == "win32":  # where offscreen Qt finds no fonts by itself
    os.environ.setdefault("QT_QPA_FONTDIR", str(Path(os.environ["WINDIR"], "Fonts")))
if trouble := try_import():
    raise SystemExit(trouble)

settings.register_profile("seeded", derandomize=True, deadline=None, database=None)
settings.load_profile("seeded")


def pytest_exception_interact(node):
    """Start the timeout again. A failure stops it, and the teardown could then hang for good."""
    seconds = get_timeout_config_value(node.config)
    if seconds and isinstance(node, pytest.Item):
        stderr = node.config.stash[fault_handler_stderr_fd_key]
        faulthandler.dump_traceback_later(seconds, file=stderr, exit=True)


@pytest.fixture(scope="session")
def qapp_cls():
    from editor.app.qt_application import QtApplication

    return QtApplication


@pytest.fixture(scope="session")
def shared():
    """The folder of public boards beside the checkout, which is not part of the project."""
    folder = Path(__file__).resolve().parents[2] / "shared"
    if not (folder / "cases").is_dir():
        pytest.skip("the public boards are not beside this checkout")
    return folder


@pytest.fixture(scope="session")
def public_cases(shared):
    return json.loads((shared / "cases" / "public.json").read_text(encoding="utf-8"))


@pytest.fixture
def register():
    """Registers kinds for the length of a test."""
    with patch.dict(kinds.KINDS):
        yield kinds.register


@pytest.fixture
def few_boards(monkeypatch):
    """Makes a test of a real program quick: it gets few boards, and little time to shrink one."""
    monkeypatch.setattr("solvers.stress.tester.MIN_BOARDS", 12)
    monkeypatch.setattr("solvers.stress.results.MIN_BOARDS", 12)
    monkeypatch.setattr("solvers.stress.explainer._DIAGNOSTIC_BOARDS", range(6, 8))
    monkeypatch.setattr("solvers.stress.explainer._MAX_EXAMINED_BOARDS", 80)
    monkeypatch.setattr("solvers.stress.explainer._SHRINKING_SECONDS", 0.2)
    monkeypatch.setattr("solvers.stress.explainer._EXTRA_SECONDS", 0.6)


@pytest.fixture
def no_collector():
    """Turn the cycle collector off, so that only what is in no reference cycle is freed."""
    gc.disable()
    yield
    gc.enable()
