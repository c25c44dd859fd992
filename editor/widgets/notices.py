"""Non-modal messages that float over the board."""

from collections.abc import Callable
from functools import partial
from pathlib import Path

from PySide6.QtCore import QEvent, QObject, QRect, Qt, QTimer, QUrl
from PySide6.QtGui import QDesktopServices, QKeyEvent
from PySide6.QtWidgets import QFrame, QPushButton, QWidget

from editor.base.i18n import tr
from editor.widgets.basics import button, label, row

NoticeButtons = dict[str, Callable[[], object] | None]
"""The text of each button of a notice, and its callback, if any. Every button closes the notice."""

OFFER_TOPIC = "export"
"""The topic of the notice that offers to open what was exported."""
_MAX_WIDTH, _GAP = 620, 10
_TOAST_BASE_MS, _TOAST_MS_PER_CHARACTER = 2500, 45


class Notices(QFrame):
    """A banner that shows the newest message.

    A *toast* goes away by itself. A *posted* notice stays until one of its buttons is clicked, and
    comes back when newer messages have gone.
    """

    def __init__(self, host: QWidget) -> None:
        super().__init__(host)
        self._host, self._at_foot = host, False
        self.text = label()
        self._posted: dict[str, tuple[str, NoticeButtons]] = {}
        self._persistent_topics: set[str] = set()
        self._buttons: list[QPushButton] = []
        self._row = row(self.text, margin=10)
        self._row.setStretch(0, 1)
        self.setLayout(self._row)
        self.setProperty("role", "notice")
        self._toast_timer = QTimer(self, singleShot=True)
        self._toast_timer.timeout.connect(self.dismiss_toast)
        self.hide()
        host.installEventFilter(self)

    @property
    def has_toast(self) -> bool:
        return self._toast_timer.isActive()

    def float_over(self, host: QWidget, *, at_foot: bool = False) -> None:
        """Move to the top or the foot of another widget, with whatever is on show."""
        is_shown = not self.isHidden()
        self._host.removeEventFilter(self)
        self._host, self._at_foot = host, at_foot
        self.setParent(host)
        host.installEventFilter(self)
        self._update_geometry()
        self.setVisible(is_shown)

    def show_toast(self, text: str, *, clear_of: QRect | None = None) -> None:
        """Show a message for as long as it takes to read.

        It goes at the foot of the host if at the top it would cover `clear_of`.
        """
        self._display("", text, {})
        if clear_of and self.geometry().intersects(clear_of):
            self.move(self.x(), self._host.height() - self.height() - _GAP)
        self._toast_timer.start(_TOAST_BASE_MS + _TOAST_MS_PER_CHARACTER * len(text))

    def post(
        self,
        text: str,
        choices: NoticeButtons | None = None,
        topic: str = "",
        *,
        persistent: bool = False,
    ) -> None:
        """Show a notice until it is answered, withdrawn, or replaced by one on the same topic.

        A `persistent` notice is not about the open pack, so `clear` leaves it.
        """
        if persistent:
            self._persistent_topics.add(topic or text)
        self._posted.pop(topic or text, None)
        self._posted[topic or text] = text, choices or {tr("OK"): None}
        self.dismiss_toast()

    def report_exported(self, path: Path, remark: str = "") -> None:
        """Say that a file or a folder was written, and offer to open it in the system's program."""

        def open_it() -> None:
            if not QDesktopServices.openUrl(QUrl.fromLocalFile(path)):
                self.show_toast(tr("The system could not open “{name}”.", name=path.name))

        text = "\n".join([tr("Exported “{name}”.", name=path.name), remark]).rstrip()
        self.post(text, {tr("Open It"): open_it, tr("Close"): None}, topic=OFFER_TOPIC)

    def withdraw(self, topic: str) -> None:
        if self._posted.pop(topic, None):
            self.dismiss_toast()

    def clear(self) -> None:
        """Remove all messages but the persistent ones."""
        self._posted = {k: v for k, v in self._posted.items() if k in self._persistent_topics}
        self.dismiss_toast()

    def dismiss_toast(self) -> None:
        """End any toast, and show the newest posted notice if there is one."""
        self._toast_timer.stop()
        if self._posted:
            topic = next(reversed(self._posted))
            self._display(topic, *self._posted[topic])
        else:
            self.hide()

    def keyPressEvent(self, event: QKeyEvent) -> None:
        """Let Enter press the focused button. Only Escape goes on to the board underneath."""
        focus = self.focusWidget()
        if event.key() in (Qt.Key.Key_Return, Qt.Key.Key_Enter) and isinstance(focus, QPushButton):
            focus.click()
        event.setAccepted(event.key() != Qt.Key.Key_Escape)

    def eventFilter(self, watched: QObject, event: QEvent) -> bool:
        if event.type() is QEvent.Type.Resize:
            self._update_geometry()
        return False

    def _display(self, topic: str, text: str, choices: NoticeButtons) -> None:
        for old in self._buttons:
            old.hide()
            old.deleteLater()
        self._buttons = [
            button(name, partial(self._on_button_clicked, topic, callback))
            for name, callback in choices.items()
        ]
        for new in self._buttons:
            self._row.addWidget(new)
            new.show()
        self.text.setText(text)
        self._update_geometry()
        self.show()

    def _on_button_clicked(self, topic: str, callback: Callable[[], object] | None) -> None:
        self.withdraw(topic)
        if callback:
            callback()

    def _update_geometry(self) -> None:
        text_width = self.text.fontMetrics().size(0, self.text.text()).width()
        buttons_width = sum(each.sizeHint().width() + _GAP for each in self._buttons)
        max_width = min(_MAX_WIDTH, self._host.width() - 2 * _GAP)
        width = min(text_width + buttons_width + 4 * _GAP, max_width)
        height = self.heightForWidth(width)  # which allows for the frame
        top = self._host.height() - height - _GAP if self._at_foot else _GAP
        self.setGeometry((self._host.width() - width) // 2, top, width, height)
