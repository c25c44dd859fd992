"""Works a window as a person would: with keys and buttons, reading what is on the screen."""

import faulthandler
import sys
from contextlib import contextmanager

from PySide6.QtCore import QPoint, Qt, QTimer
from PySide6.QtGui import QKeySequence, QWheelEvent
from PySide6.QtTest import QTest
from PySide6.QtWidgets import QAbstractButton, QApplication, QLabel, QProgressDialog

from editor.panels.playback_bar import PlaybackBar
from editor.panels.verdict_card import VerdictCard

LEFT, RIGHT, MIDDLE = (
    Qt.MouseButton.LeftButton,
    Qt.MouseButton.RightButton,
    Qt.MouseButton.MiddleButton,
)
NO_KEYS = Qt.KeyboardModifier.NoModifier
PATIENCE_MS = 60_000


def texts(widget):
    """Everything that the labels in a widget show."""
    labels = widget.findChildren(QLabel)
    return "\n".join(label.text() for label in labels if label.isVisibleTo(widget))


def push(widget, text):
    buttons = widget.findChildren(QAbstractButton)
    (button,) = (
        each
        for each in buttons
        if each.isVisibleTo(widget)
        and text in (each.text(), each.text().rstrip("…"), each.accessibleName())  # Qt 6.8 keeps it
    )
    assert button.isEnabled()
    QTest.mouseClick(button, LEFT)


def retype(field, text):
    field.setFocus()
    field.selectAll()
    QTest.keyClicks(field, text)


def is_red(colour):
    return colour.red() > 170 and colour.green() < 120 and colour.blue() < 120


class Driver:
    def __init__(self, qtbot, window):
        self.qtbot, self.window = qtbot, window
        self.workspace, self.shell = window.workspace, window.shell
        self.document, self.canvas = self.workspace.document, self.shell.canvas
        self.activate()
        self.rest()

    def activate(self):
        self.window.activateWindow()
        self.until(lambda: QApplication.activeWindow() is self.window)

    def until(self, condition):
        try:
            self.qtbot.waitUntil(lambda: bool(condition()), timeout=PATIENCE_MS)
        except self.qtbot.TimeoutError:
            faulthandler.dump_traceback(sys.__stderr__)  # what the workers are doing
            raise

    def rest(self):
        """Wait until all work is done and shown."""
        for _ in range(2):
            while not self.workspace.jobs.idle:
                self.until(lambda: self.workspace.jobs.idle)
            QTest.qWait(1)
        if not self.workspace.jobs.idle or self.workspace.display.pending:
            self.rest()
        self.window.menus.refresh_if_pending()

    def finish_motion(self):
        self.rest()
        self.workspace.replay.advance(3600)
        self.rest()

    def find(self, kind):
        return self.window.findChild(kind)

    @property
    def rows(self):
        return list(self.document.level.board.rows)

    @property
    def names(self):
        return [level.name for level in self.document.levels]

    @property
    def verdict(self):
        return texts(self.find(VerdictCard))

    @property
    def counter(self):
        return self.find(PlaybackBar).counter.text()

    @property
    def notice(self):
        return self.shell.notices.text.text() if self.shell.notices.isVisible() else ""

    def keys(self, *keys, rest=True):
        for key in keys:
            combination = QKeySequence(key)[0]
            QTest.keyClick(
                self.window.focusWidget(), combination.key(), combination.keyboardModifiers()
            )
            if rest:
                self.rest()

    def menu(self, key):
        assert self.window.menus[key].isEnabled()
        self.window.menus[key].trigger()
        self.rest()

    def at(self, cell):
        return self.canvas.point_of(cell).toPoint()

    def press(self, cell, button=LEFT, keys=NO_KEYS):
        self.canvas.setFocus()
        QTest.mousePress(self.canvas, button, keys, self.at(cell))

    def move(self, cell):
        QTest.mouseMove(self.canvas, self.at(cell))

    def release(self, cell, button=LEFT):
        QTest.mouseRelease(self.canvas, button, NO_KEYS, self.at(cell))
        self.rest()

    def drag(self, *cells, button=LEFT, keys=NO_KEYS):
        self.press(cells[0], button, keys)
        for cell in cells[1:]:
            self.move(cell)
        self.release(cells[-1], button)

    click = drag

    def wheel(self, point, notches):
        phase = Qt.ScrollPhase.NoScrollPhase
        turn = QPoint(0, 120 * notches)
        event = QWheelEvent(
            point, point, QPoint(), turn, Qt.MouseButton.NoButton, NO_KEYS, phase, False
        )
        QApplication.sendEvent(self.canvas, event)

    def click_row(self, view, row, keys=NO_KEYS):
        view.setFocus()
        centre = view.visualRect(view.model().index(row, 0)).center()
        QTest.mouseClick(view.viewport(), LEFT, keys, centre)
        self.rest()

    def colours(self, cell):
        """The pixels down the middle of a cell, a little to the left of its centre."""
        image, view = self.canvas.grab().toImage(), self.canvas.viewport
        x, y = view.centre_of(cell)
        reach = view.cell_size * 2 // 5
        return [
            image.pixelColor(int(x - view.cell_size * 0.15), int(y) + n)
            for n in range(-reach, reach)
        ]

    def shows_red(self, cell):
        return any(map(is_red, self.colours(cell)))

    @contextmanager
    def answering(self, *answers, progress=False):
        """Answer each dialog with a button's text or a function. Yields what they said.

        Any work may show a progress dialog on a slow machine, so one counts only with `progress`.
        """
        waiting, seen, errors = list(answers), [], []

        def answer():
            dialog = QApplication.activeModalWidget()
            if dialog is None or dialog.property("answered"):
                return
            if isinstance(dialog, QProgressDialog) and not (progress and waiting):
                return
            dialog.setProperty("answered", True)
            seen.append(texts(dialog))
            try:
                assert waiting, f"unexpected dialog: {seen[-1]}"
                reply = waiting.pop(0)
                reply(dialog) if callable(reply) else push(dialog, reply)
            except BaseException as error:
                errors.append(error)
                dialog.reject()

        timer = QTimer(interval=5)
        timer.timeout.connect(answer)
        timer.start()
        try:
            yield seen
            self.until(lambda: errors or not waiting)
        finally:
            timer.stop()
        if errors:
            raise errors[0]
        if self.is_open():
            self.activate()
            self.rest()

    def is_open(self):
        return any(
            each is self.window and each.isVisible() for each in QApplication.topLevelWidgets()
        )
