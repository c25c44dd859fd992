"""The status bar: the cell under the cursor, and how the tool in hand works."""

from PySide6.QtWidgets import QSizePolicy, QStatusBar

from editor.base.i18n import say, tr
from editor.menus.shell import Workbench
from editor.widgets.basics import label


class StatusBar(QStatusBar):
    def __init__(self, bench: Workbench) -> None:
        super().__init__()
        self._bench = bench
        self.place, self._advice = label(role="muted", wrap=False), label(role="muted", wrap=False)
        self.place.setMinimumWidth(self.fontMetrics().horizontalAdvance("0" * 30))
        self._advice.setSizePolicy(QSizePolicy.Policy.Ignored, QSizePolicy.Policy.Preferred)
        self.setContentsMargins(6, 0, 0, 0)
        self.addWidget(self.place)
        self.addWidget(self._advice, 1)
        bench.toolbox.pointed.connect(self._refresh)
        for sender in (bench.toolbox, bench.stage):
            sender.changed.connect(self._refresh)

    def _refresh(self) -> None:
        bench = self._bench
        level, cell, place = bench.document.level, bench.toolbox.cursor, ""
        if level and cell and cell in level.board:
            base = 0 if bench.settings.first_number == 0 else 1
            place = tr("Row {row}, column {column}", row=cell[0] + base, column=cell[1] + base)
        if region := bench.selection.region:
            place += f"  [{region.height} × {region.width}]"
        self.place.setText(place)
        playing = tr("Arrow keys move · Z takes a move back · R restarts · H gives a hint")
        self._advice.setText(playing if bench.modes.playing else say(bench.toolbox.tool.advice))
