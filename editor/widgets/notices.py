"""A remark that floats over the board and interrupts nothing."""

from collections.abc import Callable
from functools import partial

from PySide6.QtCore import QEvent, QObject, QTimer
from PySide6.QtWidgets import QFrame, QPushButton, QWidget

from editor.base.i18n import tr
from editor.widgets.basics import button, label, row

Choices = dict[str, Callable[[], object] | None]

_WIDEST, _GAP = 620, 10
_READING_MS, _MS_A_LETTER = 2500, 45


class Notices(QFrame):
    """The newest is shown. One that waits for an answer comes back when those above it are gone."""

    def __init__(self, host: QWidget) -> None:
        super().__init__(host)
        self._host = host
        self.text = label()
        self._waiting: dict[str, tuple[str, Choices]] = {}
        self._lasting: set[str] = set()
        self._buttons: list[QPushButton] = []
        self._row = row(self.text, margin=10)
        self._row.setStretch(0, 1)
        self.setLayout(self._row)
        self.setProperty("role", "notice")
        self._timer = QTimer(self, singleShot=True)
        self._timer.timeout.connect(self.hush)
        self.hide()
        host.installEventFilter(self)

    @property
    def telling(self) -> bool:
        return self._timer.isActive()

    def tell(self, text: str) -> None:
        """Say something for as long as it takes to read."""
        self._post("", text, {})
        self._timer.start(_READING_MS + _MS_A_LETTER * len(text))

    def offer(
        self, text: str, choices: Choices | None = None, topic: str = "", *, lasting: bool = False
    ) -> None:
        """Say something that stays until it is answered, or replaced by news on its topic.

        What is `lasting` is not about the open pack, and outlives `clear`.
        """
        if lasting:
            self._lasting.add(topic or text)
        self._waiting.pop(topic or text, None)
        self._waiting[topic or text] = text, choices or {tr("OK"): None}
        self.hush()

    def withdraw(self, topic: str) -> None:
        if self._waiting.pop(topic, None):
            self.hush()

    def clear(self) -> None:
        self._waiting = {k: v for k, v in self._waiting.items() if k in self._lasting}
        self.hush()

    def hush(self) -> None:
        """End what is being told."""
        self._timer.stop()
        if self._waiting:
            topic = next(reversed(self._waiting))
            self._post(topic, *self._waiting[topic])
        else:
            self.hide()

    def eventFilter(self, watched: QObject, event: QEvent) -> bool:
        if event.type() is QEvent.Type.Resize:
            self._arrange()
        return False

    def _post(self, topic: str, text: str, choices: Choices) -> None:
        for old in self._buttons:
            old.hide()
            old.deleteLater()
        self._buttons = [
            button(name, partial(self._answer, topic, run)) for name, run in choices.items()
        ]
        for new in self._buttons:
            self._row.addWidget(new)
            new.show()
        self.text.setText(text)
        self._arrange()
        self.show()

    def _answer(self, topic: str, run: Callable[[], object] | None) -> None:
        self.withdraw(topic)
        if run:
            run()

    def _arrange(self) -> None:
        words = self.text.fontMetrics().size(0, self.text.text()).width()
        buttons = sum(each.sizeHint().width() + _GAP for each in self._buttons)
        width = min(words + buttons + 4 * _GAP, _WIDEST, self._host.width() - 2 * _GAP)
        height = self._row.heightForWidth(width)
        self.setGeometry((self._host.width() - width) // 2, _GAP, width, height + 2)
