"""The map with its legend, and a caption that describes the hovered position."""

from collections.abc import Sequence
from html import escape

from PySide6.QtCore import Qt
from PySide6.QtWidgets import QLabel, QSizePolicy, QWidget

from editor.base.i18n import tr, translate
from editor.panels.position_map.picture import BOTTLENECK_COLOUR, RISKY_COLOUR
from editor.panels.position_map.trails import TRAIL_COLOUR
from editor.panels.position_map.view import MapView
from editor.widgets.basics import column, label
from editor.widgets.theme import colours
from editor.workspace.play_tests import LevelPlay
from editor.workspace.workspace import Workspace
from solvers.base.moves import ACTION_LETTER, Move
from solvers.puzzle.insight import CROSS, POSITION_MAP
from solvers.puzzle.position_map import PositionMap


class MapPanel(QWidget):
    """Shows itself while Map of Positions is the chosen insight. Play has no room for a legend."""

    def __init__(self, workspace: Workspace, *, with_legend: bool) -> None:
        super().__init__()
        self._workspace = workspace
        self.view = MapView(workspace)
        self._legend = QLabel(textFormat=Qt.TextFormat.RichText)
        self._legend.setSizePolicy(QSizePolicy.Policy.Ignored, QSizePolicy.Policy.Fixed)
        self.caption = label(role="muted")
        self.caption.setAlignment(Qt.AlignmentFlag.AlignTop)
        # A fixed height keeps the map from moving as the caption changes.
        self.caption.setFixedHeight(2 * self.fontMetrics().lineSpacing() + 4)
        self.setLayout(column(self.view, self._legend, self.caption, spacing=4))
        self._legend.setVisible(with_legend)
        self.hide()
        workspace.display.settled.connect(self._refresh)
        workspace.play_tests.changed.connect(self._refresh)
        self.view.hovered_changed.connect(self._refresh_caption)

    def _refresh(self) -> None:
        insights = self._workspace.insights
        is_wanted = insights.key == POSITION_MAP
        position_map = insights.report.position_map if is_wanted and insights.report else None
        self.view.show_map(position_map)
        is_updating = is_wanted and insights.busy and not self.isHidden()
        self.setVisible(position_map is not None or is_updating)
        self._legend.setEnabled(position_map is not None)
        if position_map and (level := self._workspace.document.level):
            action = level.puzzle.alphabet.get(ACTION_LETTER)
            self._legend.setText(_legend_html(position_map, action, self.view.plays))
        self._refresh_caption()

    def _refresh_caption(self) -> None:
        position_map, position = self.view.map, self.view.hovered
        if position_map and position is not None:
            text = _describe_position(position_map, position)
        else:
            text = tr("Point at a position to see it. Click to play from there.")
        self.caption.setText(text)
        self.view.setAccessibleDescription(text)


def _describe_position(position_map: PositionMap, position: int) -> str:
    moves_made = len(position_map.moves_to(position))
    moves_to_win = int(position_map.moves_to_win[position])
    if not moves_to_win:
        return tr("The nearest dead end, {n} {n:move|moves} from the start.", n=moves_made)
    lines = [tr("{made} from the start, {n} to go.", made=moves_made, n=moves_to_win)]
    if position in position_map.bottlenecks:
        lines.append(tr("Every solution passes here."))
    elif position_map.is_risky[position]:
        lines.append(tr("One move from a dead end") + ".")
    return "\n".join(lines)


def _legend_html(position_map: PositionMap, action: Move | None, plays: Sequence[LevelPlay]) -> str:
    entries = [
        (colours().disabled, "●", tr("Positions"), len(position_map.moves_to_win)),
        (colours().accent, "●", tr("Shortest solution"), len(position_map.solution)),
        (RISKY_COLOUR, "●", tr("One move from a dead end"), position_map.risky_count),
        (BOTTLENECK_COLOUR, "◆", tr("Bottleneck: no way around"), len(position_map.bottlenecks)),
    ]
    if action:
        count = len(position_map.action_steps)
        entries.append((colours().accent, "○", translate(action.word), count))
    if plays:
        attempts = sum(len(play.attempts) for play in plays)
        entries.append((TRAIL_COLOUR, "━", tr("Players' attempts"), attempts))
        entries.append((colours().bad, CROSS, tr("Gave up"), sum(play.gave_up for play in plays)))
    rows = "".join(
        f"<tr><td><span style='color: {colour}'>{symbol}</span> {escape(name)}</td>"
        f"<td align=right><b>{count:,}</b></td></tr>"
        for colour, symbol, name, count in entries
    )
    return f"<table width='100%' cellspacing=0 style='white-space: nowrap'>{rows}</table>"
