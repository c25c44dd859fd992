from pathlib import Path

import pytest
from PySide6.QtCore import QEvent, QThread, QTimer
from PySide6.QtWidgets import QApplication, QDialog, QProgressDialog

from editor.app.application import Application
from editor.base import i18n
from editor.base.settings import Settings
from solvers import api
from solvers.base.control import Control
from solvers.runtime import loader
from tests.support.boundary import by_pickle
from tests.support.driver import Driver, texts
from tests.support.packs import TWO_LEVELS
from tests.support.threads import python_threads

_DIALOG_POLL_MS, _MAX_UNANSWERED_POLLS = 50, 40  # counted, since a busy machine delays answers too


@pytest.fixture(autouse=True)
def fail_on_unanswered_dialog(monkeypatch):
    """Closes a modal dialog that nothing answers, and fails the test with the dialog's text."""
    real_exec = QDialog.exec

    def watched_exec(dialog):
        polls = 0

        def poll():
            nonlocal polls
            if dialog is QApplication.activeModalWidget() and not dialog.property("answered"):
                polls += 1
                if polls > _MAX_UNANSWERED_POLLS:
                    dialog.reject()

        timer = QTimer(interval=_DIALOG_POLL_MS)
        timer.timeout.connect(poll)
        if not isinstance(dialog, QProgressDialog):  # which closes by itself
            timer.start()
        outcome = real_exec(dialog)
        timer.stop()
        assert polls <= _MAX_UNANSWERED_POLLS, (
            f"unexpected dialog: {dialog.windowTitle()}: {texts(dialog)}"
        )
        return outcome

    monkeypatch.setattr(QDialog, "exec", watched_exec)


@pytest.fixture(scope="session")
def kernels():
    loader.wait(Control())


@pytest.fixture
def application(qapp, qtbot, kernels, register, monkeypatch, tmp_path):
    """Fails a test that leaves a thread or a window behind, or asks for more than plain data."""
    monkeypatch.setattr(api, "_dispatch", by_pickle)
    threads = python_threads()
    settings = Settings(tmp_path / "data")
    application = Application(qapp, settings)
    yield application
    for window in list(application.windows):
        window.workspace.document.finish_editing()
        window.workspace.document.history.setClean()
        window.shell.tasks.may_close = lambda: True  # a test that fails may leave a task running
        assert window.close()
        assert not any(thread.isRunning() for thread in window.findChildren(QThread))
    application.close()
    application.deleteLater()
    settings.deleteLater()  # or the garbage collector would delete it, on any thread
    qapp.clipboard().clear()
    qapp.sendPostedEvents(None, QEvent.Type.DeferredDelete)
    assert not [each for each in QApplication.topLevelWidgets() if each.isVisible()]
    assert python_threads() <= threads


@pytest.fixture
def pack_file(tmp_path):
    return tmp_path / "trial.yaml"


@pytest.fixture
def open_pack(application, qtbot, pack_file):
    def open_pack(text=TWO_LEVELS):
        pack_file.write_bytes(text.encode())
        return Driver(qtbot, application.edit(pack_file))

    return open_pack


@pytest.fixture
def editor(open_pack):
    return open_pack()


@pytest.fixture
def choose_file(monkeypatch):
    """Stands in for the platform's file dialogs."""

    def choose_file(path):
        answer = Path(path) if path else None, ""
        monkeypatch.setattr("editor.widgets.prompts.run_file_dialog", lambda *_: answer)
        return path

    return choose_file


@pytest.fixture
def speak(qapp):
    installed = []
    yield lambda language: installed.extend(i18n.install(qapp, language))
    for translator in installed:
        qapp.removeTranslator(translator)
