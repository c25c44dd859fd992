"""A remark that floats over the board and interrupts nothing."""

from collections.abc import Callable
from functools import partial

from PySide6.QtCore import QEvent, QObject, QTimer
from PySide6.QtWidgets import QFrame, QPushButton, QWidget

from editor.i18n import tr
from editor.widgets import button, label, row

_WIDEST, _GAP = 620, 10
_READING_MS, _MS_A_LETTER = 2500, 45


class Notices(QFrame):
    def __init__(self, host: QWidget) -> None:
        super().__init__(host)
        self._host = host
        self.text = label()
        self._buttons: list[QPushButton] = []
        self._row = row(self.text, margin=10)
        self._row.setStretch(0, 1)
        self.setLayout(self._row)
        self.setProperty("role", "notice")
        self._timer = QTimer(self, singleShot=True)
        self._timer.timeout.connect(self.hide)
        self.hide()
        host.installEventFilter(self)

    def tell(self, text: str) -> None:
        """Say something for as long as it takes to read."""
        self._post(text, {})
        self._timer.start(_READING_MS + _MS_A_LETTER * len(text))

    def offer(self, text: str, choices: dict[str, Callable[[], object]] | None = None) -> None:
        """Say something that stays until it is answered."""
        self._post(text, choices or {tr("OK"): self.hide})
        self._timer.stop()

    def eventFilter(self, watched: QObject, event: QEvent) -> bool:
        if event.type() is QEvent.Type.Resize:
            self._arrange()
        return False

    def _post(self, text: str, choices: dict[str, Callable[[], object]]) -> None:
        for old in self._buttons:
            old.hide()
            old.deleteLater()
        self._buttons = [button(name, partial(self._answer, run)) for name, run in choices.items()]
        for new in self._buttons:
            self._row.addWidget(new)
            new.show()
        self.text.setText(text)
        self._arrange()
        self.show()

    def _answer(self, run: Callable[[], object]) -> None:
        self.hide()
        run()

    def _arrange(self) -> None:
        words = self.text.fontMetrics().size(0, self.text.text()).width()
        buttons = sum(each.sizeHint().width() + _GAP for each in self._buttons)
        width = min(words + buttons + 4 * _GAP, _WIDEST, self._host.width() - 2 * _GAP)
        height = self._row.heightForWidth(width)
        self.setGeometry((self._host.width() - width) // 2, _GAP, width, height + 2)
