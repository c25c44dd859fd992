"""Presses keys and clicks at random, answers whatever dialog comes up, and logs it all."""

import sys
from collections import Counter, deque
from contextlib import ExitStack, contextmanager
from functools import partial
from random import Random
from unittest.mock import patch

from PySide6.QtCore import QEvent, QMimeData, QPoint, Qt, QTimer, qInstallMessageHandler
from PySide6.QtGui import QContextMenuEvent, QDropEvent, QKeySequence
from PySide6.QtTest import QTest
from PySide6.QtWidgets import (
    QAbstractButton,
    QAbstractSpinBox,
    QApplication,
    QFileDialog,
    QLabel,
    QLineEdit,
    QMenuBar,
    QPlainTextEdit,
    QProgressDialog,
    QSizeGrip,
    QSplitterHandle,
    QWidget,
)
from shiboken6 import isValid

from editor.base.i18n import tr
from editor.widgets import notices, prompts, text_editor
from levels.api.bundled import bundled_packs
from tests.support.driver import LEFT, NO_KEYS
from tests.support.monkey.commands import commands_to_run

BUDGET = 3000
"""Small, so that random boards are quick, and many searches give up."""
WORDS = ["a", "no", " ", "#", ": ", "'", "- ", "3", "UL", "RDLU", "한글", "<b>", "&"]
HELD = [NO_KEYS] * 6 + [Qt.KeyboardModifier.ShiftModifier, Qt.KeyboardModifier.ControlModifier]

_KEYS = ["Up", "Down", "Left", "Right", "Space", "Return", "Esc", "Tab", "Home", "End", "Del"]
_KEYS += ["Shift+Right", "Shift+Down", "Shift+Tab", "Backspace", "PgUp", "PgDown"]
_NEVER_CLICKED = (QMenuBar, QSplitterHandle, QSizeGrip, QLabel)


class RandomUser:
    """Gives input to one window. Use it inside `at_work`."""

    def __init__(self, editor):
        self.editor, self.window, self.workspace = editor, editor.window, editor.workspace
        self.document, self.menus = editor.document, editor.window.menus
        self.random, self.log = Random(), deque(maxlen=80)
        self.samples = list(self.document.levels)
        """The levels as they were at first."""
        self.opened_bytes = self.document.path.read_bytes()
        self.commands = commands_to_run(self.menus.menus)
        self.unused_commands = set(self.commands)
        for key in self.commands:
            self.menus[key].triggered.connect(partial(self._note_use, key))
        self.verdicts = Counter()
        """How many verdicts were compared with a fresh solve, by kind."""
        self.may_have_stopped = False
        """Whether it may have pressed Stop, so that a level has no answer."""
        self._errors, self._reply, self._is_replying = [], None, False
        self._folder = self.document.path.parent / "exports"
        self._folder.mkdir()

    @contextmanager
    def at_work(self):
        """Answers dialogs, starts no other program, and makes a warning of Qt's an error."""
        timer = QTimer(interval=1)
        timer.timeout.connect(self._answer_dialog)
        with ExitStack() as stack:
            for stand_in in (
                (prompts, "run_file_dialog", self._choose_file),
                (text_editor, "_starts_editor", lambda _: False),
                (notices, "QDesktopServices"),
                (sys, "excepthook", lambda _, error, __: self._errors.append(error)),
            ):
                stack.enter_context(patch.object(*stand_in))
            stack.callback(qInstallMessageHandler, qInstallMessageHandler(self._note_warning))
            stack.callback(timer.stop)
            timer.start()
            yield

    @contextmanager
    def replying(self, reply):
        """Gives the next dialog or menu to `reply`, and cancels no task meanwhile.

        It yields a list that gets the result. If the dialog stays open, it is worked at random.
        """
        results = []
        self._reply = lambda top: results.append(reply(top))
        try:
            yield results
            self.catch_up()
        finally:
            self._reply = None

    def catch_up(self):
        """Handles the events that wait, and raises any error. Work in the background goes on."""
        QApplication.processEvents()
        while self._on_top():
            QTest.qWait(1)
        QApplication.sendPostedEvents(None, QEvent.Type.DeferredDelete)
        if QApplication.activeWindow() is not self.window:
            self.window.activateWindow()
            QApplication.processEvents()
        if self._errors:  # a failed paint warns first, and the cause comes second
            raise BaseExceptionGroup("in the event loop", self._errors[:3])
        self.workspace.settings.budget = BUDGET

    def rest(self):
        """Waits until all work is done and shown.

        A timer, such as the filter's or Play All's, can start more work in any turn of the event
        loop. So this ends with a look at the state, and not with such a turn.
        """
        self.catch_up()
        while not self.workspace.jobs.idle or self.workspace.display.pending:
            self.editor.rest()
            self.catch_up()
        self.menus.refresh_if_pending()

    def run(self, key):
        """Runs a command if it is enabled, and returns whether it is."""
        self.log.append(key)
        self.menus.refresh_if_pending()
        if is_enabled := self.menus[key].isEnabled():
            self.menus[key].trigger()
        return is_enabled

    def press(self, keys, top=None):
        self.log.append(f"press {keys}")
        top, combination = top or self.window, QKeySequence(keys)[0]
        focus = top.focusWidget() or top
        self.may_have_stopped |= isinstance(focus, QAbstractButton) and focus.text() == tr("Stop")
        QTest.keyClick(focus, combination.key(), combination.keyboardModifiers())

    def type_into(self, field, text):
        self.log.append(f"type {text!r}")
        for letter in text:
            QTest.sendKeyEvent(QTest.KeyAction.Click, field, Qt.Key.Key_unknown, letter, NO_KEYS)

    def press_any_key(self, top=None):
        top = top or self.window
        focus = top.focusWidget()
        if isinstance(focus, QLineEdit | QPlainTextEdit) and self.random.random() < 0.7:
            self.type_into(focus, self.random.choice(WORDS))
        elif isinstance(focus, QAbstractSpinBox):  # End, say, would ask for the largest board
            self.press(self.random.choice(("Up", "Down", "Tab", "Return")), top)
        else:
            self.press(self.random.choice(_KEYS), top)

    def click(self, widget, point=None, held=NO_KEYS):
        point = self.point_in(widget) if point is None else point
        name = widget.text() if isinstance(widget, QAbstractButton) else type(widget).__name__
        self.log.append(f"click {name or widget.accessibleName()} at {point.toTuple()}")
        self.may_have_stopped |= name == tr("Stop")
        if widget.focusPolicy() & Qt.FocusPolicy.ClickFocus:
            widget.setFocus()
        QTest.mouseClick(widget, LEFT, held, point)

    def click_anywhere(self, top=None):
        top = top or self.window
        widget = self.widget_in(top)
        point, held, way = self.point_in(widget), self.random.choice(HELD), self.random.random()
        if way < 0.05:
            self.log.append(f"ask {type(widget).__name__} for its menu")
            by_mouse = QContextMenuEvent.Reason.Mouse
            event = QContextMenuEvent(by_mouse, point, widget.mapToGlobal(point))
            QApplication.sendEvent(widget, event)
            return
        is_double = way < 0.15 and not isinstance(widget, QAbstractButton)
        self.click(widget, point, held)
        if is_double and isValid(widget) and widget.isVisible():
            self.log.append("twice")
            QTest.mouseDClick(widget, LEFT, held, point)
            QTest.mouseRelease(widget, LEFT, held, point)
        if top is self.window and isinstance(top.focusWidget(), QLineEdit | QPlainTextEdit):
            self.press_any_key()

    def drop(self, text):
        """Drops text on the window, as another program would."""
        self.log.append(f"drop {text[:40]!r}")
        data, point = QMimeData(), self.point_in(self.window).toPointF()
        data.setText(text)
        self.window.dropEvent(QDropEvent(point, Qt.DropAction.CopyAction, data, LEFT, NO_KEYS))
        self.catch_up()

    def widget_in(self, top):
        widgets = [
            each
            for each in top.findChildren(QWidget)
            if each.isVisible()
            and each.window() is top
            and not isinstance(each, _NEVER_CLICKED)
            and each.childAt(each.rect().center()) is None
        ]
        return self.random.choice(widgets or [top])

    def point_in(self, widget):
        sides = widget.width(), widget.height()
        return QPoint(*(self.random.randrange(max(side, 1)) for side in sides))

    def point_on_board(self):
        if (level := self.document.displayed_level) is None or self.random.random() < 0.05:
            return self.point_in(self.editor.canvas)
        cell = self.random.randrange(level.board.height), self.random.randrange(level.board.width)
        self.log.append(f"at {cell}")
        return self.editor.at(cell)

    def _note_use(self, key, _checked=False):
        self.unused_commands.discard(key)

    def _note_warning(self, _kind, _context, text):
        if not text.startswith("This plugin does not support"):  # what offscreen Qt lacks
            self._errors.append(RuntimeWarning(text))

    def _choose_file(self, _parent, title, start, _filters, mode):
        if mode is QFileDialog.FileMode.Directory:
            return self._folder, ""
        if mode is QFileDialog.FileMode.AnyFile:
            return self.random.choice((self._folder / f"exported{start.suffix}", None)), ""
        # Opening another pack would end the history that is to be undone.
        return bundled_packs()[0] if title == tr("Add Levels") else None, ""

    def _on_top(self):
        return QApplication.activePopupWidget() or QApplication.activeModalWidget()

    def _answer_dialog(self):
        """A timer does not fire inside itself, and an answer may open another dialog."""
        if self._on_top() and not self._is_replying:
            QTimer.singleShot(0, self._take_a_turn)

    def _take_a_turn(self):
        top = self._on_top()
        if top is None or self._is_replying or (self._reply and isinstance(top, QProgressDialog)):
            return
        self.log.append(f"in {type(top).__name__}")
        if self._reply:
            reply, self._reply, self._is_replying = self._reply, None, True
            try:
                reply(top)
            finally:
                self._is_replying = False
        elif self.random.random() < 0.8:
            self.random.choice((self.press_any_key, self.click_anywhere))(top)
        else:
            top.close()
